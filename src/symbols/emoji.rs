//! Which characters are emoji, what they are called, and their Twemoji art.

use std::collections::HashMap;
use std::sync::LazyLock;

use twemoji_assets::svg::SvgTwemojiAsset;

use super::synonyms::subject_key;

const AS_TEXT: char = '\u{FE0E}';
const AS_EMOJI: char = '\u{FE0F}';
/// Emoji that are everyday signs too, and are meant as such unless a selector says otherwise.
const ALSO_TEXT: &str = "©®™‼⁉ℹ↔↕↖↗↘↙↩↪▪▫▶◀◻◼♀♂♠♣♥♦✔✖〰Ⓜ";

/// The SVG of one emoji, with or without the selectors that keyboards add.
pub fn emoji_art(grapheme: &str) -> Option<&'static str> {
    let is_text = grapheme.is_ascii()
        || grapheme.contains(AS_TEXT)
        || grapheme.chars().all(|c| ALSO_TEXT.contains(c));
    if is_text {
        return None;
    }
    let qualified = emojis::get(grapheme)?.as_str();
    let asset = SvgTwemojiAsset::from_emoji(qualified)
        .or_else(|| SvgTwemojiAsset::from_emoji(&qualified.replace(AS_EMOJI, "")))?;
    Some(asset.data.0)
}

/// Unicode's name for an emoji.
pub fn name(grapheme: &str) -> Option<&'static str> {
    emojis::get(grapheme).map(emojis::Emoji::name)
}

/// Unicode's name for the emoji that [`emoji_art`] gave this art for.
pub fn name_of_art(svg: &str) -> Option<&'static str> {
    static NAMES: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
        emojis::iter().filter_map(|e| Some((emoji_art(e.as_str())?, e.name()))).collect()
    });
    NAMES.get(svg).copied()
}

/// The art of the emoji whose Unicode name, or else whose shortcode, has this key.
pub fn art_by_key(name: &str) -> Option<&'static str> {
    static BY_KEY: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
        let codes = emojis::iter().flat_map(|e| e.shortcodes().map(move |code| (code, e)));
        let names = emojis::iter().map(|e| (e.name(), e));
        codes.chain(names).map(|(name, e)| (subject_key(name), e.as_str())).collect()
    });
    emoji_art(BY_KEY.get(name)?)
}
