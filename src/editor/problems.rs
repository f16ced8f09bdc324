//! The errors that several parts of the editor return.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::error::{Error, ProblemKind, Result};

pub fn cannot_be_made() -> Error {
    let hint = "undo the last change, or shuffle";
    Error::new(ProblemKind::Internal, "this deck cannot be made", hint)
}

/// Turns a panic into an error, so that one bad deck does not lose the project.
pub fn catch_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(cannot_be_made()))
}

pub fn out_of_date() -> Error {
    Error::new(
        ProblemKind::OutOfDate,
        "the cards changed while the file was being made",
        "look them over, and download again",
    )
}

pub fn changed_since() -> Error {
    Error::new(
        ProblemKind::OutOfDate,
        "the deck has been changed since then, perhaps in another tab",
        "use Undo, which takes back the latest change first",
    )
}

pub fn not_found() -> Error {
    Error::new(ProblemKind::OutOfDate, "there is no such thing here", "reload the page")
}
