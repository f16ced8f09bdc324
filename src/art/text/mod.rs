//! Text as outlines: words on cards, captions, and the lettering of pages.

pub mod fonts;
mod line;
mod padding;
pub mod word;

use std::sync::Arc;

use kurbo::BezPath;
use unicode_segmentation::UnicodeSegmentation;

use crate::error::{Message, Result};
pub use fonts::{FontChoice, Fonts, Typeface, Weight};
use line::ShapedLine;

/// One line of text, 1 high to the em, from x = 0 along the baseline y = 0. It is filled non-zero.
#[derive(Clone, Debug)]
pub struct Lettering {
    pub path: Arc<BezPath>,
    /// How far the next letter would start.
    pub width: f64,
}

impl Lettering {
    /// Lettering has one colour, so an emoji is written as its name.
    fn new(text: &str, typeface: &Typeface) -> Result<Self> {
        let spelt = text.graphemes(true).map(|grapheme| match emojis::get(grapheme) {
            Some(emoji) if typeface.emoji(grapheme).is_some() => format!("({})", emoji.name()),
            _ => grapheme.to_owned(),
        });
        let line = ShapedLine::set(&spelt.collect::<String>(), typeface);
        let line = line.map_err(|error| error.of(&Message::text(quoted(text))))?;
        Ok(Self { path: Arc::new(line.path), width: line.width })
    }
}

/// A user's text as a message shows it: on one line, and truncated.
pub fn quoted(text: &str) -> String {
    let shown: String =
        text.chars().take(60).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("\"{shown}{}\"", if text.chars().nth(60).is_some() { "…" } else { "" })
}
