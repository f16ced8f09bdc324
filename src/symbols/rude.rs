//! Finds a rude word that the letters on one card spell, in any order.

use unicode_normalization::UnicodeNormalization;

use super::FaceSource;
use crate::language::{Language, text};

/// Longer faces are read as words of their own, and not as letters.
const MAX_LETTERS: usize = 3;

/// The rude words of a language and of English, which children everywhere pick up.
pub struct RudeWords(Vec<String>);

impl RudeWords {
    pub fn of(language: Language) -> Self {
        let lists = [language, Language::default()].map(|language| text!(language, "rude-words"));
        Self(lists.iter().flat_map(|list| list.split_whitespace()).map(plain).collect())
    }

    /// What `face` adds to a word, if it is a letter or a few.
    pub fn letters(face: &FaceSource) -> Option<String> {
        let FaceSource::Word { text, .. } = face else { return None };
        Some(plain(text)).filter(|letters| {
            (1..=MAX_LETTERS).contains(&letters.len()) && letters.chars().all(char::is_alphabetic)
        })
    }

    /// Two or more of these [`Self::letters`] that spell a rude word, in its order.
    pub fn spelt_by<'a>(&self, letters: &[&'a str]) -> Option<Vec<&'a str>> {
        let spellings = self.0.iter().filter_map(|word| spell(word, letters));
        spellings.filter(|used| used.len() > 1).max_by_key(|used| used.concat().len())
    }
}

/// In small letters, without accents, and without the marks around a sound, as in `/sh/` or `-ck`.
fn plain(text: &str) -> String {
    let is_kept = |c: &char| !('\u{300}'..='\u{36f}').contains(c) && !"/-_".contains(*c);
    text.to_lowercase().nfd().filter(is_kept).collect()
}

fn spell<'a>(word: &str, letters: &[&'a str]) -> Option<Vec<&'a str>> {
    if word.is_empty() {
        return Some(Vec::new());
    }
    letters.iter().enumerate().find_map(|(index, &first)| {
        let rest = word.strip_prefix(first)?;
        let others = [&letters[..index], &letters[index + 1..]].concat();
        Some([vec![first], spell(rest, &others)?].concat())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_spell_a_word_in_any_order_and_each_only_once() {
        let spelt = |code: &str, card: &str| {
            let letters: Vec<_> = card
                .split(' ')
                .filter_map(|it| RudeWords::letters(&FaceSource::word(it)))
                .collect();
            let letters: Vec<&str> = letters.iter().map(String::as_str).collect();
            RudeWords::of(code.parse().unwrap()).spelt_by(&letters).map(|used| used.join("+"))
        };
        assert_eq!(spelt("en", "M a D n e").as_deref(), Some("d+a+m+n"));
        assert_eq!(spelt("fr", "/cr/ p o -à").as_deref(), Some("cr+a+p"));
        assert_eq!(spelt("fr", "n o c").as_deref(), Some("c+o+n"));
        assert_eq!(
            [spelt("en", "n o c"), spelt("en", "a s m"), spelt("en", "ass hen")],
            [None, None, None]
        );
    }
}
