//! Which font draws which character. The system's fonts are not looked at until one is needed.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex};

use rustybuzz::ttf_parser::{self, Tag};
use usvg::fontdb::{self, Database, FaceInfo, ID, Source};

use crate::art::file;
use crate::error::{Error, ProblemKind, Result, Setting, message};
use crate::lock::lock;
use crate::symbols;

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

static SYSTEM: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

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

    fn has(&self, letter: &str) -> bool {
        has(&self.fonts, self.id, letter)
    }
}

/// Whether the face has outlines for a letter and its marks. Colour emoji fonts have none.
pub fn has(fonts: &Database, id: ID, letter: &str) -> bool {
    let found = fonts.with_face_data(id, |data, index| {
        let face = ttf_parser::Face::parse(data, index).ok()?;
        Some(letter.chars().filter(|&c| !is_unseen(c)).all(|c| {
            let glyph = face.glyph_index(c).filter(|glyph| glyph.0 != 0);
            glyph.is_some_and(|glyph| c.is_whitespace() || face.glyph_bounding_box(glyph).is_some())
        }))
    });
    found.flatten().unwrap_or(false)
}

/// Joiners, direction marks and variation selectors steer the shaping, and need no glyph.
fn is_unseen(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
        | '\u{e0000}'..='\u{e01ef}')
}

/// Lower is better. The name comes last, so that the order of files on disk decides nothing.
fn misfit(face: &FaceInfo, weight: u16, italic: bool) -> impl Ord + use<'_> {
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

/// The installed face of this family, or with this PostScript name, as Illustrator writes it.
pub fn installed(name: &str, weight: u16, italic: bool) -> Option<&'static FaceInfo> {
    let in_family = |face: &&FaceInfo| face.families.iter().any(|f| f.0.eq_ignore_ascii_case(name));
    let best = SYSTEM.faces().filter(in_family).min_by_key(|face| misfit(face, weight, italic));
    best.or_else(|| SYSTEM.faces().find(|face| face.post_script_name.eq_ignore_ascii_case(name)))
}

/// The installed face that best stands in for a letter.
pub fn stand_in(letter: &str, weight: Weight) -> Option<&'static FaceInfo> {
    type Known = HashMap<(String, Weight), Option<&'static FaceInfo>>;
    static KNOWN: LazyLock<Mutex<Known>> = LazyLock::new(Mutex::default);
    let mut known = lock(&KNOWN);
    *known.entry((letter.to_owned(), weight)).or_insert_with(|| {
        // Last Resort has a box for every character.
        let mut faces: Vec<&FaceInfo> =
            SYSTEM.faces().filter(|face| !face.post_script_name.contains("LastResort")).collect();
        faces.sort_by_key(|face| misfit(face, weight as u16, false));
        faces.into_iter().find(|face| has(&SYSTEM, face.id, letter))
    })
}

/// The fonts that are tried, in order, before the system's.
pub struct Typeface {
    fonts: Vec<Font>,
    weight: Weight,
}

impl Typeface {
    pub fn built_in(weight: Weight) -> Self {
        let face = BUILT_IN.faces().min_by_key(|face| misfit(face, weight as u16, false));
        Self { fonts: face.map(|face| Font::new(face, weight)).into_iter().collect(), weight }
    }

    /// The bold built-in font, behind the file or family that the user chose.
    pub fn for_words(choice: Option<&str>) -> Result<Self> {
        let mut typeface = Self::built_in(Weight::Bold);
        if let Some(choice) = choice.filter(|name| !name.eq_ignore_ascii_case(BUILT_IN_FAMILY)) {
            typeface.fonts.insert(0, chosen(choice)?);
        }
        Ok(typeface)
    }

    /// The font for one letter and its marks. Keeping to the `previous` one keeps scripts joined.
    pub fn font_for(&self, letter: &str, previous: Option<&Font>) -> Option<Font> {
        let known = self.fonts.iter().chain(previous).find(|font| font.has(letter)).cloned();
        known.or_else(|| Some(Font::new(stand_in(letter, self.weight)?, self.weight)))
    }

    /// The art for a letter that is an emoji. Signs such as © stay text unless marked as emoji.
    pub fn emoji(&self, letter: &str) -> Option<&'static str> {
        let is_text = || !letter.contains('\u{fe0f}') && self.fonts.iter().any(|f| f.has(letter));
        (!letter.is_ascii()).then(|| symbols::emoji_art(letter))?.filter(|_| !is_text())
    }
}

fn chosen(choice: &str) -> Result<Font> {
    let (path, bold) = (Path::new(choice), Weight::Bold);
    let label = message!("{font} {choice}", font = Setting::Font, choice);
    let is_font_file = |ending: &std::ffi::OsStr| {
        ["ttf", "otf", "ttc", "otc", "woff", "woff2"].iter().any(|e| ending.eq_ignore_ascii_case(e))
    };
    if path.is_file() || path.extension().is_some_and(is_font_file) {
        let mut fonts = Database::new();
        fonts.load_font_data(file::read(path).map_err(|error| error.of(&label))?);
        let face = fonts.faces().min_by_key(|face| misfit(face, bold as u16, false));
        return face.map(|face| Font::new(face, bold)).ok_or_else(|| {
            let message = message!("{label} is not a font that Roundel can read", label);
            Error::new(
                ProblemKind::BadArt,
                message,
                "give a TrueType or OpenType file (.ttf, .otf or .ttc)",
            )
        });
    }
    installed(choice, bold as u16, false).map(|face| Font::new(face, bold)).ok_or_else(|| {
        let families = SYSTEM.faces().flat_map(|face| &face.families).map(|family| &family.0);
        let wanted = choice.to_lowercase();
        let nearest = families.map(|f| (strsim::levenshtein(&f.to_lowercase(), &wanted), f)).min();
        let hint = match nearest {
            Some((..=3, family)) => {
                message!("try {font} \"{family}\"", font = Setting::Font, family)
            }
            _ => "give the name of an installed font, or the path of a .ttf or .otf file".into(),
        };
        Error::new(
            ProblemKind::UnknownName,
            message!("{label} is neither an installed font nor a file", label),
            hint,
        )
    })
}
