//! What a symbol is drawn from: files, words, emoji or built-in art.

use crate::error::Message;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Emoji;

/// A symbol that has been found but not yet drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct SymbolSource {
    pub name: String,
    pub faces: Vec<FaceSource>,
    pub adjust: Adjustments,
}

impl SymbolSource {
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.faces.iter().filter_map(|face| match face {
            FaceSource::File { path, .. } => Some(path),
            _ => None,
        })
    }

    /// A symbol with one face, drawn as it comes.
    pub fn new(name: impl Into<String>, face: FaceSource) -> Self {
        Self { name: name.into(), faces: vec![face], adjust: Adjustments::default() }
    }
}

/// What one face is drawn from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum FaceSource {
    File {
        path: PathBuf,
        /// Linked pictures are read only from inside this folder.
        root: PathBuf,
        /// How messages name the file.
        label: Message,
    },
    /// A picture that is stored in a workbook.
    Embedded {
        bytes: Arc<[u8]>,
        label: Message,
    },
    /// The SVG text of a built-in symbol.
    BuiltIn(&'static str),
    Emoji(Emoji),
    Word {
        text: String,
        /// It reads as another symbol when turned.
        underline: bool,
    },
}

impl FaceSource {
    pub fn is_own_picture(&self) -> bool {
        !matches!(self, Self::BuiltIn(_) | Self::Emoji(_) | Self::Word { .. })
    }
}

/// A project's settings for one symbol.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Adjustments {
    /// The fractions cut from the left, top, right and bottom of the upright picture.
    pub crop: Option<[f64; 4]>,
    pub upright: bool,
    pub scale: f64,
}

impl Adjustments {
    pub const SCALES: RangeInclusive<f64> = 0.25..=4.0;
}

impl Default for Adjustments {
    fn default() -> Self {
        Self { crop: None, upright: false, scale: 1.0 }
    }
}
