//! The edge of a card or a tile, centred on the origin.

use kurbo::{BezPath, Circle, Point, Rect, Shape as _, Size};

use crate::geometry::Shape;
use crate::page::{TOLERANCE, around, corners, polygon};

const SQRT_3: f64 = 1.732_050_807_568_877_2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outline {
    /// By its diameter.
    Circle(f64),
    /// By the distance across its flats. A corner points up.
    Hexagon(f64),
    Rectangle(Size),
}

impl Outline {
    pub fn of(shape: Shape, diameter: f64) -> Self {
        match shape {
            Shape::Circle => Self::Circle(diameter),
            Shape::Hexagon => Self::Hexagon(diameter),
            Shape::Square => Self::Rectangle(Size::new(diameter, diameter)),
        }
    }

    /// The same shape with its edge moved outwards by `distance`.
    pub fn grown(self, distance: f64) -> Self {
        let more = 2.0 * distance;
        match self {
            Self::Circle(diameter) => Self::Circle(diameter + more),
            Self::Hexagon(flats) => Self::Hexagon(flats + more),
            Self::Rectangle(size) => Self::Rectangle(size + Size::new(more, more)),
        }
    }

    pub fn size(self) -> Size {
        match self {
            Self::Circle(diameter) => Size::new(diameter, diameter),
            Self::Hexagon(flats) => Size::new(flats, flats * 2.0 / SQRT_3),
            Self::Rectangle(size) => size,
        }
    }

    pub fn bounds(self) -> Rect {
        Rect::from_center_size(Point::ZERO, self.size())
    }

    /// The corners, clockwise. A circle has none.
    pub fn corners(self) -> Vec<Point> {
        let bounds = self.bounds();
        match self {
            Self::Circle(_) => Vec::new(),
            Self::Hexagon(_) => {
                (0..6).map(|corner| around(bounds.y1, f64::from(corner) / 6.0)).collect()
            }
            Self::Rectangle(_) => corners(bounds),
        }
    }

    pub fn path(self) -> BezPath {
        match self {
            Self::Circle(diameter) => Circle::new(Point::ZERO, diameter / 2.0).into_path(TOLERANCE),
            _ => polygon(self.corners()),
        }
    }

    /// The least vertical offset that clears a neighbour whose horizontal offset is `across`.
    pub fn row_offset(self, across: f64) -> f64 {
        let Size { width, height } = self.size();
        match self {
            _ if across >= width => 0.0,
            Self::Circle(_) => (width * width - across * across).sqrt(),
            Self::Hexagon(_) => (2.0 * width - across) / SQRT_3,
            Self::Rectangle(_) => height,
        }
    }

    /// The gap between two cards with these centres, which is negative if they overlap.
    pub fn gap_between(self, a: Point, b: Point) -> f64 {
        let (across, down) = ((a.x - b.x).abs(), (a.y - b.y).abs());
        match self {
            Self::Circle(diameter) => a.distance(b) - diameter,
            Self::Hexagon(flats) => across.max((across + down * SQRT_3) / 2.0) - flats,
            Self::Rectangle(size) => (across - size.width).max(down - size.height),
        }
    }
}
