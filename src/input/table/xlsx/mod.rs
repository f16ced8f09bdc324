//! The sheets of an XLSX file. `calamine` gives each cell's value and number format. The modules
//! here read what it leaves out.

mod links;
mod markup;
mod pictures;
mod rich_text;

use std::collections::{HashMap, HashSet};
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::numbers::{format_number, format_text};
use super::package::{WorkbookPackage, damaged};
use super::workbook::MAX_SHEETS;
use super::worksheet::{CellContent, Worksheet};
use super::xml::{WHOLE_PART, XmlReader};
use super::{CellAddress, TableBuilder};
use crate::error::Result;
use markup::{CellMarkup, SharedParts};

pub const WORKBOOK: &str = "xl/workbook.xml";

pub fn sheets(package: &mut WorkbookPackage, bytes: &[u8]) -> Result<Vec<Worksheet>> {
    let name = package.name;
    let (paths, recalculates) = read_workbook(package)?;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(|cause| damaged(name, cause))?;
    let mut sheets: Vec<Worksheet> = (book.sheets_metadata().iter())
        .filter(|sheet| sheet.typ == SheetType::WorkSheet)
        .map(|sheet| Worksheet::new(&sheet.name, sheet.visible != SheetVisible::Visible))
        .collect();
    let mut builder = TableBuilder::new(name);
    builder.within(sheets.iter().filter(|s| !s.is_hidden).count(), MAX_SHEETS, "sheets")?;
    let shared = SharedParts {
        strings: rich_text::shared_strings(package)?,
        pictures: pictures::in_cells(package)?,
        recalculates,
    };
    let positions = rich_text::style_positions(package)?;
    let mut parts_read = HashSet::new();
    // Otherwise a small file could have one large part read for every sheet.
    let mut claim = |path: &str| match parts_read.insert(path.to_lowercase()) {
        true => Ok(()),
        false => Err(damaged(name, format!("two sheets share {path}"))),
    };
    for sheet in sheets.iter_mut().filter(|sheet| !sheet.is_hidden) {
        let path = paths.get(&sheet.name).ok_or_else(|| damaged(name, "a sheet is missing"))?;
        claim(path)?;
        let markup = markup::read(name, &package.text(path)?, &shared, sheet)?;
        let drawing = markup.drawing.as_ref();
        let targets = links::targets(package, path)?;
        if let Some(drawing) = drawing.and_then(|id| targets.get(id)) {
            claim(drawing)?;
            sheet.floating = pictures::over_cells(package, drawing, &sheet.heights)?;
        }
        // Cell by cell: a whole range would take memory for every empty cell inside it.
        let mut cells = book.worksheet_cells_reader(&sheet.name).map_err(|e| damaged(name, e))?;
        while let Some((cell, style)) =
            cells.next_cell_with_style_id().map_err(|cause| damaged(name, cause))?
        {
            let (row, column) = cell.get_position();
            let at = CellAddress { line: row as usize + 1, column: column as usize };
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let format = format.map_or("General", |format| &format.format_code);
            let position = positions.get(style).copied().unwrap_or_default();
            let (shown, shown_text);
            let is_text_hidden = || format_text("x", format).is_empty();
            let content = match (markup.cells.get(&at), cell.get_value()) {
                (Some(CellMarkup::Runs(_)), _) | (None, DataRef::Bool(_)) if is_text_hidden() => {
                    continue;
                }
                (Some(CellMarkup::Runs(runs)), _) => CellContent::Runs(runs, position),
                (Some(CellMarkup::Picture(part)), _) => CellContent::Picture(part),
                (Some(CellMarkup::LinkedPicture), _) => CellContent::LinkedPicture,
                (Some(CellMarkup::Uncalculated), _) => CellContent::Uncalculated,
                (_, DataRef::Empty | DataRef::SharedString("")) => continue,
                (_, DataRef::String(text)) if text.is_empty() => continue,
                (_, DataRef::String(text)) => {
                    shown_text = format_text(text, format);
                    CellContent::Text(&shown_text, position)
                }
                (_, DataRef::SharedString(text)) => {
                    shown_text = format_text(text, format);
                    CellContent::Text(&shown_text, position)
                }
                (_, DataRef::Int(number)) => {
                    shown = format_number(*number as f64, format);
                    CellContent::Text(&shown, position)
                }
                (_, DataRef::Float(number)) => {
                    shown = format_number(*number, format);
                    CellContent::Text(&shown, position)
                }
                (_, DataRef::Bool(true)) => CellContent::Text("TRUE", position),
                (_, DataRef::Bool(false)) => CellContent::Text("FALSE", position),
                (_, DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_)) => {
                    CellContent::Date
                }
                (_, DataRef::Error(error)) => {
                    shown = error.to_string();
                    CellContent::Error(&shown)
                }
            };
            sheet.put(&mut builder, at, &content)?;
        }
        sheet.rows = builder.take_rows();
    }
    Ok(sheets)
}

/// The part of each sheet by its name, and whether the file asks to be calculated on opening.
fn read_workbook(package: &mut WorkbookPackage) -> Result<(HashMap<String, String>, bool)> {
    let mut targets = links::targets(package, WORKBOOK)?;
    let text = package.text(WORKBOOK)?;
    let mut xml = XmlReader::new(package.name, &text);
    let mut paths = HashMap::new();
    let mut recalculates = false;
    while let Some(tag) = xml.tag(WHOLE_PART)? {
        match tag.name() {
            "sheet" => {
                let path = tag.get("id").and_then(|id| targets.remove(&id));
                paths.extend(tag.get("name").zip(path));
            }
            "calcPr" => recalculates = tag.is_on("fullCalcOnLoad"),
            _ => {}
        }
    }
    Ok((paths, recalculates))
}
