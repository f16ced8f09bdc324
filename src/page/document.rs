//! A document: pages, and the properties that they share.

use std::sync::Arc;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::{Page, Rgb};
use crate::art::{Picture, grey_of};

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
    /// Fills and lines turn grey. Pictures already have.
    pub grey: bool,
    /// A PNG or SVG gets no white page behind its art.
    pub transparent: bool,
    /// A PDF's cut lines take the spot colour `CutContour`.
    pub cut_contour: bool,
    /// The way of printing both sides that a PDF asks for.
    pub duplex: Option<Duplex>,
    pub dpi: u32,
    /// Hidden text in a PDF, for `read_record`.
    pub record: Option<String>,
}

impl Document {
    /// The picture as it prints.
    pub fn picture<'a>(&self, picture: &'a Arc<Picture>) -> &'a Arc<Picture> {
        picture.in_grey.as_ref().filter(|_| self.grey).unwrap_or(picture)
    }

    /// The colour as it prints.
    pub fn ink(&self, colour: Rgb) -> Rgb {
        if self.grey { [grey_of(colour); 3] } else { colour }
    }
}
