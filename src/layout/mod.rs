//! Places silhouettes on a card, as large as the gap and the margin allow.
//!
//! ```
//! use roundel::layout::{Constraints, Piece, place};
//!
//! let block = |width, height| Piece::new(width, height, &vec![255; width * height]);
//! let pieces = [block(100, 100)?, block(200, 50)?, block(60, 90)?];
//! let mut card = Constraints::circle(85.0);
//! card.gap = 3.0;
//!
//! for placed in place(&pieces, &card)? {
//!     assert!(placed.x.hypot(placed.y) < 42.5);
//!     println!("{} is {:.1} mm wide, turned by {:.0}°", placed.piece, placed.width, placed.turn);
//! }
//! # Ok::<(), roundel::layout::LayoutError>(())
//! ```
//!
//! The gap and the margin are verified on the ink's own pixels. No piece is put in another's holes,
//! or between its separate parts. Within a release, the same arguments give the same layout on
//! every platform. A later release may improve it.
//!
//! # Drawing a card
//!
//! Lengths are in millimetres. The origin is the centre of the card, x grows to the right, and y
//! grows downwards, as in SVG. For each [`PlacedPiece`], take the whole bitmap that you gave to
//! [`Piece::new`], with any blank border, or the picture that it was made from:
//!
//! 1. Scale it to `width` by `height`, which keeps its proportions.
//! 2. Turn it clockwise by `turn` degrees about its centre. It is never mirrored.
//! 3. Put its centre at (`x`, `y`).
//!
//! ```text
//! <svg viewBox="-42.5 -42.5 85 85" width="85mm" height="85mm">
//!   <circle r="42.5" fill="white" stroke="black" stroke-width="0.2"/>
//!   <image href="…" x="{-width / 2}" y="{-height / 2}" width="{width}" height="{height}"
//!          transform="translate({x} {y}) rotate({turn})"/>
//! </svg>
//! ```
//!
//! Where y grows upwards, as in PDF, negate `y` and `turn`. The blank parts of bitmaps may overlap
//! each other and the card's edge, so with a wide blank border even (`x`, `y`) may be off the card.

// Once for each piece: `ink` indexes its pixels, `outline` closes its openings, and `discs`
// approximates it by a few discs. Together these make its `body`. Once for each deck: `ranks`
// assigns the sizes. Once for each card: `annealing` tries arrangements, `lbfgs` minimises the
// `energy` of each for the card's `problem`, and `refine` tightens the best until `proof` verifies
// it. If that keeps failing, `fallback` serves. `card_shape` has the geometry of the card itself.
// See `docs/packing.md`.
//
// Every platform must compute the same bits, so sines, powers and logarithms come from `libm`.
// The standard library's, which `Affine::rotate` calls too, are the platform's own.

mod annealing;
mod body;
mod card_shape;
mod constraints;
mod discs;
mod energy;
mod error;
mod fallback;
mod holes;
mod ink;
mod lanes;
mod lbfgs;
pub(crate) mod limits;
mod outline;
mod piece;
mod place;
mod portable;
mod problem;
mod proof;
mod ranks;
mod refine;
#[cfg(test)]
mod tests;
mod tuning;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use kurbo::{Affine, Circle};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::random::Random;
use body::Body;
pub use constraints::{Constraints, Effort};
pub use error::LayoutError;
pub(crate) use fallback::has_ample_room;
pub use piece::Piece;
pub use place::{PlacedPiece, place, place_deck};
pub(crate) use portable::{KnownBodies, PortableCard};
use problem::{CardPiece, PackingProblem, PieceTerms};

/// Where a piece lies on its card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Placement {
    pub piece: usize,
    /// From the picture's units to millimetres from the card's centre. It never mirrors.
    pub transform: Affine,
    /// Millimetres to a unit.
    pub scale: f64,
    /// The square root of the area of its ink's convex hull, in millimetres.
    pub size: f64,
}

/// Packs the cards of one deck, a few at a time. Each piece's geometry is computed once, and reused
/// for every card.
#[derive(Clone)]
pub(crate) struct Packer {
    pieces: Vec<Piece>,
    cards: Vec<Vec<usize>>,
    constraints: Constraints,
    /// By card. Each number gives that card another layout than the usual one.
    pub layouts: BTreeMap<usize, u32>,
    fallback_circles: Vec<Circle>,
    ranks: Vec<Vec<f64>>,
    /// Only for the pieces of cards that were asked for, since preparing one is slow.
    bodies: BTreeMap<usize, Arc<Body>>,
}

