//! What an XLSX sheet says besides its values: what is hidden, and which values are not what shows.

use std::collections::HashMap;

use super::rich_text::{self, SharedRuns};
use crate::error::Result;
use crate::input::table::CellAddress;
use crate::input::table::floating::{LEAST_VISIBLE, RowHeights};
use crate::input::table::worksheet::Worksheet;
use crate::input::table::xml::{WHOLE_PART, XmlReader, XmlTag};

/// A column's width is counted in digits of the usual font.
const POINTS_PER_DIGIT: f64 = 5.25;

/// What the sheets of a workbook have in common.
pub struct SharedParts {
    pub strings: Vec<Option<SharedRuns>>,
    /// The path of the picture for each `vm` of a cell, less one.
    pub pictures: Vec<Option<String>>,
    /// The file asks to be calculated when it is opened.
    pub recalculates: bool,
}

pub enum CellMarkup {
    Runs(SharedRuns),
    Picture(String),
    LinkedPicture,
    Uncalculated,
}

#[derive(Default)]
pub struct SheetMarkup {
    /// The cells that do not show their plain value.
    pub cells: HashMap<CellAddress, CellMarkup>,
    /// The id of the link to what lies over the cells.
    pub drawing: Option<String>,
    /// The formulas whose value is 0.
    zeros: Vec<CellAddress>,
    has_other_results: bool,
}

/// Also gives `sheet` the heights of its rows, and its hidden rows and columns.
pub fn read(
    name: &str,
    text: &str,
    shared: &SharedParts,
    sheet: &mut Worksheet,
) -> Result<SheetMarkup> {
    let mut xml = XmlReader::new(name, text);
    let mut markup = SheetMarkup::default();
    let mut next = CellAddress { line: 0, column: 0 };
    while let Some(tag) = xml.tag(WHOLE_PART)? {
        let is_hidden = |size, unit: f64| {
            tag.is_on("hidden") || tag.number(size).is_some_and(|it: f64| it * unit < LEAST_VISIBLE)
        };
        match tag.name() {
            "sheetFormatPr" => {
                sheet.heights = RowHeights::new(tag.number("defaultRowHeight").unwrap_or(15.0));
            }
            "col" if is_hidden("width", POINTS_PER_DIGIT) => {
                let first = tag.number("min").unwrap_or(1_usize).saturating_sub(1);
                let end = tag.number("max").unwrap_or(first + 1);
                sheet.hidden_columns.add(first, end.saturating_sub(first));
            }
            "row" => {
                let line = tag.number("r").unwrap_or(next.line.saturating_add(1));
                next = CellAddress { line, column: 0 };
                if is_hidden("ht", 1.0) {
                    sheet.hidden_lines.add(line, 1);
                }
                if let Some(height) = tag.number("ht") {
                    sheet.heights.set(line, 1, height);
                }
            }
            "c" => {
                let at = tag.get("r").and_then(|cell| CellAddress::parse(&cell)).unwrap_or(next);
                next.column = at.column.saturating_add(1);
                let found = markup.cell(&mut xml, &tag, at, shared)?;
                markup.cells.extend(found.map(|found| (at, found)));
            }
            "drawing" => markup.drawing = tag.get("id"),
            "extLst" | "AlternateContent" | "controls" | "oleObjects" => xml.skip(&tag)?,
            _ => {}
        }
    }
    // Programs that cannot calculate, such as XlsxWriter, store 0 for every formula.
    if shared.recalculates && !markup.has_other_results {
        markup.cells.extend(markup.zeros.iter().map(|&at| (at, CellMarkup::Uncalculated)));
    }
    Ok(markup)
}

impl SheetMarkup {
    fn cell(
        &mut self,
        xml: &mut XmlReader,
        cell: &XmlTag,
        at: CellAddress,
        shared: &SharedParts,
    ) -> Result<Option<CellMarkup>> {
        let (mut formula, mut value, mut runs) = (None, None, None);
        let mut has_inline_text = false;
        while let Some(tag) = xml.tag(cell.depth)? {
            match tag.name() {
                "f" => formula = Some(xml.text(&tag)?),
                "v" => value = Some(xml.text(&tag)?),
                "is" => (runs, has_inline_text) = (rich_text::runs(xml, &tag)?, true),
                _ => {}
            }
        }
        let picture = |number: usize| shared.pictures.get(number.checked_sub(1)?)?.clone();
        if let Some(part) = cell.number("vm").and_then(picture) {
            return Ok(Some(CellMarkup::Picture(part)));
        }
        let kind = cell.get("t").unwrap_or_default();
        if let Some(formula) = formula {
            if ["IMAGE(", "DISPIMG("].iter().any(|call| formula.to_uppercase().contains(call)) {
                return Ok(Some(CellMarkup::LinkedPicture));
            }
            match value.as_deref() {
                _ if has_inline_text => {}
                // Only text can be empty.
                Some("") if kind == "str" => {}
                None | Some("") => return Ok(Some(CellMarkup::Uncalculated)),
                Some("0") => self.zeros.push(at),
                Some(_) => self.has_other_results = true,
            }
        }
        if kind == "s" {
            let index = value.and_then(|index| index.trim().parse::<usize>().ok());
            runs = index.and_then(|index| shared.strings.get(index)?.clone());
        }
        Ok(runs.map(CellMarkup::Runs))
    }
}
