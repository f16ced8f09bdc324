//! Text as outlines: words on cards, captions, and the lettering of pages.

mod block;
pub mod fonts;
mod han;
mod line;
pub mod padding;
mod typeface;
pub mod word;

use std::sync::Arc;

use kurbo::{BezPath, Rect};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::error::ArtResult;
use super::{ArtStyle, Ink, Picture, line_art, svg};
use crate::error::{Message, Result};
use crate::symbols::{Adjustments, emoji_art};
pub use block::Block;
pub use fonts::{Fonts, Weight};
pub use han::HanForms;
use line::{ShapedLine, emoji_frame};
pub use typeface::{FontChoice, Typeface};

/// One line of text, 1 high to the em, from x = 0 along the baseline y = 0. It is filled non-zero.
#[derive(Clone, Debug)]
pub struct Lettering {
    pub path: Arc<BezPath>,
    /// Each emoji, and the frame that it fills.
    pub emoji: Vec<(Arc<Picture>, Rect)>,
    /// How far the next letter would start.
    pub width: f64,
}

impl Lettering {
    fn new(text: &str, typeface: &Typeface) -> Result<Self> {
        let set = || -> ArtResult<Self> {
            let line = ShapedLine::set(text, typeface)?;
            let emoji =
                line.emoji.iter().map(|&(svg, x)| Ok((emoji_picture(svg)?, emoji_frame(x, 0.0))));
            let emoji = emoji.collect::<ArtResult<_>>()?;
            Ok(Self { path: Arc::new(line.path), emoji, width: line.width })
        };
        set().map_err(|error| error.of(&Message::text(quoted(text))))
    }
}

fn emoji_picture(svg: &str) -> ArtResult<Arc<Picture>> {
    let other = |ink: Ink| Ok((ink, Arc::new(emoji_in(svg, ink)?)));
    let in_other_inks = [Ink::Grey, Ink::Black].into_iter().map(other).collect::<ArtResult<_>>()?;
    Ok(Arc::new(Picture { in_other_inks, ..emoji_in(svg, Ink::Colour)? }))
}

fn emoji_in(svg: &str, ink: Ink) -> ArtResult<Picture> {
    let style = ArtStyle { ink, ..ArtStyle::default() };
    let artwork = svg::draw_built_in(svg, &Adjustments::default(), &style)?;
    Ok(if ink == Ink::Black { line_art::apply(artwork)? } else { artwork }.picture)
}

/// With the single-storey a that children learn to write. The built-in font has it as the Latin
/// alpha, and its g is single-storey already.
pub fn in_school_letters(text: &str) -> String {
    text.nfd().map(|letter| if letter == 'a' { 'ɑ' } else { letter }).nfc().collect()
}

/// Whether lettering would show an emoji in `text`.
pub fn has_emoji(text: &str) -> bool {
    text.graphemes(true).any(|grapheme| emoji_art(grapheme).is_some())
}

/// A user's text as a message shows it: on one line, and truncated.
pub fn quoted(text: &str) -> String {
    let shown: String =
        text.chars().take(60).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("\"{shown}{}\"", if text.chars().nth(60).is_some() { "…" } else { "" })
}
