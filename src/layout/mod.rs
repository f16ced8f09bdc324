//! Places silhouettes on cards, as large as the gap and the margin allow. See `docs/packing.md`.
//!
//! Once for each piece: `ink` indexes its pixels, `outline` closes its openings, and `discs`
//! approximates it by a few discs. Together these make its `body`. Once for each deck: `ranks`
//! assigns the sizes. Once for each card: `annealing` tries arrangements, `lbfgs` minimises the
//! `energy` of each for the card's `problem`, and `refine` tightens the best until `proof` verifies
//! it. If that keeps failing, `fallback` serves. `card_shape` has the geometry of the card itself.
//!
//! Every platform must compute the same bits, so sines, powers and logarithms come from `libm`.
//! The standard library's, which `Affine::rotate` calls too, are the platform's own.

mod annealing;
mod body;
mod card_shape;
mod discs;
mod energy;
mod error;
mod fallback;
mod holes;
mod ink;
mod lanes;
mod lbfgs;
mod outline;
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

use clap::ValueEnum;
use kurbo::{Affine, Circle, Vec2};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::geometry::{Shape, Silhouette};
use crate::random::Random;
use body::Body;
pub use error::LayoutError;
pub use fallback::has_ample_room;
use problem::{CardPiece, PackingProblem};

/// How long the packer searches. A longer search prints the symbols a little larger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Effort {
    /// Quick, for a preview.
    Draft,
    /// Good enough to print.
    #[default]
    Normal,
    /// Many times slower, for the fullest cards.
    Best,
}

/// Something to place.
#[derive(Clone)]
pub struct Piece {
    pub silhouette: Silhouette,
    /// Multiplies its target size: 1 usually, and from 0.25 to 4.
    pub emphasis: f64,
    /// The most that it turns either way, in degrees, whatever the deck allows.
    pub max_turn: f64,
}

/// What holds for every card of a deck. Lengths are in millimetres.
#[derive(Clone, Debug, PartialEq)]
pub struct Constraints {
    pub shape: Shape,
    /// Across the flats of a hexagon or square, or the shorter side of a rectangle.
    pub diameter: f64,
    /// How much wider and taller than `diameter` a rectangle is.
    pub elongation: Vec2,
    /// The least distance between two pieces' ink.
    pub gap: f64,
    /// The least distance from ink to the card's edge.
    pub margin: f64,
    /// The most that a piece turns either way, in degrees.
    pub rotation: f64,
    /// The size of a card's largest piece over that of its smallest.
    pub size_ratio: f64,
    pub effort: Effort,
    pub seed: u64,
    /// Small discs near the edge, measured from the card's centre, that ink stays out of.
    pub reserved: Vec<Circle>,
}

/// Where a piece lies on its card.
#[derive(Clone, Debug, PartialEq)]
pub struct Placement {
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
pub struct Packer {
    pieces: Vec<Piece>,
    cards: Vec<Vec<usize>>,
    constraints: Constraints,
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
        Ok(Self { pieces, cards, constraints, fallback_circles, ranks, bodies: BTreeMap::new() })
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
        let pack_card = |&card: &usize| {
            let placements = self.pack_card(card);
            on_card(done.fetch_add(1, Ordering::Relaxed) + 1)?;
            Ok(placements)
        };
        wanted.par_iter().map(pack_card).collect()
    }

    fn pack_card(&self, card: usize) -> Vec<Placement> {
        let member = |(&index, &rank): (&usize, &f64)| CardPiece {
            index,
            piece: &self.pieces[index],
            body: &self.bodies[&index],
            rank,
        };
        let members = self.cards[card].iter().zip(&self.ranks[card]).map(member).collect();
        let problem = PackingProblem::new(members, &self.constraints);
        let mut random = Random::new(self.constraints.seed, "layout", card as u64);
        let attempt = |retry| {
            refine::refine(&problem, annealing::search(&problem, retry, &mut random)?, retry)
        };
        (0..tuning::MAX_ATTEMPTS)
            .map(f32::from)
            .find_map(attempt)
            .unwrap_or_else(|| fallback::place(&problem, &self.fallback_circles))
    }
}
