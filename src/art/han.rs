//! Chinese, Japanese and Korean share characters, but each writes some of them its own way, and a
//! font has only one of those ways. Which a deck needs is told from its words alone, so that a
//! reprint gets the same.

use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS};
use serde::Serialize;
use unicode_script::{Script, UnicodeScript};

/// As the names of the Noto and Source Han fonts end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum HanForms {
    #[serde(rename = "SC")]
    Simplified,
    #[serde(rename = "TC")]
    Traditional,
    #[serde(rename = "JP")]
    Japanese,
    #[serde(rename = "KR")]
    Korean,
}

impl HanForms {
    /// `None` if the texts have none of these scripts.
    pub fn of<'a>(texts: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let letters: Vec<char> =
            texts.into_iter().flat_map(str::chars).filter(|c| !c.is_ascii()).collect();
        let has = |script: Script| letters.iter().any(|c| c.script() == script);
        if has(Script::Hiragana) || has(Script::Katakana) {
            return Some(Self::Japanese);
        }
        if has(Script::Hangul) {
            return Some(Self::Korean);
        }
        // Each language's old encoding holds just the characters that it uses.
        let han: String = letters.iter().filter(|c| c.script() == Script::Han).collect();
        let bytes_in = |encoding: &'static Encoding| match encoding.encode(&han) {
            (bytes, _, false) => Some(bytes),
            _ => None,
        };
        // GBK added the traditional characters to GB 2312, whose bytes are all above 0xA0.
        let is_simplified = bytes_in(GBK).is_some_and(|bytes| bytes.iter().all(|&b| b > 0xA0));
        (!han.is_empty()).then(|| match (bytes_in(BIG5), bytes_in(SHIFT_JIS)) {
            (Some(_), _) if !is_simplified => Self::Traditional,
            (_, Some(_)) if !is_simplified => Self::Japanese,
            _ => Self::Simplified,
        })
    }

    /// For a PostScript name such as `NotoSansJP-Bold` or `NotoSansCJKjp-Bold`.
    pub(super) fn are_those_of(self, font: &str) -> bool {
        let ending = match self {
            Self::Simplified => "SC",
            Self::Traditional => "TC",
            Self::Japanese => "JP",
            Self::Korean => "KR",
        };
        font.split('-').next().unwrap_or(font).to_ascii_uppercase().ends_with(ending)
    }
}

#[cfg(test)]
mod tests {
    use super::HanForms::{self, *};

    #[test]
    fn the_words_of_a_deck_tell_their_language() {
        for (words, forms) in [
            ("骨 ねこ", Some(Japanese)),
            ("駅 桜 山", Some(Japanese)),
            ("骨头 直线 门", Some(Simplified)),
            ("骨頭 直線 臺灣", Some(Traditional)),
            ("고양이 山", Some(Korean)),
            ("café قطة", None),
        ] {
            assert_eq!(HanForms::of(words.split(' ')), forms, "{words}");
        }
        assert!(Japanese.are_those_of("NotoSansCJKjp-Bold"));
        assert!(!Japanese.are_those_of("NotoSansSC-Bold"));
    }
}
