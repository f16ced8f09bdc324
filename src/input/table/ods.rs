//! The sheets of an ODS file. It stores each cell's text as shown, which is just what a list needs;
//! `calamine` gives the bare value instead (0.5 for 50%), and fills memory with repeated rows.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::workbook::{Worksheet, damaged};
use super::{MAX_COLUMNS, TableBuilder};
use crate::error::Result;

#[derive(Default)]
struct OdsCell {
    column: usize,
    repeats: usize,
    /// OpenDocument's value type, or "error".
    kind: String,
    text: String,
}

pub(super) fn sheets(name: &str, content: &str) -> Result<Vec<Worksheet>> {
    let mut reader = Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    let mut sheets = Vec::new();
    let mut sheet = Worksheet::new("");
    let mut builder = TableBuilder::new(name);
    let mut row = Vec::<OdsCell>::new();
    let mut cell = OdsCell::default();
    let mut line = 1_usize;
    let mut row_repeats = 1;
    let mut column = 0_usize;
    let mut in_paragraph = false;
    loop {
        match reader.read_event().map_err(|cause| damaged(name, cause))? {
            Event::Start(tag) => match tag.name().0 {
                "table:table" => {
                    sheet = Worksheet::new(&attribute(&tag, "table:name").unwrap_or_default());
                    line = 1;
                }
                "table:table-row" => {
                    row_repeats = count(&tag, "table:number-rows-repeated");
                    column = 0;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let repeats = count(&tag, "table:number-columns-repeated");
                    let kind = attribute(&tag, "calcext:value-type")
                        .or_else(|| attribute(&tag, "office:value-type"));
                    cell = OdsCell {
                        column,
                        repeats,
                        kind: kind.unwrap_or_default(),
                        text: "".into(),
                    };
                    column = column.saturating_add(repeats);
                }
                "text:p" => in_paragraph = true,
                "text:s" | "text:tab" => cell.text.push(' '),
                "text:line-break" => cell.text.push('\n'),
                // Comments and drawings have paragraphs too.
                other if other == "office:annotation" || other.starts_with("draw:") => {
                    reader.read_to_end(tag.name()).map_err(|cause| damaged(name, cause))?;
                }
                _ => {}
            },
            Event::Text(text) if in_paragraph => cell.text += &text.xml10_content(),
            Event::GeneralRef(entity) if in_paragraph => {
                let reference = format!("&{};", entity.xml10_content());
                cell.text += &unescape(&reference).map_err(|cause| damaged(name, cause))?;
            }
            Event::End(tag) => match tag.name().0 {
                "text:p" => {
                    in_paragraph = false;
                    cell.text.push('\n');
                }
                "table:table-cell" if !super::clean(&cell.text).is_empty() => {
                    builder.within(column, MAX_COLUMNS, "columns")?;
                    row.push(std::mem::take(&mut cell));
                }
                "table:table-row" => {
                    let end = line.saturating_add(row_repeats);
                    if !row.is_empty() {
                        (line..end)
                            .try_for_each(|at| put_row(&row, at, &mut builder, &mut sheet))?;
                    }
                    row.clear();
                    line = end;
                }
                "table:table" => {
                    sheet.rows = builder.take_rows();
                    sheets.push(std::mem::replace(&mut sheet, Worksheet::new("")));
                }
                _ => {}
            },
            Event::Eof => return Ok(sheets),
            _ => {}
        }
    }
}

fn put_row(
    row: &[OdsCell],
    line: usize,
    builder: &mut TableBuilder,
    sheet: &mut Worksheet,
) -> Result<()> {
    for cell in row {
        for column in cell.column..cell.column.saturating_add(cell.repeats) {
            match cell.kind.as_str() {
                "date" | "time" => sheet.reject_date(builder.name, line, column),
                "error" => sheet.reject_error(builder.name, line, column, cell.text.trim()),
                _ => {}
            }
            builder.put(line, column, &cell.text)?;
        }
    }
    Ok(())
}

fn attribute(tag: &BytesStart, key: &str) -> Option<String> {
    Some(unescape(&tag.try_get_attribute(key).ok()??.value).ok()?.into_owned())
}

fn count(tag: &BytesStart, key: &str) -> usize {
    attribute(tag, key).and_then(|count| count.parse().ok()).unwrap_or(1).max(1)
}
