//! Which font draws which character. The system's fonts are not looked at until one is needed.

mod typeface;

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use kurbo::{BezPath, Rect};
use rustybuzz::ttf_parser::{self, Tag};
use usvg::fontdb::{self, Database, FaceInfo, ID, Source};

use super::han::HanForms;
use super::picture::Picture;
use crate::error::Result;
use crate::lock::lock;
use crate::world::InstalledFonts;
pub use typeface::Typeface;

pub const BUILT_IN_FAMILY: &str = "Noto Sans";

/// How heavy letters are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular = 400,
    Bold = 700,
}

pub static BUILT_IN: LazyLock<Arc<Database>> = LazyLock::new(|| {
    use notosans::{BOLD_ITALIC_TTF, BOLD_TTF, ITALIC_TTF, REGULAR_TTF};
    let mut fonts = Database::new();
    for data in [REGULAR_TTF, BOLD_TTF, ITALIC_TTF, BOLD_ITALIC_TTF] {
        fonts.load_font_source(Source::Binary(Arc::new(data)));
    }
    Arc::new(fonts)
});

/// One line of text, 1 high to the em, from x = 0 along the baseline y = 0. It is filled non-zero.
#[derive(Clone, Debug)]
pub struct Lettering {
    pub path: Arc<BezPath>,
    /// Each emoji, and the frame that it fills.
    pub emoji: Vec<(Arc<Picture>, Rect)>,
    /// How far the next letter would start.
    pub width: f64,
}

/// Pages repeat their lines, so this many are remembered.
const MAX_CACHED_LINES: usize = 2048;

/// The installed fonts, with what has been looked up and set in them. Cloning is cheap.
#[derive(Clone, Default)]
pub struct Fonts {
    installed: InstalledFonts,
    /// Of the fonts that have a character, one with these forms is taken.
    han: Option<HanForms>,
    fallbacks: ByText<Option<ID>>,
    lines: ByText<Lettering>,
}

type ByText<T> = Arc<Mutex<HashMap<(String, Weight, Option<HanForms>), T>>>;

/// One face of a font, at one weight.
#[derive(Clone)]
pub struct Font {
    fonts: Arc<Database>,
    id: ID,
    weight: Weight,
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.fonts, &other.fonts) && self.id == other.id
    }
}

impl Font {
    fn new(face: &FaceInfo, weight: Weight) -> Self {
        let mut fonts = Database::new();
        let id = fonts.push_face_info(face.clone());
        Self { fonts: Arc::new(fonts), id, weight }
    }

    /// The upright face of `fonts` that is nearest to `weight`.
    fn best_in(fonts: &Database, weight: Weight) -> Option<Self> {
        let face = fonts.faces().min_by_key(|face| mismatch(face, weight as u16, false))?;
        Some(Self::new(face, weight))
    }

    pub fn with_face<T>(&self, work: impl FnOnce(&rustybuzz::Face) -> T) -> Option<T> {
        self.fonts.with_face_data(self.id, |data, index| {
            let mut face = rustybuzz::Face::from_slice(data, index)?;
            face.set_variation(Tag::from_bytes(b"wght"), f32::from(self.weight as u16));
            Some(work(&face))
        })?
    }

    fn has(&self, grapheme: &str) -> bool {
        has(&self.fonts, self.id, grapheme)
    }
}

/// Whether the face has outlines for a whole grapheme. Colour emoji fonts have none.
pub fn has(fonts: &Database, id: ID, grapheme: &str) -> bool {
    let found = fonts.with_face_data(id, |data, index| {
        let face = ttf_parser::Face::parse(data, index).ok()?;
        Some(grapheme.chars().filter(|&c| !is_invisible(c)).all(|c| {
            let glyph = face.glyph_index(c).filter(|glyph| glyph.0 != 0);
            glyph.is_some_and(|glyph| c.is_whitespace() || face.glyph_bounding_box(glyph).is_some())
        }))
    });
    found.flatten().unwrap_or(false)
}

/// Joiners, direction marks and variation selectors steer the shaping, and need no glyph.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
        | '\u{e0000}'..='\u{e01ef}')
}

/// Lower is better. The name comes last, so that the order of files on disk decides nothing.
fn mismatch(face: &FaceInfo, weight: u16, italic: bool) -> impl Ord + use<'_> {
    (
        (face.style != fontdb::Style::Normal) != italic,
        face.stretch != fontdb::Stretch::Normal,
        face.monospaced,
        face.weight.0.abs_diff(weight),
        !face.post_script_name.starts_with("NotoSans"),
        !face.post_script_name.contains("Sans"),
        &face.post_script_name,
    )
}

impl Fonts {
    pub fn new(installed: InstalledFonts) -> Self {
        Self { installed, ..Self::default() }
    }

    pub fn with_han(&self, han: Option<HanForms>) -> Self {
        Self { han, ..self.clone() }
    }

    fn faces(&self) -> impl Iterator<Item = &FaceInfo> {
        self.installed.database().faces()
    }

    /// The installed face of this family, or with this PostScript name, as Illustrator writes it.
    pub fn installed(&self, name: &str, weight: u16, italic: bool) -> Option<&FaceInfo> {
        let in_family =
            |face: &&FaceInfo| face.families.iter().any(|f| f.0.eq_ignore_ascii_case(name));
        let best = self.faces().filter(in_family).min_by_key(|face| mismatch(face, weight, italic));
        best.or_else(|| self.faces().find(|face| face.post_script_name.eq_ignore_ascii_case(name)))
    }

    /// The best installed face that has a grapheme.
    pub fn fallback(&self, grapheme: &str, weight: Weight) -> Option<&FaceInfo> {
        let database = self.installed.database();
        let key = (grapheme.to_owned(), weight, self.han);
        let id = *lock(&self.fallbacks).entry(key).or_insert_with(|| {
            // Last Resort has a box for every character.
            let mut faces: Vec<&FaceInfo> =
                self.faces().filter(|face| !face.post_script_name.contains("LastResort")).collect();
            faces.sort_by_key(|face| {
                let has_forms =
                    self.han.is_some_and(|han| han.are_those_of(&face.post_script_name));
                (!has_forms, mismatch(face, weight as u16, false))
            });
            faces.into_iter().map(|face| face.id).find(|&id| has(database, id, grapheme))
        });
        database.face(id?)
    }

    /// The lettering of `text` from the cache, or else from `set`, which is given the typeface.
    pub(super) fn cached_line(
        &self,
        text: &str,
        weight: Weight,
        set: impl FnOnce(&Typeface) -> Result<Lettering>,
    ) -> Result<Lettering> {
        let key = (text.to_owned(), weight, self.han);
        if let Some(lettering) = lock(&self.lines).get(&key) {
            return Ok(lettering.clone());
        }
        let fonts = self.with_han(self.han.or_else(|| HanForms::of([text])));
        let lettering = set(&Typeface::built_in(&fonts, weight))?;
        let mut lines = lock(&self.lines);
        if lines.len() >= MAX_CACHED_LINES {
            lines.clear();
        }
        lines.insert(key, lettering.clone());
        Ok(lettering)
    }
}
