//! Holds the faces of symbols against each other, where they are numbers, sums or times.

use std::collections::{HashMap, HashSet};

use super::arithmetic::{self, FaceValue, Number, is_digits};
use super::values::{ValuedFace, have_common_value, is_gap, sure_faces, sure_values};
use super::{FaceSource, SymbolSource};
use crate::error::{Message, Warning, message};

/// Names the file and the lines of some symbols, by their indices, if they are from a file.
type Locator<'a> = Option<&'a dyn Fn(&[usize]) -> Message>;

/// Further faults of one kind are named together.
const MAX_WARNINGS: usize = 8;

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

/// What is wrong with some symbols, by their indices, and what to do about it.
struct Finding {
    symbols: Vec<usize>,
    cause: Message,
    hint: Message,
}

/// A fault for each symbol whose faces have different values. Where most do, as in number bonds,
/// that is meant, and they get one warning.
pub fn disagreements(symbols: &[SymbolSource], place: Locator) -> Vec<Warning> {
    let (mut found, mut pairs) = (Vec::new(), Vec::new());
    let mut unequal = Vec::new();
    for (index, symbol) in symbols.iter().enumerate() {
        let faces = sure_faces(symbol);
        if let Some([equation, answer]) = wrongly_filled(symbol) {
            let cause = message!("answer-does-not-fill-gap", answer, equation);
            let cause = located(place, &[index], cause);
            found.push(Finding { symbols: vec![index], cause, hint: message!("correct-one") });
            continue;
        }
        if let Some([whole, rest]) = split_amount(symbol).filter(|_| faces.len() < 2) {
            pairs.push((index, whole.to_owned(), rest.to_owned()));
        }
        let Some((first, others)) = faces.split_first() else { continue };
        // 17.15 and 5.15 are one time, where that is written with a point.
        let time = arithmetic::time(&first.0).filter(|_| !is_digits(&first.0));
        let differs = |other: &&ValuedFace| {
            !have_common_value(&first.1, &other.1)
                && time.is_none_or(|time| arithmetic::time(&other.0) != Some(time))
        };
        let Some(other) = others.iter().find(differs) else { continue };
        if others.iter().filter(differs).all(|it| is_rounded(first, it) || is_rounded(it, first)) {
            pairs.push((index, first.0.clone(), other.0.clone()));
            continue;
        }
        let cause =
            message!("faces-do-not-match", first = with_answer(first), other = with_answer(other));
        let hint = match is_digits(&first.0) {
            true => message!("correct-one-or-quote-decimal"),
            false => message!("correct-one"),
        };
        found.push(Finding { symbols: vec![index], cause: located(place, &[index], cause), hint });
        // An equation says that its sides are equal, so a false one is never meant.
        if !symbol.faces.iter().filter_map(FaceSource::text).any(|text| text.contains('=')) {
            unequal.push((index, first.0.clone(), other.0.clone()));
        }
    }
    if 2 * unequal.len() > symbols.len() && !have_slipped(symbols) {
        let meant: HashSet<usize> = unequal.iter().map(|pair| pair.0).collect();
        found.retain(|finding| !meant.contains(&finding.symbols[0]));
        pairs.extend(unequal);
        pairs.sort();
    }
    let mut warnings =
        first_few(symbols, found, |names| message!("more-faces-do-not-match", names));
    if let Some((_, first, other)) = pairs.first() {
        let rows: Vec<usize> = pairs.iter().map(|pair| pair.0).collect();
        // A decimal comma that was split looks the same as a number bond.
        let decimal = is_digits(first.trim_start_matches(|it: char| !it.is_alphanumeric()));
        let message = message!("differing-numbers-taken-as-pair", first, other, decimal);
        warnings.push(Warning::about(&names(symbols, &rows), located(place, &rows, message)));
    }
    warnings
}

/// Whether `decimal` gives the first digits of an `exact` number that has no last one, as `0.33`
/// and `33%` do of 1/3.
fn is_rounded((_, exact): &ValuedFace, (text, decimal): &ValuedFace) -> bool {
    let decimals = text.split_once(['.', ',']).map_or("", |(_, decimals)| decimals);
    let digits = decimals.bytes().take_while(u8::is_ascii_digit).count();
    let places = digits + if text.ends_with('%') { 2 } else { 0 };
    let as_float = |number: &Number| *number.numer() as f64 / *number.denom() as f64;
    match (&exact[..], &decimal[..]) {
        ([FaceValue::Number(exact)], [FaceValue::Number(near), ..]) if places > 0 => {
            let error = (as_float(exact) - as_float(near)).abs();
            1_000_000 % exact.denom() != 0 && error < libm::pow(10.0, -(places as f64))
        }
        _ => false,
    }
}

