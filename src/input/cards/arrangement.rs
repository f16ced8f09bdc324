//! Finds where the cards stand among a list's cells: in lines, in columns, or a symbol to a line.

use std::collections::{HashMap, HashSet};

use super::columns::MetadataKind;
use super::{
    CardList, ListLine, ListUnit, SkipReason, columns, skipped_card_doubt, skipped_note, titles,
    usual_length,
};
use crate::error::{Message, lines_numbered, message};

/// The interpretation under which the cards agree best. The simpler one wins a tie.
pub(super) fn read(lines: Vec<ListLine>) -> CardList {
    let mut best = read_lines(lines.clone());
    // If a cyclic deck has a card in each column, its rows agree perfectly, because each holds
    // every symbol.
    let all_alike = best.cards.iter().all(|card| card.len() == best.names.len());
    let mut agreement = if all_alike { 0.0 } else { best.agreement() };
    if agreement < 0.5 {
        for list in read_columns(&lines).into_iter().chain(group_by_label(&lines).map(read_lines)) {
            let its_agreement = list.agreement();
            if list.cards.len() > 3 && its_agreement > agreement.max(0.8) {
                best = list;
                agreement = its_agreement;
            }
        }
    }
    best
}

fn read_lines(lines: Vec<ListLine>) -> CardList {
    read_cards(lines, ListUnit::Line, &|index| ListUnit::Column.numbered([index + 1]))
}

fn read_columns(lines: &[ListLine]) -> Option<CardList> {
    let width = lines.iter().map(|line| line.cells.len()).max()?;
    let is_long = |line: &&ListLine| line.cells.len() * 2 > width;
    let names: HashSet<&&str> = lines.iter().filter(is_long).flat_map(|line| &line.cells).collect();
    let (rows, titles): (Vec<&ListLine>, Vec<&ListLine>) = lines.iter().partition(|line| {
        is_long(line) || line.cells.iter().any(|cell| !cell.is_empty() && names.contains(cell))
    });
    // Mostly short lines are no table, and filling them out would take long.
    if rows.iter().copied().filter(is_long).count() * 2 < rows.len() {
        return None;
    }
    let column = |index: usize| ListLine {
        number: index + 1,
        cells: rows.iter().map(|row| row.cells.get(index).copied().unwrap_or("")).collect(),
    };
    let columns = (0..width).map(column).filter(|column| !column.first_cell().is_empty());
    let mut list = read_cards(columns.collect(), ListUnit::Column, &|index| {
        lines_numbered([rows[index].number])
    });
    list.notes.insert(0, message!("read-columns-as-cards"));
    list.notes.extend(skipped_note(SkipReason::Title, ListUnit::Line, titles));
    Some(list)
}

/// Gathers lines that each give a card's label and one of its symbols.
fn group_by_label<'a>(lines: &[ListLine<'a>]) -> Option<Vec<ListLine<'a>>> {
    let mut cards = Vec::from_iter(lines.iter().take_while(|line| line.cells.len() == 1).cloned());
    let mut by_label = HashMap::new();
    for line in &lines[cards.len()..] {
        let [label, symbol] = line.cells[..] else { return None };
        let card = *by_label.entry(label).or_insert(cards.len());
        match cards.get_mut(card) {
            Some(card) => card.cells.push(symbol),
            None => cards.push(ListLine { number: line.number, cells: vec![symbol] }),
        }
    }
    Some(cards)
}

/// Takes each line for a card, less the titles and metadata. In the file, each of these lines is
/// a `unit`, and `place` says where the cells with some index are.
fn read_cards(
    mut lines: Vec<ListLine>,
    unit: ListUnit,
    place: &dyn Fn(usize) -> Message,
) -> CardList {
    let mut titles = titles::remove(&mut lines);
    let mut notes = Vec::new();
    let mut doubts = Vec::new();
    let skipped = |column, holds: MetadataKind| match holds {
        MetadataKind::Numbers => message!("skipped-as-numbers", place = place(column)),
        MetadataKind::Remarks => message!("skipped-as-remarks", place = place(column)),
    };
    for (column, holds) in columns::headed_as_metadata(&titles, &lines) {
        lines = columns::without(&lines, column);
        notes.push(skipped(column, holds));
    }
    let mut list = with_best_case_folding(&lines);
    let mut suspects = columns::outer_columns(&lines);
    // The column whose removal helps most is removed first, because while it is there a column of
    // real symbols can look like metadata.
    loop {
        let before = list.agreement();
        let trials = suspects.iter().filter_map(|&column| {
            let metadata = columns::as_metadata(&lines, column)?;
            let mut rest = columns::without(&lines, column);
            let titles = titles::remove(&mut rest);
            let after = with_best_case_folding(&rest).agreement();
            let better = after > (before + metadata.least_gain).max(0.5)
                || after == before && metadata.obvious;
            // A line that goes with the column may be why the rest agree.
            let keeps_lines = rest.len() == lines.len();
            (better && (metadata.certain || keeps_lines))
                .then_some((after, column, metadata, rest, titles))
        });
        let best = trials.max_by(|a, b| a.0.total_cmp(&b.0));
        let Some((after, column, metadata, rest, more_titles)) = best else { break };
        suspects.retain(|&suspect| suspect != column);
        notes.push(skipped(column, metadata.holds));
        // Cards agree as well with a symbol that is on only one, but their labels come first.
        let is_tie = after == before && column > 0;
        if !metadata.certain && (lines.len() < columns::MIN_CARDS_TO_JUDGE || is_tie) {
            doubts.push(message!("doubt-skipped-symbols", place = place(column)));
        }
        titles.extend(more_titles);
        list = with_best_case_folding(&rest);
        lines = rest;
    }
    let per_card = usual_length(list.cards.iter().map(Vec::len));
    let like_cards = titles.iter().filter(|title| titles::is_like_a_card(title, per_card));
    doubts.extend(skipped_card_doubt(unit, like_cards));
    let titles = skipped_note(SkipReason::Header, unit, &titles);
    CardList { unit, notes: titles.into_iter().chain(notes).collect(), doubts, ..list }
}

/// Letter case and hyphens count only where the cards agree better for it.
fn with_best_case_folding(lines: &[ListLine]) -> CardList {
    let folded = CardList::new(lines, true);
    let exact = CardList::new(lines, false);
    let differs = exact.names.len() > folded.names.len();
    if differs && exact.agreement() > folded.agreement() + 0.01 { exact } else { folded }
}
