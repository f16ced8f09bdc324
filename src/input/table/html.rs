//! The text that a short piece of HTML shows, such as a field of an Anki note.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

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
    let mut emitter = DefaultEmitter::default();
    // A `<` inside a script or a style sheet starts no tag.
    emitter.naively_switch_states(true);
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        let (name, opened) = match &token {
            Token::StartTag(tag) => (&tag.name, Some(tag)),
            Token::EndTag(tag) => (&tag.name, None),
            Token::String(piece) if is_shown => {
                position.append(&mut text, &String::from_utf8_lossy(piece), &place)?;
                continue;
            }
            _ => continue,
        };
        match (&*String::from_utf8_lossy(name), opened) {
            ("sup" | "sub", None) => position = TextPosition::Normal,
            ("sup", _) => position = TextPosition::Raised,
            ("sub", _) => position = TextPosition::Lowered,
            ("span", None) => position = spans.pop().unwrap_or(position),
            ("span", Some(tag)) => {
                spans.push(position);
                position = styled_position(tag).unwrap_or(position);
            }
            ("img", Some(tag)) => pictures.extend(attribute(tag, "src")),
            (name, _) if UNSHOWN.contains(&name) => is_shown = opened.is_none(),
            (name, _) if BLOCKS.contains(&name) => text.push(' '),
            _ => {}
        }
    }
    Ok(text.split_ascii_whitespace().collect::<Vec<_>>().join(" "))
}

fn attribute(tag: &StartTag<()>, name: &str) -> Option<String> {
    Some(String::from_utf8_lossy(tag.attributes.get(name.as_bytes())?).into_owned())
}

/// Text that is pasted from a word processor is raised or lowered by its style.
fn styled_position(tag: &StartTag<()>) -> Option<TextPosition> {
    let style = attribute(tag, "style")?;
    let value = style.split_once("vertical-align")?.1.trim_start_matches([':', ' ']);
    let positions = [("super", TextPosition::Raised), ("sub", TextPosition::Lowered)];
    positions.into_iter().find_map(|(word, position)| value.starts_with(word).then_some(position))
}
