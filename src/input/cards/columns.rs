//! Detects metadata columns, which hold the cards' numbers or remarks on them instead of symbols.

use std::collections::{HashMap, HashSet};

use super::free_form::{card_number, heads_numbers, label_end};
use super::{ListLine, most_lines, usual_length};
use crate::input::Heading;
use crate::names::name_key;

/// With fewer cards than this, symbols often look like labels by chance.
pub(super) const MIN_CARDS_TO_JUDGE: usize = 7;

#[derive(Clone, Copy)]
pub(super) enum MetadataKind {
    Numbers,
    Remarks,
}

/// A column that may hold metadata.
pub(super) struct MetadataColumn {
    pub holds: MetadataKind,
    /// Whether its contents alone show that. This decides when the cards agree equally well with it
    /// and without it.
    pub obvious: bool,
    /// The cards must agree better by more than this without it.
    pub least_gain: f64,
    /// Whether chance could hardly make a column of symbols look so.
    pub certain: bool,
}

fn holds_numbers(lines: &[ListLine], column: usize) -> bool {
    most_lines(lines, |line| line.cells.get(column).is_some_and(|c| card_number(c).is_some()))
}

/// How often each name comes outside a column.
fn names_elsewhere<'a>(lines: &[ListLine<'a>], column: usize) -> HashMap<&'a str, usize> {
    let mut names = HashMap::new();
    for (index, &cell) in lines.iter().flat_map(|line| line.cells.iter().enumerate()) {
        if index != column && !cell.is_empty() {
            *names.entry(cell).or_default() += 1;
        }
    }
    names
}

/// The lines with one column emptied, except of symbols that have slipped into it, as they do on a
/// line that lacks its number.
pub(super) fn without<'a>(lines: &[ListLine<'a>], column: usize) -> Vec<ListLine<'a>> {
    let elsewhere = names_elsewhere(lines, column);
    let numbered = holds_numbers(lines, column);
    let usual = usual_length(lines.iter().map(|line| line.cells.len()));
    let mut lines = lines.to_vec();
    for line in &mut lines {
        let lacks_number = numbered && line.cells.len() < usual;
        if let Some(cell) = line.cells.get_mut(column)
            && (card_number(cell).is_some() || !lacks_number && !elsewhere.contains_key(cell))
        {
            *cell = "";
        }
    }
    lines.retain(|line| !line.first_cell().is_empty());
    lines
}

/// The columns that a header says are metadata, and what each holds.
pub(super) fn headed_as_metadata(
    titles: &[ListLine],
    lines: &[ListLine],
) -> Vec<(usize, MetadataKind)> {
    // A title above the header may have commas too.
    let is_above = |title: &&ListLine| lines.first().is_some_and(|it| title.number < it.number);
    let header = titles.iter().filter(is_above).rfind(|line| line.cells.len() > 2);
    let header = header.map_or(&[][..], |line| &line.cells);
    let headed = header.iter().enumerate().filter_map(|(column, cell)| {
        if Heading::Remark.has(&name_key(cell)) {
            return Some((column, MetadataKind::Remarks));
        }
        let numbers = column == 0 && heads_numbers(cell) && holds_numbers(lines, 0);
        numbers.then_some((column, MetadataKind::Numbers))
    });
    headed.take(4).collect()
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
    let elsewhere = names_elsewhere(lines, column);
    let count = lines.len();
    let distinct = HashSet::<&&str>::from_iter(&cells).len();
    let only_in_column = cells.iter().all(|cell| !elsewhere.contains_key(cell));
    let few_cards = count < MIN_CARDS_TO_JUDGE;
    // One wrong symbol can make one name come twice in a column, but no more.
    if distinct * 4 < count * 3 && distinct + 1 < cells.len() {
        return only_in_column.then_some(MetadataColumn {
            holds: MetadataKind::Remarks,
            obvious: distinct == 1 && count.min(elsewhere.len()) >= MIN_CARDS_TO_JUDGE,
            least_gain: 0.0,
            certain: !few_cards,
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
    let is_symbol = |cell: &&str| card_number(cell).is_some() && elsewhere.contains_key(cell);
    let obvious = numbered && !cells.iter().any(is_symbol) || named;
    let certain = numbered && (among_words || !few_cards);
    // One card is in this fraction of the pairs, so a slip on it explains a gain of that much. The
    // rest allows for rounding.
    let one_slip = (2.0 + 0.5 / count as f64) / count as f64;
    (only_in_column || numbers.len() * 4 >= count * 3).then_some(MetadataColumn {
        holds: MetadataKind::Numbers,
        obvious,
        least_gain: if certain { 0.0 } else { one_slip },
        certain,
    })
}

/// Whether a list has labels or metadata, even though it breaks no rule as typed.
pub(super) fn has_obvious_metadata(lines: &[ListLine]) -> bool {
    let labelled =
        |line: &ListLine| line.cells.first().is_some_and(|cell| label_end(cell).is_some());
    let is_obvious =
        |column: usize| as_metadata(lines, column).is_some_and(|metadata| metadata.obvious);
    lines.iter().all(labelled) || outer_columns(lines).into_iter().any(is_obvious)
}
