//! The packer's ranges and defaults, which the settings share. Lengths are in millimetres, and
//! angles in degrees.

use std::ops::RangeInclusive;

use super::LayoutError;

/// Of a card's width and height.
pub const SIDE: RangeInclusive<f64> = 20.0..=1000.0;
/// A rectangular card's longer side over its shorter one.
pub const MAX_ELONGATION: f64 = 3.0;
/// Of the gap and the margin.
pub const SPACING: RangeInclusive<f64> = 0.0..=200.0;
pub const TURN: RangeInclusive<f64> = 0.0..=360.0;
pub const SIZE_RATIO: RangeInclusive<f64> = 1.0..=8.0;
pub const EMPHASIS: RangeInclusive<f64> = 0.25..=4.0;
/// Of a silhouette's width and height, in pixels.
pub const PIXELS: RangeInclusive<f64> = 1.0..=2048.0;
pub const MAX_CARDS: usize = 10_000;

pub const DEFAULT_GAP: f64 = 2.0;
pub const DEFAULT_MARGIN: f64 = 3.0;
pub const DEFAULT_SIZE_RATIO: f64 = 2.0;
/// Half a turn either way reaches every angle.
pub const FREE_TURN: f64 = 180.0;

/// NaN is in no range.
pub fn in_range(
    what: &'static str,
    value: f64,
    range: RangeInclusive<f64>,
) -> Result<(), LayoutError> {
    if range.contains(&value) {
        Ok(())
    } else {
        Err(LayoutError::OutOfRange { what, value, range })
    }
}
