//! Holds the faces of symbols against each other, where they are numbers, sums or times.

use std::collections::HashMap;

use super::arithmetic::{self, FaceValue};
use super::{DrawnFace, FaceSource, SymbolSource};
use crate::error::{Message, Warning, message};
use crate::phrase::listed;

/// A list with more faults of one kind was probably not meant as sums, so they are only counted.
const MAX_WARNINGS: usize = 8;

/// Each face of `symbol` that has a value, as it is typed, with all that it may mean.
fn valued_faces(symbol: &SymbolSource) -> Vec<(String, Vec<FaceValue>)> {
    let is_clock = |face: &FaceSource| matches!(face, FaceSource::Drawn(DrawnFace::Clock(_)));
    let has_clock = symbol.faces.iter().any(is_clock);
    let valued = symbol.faces.iter().filter_map(|face| match face {
        FaceSource::Drawn(drawn) => Some((drawn.to_string(), vec![drawn.value()])),
        // Beside a clock, `4.30` and `4` are times too.
        FaceSource::Word { text, .. } if has_clock => {
            Some((text.clone(), vec![FaceValue::Time(arithmetic::time(text)?)]))
        }
        FaceSource::Word { text, .. } => Some((text.clone(), arithmetic::values(text))),
        _ => None,
    });
    valued.filter(|(_, values)| !values.is_empty()).collect()
}

/// The one value that all of the symbol's numbers and sums have, if there is just one.
pub fn value_of(symbol: &SymbolSource) -> Option<FaceValue> {
    let mut faces = valued_faces(symbol).into_iter().map(|(_, values)| values);
    let mut common = faces.next()?;
    faces.for_each(|values| common.retain(|value| values.contains(value)));
    common.first().copied().filter(|_| common.len() == 1)
}

/// Whether `face` is a number that answers the other `faces` of its row, as 12 does `3 × 4` or
/// `half of 24`. Beside plain words, a number may as well be that of a lesson or a page.
pub fn is_answer(face: &str, faces: &[String]) -> bool {
    let mut others = faces.iter().filter(|other| *other != face).peekable();
    arithmetic::is_plain_number(face) == Some(true)
        && (others.peek().is_none() || others.any(|other| other.contains(char::is_numeric)))
}

/// Warns of each symbol whose faces have different values. `place` says where some symbols are, by
/// their indices, at the start of a message.
pub fn disagreements(symbols: &[SymbolSource], place: impl Fn(&[usize]) -> String) -> Vec<Warning> {
    let found = symbols.iter().enumerate().filter_map(|(index, symbol)| {
        let faces = valued_faces(symbol);
        let (first, others) = faces.split_first()?;
        let other = others.iter().find(|other| !other.1.iter().any(|it| first.1.contains(it)))?;
        let [first, other] = [first, other].map(|(text, values)| match values[..] {
            [value] if !text.contains(&value.to_string()) || is_sum(text) => {
                format!("\"{text}\" (which is {value})")
            }
            _ => format!("\"{text}\""),
        });
        let message = message!(
            "{place}{first} does not match {other}; correct one of them",
            place = place(&[index]),
            first,
            other
        );
        Some((vec![index], message))
    });
    first_few(symbols, found.collect(), "have faces that do not match")
}

fn is_sum(text: &str) -> bool {
    arithmetic::is_plain_number(text) == Some(false)
}

/// Warns of symbols that have the same value, since players would rightly match them.
pub fn equal_symbols(
    symbols: &[SymbolSource],
    place: impl Fn(&[usize]) -> String,
    hint: Message,
) -> Vec<Warning> {
    let mut by_value: HashMap<FaceValue, Vec<usize>> = HashMap::new();
    for (index, symbol) in symbols.iter().enumerate() {
        value_of(symbol).into_iter().for_each(|it| by_value.entry(it).or_default().push(index));
    }
    let mut groups: Vec<Vec<usize>> = by_value.into_values().filter(|it| it.len() > 1).collect();
    groups.sort();
    let describe = |group: Vec<usize>| {
        let faces =
            group.iter().filter_map(|&index| valued_faces(&symbols[index]).into_iter().next());
        let message = message!(
            "{place}{faces} are equal, so players will find two matches; {hint}",
            place = place(&group),
            faces = faces.map(|(text, _)| format!("\"{text}\"")).collect::<Vec<_>>(),
            hint
        );
        (group, message)
    };
    first_few(symbols, groups.into_iter().map(describe).collect(), "are equal to others")
}

fn first_few(
    symbols: &[SymbolSource],
    mut found: Vec<(Vec<usize>, Message)>,
    fault: &str,
) -> Vec<Warning> {
    let names = |group: &[usize]| -> Vec<&str> {
        group.iter().map(|&index| symbols[index].name.as_str()).collect()
    };
    let rest = found.split_off(found.len().min(MAX_WARNINGS));
    let rest: Vec<usize> = rest.into_iter().flat_map(|(group, _)| group).collect();
    if !rest.is_empty() {
        let message = message!("{names} also {fault}", names = listed(&names(&rest)), fault);
        found.push((rest, message));
    }
    found.into_iter().map(|(group, message)| Warning::about(&names(&group), message)).collect()
}
