//! Several files as one text, since a fuzzer's changes to a real ZIP only break its checksums.
//!
//! A line such as `--- xl/workbook.xml` starts a part, and gives its path.

use std::io::{Cursor, Write};

/// What comes before the first part, and each part's path and content.
pub fn split(text: &str) -> (&str, Vec<(&str, &str)>) {
    let mut pieces = text.split("\n--- ");
    (pieces.next().unwrap_or_default(), pieces.filter_map(|it| it.split_once('\n')).collect())
}

/// The ZIP of the parts in `bytes`. With no parts, they are taken for a ZIP themselves.
pub fn zipped(bytes: &[u8]) -> Vec<u8> {
    let zip = || {
        let text = String::from_utf8_lossy(bytes);
        let parts = Some(split(&text).1).filter(|parts| !parts.is_empty())?;
        let stored = zip::write::SimpleFileOptions::default()
            .compression_method(zip::CompressionMethod::Stored);
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (path, content) in parts {
            archive.start_file(path, stored).ok()?;
            archive.write_all(content.as_bytes()).ok()?;
        }
        archive.finish().ok().map(Cursor::into_inner)
    };
    zip().unwrap_or_else(|| bytes.to_vec())
}
