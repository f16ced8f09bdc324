//! The text that a short piece of HTML shows, such as a field of an Anki note.

use html_escape::decode_html_entities;
use quick_xml::events::attributes::Attributes;

use super::scripts::TextPosition;
use crate::error::{Message, Result};

/// These part the words on either side of them.
const BLOCKS: [&str; 12] = ["br", "div", "p", "li", "ul", "ol", "tr", "td", "hr", "h1", "h2", "h3"];
/// What these hold is not part of the text.
const UNSHOWN: [&str; 4] = ["style", "script", "rt", "rp"];

/// Adds the name of each picture to `pictures`. An error starts with `place`.
pub fn plain_text(
    html: &str,
    pictures: &mut Vec<String>,
    place: impl Fn() -> Message,
) -> Result<String> {
    let mut text = String::new();
    let mut position = TextPosition::Normal;
    let mut is_shown = true;
    // The position outside each span that is open.
    let mut spans = Vec::new();
    let mut rest = html;
    while !rest.is_empty() {
        let (before, tag, after) = split_at_tag(rest).unwrap_or((rest, "", ""));
        rest = after;
        if is_shown {
            position.append(&mut text, &decode_html_entities(before), &place)?;
        }
        let closes = tag.starts_with('/');
        let mut words = tag.trim_start_matches('/').split(|c: char| !c.is_ascii_alphanumeric());
        match &*words.next().unwrap_or_default().to_ascii_lowercase() {
            "sup" | "sub" if closes => position = TextPosition::Normal,
            "sup" => position = TextPosition::Raised,
            "sub" => position = TextPosition::Lowered,
            "span" if closes => position = spans.pop().unwrap_or(position),
            "span" => {
                spans.push(position);
                position = styled_position(tag).unwrap_or(position);
            }
            "img" if !closes => pictures.extend(source(tag)),
            name if UNSHOWN.contains(&name) => is_shown = closes,
            name if BLOCKS.contains(&name) => text.push(' '),
            _ => {}
        }
    }
    Ok(text.split_ascii_whitespace().collect::<Vec<_>>().join(" "))
}

/// The text before the first tag, what is between its brackets, and the rest. `3 < 4` has none.
fn split_at_tag(html: &str) -> Option<(&str, &str, &str)> {
    let starts_tag = |c: char| c.is_ascii_alphabetic() || matches!(c, '/' | '!');
    let (start, _) =
        html.match_indices('<').find(|(at, _)| html[at + 1..].starts_with(starts_tag))?;
    let inside = &html[start + 1..];
    let (tag, after) = inside.split_once(if inside.starts_with("!--") { "-->" } else { ">" })?;
    Some((&html[..start], tag, after))
}

/// Text that is pasted from a word processor is raised or lowered by its style.
fn styled_position(tag: &str) -> Option<TextPosition> {
    let value = tag.split_once("vertical-align")?.1.trim_start_matches([':', ' ']);
    let positions = [("super", TextPosition::Raised), ("sub", TextPosition::Lowered)];
    positions.into_iter().find_map(|(word, position)| value.starts_with(word).then_some(position))
}

fn source(tag: &str) -> Option<String> {
    let mut attributes = Attributes::html(tag, "img".len());
    let mut readable = attributes.with_checks(false).map_while(|attribute| attribute.ok());
    let source = readable.find(|attribute| attribute.key.0.eq_ignore_ascii_case("src"))?;
    Some(decode_html_entities(&*source.value).into_owned())
}
