//! What each command does, from a resolved `Job` to named documents. Nothing here writes a file.

pub mod board;
pub mod check;
pub mod deck;
pub mod dominoes;
pub mod missing;
pub mod photos;
pub mod symbols;
#[cfg(test)]
mod tests;
pub mod tile_summary;

use std::path::PathBuf;

use serde::Serializer;

use crate::export::Output;

/// What a job made.
pub struct Made<S> {
    /// What to tell the user.
    pub summary: S,
    pub outputs: Vec<Output>,
    /// Every file that was read, none of which an output may replace.
    pub inputs: Vec<PathBuf>,
}

/// JSON cannot hold a name that is not Unicode.
pub fn paths_as_text<S: Serializer>(files: &[PathBuf], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(files.iter().map(|path| path.to_string_lossy()))
}
