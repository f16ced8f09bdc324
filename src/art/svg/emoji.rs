//! Emoji in an SVG's text. Their art is made into a colour font, so that usvg places, turns and
//! anchors them with the letters around them.

use std::sync::Arc;

use kurbo::{Affine, Rect};
use unicode_segmentation::UnicodeSegmentation;
use usvg::fontdb::{Database, FaceInfo, ID, Language, Source};

use crate::art::error::ArtResult;
use crate::art::fonts::{Fonts, Typeface, Weight};
use crate::art::markup::{body_of, moved};
use crate::art::picture::canvas;

pub const FAMILY: &str = "Roundel Emoji";
/// Each emoji becomes one character for private use, from this one on, so no font joins or splits
/// it.
const FIRST_CHARACTER: u32 = 0xf_0000;
/// In font units, and like those of the emoji fonts that browsers use.
const EM: u16 = 1000;
const ADVANCE: u16 = 1240;
const ASCENT: u16 = 930;
const DESCENT: i16 = -240;
const ART: Rect = Rect::new(45.0, -920.0, 1195.0, 230.0);

pub fn stands_for_emoji(character: char) -> bool {
    u32::from(character) & !0xffff == FIRST_CHARACTER
}

pub struct EmojiFont<'a> {
    fonts: &'a Fonts,
    /// The art of each glyph after the first, which is the one for missing characters.
    art: Vec<&'static str>,
}

impl<'a> EmojiFont<'a> {
    pub fn new(fonts: &'a Fonts) -> Self {
        Self { fonts, art: Vec::new() }
    }

    pub fn is_used(&self) -> bool {
        !self.art.is_empty()
    }

    /// `text` in runs, each with whether it is emoji, as characters of this font.
    pub fn runs(&mut self, text: &str) -> Vec<(String, bool)> {
        let typeface = Typeface::built_in(self.fonts, Weight::Regular);
        let mut runs: Vec<(String, bool)> = Vec::new();
        for grapheme in text.graphemes(true) {
            // A sign such as ♥ is a letter, in the text's colour, unless it is marked as an emoji.
            let is_emoji = || {
                emojis::get(grapheme).is_some_and(|emoji| emoji.as_str() == grapheme)
                    || typeface.font_for(grapheme, None).is_none()
            };
            let art = typeface.emoji(grapheme).filter(|_| is_emoji());
            let character = art.and_then(|art| self.character(art)).map(String::from);
            let piece = character.as_deref().unwrap_or(grapheme);
            match runs.last_mut() {
                Some((run, is_emoji)) if *is_emoji == character.is_some() => run.push_str(piece),
                _ => runs.push((piece.to_owned(), character.is_some())),
            }
        }
        runs
    }

    fn character(&mut self, art: &'static str) -> Option<char> {
        let known = self.art.iter().position(|&other| std::ptr::eq(other, art));
        let index = known.unwrap_or_else(|| {
            self.art.push(art);
            self.art.len() - 1
        });
        char::from_u32(FIRST_CHARACTER + index as u32)
    }

    /// `database`, with this font in it if it is used.
    pub fn added_to(&self, database: &Arc<Database>) -> ArtResult<Arc<Database>> {
        let mut database = Arc::clone(database);
        if self.is_used() {
            Arc::make_mut(&mut database).push_face_info(FaceInfo {
                id: ID::dummy(),
                source: Source::Binary(Arc::new(self.file()?)),
                index: 0,
                families: vec![(FAMILY.to_owned(), Language::English_UnitedStates)],
                post_script_name: FAMILY.to_owned(),
                style: Default::default(),
                weight: Default::default(),
                stretch: Default::default(),
                monospaced: false,
            });
        }
        Ok(database)
    }

    /// An OpenType file with only the tables and fields that are read here.
    fn file(&self) -> ArtResult<Vec<u8>> {
        // There are some 4,000 emoji in all.
        let count = self.art.len() as u16;
        let characters = [FIRST_CHARACTER, FIRST_CHARACTER + u32::from(count) - 1];
        let map = [shorts(&[0, 1, 3, 10, 0, 12, 12, 0]), longs(&[28, 0, 1]), longs(&characters)];
        let heights = [1, 0, ASCENT, DESCENT as u16];
        let tables = [
            (b"SVG ", self.drawings()?),
            (b"cmap", [map.concat(), longs(&[1])].concat()),
            (b"head", shorts(&[&[1, 0, 0, 0, 0, 0, 0, 0, 0, EM][..], &[0; 17]].concat())),
            (b"hhea", shorts(&[&heights[..], &[0; 13], &[count + 1]].concat())),
            (b"hmtx", shorts(&[ADVANCE, 0].repeat(usize::from(count) + 1))),
            (b"maxp", shorts(&[0, 0x5000, count + 1])),
        ];
        let mut file = shorts(&[1, 0, tables.len() as u16, 0, 0, 0]);
        let mut offset = file.len() + 16 * tables.len();
        for (tag, table) in &tables {
            file.extend(longs(&[u32::from_be_bytes(**tag), 0, offset as u32, table.len() as u32]));
            offset += table.len();
        }
        file.extend(tables.into_iter().flat_map(|(_, table)| table));
        Ok(file)
    }

    /// The `SVG ` table: an index, and then a drawing for each glyph.
    fn drawings(&self) -> ArtResult<Vec<u8>> {
        let mut table = shorts(&[0, 0, 10, 0, 0, self.art.len() as u16]);
        let mut drawings = String::new();
        for (glyph, art) in (1..).zip(&self.art) {
            let tree = super::read_built_in(art)?;
            let fit = Affine::scale(ART.width() / canvas(&tree).max_side());
            let body = body_of(&tree, &format!("emoji{glyph}-"), false);
            let body = moved(&body, fit.then_translate(ART.origin().to_vec2()));
            let drawing = format!(r#"<svg width="{EM}" height="{EM}">{body}</svg>"#);
            let offset = 2 + 12 * self.art.len() + drawings.len();
            table.extend(shorts(&[glyph, glyph]));
            table.extend(longs(&[offset as u32, drawing.len() as u32]));
            drawings += &drawing;
        }
        table.extend(drawings.bytes());
        Ok(table)
    }
}

fn shorts(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_be_bytes()).collect()
}

fn longs(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_be_bytes()).collect()
}
