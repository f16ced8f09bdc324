//! The errors that several parts of the editor return.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::error::{Error, Result, refusal};

pub fn cannot_be_made() -> Error {
    refusal!(Internal, "deck-cannot-be-made")
}

/// Turns a panic into an error, so that one bad deck does not lose the project.
pub fn catch_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(cannot_be_made()))
}

pub fn out_of_date() -> Error {
    refusal!(OutOfDate, "download-out-of-date")
}

pub fn changed_since() -> Error {
    refusal!(OutOfDate, "deck-changed-since")
}

pub fn not_found() -> Error {
    refusal!(OutOfDate, "no-such-thing")
}
