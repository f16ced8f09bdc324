//! The layout for a card on which every search fails: each piece in a circle of its own.
//! Constraints that leave no room even for that are refused.

use kurbo::{Circle, Point};

use super::card_shape::{HALF_ROOT_3, extent, sides, usable_radius};
use super::problem::PackingProblem;
use super::proof::PlacedBody;
use super::{Constraints, LayoutError, Placement, tuning};

/// `count` equal circles that meet the constraints, each able to hold any piece. If even tiny ones
/// do not fit, the constraints are refused.
pub fn circles(constraints: &Constraints, count: usize) -> Result<Vec<Circle>, LayoutError> {
    hexagonal_packing(constraints, count, tuning::MIN_PIECE_DIAMETER).ok_or_else(|| {
        LayoutError::NoRoom { pieces: count, constraints: constraints.clone().into() }
    })
}

/// Whether `count` pieces fit at a size that is worth suggesting to a user.
pub fn has_ample_room(constraints: &Constraints, count: usize) -> bool {
    hexagonal_packing(constraints, count, tuning::SUGGESTED_PIECE_DIAMETER).is_some()
}

/// Puts each piece upright in a circle of its own. This wastes space, but cannot fail.
pub fn place(problem: &PackingProblem, circles: &[Circle]) -> Vec<Placement> {
    let card: Vec<PlacedBody> = (problem.members.iter().zip(circles))
        .map(|(member, circle)| {
            // One pixel is left spare, for rounding and because verification overestimates the ink.
            let size = circle.radius / (member.body.reach + 1.0 / member.body.size);
            PlacedBody {
                body: member.body,
                transform: member.body.pixels_to(circle.center, 0.0, size),
            }
        })
        .collect();
    problem.placements(&card)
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
                    let circles: Vec<Circle> = (-rings..=rings)
                        .flat_map(|row| (-rings..=rings).map(move |column| (column, row)))
                        .map(|(column, row)| (f64::from(column) + along, f64::from(row) + down))
                        .map(|(x, y)| Point::new((x + y / 2.0) * pitch, y * HALF_ROOT_3 * pitch))
                        .filter(fits)
                        .map(|at| Circle::new(at, radius))
                        .take(count)
                        .collect();
                    (circles.len() == count).then_some(circles)
                },
            )
        },
    )
}
