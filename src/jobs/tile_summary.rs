//! The summary that dominoes and the board's worksheet share.

use std::fmt;
use std::path::PathBuf;

use serde::{Serialize, Serializer};

use super::paths_as_text;
use crate::error::{Message, Warning, message, written};

/// What a job of tiles made. It displays as the command line's summary, and serialises as its JSON.
#[derive(Default, Serialize)]
pub struct TileSummary {
    /// In one set.
    pub tiles: usize,
    pub sets: usize,
    /// The sheets of paper that the tiles take.
    pub sheets: usize,
    #[serde(serialize_with = "paths_as_text")]
    pub files: Vec<PathBuf>,
    #[serde(serialize_with = "as_text")]
    pub notes: Vec<Message>,
    pub warnings: Vec<Warning>,
    /// What the files hold, for the summary's last line.
    #[serde(skip)]
    pub contents: Message,
}

fn as_text<S: Serializer>(notes: &[Message], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(notes.iter().map(Message::to_string))
}

impl fmt::Display for TileSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for note in &self.notes {
            writeln!(f, "{}", note.sentence())?;
        }
        message!("wrote-tiles", files = written(&self.files), contents = self.contents).fmt(f)
    }
}
