//! The symbols of a word list or table: a row is a symbol, and each cell is one of its faces.

mod pictures;
mod repeats;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::cell::{CellReader, EMBEDDED_MARK};
use super::header::{self, non_empty_cells, usual_width};
use super::{MAX_SYMBOLS, SymbolSet, emoji, gather_limited, sums};
use crate::error::{Error, Message, ProblemKind, Result, Setting, Warning, message};
use crate::input::table::{Row, Table};
use crate::names::caseless;
use crate::phrase::lines_numbered;
use crate::symbols::{Adjustments, FaceSource, SymbolSource};
use crate::world::World;
use repeats::FaceCells;
pub use repeats::RepeatedPicture;

/// One for each half that a symbol has in the largest set of dominoes.
pub const MAX_FACES: usize = 20;

/// A lone row of this many cells is enough for a deck, and too long to be meant as one symbol.
pub const MIN_ONE_LINE_CELLS: usize = 7;

/// What the user has said of a list.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ListOptions {
    /// Whether it has a header.
    pub header: Option<bool>,
    /// Whether rows that share a face are one symbol.
    pub merge: bool,
}

/// Pictures are looked for in `folder`.
pub fn list(
    world: &dyn World,
    table: &Table,
    folder: &Path,
    ListOptions { header, merge }: ListOptions,
) -> Result<SymbolSet> {
    let name = &table.name;
    let mut set = SymbolSet {
        notes: table.notes.iter().map(Message::text).collect(),
        warnings: table.warnings.iter().cloned().map(Warning::new).collect(),
        ..SymbolSet::default()
    };
    let (all_rows, embedded) = pictures::rows_with_pictures(table, &mut set);
    let (comments, rows): (Vec<&Row>, Vec<&Row>) = all_rows.iter().partition(|r| is_comment(r));
    if !comments.is_empty() {
        set.notes.push(message!("skipped the comments on {lines}", lines = lines(&comments)));
    }
    let one_line = split_one_line(&rows, header, &mut set);
    let one_line: Vec<&Row> = one_line.iter().collect();
    // Whoever says that there is no header means each row as a symbol, even a lone one.
    let allows_one_row = header == Some(false);
    let (rows, header) = match one_line[..] {
        [] => header::split(name, &rows, header, &mut set),
        _ => (&one_line[..], None),
    };
    check_length(name, rows, all_rows.is_empty(), allows_one_row)?;

    let mut rows: Vec<Row> = rows.iter().map(|&row| row.clone()).collect();
    if let Some(header) = header {
        drop_metadata_columns(header, &mut rows, &mut set);
    }
    drop_bullets(&mut rows, &mut set);
    let rows: Vec<&Row> = rows.iter().collect();
    note_ambiguities(name, &rows, &mut set);

    let mut faces = CellReader::new(world, folder, embedded);
    set.symbols = gather_limited(rows.iter().map(|row| symbol(name, row, &mut faces)))?;
    let mut origins: Vec<FaceCells> = rows.iter().map(|row| origin(row)).collect();
    let place = |origins: &[FaceCells], symbols: &[usize]| {
        format!("{name}, {}: ", FaceCells::lines_of(symbols.iter().map(|&at| &origins[at])))
    };
    set.warnings.extend(sums::disagreements(&set.symbols, |at| place(&origins, at)));
    set.notes.extend(repeats::merge(name, &mut set.symbols, &mut origins, merge)?);
    set.repeated_pictures = repeats::check(name, &set.symbols, &origins)?;
    make_names_distinct(&mut set.symbols);
    let hint =
        message!("keep only one, or make them one symbol with {merge}", merge = Setting::Merge);
    set.warnings.extend(sums::equal_symbols(&set.symbols, |at| place(&origins, at), hint));
    Ok(set)
}

