//! Cards are read from every side, so a word that turns into another needs a line under it.

use std::collections::{HashMap, HashSet};

use crate::symbols::{FaceSource, SymbolSource};

/// Characters that are each other upside down.
const OPPOSITES: [(char, char); 12] = [
    ('6', '9'),
    ('b', 'q'),
    ('d', 'p'),
    ('n', 'u'),
    ('m', 'w'),
    ('M', 'W'),
    ('h', 'y'),
    ('a', 'e'),
    ('<', '>'),
    ('(', ')'),
    ('!', '¡'),
    ('?', '¿'),
];
/// Characters that are themselves upside down, or near enough to fool someone in a hurry.
const UNCHANGED: &str = "018loszxHINOSXZ+-−–×÷=/:*%";
/// Characters that are each other on their sides.
const SIDEWAYS: [(&str, &str); 4] = [("N", "Z"), ("+", "×"), ("8", "∞"), ("C", "U")];

/// Underlines each word that reads as another symbol of the set when turned, and any 6 or 9.
pub fn underline_ambiguous(symbols: &mut [SymbolSource]) {
    let mut owners: HashMap<String, HashSet<usize>> = HashMap::new();
    for (index, symbol) in symbols.iter().enumerate() {
        for face in &symbol.faces {
            if let FaceSource::Word { text, .. } = face {
                for reading in readings(&unspaced(text)) {
                    owners.entry(reading).or_default().insert(index);
                }
            }
        }
    }
    for (index, symbol) in symbols.iter_mut().enumerate() {
        for face in &mut symbol.faces {
            if let FaceSource::Word { text, underline } = face {
                let text = unspaced(text);
                let is_another = |reading: String| {
                    owners.get(&reading).is_some_and(|owners| owners.iter().any(|&o| o != index))
                };
                *underline |= matches!(text.as_str(), "6" | "9")
                    || rotations(&text).iter().flat_map(|text| readings(text)).any(is_another)
                    || misleads_as_sum(&text);
            }
        }
    }
}

fn unspaced(text: &str) -> String {
    text.split_whitespace().collect()
}

/// The text, and for a sum its answer too, since that is what a player looks for.
fn readings(text: &str) -> impl Iterator<Item = String> + use<> {
    [Some(text.to_owned()), value(text).map(|value| value.to_string())].into_iter().flatten()
}

/// What `text` reads as from the other sides of the table.
fn rotations(text: &str) -> Vec<String> {
    let sideways = SIDEWAYS.iter().filter_map(|&pair| partner(pair, text));
    sideways.map(str::to_owned).chain(upside_down(text)).collect()
}

fn partner<T: PartialEq>((a, b): (T, T), of: T) -> Option<T> {
    if of == a { Some(b) } else { (of == b).then_some(a) }
}

fn upside_down(text: &str) -> Option<String> {
    let turn = |c: char| {
        let opposite = OPPOSITES.iter().find_map(|&pair| partner(pair, c));
        opposite.or(UNCHANGED.contains(c).then_some(c))
    };
    text.chars().rev().map(turn).collect()
}

/// Whether this is a sum that turns into one with another answer, which a player would work out
/// before learning that no card has it.
fn misleads_as_sum(text: &str) -> bool {
    let other = upside_down(text).and_then(|text| value(&text));
    other.is_some_and(|other| value(text).is_some_and(|own| own != other))
}

/// The answer to two whole numbers and a sign between them, if it is a whole number too.
fn value(sum: &str) -> Option<u64> {
    let (at, operator) = sum.char_indices().find(|(_, c)| !c.is_ascii_digit())?;
    let number = |digits: &str| digits.parse::<u64>().ok().filter(|n| n.to_string() == digits);
    let (left, right) = (number(&sum[..at])?, number(&sum[at + operator.len_utf8()..])?);
    match operator {
        '+' => left.checked_add(right),
        '-' | '−' | '–' => left.checked_sub(right),
        '×' | 'x' | '*' => left.checked_mul(right),
        '÷' | '/' | ':' => left.checked_div(right).filter(|_| left % right == 0),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn underlined(words: &str) -> String {
        let word = |text: &str| FaceSource::Word { text: text.into(), underline: false };
        let mut symbols: Vec<_> =
            words.split(',').map(|text| SymbolSource::new(text, word(text))).collect();
        underline_ambiguous(&mut symbols);
        symbols.retain(|symbol| symbol.faces != [word(&symbol.name)]);
        symbols.iter().map(|symbol| symbol.name.as_str()).collect::<Vec<_>>().join(",")
    }

    #[test]
    fn words_that_turn_into_each_other_are_both_underlined() {
        for pair in ["b,q", "d,p", "n,u", "M,W", "N,Z", "16,91", "66,99", "mom,wow", "1/6,9/1"] {
            assert_eq!(underlined(&format!("cat,{pair},8")), pair);
        }
    }

    #[test]
    fn words_that_turn_into_nothing_else_are_left_alone() {
        assert_eq!(underlined("b,d,16,69,pod,SOS,1 + 8,4 + 6,8 ÷ 0"), "");
    }

    #[test]
    fn a_lone_six_and_sums_that_change_their_answer_are_underlined() {
        assert_eq!(underlined("6,7,1 + 6,8 × 9,6 + 9,3 + 9"), "6,1 + 6,8 × 9");
        assert_eq!(underlined("18,80 + 1"), "18");
    }
}
