//! Keeps a deck's record in its PDF, and reads it back.

use std::path::Path;

use lopdf::{Dictionary, Stream};

use crate::error::{Error, ProblemKind, Result, message};
use crate::world::World;

/// The record's key in the PDF's document catalog.
const RECORD: &str = "Roundel";
const MAX_PDF_BYTES: u64 = 1 << 30;
const MAX_RECORD_BYTES: usize = 16 << 20;

pub fn attach(file: &mut lopdf::Document, record: &str) -> lopdf::Result<()> {
    let stream = file.add_object(Stream::new(Dictionary::new(), record.as_bytes().to_vec()));
    file.catalog_mut()?.set(RECORD, stream);
    Ok(())
}

/// The record that `attach` put into a PDF.
pub fn read_record(world: &dyn World, path: &Path) -> Result<String> {
    let refuse = |cause: &'static str| {
        let hint = "give the PDF just as Roundel wrote it, or make the deck again from its art";
        Error::new(ProblemKind::BadProject, message!("{path} {cause}", path, cause), hint)
    };
    let unreadable = |cause| Error::unreadable(path, &cause);
    if world.stat(path).map_err(unreadable)?.len > MAX_PDF_BYTES {
        return Err(refuse("is larger than 1 GB"));
    }
    let options =
        lopdf::LoadOptions { max_decompressed_size: Some(MAX_RECORD_BYTES), ..Default::default() };
    let bytes = world.read(path, MAX_PDF_BYTES).map_err(unreadable)?;
    let file = lopdf::Document::load_mem_with_options(&bytes, options)
        .map_err(|_| refuse("is damaged, or is not a PDF"))?;
    let record = || {
        file.catalog()?
            .get_deref(RECORD.as_bytes(), &file)?
            .as_stream()?
            .decompressed_content_with_limit(MAX_RECORD_BYTES)
    };
    record()
        .ok()
        .and_then(|bytes| String::from_utf8(bytes).ok())
        .ok_or_else(|| refuse("holds no record of a Roundel deck"))
}
