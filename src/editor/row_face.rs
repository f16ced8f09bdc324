//! One face of a symbol in the project. Its kind is stored, and never guessed from its text.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::file_names::ART;
use crate::error::Message;
use crate::symbols::FaceSource;

/// Its JSON is part of the format of `saved.rs`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RowFace {
    /// A path among the project's `files`.
    Picture(String),
    Emoji(String),
    /// As it is typed, such as `{clock 4:30}`.
    Drawn(String),
    Word(String),
}

impl RowFace {
    /// For a word, an emoji or a drawn face. A picture must be added to the project's files.
    pub fn of_text(face: &FaceSource) -> Self {
        let text = face.text().unwrap_or_default();
        match face {
            FaceSource::Emoji(_) => Self::Emoji(text),
            FaceSource::Drawn(_) => Self::Drawn(text),
            _ => Self::Word(text),
        }
    }

    /// The face as the pipeline takes it, with the project's files in the working folder.
    pub fn source(&self) -> FaceSource {
        self.source_in(".".into())
    }

    /// The same, with the project's files in the folder `root`.
    pub fn source_in(&self, root: PathBuf) -> FaceSource {
        match self {
            Self::Picture(path) => {
                // The user knows a picture by the name that it had when it was added.
                let label = Path::new(path).strip_prefix(ART).unwrap_or(path.as_ref());
                FaceSource::File { path: root.join(path), root, label: Message::name(label) }
            }
            Self::Emoji(text) | Self::Drawn(text) => FaceSource::typed(text),
            Self::Word(text) => FaceSource::word(text),
        }
    }

    /// Equal for faces that players would not tell apart, by the rule of lists.
    pub fn key(&self) -> FaceSource {
        self.source().comparison_key()
    }

    pub fn picture(&self) -> Option<&String> {
        if let Self::Picture(path) = self { Some(path) } else { None }
    }

    /// The text of a word or of a drawn face, either of which can name a symbol.
    pub fn word(&self) -> Option<&String> {
        if let Self::Word(text) | Self::Drawn(text) = self { Some(text) } else { None }
    }

    /// What messages call it.
    pub fn text(&self) -> &str {
        let (Self::Picture(text) | Self::Emoji(text) | Self::Drawn(text) | Self::Word(text)) = self;
        text
    }
}
