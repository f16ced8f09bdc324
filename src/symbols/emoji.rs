//! Which characters are emoji, what they are called, and their Twemoji art.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::LazyLock;

use twemoji_assets::svg::SvgTwemojiAsset;

use super::synonyms::subject_key;

const AS_TEXT: char = '\u{FE0E}';
const AS_EMOJI: char = '\u{FE0F}';
/// Emoji that are everyday signs too, and are meant as such unless a selector says otherwise.
const ALSO_TEXT: &str = "©®™‼⁉ℹ↔↕↖↗↘↙↩↪▪▫▶◀◻◼♀♂♠♣♥♦✔✖〰Ⓜ";

/// An emoji that Twemoji has a picture of.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Emoji {
    /// With the selectors that Unicode recommends.
    pub text: &'static str,
    pub svg: &'static str,
}

/// Some flags are one picture under several names, and players could not tell those apart.
impl PartialEq for Emoji {
    fn eq(&self, other: &Self) -> bool {
        self.svg == other.svg
    }
}

impl Hash for Emoji {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.svg.hash(state);
    }
}

impl Emoji {
    /// One emoji, with or without the selectors that keyboards add.
    pub fn find(grapheme: &str) -> Option<Self> {
        let is_text = grapheme.is_ascii()
            || grapheme.contains(AS_TEXT)
            || grapheme.chars().all(|c| ALSO_TEXT.contains(c));
        if is_text {
            return None;
        }
        let text = emojis::get(grapheme)?.as_str();
        let asset = SvgTwemojiAsset::from_emoji(text)
            .or_else(|| SvgTwemojiAsset::from_emoji(&text.replace(AS_EMOJI, "")))?;
        Some(Self { text, svg: asset.data.0 })
    }
}

/// The SVG of one emoji.
pub fn emoji_art(grapheme: &str) -> Option<&'static str> {
    Emoji::find(grapheme).map(|emoji| emoji.svg)
}

/// Unicode's name for an emoji.
pub fn name(grapheme: &str) -> Option<&'static str> {
    emojis::get(grapheme).map(emojis::Emoji::name)
}

/// The name by which `fill` knows an emoji: the last that Unicode lists for its picture, and none
/// if it has a skin tone. Its own name would be simpler, but would change the deals of such lists.
pub fn name_for_fill(emoji: &Emoji) -> Option<&'static str> {
    static NAMES: LazyLock<HashMap<Emoji, &str>> = LazyLock::new(|| {
        emojis::iter().filter_map(|e| Some((Emoji::find(e.as_str())?, e.name()))).collect()
    });
    NAMES.get(emoji).copied()
}

/// The emoji whose Unicode name, or else whose shortcode, has this key.
pub fn by_key(name: &str) -> Option<Emoji> {
    static BY_KEY: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
        let codes = emojis::iter().flat_map(|e| e.shortcodes().map(move |code| (code, e)));
        let names = emojis::iter().map(|e| (e.name(), e));
        codes.chain(names).map(|(name, e)| (subject_key(name), e.as_str())).collect()
    });
    Emoji::find(BY_KEY.get(name)?)
}
