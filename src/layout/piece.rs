//! A silhouette to place.

use std::fmt;

use super::LayoutError;
use super::limits::{FREE_TURN, PIXELS, in_range};
use crate::geometry::Silhouette;

/// A silhouette to place. Cloning is cheap.
#[derive(Clone)]
pub struct Piece {
    pub(crate) silhouette: Silhouette,
    /// Multiplies the size that the packer aims for: from 0.25 to 4, and 1 by default.
    pub emphasis: f64,
    /// The most that it turns either way, in degrees from 0 to 360. The lower of this and
    /// [`Constraints::rotation`](super::Constraints::rotation) holds. The default is 180: no limit.
    pub max_turn: f64,
}

impl Piece {
    /// The piece for a bitmap of `width` by `height` pixels. `alpha` has one byte for each pixel,
    /// row by row from the top left, and a byte of 16 or more is ink.
    ///
    /// The bitmap gives only the shape: its size and any blank border have no say in how large the
    /// piece is drawn. Roundel itself uses 384 pixels on the longer side.
    ///
    /// # Errors
    ///
    /// Unless each side is 1 to 2,048 pixels, `alpha` has `width * height` bytes, and some are ink.
    pub fn new(width: usize, height: usize, alpha: &[u8]) -> Result<Self, LayoutError> {
        in_range("a silhouette's width", width as f64, PIXELS)?;
        in_range("a silhouette's height", height as f64, PIXELS)?;
        if alpha.len() != width * height {
            return Err(LayoutError::WrongLength { bytes: alpha.len(), pixels: width * height });
        } else if alpha.iter().all(|&alpha| alpha < Silhouette::INK) {
            return Err(LayoutError::NoInk);
        }
        let silhouette = Silhouette { width, height, alpha: alpha.into() };
        Ok(Self { silhouette, emphasis: 1.0, max_turn: FREE_TURN })
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Piece")
            .field("width", &self.silhouette.width)
            .field("height", &self.silhouette.height)
            .field("emphasis", &self.emphasis)
            .field("max_turn", &self.max_turn)
            .finish_non_exhaustive()
    }
}
