//! A slow check of a card, which shares nothing with the packer or its proof.

use kurbo::{Affine, Point, Rect, Vec2};

use crate::geometry::{Shape, Silhouette};
use crate::layout::{Constraints, Piece, Placement};

/// A placed silhouette.
struct PlacedSilhouette<'a> {
    silhouette: &'a Silhouette,
    from_card: Affine,
    pixel: f64,
    /// The pixels that touch blank paper, and their corners on the card.
    boundary: Vec<Rect>,
    corners: Vec<Point>,
}

impl<'a> PlacedSilhouette<'a> {
    fn new(silhouette: &'a Silhouette, placement: &Placement) -> Self {
        let middle = Vec2::new(silhouette.width as f64, silhouette.height as f64) / 2.0;
        let unit = Silhouette::PIXELS_PER_UNIT as f64;
        let to_card = placement.transform * Affine::scale(1.0 / unit) * Affine::translate(-middle);
        let from_card = to_card.inverse();
        let pixel = placement.scale / unit;
        assert!((to_card.determinant().sqrt() / pixel - 1.0).abs() < 1e-9);
        let mut placed =
            Self { silhouette, from_card, pixel, boundary: Vec::new(), corners: Vec::new() };
        for i in 0..silhouette.alpha.len() {
            let (x, y) = ((i % silhouette.width) as f64, (i / silhouette.width) as f64);
            let around = [(x - 1.0, y), (x + 1.0, y), (x, y - 1.0), (x, y + 1.0)];
            if placed.inked((x, y).into()) && !around.iter().all(|&at| placed.inked(at.into())) {
                placed.boundary.push(Rect::new(x, y, x + 1.0, y + 1.0));
                let corners = [(x, y), (x + 1.0, y), (x, y + 1.0), (x + 1.0, y + 1.0)];
                placed.corners.extend(corners.map(|corner| to_card * Point::from(corner)));
            }
        }
        placed
    }

    fn inked(&self, at: Point) -> bool {
        let Silhouette { width, height, ref alpha } = *self.silhouette;
        Rect::new(0.0, 0.0, width as f64, height as f64).contains(at)
            && alpha[at.y as usize * width + at.x as usize] >= Silhouette::INK
    }

    /// From a point on the card to the ink: -1 if it is on it, and anything large if it is far.
    fn distance(&self, point: Point) -> f64 {
        let at = self.from_card * point;
        let to =
            |r: &Rect| at.distance_squared((at.x.clamp(r.x0, r.x1), at.y.clamp(r.y0, r.y1)).into());
        let grid = Rect::new(0.0, 0.0, self.silhouette.width as f64, self.silhouette.height as f64);
        match self.inked(at) {
            true => -1.0,
            false if to(&grid).sqrt() * self.pixel > 6.0 => f64::MAX,
            false => self.boundary.iter().map(to).fold(f64::MAX, f64::min).sqrt() * self.pixel,
        }
    }
}

/// Checks the constraints, and returns the smallest gap and the smallest margin.
pub fn check(pieces: &[Piece], card: &[Placement], constraints: &Constraints) -> (f64, f64) {
    let placed: Vec<_> =
        card.iter().map(|p| PlacedSilhouette::new(&pieces[p.piece].silhouette, p)).collect();
    let to_edge = |at: Point| {
        let (x, y) = (at.x.abs(), at.y.abs());
        constraints.diameter / 2.0
            - match constraints.shape {
                Shape::Circle => x.hypot(y),
                Shape::Hexagon => x.max((x + y * 3_f64.sqrt()) / 2.0),
                Shape::Square => x.max(y),
                Shape::Rectangle => {
                    let inner = constraints.diameter / 2.0 - 3.175;
                    let (x, y) =
                        (x - constraints.elongation.x / 2.0, y - constraints.elongation.y / 2.0);
                    if x > inner && y > inner {
                        inner + (x - inner).hypot(y - inner)
                    } else {
                        x.max(y)
                    }
                }
            }
    };
    let mut gap = f64::MAX;
    let mut margin = f64::MAX;
    for (index, one) in placed.iter().enumerate() {
        for &corner in &one.corners {
            margin = margin.min(to_edge(corner));
            let others = placed.iter().enumerate().filter(|(other, _)| *other != index);
            gap = others.map(|(_, other)| other.distance(corner)).fold(gap, f64::min);
        }
        assert!(constraints.reserved.iter().all(|disc| one.distance(disc.center) >= disc.radius));
    }
    assert!(
        gap >= constraints.gap && margin >= constraints.margin - 1e-9,
        "{gap} and {margin} for {constraints:?}"
    );
    (gap, margin)
}
