//! The geometry of a card: where its edge and its margin are.

use std::f64::consts::{FRAC_1_SQRT_2, PI};

use kurbo::{Point, Vec2};

use super::Constraints;
use crate::geometry::{Shape, corner_radius};

pub const HALF_ROOT_3: f64 = 0.866_025_403_784_438_6;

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
