//! Numbers as pips and as numerals.

use kurbo::{Circle, Line, Point};

use crate::art::Fonts;
use crate::document::{DARK, Item, Pen, Rgb};
use crate::error::Result;
use crate::sheet::text::TextStyle;

/// Rows of pips, separated by `/`. The rows, and the places in each, are spread evenly over a
/// square.
const PATTERNS: [&str; 19] = [
    "",
    "/.o./",
    "..o//o..",
    "..o/.o./o..",
    "oo/oo",
    "oo/.o./oo",
    "ooo/ooo",
    "ooo/.o./ooo",
    "ooo/oo/ooo",
    "ooo/ooo/ooo",
    "oooo/oo/oooo",
    "oooo/ooo/oooo",
    "oooo/oooo/oooo",
    "oooo//oo/.o./oo//oooo",
    "oooo/ooo/ooo/oooo",
    "oooo/oooo/ooo/oooo",
    "oooo/oooo/oooo/oooo",
    "oooo//oooo/.o./oooo//oooo",
    "oooo/ooooo/ooooo/oooo",
];

/// Neighbouring numbers have like patterns, so their colours lie far apart.
const COLOURS: [Rgb; 19] = [
    DARK,
    [0, 150, 205],
    [46, 150, 50],
    [218, 37, 41],
    [128, 78, 36],
    [26, 66, 176],
    [226, 160, 0],
    [142, 60, 186],
    [0, 134, 124],
    DARK,
    [240, 108, 10],
    [136, 20, 58],
    [116, 126, 140],
    [232, 84, 160],
    [110, 130, 10],
    [30, 36, 96],
    [200, 96, 80],
    [12, 88, 46],
    [116, 112, 230],
];

/// Up to double-six the pips are black, as on the tiles that everyone knows.
fn colour(number: usize, double: usize) -> Rgb {
    COLOURS.get(number).copied().filter(|_| double > 6).unwrap_or(DARK)
}

/// The pips' centres in a square of side 1 about the origin, and their radius.
fn pattern(number: usize) -> (Vec<Point>, f64) {
    let radius = match number {
        ..=9 => 0.122,
        10..=16 => 0.098,
        _ => 0.082,
    };
    let spread = |at: usize, of: usize| (at as f64 / (of - 1) as f64 - 0.5) * (0.96 - 2.0 * radius);
    let rows: Vec<&str> = PATTERNS.get(number).unwrap_or(&"").split('/').collect();
    let mut centres = Vec::new();
    for (down, row) in rows.iter().enumerate() {
        let place = |(across, _)| Point::new(spread(across, row.len()), spread(down, rows.len()));
        centres.extend(row.match_indices('o').map(place));
    }
    (centres, radius)
}

pub fn pips(number: usize, double: usize, side: f64) -> Item {
    let (centres, radius) = pattern(number);
    let pip = |centre: Point| Circle::new((centre.x * side, centre.y * side), radius * side);
    Item::group(centres.into_iter().map(|centre| Item::fill(pip(centre), colour(number, double))))
}

pub fn numeral(fonts: &Fonts, number: usize, double: usize, side: f64) -> Result<Item> {
    let colour = colour(number, double);
    let size = side * if double > 9 { 0.8 } else { 0.95 };
    let digits =
        TextStyle::bold(fonts, size, colour).centred(&number.to_string(), Point::ZERO, side)?;
    let line = Line::new((-0.22 * size, 0.48 * size), (0.22 * size, 0.48 * size));
    let underline =
        matches!(number, 6 | 9).then(|| Item::stroke(line, Pen::solid(size * 0.07, colour)));
    Ok(Item::group([digits].into_iter().chain(underline)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pattern_has_its_number_of_separate_pips_inside_the_square() {
        for number in 0..=18 {
            let (centres, radius) = pattern(number);
            assert_eq!(centres.len(), number);
            for (index, centre) in centres.iter().enumerate() {
                assert!(centre.x.abs().max(centre.y.abs()) + radius <= 0.5);
                assert!(
                    centres[..index].iter().all(|other| other.distance(*centre) > 2.2 * radius)
                );
            }
        }
    }
}
