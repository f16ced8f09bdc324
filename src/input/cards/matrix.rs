//! A deck as a matrix, with a mark wherever a symbol is on a card.

use std::ops::RangeInclusive;

use super::free_form::card_number;
use super::{
    CardList, ListLine, ListUnit, SkipReason, most_lines, skipped_card_doubt, skipped_note,
    usual_length,
};
use crate::error::{Message, Result, message, refusal};
use crate::input::Heading;
use crate::names::name_key;

/// Whether a cell says yes or no, if it is a mark at all.
fn mark(cell: &str) -> Option<bool> {
    const YES: [&str; 23] = [
        "x", "1", "1.0", "1,0", "y", "yes", "true", "wahr", "vrai", "ja", "oui", "*", "+", "×",
        "✓", "✔", "✔️", "✅", "☑", "✗", "•", "●", "■",
    ];
    const NO: [&str; 14] =
        ["", "0", "0.0", "0,0", "n", "no", "false", "falsch", "faux", "nein", "non", "-", ".", "☐"];
    let is = |word: &&str| word.eq_ignore_ascii_case(cell);
    if NO.iter().any(is) { Some(false) } else { YES.iter().any(is).then_some(true) }
}

/// Whether a line is a row of a matrix. A list never has one name twice on a card.
fn is_marked(line: &ListLine) -> bool {
    let cells = line.cells.get(1..).unwrap_or_default();
    let marks = cells.iter().filter(|cell| mark(cell) == Some(true)).count();
    let others = cells.iter().filter(|cell| mark(cell).is_none()).count();
    marks > others
}

/// Whether a line says yes more than once, as a card's row does.
pub(super) fn has_marks(line: &ListLine) -> bool {
    line.cells.iter().filter(|cell| mark(cell) == Some(true)).count() > 1
}

/// The lines from the first row to the last, or `None` if they are not a matrix.
fn row_range(lines: &[ListLine]) -> Option<RangeInclusive<usize>> {
    if !most_lines(lines, |line| is_marked(line) && has_marks(line)) {
        return None;
    }
    let filled =
        |line: &ListLine| line.cells.iter().skip(1).filter(|c| mark(c) != Some(false)).count();
    let marked = || lines.iter().filter(|line| is_marked(line));
    let usual = usual_length(marked().map(filled));
    let width = marked().map(|line| line.cells.len()).max()?;
    // A row with marks of another kind is kept, so that they are reported.
    let is_row = |line: &ListLine| {
        is_marked(line) || filled(line) == usual && (2..width - 1).contains(&usual)
    };
    Some(lines.iter().position(is_row)?..=lines.iter().rposition(is_row)?)
}

/// `None` if the lines are not a matrix.
pub(super) fn read(name: &Message, lines: &[ListLine]) -> Result<Option<CardList>> {
    let Some(range) = row_range(lines) else { return Ok(None) };
    let (above, below) = (&lines[..*range.start()], &lines[range.end() + 1..]);
    let rows = &lines[range];

    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let header = above.iter().rfind(|line| line.cells.len() * 2 > width);
    let is_skipped = |line: &&ListLine| header.is_none_or(|header| header.number != line.number);
    let skipped = above.iter().chain(below).filter(is_skipped);
    let holds_marks = |column: usize| {
        most_lines(rows, |row| row.cells.get(column).is_none_or(|cell| mark(cell).is_some()))
    };
    let start = (0..width).find(|&column| holds_marks(column)).unwrap_or(0);
    // A last column of totals holds no marks. One of remarks may be mostly empty.
    let is_of_remarks = |column: usize| {
        let heading = header.and_then(|header| header.cells.get(column));
        heading.is_some_and(|cell| Heading::Remark.has(&name_key(cell)))
            && rows.iter().all(|row| row.cells.get(column).and_then(|it| mark(it)) != Some(true))
    };
    let end = (start..width).rfind(|&column| holds_marks(column) && !is_of_remarks(column));
    let end = end.map_or(width, |last| last + 1);
    // Typed with spaces, a header has no empty corner above the labels.
    let shift = header
        .filter(|h| h.cells.len() + start == width && !is_corner(h.cells[0]))
        .map_or(0, |_| start);
    let heading =
        |column: usize| header?.cells.get(column - shift).copied().filter(|cell| !cell.is_empty());
    let label = |row: usize| {
        rows[row].cells.get(start.checked_sub(1)?).copied().filter(|cell| !cell.is_empty())
    };

    let mut marks = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        for (column, cell) in row.cells.iter().enumerate().take(end).skip(start) {
            let marked = mark(cell).ok_or_else(|| {
                let cell: String = cell.chars().take(40).collect();
                refusal!(
                    BadList,
                    "matrix-has-other-text",
                    name,
                    line = row.number,
                    cell,
                    column = column + 1
                )
            })?;
            marks.extend(marked.then_some((index, column)));
        }
    }

    let name_or_number = |name: Option<&str>, number: usize| {
        name.map_or_else(|| format!("symbol {number}"), str::to_owned)
    };
    let headings: Vec<String> =
        (start..end).map(|column| name_or_number(heading(column), column - start + 1)).collect();
    let labels: Vec<String> =
        (0..rows.len()).map(|row| name_or_number(label(row), row + 1)).collect();
    let mut across: Vec<ListLine> =
        rows.iter().map(|row| ListLine { number: row.number, cells: Vec::new() }).collect();
    let mut down: Vec<ListLine> =
        (start..end).map(|column| ListLine { number: column + 1, cells: Vec::new() }).collect();
    for (row, column) in marks {
        across[row].cells.push(&headings[column - start]);
        down[column - start].cells.push(&labels[row]);
    }
    down.retain(|column| !column.cells.is_empty());
    let (across, down) = (CardList::new(&across, false), CardList::new(&down, false));

    // A whole plane obeys the rule either way round, so the names decide where they can.
    let are_numbers = |names: &[String]| names.iter().all(|name| card_number(name).is_some());
    let transposed = match (are_numbers(&labels), are_numbers(&headings)) {
        (false, true) if start > 0 => true,
        (true, false) if header.is_some() => false,
        _ => down.agreement() > across.agreement(),
    };
    let (list, unit) = if transposed { (down, ListUnit::Column) } else { (across, ListUnit::Line) };
    let read_as = message!("read-as-matrix", transposed);
    let doubts = Vec::from_iter(skipped_card_doubt(
        ListUnit::Line,
        skipped.clone().filter(|line| has_marks(line)),
    ));
    let skipped = skipped_note(SkipReason::Title, ListUnit::Line, skipped);
    let notes = skipped.into_iter().chain([read_as]).collect();
    Ok(Some(CardList { unit, notes, doubts, ..list }))
}

fn is_corner(cell: &str) -> bool {
    cell.is_empty() || cell == "#" || Heading::Card.has(&name_key(cell))
}
