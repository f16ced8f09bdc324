//! The small print at the foot of a sheet, with a ruler to check the print's scale.

use kurbo::{Affine, Point, Rect};

use super::text::TextStyle;
use crate::art::Fonts;
use crate::error::Result;
use crate::page::{GREY, Item, Pen, lines};

/// The band that a footer takes, with its clearance from the cards.
pub const HEIGHT: f64 = 5.5;

/// What every sheet's footer says.
#[derive(Clone, Default)]
pub struct Caption {
    /// Follows "Sheet 1 of 10".
    pub text: String,
    /// For art whose licence asks for it.
    pub credit: Option<&'static str>,
}

/// The footer of a run of sheets, on which only the number changes.
pub struct Footer {
    /// From the left end of the band's lower edge to the page.
    place: Affine,
    fixed_part: Item,
    /// Drawn once, so that a PDF of many sheets stores each digit once.
    digits: Vec<Item>,
    /// Where the number's last digit starts, and how wide every digit is.
    last_digit: Point,
    digit_width: f64,
}

impl Footer {
    /// A footer below `cards`, or else beside them, or none if `printable` has no room.
    pub fn new(
        fonts: &Fonts,
        caption: &Caption,
        sheets: usize,
        printable: Rect,
        cards: Rect,
    ) -> Result<Option<Self>> {
        let fits = |space: f64| space >= HEIGHT - 1e-3;
        let (place, length) = if fits(printable.y1 - cards.y1) {
            (Affine::translate((printable.x0, printable.y1)), printable.width())
        } else if fits(printable.x1 - cards.x1) {
            (Affine::new([0.0, -1.0, 1.0, 0.0, printable.x1, printable.y1]), printable.height())
        } else {
            return Ok(None);
        };
        let text = TextStyle::regular(fonts, 2.3, GREY);
        let small = TextStyle::regular(fonts, 1.8, GREY);
        let ruler_mm: u32 = if length >= 150.0 { 50 } else { 20 };
        let digit_width = text.width("0")?;
        let of = format!(" of {sheets}");
        let number_end = text.width(&format!("Sheet {sheets}"))?;
        let number_width = number_end + text.width(&of)?;
        let ruler_start = length - f64::from(ruler_mm) - 0.1;
        let label = format!("{ruler_mm} mm at true size");
        let label_start = ruler_start - small.width(&label)? - 1.5;
        if label_start < number_width + 10.0 {
            return Ok(None);
        }
        let baseline = if caption.credit.is_some() { -2.7 } else { -0.7 };
        let text_start = number_width + 3.0;
        let mut items = vec![
            text.line("Sheet", (0.0, baseline), length)?,
            text.line(&of, (number_end, baseline), length)?,
            text.line(&caption.text, (text_start, baseline), label_start - text_start - 3.0)?,
            small.line(&label, (label_start, -0.7), length)?,
            ruler(ruler_mm).at((ruler_start, -0.7)),
        ];
        if let Some(credit) = caption.credit {
            items.push(small.line(credit, (0.0, -0.5), label_start - 3.0)?);
        }
        let digit =
            |digit: u8| Ok(Item::group([text.line(&digit.to_string(), Point::ZERO, length)?]));
        let digits = (0..10).map(digit).collect::<Result<_>>()?;
        let last_digit = Point::new(number_end - digit_width, baseline);
        Ok(Some(Self { place, fixed_part: Item::group(items), digits, last_digit, digit_width }))
    }

    pub fn on_sheet(&self, number: usize) -> Item {
        let quotients = std::iter::successors(Some(number), |quotient| {
            Some(quotient / 10).filter(|&quotient| quotient > 0)
        });
        let digits = quotients.zip(0..).map(|(quotient, place)| {
            self.digits[quotient % 10]
                .clone()
                .at(self.last_digit - (self.digit_width * f64::from(place), 0.0))
        });
        Item::group(digits.chain([self.fixed_part.clone()])).moved(self.place)
    }
}

fn ruler(length: u32) -> Item {
    let tick = |mm: u32| {
        let height = [(10, 2.4), (5, 1.6)].into_iter().find(|(every, _)| mm.is_multiple_of(*every));
        (
            Point::new(mm.into(), 0.0),
            Point::new(mm.into(), -height.map_or(0.9, |(_, height)| height)),
        )
    };
    let edge = (Point::ZERO, Point::new(length.into(), 0.0));
    Item::stroke(lines((0..=length).map(tick).chain([edge])), Pen::solid(0.12, GREY))
}
