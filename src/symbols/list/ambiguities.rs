//! Notes and warnings on rows that may not have been read as they were meant.

use super::lines;
use crate::error::{Warning, message};
use crate::input::table::Row;
use crate::symbols::header::{non_empty_cells, usual_width};
use crate::symbols::{DrawnFace, SymbolSet};

/// Says what was made of commas, braces, gaps and numbers that could have meant something else.
pub fn report(name: &str, rows: &[&Row], set: &mut SymbolSet) {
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
    let mut cells = rows.iter().flat_map(|row| non_empty_cells(row));
    if let Some(cell) = cells.find(|cell| DrawnFace::has_unknown_name(cell)) {
        let undrawn = rows_where(&|row| non_empty_cells(row).any(DrawnFace::has_unknown_name));
        set.warnings.push(Warning::fault(
            &[],
            message!(
                "{name}, {lines}: a cell such as {cell} prints as text",
                name,
                lines = lines(&undrawn),
                cell
            ),
            message!(
                "the names that are drawn are {keywords}",
                keywords = DrawnFace::keywords().to_vec()
            ),
        ));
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
