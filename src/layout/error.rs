//! Why pieces cannot be placed.

use std::fmt;
use std::ops::RangeInclusive;

use super::Constraints;

/// Why pieces cannot be placed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum LayoutError {
    /// A number is outside its range, or is NaN.
    #[non_exhaustive]
    OutOfRange {
        /// Which number, in words.
        what: &'static str,
        /// What was given.
        value: f64,
        /// What would do.
        range: RangeInclusive<f64>,
    },
    /// A silhouette does not have one byte for each pixel.
    #[non_exhaustive]
    WrongLength {
        /// The bytes that were given.
        bytes: usize,
        /// Its width times its height.
        pixels: usize,
    },
    /// A card lists an index past the last piece.
    #[non_exhaustive]
    UnknownPiece {
        /// The card's index.
        card: usize,
        /// The index that it lists.
        piece: usize,
    },
    /// A card lists a piece twice.
    #[non_exhaustive]
    RepeatedPiece {
        /// The card's index.
        card: usize,
        /// The piece's index.
        piece: usize,
    },
    /// No pixel of a silhouette is opaque enough to count as ink.
    NoInk,
    /// The gap and the margin leave less than 2 mm across for each piece.
    #[non_exhaustive]
    NoRoom {
        /// The number of pieces on the fullest card.
        pieces: usize,
        /// The constraints that were refused.
        constraints: Box<Constraints>,
    },
}

impl fmt::Display for LayoutError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfRange { what, value, range } => {
                write!(
                    f,
                    "{what} is {value}, and must be from {} to {}",
                    range.start(),
                    range.end()
                )
            }
            Self::WrongLength { bytes, pixels } => {
                write!(f, "a silhouette needs one byte a pixel: {pixels}, and not {bytes}")
            }
            Self::UnknownPiece { card, piece } => {
                write!(f, "the card at index {card} lists piece {piece}, which does not exist")
            }
            Self::RepeatedPiece { card, piece } => {
                write!(f, "the card at index {card} lists piece {piece} twice")
            }
            Self::NoInk => f.write_str("a silhouette has no ink"),
            Self::NoRoom { pieces, .. } => {
                write!(f, "the gap and the margin leave too little room for {pieces} on a card")
            }
        }
    }
}

impl std::error::Error for LayoutError {}
