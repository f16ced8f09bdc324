//! Columns that hold no symbols, but the cards' numbers or remarks on them.

use std::collections::{HashMap, HashSet};

use super::Line;
use super::typed::{card_number, label_end};
use crate::names::name_key;

/// With fewer cards than this, symbols often look like labels by chance.
const ENOUGH_CARDS: usize = 7;

/// A column that might be no part of the cards.
pub(super) struct Aside {
    pub what: &'static str,
    /// Whether its look settles that, where the cards agree as well with it as without.
    pub plain: bool,
}

/// The lines with one column emptied.
pub(super) fn without<'a>(lines: &[Line<'a>], column: usize) -> Vec<Line<'a>> {
    let mut lines = lines.to_vec();
    lines.iter_mut().filter_map(|line| line.cells.get_mut(column)).for_each(|cell| *cell = "");
    lines.retain(|line| line.cells.iter().any(|cell| !cell.is_empty()));
    lines
}

pub(super) fn headed_as_remarks(titles: &[Line]) -> Vec<usize> {
    let is_remark =
        |cell: &str| ["note", "remark", "comment"].contains(&name_key(cell).trim_end_matches('s'));
    let header =
        titles.iter().find(|line| line.cells.len() > 2).map_or(&[][..], |line| &line.cells);
    (0..header.len()).filter(|&column| is_remark(header[column])).take(3).collect()
}

/// The first two and the last two of the columns that most lines fill.
pub(super) fn at_the_edges(lines: &[Line]) -> Vec<usize> {
    let mut filled = vec![0; lines.iter().map(|line| line.cells.len()).max().unwrap_or(0)];
    for line in lines {
        filled
            .iter_mut()
            .zip(&line.cells)
            .for_each(|(count, cell)| *count += usize::from(!cell.is_empty()));
    }
    let mut columns: Vec<usize> =
        (0..filled.len()).filter(|&c| filled[c] * 4 >= lines.len() * 3).collect();
    if columns.len() > 4 {
        columns.drain(2..columns.len() - 2);
    }
    columns
}

/// `None` if the column plainly holds symbols.
pub(super) fn as_aside(lines: &[Line], column: usize) -> Option<Aside> {
    let cells: Vec<&str> =
        lines.iter().filter_map(|line| line.cells.get(column).copied()).collect();
    let mut elsewhere: HashMap<&str, usize> = HashMap::new();
    for line in lines {
        let others = line
            .cells
            .iter()
            .enumerate()
            .filter(|&(index, cell)| index != column && !cell.is_empty());
        others.for_each(|(_, cell)| *elsewhere.entry(cell).or_default() += 1);
    }
    let (count, different) = (lines.len(), HashSet::<&&str>::from_iter(&cells).len());
    let foreign = cells.iter().all(|cell| !elsewhere.contains_key(cell));
    if different * 4 < count * 3 {
        return foreign.then_some(Aside {
            what: "remarks",
            plain: different == 1 && count.min(elsewhere.len()) >= ENOUGH_CARDS,
        });
    }
    let numbers: Vec<usize> = cells.iter().filter_map(|cell| card_number(cell)).collect();
    let counts_up = numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    let among_words =
        elsewhere.keys().filter(|cell| card_number(cell).is_some()).count() * 2 < elsewhere.len();
    let numbered = numbers.len() * 4 >= count * 3
        && if count > 3 {
            counts_up || among_words
        } else {
            counts_up && among_words && numbers.first() == Some(&1)
        };
    let lone = elsewhere.values().filter(|&&uses| uses == 1).count();
    let named = foreign && different == count && count >= ENOUGH_CARDS && lone * 2 < count;
    let plain = foreign && numbered || named;
    (foreign || numbers.len() * 4 >= count * 3)
        .then_some(Aside { what: "the cards' numbers", plain })
}

/// Whether a list that breaks no rule as it stands holds more than symbols all the same.
pub(super) fn has_plain_aside(lines: &[Line]) -> bool {
    let labelled = |line: &Line| line.cells.first().is_some_and(|cell| label_end(cell).is_some());
    let is_plain = |column: usize| as_aside(lines, column).is_some_and(|aside| aside.plain);
    lines.iter().all(labelled) || at_the_edges(lines).into_iter().any(is_plain)
}
