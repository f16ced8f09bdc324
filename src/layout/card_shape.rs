//! The geometry of a card: where its edge is, and whether the constraints leave room on it.

use std::f64::consts::{FRAC_1_SQRT_2, PI};

use kurbo::{Circle, Point, Vec2};

use super::{Constraints, tuning};
use crate::error::{Error, Message, ProblemKind, Result, Setting, message};
use crate::geometry::{Shape, corner_radius};

const HALF_ROOT_3: f64 = 0.866_025_403_784_438_6;

/// Two opposite sides of the area inside the margin.
#[derive(Clone, Copy)]
pub struct SidePair {
    /// The outward normal of one of them.
    pub normal: Vec2,
    /// How much further from the centre they are than the card's nearest sides, in millimetres.
    pub beyond: f64,
}

/// A circle has none.
pub fn sides(constraints: &Constraints) -> Vec<SidePair> {
    let pair = |x: f64, y: f64, beyond: f64| SidePair { normal: Vec2::new(x, y), beyond };
    let beyond = constraints.elongation / 2.0;
    let mut sides = match constraints.shape {
        Shape::Circle => Vec::new(),
        Shape::Hexagon => {
            vec![pair(1.0, 0.0, 0.0), pair(0.5, HALF_ROOT_3, 0.0), pair(-0.5, HALF_ROOT_3, 0.0)]
        }
        Shape::Square | Shape::Rectangle => {
            vec![pair(1.0, 0.0, beyond.x), pair(0.0, 1.0, beyond.y)]
        }
    };
    // A margin narrower than the corners' radius has round corners too. Their chords stand in.
    let rounding = corner_radius(constraints.diameter) - constraints.margin;
    if constraints.shape == Shape::Rectangle && rounding > 0.0 {
        let radius = usable_radius(constraints);
        let chord = (2.0 * radius + beyond.x + beyond.y - rounding) * FRAC_1_SQRT_2;
        sides.extend(
            [FRAC_1_SQRT_2, -FRAC_1_SQRT_2].map(|x| pair(x, FRAC_1_SQRT_2, chord - radius)),
        );
    }
    sides
}

/// Half the width and height of the area inside the margin, over [`usable_radius`]. A hexagon's
/// corners are left out.
pub fn proportions(constraints: &Constraints) -> Vec2 {
    Vec2::new(1.0, 1.0) + constraints.elongation / 2.0 / usable_radius(constraints)
}

/// The area inside the margin, over the square of [`usable_radius`].
pub fn area(constraints: &Constraints) -> f64 {
    let Vec2 { x, y } = proportions(constraints);
    match constraints.shape {
        Shape::Circle => PI,
        Shape::Hexagon => 4.0 * HALF_ROOT_3,
        Shape::Square | Shape::Rectangle => 4.0 * x * y,
    }
}

/// The [`usable_radius`] at which `point` would lie on the margin of a card with these sides.
pub fn extent(sides: &[SidePair], point: Point) -> f64 {
    let point = point.to_vec2();
    let towards_sides = sides.iter().map(|side| side.normal.dot(point).abs() - side.beyond);
    towards_sides.reduce(f64::max).unwrap_or_else(|| point.hypot())
}

/// From the card's centre to the nearest part of its margin.
pub fn usable_radius(constraints: &Constraints) -> f64 {
    constraints.diameter / 2.0 - constraints.margin
}

/// `count` equal circles that meet the constraints, each able to hold any piece. If even tiny ones
/// do not fit, the constraints are refused.
pub fn fallback_circles(constraints: &Constraints, count: usize) -> Result<Vec<Circle>> {
    hexagonal_packing(constraints, count, tuning::MIN_PIECE_DIAMETER)
        .ok_or_else(|| no_room(constraints, count))
}

