//! Which font draws which character. The system's fonts are not looked at until one is needed.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex};

use rustybuzz::ttf_parser::{self, Tag};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use usvg::fontdb::{self, Database, FaceInfo, ID, Source};

use super::{HanForms, Lettering};
use crate::art::file;
use crate::error::{Error, Message, ProblemKind, Result, Setting, message};
use crate::lock::lock;
use crate::symbols;
use crate::world::{InstalledFonts, World};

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

/// The font that the user chose for words and captions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FontChoice {
    File(PathBuf),
    Family(String),
}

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

impl FontChoice {
    pub fn file(self) -> Option<PathBuf> {
        if let Self::File(path) = self { Some(path) } else { None }
    }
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

    /// Sets `text` in the built-in font, falling back to the installed ones.
    pub fn lettering(&self, text: &str, weight: Weight) -> Result<Lettering> {
        let key = (text.to_owned(), weight, self.han);
        if let Some(lettering) = lock(&self.lines).get(&key) {
            return Ok(lettering.clone());
        }
        let fonts = self.with_han(self.han.or_else(|| HanForms::of([text])));
        let lettering = Lettering::new(text, &Typeface::built_in(&fonts, weight))?;
        let mut lines = lock(&self.lines);
        if lines.len() >= MAX_CACHED_LINES {
            lines.clear();
        }
        lines.insert(key, lettering.clone());
        Ok(lettering)
    }
}

/// The fonts that are tried, in order, before the installed ones.
pub struct Typeface {
    fonts: Vec<Font>,
    installed: Fonts,
    weight: Weight,
    pub has_school_letters: bool,
}

impl Typeface {
    pub fn built_in(fonts: &Fonts, weight: Weight) -> Self {
        let face = BUILT_IN.faces().min_by_key(|face| mismatch(face, weight as u16, false));
        Self {
            fonts: face.map(|face| Font::new(face, weight)).into_iter().collect(),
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

    /// The rest of a warning, if the user chose a font that cannot set all of `text`.
    pub fn note_on_missing_letters(&self, text: &str) -> Option<Message> {
        let [chosen, _built_in] = self.fonts.as_slice() else { return None };
        let text: String = text.nfc().take(symbols::MAX_CHARACTERS).collect();
        let mut seen = HashSet::new();
        let missing: String = (text.graphemes(true))
            .filter(|grapheme| !grapheme.trim().is_empty() && seen.insert(*grapheme))
            .filter(|grapheme| !chosen.has(grapheme) && self.emoji(grapheme).is_none())
            .collect();
        (!missing.is_empty()).then(|| {
            message!(
                "has letters that {font} lacks ({letters}), so another font stands in; choose a \
                 font that has them",
                font = Setting::Font,
                letters = super::quoted(&missing)
            )
        })
    }

    /// The art for a grapheme that is an emoji. Signs such as © stay text unless marked as emoji.
    pub fn emoji(&self, grapheme: &str) -> Option<&'static str> {
        let is_text =
            || !grapheme.contains('\u{fe0f}') && self.fonts.iter().any(|f| f.has(grapheme));
        (!grapheme.is_ascii()).then(|| symbols::emoji_art(grapheme))?.filter(|_| !is_text())
    }
}

fn from_file(world: &dyn World, path: &Path) -> Result<Font> {
    let label = message!("{font} {path}", font = Setting::Font, path);
    let mut fonts = Database::new();
    fonts.load_font_data(file::read(world, path).map_err(|error| error.of(&label))?);
    let face = fonts.faces().min_by_key(|face| mismatch(face, Weight::Bold as u16, false));
    face.map(|face| Font::new(face, Weight::Bold)).ok_or_else(|| {
        Error::new(
            ProblemKind::BadArt,
            message!("{label} is not a font that Roundel can read", label),
            "give a TrueType or OpenType file (.ttf, .otf or .ttc)",
        )
    })
}

fn from_family(fonts: &Fonts, name: &str) -> Result<Font> {
    if let Some(face) = fonts.installed(name, Weight::Bold as u16, false) {
        return Ok(Font::new(face, Weight::Bold));
    }
    let families = fonts.faces().flat_map(|face| &face.families).map(|family| &family.0);
    let font = Setting::Font;
    let wanted = name.to_lowercase();
    let nearest = families.map(|f| (strsim::levenshtein(&f.to_lowercase(), &wanted), f)).min();
    let hint = match nearest {
        Some((..=3, family)) => message!("try {font} \"{family}\"", font, family),
        _ => "give the name of an installed font, or the path of a .ttf or .otf file".into(),
    };
    let message = message!("{font} {name} is neither an installed font nor a file", font, name);
    Err(Error::new(ProblemKind::UnknownName, message, hint))
}
