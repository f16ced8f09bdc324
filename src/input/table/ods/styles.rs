//! What the styles of an ODS file say about the meaning of its cells.

use std::collections::HashMap;

use kurbo::Affine;
use svgtypes::{Length, LengthUnit};

use crate::error::{Message, Result};
use crate::input::table::scripts::TextPosition;
use crate::input::table::xml::{WHOLE_PART, XmlReader, XmlTag};

#[derive(Clone, Copy, Default)]
pub struct OdsStyle {
    pub position: Option<TextPosition>,
    pub row_height: Option<f64>,
    pub is_hidden_sheet: bool,
    pub column_width: Option<f64>,
    /// What it cuts off a picture's left, top, right and bottom, in points.
    pub crop: [f64; 4],
    pub mirror: Affine,
}

#[derive(Default)]
pub struct OdsStyles(HashMap<String, OdsStyle>);

impl OdsStyles {
    /// Adds the styles of a part. They come before its body.
    pub fn read(&mut self, name: &Message, text: &str) -> Result<()> {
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
        self.column_width = points(properties, "style:column-width").or(self.column_width);
        self.crop = properties.get("fo:clip").map_or(self.crop, |clip| crop(&clip));
        if let Some(mirror) = properties.get("style:mirror") {
            let sign = |axis| if mirror.contains(axis) { -1.0 } else { 1.0 };
            self.mirror = Affine::scale_non_uniform(sign("horizontal"), sign("vertical"));
        }
    }
}

/// From `rect(TOP, RIGHT, BOTTOM, LEFT)`, or `auto`.
fn crop(clip: &str) -> [f64; 4] {
    let mut sides = words(clip).skip(1).map(|side| side.parse().map_or(0.0, in_points));
    let [top, right, bottom, left] = [(); 4].map(|()| sides.next().unwrap_or(0.0));
    [left, top, right, bottom]
}

/// From steps such as `rotate (0.5) translate (1cm 2cm)`, in the order in which they are taken. The
/// angle is in radians, and counterclockwise.
pub fn transform(steps: &str) -> Affine {
    steps.split_inclusive(')').fold(Affine::IDENTITY, |so_far, step| {
        let mut words = words(step);
        let name = words.next();
        let mut number = || words.next().and_then(|it| it.parse().ok()).map_or(0.0, in_points);
        match name {
            Some("rotate") => so_far.then_rotate(-number()),
            Some("translate") => so_far.then_translate((number(), number()).into()),
            _ => so_far,
        }
    })
}

fn words(function: &str) -> impl Iterator<Item = &str> {
    function.split(['(', ')', ',', ' ']).filter(|word| !word.is_empty())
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
    tag.number(key).map(in_points)
}

fn in_points(length: Length) -> f64 {
    let unit = match length.unit {
        LengthUnit::In => 72.0,
        LengthUnit::Cm => 72.0 / 2.54,
        LengthUnit::Mm => 72.0 / 25.4,
        LengthUnit::Pc => 12.0,
        LengthUnit::Px => 0.75,
        _ => 1.0,
    };
    length.number * unit
}
