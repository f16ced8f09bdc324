//! The limits on the size of a project and of an uploaded file.

use crate::art;
use crate::error::{Error, ProblemKind, message};
use crate::input::has_extension;

/// Nearly twice what the largest deck takes.
pub const MAX_SYMBOLS: usize = 2000;
pub const MAX_BYTES: u64 = 1_000_000_000;
pub const MAX_FILE_MEGABYTES: u64 = art::MAX_FILE_BYTES / 1_000_000;
/// With room for the ZIP's own records, so that every saved project opens again.
pub const MAX_ZIP_MEGABYTES: u64 = MAX_BYTES / 1_000_000 + 10;

pub fn too_many() -> Error {
    Error::new(
        ProblemKind::OverLimit,
        message!(
            "that makes more than {limit} symbols, the most that the page holds",
            limit = MAX_SYMBOLS
        ),
        "keep just the ones for this game",
    )
}

pub fn too_large() -> Error {
    Error::new(
        ProblemKind::OverLimit,
        message!(
            "that makes more than {limit} MB of files, the most that the page holds",
            limit = MAX_BYTES / 1_000_000
        ),
        "use smaller copies of the pictures",
    )
}

/// The largest file of this name that the page takes.
pub fn max_megabytes(name: &str) -> u64 {
    if is_zip(name) { MAX_ZIP_MEGABYTES } else { MAX_FILE_MEGABYTES }
}

pub fn too_large_a_file(name: &str, megabytes: u64) -> Error {
    Error::new(
        ProblemKind::OverLimit,
        message!(
            "{name} is larger than {megabytes} MB, the most that the page takes",
            name,
            megabytes
        ),
        "use a smaller file",
    )
}

pub fn is_zip(name: &str) -> bool {
    has_extension(name, &["zip"])
}
