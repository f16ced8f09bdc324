//! Shapes one line: orders its directions, splits it by font and script, and joins its letters.

use kurbo::{Affine, BezPath, Point, Rect};
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use rustybuzz::{Direction, UnicodeBuffer};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::in_school_letters;
use crate::art::error::{ArtError, ArtResult, art_error, excerpt};
use crate::art::fonts::{Font, Typeface};

/// The room that an emoji takes in a line, in ems.
const EMOJI_WIDTH: f64 = 1.2;

/// The square of an emoji whose room starts at `x` on a line with this baseline.
pub fn emoji_frame(x: f64, baseline: f64) -> Rect {
    Rect::from_center_size((x + EMOJI_WIDTH / 2.0, baseline - 0.36), (1.08, 1.08))
}

/// A line in ems, from x = 0 along the baseline y = 0.
#[derive(Default)]
pub struct ShapedLine {
    pub path: BezPath,
    /// The art of each emoji, and where its room starts.
    pub emoji: Vec<(&'static str, f64)>,
    pub width: f64,
}

enum Run {
    Text { text: String, font: Font, script: Option<Script> },
    Emoji(&'static str),
}

impl ShapedLine {
    pub fn set(text: &str, typeface: &Typeface) -> ArtResult<Self> {
        Self::set_within(text, text, typeface)
    }

    /// Sets one line of a `paragraph`, which decides the direction of the whole.
    pub fn set_within(text: &str, paragraph: &str, typeface: &Typeface) -> ArtResult<Self> {
        let plain = |c: char| if c.is_control() || c.is_whitespace() { ' ' } else { c };
        let text: String = text.nfc().map(plain).collect();
        let text = if typeface.has_school_letters { in_school_letters(&text) } else { text };
        let mut line = Self::default();
        if text.is_empty() {
            return Ok(line);
        }
        let base = match unicode_bidi::get_base_direction(paragraph) {
            unicode_bidi::Direction::Rtl => Level::rtl(),
            _ => Level::ltr(),
        };
        let (levels, spans) = ParagraphBidiInfo::new(&text, Some(base)).visual_runs(0..text.len());
        for span in spans {
            let is_rtl = levels[span.start].is_rtl();
            let mut runs = runs(&text[span], typeface)?;
            if is_rtl {
                runs.reverse();
            }
            for run in runs {
                match run {
                    Run::Text { text, font, .. } => line.write(&text, &font, is_rtl),
                    Run::Emoji(art) => {
                        line.emoji.push((art, line.width));
                        line.width += EMOJI_WIDTH;
                    }
                }
            }
        }
        Ok(line)
    }

    fn write(&mut self, text: &str, font: &Font, is_rtl: bool) {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight });
        font.with_face(|face| {
            let scale = 1.0 / f64::from(face.units_per_em());
            let shaped = rustybuzz::shape(face, &[], buffer);
            for (glyph, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
                let to_line = Affine::translate((place.x_offset.into(), place.y_offset.into()))
                    .then_scale_non_uniform(scale, -scale)
                    .then_translate((self.width, 0.0).into());
                let mut pen = GlyphPen { path: &mut self.path, to_line };
                face.outline_glyph(GlyphId(glyph.glyph_id as u16), &mut pen);
                self.width += f64::from(place.x_advance) * scale;
            }
        });
    }
}

/// Splits text of one direction into the pieces that can each be shaped in one go.
fn runs(text: &str, typeface: &Typeface) -> ArtResult<Vec<Run>> {
    let mut runs = Vec::new();
    for grapheme in text.graphemes(true) {
        if let Some(art) = typeface.emoji(grapheme) {
            runs.push(Run::Emoji(art));
            continue;
        }
        let previous = runs.iter().rev().find_map(|run| match run {
            Run::Text { font, .. } => Some(font),
            Run::Emoji(_) => None,
        });
        let font = typeface.font_for(grapheme, previous).ok_or_else(|| no_font(grapheme))?;
        let mut scripts = grapheme.chars().map(|c| c.script());
        let script = scripts.find(|script| !matches!(script, Script::Common | Script::Inherited));
        match runs.last_mut() {
            Some(Run::Text { text, font: same, script: known })
                if *same == font && (script.is_none() || known.is_none() || *known == script) =>
            {
                text.push_str(grapheme);
                *known = known.or(script);
            }
            _ => runs.push(Run::Text { text: grapheme.to_owned(), font, script }),
        }
    }
    Ok(runs)
}

fn no_font(grapheme: &str) -> ArtError {
    let codes: Vec<String> =
        grapheme.chars().take(8).map(|c| format!("U+{:04X}", c as u32)).collect();
    art_error!("no-font-has-character", character = excerpt(grapheme), codes = codes.join(" "))
}

struct GlyphPen<'a> {
    path: &'a mut BezPath,
    to_line: Affine,
}

impl GlyphPen<'_> {
    fn at(&self, x: f32, y: f32) -> Point {
        self.to_line * Point::new(x.into(), y.into())
    }
}

impl OutlineBuilder for GlyphPen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.at(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.at(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.at(x1, y1), self.at(x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.curve_to(self.at(x1, y1), self.at(x2, y2), self.at(x, y));
    }

    fn close(&mut self) {
        self.path.close_path();
    }
}
