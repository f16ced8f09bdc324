//! The geometry of a card: where its edge is, and whether the constraints leave room on it.

use kurbo::{Circle, Point, Vec2};

use super::{Constraints, tuning};
use crate::error::{Error, Message, ProblemKind, Result, Setting, message};
use crate::geometry::Shape;

const HALF_ROOT_3: f64 = 0.866_025_403_784_438_6;

/// The outward normal of one side from each pair of opposite sides. A circle has none.
pub fn sides(shape: Shape) -> &'static [Vec2] {
    const HEXAGON: [Vec2; 3] =
        [Vec2::new(1.0, 0.0), Vec2::new(0.5, HALF_ROOT_3), Vec2::new(-0.5, HALF_ROOT_3)];
    const SQUARE: [Vec2; 2] = [Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0)];
    match shape {
        Shape::Circle => &[],
        Shape::Hexagon => &HEXAGON,
        Shape::Square => &SQUARE,
    }
}

/// The area of a card that is 2 across.
pub fn area(shape: Shape) -> f64 {
    match shape {
        Shape::Circle => std::f64::consts::PI,
        Shape::Hexagon => 4.0 * HALF_ROOT_3,
        Shape::Square => 4.0,
    }
}

/// Half the diameter of the smallest card of this shape that holds `point`.
pub fn extent(shape: Shape, point: Point) -> f64 {
    let point = point.to_vec2();
    let towards_sides = sides(shape).iter().map(|side| side.dot(point).abs());
    towards_sides.reduce(f64::max).unwrap_or_else(|| point.hypot())
}

/// From the card's centre to its margin.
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
    let rings = count.isqrt() as i32 + 2;
    radii.take_while(|radius| radius.is_finite() && 2.0 * radius >= min_diameter).find_map(
        |radius| {
            let pitch = 2.0 * radius + constraints.gap;
            let fits = |at: &Point| {
                extent(constraints.shape, *at) + radius <= usable_radius(constraints)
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
    suggestions
        .extend(larger.find(|&mm| works(gap, margin, mm)).map(|mm| length(Setting::Diameter, mm)));
    if suggestions.is_empty() {
        suggestions.push(Message::join([defaults, length(Setting::Diameter, 85.0)], " "));
    }
    let [diameter, gap, margin] = [diameter, gap, margin].map(|mm| (mm * 100.0).round() / 100.0);
    let symbols = if count == 1 { "a symbol".to_owned() } else { format!("{count} symbols") };
    Error::new(
        ProblemKind::DoesNotFit,
        message!(
            "{gap_option} {gap}mm and {card_margin} {margin}mm leave no room for {symbols} on a \
             card of {diameter_option} {diameter}mm",
            gap_option = Setting::Gap,
            gap,
            card_margin = Setting::CardMargin,
            margin,
            symbols,
            diameter_option = Setting::Diameter,
            diameter
        ),
        message!("try {ways}", ways = Message::join(suggestions, ", or ")),
    )
}
