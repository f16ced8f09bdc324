//! What was done to one of the user's pictures, so that they can be told.

use std::fmt;

use crate::symbols::PhotoEdge;

/// What a picture was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureKind {
    /// It has a clear background of its own.
    AsDrawn,
    /// Its plain backdrop was removed.
    CutOut,
    /// It was lifted off its paper, and its lines were perhaps made stronger.
    Drawing {
        is_strengthened: bool,
    },
    Photo(PhotoEdge),
    /// All of it was kept, as for a flag.
    Whole,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Treatment {
    pub kind: PictureKind,
    /// The crop that gives a round photo the circle that it has.
    pub circle: Option<[f64; 4]>,
    pub is_tinted: bool,
    pub has_keyline: bool,
}

impl From<PictureKind> for Treatment {
    fn from(kind: PictureKind) -> Self {
        Self { kind, circle: None, is_tinted: false, has_keyline: false }
    }
}

impl fmt::Display for Treatment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind {
            PictureKind::AsDrawn => "as it is",
            PictureKind::CutOut => "cut out",
            PictureKind::Drawing { is_strengthened: false } => "drawing",
            PictureKind::Drawing { is_strengthened: true } => "drawing, with stronger lines",
            PictureKind::Photo(PhotoEdge::Round) => "round photo",
            PictureKind::Photo(_) => "photo",
            PictureKind::Whole => "whole",
        };
        let tint = if self.is_tinted { ", tinted" } else { "" };
        let keyline = if self.has_keyline { ", with a keyline" } else { "" };
        write!(f, "{kind}{tint}{keyline}")
    }
}
