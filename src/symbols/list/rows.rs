//! Which rows and cells of a table are symbols, and which are comments, titles, notes or bullets.

use super::lines;
use crate::error::{Message, Result, message, refusal};
use crate::input::SkipReason;
use crate::input::table::Row;
use crate::symbols::cell::EMBEDDED_MARK;
use crate::symbols::header::{self, non_empty_cells};
use crate::symbols::{MAX_SYMBOLS, SymbolSet};

/// A lone row of this many cells is enough for a deck, and too long to be meant as one symbol.
pub const MIN_ONE_LINE_CELLS: usize = 7;

/// A row for each symbol, with only its faces. `set` gets a note on all that is skipped.
pub fn of_symbols(
    name: &Message,
    all_rows: &[Row],
    header: Option<bool>,
    set: &mut SymbolSet,
) -> Result<Vec<Row>> {
    let (comments, rows): (Vec<&Row>, Vec<&Row>) = all_rows.iter().partition(|r| is_comment(r));
    if !comments.is_empty() {
        set.notes.push(message!("skipped-comments", lines = lines(&comments)));
    }
    set.skipped.extend(SkipReason::Comment.of(comments.iter().map(|row| row.line)));
    let one_line = split_one_line(&rows, header, set);
    let one_line: Vec<&Row> = one_line.iter().collect();
    // Whoever says that there is no header means each row as a symbol, even a lone one.
    let allows_one_row = header == Some(false);
    let (rows, header) = match one_line[..] {
        [] => header::split(name, &rows, header, set),
        _ => (&one_line[..], None),
    };
    check_length(name, rows, all_rows.is_empty(), allows_one_row)?;

    let mut rows: Vec<Row> = rows.iter().map(|&row| row.clone()).collect();
    if let Some(header) = header {
        drop_metadata_columns(header, &mut rows, set);
    }
    drop_bullets(&mut rows, set);
    Ok(rows)
}

fn is_comment(row: &Row) -> bool {
    non_empty_cells(row).next().is_some_and(starts_comment)
}

/// `# A remark`, but not the sign `#` or `#1`. Code fences come along with a list copied from a
/// chat.
pub fn starts_comment(cell: &str) -> bool {
    ["# ", "## ", "```"].iter().any(|start| cell.starts_with(start))
}

/// A row for each cell of a list that is all on one line, under a title or not. Otherwise, none.
fn split_one_line(rows: &[&Row], header: Option<bool>, set: &mut SymbolSet) -> Vec<Row> {
    let (title, row) = match *rows {
        [row] if header != Some(true) => (None, row),
        [title, row] if header != Some(false) && non_empty_cells(title).count() == 1 => {
            (Some(title), row)
        }
        _ => return Vec::new(),
    };
    if non_empty_cells(row).count() < MIN_ONE_LINE_CELLS {
        return Vec::new();
    }
    set.skipped.extend(SkipReason::Title.of(title.map(|title| title.line)));
    set.notes.extend(title.map(|title| {
        let text = header::row_excerpt(title);
        message!("skipped-title", line = title.line, text)
    }));
    set.notes.push(message!("read-line-as-symbols", line = row.line));
    let mut items: Vec<&str> = non_empty_cells(row).collect();
    // The line may be a sentence: `Week 3: cat, dog, and hen.`
    let has_one =
        |items: &[&str], mark: &str| items.iter().filter(|item| item.contains(mark)).count() == 1;
    let (has_one_colon, has_one_stop) = (has_one(&items, ": "), has_one(&items, "."));
    if let [first, .., last] = &mut items[..] {
        if let Some((text, item)) = first.split_once(": ").filter(|_| has_one_colon) {
            set.notes.push(message!("skipped-title", line = row.line, text));
            *first = item.trim_start();
        }
        *last = last.strip_prefix("and ").unwrap_or(last);
        *last = last
            .strip_suffix('.')
            .filter(|item| has_one_stop && item.ends_with(char::is_alphanumeric))
            .unwrap_or(last);
    }
    items.into_iter().map(|item| Row { cells: vec![item.to_owned()], ..*row }).collect()
}

fn check_length(name: &Message, rows: &[&Row], is_empty: bool, allows_one_row: bool) -> Result<()> {
    Err(match rows {
        [] if is_empty => refusal!(BadList, "list-is-empty", name),
        [] => refusal!(BadList, "list-has-only-header", name),
        [row] if row.cells.len() > 2 && !allows_one_row => {
            refusal!(BadList, "list-has-one-row", name, line = row.line)
        }
        _ if rows.len() > MAX_SYMBOLS => refusal!(
            BadList,
            "list-has-too-many-rows",
            name,
            count = rows.len(),
            limit = MAX_SYMBOLS
        ),
        _ => return Ok(()),
    })
}

/// Empties the columns that the header calls notes or row numbers.
fn drop_metadata_columns(header: &Row, rows: &mut Vec<Row>, set: &mut SymbolSet) {
    if non_empty_cells(header).all(header::is_metadata_column) {
        return;
    }
    for (column, title) in
        header.cells.iter().enumerate().filter(|(_, t)| header::is_metadata_column(t))
    {
        set.notes.push(message!("skipped-column", title));
        rows.iter_mut().filter_map(|row| row.cells.get_mut(column)).for_each(String::clear);
    }
    rows.retain(|row| non_empty_cells(row).next().is_some());
}

/// The text after the `1. ` or `• ` that starts `cell`, if one does.
pub fn without_bullet(cell: &str) -> Option<&str> {
    let (mark, text) = cell.split_once(char::is_whitespace)?;
    let is_number = mark.strip_suffix(['.', ')']).is_some_and(|n| n.parse::<u16>().is_ok());
    let is_dash_or_star = matches!(mark, "-" | "*" | "–") && !text.starts_with(char::is_numeric);
    (is_number || is_dash_or_star || mark == "•").then(|| text.trim())
}

/// Takes the bullets off the rows, if every row starts with one.
fn drop_bullets(rows: &mut [Row], set: &mut SymbolSet) {
    let text_of = |row: &Row| {
        let first = row.cells.iter().find(|cell| !cell.starts_with(EMBEDDED_MARK))?;
        without_bullet(first).map(str::to_owned)
    };
    let texts: Option<Vec<String>> = rows.iter().map(text_of).collect();
    if let Some(texts) = texts.filter(|texts| texts.len() > 1) {
        set.notes.push(message!("skipped-bullets"));
        let cells = (rows.iter_mut())
            .filter_map(|row| row.cells.iter_mut().find(|cell| !cell.starts_with(EMBEDDED_MARK)));
        for (cell, text) in cells.zip(texts) {
            *cell = text;
        }
    }
}