/// Whether most sums have the answer of the row above, or most that of the row below.
fn have_slipped(symbols: &[SymbolSource]) -> bool {
    let row = |symbol: &SymbolSource| {
        let is_sum = |face: &ValuedFace| arithmetic::is_plain_number(&face.0) == Some(false);
        let (sums, answers): (Vec<_>, Vec<_>) = sure_faces(symbol).into_iter().partition(is_sum);
        [sums, answers].map(|faces| Vec::from_iter(faces.into_iter().flat_map(|face| face.1)))
    };
    let rows: Vec<_> = symbols.iter().map(row).collect();
    [[0, 1], [1, 0]].into_iter().any(|[above, below]| {
        let slips = rows.windows(2).filter(|it| have_common_value(&it[0][above], &it[1][below]));
        2 * slips.count() > symbols.len()
    })
}

/// A face in quotes, with its answer if it is a sum.
fn with_answer((text, values): &ValuedFace) -> Message {
    match values[..] {
        [FaceValue::Number(answer)] if arithmetic::is_plain_number(text) == Some(false) => {
            let is_decimal = 1_000_000 % answer.denom() == 0 && !text.contains('/');
            let answer = match is_decimal && !answer.is_integer() {
                true => (*answer.numer() as f64 / *answer.denom() as f64).to_string(),
                false => answer.to_string(),
            };
            message!("sum-with-answer", text, answer)
        }
        _ => quoted(text),
    }
}

/// A fault for symbols that have the same value, since players would rightly match them.
pub fn equal_symbols(symbols: &[SymbolSource], place: Locator, hint: Message) -> Vec<Warning> {
    let mut by_value: HashMap<FaceValue, Vec<usize>> = HashMap::new();
    for (index, value) in sure_values(symbols).into_iter().enumerate() {
        value.into_iter().for_each(|it| by_value.entry(it).or_default().push(index));
    }
    let mut groups: Vec<Vec<usize>> = by_value.into_values().filter(|it| it.len() > 1).collect();
    groups.sort();
    let describe = |group: Vec<usize>| {
        let faces =
            group.iter().filter_map(|&index| sure_faces(&symbols[index]).into_iter().next());
        let faces = Vec::from_iter(faces.map(|(text, _)| quoted(&text)));
        let cause = located(place, &group, message!("symbols-are-equal", faces));
        Finding { symbols: group, cause, hint: hint.clone() }
    };
    let found = groups.into_iter().map(describe).collect();
    first_few(symbols, found, |names| message!("more-symbols-are-equal", names))
}

fn names<'a>(symbols: &'a [SymbolSource], indices: &[usize]) -> Vec<&'a str> {
    indices.iter().map(|&index| symbols[index].name.as_str()).collect()
}

fn quoted(text: &str) -> Message {
    message!("in-double-quotes", text)
}

fn located(place: Locator, symbols: &[usize], cause: Message) -> Message {
    match place {
        Some(place) => message!("cause-at-place", place = place(symbols), cause),
        None => cause,
    }
}

/// `of_rest` words the findings past the limit as one, given their symbols' names.
fn first_few(
    symbols: &[SymbolSource],
    mut found: Vec<Finding>,
    of_rest: fn(Vec<Message>) -> Message,
) -> Vec<Warning> {
    let rest = found.split_off(found.len().min(MAX_WARNINGS));
    let rest: Vec<usize> = rest.into_iter().flat_map(|finding| finding.symbols).collect();
    if !rest.is_empty() {
        let (cause, hint) =
            of_rest(names(symbols, &rest).into_iter().map(quoted).collect()).split();
        found.push(Finding { symbols: rest, cause, hint });
    }
    let fault =
        |it: Finding| Warning::fault_with_hint(&names(symbols, &it.symbols), it.cause, it.hint);
    found.into_iter().map(fault).collect()
}
