//! From a file to its bytes, and from bytes to text.

use std::path::Path;

use crate::error::{Error, ProblemKind, Result, message};
use crate::world::World;

/// The largest list, table or project file.
const MAX_MEGABYTES: usize = 10;
const MAX_BYTES: usize = MAX_MEGABYTES * 1_000_000;

/// A text file in UTF-8, or in UTF-16 with its byte order mark.
pub fn read_text(world: &dyn World, path: &Path) -> Result<String> {
    decode(&path.display().to_string(), &read_bytes(world, path)?)
}

pub(super) fn read_bytes(world: &dyn World, path: &Path) -> Result<Vec<u8>> {
    if world.is_folder(path) {
        return Err(Error::new(
            ProblemKind::Unreadable,
            message!("{path} is a folder, where a file is needed", path),
            "name the file inside it",
        ));
    }
    let bytes =
        world.read(path, MAX_BYTES as u64 + 1).map_err(|cause| Error::unreadable(path, &cause))?;
    check_size(&path.display().to_string(), &bytes)?;
    Ok(bytes)
}

pub(super) fn check_size(name: &str, bytes: &[u8]) -> Result<()> {
    if bytes.len() > MAX_BYTES {
        return Err(Error::new(
            ProblemKind::OverLimit,
            message!(
                "{name} is larger than {limit} MB, the most that a list may be",
                name,
                limit = MAX_MEGABYTES
            ),
            "check that it is the right file, or copy just the list into a new one",
        ));
    }
    Ok(())
}

pub(super) fn decode(name: &str, bytes: &[u8]) -> Result<String> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let first_bad = text.find(|c| c == '\0' || (malformed && c == char::REPLACEMENT_CHARACTER));
    match first_bad {
        None => Ok(text.into_owned()),
        Some(at) => Err(Error::new(
            ProblemKind::BadList,
            message!(
                "{name} is not UTF-8 text: line {line} is in another encoding, or is not text at \
                 all",
                name,
                line = text[..at].matches('\n').count() + 1
            ),
            "save it as \"CSV UTF-8\" from a spreadsheet, or as UTF-8 from a text editor",
        )),
    }
}
