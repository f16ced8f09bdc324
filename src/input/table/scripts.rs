//! Raised and lowered text, as the Unicode characters that look the same.

use crate::error::{Message, Result, refusal};

/// The plain characters, and each one's raised or lowered form.
const RAISED: [&str; 2] = [
    "0123456789+-−–=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVWβγδθφχ",
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂᵝᵞᵟᶿᵠᵡ",
];
const LOWERED: [&str; 2] =
    ["0123456789+-−–=()aehijklmnoprstuvxβγρφχ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓᵦᵧᵨᵩᵪ"];
/// In `1st` and `XIXème` these mean the same on the line, where they are also easier to read.
const ORDINAL_ENDINGS: [&str; 12] =
    ["st", "nd", "rd", "th", "er", "ers", "re", "res", "ère", "ème", "eme", "nde"];
/// These stand high already.
const HIGH_SIGNS: &str = "°ºª®™′″'’*";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TextPosition {
    #[default]
    Normal,
    Raised,
    Lowered,
}

/// A piece of a cell's text.
pub struct TextRun {
    pub text: String,
    /// `None` if it is that of the whole cell.
    pub position: Option<TextPosition>,
}

impl TextPosition {
    /// Adds `piece` to `text`, as it looks in this position. An error starts with `place`.
    pub fn append(self, text: &mut String, piece: &str, place: impl Fn() -> Message) -> Result<()> {
        let follows_number = text.ends_with(|c: char| c.is_ascii_digit() || "IVX".contains(c));
        let is_ordinal =
            self == Self::Raised && follows_number && ORDINAL_ENDINGS.contains(&piece.trim_end());
        let position = if is_ordinal { Self::Normal } else { self };
        text.push_str(&position.apply(piece, place)?);
        Ok(())
    }

    /// `text` as it looks in this position. An error starts with `place`.
    pub fn apply(self, text: &str, place: impl Fn() -> Message) -> Result<String> {
        let ([plain, moved], kept) = match self {
            Self::Normal => return Ok(text.to_owned()),
            Self::Raised => (RAISED, HIGH_SIGNS),
            Self::Lowered => (LOWERED, ""),
        };
        let convert = |c: char| {
            if c.is_whitespace() || moved.contains(c) || kept.contains(c) {
                return Ok(c);
            }
            let found = plain.chars().zip(moved.chars()).find(|&(plain, _)| plain == c);
            found.map(|(_, moved)| moved).ok_or_else(|| {
                refusal!(
                    BadList,
                    "script-character-unprintable",
                    is_raised = self == Self::Raised,
                    place = place(),
                    character = c
                )
            })
        };
        text.chars().map(convert).collect()
    }
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::*;

    #[test]
    fn each_form_is_the_one_that_unicode_gives() {
        for [plain, moved] in [RAISED, LOWERED] {
            assert_eq!(moved.nfkc().collect::<String>(), plain.replace(['-', '–'], "−"));
        }
    }
}
