//! Verifies a card against the constraints. It measures the ink's own pixels, and relies on nothing
//! that the search computed.
//!
//! A pixel is treated as its circumscribed disc, so the error is at most a fifth of a pixel, and
//! always on the safe side.

use kurbo::{Affine, Point};

use super::body::Body;
use super::ink::{HALF_DIAGONAL, QuadtreeNode};
use super::{Constraints, card_shape};

/// A body on a card.
pub struct PlacedBody<'a> {
    pub body: &'a Body,
    /// From its pixels to millimetres.
    pub transform: Affine,
}

/// A piece that is too near another, or too near the edge or a reserved disc.
#[derive(Debug)]
pub struct Violation {
    pub piece: usize,
    pub other: Option<usize>,
    /// By how many millimetres. Where inks overlap, it is only known to be this much or more.
    pub depth: f64,
}

/// Every violation of the constraints. A card with none is valid.
pub fn violations(card: &[PlacedBody], constraints: &Constraints) -> Vec<Violation> {
    let mut violations = Vec::new();
    for (piece, placed) in card.iter().enumerate() {
        violations.push(Violation {
            piece,
            other: None,
            depth: placed.margin_violation(constraints),
        });
        for (index, other) in card[..piece].iter().enumerate() {
            let depth = constraints.gap - distance(placed, other, constraints.gap);
            violations.push(Violation { piece, other: Some(index), depth });
        }
    }
    violations.retain(|violation| violation.depth > 0.0 || violation.depth.is_nan());
    violations
}

impl PlacedBody<'_> {
    /// The width of a pixel.
    pub fn pixel(&self) -> f64 {
        self.transform.determinant().sqrt()
    }

    /// How far the ink reaches into the margin or a reserved disc.
    fn margin_violation(&self, constraints: &Constraints) -> f64 {
        let ink = &self.body.ink;
        // Cards are convex, so if the hull's corners are inside the margin, all the ink is.
        let sides = card_shape::sides(constraints);
        let corners = ink.hull.iter().map(|&at| card_shape::extent(&sides, self.transform * at));
        let reserved = constraints.reserved.iter().filter_map(|disc| {
            let centre = self.transform.inverse() * disc.center;
            let within = disc.radius / self.pixel() + HALF_DIAGONAL;
            let nearest = ink.nearest(ink.root(), centre, within)?;
            Some((within - nearest.distance(centre)) * self.pixel())
        });
        let depths =
            corners.map(|extent| extent - card_shape::usable_radius(constraints)).chain(reserved);
        depths.max_by(|a, b| a.is_nan().cmp(&b.is_nan()).then(a.total_cmp(b))).unwrap_or(0.0)
    }

    /// Whether some of `other` lies in this one's hole, or on its ink.
    fn encloses(&self, other: &Self) -> bool {
        self.body
            .outline
            .encloses(self.transform.inverse() * (other.transform * other.body.ink.hull[0]))
    }
}

/// The distance between two pieces' ink, or `limit` if that is less. Negative if they overlap.
fn distance(a: &PlacedBody, b: &PlacedBody, limit: f64) -> f64 {
    let pixel_radii = [a.pixel() * HALF_DIAGONAL, b.pixel() * HALF_DIAGONAL];
    if a.encloses(b) || b.encloses(a) {
        return -pixel_radii[0] - pixel_radii[1];
    }
    let mut search = DualTreeSearch { pieces: [a, b], pixel_radii, min_distance: limit };
    search.descend([search.bounded(0, a.body.ink.root()), search.bounded(1, b.body.ink.root())]);
    search.min_distance
}

/// A quadtree square of a piece's ink, and its bounding circle on the card.
#[derive(Clone, Copy)]
struct BoundedSquare {
    square: QuadtreeNode,
    centre: Point,
    radius: f64,
}

/// A traversal of two quadtrees together. It skips pairs of squares that are further apart than the
/// smallest distance found so far.
struct DualTreeSearch<'a> {
    pieces: [&'a PlacedBody<'a>; 2],
    /// The radius of a pixel of each piece.
    pixel_radii: [f64; 2],
    min_distance: f64,
}

impl DualTreeSearch<'_> {
    fn bounded(&self, side: usize, square: QuadtreeNode) -> BoundedSquare {
        let centre = self.pieces[side].transform * square.centre();
        BoundedSquare { square, centre, radius: self.pixel_radii[side] * square.side() }
    }

    fn descend(&mut self, squares: [BoundedSquare; 2]) {
        let [a, b] = squares;
        let side = match (a.square.level, b.square.level) {
            (0, 0) => {
                self.min_distance =
                    self.min_distance.min(a.centre.distance(b.centre) - a.radius - b.radius);
                return;
            }
            (0, _) => 1,
            (_, 0) => 0,
            _ => usize::from(b.radius > a.radius),
        };
        let split = squares[side];
        let kept = squares[1 - side];
        for quarter in self.pieces[side].body.ink.quarters(split.square) {
            let quarter = self.bounded(side, quarter);
            let within = self.min_distance + quarter.radius + kept.radius;
            if self.min_distance >= 0.0
                && quarter.centre.distance_squared(kept.centre) < within * within
            {
                self.descend(if side == 0 { [quarter, kept] } else { [kept, quarter] });
            }
        }
    }
}
