//! XLSX and ODS workbooks: which sheet holds the list, and each cell as the spreadsheet shows it.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::{Row, Table, TableBuilder, not_a_table, ods};
use crate::error::{Error, ProblemKind, Result, message};

const MAX_UNPACKED_MEGABYTES: u64 = 30;
const MAX_SHEETS: usize = 200;

pub(super) struct Worksheet {
    pub name: String,
    pub rows: Vec<Row>,
    /// Errors for cells that no longer hold what was typed. They matter only on the sheet that is
    /// read.
    pub cell_errors: Vec<Error>,
}

impl Worksheet {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), rows: Vec::new(), cell_errors: Vec::new() }
    }

    pub fn reject_date(&mut self, file: &str, line: usize, column: usize) {
        let cause = "holds a date or a time, which is what a spreadsheet makes of 1/2 or 3-4";
        self.add_cell_error(
            file,
            line,
            column,
            cause,
            "format the cell as Text, and type it again",
        );
    }

    pub fn reject_error(&mut self, file: &str, line: usize, column: usize, displayed: &str) {
        let hint = "fix its formula, or type an apostrophe before text that starts with =, + or -";
        self.add_cell_error(file, line, column, &format!("shows the error {displayed}"), hint);
    }

    fn add_cell_error(
        &mut self,
        file: &str,
        line: usize,
        column: usize,
        cause: &str,
        hint: &'static str,
    ) {
        if self.cell_errors.len() < 10 {
            let letters = column_letters(column);
            self.cell_errors.push(Error::new(
                ProblemKind::BadList,
                message!("{file}: cell {letters}{line} {cause}", file, letters, line, cause),
                hint,
            ));
        }
    }
}

fn column_letters(column: usize) -> String {
    let places = std::iter::successors(Some(column), |&rest| (rest / 26).checked_sub(1));
    let letters: Vec<char> = places.map(|rest| char::from(b'A' + (rest % 26) as u8)).collect();
    letters.iter().rev().collect()
}

pub(super) fn parse(name: &str, bytes: &[u8]) -> Result<Table> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|cause| damaged(name, cause))?;
    check_unpacked_size(name, &mut archive)?;
    let mut part = |path: &str| io::read_to_string(archive.by_name(path).ok()?).ok();
    let is_ods = part("mimetype").is_some_and(|kind| kind.contains("opendocument.spreadsheet"));
    let sheets = if is_ods {
        let content = part("content.xml").ok_or_else(|| damaged(name, "it has no content"))?;
        ods::sheets(name, &content)?
    } else if part("xl/workbook.xml").is_some() {
        xlsx_sheets(name, bytes)?
    } else {
        return Err(not_a_table(name, "a ZIP archive, or a document of Word, Pages or Numbers"));
    };
    choose_sheet(name, sheets)
}

pub(super) fn damaged(name: &str, cause: impl Display) -> Error {
    Error::new(
        ProblemKind::BadList,
        message!("{name} is a damaged spreadsheet: {cause}", name, cause = cause.to_string()),
        "open it in a spreadsheet program, and save it again or as \"CSV UTF-8\"",
    )
}

/// Decompresses every part and discards it, because the sizes that an archive declares can be
/// false.
fn check_unpacked_size(name: &str, archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<()> {
    let mut bytes_left = MAX_UNPACKED_MEGABYTES * 1_000_000;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|cause| damaged(name, cause))?;
        bytes_left -=
            io::copy(&mut part.take(bytes_left), &mut io::sink()).map_err(|e| damaged(name, e))?;
        if bytes_left == 0 {
            return Err(Error::new(
                ProblemKind::OverLimit,
                message!(
                    "{name} unpacks to more than {limit} MB, the most that a spreadsheet may",
                    name,
                    limit = MAX_UNPACKED_MEGABYTES
                ),
                "save the sheet with the list as \"CSV UTF-8\"",
            ));
        }
    }
    Ok(())
}

/// The first sheet, unless it is so much shorter than another that it must be a cover or notes.
fn choose_sheet(name: &str, mut sheets: Vec<Worksheet>) -> Result<Table> {
    let length = |sheet: &Worksheet| sheet.rows.len() + sheet.cell_errors.len();
    sheets.retain(|sheet| length(sheet) > 0);
    let count = sheets.len();
    let longest = sheets.iter().map(length).max().unwrap_or(0);
    let mut table = Table { name: name.to_owned(), ..Table::default() };
    if let Some(sheet) = sheets.into_iter().find(|sheet| length(sheet) >= longest.min(7)) {
        Error::gather(sheet.cell_errors.into_iter().map(Err::<(), _>))?;
        table.rows = sheet.rows;
        if count > 1 {
            table.notes.push(format!(
                "read the sheet \"{}\", one of {count}; to read another, move it to the front",
                sheet.name
            ));
        }
    }
    Ok(table)
}

fn xlsx_sheets(name: &str, bytes: &[u8]) -> Result<Vec<Worksheet>> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(|cause| damaged(name, cause))?;
    let mut sheets: Vec<Worksheet> = (book.sheets_metadata().iter())
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
        .map(|sheet| Worksheet::new(&sheet.name))
        .collect();
    let mut builder = TableBuilder::new(name);
    builder.within(sheets.len(), MAX_SHEETS, "sheets")?;
    for sheet in &mut sheets {
        // Cell by cell: a whole range would take memory for every empty cell inside it.
        let mut cells = book.worksheet_cells_reader(&sheet.name).map_err(|e| damaged(name, e))?;
        while let Some((cell, style)) =
            cells.next_cell_with_style_id().map_err(|cause| damaged(name, cause))?
        {
            let (row, column) = cell.get_position();
            let line = row as usize + 1;
            let column = column as usize;
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let format = format.map_or("General", |format| &format.format_code);
            match cell.get_value() {
                DataRef::String(text) => builder.put(line, column, text)?,
                DataRef::SharedString(text) => builder.put(line, column, text)?,
                DataRef::Int(number) => {
                    builder.put(line, column, &format_number(*number as f64, format))?
                }
                DataRef::Float(number) => {
                    builder.put(line, column, &format_number(*number, format))?
                }
                DataRef::Bool(yes) => {
                    builder.put(line, column, if *yes { "TRUE" } else { "FALSE" })?
                }
                DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => {
                    sheet.reject_date(name, line, column);
                }
                DataRef::Error(error) => sheet.reject_error(name, line, column, &error.to_string()),
                DataRef::Empty => {}
            }
        }
        sheet.rows = builder.take_rows();
    }
    Ok(sheets)
}

/// A number in its cell's format, so that 50% and 1/2 do not both become 0.5.
fn format_number(number: f64, format: &str) -> String {
    const MAX_FORMAT_LENGTH: usize = 255;
    let format = if format.len() > MAX_FORMAT_LENGTH { "General" } else { format };
    ssfmt::format_default(number, format).unwrap_or_else(|_| number.to_string())
}
