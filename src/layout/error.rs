//! Why pieces cannot be placed.

use std::fmt;

use super::Constraints;

/// Why pieces cannot be placed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum LayoutError {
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
            Self::NoInk => f.write_str("a silhouette has no ink"),
            Self::NoRoom { pieces, .. } => {
                write!(f, "the gap and the margin leave no room for a card of {pieces}")
            }
        }
    }
}

impl std::error::Error for LayoutError {}
