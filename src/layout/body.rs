//! The geometry of one piece, computed once and used on every card.

use kurbo::{Affine, Circle, Point, Vec2};

use super::discs::{self, Cluster};
use super::error::LayoutError;
use super::ink::{self, InkQuadtree};
use super::outline::ClosedOutline;
use crate::geometry::Silhouette;

/// How closely discs follow a piece's outline.
#[derive(Clone, Copy)]
pub enum Detail {
    Coarse,
    Fine,
}

/// A piece's geometry. Its local frame has its `centre` as the origin and its `size` as the unit.
pub struct Body {
    pub ink: InkQuadtree,
    pub outline: ClosedOutline,
    /// The centre of its bounding circle, in pixels.
    centre: Point,
    /// The square root of its hull's area, in pixels.
    pub size: f64,
    /// The radius of its bounding circle, in its local frame.
    pub reach: f64,
    /// The share of its hull that is ink.
    pub solidity: f64,
    clusters: [Vec<Cluster>; 2],
}

impl Body {
    pub fn new(silhouette: &Silhouette) -> Result<Self, LayoutError> {
        let mut ink = InkQuadtree::new(silhouette).ok_or(LayoutError::NoInk)?;
        let size = ink::area(&ink.hull).sqrt();
        let corners: Vec<Circle> = ink.hull.iter().map(|&at| Circle::new(at, 0.0)).collect();
        let Circle { center: centre, radius } = discs::enclose(&corners);

        let mut outline = ClosedOutline::new(&ink, size);
        if outline.has_parts {
            // With a neighbour between its parts, one picture would be read as two.
            ink = ink.with_hull_filled();
            outline = ClosedOutline::new(&ink, size);
        }
        let to_local = |point: Point| ((point - centre) / size).to_point();
        let edge: Vec<Point> = outline.edge(&ink).into_iter().map(to_local).collect();
        let inner: Vec<Circle> = (outline.inner_discs().iter())
            .map(|disc| Circle::new(to_local(disc.center), disc.radius / size))
            .collect();
        let reach = radius / size;
        let solidity = ink::solidity(silhouette);
        Ok(Self {
            clusters: discs::fit(&edge, &inner),
            ink,
            outline,
            centre,
            size,
            reach,
            solidity,
        })
    }

    pub fn clusters(&self, detail: Detail) -> &[Cluster] {
        &self.clusters[detail as usize]
    }

    /// From the picture's units to pixels.
    pub fn units_to_pixels(&self) -> Affine {
        let Silhouette { width, height, .. } = self.ink.pixels;
        Affine::scale(Silhouette::PIXELS_PER_UNIT as f64)
            .then_translate(Vec2::new(width as f64, height as f64) / 2.0)
    }

    /// From pixels to a frame in which the piece is `size` large and turned by `angle` around `at`.
    pub fn pixels_to(&self, at: Point, angle: f64, size: f64) -> Affine {
        let scale = size / self.size;
        let (sin, cos) = (libm::sin(angle) * scale, libm::cos(angle) * scale);
        Affine::new([cos, sin, -sin, cos, at.x, at.y]) * Affine::translate(-self.centre.to_vec2())
    }
}