/// `# A remark`, but not the sign `#` or `#1`. Code fences come along with a list copied from a
/// chat.
fn is_comment(row: &Row) -> bool {
    non_empty_cells(row)
        .next()
        .is_some_and(|cell| ["# ", "## ", "```"].iter().any(|s| cell.starts_with(s)))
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
    set.notes.extend(title.map(|title| {
        let text = header::row_excerpt(title);
        message!("skipped the title on line {line} ({text})", line = title.line, text)
    }));
    set.notes.push(message!("read each item on line {line} as a symbol", line = row.line));
    let mut items: Vec<&str> = non_empty_cells(row).collect();
    // The line may be a sentence: `Week 3: cat, dog, and hen.`
    let has_one =
        |items: &[&str], mark: &str| items.iter().filter(|item| item.contains(mark)).count() == 1;
    let (has_one_colon, has_one_stop) = (has_one(&items, ": "), has_one(&items, "."));
    if let [first, .., last] = &mut items[..] {
        if let Some((text, item)) = first.split_once(": ").filter(|_| has_one_colon) {
            set.notes.push(message!(
                "skipped the title on line {line} ({text})",
                line = row.line,
                text
            ));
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

fn lines(rows: &[&Row]) -> String {
    let mut lines: Vec<usize> = rows.iter().map(|row| row.line).collect();
    lines.dedup();
    lines_numbered(lines)
}

fn check_length(name: &str, rows: &[&Row], is_empty: bool, allows_one_row: bool) -> Result<()> {
    let one_a_line = "put each symbol on a line of its own: a word, an emoji or a picture's name";
    let (message, hint) = match rows {
        [] if is_empty => (message!("{name} is empty", name), one_a_line),
        [] => (message!("{name} has no symbols below its title or header", name), one_a_line),
        [row] if row.cells.len() > 2 && !allows_one_row => (
            message!(
                "{name} has only one row, on line {line}, and a row is one symbol",
                name,
                line = row.line
            ),
            one_a_line,
        ),
        _ if rows.len() > MAX_SYMBOLS => (
            message!(
                "{name} has {count} rows, and the most for a game is {limit}",
                name,
                count = rows.len(),
                limit = MAX_SYMBOLS
            ),
            "copy the rows that you want into a list of their own",
        ),
        _ => return Ok(()),
    };
    Err(Error::new(ProblemKind::BadList, message, hint))
}

/// Empties the columns that the header calls notes or row numbers.
fn drop_metadata_columns(header: &Row, rows: &mut Vec<Row>, set: &mut SymbolSet) {
    if non_empty_cells(header).all(header::is_metadata_column) {
        return;
    }
    for (column, title) in
        header.cells.iter().enumerate().filter(|(_, t)| header::is_metadata_column(t))
    {
        set.notes.push(message!("skipped the column \"{title}\"; rename it to print it", title));
        rows.iter_mut().filter_map(|row| row.cells.get_mut(column)).for_each(String::clear);
    }
    rows.retain(|row| non_empty_cells(row).next().is_some());
}

/// Takes `1. ` or `• ` off the rows, if every one of them starts so.
fn drop_bullets(rows: &mut [Row], set: &mut SymbolSet) {
    let text_of = |row: &Row| {
        let (mark, text) = row
            .cells
            .iter()
            .find(|cell| !cell.starts_with(EMBEDDED_MARK))?
            .split_once(char::is_whitespace)?;
        let is_number = mark.strip_suffix(['.', ')']).is_some_and(|n| n.parse::<u16>().is_ok());
        let is_dash_or_star =
            matches!(mark, "-" | "*" | "–") && !text.starts_with(char::is_numeric);
        (is_number || is_dash_or_star || mark == "•").then(|| text.trim().to_owned())
    };
    let texts: Option<Vec<String>> = rows.iter().map(text_of).collect();
    if let Some(texts) = texts.filter(|texts| texts.len() > 1) {
        set.notes.push("skipped the bullet or number that starts each line".into());
        let cells = (rows.iter_mut())
            .filter_map(|row| row.cells.iter_mut().find(|cell| !cell.starts_with(EMBEDDED_MARK)));
        for (cell, text) in cells.zip(texts) {
            *cell = text;
        }
    }
}

/// Says what was made of commas, gaps and numbers that could have meant something else.
fn note_ambiguities(name: &str, rows: &[&Row], set: &mut SymbolSet) {
    let rows_where = |test: &dyn Fn(&Row) -> bool| -> Vec<&Row> {
        rows.iter().copied().filter(|row| test(row)).collect()
    };
    let usual = usual_width(rows);
    for (odd, which, hint) in [
        (
            rows_where(&|row| non_empty_cells(row).count() > usual),
            "more",
            "put quotes around a phrase with a comma, or take out a stray cell or picture",
        ),
        (
            rows_where(&|row| non_empty_cells(row).count() < usual),
            "fewer",
            "look for an empty cell or a title",
        ),
    ] {
        if !odd.is_empty() {
            set.warnings.push(Warning::new(message!(
                "{name}, {lines}: {which} faces than the {usual} that most rows have; if that is \
                 not meant, {hint}",
                name,
                lines = lines(&odd),
                which,
                usual,
                hint
            )));
        }
    }
    let phrases = rows_where(&|row| row.cells.len() == 1 && row.cells[0].contains([',', ';', '|']));
    if !phrases.is_empty() {
        set.notes.push(message!(
            "read {lines} as one phrase, not as several faces",
            lines = lines(&phrases)
        ));
    }
    if rows.windows(2).any(|pair| pair[1].has_gap_after(pair[0])) {
        set.notes.push("skipped empty rows".into());
    }
    let counts_rows =
        |(row, n): (&&Row, usize)| non_empty_cells(row).next() == Some(&n.to_string());
    if usual > 1 && rows.len() > 2 && rows.iter().zip(1..).all(counts_rows) {
        let note = "the numbers 1, 2, 3… are printed as faces; head their column # to skip it";
        set.notes.push(note.into());
    }
}

fn symbol(list: &str, row: &Row, reader: &mut CellReader) -> Result<SymbolSource> {
    let place = format!("{list}, line {}", row.line);
    if non_empty_cells(row).count() > MAX_FACES {
        return Err(Error::new(
            ProblemKind::OverLimit,
            message!(
                "{place}: a row is one symbol, and may have at most {limit} faces",
                place,
                limit = MAX_FACES
            ),
            "put each symbol on a line of its own",
        ));
    }
    let faces = Error::gather(non_empty_cells(row).map(|cell| reader.read(cell, &place)))?;
    let names = faces.iter().zip(non_empty_cells(row)).map(|(face, cell)| match face {
        FaceSource::Word { text, .. } => (0, text.clone()),
        FaceSource::File { path, .. } => {
            (1, path.file_stem().unwrap_or_default().to_string_lossy().nfc().collect())
        }
        FaceSource::Embedded { .. } => (3, cell.replace(EMBEDDED_MARK, "")),
        FaceSource::Drawn(drawn) => (4, drawn.to_string()),
        _ => (2, emoji::name(cell).unwrap_or(cell).to_owned()),
    });
    let name = names.min_by_key(|(rank, _)| *rank).map(|(_, name)| name).unwrap_or_default();
    Ok(SymbolSource { name, faces, adjust: Adjustments::default() })
}

fn origin(row: &Row) -> FaceCells {
    let cells: Vec<String> = non_empty_cells(row).map(str::to_owned).collect();
    FaceCells { lines: vec![row.line; cells.len()], cells }
}

/// Names are matched without regard to case, so `a` after `A` becomes `a (2)`.
fn make_names_distinct(symbols: &mut [SymbolSource]) {
    let mut taken: HashSet<String> = symbols.iter().map(|e| caseless(&e.name)).collect();
    let mut last_numbers: HashMap<String, usize> = HashMap::new();
    for symbol in symbols {
        let number = last_numbers.entry(caseless(&symbol.name)).or_default();
        *number += 1;
        if *number > 1 {
            while !taken.insert(format!("{} ({number})", caseless(&symbol.name))) {
                *number += 1;
            }
            symbol.name = format!("{} ({number})", symbol.name);
        }
    }
}
