//! Text as outlines: words on cards, captions, and the lettering of pages.

pub mod fonts;
mod line;
mod room;
pub mod word;

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use kurbo::BezPath;
use unicode_segmentation::UnicodeSegmentation;

use crate::error::{Message, Result};
use crate::lock::lock;
pub use fonts::{Typeface, Weight};
use line::Line;

/// One line of text, 1 high to the em, from x = 0 along the baseline y = 0. It is filled non-zero.
#[derive(Clone, Debug)]
pub struct Lettering {
    pub path: Arc<BezPath>,
    /// How far the next letter would start.
    pub width: f64,
}

/// Pages repeat their lines, so this many are remembered.
const REMEMBERED: usize = 2048;

/// Sets `text` in the built-in font, with the system's behind it. Lettering has one colour, so an
/// emoji is written as its name.
pub fn letter(text: &str, weight: Weight) -> Result<Lettering> {
    static KNOWN: LazyLock<Mutex<HashMap<(String, Weight), Lettering>>> =
        LazyLock::new(Mutex::default);
    let known = || lock(&KNOWN);
    let key = (text.to_owned(), weight);
    if let Some(lettering) = known().get(&key) {
        return Ok(lettering.clone());
    }
    let typeface = Typeface::built_in(weight);
    let spelt = text.graphemes(true).map(|letter| match emojis::get(letter) {
        Some(emoji) if typeface.emoji(letter).is_some() => format!("({})", emoji.name()),
        _ => letter.to_owned(),
    });
    let line = Line::set(&spelt.collect::<String>(), &typeface);
    let line = line.map_err(|error| error.of(&Message::text(quoted(text))))?;
    let lettering = Lettering { path: Arc::new(line.path), width: line.width };
    let mut known = known();
    if known.len() >= REMEMBERED {
        known.clear();
    }
    known.insert(key, lettering.clone());
    Ok(lettering)
}

/// A user's text as a message shows it: on one line, and not at any length.
pub fn quoted(text: &str) -> String {
    let shown: String =
        text.chars().take(60).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("\"{shown}{}\"", if text.chars().nth(60).is_some() { "…" } else { "" })
}
