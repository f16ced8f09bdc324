//! XLSX and ODS workbooks: which kind a file is, and which of its sheets holds the list.

use super::package::WorkbookPackage;
use super::worksheet::Worksheet;
use super::{Table, not_a_table, ods, xlsx};
use crate::error::{Error, ProblemKind, Result, message};

pub(super) const MAX_SHEETS: usize = 200;

pub(super) fn parse(name: &str, bytes: &[u8]) -> Result<Table> {
    let mut package = WorkbookPackage::open(name, bytes)?;
    let sheets = if package.text("mimetype")?.contains("opendocument.spreadsheet") {
        ods::sheets(&mut package)?
    } else if package.has(xlsx::WORKBOOK) {
        xlsx::sheets(&mut package)?
    } else {
        return Err(not_a_table(name, "a ZIP archive, or a document of Word, Pages or Numbers"));
    };
    choose_sheet(&mut package, sheets)
}

/// The first sheet, unless it is so much shorter than another that it must be a cover or notes.
fn choose_sheet(package: &mut WorkbookPackage, sheets: Vec<Worksheet>) -> Result<Table> {
    let name = package.name;
    let hides_something = sheets.iter().any(Worksheet::hides_something);
    let (hidden, mut shown): (Vec<_>, Vec<_>) = sheets.into_iter().partition(|s| s.is_hidden);
    shown.retain(|sheet| sheet.length() > 0);
    let count = shown.len();
    let longest = shown.iter().map(Worksheet::length).max().unwrap_or(0);
    let Some(sheet) = shown.into_iter().find(|sheet| sheet.length() >= longest.min(7)) else {
        if hides_something {
            return Err(Error::new(
                ProblemKind::BadList,
                message!("{name} has nothing but hidden sheets, rows or columns", name),
                "show the ones that hold the list, and save it",
            ));
        }
        return Ok(Table { name: name.to_owned(), ..Table::default() });
    };
    let chosen = sheet.name.clone();
    let mut table = sheet.into_table(package)?;
    if count > 1 {
        table.note(message!(
            "read the sheet \"{chosen}\", one of {count}; to read another, move it to the front",
            chosen,
            count
        ));
    }
    if !hidden.is_empty() {
        let noun = if hidden.len() == 1 { "sheet" } else { "sheets" };
        let sheets: Vec<String> = hidden.iter().map(|s| format!("\"{}\"", s.name)).collect();
        table.note(message!("skipped the hidden {noun} {sheets}", noun, sheets));
    }
    Ok(table)
}
