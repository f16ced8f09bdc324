//! The edge of a card or a tile, centred on the origin.

use kurbo::{BezPath, Circle, Point, Rect, Shape as _, Size};

use crate::document::{TOLERANCE, corners, polygon};
use crate::geometry::{Shape, around, corner_radius};

const SQRT_3: f64 = 1.732_050_807_568_877_2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outline {
    /// By its diameter.
    Circle(f64),
    /// By the distance across its flats. A corner points up.
    Hexagon(f64),
    Rectangle(Size),
    /// With the radius of its corners.
    RoundedRectangle(Size, f64),
}

impl Outline {
    /// Only a rectangle has a height that is not its width.
    pub fn of(shape: Shape, size: Size) -> Self {
        match shape {
            Shape::Circle => Self::Circle(size.width),
            Shape::Hexagon => Self::Hexagon(size.width),
            Shape::Square => Self::Rectangle(size),
            Shape::Rectangle => Self::RoundedRectangle(size, corner_radius(size.min_side())),
        }
    }

    /// The same shape with its edge moved outwards by `distance`.
    pub fn grown(self, distance: f64) -> Self {
        let more = 2.0 * distance;
        match self {
            Self::Circle(diameter) => Self::Circle(diameter + more),
            Self::Hexagon(flats) => Self::Hexagon(flats + more),
            Self::Rectangle(size) => Self::Rectangle(size + Size::new(more, more)),
            Self::RoundedRectangle(size, radius) => {
                Self::RoundedRectangle(size + Size::new(more, more), (radius + distance).max(0.0))
            }
        }
    }

    pub fn size(self) -> Size {
        match self {
            Self::Circle(diameter) => Size::new(diameter, diameter),
            Self::Hexagon(flats) => Size::new(flats, flats * 2.0 / SQRT_3),
            Self::Rectangle(size) | Self::RoundedRectangle(size, _) => size,
        }
    }

    pub fn bounds(self) -> Rect {
        Rect::from_center_size(Point::ZERO, self.size())
    }

    pub fn is_rectangular(self) -> bool {
        matches!(self, Self::Rectangle(_) | Self::RoundedRectangle(..))
    }

    pub fn path(self) -> BezPath {
        let bounds = self.bounds();
        match self {
            Self::Circle(diameter) => Circle::new(Point::ZERO, diameter / 2.0).into_path(TOLERANCE),
            Self::Hexagon(_) => {
                polygon((0..6).map(|corner| around(bounds.y1, f64::from(corner) / 6.0)))
            }
            Self::Rectangle(_) => polygon(corners(bounds)),
            Self::RoundedRectangle(_, radius) => bounds.to_rounded_rect(radius).to_path(TOLERANCE),
        }
    }

    /// The width that the shape has all the way from `top` down to `bottom`. A rectangle's corners
    /// count as square.
    pub fn width_between(self, top: f64, bottom: f64) -> f64 {
        let Size { width, height } = self.size();
        let far = top.abs().max(bottom.abs());
        match self {
            _ if far > height / 2.0 + 1e-9 => 0.0,
            Self::Circle(_) => (width * width - 4.0 * far * far).max(0.0).sqrt(),
            Self::Hexagon(_) => width.min((height - 2.0 * far) * SQRT_3),
            Self::Rectangle(_) | Self::RoundedRectangle(..) => width,
        }
    }

    /// The least vertical offset that clears a neighbour whose horizontal offset is `across`.
    pub fn row_offset(self, across: f64) -> f64 {
        let Size { width, height } = self.size();
        match self {
            _ if across >= width => 0.0,
            Self::Circle(_) => (width * width - across * across).sqrt(),
            Self::Hexagon(_) => (2.0 * width - across) / SQRT_3,
            Self::Rectangle(_) | Self::RoundedRectangle(..) => height,
        }
    }

    /// The gap between two cards with these centres, which is negative if they overlap.
    pub fn gap_between(self, a: Point, b: Point) -> f64 {
        let (across, down) = ((a.x - b.x).abs(), (a.y - b.y).abs());
        match self {
            Self::Circle(diameter) => a.distance(b) - diameter,
            Self::Hexagon(flats) => across.max((across + down * SQRT_3) / 2.0) - flats,
            Self::Rectangle(size) | Self::RoundedRectangle(size, _) => {
                (across - size.width).max(down - size.height)
            }
        }
    }
}
