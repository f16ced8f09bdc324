//! The layout for a card on which every search fails: each piece in a circle of its own.
//! Constraints that leave no room even for that are refused.

use kurbo::{Circle, Point};

use super::card_shape::{HALF_ROOT_3, extent, sides, usable_radius};
use super::problem::PackingProblem;
use super::proof::PlacedBody;
use super::{Constraints, Placement, tuning};
use crate::error::{Error, Message, ProblemKind, Result, Setting, message};

/// `count` equal circles that meet the constraints, each able to hold any piece. If even tiny ones
/// do not fit, the constraints are refused.
pub fn circles(constraints: &Constraints, count: usize) -> Result<Vec<Circle>> {
    hexagonal_packing(constraints, count, tuning::MIN_PIECE_DIAMETER)
        .ok_or_else(|| no_room(constraints, count))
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
