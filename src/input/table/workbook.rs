//! XLSX and ODS workbooks: which kind a file is, and which of its sheets holds the list.

use super::package::WorkbookPackage;
use super::worksheet::Worksheet;
use super::{Table, not_a_table, ods, xlsx};
use crate::error::{Message, Result, message, refusal};

pub(super) const MAX_SHEETS: usize = 200;

pub(super) fn parse(name: &Message, bytes: &[u8]) -> Result<Table> {
    let mut package = WorkbookPackage::open(name, bytes)?;
    let sheets = if package.text("mimetype")?.contains("opendocument.spreadsheet") {
        ods::sheets(&mut package)?
    } else if package.has(xlsx::WORKBOOK) {
        xlsx::sheets(&mut package)?
    } else {
        return Err(not_a_table(name, "zip"));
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
            return Err(refusal!(BadList, "workbook-is-all-hidden", name));
        }
        return Ok(Table { name: name.clone(), ..Table::default() });
    };
    let chosen = sheet.name.clone();
    let mut table = sheet.into_table(package)?;
    if count > 1 {
        table.notes.push(message!("read-one-sheet", chosen, count));
    }
    if !hidden.is_empty() {
        let sheets =
            Vec::from_iter(hidden.iter().map(|it| message!("in-double-quotes", text = it.name)));
        table.notes.push(message!("skipped-hidden-sheets", sheets));
    }
    Ok(table)
}
