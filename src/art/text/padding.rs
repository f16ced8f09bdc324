//! Pads the silhouette of lettering. If text were packed by its true outline, a neighbour could
//! slip between the digits of 11, or seem to continue a sum.

use std::f64::consts::TAU;

use kurbo::Vec2;

use crate::geometry::Silhouette;

/// The sides of the convex outline.
const SIDES: usize = 48;

/// The convex outline of the ink, further out by `margin` units to the sides and above and below.
pub fn padded_hull(ink: &Silhouette, margin: Vec2) -> Silhouette {
    let margin = margin * Silhouette::PIXELS_PER_UNIT as f64;
    let extra = margin.ceil();
    let (width, height) = (ink.width + 2 * extra.x as usize, ink.height + 2 * extra.y as usize);
    let mut ends = Vec::new();
    for (y, row) in ink.alpha.chunks_exact(ink.width).enumerate() {
        let is_ink = |&alpha: &u8| alpha >= Silhouette::INK;
        let columns = [row.iter().position(is_ink), row.iter().rposition(is_ink)];
        ends.extend(columns.iter().flatten().map(|&x| Vec2::new(x as f64, y as f64) + extra));
    }
    // Each side has a fixed normal, and lies as far along it as the ink reaches.
    let sides: [(Vec2, f64); SIDES] = std::array::from_fn(|side| {
        let angle = TAU * side as f64 / SIDES as f64;
        let normal = Vec2::new(libm::cos(angle), libm::sin(angle));
        let support = ends.iter().map(|end| end.dot(normal)).fold(f64::NEG_INFINITY, f64::max);
        // The margin is an ellipse, whose reach along the normal is this.
        let reach = libm::hypot(margin.x * normal.x, margin.y * normal.y);
        (normal, support + reach + 0.01)
    });
    let mut alpha = vec![0; width * height];
    for (y, row) in alpha.chunks_exact_mut(width).enumerate() {
        let (mut left, mut right) = (0.0_f64, (width - 1) as f64);
        for (normal, support) in sides {
            let crossing = (support - normal.y * y as f64) / normal.x;
            if normal.x < 0.0 {
                left = left.max(crossing.ceil());
            } else {
                right = right.min(crossing.floor());
            }
        }
        if left <= right {
            row[left as usize..=right as usize].fill(u8::MAX);
        }
    }
    Silhouette { width, height, alpha: alpha.into() }
}
