//! Holds the faces of symbols against each other, where they are numbers, sums or times.

use std::collections::HashMap;

use super::arithmetic::{self, FaceValue, is_digits};
use super::{DrawnFace, FaceSource, SymbolSource};
use crate::error::{Message, Warning, message};

/// Further faults of one kind are named together.
const MAX_WARNINGS: usize = 8;

/// Each face of `symbol` that has a value, as it is typed, with all that it may mean.
fn valued_faces(symbol: &SymbolSource) -> Vec<(String, Vec<FaceValue>)> {
    let is_clock = |face: &FaceSource| matches!(face, FaceSource::Drawn(DrawnFace::Clock(_)));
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

fn is_gap(letter: char) -> bool {
    "_?…□☐⬜▢".contains(letter)
}

/// The texts of a symbol whose faces are two words.
fn two_words(symbol: &SymbolSource) -> Option<[&str; 2]> {
    match &symbol.faces[..] {
        [FaceSource::Word { text: first, .. }, FaceSource::Word { text: second, .. }] => {
            Some([first, second])
        }
        _ => None,
    }
}

/// An equation with a gap inside a sum, and the number that is wrongly given for it.
fn wrongly_filled(symbol: &SymbolSource) -> Option<[&str; 2]> {
    let [first, second] = two_words(symbol)?;
    [[first, second], [second, first]].into_iter().find(|&[equation, answer]| {
        let sides = equation.split_once(is_gap).and_then(|(before, after)| {
            let filled = format!("{before}({answer}){}", after.trim_start_matches(is_gap));
            filled.split_once('=').map(|(a, b)| [a, b].map(arithmetic::values))
        });
        sides.is_some_and(|[a, b]| !a.is_empty() && !b.is_empty() && !have_common_value(&a, &b))
    })
}

/// Two faces that may be one amount, split at its decimal comma: `1` and `5 m`, or `€2` and `50`.
fn split_amount(symbol: &SymbolSource) -> Option<[&str; 2]> {
    two_words(symbol).filter(|[whole, rest]| {
        let number = whole.trim_start_matches(|letter: char| !letter.is_alphanumeric());
        let decimals = rest.split(|letter: char| !letter.is_ascii_digit()).next().unwrap_or("");
        let is_number = |digits: &str| !digits.is_empty() && is_digits(digits);
        is_number(number) && is_number(decimals) && number != decimals && !whole.contains('=')
    })
}

/// The one value that all of the symbol's numbers and sums have, if there is just one.
pub fn value_of(symbol: &SymbolSource) -> Option<FaceValue> {
    let mut faces = valued_faces(symbol).into_iter().map(|(_, values)| values);
    let mut common = faces.next()?;
    faces.for_each(|values| common.retain(|value| values.contains(value)));
    common.first().copied().filter(|_| common.len() == 1)
}

/// Whether a symbol stands for its value. A number beside words may be a price or a lesson's.
pub fn is_only_a_value(symbol: &SymbolSource) -> bool {
    symbol.faces.iter().any(|face| matches!(face, FaceSource::Drawn(_)))
        || symbol
            .faces
            .iter()
            .all(|face| !valued_faces(&SymbolSource::new("", face.clone())).is_empty())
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

fn have_common_value(some: &[FaceValue], others: &[FaceValue]) -> bool {
    some.iter().any(|value| others.contains(value))
}

/// What is wrong with some symbols, by their indices, and what to do about it.
struct Finding {
    symbols: Vec<usize>,
    cause: Message,
    cure: Message,
}

/// A fault for each symbol whose faces have different values. Where most do, as in number bonds,
/// that is meant, and they get one warning. `place` says where some symbols are, by their indices,
/// at the start of a message.
pub fn disagreements(symbols: &[SymbolSource], place: impl Fn(&[usize]) -> String) -> Vec<Warning> {
    let (mut found, mut pairs) = (Vec::new(), Vec::new());
    let mut unequal = Vec::new();
    for (index, symbol) in symbols.iter().enumerate() {
        let faces = valued_faces(symbol);
        if let Some([equation, answer]) = wrongly_filled(symbol) {
            let cause = message!(
                "{place}\"{answer}\" does not fill the gap in \"{equation}\"",
                place = place(&[index]),
                answer,
                equation
            );
            found.push(Finding { symbols: vec![index], cause, cure: "correct one of them".into() });
            unequal.push((index, equation.to_owned(), answer.to_owned()));
            continue;
        }
        if let Some([whole, rest]) = split_amount(symbol).filter(|_| faces.len() < 2) {
            pairs.push((index, whole.to_owned(), rest.to_owned()));
        }
        let Some((first, others)) = faces.split_first() else { continue };
        // 17.15 and 5.15 are one time, where that is written with a point.
        let time = arithmetic::time(&first.0).filter(|_| !is_digits(&first.0));
        let differs = |other: &&(String, Vec<FaceValue>)| {
            !have_common_value(&first.1, &other.1)
                && time.is_none_or(|time| arithmetic::time(&other.0) != Some(time))
        };
        let Some(other) = others.iter().find(differs) else { continue };
        let cause = message!(
            "{place}{first} does not match {other}",
            place = place(&[index]),
            first = with_answer(first),
            other = with_answer(other)
        );
        let cure = match is_digits(&first.0) {
            true => "correct one of them, or put a face with a decimal comma in quotes",
            false => "correct one of them",
        };
        found.push(Finding { symbols: vec![index], cause, cure: cure.into() });
        unequal.push((index, first.0.clone(), other.0.clone()));
    }
    if 2 * unequal.len() > symbols.len() {
        found.clear();
        pairs.extend(unequal);
        pairs.sort();
    }
    let mut warnings = first_few(symbols, found, "have faces that do not match");
    if let Some((_, first, other)) = pairs.first() {
        let rows: Vec<usize> = pairs.iter().map(|pair| pair.0).collect();
        // A decimal comma that was split looks the same as a number bond.
        let decimal = first.ends_with(char::is_numeric) && !first.contains(' ');
        let message = message!(
            "{place}numbers that differ, such as {first} and {other}, are taken as a matching \
             pair{decimal}",
            place = place(&rows),
            first,
            other,
            decimal = decimal.then(|| {
                message!(
                    "; if you meant a decimal, put it in quotes: \"{first},{other}\"",
                    first,
                    other
                )
            })
        );
        warnings.push(Warning::about(&names(symbols, &rows), message));
    }
    warnings
}

/// A face in quotes, with its answer if it is a sum.
fn with_answer((text, values): &(String, Vec<FaceValue>)) -> String {
    match values[..] {
        [FaceValue::Number(answer)] if arithmetic::is_plain_number(text) == Some(false) => {
            let is_decimal = 1_000_000 % answer.denom() == 0 && !text.contains('/');
            let answer = match is_decimal && !answer.is_integer() {
                true => (*answer.numer() as f64 / *answer.denom() as f64).to_string(),
                false => answer.to_string(),
            };
            format!("\"{text}\" (which is {answer})")
        }
        _ => format!("\"{text}\""),
    }
}

/// A fault for symbols that have the same value, since players would rightly match them.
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
        let cause = message!(
            "{place}{faces} are equal, so players will find two matches",
            place = place(&group),
            faces = faces.map(|(text, _)| format!("\"{text}\"")).collect::<Vec<_>>()
        );
        Finding { symbols: group, cause, cure: hint.clone() }
    };
    first_few(symbols, groups.into_iter().map(describe).collect(), "are equal to others")
}

fn names<'a>(symbols: &'a [SymbolSource], indices: &[usize]) -> Vec<&'a str> {
    indices.iter().map(|&index| symbols[index].name.as_str()).collect()
}

fn first_few(symbols: &[SymbolSource], mut found: Vec<Finding>, fault: &str) -> Vec<Warning> {
    let rest = found.split_off(found.len().min(MAX_WARNINGS));
    let rest: Vec<usize> = rest.into_iter().flat_map(|finding| finding.symbols).collect();
    if !rest.is_empty() {
        let quoted = names(symbols, &rest).into_iter().map(|name| format!("\"{name}\""));
        let cause =
            message!("the symbols {quoted} also {fault}", quoted = Vec::from_iter(quoted), fault);
        found.push(Finding { symbols: rest, cause, cure: "correct those too".into() });
    }
    let fault = |it: Finding| Warning::fault(&names(symbols, &it.symbols), it.cause, it.cure);
    found.into_iter().map(fault).collect()
}
