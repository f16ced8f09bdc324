//! Which of an XLSX file's text is raised or lowered.

use std::rc::Rc;

use crate::error::Result;
use crate::input::table::package::WorkbookPackage;
use crate::input::table::scripts::{TextPosition, TextRun};
use crate::input::table::xml::{WHOLE_PART, XmlReader, XmlTag};

pub type SharedRuns = Rc<[TextRun]>;

/// The runs of each shared string that has fonts of its own.
pub fn shared_strings(package: &mut WorkbookPackage) -> Result<Vec<Option<SharedRuns>>> {
    let text = package.text("xl/sharedStrings.xml")?;
    let mut xml = XmlReader::new(package.name, &text);
    let mut strings = Vec::new();
    while let Some(tag) = xml.tag(WHOLE_PART)? {
        if tag.name() == "si" {
            strings.push(runs(&mut xml, &tag)?);
        }
    }
    Ok(strings)
}

/// The runs of a string, if any of them has a font of its own.
pub fn runs(xml: &mut XmlReader, string: &XmlTag) -> Result<Option<SharedRuns>> {
    let mut runs = Vec::new();
    let mut position = None;
    while let Some(tag) = xml.tag(string.depth)? {
        match tag.name() {
            "r" => position = None,
            "rPr" => position = Some(font_position(xml, &tag)?),
            // A guide to pronunciation, which is not the cell's text.
            "rPh" => xml.skip(&tag)?,
            "t" => {
                let text = xml.text(&tag)?.replace("_x000D_", "").replace("_x000A_", "\n");
                runs.extend((!text.is_empty()).then_some(TextRun { text, position }));
            }
            _ => {}
        }
    }
    Ok(runs.iter().any(|run| run.position.is_some()).then(|| runs.into()))
}

/// The position of the text in each style of cell. Excel keeps a first run's font there.
pub fn style_positions(package: &mut WorkbookPackage) -> Result<Vec<TextPosition>> {
    let text = package.text("xl/styles.xml")?;
    let mut xml = XmlReader::new(package.name, &text);
    let mut fonts = Vec::new();
    let mut styles = Vec::new();
    while let Some(list) = xml.tag(WHOLE_PART)? {
        while matches!(list.name(), "fonts" | "cellXfs")
            && let Some(tag) = xml.tag(list.depth)?
        {
            match tag.name() {
                "font" => fonts.push(font_position(&mut xml, &tag)?),
                "xf" => styles.push(tag.number("fontId").unwrap_or(0_usize)),
                _ => {}
            }
        }
    }
    Ok(styles.into_iter().map(|font| fonts.get(font).copied().unwrap_or_default()).collect())
}

fn font_position(xml: &mut XmlReader, font: &XmlTag) -> Result<TextPosition> {
    let mut position = TextPosition::Normal;
    while let Some(tag) = xml.tag(font.depth)? {
        match (tag.name(), tag.get("val").as_deref()) {
            ("vertAlign", Some("superscript")) => position = TextPosition::Raised,
            ("vertAlign", Some("subscript")) => position = TextPosition::Lowered,
            _ => {}
        }
    }
    Ok(position)
}
