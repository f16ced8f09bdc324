//! Lists as people type them: with comments, spaces and card numbers.

use std::collections::HashSet;

use super::titles::MAX_NAME_WORDS;
use super::{ListLine, ListUnit, most_lines, places, prose, usual_length};
use crate::error::{Message, message};
use crate::input::Heading;
use crate::input::separator::{self, SEPARATORS};

/// The number in a card's label, such as `7`, `#7`, `7.` or `Card 7:`.
pub(super) fn card_number(cell: &str) -> Option<usize> {
    let digits = cell.trim_start_matches(|c: char| !c.is_ascii_digit());
    let word = cell[..cell.len() - digits.len()].trim_matches(|c: char| !c.is_alphabetic());
    let is_word =
        ["", "n", "N"].contains(&word) || Heading::Card.has(word) || Heading::RowNumber.has(word);
    digits.trim_end_matches([':', '.', ')']).parse().ok().filter(|_| is_word)
}

/// Whether a cell is like `Card`, `No.` or `#`, which head a column of the cards' numbers.
pub(super) fn heads_numbers(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    let mut words = cell.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_word = |word: &str| {
        Heading::Card.has(word) || Heading::RowNumber.has(word) || ["num", "number"].contains(&word)
    };
    (cell == "#" || cell.contains(char::is_alphabetic)) && words.all(is_word)
}

/// Where a label such as `Card 7:` ends, in a cell that goes on with a symbol.
pub(super) fn label_end(cell: &str) -> Option<usize> {
    let ends = cell.char_indices().take(16).filter(|&(at, mark)| {
        mark == ':' || ".)".contains(mark) && cell[at + 1..].starts_with(char::is_whitespace)
    });
    ends.map(|(at, _)| at + 1).find(|&end| end < cell.len() && card_number(&cell[..end]).is_some())
}

/// Removes the lines that are comments, and returns them.
pub(super) fn remove_comments<'a>(lines: &mut Vec<ListLine<'a>>) -> Vec<ListLine<'a>> {
    let later: HashSet<&str> =
        lines.iter().flat_map(|line| line.cells.iter().skip(1)).copied().collect();
    let is_comment = |line: &mut ListLine| {
        let start = line.first_cell();
        let numbered = start
            .strip_prefix('#')
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        let is_error = start == "#N/A" || start.ends_with(['!', '?']) && !start.contains(' ');
        let heads_columns = start == "#" && line.cells.len() > 2;
        (start.starts_with('#') || start.starts_with("//"))
            && !numbered
            && !heads_columns
            && !is_error
            && !later.contains(start)
    };
    lines.extract_if(.., is_comment).collect()
}

/// Divides into cells what the table's separator did not.
pub(super) fn split<'a>(
    mut lines: Vec<ListLine<'a>>,
    notes: &mut Vec<Message>,
) -> Vec<ListLine<'a>> {
    lines.iter_mut().for_each(drop_trailing_comment);
    notes.extend(prose::remove_headings(&mut lines));
    prose::trim_punctuation(&mut lines);

    let labelled = most_lines(&lines, |line| label_end(line.first_cell()).is_some());
    let bracketed =
        most_lines(&lines, |line| line.cells.last().is_some_and(|cell| cell.ends_with([']', '}'])));
    let undivided = most_lines(&lines, |line| undivided_text(line).is_some());
    let texts = lines.iter().map(|line| undivided_text(line).unwrap_or(line.first_cell()));
    let separator = separator::likely(texts, &SEPARATORS, false);
    for line in &mut lines {
        if let Some(end) = label_end(line.first_cell()).filter(|_| labelled) {
            let rest = line.first_cell()[end..].trim();
            line.cells.retain(|cell| !cell.is_empty());
            line.cells[0] = rest;
        }
        if undivided {
            let cells = line.cells.iter();
            line.cells = match separator {
                Some(mark) => cells.flat_map(|cell| cell.split(mark)).map(str::trim).collect(),
                None => cells.flat_map(|cell| words(cell)).collect(),
            };
        }
        if bracketed {
            line.cells
                .iter_mut()
                .for_each(|cell| *cell = cell.trim_matches(['[', ']', '{', '}', '\'', '"', ' ']));
        }
    }
    prose::split_at_and(&mut lines);
    if labelled || prose::remove_spaced_labels(&mut lines) {
        notes.push(message!("read-numbers-as-labels"));
    }
    lines.retain(|line| !line.first_cell().is_empty());
    notes.extend(split_odd_lines(&mut lines));
    lines
}

/// The cell that holds all of a line's symbols, if one does. A card's number may stand before it.
fn undivided_text<'a>(line: &ListLine<'a>) -> Option<&'a str> {
    match line.cells[..] {
        [text] => Some(text),
        [label, text] if card_number(label).is_some() && text.contains(SEPARATORS) => Some(text),
        _ => None,
    }
}

/// Divides the lines that have another separator than the rest, and returns a note on them.
fn split_odd_lines(lines: &mut [ListLine]) -> Option<Message> {
    let names: HashSet<&str> = lines.iter().flat_map(|line| &line.cells).copied().collect();
    let usual = usual_length(lines.iter().map(|line| line.cells.len()));
    let mut odd = Vec::new();
    for line in lines {
        let [text] = line.cells[..] else { continue };
        let spaced = names_in(text, &names).filter(|cells| cells.len() == usual && usual > 2);
        let cells = spaced.unwrap_or_else(|| text.split(SEPARATORS).map(str::trim).collect());
        let known = cells.iter().filter(|cell| !cell.is_empty() && names.contains(*cell)).count();
        if known > (cells.len() / 2).max(1) {
            line.cells = cells;
            odd.push(&*line);
        }
    }
    places(ListUnit::Line, odd).map(|places| message!("read-with-other-separator", places))
}

/// `text` as several of the `names` with spaces between them, if it is nothing else.
fn names_in<'a>(text: &'a str, names: &HashSet<&str>) -> Option<Vec<&'a str>> {
    let (mut rest, mut found) = (text, Vec::new());
    while !rest.is_empty() {
        let ends =
            rest.match_indices(' ').map(|(at, _)| at).chain([rest.len()]).take(MAX_NAME_WORDS);
        let end = ends.filter(|&end| end < text.len() && names.contains(&rest[..end])).last()?;
        found.push(&rest[..end]);
        rest = rest[end..].trim_start();
    }
    Some(found)
}

/// Drops a remark at the end of a line, such as `# the torn one`.
fn drop_trailing_comment(line: &mut ListLine) {
    for index in 0..line.cells.len() {
        let cell = line.cells[index];
        let opens = index > 0 && (cell.starts_with("# ") || cell.starts_with("// "));
        let start =
            if opens { Some(0) } else { [" # ", " // "].iter().find_map(|mark| cell.find(mark)) };
        if let Some(start) = start {
            line.cells[index] = cell[..start].trim();
            line.cells.truncate(index + 1);
            return;
        }
    }
}

/// Splits at spaces, except between quotes.
fn words(text: &str) -> Vec<&str> {
    let parts = text.split(['"', '“', '”']).enumerate();
    parts
        .flat_map(|(index, part)| {
            if index % 2 == 1 { vec![part.trim()] } else { part.split_whitespace().collect() }
        })
        .collect()
}
