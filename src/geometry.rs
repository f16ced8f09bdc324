//! The shapes that pass between the stages. Everywhere, y grows downwards.
//!
//! A picture has its own frame: the middle of its ink's bounding box is the origin, and that box's
//! longer side is 1 *unit* long. Cards and pages are measured in millimetres.

use std::sync::Arc;

use kurbo::{Point, Rect};
use serde::{Deserialize, Serialize};

/// Where a picture has ink: a grid of pixels centred on the picture's origin. Cloning is cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Silhouette {
    pub width: usize,
    pub height: usize,
    /// Opacity, row by row from the top. A pixel of `INK` or more holds ink.
    pub alpha: Arc<[u8]>,
}

impl Silhouette {
    pub const PIXELS_PER_UNIT: usize = 384;
    /// Fainter than this does not show on paper.
    pub const INK: u8 = 16;
}

/// The outline of a card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Shape {
    /// Round.
    #[default]
    Circle,
    /// Six-sided, with a corner at the top.
    Hexagon,
    /// Four-sided.
    Square,
    /// A playing card, with rounded corners.
    Rectangle,
}

/// The radius of a rectangular card's corners: about 1/8 inch, as on playing cards, or less on a
/// small card.
pub fn corner_radius(shorter_side: f64) -> f64 {
    (shorter_side / 20.0).min(3.175)
}

/// The point at `radius` from the origin, `turns` of a full circle clockwise from straight up.
pub fn around(radius: f64, turns: f64) -> Point {
    let (sin, cos) = libm::sincos(turns * std::f64::consts::TAU);
    Point::new(radius * sin, -radius * cos)
}

/// The box around all the `boxes`, if there are any.
pub fn union(boxes: impl IntoIterator<Item = Rect>) -> Option<Rect> {
    boxes.into_iter().reduce(|all, next| all.union(next))
}
