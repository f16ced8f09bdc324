//! One sheet of an XLSX file: its cells as they show, and its hidden rows and columns.

use super::strings::{self, SharedRuns};
use super::styles::CellStyle;
use crate::error::{Message, Result, message};
use crate::input::table::floating::{LEAST_VISIBLE, RowHeights};
use crate::input::table::numbers::{format_number, format_text};
use crate::input::table::package::damaged_because;
use crate::input::table::scripts::TextRun;
use crate::input::table::worksheet::{CellContent, Worksheet};
use crate::input::table::xml::{WHOLE_PART, XmlReader, XmlTag};
use crate::input::table::{CellAddress, Row, TableBuilder};

/// A column's width is counted in digits of the usual font.
const POINTS_PER_DIGIT: f64 = 5.25;

/// What the sheets of a workbook have in common.
pub struct SharedParts {
    pub strings: Vec<SharedRuns>,
    pub styles: Vec<CellStyle>,
    /// The path of the picture for each `vm` of a cell, less one.
    pub pictures: Vec<Option<String>>,
    /// The file asks to be calculated when it is opened.
    pub recalculates: bool,
}

/// Fills `sheet`, and returns the id of the link to what lies over its cells.
pub fn read(
    text: &str,
    shared: &SharedParts,
    builder: &mut TableBuilder,
    sheet: &mut Worksheet,
) -> Result<Option<String>> {
    let mut xml = XmlReader::new(builder.name, text);
    let (mut drawing, mut merged) = (None, Vec::new());
    // The formulas whose value is 0, and whether any has another value.
    let (mut zeros, mut has_other_results) = (Vec::new(), false);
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
                let cell = StoredCell::read(&mut xml, tag)?;
                match cell.value.as_deref().filter(|_| cell.formula.is_some()) {
                    Some("0") => zeros.push(at),
                    result => has_other_results |= result.is_some_and(|it| !it.is_empty()),
                }
                cell.show(builder.name, shared, |content| sheet.put(builder, at, &content))?;
            }
            "mergeCell" => merged.extend(tag.get("ref").and_then(|range| {
                let (first, last) = range.split_once(':')?;
                CellAddress::parse(first).zip(CellAddress::parse(last))
            })),
            "drawing" => drawing = tag.get("id"),
            "extLst" | "AlternateContent" | "controls" | "oleObjects" => xml.skip(&tag)?,
            _ => {}
        }
    }
    // Programs that cannot calculate, such as XlsxWriter, store 0 for every formula.
    if shared.recalculates && !has_other_results {
        zeros.into_iter().try_for_each(|at| sheet.put(builder, at, &CellContent::Uncalculated))?;
    }
    sheet.rows = builder.take_rows();
    clear_covered(&mut sheet.rows, &merged, builder)?;
    Ok(drawing)
}

/// A merged range shows only its first cell, but LibreOffice keeps the text of the others.
fn clear_covered(
    rows: &mut Vec<Row>,
    merged: &[(CellAddress, CellAddress)],
    builder: &mut TableBuilder,
) -> Result<()> {
    for &(first, last) in merged {
        let start = rows.partition_point(|row| row.line < first.line);
        for row in rows[start..].iter_mut().take_while(|row| row.line <= last.line) {
            let from = first.column.saturating_add(usize::from(row.line == first.line));
            // Counting bounds the work, since a damaged file's ranges may overlap.
            builder.count_sheet_cell()?;
            for cell in row.cells.iter_mut().take(last.column.saturating_add(1)).skip(from) {
                builder.count_sheet_cell()?;
                cell.clear();
            }
            while row.cells.pop_if(|cell| cell.is_empty()).is_some() {}
        }
    }
    rows.retain(|row| !row.cells.is_empty());
    Ok(())
}

/// A `<c>` element and its children.
struct StoredCell<'a> {
    tag: XmlTag<'a>,
    formula: Option<String>,
    value: Option<String>,
    inline_text: Option<SharedRuns>,
}

impl<'a> StoredCell<'a> {
    fn read(xml: &mut XmlReader, tag: XmlTag<'a>) -> Result<Self> {
        let mut cell = Self { tag, formula: None, value: None, inline_text: None };
        while let Some(child) = xml.tag(cell.tag.depth)? {
            match child.name() {
                "f" => cell.formula = Some(xml.text(&child)?.to_uppercase()),
                "v" => cell.value = Some(xml.text(&child)?),
                "is" => cell.inline_text = Some(strings::runs(xml, &child)?),
                _ => {}
            }
        }
        Ok(cell)
    }

    /// Calls `put` with what the cell shows, unless it is empty.
    fn show(
        &self,
        file: &Message,
        shared: &SharedParts,
        put: impl FnOnce(CellContent) -> Result<()>,
    ) -> Result<()> {
        let picture = |number: usize| shared.pictures.get(number.checked_sub(1)?)?.as_deref();
        if let Some(part) = self.tag.number("vm").and_then(picture) {
            return put(CellContent::Picture(part));
        }
        let kind = self.tag.get("t").unwrap_or_default();
        let value = self.value.as_deref().unwrap_or_default();
        if let Some(formula) = &self.formula {
            if ["IMAGE(", "DISPIMG("].iter().any(|call| formula.contains(call)) {
                return put(CellContent::LinkedPicture);
            }
            // Only text can be an empty result.
            let is_text = self.inline_text.is_some() || kind == "str" && self.value.is_some();
            if value.is_empty() && !is_text {
                return put(CellContent::Uncalculated);
            }
        }
        let style = shared.styles.get(self.tag.number("s").unwrap_or(0_usize));
        let CellStyle { format, is_date, position } = style.cloned().unwrap_or_default();
        let plain = |text: String| SharedRuns::from([TextRun { text, position: None }]);
        let runs = match (&self.inline_text, &*kind, value.trim()) {
            (Some(runs), ..) => runs.clone(),
            (_, _, "") => return Ok(()),
            (_, "s", index) => (index.parse().ok())
                .and_then(|index: usize| shared.strings.get(index).cloned())
                .ok_or_else(|| damaged_because(file, message!("cell-text-missing")))?,
            (_, "str" | "inlineStr", _) => plain(strings::unescape(value)),
            (_, "b", "0" | "false") => plain("FALSE".into()),
            (_, "b", _) => plain("TRUE".into()),
            (_, "e", error) => return put(CellContent::Error(error)),
            (_, "d", _) => return put(CellContent::Date),
            (_, _, digits) => match digits.parse() {
                Ok(_) if is_date => return put(CellContent::Date),
                Ok(number) => {
                    return put(CellContent::Text(&format_number(number, &format), position));
                }
                Err(_) => plain(value.to_owned()),
            },
        };
        match &runs[..] {
            [] => Ok(()),
            [run] => {
                let position = run.position.unwrap_or(position);
                put(CellContent::Text(&format_text(&run.text, &format), position))
            }
            _ if format_text("x", &format).is_empty() => Ok(()),
            runs => put(CellContent::Runs(runs, position)),
        }
    }
}
