//! One cell of an ODS sheet, and the drawings that are anchored to it.

use kurbo::Point;

use super::styles::{OdsStyles, points, transform};
use crate::error::Result;
use crate::input::table::alteration::Alteration;
use crate::input::table::clean;
use crate::input::table::floating::FloatingObject;
use crate::input::table::scripts::{TextPosition, TextRun};
use crate::input::table::worksheet::CellContent;
use crate::input::table::xml::{XmlEvent, XmlReader, XmlTag};

pub struct OdsCell {
    /// OpenDocument's value type, or "error".
    kind: String,
    runs: Vec<TextRun>,
    /// That of the cell's own style, if it names one.
    position: Option<TextPosition>,
    is_blank: bool,
    is_uncalculated: bool,
    /// Measured from the top of the cell.
    pub floating: Vec<FloatingObject>,
}

impl OdsCell {
    pub fn read(xml: &mut XmlReader, cell: &XmlTag, styles: &OdsStyles) -> Result<Self> {
        let mut runs = Vec::new();
        let mut floating = Vec::new();
        while let Some(tag) = xml.tag(cell.depth)? {
            match tag.full_name() {
                "text:p" => paragraph(xml, &tag, styles, &mut runs)?,
                // Comments have paragraphs too.
                "office:annotation" => xml.skip(&tag)?,
                name if name.starts_with("draw:") => floating.push(drawing(xml, &tag, styles)?),
                _ => {}
            }
        }
        let kind = cell.get("calcext:value-type").or_else(|| cell.get("office:value-type"));
        let kind = kind.unwrap_or_default();
        if runs.is_empty() {
            runs.extend(bare_value(cell, &kind).map(|text| TextRun { text, position: None }));
        }
        let position = styles.named_by(cell, "table:style-name").position.unwrap_or_default();
        Ok(Self {
            kind,
            position: cell.get("table:style-name").map(|_| position),
            is_blank: runs.iter().all(|run| clean(&run.text).is_empty()),
            is_uncalculated: runs.is_empty() && cell.get("table:formula").is_some(),
            runs,
            floating,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.is_blank && !self.is_uncalculated
    }

    /// `usual` is the position of text in its row or column.
    pub fn content(&self, usual: TextPosition) -> CellContent<'_> {
        match self.kind.as_str() {
            _ if self.is_uncalculated => CellContent::Uncalculated,
            "date" | "time" => CellContent::Date,
            "error" => CellContent::Error(self.runs.first().map_or("", |run| run.text.trim())),
            _ => CellContent::Runs(&self.runs, self.position.unwrap_or(usual)),
        }
    }
}

/// Programs other than spreadsheets may store a value without the text that shows it.
fn bare_value(cell: &XmlTag, kind: &str) -> Option<String> {
    let text = match kind {
        "percentage" => {
            let share: f64 = cell.number("office:value")?;
            format!("{}%", (share * 1e12).round() / 1e10)
        }
        "float" | "currency" => cell.get("office:value")?,
        "boolean" => cell.get("office:boolean-value")?.to_uppercase(),
        _ => cell.get(&format!("office:{kind}-value"))?,
    };
    Some(text)
}

fn paragraph(
    xml: &mut XmlReader,
    paragraph: &XmlTag,
    styles: &OdsStyles,
    runs: &mut Vec<TextRun>,
) -> Result<()> {
    // One for each open element.
    let mut positions: Vec<Option<TextPosition>> = Vec::new();
    while let Some(event) = xml.event(paragraph.depth)? {
        let position = positions.last().copied().flatten();
        let mut push = |text: &str| runs.push(TextRun { text: text.to_owned(), position });
        match event {
            XmlEvent::Text(text) => push(&text),
            XmlEvent::Close => drop(positions.pop()),
            XmlEvent::Open(tag) => match tag.full_name() {
                name if name == "office:annotation" || name.starts_with("draw:") => {
                    xml.skip(&tag)?
                }
                name => {
                    match name {
                        "text:s" | "text:tab" => push(" "),
                        "text:line-break" => push("\n"),
                        _ => {}
                    }
                    positions.push(styles.named_by(&tag, "text:style-name").position.or(position));
                }
            },
        }
    }
    runs.push(TextRun { text: "\n".into(), position: None });
    Ok(())
}

/// A frame, a shape or a group, measured from what it is anchored to.
pub fn drawing(xml: &mut XmlReader, outer: &XmlTag, styles: &OdsStyles) -> Result<FloatingObject> {
    let mut object = FloatingObject::default();
    // A frame's further pictures stand in for its first, as its picture does for a chart.
    let mut is_frame_filled = false;
    let mut of_frame = Alteration::default();
    let mut visit = |tag: &XmlTag| {
        // A frame that is turned is also put in its place by this.
        let turn = transform(&tag.get("draw:transform").unwrap_or_default());
        if let Some(height) = points(tag, "svg:height") {
            let [y, width] = ["svg:y", "svg:width"].map(|key| points(tag, key).unwrap_or(0.0));
            object.top = (turn * Point::new(width / 2.0, y + height / 2.0)).y - height / 2.0;
            object.bottom = object.top + height;
        }
        match tag.full_name() {
            "draw:frame" => {
                is_frame_filled = false;
                let style = styles.named_by(tag, "draw:style-name");
                of_frame = Alteration {
                    crop: style.crop,
                    is_crop_in_points: true,
                    turn: turn * style.mirror,
                    ..Alteration::default()
                };
            }
            "draw:object" | "draw:object-ole" => is_frame_filled = true,
            "draw:image" if !is_frame_filled => {
                is_frame_filled = true;
                object.alteration = of_frame;
                let path = tag.get("xlink:href").unwrap_or_default();
                object.parts.push(path.trim_start_matches("./").to_owned());
            }
            _ => {}
        }
    };
    visit(outer);
    while let Some(tag) = xml.tag(outer.depth)? {
        visit(&tag);
    }
    Ok(object)
}
