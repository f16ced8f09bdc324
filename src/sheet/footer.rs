//! The small print at the foot of a sheet, with rulers to check the print's scale.

use kurbo::{Affine, Point, Rect};

use super::text::TextStyle;
use super::{Outline, PrintSetup, SheetLayout, Stock};
use crate::art::Fonts;
use crate::document::{GREY, Item, Pen, TURN_LEFT, lines};
use crate::error::Result;
use crate::language::{Language, text};

/// The band that a footer takes, with its clearance from the cards.
pub const HEIGHT: f64 = 5.5;
/// Enough for the sheet's number and the ruler.
const MIN_LENGTH: f64 = 75.0;
/// In a shorter footer, a credit is shrunk until it cannot be read.
const MIN_CREDIT_LENGTH: f64 = 120.0;
/// The length of a ruler's longest marks.
const TICK: f64 = 2.4;

/// What every sheet's footer says.
#[derive(Clone, Default)]
pub struct Caption {
    language: Language,
    /// Follows "Sheet 1 of 10".
    text: String,
    /// For art whose licence asks for it.
    credit: Option<&'static str>,
}

impl Caption {
    /// `parts` say what is on the sheets.
    pub fn new(language: Language, parts: &[&str], credit: Option<&'static str>) -> Self {
        Self { language, text: format!("Roundel · {}", parts.join(" · ")), credit }
    }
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

/// Where a footer goes: the transform from the left end of its lower edge to the page, and its
/// length. That is below the cards, or else beside them.
fn band(sheet: &SheetLayout, setup: &PrintSetup) -> Option<(Affine, f64)> {
    let printable = setup.printable(sheet.page);
    let cards = sheet.block(usize::MAX).inflate(setup.bleed, setup.bleed);
    let fits = |space: f64| space >= HEIGHT - 1e-3;
    let (place, length) = if !setup.footer || setup.stock == Stock::OnePerPage {
        return None;
    } else if fits(printable.y1 - cards.y1) {
        (Affine::translate((printable.x0, printable.y1)), printable.width())
    } else if fits(printable.x1 - cards.x1) {
        (TURN_LEFT.then_translate((printable.x1, printable.y1).into()), printable.height())
    } else {
        return None;
    };
    (length >= MIN_LENGTH).then_some((place, length))
}

pub fn has_room_for_credit(sheet: &SheetLayout, setup: &PrintSetup) -> bool {
    band(sheet, setup).is_some_and(|(_, length)| length >= MIN_CREDIT_LENGTH)
}

/// Whether `area` keeps clear of every card and its bleed.
fn is_clear(area: Rect, sheet: &SheetLayout, bleed: f64) -> bool {
    let card = sheet.outline.grown(bleed + 0.5);
    sheet.centres.iter().all(|&centre| {
        let nearest =
            Point::new(centre.x.clamp(area.x0, area.x1), centre.y.clamp(area.y0, area.y1));
        match card {
            Outline::Circle(diameter) => nearest.distance(centre) >= diameter / 2.0,
            _ => !(card.bounds() + centre.to_vec2()).overlaps(area),
        }
    })
}

impl Footer {
    /// `None` if the sheets have no footer, or no room for one.
    pub fn new(
        fonts: &Fonts,
        caption: &Caption,
        sheets: usize,
        sheet: &SheetLayout,
        setup: &PrintSetup,
    ) -> Result<Option<Self>> {
        let Some((place, length)) = band(sheet, setup) else { return Ok(None) };
        let text = TextStyle::regular(fonts, 2.3, GREY);
        let small = TextStyle::regular(fonts, 1.8, GREY);
        let ruler_mm: u32 = if length >= 150.0 { 50 } else { 20 };
        let digit_width = text.width("0")?;
        let numbering = text!(caption.language, "footer-sheet", number = "\t", count = sheets);
        let (before, after) = numbering.split_once('\t').unwrap_or_default();
        let number_end = text.width(&format!("{before}{sheets}"))?;
        let number_width = number_end + text.width(after)?;
        let ruler_start = length - f64::from(ruler_mm) - 0.1;
        // A printer can stretch a page one way and not the other, so a second ruler stands on the
        // end of the first, as far up as the cards allow. The shortest stays inside the band.
        let corner = Point::new(length - 0.1, -0.7);
        let has_room = |&mm: &u32| {
            let area = Rect::from_points(corner, corner - (TICK, f64::from(mm)));
            is_clear(place.transform_rect_bbox(area), sheet, setup.bleed)
        };
        let upright_mm = [ruler_mm, 20, 10].into_iter().find(has_room).unwrap_or(4);
        let label = text!(caption.language, "footer-ruler", across = ruler_mm, up = upright_mm);
        let label_start = ruler_start - small.width(&label)? - 1.5;
        let baseline = if caption.credit.is_some() { -2.7 } else { -0.7 };
        let text_start = number_width + 3.0;
        let mut items = vec![
            text.line(before, (0.0, baseline), length)?,
            text.line(after, (number_end, baseline), length)?,
            text.line(&caption.text, (text_start, baseline), label_start - text_start - 3.0)?,
            small.line(&label, (label_start, -0.7), length)?,
            ruler(ruler_mm).at((ruler_start, -0.7)),
            ruler(upright_mm).moved(TURN_LEFT).at(corner),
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
        let height =
            [(10, TICK), (5, 1.6)].into_iter().find(|(every, _)| mm.is_multiple_of(*every));
        (
            Point::new(mm.into(), 0.0),
            Point::new(mm.into(), -height.map_or(0.9, |(_, height)| height)),
        )
    };
    let edge = (Point::ZERO, Point::new(length.into(), 0.0));
    Item::stroke(lines((0..=length).map(tick).chain([edge])), Pen::solid(0.12, GREY))
}
