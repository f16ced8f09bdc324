//! What was done to one of the user's pictures, so that they can be told.

use serde::{Deserialize, Serialize};

use crate::error::{Message, message};
use crate::symbols::PhotoEdge;

/// What a picture was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PictureKind {
    /// It has a clear background of its own.
    AsDrawn,
    /// Its plain backdrop was removed.
    CutOut,
    /// It was lifted off its paper, and its lines were perhaps made stronger.
    Drawing { is_strengthened: bool },
    /// A circle or a rectangle. Its edge is never `Head`.
    Photo(PhotoEdge),
    /// A photo that was cut along its outline.
    Sticker { is_head: bool },
    /// All of it was kept, as for a flag.
    Whole,
}

impl PictureKind {
    pub fn is_photo(self) -> bool {
        matches!(self, Self::Photo(_) | Self::Sticker { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Treatment {
    pub kind: PictureKind,
    /// The crop that gives a round photo the circle that it has.
    pub circle: Option<[f64; 4]>,
    /// The per cent to crop from its foot, if a stock site's bar is there.
    pub footer: Option<u8>,
    pub is_brightened: bool,
    pub is_tinted: bool,
    pub has_keyline: bool,
}

impl From<PictureKind> for Treatment {
    fn from(kind: PictureKind) -> Self {
        let (circle, footer, is_brightened, is_tinted, has_keyline) = Default::default();
        Self { kind, circle, footer, is_brightened, is_tinted, has_keyline }
    }
}

impl Treatment {
    pub fn describe(self) -> Message {
        let kind = match self.kind {
            PictureKind::AsDrawn => message!("treated-as-it-is"),
            PictureKind::CutOut => message!("treated-cut-out"),
            PictureKind::Drawing { is_strengthened } => {
                message!("treated-as-drawing", is_strengthened)
            }
            PictureKind::Photo(PhotoEdge::Round) => message!("treated-as-round-photo"),
            PictureKind::Photo(_) => message!("treated-as-photo"),
            PictureKind::Sticker { is_head } => message!("treated-as-sticker", is_head),
            PictureKind::Whole => message!("treated-whole"),
        };
        let light = self.is_brightened.then(|| message!("treated-brightened"));
        let tint = self.is_tinted.then(|| message!("treated-with-tint"));
        let keyline = self.has_keyline.then(|| message!("treated-with-keyline"));
        let items = Vec::from_iter([Some(kind), light, tint, keyline].into_iter().flatten());
        message!("comma-list", items)
    }
}
