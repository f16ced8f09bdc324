//! Detects a list's titles and header. Each skipped or uncertain row gets a note or a warning.

use super::SymbolSet;
use super::arithmetic::is_plain_number;
use super::cell::{CellKind, kind};
use crate::error::{Message, Warning, message};
use crate::input::table::Row;
use crate::input::{Heading, SkipReason};

/// Titles and headers are looked for in this many rows.
const MAX_HEADER_ROWS: usize = 5;
/// Fewer rows than this are too few to tell what is typical.
const MIN_SAMPLE_ROWS: usize = 3;

/// The rows that are symbols, and the header above them if there is one.
pub fn split<'a>(
    name: &Message,
    rows: &'a [&'a Row],
    header: Option<bool>,
    set: &mut SymbolSet,
) -> (&'a [&'a Row], Option<&'a Row>) {
    let is_table = usual_width(rows) > 1;
    let titles = if is_table { table_titles(rows, header) } else { column_titles(rows, header) };
    let (titles, rows) = rows.split_at(titles);
    set.skipped.extend(SkipReason::Title.of(titles.iter().map(|title| title.line)));
    let is_guess = header.is_none();
    for title in titles {
        set.notes.push(message!(
            "skipped-guessed-title",
            line = title.line,
            text = row_excerpt(title),
            is_guess
        ));
    }
    let Some((&first, body)) = rows.split_first() else { return (rows, None) };

    let verdict = match header {
        // In a single column, the title was the header that the user meant.
        Some(true) if is_table || titles.is_empty() => FirstRow::Header,
        Some(false) => FirstRow::Symbol,
        _ => classify_first_row(first, body, is_table),
    };
    let (line, text) = (first.line, row_excerpt(first));
    match verdict {
        FirstRow::Header => {
            set.notes.push(message!("skipped-header", line, text, is_guess));
        }
        FirstRow::LikelyHeader => {
            set.warnings.push(Warning::new(message!("skipped-likely-header", name, line, text)));
        }
        FirstRow::LikelySymbol => {
            set.warnings.push(Warning::new(message!("kept-possible-header", name, line, text)));
        }
        FirstRow::Ambiguous => {
            set.notes.push(message!("took-first-line-as-symbol", line, text));
        }
        FirstRow::Symbol => {}
    }
    match verdict {
        FirstRow::Header | FirstRow::LikelyHeader => {
            set.skipped.extend(SkipReason::Header.of([line]));
            (body, Some(first))
        }
        _ => (rows, None),
    }
}

/// A row near the top that can only be a header.
pub fn plain_header(rows: &[Row]) -> Option<&Row> {
    let is_plain = |row: &&Row| match non_empty_cells(row).count() {
        1 => names_list(row),
        _ => names_columns(row),
    };
    rows.iter().take(MAX_HEADER_ROWS).find(is_plain)
}

enum FirstRow {
    Header,
    LikelyHeader,
    /// A table of words under a row of words.
    Ambiguous,
    LikelySymbol,
    Symbol,
}

fn classify_first_row(first: &Row, body: &[&Row], is_table: bool) -> FirstRow {
    if !could_be_header(first) {
        return FirstRow::Symbol;
    }
    let named = non_empty_cells(first).filter(|cell| is_column_name(cell)).count();
    let heads_other_kind = first.cells.iter().enumerate().any(|(column, cell)| {
        !cell.is_empty() && nearly_all(body, column, |cell| kind(cell) != CellKind::Word)
    });
    let is_capitalised = |cell: &str| cell.starts_with(char::is_uppercase);
    let stands_out = non_empty_cells(first).all(is_capitalised)
        && (0..first.cells.len()).all(|column| nearly_all(body, column, |c| !is_capitalised(c)));
    // A list may well be of animals or of languages, and then such a word is no sign of a header.
    let is_alone =
        !body.iter().take(MAX_HEADER_ROWS).any(|row| non_empty_cells(row).any(is_column_name));
    let is_plain = if is_table { names_columns(first) } else { names_list(first) };

    let heads_sums = is_table
        && (0..first.cells.len()).all(|at| nearly_all(body, at, |it| kind(it) == CellKind::Figure));

    if (is_plain && is_alone) || (named > 0 && heads_other_kind) || heads_sums {
        FirstRow::Header
    } else if heads_other_kind || (named > 0 && stands_out) {
        FirstRow::LikelyHeader
    } else if named > 0
        || stands_out
        || (!is_table && rows_above_gap(&[&[first], body].concat()) > 0)
    {
        FirstRow::LikelySymbol
    } else if is_table {
        FirstRow::Ambiguous
    } else {
        FirstRow::Symbol
    }
}

