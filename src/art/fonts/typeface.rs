//! The fonts of words and captions: the one that the user chose, and those that stand in for it.

use std::collections::HashSet;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use usvg::fontdb::Database;

use super::{BUILT_IN, BUILT_IN_FAMILY, Font, Fonts, Weight};
use crate::art::error::{ArtError, art_error, quoted};
use crate::art::file;
use crate::art::style::FontChoice;
use crate::error::{Result, Setting, message, refusal};
use crate::symbols;
use crate::world::World;

/// The fonts that are tried, in order, before the installed ones.
pub struct Typeface {
    fonts: Vec<Font>,
    installed: Fonts,
    weight: Weight,
    pub has_school_letters: bool,
}

impl Typeface {
    pub fn built_in(fonts: &Fonts, weight: Weight) -> Self {
        Self {
            fonts: Font::best_in(&BUILT_IN, weight).into_iter().collect(),
            installed: fonts.clone(),
            weight,
            has_school_letters: false,
        }
    }

    /// A font that the user chose keeps its own letterforms.
    pub fn with_school_letters(self, is_wanted: bool) -> Self {
        Self { has_school_letters: is_wanted && self.fonts.len() == 1, ..self }
    }

    /// The file or family that the user chose, falling back to the bold built-in font.
    pub fn for_words(
        world: &dyn World,
        fonts: &Fonts,
        choice: Option<&FontChoice>,
    ) -> Result<Self> {
        let chosen = match choice {
            Some(FontChoice::File(path)) => Some(from_file(world, path)?),
            Some(FontChoice::Family(name)) if !name.eq_ignore_ascii_case(BUILT_IN_FAMILY) => {
                Some(from_family(fonts, name)?)
            }
            _ => None,
        };
        let mut typeface = Self::built_in(fonts, Weight::Bold);
        typeface.fonts.splice(..0, chosen);
        Ok(typeface)
    }

    /// The font for one grapheme. Keeping to the `previous` one keeps scripts joined.
    pub fn font_for(&self, grapheme: &str, previous: Option<&Font>) -> Option<Font> {
        let known = self.fonts.iter().chain(previous).find(|font| font.has(grapheme)).cloned();
        known.or_else(|| {
            Some(Font::new(self.installed.fallback(grapheme, self.weight)?, self.weight))
        })
    }

    /// A warning, if the user chose a font that cannot set all of `text`.
    pub fn note_on_missing_letters(&self, text: &str) -> Option<ArtError> {
        let [chosen, _built_in] = self.fonts.as_slice() else { return None };
        let text: String = text.nfc().take(symbols::MAX_CHARACTERS).collect();
        let mut seen = HashSet::new();
        let missing: String = (text.graphemes(true))
            .filter(|grapheme| !grapheme.trim().is_empty() && seen.insert(*grapheme))
            .filter(|grapheme| !chosen.has(grapheme) && self.emoji(grapheme).is_none())
            .collect();
        (!missing.is_empty()).then(|| art_error!("font-lacks-letters", letters = quoted(&missing)))
    }

    /// The art for a grapheme that is an emoji. Signs such as © stay text unless marked as emoji.
    pub fn emoji(&self, grapheme: &str) -> Option<&'static str> {
        let is_text =
            || !grapheme.contains('\u{fe0f}') && self.fonts.iter().any(|f| f.has(grapheme));
        (!grapheme.is_ascii()).then(|| symbols::emoji_art(grapheme))?.filter(|_| !is_text())
    }
}

fn from_file(world: &dyn World, path: &Path) -> Result<Font> {
    let label = message!("option-with-value", option = Setting::Font, value = path);
    let mut fonts = Database::new();
    fonts.load_font_data(file::read(world, path).map_err(|error| error.of(&label))?);
    Font::best_in(&fonts, Weight::Bold).ok_or_else(|| refusal!(BadArt, "font-unreadable", label))
}

fn from_family(fonts: &Fonts, name: &str) -> Result<Font> {
    if let Some(face) = fonts.installed(name, Weight::Bold as u16, false) {
        return Ok(Font::new(face, Weight::Bold));
    }
    let families = fonts.faces().flat_map(|face| &face.families).map(|family| &family.0);
    let wanted = name.to_lowercase();
    let nearest = families.map(|f| (strsim::levenshtein(&f.to_lowercase(), &wanted), f)).min();
    let family = nearest.filter(|&(distance, _)| distance <= 3).map(|(_, family)| family);
    Err(refusal!(UnknownName, "font-unknown", name, family))
}
