//! Detects metadata columns, which hold the cards' numbers or remarks on them instead of symbols.

use std::collections::{HashMap, HashSet};

use super::ListLine;
use super::free_form::{card_number, label_end};
use crate::names::name_key;

/// With fewer cards than this, symbols often look like labels by chance.
const MIN_CARDS_TO_JUDGE: usize = 7;

/// A column that may hold metadata.
pub(super) struct MetadataColumn {
    pub what: &'static str,
    /// Whether its contents alone show that. This decides when the cards agree equally well with it
    /// and without it.
    pub obvious: bool,
}

/// The lines with one column emptied.
pub(super) fn without<'a>(lines: &[ListLine<'a>], column: usize) -> Vec<ListLine<'a>> {
    let mut lines = lines.to_vec();
    lines.iter_mut().filter_map(|line| line.cells.get_mut(column)).for_each(|cell| *cell = "");
    lines.retain(|line| line.cells.iter().any(|cell| !cell.is_empty()));
    lines
}

pub(super) fn headed_as_remarks(titles: &[ListLine]) -> Vec<usize> {
    let is_remark =
        |cell: &str| ["note", "remark", "comment"].contains(&name_key(cell).trim_end_matches('s'));
    let header =
        titles.iter().find(|line| line.cells.len() > 2).map_or(&[][..], |line| &line.cells);
    (0..header.len()).filter(|&column| is_remark(header[column])).take(3).collect()
}

/// The first two and the last two of the columns that most lines fill.
pub(super) fn outer_columns(lines: &[ListLine]) -> Vec<usize> {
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
pub(super) fn as_metadata(lines: &[ListLine], column: usize) -> Option<MetadataColumn> {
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
    let count = lines.len();
    let distinct = HashSet::<&&str>::from_iter(&cells).len();
    let only_in_column = cells.iter().all(|cell| !elsewhere.contains_key(cell));
    if distinct * 4 < count * 3 {
        return only_in_column.then_some(MetadataColumn {
            what: "remarks",
            obvious: distinct == 1 && count.min(elsewhere.len()) >= MIN_CARDS_TO_JUDGE,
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
    let single_use = elsewhere.values().filter(|&&uses| uses == 1).count();
    let named = only_in_column
        && distinct == count
        && count >= MIN_CARDS_TO_JUDGE
        && single_use * 2 < count;
    let obvious = only_in_column && numbered || named;
    (only_in_column || numbers.len() * 4 >= count * 3)
        .then_some(MetadataColumn { what: "the cards' numbers", obvious })
}

/// Whether a list has labels or metadata, even though it breaks no rule as typed.
pub(super) fn has_obvious_metadata(lines: &[ListLine]) -> bool {
    let labelled =
        |line: &ListLine| line.cells.first().is_some_and(|cell| label_end(cell).is_some());
    let is_obvious =
        |column: usize| as_metadata(lines, column).is_some_and(|metadata| metadata.obvious);
    lines.iter().all(labelled) || outer_columns(lines).into_iter().any(is_obvious)
}
