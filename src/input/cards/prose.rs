//! Lists that are written like a document: with headings, bullets, "and" and full stops. Each habit
//! counts only if most lines have it, so that a slip on one line is still reported.

use std::collections::HashSet;

use super::free_form::card_number;
use super::{ListLine, most_lines};
use crate::error::{Message, message};

/// Whether most of the numbers follow on from the one before, as those of cards do.
fn count_up(numbers: &[usize]) -> bool {
    let follows = |pair: &&[usize]| pair[0].checked_add(1) == Some(pair[1]);
    numbers.windows(2).filter(follows).count() * 2 >= numbers.len().max(2)
}

/// Removes the line such as `Card 7` that stands above each card, and returns a note on it.
pub(super) fn remove_headings(lines: &mut Vec<ListLine>) -> Option<Message> {
    let number = |line: &ListLine| {
        let is_alone = line.cells.iter().filter(|cell| !cell.is_empty()).count() == 1;
        card_number(line.first_cell()).filter(|_| is_alone)
    };
    let numbers: Vec<usize> = lines.iter().filter_map(number).collect();
    let is_one_a_card = (numbers.len() * 2..=numbers.len() * 3).contains(&lines.len());
    (is_one_a_card && count_up(&numbers)).then(|| {
        lines.retain(|line| number(line).is_none());
        message!("skipped-card-numbers")
    })
}

/// Takes off the bullet that starts each line, and the full stop that ends it.
pub(super) fn trim_punctuation(lines: &mut [ListLine]) {
    fn without_bullet(cell: &str) -> Option<&str> {
        let rest = cell.strip_prefix(['-', '–', '*', '•', '·'])?;
        let name = rest.strip_prefix(char::is_whitespace)?.trim_start();
        name.starts_with(char::is_alphanumeric).then_some(name)
    }
    fn without_stop(cell: &str) -> Option<&str> {
        cell.strip_suffix('.').filter(|name| name.ends_with(char::is_alphanumeric))
    }
    if most_lines(lines, |line| without_bullet(line.first_cell()).is_some()) {
        for cell in lines.iter_mut().filter_map(|line| line.cells.first_mut()) {
            *cell = without_bullet(cell).unwrap_or(cell);
        }
    }
    if most_lines(lines, |line| line.cells.last().is_some_and(|cell| without_stop(cell).is_some()))
    {
        for cell in lines.iter_mut().filter_map(|line| line.cells.last_mut()) {
            *cell = without_stop(cell).unwrap_or(cell);
        }
    }
}

/// Divides the end of each line, as in `cat, sun and moon`.
pub(super) fn split_at_and(lines: &mut [ListLine]) {
    fn last_two<'a>(line: &ListLine<'a>) -> Option<(&'a str, &'a str)> {
        let last = line.cells.last()?;
        let alone = last.strip_prefix("and ").map(|name| ("", name));
        alone.or_else(|| last.rsplit_once(" and ")).or_else(|| last.rsplit_once(" & "))
    }
    // One symbol that is called `salt and pepper` can end several lines.
    let endings: HashSet<(&str, &str)> = lines.iter().filter_map(last_two).collect();
    if endings.len() < 2 || !most_lines(lines, |line| last_two(line).is_some()) {
        return;
    }
    for line in lines {
        if let Some((one, other)) = last_two(line) {
            line.cells.pop();
            line.cells.extend([one.trim(), other.trim()].iter().filter(|name| !name.is_empty()));
        }
    }
}

/// Takes off labels that only a space or a dash parts from the first symbol, as in `7 cat, sun`.
/// Returns whether the list has them.
pub(super) fn remove_spaced_labels(lines: &mut [ListLine]) -> bool {
    fn labelled(cell: &str) -> Option<(usize, &str)> {
        cell.match_indices(' ').take(2).find_map(|(at, _)| {
            let name = cell[at..].trim_start_matches([' ', '-', '–', '—']);
            Some((card_number(&cell[..at])?, name)).filter(|_| !name.is_empty())
        })
    }
    let first_cells = lines.iter().filter_map(|line| line.cells.first());
    let numbers: Vec<usize> = first_cells.filter_map(|cell| Some(labelled(cell)?.0)).collect();
    let has_labels = numbers.len() * 2 > lines.len() && count_up(&numbers);
    if has_labels {
        for cell in lines.iter_mut().filter_map(|line| line.cells.first_mut()) {
            *cell = labelled(cell).map_or(*cell, |(_, name)| name);
        }
    }
    has_labels
}
