//! What the styles of an ODS file say about the meaning of its cells.

use std::collections::HashMap;

use svgtypes::{Length, LengthUnit};

use crate::error::Result;
use crate::input::table::scripts::TextPosition;
use crate::input::table::xml::{WHOLE_PART, XmlReader, XmlTag};

#[derive(Clone, Copy, Default)]
pub struct OdsStyle {
    pub position: Option<TextPosition>,
    pub row_height: Option<f64>,
    pub is_hidden_sheet: bool,
    /// It crops or flips a picture.
    pub alters_picture: bool,
}

#[derive(Default)]
pub struct OdsStyles(HashMap<String, OdsStyle>);

impl OdsStyles {
    /// Adds the styles of a part. They come before its body.
    pub fn read(&mut self, name: &str, text: &str) -> Result<()> {
        let mut xml = XmlReader::new(name, text);
        while let Some(tag) = xml.tag(WHOLE_PART)? {
            match tag.full_name() {
                "style:style" => {
                    let mut style = self.named_by(&tag, "style:parent-style-name");
                    while let Some(properties) = xml.tag(tag.depth)? {
                        style.add(&properties);
                    }
                    self.0.insert(tag.get("style:name").unwrap_or_default(), style);
                }
                "office:body" => break,
                _ => {}
            }
        }
        Ok(())
    }

    pub fn named_by(&self, tag: &XmlTag, key: &str) -> OdsStyle {
        tag.get(key).and_then(|name| self.0.get(&name).copied()).unwrap_or_default()
    }
}

impl OdsStyle {
    fn add(&mut self, properties: &XmlTag) {
        let value = |key| properties.get(key).unwrap_or_default();
        self.position = text_position(&value("style:text-position")).or(self.position);
        self.row_height = points(properties, "style:row-height").or(self.row_height);
        self.is_hidden_sheet |= value("table:display") == "false";
        self.alters_picture |= value("fo:clip").contains(|c| matches!(c, '1'..='9'))
            || !matches!(&*value("style:mirror"), "" | "none");
    }
}

/// From `super 58%`, `sub`, or a shift such as `-33% 58%`.
fn text_position(value: &str) -> Option<TextPosition> {
    let shift = match value.split_whitespace().next()? {
        "super" => 1.0,
        "sub" => -1.0,
        share => share.trim_end_matches('%').parse().ok()?,
    };
    Some(match shift {
        _ if shift > 0.0 => TextPosition::Raised,
        _ if shift < 0.0 => TextPosition::Lowered,
        _ => TextPosition::Normal,
    })
}

pub fn points(tag: &XmlTag, key: &str) -> Option<f64> {
    let length: Length = tag.number(key)?;
    let unit = match length.unit {
        LengthUnit::In => 72.0,
        LengthUnit::Cm => 72.0 / 2.54,
        LengthUnit::Mm => 72.0 / 25.4,
        LengthUnit::Pc => 12.0,
        LengthUnit::Px => 0.75,
        _ => 1.0,
    };
    Some(length.number * unit)
}