impl Packer {
    /// `cards` lists the pieces on every card of the deck, since sizes are dealt over all of them.
    pub fn new(
        pieces: Vec<Piece>,
        cards: Vec<Vec<usize>>,
        constraints: Constraints,
    ) -> Result<Self, LayoutError> {
        let fallback_circles =
            fallback::circles(&constraints, cards.iter().map(Vec::len).max().unwrap_or(0))?;
        let solidities: Vec<f64> =
            pieces.par_iter().map(|piece| ink::solidity(&piece.silhouette)).collect();
        let ranks = ranks::deal(&solidities, &cards, constraints.seed);
        let (layouts, bodies) = Default::default();
        Ok(Self { pieces, cards, constraints, layouts, fallback_circles, ranks, bodies })
    }

    /// Takes over the geometry of the pieces that `earlier` has too, as after a shuffle.
    pub fn reuse_bodies(&mut self, earlier: &Self) {
        let pixels = |piece: &Piece| piece.silhouette.alpha.as_ptr();
        let known: BTreeMap<_, _> =
            earlier.bodies.iter().map(|(&at, body)| (pixels(&earlier.pieces[at]), body)).collect();
        for (at, piece) in self.pieces.iter().enumerate() {
            self.bodies.extend(known.get(&pixels(piece)).map(|&body| (at, body.clone())));
        }
    }

    /// Computes the geometry of the pieces on the `wanted` cards, where it is not known yet.
    fn prepare(&mut self, wanted: &[usize]) -> Result<(), LayoutError> {
        let needed = wanted.iter().flat_map(|&card| &self.cards[card]).copied();
        let new: BTreeSet<usize> =
            needed.filter(|piece| !self.bodies.contains_key(piece)).collect();
        let body = |piece: usize| Ok((piece, Body::new(&self.pieces[piece].silhouette)?.into()));
        let bodies: Vec<(usize, Arc<Body>)> =
            new.into_par_iter().map(body).collect::<Result<_, LayoutError>>()?;
        self.bodies.extend(bodies);
        Ok(())
    }

    /// Packs the `wanted` cards, and returns them in that order, each as it is in the whole deck.
    /// A card's placements are in the order of its pieces.
    ///
    /// `on_card` is called from any thread with the number of finished cards. An error from it
    /// ends the packing.
    pub fn pack<E: From<LayoutError> + Send>(
        &mut self,
        wanted: &[usize],
        on_card: impl Fn(usize) -> Result<(), E> + Sync,
    ) -> Result<Vec<Vec<Placement>>, E> {
        self.prepare(wanted)?;
        let done = AtomicUsize::new(0);
        let pack = |&card: &usize| {
            let member = |terms: PieceTerms| CardPiece { terms, body: &self.bodies[&terms.index] };
            let (members, seed) = (self.terms(card).map(member).collect(), self.seed(card));
            let placements = pack_card(members, &self.constraints, &self.fallback_circles, seed);
            on_card(done.fetch_add(1, Ordering::Relaxed) + 1)?;
            Ok(placements)
        };
        wanted.par_iter().map(pack).collect()
    }

    fn terms(&self, card: usize) -> impl Iterator<Item = PieceTerms> {
        let ranked = self.cards[card].iter().zip(&self.ranks[card]);
        ranked.map(|(&index, &rank)| PieceTerms::new(index, &self.pieces[index], rank))
    }

    fn seed(&self, card: usize) -> CardSeed {
        CardSeed { card, layout: self.layouts.get(&card).copied() }
    }
}

/// With the deck's seed, it decides a card's random numbers.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct CardSeed {
    card: usize,
    layout: Option<u32>,
}

fn pack_card(
    members: Vec<CardPiece>,
    constraints: &Constraints,
    fallback_circles: &[Circle],
    CardSeed { card, layout }: CardSeed,
) -> Vec<Placement> {
    let problem = PackingProblem::new(members, constraints);
    let layout = layout.map(|layout| format!("layout {layout}"));
    let purpose = layout.as_deref().unwrap_or("layout");
    let mut random = Random::new(constraints.seed, purpose, card as u64);
    let attempt =
        |retry| refine::refine(&problem, annealing::search(&problem, retry, &mut random)?, retry);
    (0..tuning::MAX_ATTEMPTS)
        .map(f32::from)
        .find_map(attempt)
        .unwrap_or_else(|| fallback::place(&problem, fallback_circles))
}
