//! The exact test of a card. It looks at the ink's own pixels, and trusts nothing of the search.
//!
//! A pixel counts as the disc around it, so the test errs by a fifth of a pixel at most, and only
//! ever on the safe side.

use kurbo::{Affine, Point};

use super::body::Body;
use super::ink::{HALF_DIAGONAL, Square};
use super::{Constraints, face};

/// A body on a card.
pub struct Laid<'a> {
    pub body: &'a Body,
    /// From its pixels to millimetres.
    pub transform: Affine,
}

/// A piece that is too near another, or too near the edge or a reserved disc.
#[derive(Debug)]
pub struct Breach {
    pub piece: usize,
    pub other: Option<usize>,
    /// By how many millimetres. Where inks overlap, it is only known to be this much or more.
    pub by: f64,
}

/// Everything that breaks the rules. A card with no breach is proved.
pub fn breaches(card: &[Laid], rules: &Constraints) -> Vec<Breach> {
    let mut breaches = Vec::new();
    for (piece, laid) in card.iter().enumerate() {
        breaches.push(Breach { piece, other: None, by: laid.trespass(rules) });
        for (index, other) in card[..piece].iter().enumerate() {
            let by = rules.gap - distance(laid, other, rules.gap);
            breaches.push(Breach { piece, other: Some(index), by });
        }
    }
    breaches.retain(|breach| breach.by > 0.0 || breach.by.is_nan());
    breaches
}

impl Laid<'_> {
    /// The width of a pixel.
    pub fn pixel(&self) -> f64 {
        self.transform.determinant().sqrt()
    }

    /// How far the ink reaches into the margin or a reserved disc.
    fn trespass(&self, rules: &Constraints) -> f64 {
        let ink = &self.body.ink;
        // Cards are convex, so the hull's corners speak for all the ink.
        let corners = ink.hull.iter().map(|&at| face::extent(rules.shape, self.transform * at));
        let reserved = rules.reserved.iter().filter_map(|disc| {
            let centre = self.transform.inverse() * disc.center;
            let within = disc.radius / self.pixel() + HALF_DIAGONAL;
            let nearest = ink.nearest(ink.root(), centre, within)?;
            Some((within - nearest.distance(centre)) * self.pixel())
        });
        let depths = corners.map(|extent| extent - face::room(rules)).chain(reserved);
        depths.max_by(|a, b| a.is_nan().cmp(&b.is_nan()).then(a.total_cmp(b))).unwrap_or(0.0)
    }

    /// Whether some of `other` lies in this one's hole, or on its ink.
    fn encloses(&self, other: &Self) -> bool {
        self.body
            .outline
            .encloses(self.transform.inverse() * (other.transform * other.body.ink.hull[0]))
    }
}

/// The distance between two pieces' ink, or `limit` if that is less. Below zero if they overlap.
fn distance(a: &Laid, b: &Laid, limit: f64) -> f64 {
    let reaches = [a.pixel() * HALF_DIAGONAL, b.pixel() * HALF_DIAGONAL];
    if a.encloses(b) || b.encloses(a) {
        return -reaches[0] - reaches[1];
    }
    let mut pair = Pair { pieces: [a, b], reaches, least: limit };
    pair.descend([pair.patch(0, a.body.ink.root()), pair.patch(1, b.body.ink.root())]);
    pair.least
}

/// A square of a piece's ink, and the circle around it on the card.
#[derive(Clone, Copy)]
struct Patch {
    square: Square,
    centre: Point,
    radius: f64,
}

/// A walk down two quadtrees together, past all patches too far apart to matter.
struct Pair<'a> {
    pieces: [&'a Laid<'a>; 2],
    /// The radius of each one's pixels.
    reaches: [f64; 2],
    least: f64,
}

impl Pair<'_> {
    fn patch(&self, side: usize, square: Square) -> Patch {
        let centre = self.pieces[side].transform * square.centre();
        Patch { square, centre, radius: self.reaches[side] * square.side() }
    }

    fn descend(&mut self, patches: [Patch; 2]) {
        let [a, b] = patches;
        let side = match (a.square.level, b.square.level) {
            (0, 0) => {
                self.least = self.least.min(a.centre.distance(b.centre) - a.radius - b.radius);
                return;
            }
            (0, _) => 1,
            (_, 0) => 0,
            _ => usize::from(b.radius > a.radius),
        };
        let (split, kept) = (patches[side], patches[1 - side]);
        for quarter in self.pieces[side].body.ink.quarters(split.square) {
            let quarter = self.patch(side, quarter);
            let within = self.least + quarter.radius + kept.radius;
            if self.least >= 0.0 && quarter.centre.distance_squared(kept.centre) < within * within {
                self.descend(if side == 0 { [quarter, kept] } else { [kept, quarter] });
            }
        }
    }
}
