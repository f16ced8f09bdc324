//! Applies an SVG's CSS as a browser does. usvg reads only an old part of CSS, and skips the rest
//! in silence, so it is given the results as plain attributes.

mod cascade;
mod colours;
mod differences;
mod properties;
mod selector;
mod sheet;
mod steps;
mod tokens;
mod transforms;
mod variables;

use std::borrow::Cow;

pub use cascade::{Cascade, PropertyValues, value};
pub use differences::drawn_differently;
pub use properties::{is_attribute, is_only_css};
pub use sheet::SheetReader;
pub use variables::VariableScope;

fn among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

fn lower_case(text: &str) -> Cow<'_, str> {
    let has_capitals = text.bytes().any(|byte| byte.is_ascii_uppercase());
    if has_capitals { text.to_ascii_lowercase().into() } else { text.into() }
}
