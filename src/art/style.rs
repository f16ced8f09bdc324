//! How art is to be drawn: for a whole deck, and for one picture.

use std::path::PathBuf;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::colour::{WHITE, grey_of};
use super::han::HanForms;
use crate::error::{Argument, ToArgument};
use crate::language::Language;
use crate::symbols::{Adjustments, FaceSource, PhotoEdge, SymbolSource, Treat};

/// What the printer prints with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ink {
    /// Full colour.
    #[value(alias = "color")]
    #[serde(alias = "color")]
    #[default]
    Colour,
    /// Shades of grey.
    #[value(alias = "gray")]
    #[serde(alias = "gray")]
    Grey,
    /// Black alone, for a photocopier. Pictures become outline drawings.
    Black,
}

impl ToArgument for Ink {
    fn to_argument(&self) -> Argument {
        Argument::Variant(match self {
            Self::Colour => "colour",
            Self::Grey => "grey",
            Self::Black => "black",
        })
    }
}

/// The colour of the words on cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordColourRule {
    One([u8; 3]),
    /// A word has another on each of its cards.
    Varied,
}

/// The font that the user chose for words and captions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FontChoice {
    File(PathBuf),
    Family(String),
}

impl FontChoice {
    pub fn file(self) -> Option<PathBuf> {
        if let Self::File(path) = self { Some(path) } else { None }
    }
}

/// How words and captions are set.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WordStyle {
    /// School letterforms, at one x-height.
    pub early_readers: bool,
    /// With none, each word has a colour of its own.
    pub colour: Option<WordColourRule>,
    /// That of the names of the built-in symbols.
    pub language: Language,
}

/// Which symbols get a thin line around them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum KeylineRule {
    /// Those that would melt into the card.
    #[default]
    WhereNeeded,
    Never,
    /// All, in this colour.
    Always([u8; 3]),
}

/// How all of a deck's art is treated. It is serialised for a bitmap, which has no lettering.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ArtStyle {
    /// About the longest side at which a picture prints.
    pub largest_mm: f64,
    pub dpi: f64,
    pub ink: Ink,
    pub captions: bool,
    pub photo_edge: PhotoEdge,
    /// Whether circles were asked for. Then flags and things on white are circles too.
    pub is_round_chosen: bool,
    pub keep_backdrops: bool,
    pub treat: Treat,
    pub keyline: KeylineRule,
    pub tint: bool,
    /// The colour of the card behind the symbols.
    pub background: [u8; 3],
    #[serde(skip)]
    pub font: Option<FontChoice>,
    #[serde(skip)]
    pub han: Option<HanForms>,
    #[serde(skip)]
    pub words: WordStyle,
}

impl Default for ArtStyle {
    fn default() -> Self {
        Self {
            largest_mm: 0.0,
            dpi: 0.0,
            ink: Ink::Colour,
            captions: false,
            photo_edge: PhotoEdge::default(),
            is_round_chosen: false,
            keep_backdrops: false,
            treat: Treat::default(),
            keyline: KeylineRule::default(),
            tint: false,
            background: WHITE,
            font: None,
            han: None,
            words: WordStyle::default(),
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

    /// Black is drawn from the colours, so they are kept for that too.
    pub(super) fn is_grey(&self) -> bool {
        self.ink == Ink::Grey
    }

    /// Whether `symbol` comes out the same in both styles. A slow photo need not be decoded again
    /// for what only words show.
    pub(super) fn draws_as(&self, other: &Self, symbol: &SymbolSource) -> bool {
        let is_typed =
            |face: &FaceSource| matches!(face, FaceSource::Word { .. } | FaceSource::Drawn(_));
        let has_words = self.captions || symbol.faces.iter().any(is_typed);
        *self == Self { words: if has_words { other.words } else { self.words }, ..other.clone() }
    }

    /// With what a project says of one symbol. Whoever gives it an edge means it as a photo.
    pub(super) fn adjusted(&self, adjust: &Adjustments) -> Self {
        Self {
            treat: adjust.treat.or(adjust.edge.map(|_| Treat::Photo)).unwrap_or(self.treat),
            photo_edge: adjust.edge.unwrap_or(self.photo_edge),
            is_round_chosen: adjust.edge.map_or(self.is_round_chosen, |it| it == PhotoEdge::Round),
            ..self.clone()
        }
    }

    /// Whether a photo closes in on its subject, as a circle or as a sticker.
    pub(super) fn closes_in(&self) -> bool {
        matches!(self.photo_edge, PhotoEdge::Round | PhotoEdge::Head)
    }

    /// Whether a picture's outline has any effect.
    pub fn follows_outlines(&self, adjust: &Adjustments) -> bool {
        let style = self.adjusted(adjust);
        style.closes_in() && matches!(style.treat, Treat::Auto | Treat::Photo)
    }

    /// The longest side at which a bitmap is kept, which is 25 cm at 300 dpi.
    pub(super) const MAX_SIDE: f64 = 3000.0;

    /// The most pixels that the longer side of a bitmap can put to use.
    pub(super) fn pixels(&self) -> f64 {
        (self.largest_mm / 25.4 * self.dpi).round().clamp(256.0, Self::MAX_SIDE)
    }

    /// The card's colour as it is printed.
    pub(super) fn printed_background(&self) -> [u8; 3] {
        if self.is_grey() { [grey_of(self.background); 3] } else { self.background }
    }
}
