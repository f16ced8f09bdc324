//! How art is to be drawn: for a whole deck, and for one picture.

use super::text::{FontChoice, HanForms};
use crate::symbols::{Adjustments, FaceSource, PhotoEdge, SymbolSource, Treat};

/// Which symbols get a thin line around them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum KeylineRule {
    /// Those that would melt into the card.
    #[default]
    WhereNeeded,
    Never,
    /// All, in this colour.
    Always([u8; 3]),
}

/// How all of a deck's art is treated.
#[derive(Clone, Debug, PartialEq)]
pub struct ArtStyle {
    /// About the longest side at which a picture prints.
    pub largest_mm: f64,
    pub dpi: f64,
    pub grey: bool,
    pub captions: bool,
    pub photo_edge: PhotoEdge,
    pub keep_backdrops: bool,
    pub treat: Treat,
    pub keyline: KeylineRule,
    pub tint: bool,
    /// The colour of the card behind the symbols.
    pub background: [u8; 3],
    pub font: Option<FontChoice>,
    pub han: Option<HanForms>,
}

impl Default for ArtStyle {
    fn default() -> Self {
        Self {
            largest_mm: 0.0,
            dpi: 0.0,
            grey: false,
            captions: false,
            photo_edge: PhotoEdge::default(),
            keep_backdrops: false,
            treat: Treat::default(),
            keyline: KeylineRule::default(),
            tint: false,
            background: [u8::MAX; 3],
            font: None,
            han: None,
        }
    }
}

impl ArtStyle {
    /// With the forms of Chinese characters that the words and names of `symbols` call for.
    pub fn for_symbols(self, symbols: &[SymbolSource]) -> Self {
        let words = symbols.iter().flat_map(|symbol| &symbol.faces).filter_map(|face| match face {
            FaceSource::Word { text, .. } => Some(text.as_str()),
            _ => None,
        });
        let names = symbols.iter().filter(|_| self.captions).map(|symbol| symbol.name.as_str());
        Self { han: HanForms::of(words.chain(names)), ..self }
    }

    /// With what a project says of one symbol. Whoever gives it an edge means it as a photo.
    pub(super) fn adjusted(&self, adjust: &Adjustments) -> Self {
        Self {
            treat: adjust.treat.or(adjust.edge.map(|_| Treat::Photo)).unwrap_or(self.treat),
            photo_edge: adjust.edge.unwrap_or(self.photo_edge),
            ..self.clone()
        }
    }

    /// The most pixels that the longer side of a bitmap can put to use.
    pub(super) fn pixels(&self) -> f64 {
        (self.largest_mm / 25.4 * self.dpi).round().clamp(256.0, 3000.0)
    }

    /// The card's colour as it is printed.
    pub(super) fn printed_background(&self) -> [u8; 3] {
        if self.grey { [super::grey_of(self.background); 3] } else { self.background }
    }
}
