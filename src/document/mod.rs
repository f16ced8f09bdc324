//! The only drawing form: pages, and the properties that they share. The exporters read nothing
//! else, so they agree with each other.

mod page;

use std::sync::Arc;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::art::{Ink, Picture, grey_of};
pub use page::*;

/// A colour that is this light is only ever a ground for something darker, so black ink leaves it
/// out.
const MIN_TINT: u8 = 200;

/// The edge on which a printer turns the paper to print its other side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Duplex {
    /// The long edge, as most printers do.
    #[default]
    Long,
    /// The short edge.
    Short,
}

impl Duplex {
    pub(crate) fn edge(self) -> &'static str {
        match self {
            Self::Long => "long",
            Self::Short => "short",
        }
    }
}

/// Pages, with their metadata and print options.
#[derive(Clone)]
pub struct Document {
    pub pages: Vec<Page>,
    pub title: String,
    /// For art whose licence asks for it.
    pub credit: Option<&'static str>,
    /// Fills and lines are converted to it. Pictures already have been, but for emoji in text.
    pub ink: Ink,
    /// A PNG or SVG gets no white page behind its art.
    pub transparent: bool,
    /// A PDF's cut lines take the spot colour `CutContour`.
    pub cut_contour: bool,
    /// The way of printing both sides that a PDF asks for.
    pub duplex: Option<Duplex>,
    pub dpi: u32,
    /// What tells its game from any other, as its footer shows it. A PDF keeps it as a keyword.
    pub code: Option<String>,
    /// Hidden text in a PDF, for `read_record`.
    pub record: Option<String>,
}

impl Document {
    /// The picture as it prints.
    pub fn picture<'a>(&self, picture: &'a Arc<Picture>) -> &'a Arc<Picture> {
        let other = picture.in_other_inks.iter().find(|(ink, _)| *ink == self.ink);
        other.map_or(picture, |(_, other)| other)
    }

    /// The colour as it prints.
    pub fn colour(&self, colour: Rgb) -> Rgb {
        match self.ink {
            Ink::Colour => colour,
            Ink::Grey => [grey_of(colour); 3],
            Ink::Black if grey_of(colour) < MIN_TINT => BLACK,
            Ink::Black => WHITE,
        }
    }
}
