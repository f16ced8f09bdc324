//! What a symbol stands for, where its faces are numbers, sums or times.

use super::arithmetic::{self, FaceValue};
use super::{DrawnFace, FaceSource, SymbolSource};

/// A face as it is typed, with all that it may mean.
pub(super) type ValuedFace = (String, Vec<FaceValue>);

/// Each face of `symbol` that has a value.
fn valued_faces(symbol: &SymbolSource) -> Vec<ValuedFace> {
    let has_clock = symbol.faces.iter().any(is_clock);
    let valued = |text: &str| match has_clock {
        // Beside a clock, `4.30` and `4` are times too.
        true => (text.to_owned(), Vec::from_iter(arithmetic::time(text).map(FaceValue::Time))),
        false => (text.trim().to_owned(), arithmetic::values(text)),
    };
    let faces = symbol.faces.iter().flat_map(|face| match face {
        FaceSource::Drawn(drawn) => vec![(drawn.to_string(), vec![drawn.value()])],
        FaceSource::Word { text, .. } => {
            // Each side of an equation counts, but for one that only waits for the answer.
            let sides = text.split('=').filter(|side| !side.trim().chars().all(is_gap));
            let sides: Vec<_> = sides.map(valued).collect();
            if sides.iter().all(|side| !side.1.is_empty()) { sides } else { vec![valued(text)] }
        }
        _ => Vec::new(),
    });
    faces.filter(|(_, values)| !values.is_empty()).collect()
}

/// The same, less those that only read as sums: a range such as `1914-1918`, and algebra such as
/// `2x + 3`.
pub(super) fn sure_faces(symbol: &SymbolSource) -> Vec<ValuedFace> {
    let is_range = |text: &str| {
        let ends = text.split_once(['-', '–']).map(|(a, b)| [a, b].map(str::parse::<u64>));
        matches!(ends, Some([Ok(from), Ok(to)]) if from < to)
    };
    let is_algebra = |text: &str| {
        let is_unknown = |(at, _): (usize, &str)| {
            text[..at].ends_with(|it: char| it.is_ascii_digit())
                && text[at + 1..].trim_start().starts_with(['+', '-', '−', '–'])
        };
        text.match_indices(['x', 'X']).any(is_unknown)
    };
    let mut faces = valued_faces(symbol);
    faces.retain(|(text, _)| !is_range(text) && !is_algebra(text));
    faces
}

fn is_clock(face: &FaceSource) -> bool {
    matches!(face, FaceSource::Drawn(DrawnFace::Clock(_)))
}

pub(super) fn is_gap(letter: char) -> bool {
    "_?…□☐⬜▢".contains(letter)
}

/// The one value that all of the symbol's numbers and sums have, if there is just one.
pub fn value_of(symbol: &SymbolSource) -> Option<FaceValue> {
    let mut faces = valued_faces(symbol).into_iter().map(|(_, values)| values);
    let mut common = faces.next()?;
    faces.for_each(|values| common.retain(|value| values.contains(value)));
    common.first().copied().filter(|_| common.len() == 1)
}

/// For each symbol, the value by which a player would surely match it with another. Times count
/// only among clocks, which show 7:00 and 19:00 alike.
pub fn sure_values(symbols: &[SymbolSource]) -> Vec<Option<FaceValue>> {
    let has_clocks = symbols.iter().flat_map(|symbol| &symbol.faces).any(is_clock);
    let sure = |symbol: &SymbolSource| {
        let value = value_of(symbol).filter(|_| !sure_faces(symbol).is_empty());
        value.filter(|value| has_clocks || matches!(value, FaceValue::Number(_)))
    };
    symbols.iter().map(sure).collect()
}

/// Whether a symbol says no more than its value. A number beside words may be a price or a date,
/// and a clock beside words, or a time with am or pm, is one of two times of day.
pub fn is_only_a_value(symbol: &SymbolSource) -> bool {
    let is_amount = |face: &FaceSource| matches!(face, FaceSource::Drawn(_)) && !is_clock(face);
    let is_value = |face: &FaceSource| {
        let valued = sure_faces(&SymbolSource::new("", face.clone()));
        valued.first().is_some_and(|(text, _)| !text.contains(['m', 'M']))
    };
    symbol.faces.iter().any(is_amount) || symbol.faces.iter().all(is_value)
}

/// Whether `face` is a number that answers the other `faces` of its row, as 12 does `3 × 4` or
/// `half of 24`. Beside plain words it may be the number of a lesson, and beside another number its
/// double or its partner.
pub fn is_answer(face: &str, faces: &[String]) -> bool {
    let is_question = |other: &String| match arithmetic::is_plain_number(other) {
        Some(true) => have_common_value(&arithmetic::values(face), &arithmetic::values(other)),
        _ => other.contains(char::is_numeric),
    };
    let mut others = faces.iter().filter(|other| *other != face).peekable();
    arithmetic::is_plain_number(face) == Some(true)
        && (others.peek().is_none() || others.any(is_question))
}

pub(super) fn have_common_value(some: &[FaceValue], others: &[FaceValue]) -> bool {
    some.iter().any(|value| others.contains(value))
}
