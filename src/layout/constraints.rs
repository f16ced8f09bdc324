//! The card, and what holds for the pieces on it.

use kurbo::{Circle, Vec2};
use serde::{Deserialize, Serialize};

use super::LayoutError;
use super::limits::{self, in_range};
use crate::geometry::Shape;

/// How long the packer searches. A longer search prints the symbols a little larger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Effort {
    /// Quick, for a preview.
    Draft,
    /// Good enough to print.
    #[default]
    Normal,
    /// Many times slower, for the most ink on a card.
    Best,
}

/// A card's shape and size, and what holds for the pieces on it. Lengths are in millimetres.
///
/// Start from one of the four shapes, and then set any fields. A card measures 20 to 1,000 mm.
/// The ranges are checked when pieces are placed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Constraints {
    pub(crate) shape: Shape,
    /// Across the flats of a hexagon or square, or the shorter side of a rectangle.
    pub(crate) diameter: f64,
    /// How much wider and taller than `diameter` a rectangle is.
    pub(crate) elongation: Vec2,
    /// The least distance between two pieces' ink: from 0 to 200, and 2 by default.
    pub gap: f64,
    /// The least distance from ink to the card's edge: from 0 to 200, and 3 by default.
    pub margin: f64,
    /// The most that a piece turns either way, in degrees from 0 to 360. The default, 180, is no
    /// limit, and 0 keeps all upright.
    pub rotation: f64,
    /// The size of a card's largest piece over that of its smallest, which the packer aims for:
    /// from 1 to 8, and 2 by default. A piece's size is the square root of its convex hull's area.
    pub size_ratio: f64,
    /// How long the packer searches.
    pub effort: Effort,
    /// Another seed gives another layout. The default is 0.
    pub seed: u64,
    /// Small discs near the edge, measured from the card's centre, that ink stays out of.
    pub(crate) reserved: Vec<Circle>,
}

impl Constraints {
    /// A round card.
    pub fn circle(diameter: f64) -> Self {
        Self::new(Shape::Circle, diameter, diameter)
    }

    /// A regular hexagon with a corner at the top. `width` is from its left side to its right.
    pub fn hexagon(width: f64) -> Self {
        Self::new(Shape::Hexagon, width, width)
    }

    /// An upright square with sharp corners.
    pub fn square(side: f64) -> Self {
        Self::new(Shape::Square, side, side)
    }

    /// A playing card, with one side at most three times the other. Its corners are rounded, with
    /// a radius of 3.175 mm or a twentieth of the shorter side, whichever is less.
    pub fn rectangle(width: f64, height: f64) -> Self {
        Self::new(Shape::Rectangle, width, height)
    }

    /// The defaults. A hexagon's `height` is taken across its flats, like its width.
    pub(crate) fn new(shape: Shape, width: f64, height: f64) -> Self {
        let diameter = width.min(height);
        Self {
            shape,
            diameter,
            elongation: Vec2::new(width - diameter, height - diameter),
            gap: limits::DEFAULT_GAP,
            margin: limits::DEFAULT_MARGIN,
            rotation: limits::FREE_TURN,
            size_ratio: limits::DEFAULT_SIZE_RATIO,
            effort: Effort::default(),
            seed: 0,
            reserved: Vec::new(),
        }
    }

    pub(crate) fn check_size(&self) -> Result<(), LayoutError> {
        in_range("the card's size", self.diameter, limits::SIDE)?;
        let longer = self.diameter + self.elongation.x + self.elongation.y;
        let max_longer = (limits::MAX_ELONGATION * self.diameter).min(*limits::SIDE.end());
        // Rounding must not refuse a card that is exactly at the limit, such as 1 by 3 inches.
        let longer = if longer < max_longer + 1e-9 { longer.min(max_longer) } else { longer };
        in_range("the card's longer side", longer, self.diameter..=max_longer)
    }

    pub(super) fn check_ranges(&self) -> Result<(), LayoutError> {
        self.check_size()?;
        in_range("the gap", self.gap, limits::SPACING)?;
        in_range("the margin", self.margin, limits::SPACING)?;
        in_range("the rotation", self.rotation, limits::TURN)?;
        in_range("the size ratio", self.size_ratio, limits::SIZE_RATIO)
    }
}
