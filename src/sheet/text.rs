//! Text on a page, as outlines.

use kurbo::{Affine, Point, Rect};
use unicode_linebreak::{BreakOpportunity, linebreaks};

use crate::art::{Fonts, Lettering, Weight, is_dark};
use crate::document::{DARK, Item, Rgb, WHITE};
use crate::error::Result;

/// From one baseline to the next, in ems.
pub const LEADING: f64 = 1.35;
/// The height of a capital letter, in ems.
const CAP_HEIGHT: f64 = 0.714;

/// Dark, or white on a dark card.
pub fn text_colour(background: Option<Rgb>) -> Rgb {
    if background.is_some_and(is_dark) { WHITE } else { DARK }
}

pub struct MeasuredWord {
    /// With any space after it.
    text: String,
    pub width: f64,
    space: f64,
    ends_line: bool,
}

/// How many of the first `words` go on a line of this `width`.
pub fn fitting(words: &[MeasuredWord], mut width: f64) -> usize {
    let fits = |word: &&MeasuredWord| {
        let fits = word.width <= width;
        width = if word.ends_line { -1.0 } else { width - word.width - word.space };
        fits
    };
    words.iter().take_while(fits).count()
}

pub fn joined(words: &[MeasuredWord]) -> String {
    words.iter().map(|word| word.text.as_str()).collect::<String>().trim().to_owned()
}

/// A size in millimetres to the em, a weight and a colour. Text too wide for its place shrinks.
#[derive(Clone, Copy)]
pub struct TextStyle<'a> {
    pub fonts: &'a Fonts,
    pub size: f64,
    pub weight: Weight,
    pub colour: Rgb,
}

impl<'a> TextStyle<'a> {
    pub const fn regular(fonts: &'a Fonts, size: f64, colour: Rgb) -> Self {
        Self { fonts, size, weight: Weight::Regular, colour }
    }

    pub const fn bold(fonts: &'a Fonts, size: f64, colour: Rgb) -> Self {
        Self { fonts, size, weight: Weight::Bold, colour }
    }

    pub fn width(self, text: &str) -> Result<f64> {
        Ok(self.fonts.lettering(text, self.weight)?.width * self.size)
    }

    fn item(self, lettering: &Lettering) -> Item {
        let letters = Item::Fill(lettering.path.clone(), self.colour);
        let emoji =
            lettering.emoji.iter().map(|(picture, frame)| Item::picture_in(picture, *frame));
        Item::group([letters].into_iter().chain(emoji))
    }

    /// One line whose baseline starts at `start`.
    pub fn line(self, text: &str, start: impl Into<Point>, max_width: f64) -> Result<Item> {
        let lettering = self.fonts.lettering(text, self.weight)?;
        let size = self.size.min(max_width.max(0.1) / lettering.width);
        Ok(self.item(&lettering).moved(Affine::scale(size)).at(start))
    }

    /// One line with the middle of its capitals on `centre`.
    pub fn centred(self, text: &str, centre: impl Into<Point>, max_width: f64) -> Result<Item> {
        let lettering = self.fonts.lettering(text, self.weight)?;
        let size = self.size.min(max_width.max(0.1) / lettering.width);
        let line = self.item(&lettering).at((-lettering.width / 2.0, CAP_HEIGHT / 2.0));
        Ok(line.moved(Affine::scale(size)).at(centre))
    }

    /// The pieces of `text` between the places where a line may break.
    pub fn words(self, text: &str) -> Result<Vec<MeasuredWord>> {
        let mut start = 0;
        let word = |(end, opportunity): (usize, BreakOpportunity)| {
            let text = &text[std::mem::replace(&mut start, end)..end];
            Ok(MeasuredWord {
                text: text.to_owned(),
                width: self.width(text.trim_end())?,
                space: if text.ends_with(char::is_whitespace) { self.width(" ")? } else { 0.0 },
                ends_line: opportunity == BreakOpportunity::Mandatory,
            })
        };
        linebreaks(text).filter(|_| !text.is_empty()).map(word).collect()
    }

    /// Breaks text into lines no wider than `width`, save for a word that is.
    pub fn wrap(self, text: &str, width: f64) -> Result<Vec<String>> {
        let words = self.words(text.trim())?;
        let mut rest = &words[..];
        let mut lines = Vec::new();
        while let Some(line) = rest.split_off(..fitting(rest, width).max(1)) {
            lines.push(joined(line));
        }
        Ok(lines)
    }

    /// Wrapped text below `corner`, and its height.
    pub fn paragraph(
        self,
        text: &str,
        corner: impl Into<Point>,
        width: f64,
    ) -> Result<(Item, f64)> {
        let corner = corner.into();
        let lines = self.wrap(text, width)?;
        let baseline = |row: usize| corner.y + self.size * (1.0 + row as f64 * LEADING);
        let items = lines
            .iter()
            .enumerate()
            .map(|(row, line)| self.line(line, (corner.x, baseline(row)), width));
        Ok((
            Item::group(items.collect::<Result<Vec<_>>>()?),
            lines.len() as f64 * self.size * LEADING,
        ))
    }

    /// Text in the middle of `frame`, wrapped and shrunk until it fits.
    pub fn fitted(mut self, text: &str, frame: Rect) -> Result<Item> {
        const LEADING: f64 = 1.15;
        let mut lines = Vec::new();
        for _ in 0..40 {
            lines = self.wrap(text, frame.width())?;
            let widths = lines.iter().map(|line| self.width(line)).collect::<Result<Vec<_>>>()?;
            let is_narrow = widths.iter().all(|&width| width <= frame.width());
            if is_narrow && lines.len() as f64 * self.size * LEADING <= frame.height() {
                break;
            }
            self.size *= 0.93;
        }
        let down =
            |row: usize| (row as f64 - (lines.len() as f64 - 1.0) / 2.0) * self.size * LEADING;
        let line = |(row, line): (usize, &String)| {
            self.centred(line, frame.center() + (0.0, down(row)), frame.width())
        };
        Ok(Item::group(lines.iter().enumerate().map(line).collect::<Result<Vec<_>>>()?))
    }
}