/// The largest circles, at least `min_diameter` across, of which `count` fit on the card in a
/// hexagonal lattice.
fn hexagonal_packing(
    constraints: &Constraints,
    count: usize,
    min_diameter: f64,
) -> Option<Vec<Circle>> {
    let radii =
        std::iter::successors(Some(usable_radius(constraints)), |radius| Some(radius * 0.97));
    let sides = sides(constraints);
    let length = 1.0 + constraints.elongation.length() / constraints.diameter;
    let rings = ((count.isqrt() + 2) as f64 * length) as i32;
    radii.take_while(|radius| radius.is_finite() && 2.0 * radius >= min_diameter).find_map(
        |radius| {
            let pitch = 2.0 * radius + constraints.gap;
            let fits = |at: &Point| {
                extent(&sides, *at) + radius <= usable_radius(constraints)
                    && constraints
                        .reserved
                        .iter()
                        .all(|disc| at.distance(disc.center) >= radius + disc.radius)
            };
            // The card's centre is on a circle, between two, or between three.
            [(0.0, 0.0), (0.5, 0.0), (1.0 / 3.0, 1.0 / 3.0)].into_iter().find_map(
                |(along, down)| {
                    let fallback_circles: Vec<Circle> = (-rings..=rings)
                        .flat_map(|row| (-rings..=rings).map(move |column| (column, row)))
                        .map(|(column, row)| (f64::from(column) + along, f64::from(row) + down))
                        .map(|(x, y)| Point::new((x + y / 2.0) * pitch, y * HALF_ROOT_3 * pitch))
                        .filter(fits)
                        .map(|at| Circle::new(at, radius))
                        .take(count)
                        .collect();
                    (fallback_circles.len() == count).then_some(fallback_circles)
                },
            )
        },
    )
}

/// Names the options at fault, with values that were tried and leave room.
fn no_room(constraints: &Constraints, count: usize) -> Error {
    let Constraints { diameter, gap, margin, .. } = *constraints;
    let works = |gap, margin, diameter| {
        let constraints = Constraints { gap, margin, diameter, ..constraints.clone() };
        hexagonal_packing(&constraints, count, tuning::SUGGESTED_PIECE_DIAMETER).is_some()
    };
    let smaller = |than: f64| [10.0, 5.0, 3.0, 2.0, 1.0].into_iter().filter(move |&mm| mm < than);
    let mut larger = std::iter::successors(Some(20.0), |mm: &f64| Some((mm * 0.22).ceil() * 5.0))
        .take_while(|&mm| mm < 2000.0);
    let length = |option: Setting, mm: f64| message!("{option} {mm}mm", option, mm);
    let defaults =
        Message::join([length(Setting::Gap, 2.0), length(Setting::CardMargin, 3.0)], " ");
    let mut suggestions = Vec::new();
    suggestions.extend(
        smaller(gap).find(|&mm| works(mm, margin, diameter)).map(|mm| length(Setting::Gap, mm)),
    );
    suggestions.extend(
        (smaller(margin).find(|&mm| works(gap, mm, diameter)))
            .map(|mm| length(Setting::CardMargin, mm)),
    );
    if suggestions.is_empty() && works(2.0, 3.0, diameter) {
        suggestions.push(defaults.clone());
    }
    suggestions.extend(larger.find(|&mm| works(gap, margin, mm)).map(|mm| constraints.sized(mm)));
    if suggestions.is_empty() {
        suggestions.push(Message::join([defaults, constraints.sized(85.0)], " "));
    }
    let [gap, margin] = [gap, margin].map(|mm| (mm * 100.0).round() / 100.0);
    let symbols = if count == 1 { "a symbol".to_owned() } else { format!("{count} symbols") };
    Error::new(
        ProblemKind::DoesNotFit,
        message!(
            "{gap_option} {gap}mm and {card_margin} {margin}mm leave no room for {symbols} on a \
             card of {size}",
            gap_option = Setting::Gap,
            gap,
            card_margin = Setting::CardMargin,
            margin,
            symbols,
            size = constraints.sized(diameter)
        ),
        message!("try {ways}", ways = Message::join(suggestions, ", or ")),
    )
}
