//! A two-sided page that measures how far a printer moves the back of a sheet.
//!
//! The front has two long lines. Behind each is a staircase of tick marks, each half a millimetre
//! further along than the last. The one that the front's line runs through is labelled with the
//! shift that would put the backs right.

use kurbo::{Affine, Point, Size, Vec2};

use super::print_setup::PrintSetup;
use super::text::TextStyle;
use crate::art::Fonts;
use crate::document::{BLACK, DARK, Item, Page, Pen, RED, lines};
use crate::error::{Result, refusal};
use crate::language::{Language, text};

const STEPS: i32 = 10;
const STEP_MM: f64 = 0.5;
/// The room left free where the two scales cross.
const CENTRE_GAP: f64 = 24.0;
/// The minimum and maximum length of a scale.
const SPAN: (f64, f64) = (126.0, 190.0);

pub fn calibration(
    fonts: &Fonts,
    language: Language,
    setup: &PrintSetup,
    page: Size,
) -> Result<Vec<Page>> {
    let span = setup.printable(page).size().min_side().min(SPAN.1);
    if span < SPAN.0 {
        return Err(refusal!(DoesNotFit, "calibration-needs-larger-paper"));
    }
    let middle = page.to_rect().center();
    // Both scales lie on lines through the middle of the page, which any turn leaves in place.
    let half = span / 2.0;
    let tick_pitch = (span - CENTRE_GAP - 8.0) / f64::from(2 * STEPS);
    let corner = middle - Vec2::new(half, half);
    let cross =
        [Vec2::new(half, 0.0), Vec2::new(0.0, half)].map(|arm| (middle - arm, middle + arm));
    let side_note = |id: &str| {
        let instructions = text!(language, &format!("{id}-text"), edge = setup.duplex.edge());
        note(fonts, &text!(language, id), &instructions, corner, half - 15.0)
    };
    let front =
        vec![Item::stroke(lines(cross), Pen::solid(0.3, BLACK)), side_note("calibration-front")?];
    let mut back = vec![side_note("calibration-back")?];
    back.push(scale(fonts, "X", tick_pitch, Affine::IDENTITY)?.at(middle));
    back.push(
        scale(fonts, "Y", tick_pitch, Affine::new([0.0, 1.0, 1.0, 0.0, 0.0, 0.0]))?.at(middle),
    );
    Ok(vec![Page::new(page, front), Page::new(page, back)])
}

fn note(fonts: &Fonts, title: &str, text: &str, corner: Point, width: f64) -> Result<Item> {
    let heading = TextStyle::bold(fonts, 6.0, DARK).line(title, corner + (0.0, 6.0), width)?;
    Ok(Item::group([
        heading,
        TextStyle::regular(fonts, 3.6, DARK).paragraph(text, corner + (0.0, 8.0), width)?.0,
    ]))
}

/// The scale for x, or with `axes` swapping x and y, the scale for y.
fn scale(fonts: &Fonts, name: &str, tick_pitch: f64, axes: Affine) -> Result<Item> {
    let mut items = Vec::new();
    let mut ticks = Vec::new();
    for step in -STEPS..=STEPS {
        let shift = f64::from(step) * STEP_MM;
        let side = if step < 0 { -1.0 } else { 1.0 };
        let along = f64::from(step) * tick_pitch + side * CENTRE_GAP / 2.0;
        ticks.push((
            axes * Point::new(shift, along - tick_pitch * 0.4),
            axes * Point::new(shift, along + tick_pitch * 0.4),
        ));
        let label = TextStyle::regular(fonts, tick_pitch * 0.4, DARK);
        items.push(label.centred(
            &shift.to_string(),
            axes * Point::new(shift + side * 5.0, along),
            tick_pitch,
        )?);
    }
    items.push(Item::stroke(lines(ticks), Pen::solid(0.3, RED)));
    let end = f64::from(STEPS) * tick_pitch + CENTRE_GAP / 2.0;
    items.push(TextStyle::bold(fonts, 7.0, DARK).centred(
        name,
        axes * Point::new(18.0, end),
        10.0,
    )?);
    Ok(Item::group(items))
}
