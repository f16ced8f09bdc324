//! The public functions. They check their arguments, and call the [`Packer`].

use super::limits::{self, MAX_CARDS, in_range};
use super::{Constraints, LayoutError, Packer, Piece, Placement};
use crate::design::MAX_PER_CARD;
use crate::geometry::Silhouette;

/// Where to draw a piece. See [Drawing a card](super#drawing-a-card).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlacedPiece {
    /// Its index among the pieces that were given.
    pub piece: usize,
    /// From the card's centre rightwards to the centre of its bitmap, in millimetres.
    pub x: f64,
    /// From the card's centre downwards to the centre of its bitmap, in millimetres.
    pub y: f64,
    /// The width of its whole bitmap before it is turned, in millimetres.
    pub width: f64,
    /// The height of its whole bitmap before it is turned, in millimetres.
    pub height: f64,
    /// Degrees clockwise about the centre of its bitmap, from −180 to 180.
    pub turn: f64,
}

impl PlacedPiece {
    fn new(placement: &Placement, silhouette: &Silhouette) -> Self {
        let [cos, sin, _, _, x, y] = placement.transform.as_coeffs();
        let pixel = placement.scale / Silhouette::PIXELS_PER_UNIT as f64;
        Self {
            piece: placement.piece,
            x,
            y,
            width: silhouette.width as f64 * pixel,
            height: silhouette.height as f64 * pixel,
            turn: libm::atan2(sin, cos).to_degrees(),
        }
    }
}

/// Places all the `pieces` on one card, and returns them in the same order.
///
/// The seed decides which piece is large and which is small.
///
/// # Errors
///
/// Unless there are 1 to 35 pieces, every number is in its range, and the gap and the margin
/// leave room.
pub fn place(pieces: &[Piece], constraints: &Constraints) -> Result<Vec<PlacedPiece>, LayoutError> {
    Ok(place_deck(pieces, &[Vec::from_iter(0..pieces.len())], constraints)?.concat())
}

/// Places pieces on every card of a deck, using all cores. Each of `cards` lists indices into
/// `pieces`, as [`Design::deal`](crate::design::Design::deal) gives them. The result is in the
/// order of `cards`, and of the pieces on each.
///
/// Unlike repeated calls of [`place`], it shares out the sizes, so that no piece is always the
/// small one.
///
/// # Errors
///
/// As for [`place`], on any card. Also unless there are 1 to 10,000 cards, or if a card lists a
/// piece twice or one that does not exist.
pub fn place_deck(
    pieces: &[Piece],
    cards: &[impl AsRef<[usize]>],
    constraints: &Constraints,
) -> Result<Vec<Vec<PlacedPiece>>, LayoutError> {
    constraints.check_ranges()?;
    in_range("the number of cards", cards.len() as f64, 1.0..=MAX_CARDS as f64)?;
    for piece in pieces {
        in_range("a piece's emphasis", piece.emphasis, limits::EMPHASIS)?;
        in_range("a piece's max_turn", piece.max_turn, limits::TURN)?;
    }
    let checked = |(card, listed): (usize, &[usize])| {
        in_range("the number of pieces on a card", listed.len() as f64, 1.0..=MAX_PER_CARD as f64)?;
        for (place, &piece) in listed.iter().enumerate() {
            if piece >= pieces.len() {
                return Err(LayoutError::UnknownPiece { card, piece });
            } else if listed[..place].contains(&piece) {
                return Err(LayoutError::RepeatedPiece { card, piece });
            }
        }
        Ok(listed.to_vec())
    };
    let cards: Vec<_> =
        cards.iter().map(AsRef::as_ref).enumerate().map(checked).collect::<Result<_, _>>()?;
    let all = Vec::from_iter(0..cards.len());
    let mut packer = Packer::new(pieces.to_vec(), cards, constraints.clone())?;
    let packed = packer.pack::<LayoutError>(&all, |_| Ok(()))?;
    let placed = |it: &Placement| PlacedPiece::new(it, &pieces[it.piece].silhouette);
    Ok(packed.iter().map(|card| card.iter().map(placed).collect()).collect())
}
