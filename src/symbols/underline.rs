//! Cards are read from every side, so a word that turns into another needs a line under it.

use std::collections::{HashMap, HashSet};

use super::arithmetic::{self, FaceValue};
use super::{FaceSource, SymbolSource, TurnLimits};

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
/// A word that turns by no more than this many degrees is not taken to be upside down, or on its
/// side.
const SAFE_TURN: f64 = 60.0;
const SAFE_TURN_SIDEWAYS: f64 = 30.0;

/// Underlines each word that can turn far enough to read as another symbol, and any such 6 or 9.
pub fn underline_ambiguous(symbols: &mut [SymbolSource], limits: TurnLimits) {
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
        let turns: Vec<f64> = symbol.faces.iter().map(|face| limits.of(symbol, face)).collect();
        for (face, turn) in symbol.faces.iter_mut().zip(turns) {
            if let FaceSource::Word { text, underline } = face {
                let text = unspaced(text);
                let is_another = |reading: String| {
                    owners.get(&reading).is_some_and(|owners| owners.iter().any(|&o| o != index))
                };
                let misleads = |turned: &str| readings(turned).any(is_another);
                let misleads_upside_down = matches!(text.as_str(), "6" | "9")
                    || upside_down(&text).is_some_and(|turned| misleads(&turned))
                    || misleads_as_sum(&text);
                let mut sideways = SIDEWAYS.iter().filter_map(|&pair| partner(pair, &text));
                *underline |= turn > SAFE_TURN && misleads_upside_down
                    || turn > SAFE_TURN_SIDEWAYS && sideways.any(misleads);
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

/// The answer to a sum, if it is a whole number of 0 or more.
fn value(sum: &str) -> Option<i128> {
    match arithmetic::values(sum).first()? {
        FaceValue::Number(number) if !sum.chars().all(char::is_numeric) => {
            Some(number.to_integer()).filter(|&whole| whole >= 0 && number.is_integer())
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn underlined(words: &str) -> String {
        let word = |text: &str| FaceSource::word(text);
        let mut symbols: Vec<_> =
            words.split(',').map(|text| SymbolSource::new(text, word(text))).collect();
        underline_ambiguous(&mut symbols, TurnLimits::FREE);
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
    fn a_word_is_underlined_only_if_it_can_turn_far_enough() {
        let count = |words: &str, rotation, early| {
            let word = |text: &str| SymbolSource::new(text, FaceSource::typed(text));
            let mut symbols: Vec<_> = words.split(',').map(word).collect();
            let limits = TurnLimits::new(&symbols, rotation, early);
            underline_ambiguous(&mut symbols, limits);
            symbols.iter().filter(|symbol| **symbol != word(&symbol.name)).count()
        };
        assert_eq!([0.0, 30.0, 45.0, 90.0].map(|turn| count("6,N,Z", turn, false)), [0, 0, 2, 3]);
        assert_eq!(count("6,N,Z", 180.0, true), 0);
        for upright in ["2 × 4", "8-3", "+", "{dots 3}"] {
            assert_eq!(count(&format!("6,9,{upright}"), 180.0, false), 0, "{upright}");
        }
    }

    #[test]
    fn a_lone_six_and_sums_that_change_their_answer_are_underlined() {
        assert_eq!(underlined("6,7,1 + 6,8 × 9,6 + 9,3 + 9"), "6,1 + 6,8 × 9");
        assert_eq!(underlined("18,80 + 1"), "18");
    }
}
