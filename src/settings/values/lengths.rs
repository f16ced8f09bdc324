//! Lengths, and the sizes and offsets that are pairs of them.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, ProblemKind, Result, did_you_mean, message, refusal};

/// Longer than any paper, and short enough that no sum of lengths overflows.
const MAX_LENGTH_MM: f64 = 5000.0;
const UNITS: [(&str, f64); 7] = [
    ("mm", 1.0),
    ("cm", 10.0),
    ("inches", 25.4),
    ("inch", 25.4),
    ("in", 25.4),
    ("\"", 25.4),
    ("pt", 25.4 / 72.0),
];
const PAPERS: [(&str, f64, f64); 6] = [
    ("a3", 297.0, 420.0),
    ("a4", 210.0, 297.0),
    ("a5", 148.0, 210.0),
    ("letter", 215.9, 279.4),
    ("legal", 215.9, 355.6),
    ("tabloid", 279.4, 431.8),
];

/// A length, parsed from `85mm`, `8.5cm`, `3.25in` or `240pt`. A bare number is millimetres.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Length(f64);

impl Length {
    /// A length of `mm` millimetres.
    pub const fn from_mm(mm: f64) -> Self {
        Self(mm)
    }

    /// The length in millimetres.
    pub const fn mm(self) -> f64 {
        self.0
    }
}

/// A number, and the millimetres in its unit if it has one.
fn parse_quantity(text: &str) -> Option<(f64, Option<f64>)> {
    let text = text.trim().to_lowercase().replace('−', "-");
    let with_unit = UNITS.iter().find_map(|&(unit, mm)| Some((text.strip_suffix(unit)?, Some(mm))));
    let (number, unit) = with_unit.unwrap_or((&text, None));
    let number: f64 = number.trim().replace(',', ".").parse().ok()?;
    Some((number, unit))
}

fn millimetres(number: f64, unit: Option<f64>) -> Option<f64> {
    let mm = (number * unit.unwrap_or(1.0) * 1e6).round() / 1e6;
    (mm.abs() <= MAX_LENGTH_MM).then_some(mm)
}

/// Two lengths in millimetres. A unit after just one of them applies to both, as in `8.5x11in`.
fn pair(first: &str, second: &str) -> Option<(f64, f64)> {
    let (x, x_unit) = parse_quantity(first)?;
    let (y, y_unit) = parse_quantity(second)?;
    Some((millimetres(x, x_unit.or(y_unit))?, millimetres(y, y_unit.or(x_unit))?))
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        parse_quantity(text)
            .and_then(|(number, unit)| millimetres(number, unit))
            .map(Self)
            .ok_or_else(|| refusal!(BadValue, "not-a-length", text, limit = MAX_LENGTH_MM))
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}mm", self.0)
    }
}

/// A width and a height, parsed from `200x300mm` or `8.5x11in`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dimensions(pub(crate) kurbo::Size);

impl FromStr for Dimensions {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let sides =
            text.split_once(['x', 'X', '×', '*']).and_then(|(width, height)| pair(width, height));
        let sides = sides.filter(|&(width, height)| width >= 1.0 && height >= 1.0);
        sides
            .map(|sides| Self(sides.into()))
            .ok_or_else(|| refusal!(BadValue, "not-a-size", text, limit = MAX_LENGTH_MM))
    }
}

impl fmt::Display for Dimensions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}mm", self.0.width, self.0.height)
    }
}

/// A size of paper, parsed from a name such as `a4` or `letter`, or from `200x300mm`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper(pub(crate) kurbo::Size);

impl Default for Paper {
    fn default() -> Self {
        let [_, (_, width, height), ..] = PAPERS;
        Self((width, height).into())
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.trim().to_lowercase();
        if let Some(&(_, width, height)) = PAPERS.iter().find(|paper| paper.0 == name) {
            return Ok(Self((width, height).into()));
        }
        if name.starts_with(|first: char| !first.is_alphabetic()) {
            return text.parse().map(|Dimensions(size)| Self(size));
        }
        let names = PAPERS.map(|paper| paper.0);
        Err(Error::new(
            ProblemKind::UnknownName,
            message!("not-a-paper", text, names = names.join(", ")),
            did_you_mean(&name, names),
        ))
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match PAPERS.iter().find(|&&(_, width, height)| self.0 == (width, height).into()) {
            Some((name, ..)) => f.write_str(name),
            None => Dimensions(self.0).fmt(f),
        }
    }
}

/// A shift to the right and downwards, parsed from `1.5,-0.5` or `1.5mm,-0.5mm`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Offset(pub(crate) kurbo::Vec2);

impl FromStr for Offset {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // With a second comma, there is no telling which one separates the numbers.
        let parts = text.split_once(',').filter(|(_, y)| !y.contains(','));
        parts
            .and_then(|(x, y)| pair(x, y))
            .map(|shift| Self(shift.into()))
            .ok_or_else(|| refusal!(BadValue, "not-an-offset", text))
    }
}

impl fmt::Display for Offset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}mm,{}mm", self.0.x, self.0.y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_are_read_as_people_type_them() {
        for (text, mm) in [
            ("85", 85.0),
            ("8.5cm", 85.0),
            ("8,5 CM", 85.0),
            ("3.25in", 82.55),
            ("72pt", 25.4),
            ("2\"", 50.8),
        ] {
            assert_eq!(text.parse(), Ok(Length(mm)), "{text}");
        }
        for text in ["", "mm", "NaN", "inf", "1e99", "85px", "1,2,3"] {
            assert!(text.parse::<Length>().is_err(), "{text}");
        }
    }

    #[test]
    fn one_unit_serves_both_sides_of_a_paper() {
        assert_eq!("8.5x11in".parse::<Paper>().unwrap().to_string(), "letter");
        assert_eq!("20cm × 300mm".parse::<Paper>().unwrap().to_string(), "200x300mm");
        assert_eq!("A4".parse(), Ok(Paper::default()));
        assert!(
            "leter".parse::<Paper>().unwrap_err().to_string().contains("did you mean `letter`")
        );
        assert!("0x300".parse::<Paper>().is_err());
    }

    #[test]
    fn an_offset_with_decimal_commas_is_refused_as_ambiguous() {
        assert_eq!("-1.5, 2".parse(), Ok(Offset((-1.5, 2.0).into())));
        assert!("1,5,2".parse::<Offset>().is_err());
    }
}
