//! Which built-in drawings a word may name, in any of the languages that Roundel prints.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use crate::language::{Language, text};

/// A drawing a line: its name, then what else it is called besides its name in `languages/`. The
/// choice of fillers depends on both, so changing them changes decks.
const OTHER_NAMES: &str = include_str!("translations.txt");

/// The regular endings of plurals and diminutives, each with what it replaces.
#[rustfmt::skip]
const ENDINGS: [(&str, &str); 14] = [
    ("", ""), ("s", ""), ("x", ""), ("es", ""), ("e", ""), ("n", ""), ("en", ""), ("er", ""),
    ("je", ""), ("tje", ""), ("chen", ""), ("i", "o"), ("i", "e"), ("e", "a"),
];
const MIN_WORD_LENGTH: usize = 3;

/// Letters alone, in lower case and without the accents that people often leave out.
fn folded(text: &str) -> String {
    let text = text.to_lowercase().replace('œ', "oe").replace('ß', "ss");
    text.nfd().filter(|letter| letter.is_alphabetic()).collect()
}

/// The names of the drawings that `phrase` may mean.
pub fn drawings_called(phrase: &str) -> Vec<&'static str> {
    static DRAWINGS: LazyLock<HashMap<String, Vec<&str>>> = LazyLock::new(|| {
        let mut drawings = HashMap::<_, Vec<_>>::new();
        for (name, others) in OTHER_NAMES.lines().filter_map(|line| line.split_once(':')) {
            let printed = Language::all().map(|it| text!(it, &format!("symbol-name-{name}")));
            for word in printed.chain(others.split(',').map(str::to_owned)) {
                drawings.entry(folded(&word)).or_default().push(name);
            }
        }
        drawings
    });
    let phrase = folded(phrase);
    let singular =
        |(ending, plain): &(&str, &str)| Some(phrase.strip_suffix(ending)?.to_owned() + plain);
    let words = ENDINGS.iter().filter_map(singular).filter(|it| it.len() >= MIN_WORD_LENGTH);
    words.filter_map(|word| DRAWINGS.get(&word)).flatten().copied().collect()
}