/// Above a table: rows of one cell, and any words above a row that plainly names the columns.
fn table_titles(rows: &[&Row], header: Option<bool>) -> usize {
    let top = || rows.iter().take(MAX_HEADER_ROWS);
    let is_title = |row: &Row| non_empty_cells(row).map(kind).eq([CellKind::Word]);
    let lone = top().take_while(|row| is_title(row)).count();
    if header == Some(false) {
        return lone.min(rows_above_gap(rows));
    }
    let is_header = |row: &Row| non_empty_cells(row).count() > 1 && names_columns(row);
    let below_is_plain = |at: usize| rows.get(at + 1).is_none_or(|row| !is_header(row));
    let above = top().take_while(|row| is_title(row) || could_be_header(row)).enumerate();
    let header_at = above.filter(|&(at, row)| is_header(row) && below_is_plain(at)).last();
    // More than one row of words above it, and it is a row of a vocabulary.
    header_at.map(|(at, _)| at).filter(|&at| at <= lone + 1).unwrap_or(lone)
}

/// Above a single column, a title shows only by how it is written.
fn column_titles(rows: &[&Row], header: Option<bool>) -> usize {
    let above_gap = rows_above_gap(rows);
    let Some(first) = rows.first().and_then(|row| non_empty_cells(row).next()) else { return 0 };
    let is_label =
        first.ends_with(':') && rows.get(1).is_some_and(|row| !row_excerpt(row).ends_with(':'));
    let reads_as_title = first.contains(' ') && first.starts_with(char::is_uppercase);
    match header {
        Some(true) => above_gap,
        None if is_label => above_gap.max(1),
        None if reads_as_title => above_gap,
        _ => 0,
    }
}

/// How many rows stand above an empty one at the top, where the rows below have no such gaps.
fn rows_above_gap(rows: &[&Row]) -> usize {
    let gaps: Vec<bool> = rows.windows(2).map(|pair| pair[1].has_gap_after(pair[0])).collect();
    let above = gaps.iter().take(2).position(|&gap| gap).map_or(0, |at| at + 1);
    let below = gaps.get(above..above + MIN_SAMPLE_ROWS);
    if below.is_some_and(|gaps| !gaps.contains(&true)) { above } else { 0 }
}

/// The commonest number of cells that hold something, and the larger on a tie.
pub fn usual_width(rows: &[&Row]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(|row| non_empty_cells(row).count()).collect();
    widths.sort_unstable();
    widths.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).map_or(0, |run| run[0])
}

fn nearly_all(rows: &[&Row], column: usize, test: impl Fn(&str) -> bool) -> bool {
    let cells = rows.iter().filter_map(|row| row.cells.get(column)).filter(|c| !c.is_empty());
    let results: Vec<bool> = cells.map(|cell| test(cell)).collect();
    let failures = results.iter().filter(|&&passed| !passed).count();
    results.len() >= MIN_SAMPLE_ROWS && failures * 10 <= results.len()
}

fn could_be_header(row: &Row) -> bool {
    // The x of `2 x 6` is a letter, but makes no word.
    let is_sum = |cell: &str| cell.split('=').any(|side| is_plain_number(side) == Some(false));
    let is_word = |cell: &str| kind(cell) == CellKind::Word && !is_sum(cell);
    non_empty_cells(row).all(|cell| is_word(cell) || is_metadata_column(cell))
}

fn names_columns(row: &Row) -> bool {
    non_empty_cells(row)
        .all(|cell| is_column_name(cell) || (row.cells.len() > 1 && is_metadata_column(cell)))
}

/// By itself, `face` or `answer` is as likely to be one of the words.
fn names_list(row: &Row) -> bool {
    let is_plain =
        |cell: &str| Heading::List.words().any(|name| cell.to_lowercase().contains(name));
    names_columns(row) && non_empty_cells(row).all(is_plain)
}

/// Such as `Word`, `French words:`, `Face 2` or `side_a`.
fn is_column_name(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    let words = cell.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1);
    words.clone().count() > 0 && words.into_iter().all(|word| Heading::Face.has(word))
}

/// Whether a column holds the rows' numbers or notes, and is not printed.
pub fn is_metadata_column(column_name: &str) -> bool {
    Heading::RowNumber.has(column_name) || Heading::Remark.has(column_name)
}

pub fn non_empty_cells(row: &Row) -> impl Iterator<Item = &str> {
    row.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
}

/// The start of a row, for messages.
pub fn row_excerpt(row: &Row) -> String {
    let text = non_empty_cells(row).collect::<Vec<_>>().join(", ").replace('\n', " ");
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}
