//! One card with all that packing it takes, so that a worker without its deck can pack it.

use std::collections::HashMap;
use std::iter::repeat_n;
use std::sync::Arc;

use kurbo::Circle;
use serde::{Deserialize, Serialize};

use super::body::Body;
use super::problem::{CardPiece, PieceTerms};
use super::{CardSeed, Constraints, Packer, Placement, pack_card};
use crate::geometry::Silhouette;

/// About 60 MB of them.
const MAX_KNOWN_BODIES: usize = 256;

/// A silhouette, run-length encoded. The packer asks of a pixel only whether it holds ink.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct InkRuns {
    width: usize,
    height: usize,
    /// Of blank and of inked pixels in turn, from the top left.
    lengths: Vec<usize>,
}

impl InkRuns {
    fn of(Silhouette { width, height, alpha }: &Silhouette) -> Self {
        let (mut rest, mut lengths) = (&alpha[..], Vec::new());
        while !rest.is_empty() {
            let is_ink = lengths.len() % 2 == 1;
            let end = rest.iter().position(|&alpha| (alpha >= Silhouette::INK) != is_ink);
            let length = end.unwrap_or(rest.len());
            lengths.push(length);
            rest = &rest[length..];
        }
        Self { width: *width, height: *height, lengths }
    }

    fn silhouette(&self) -> Silhouette {
        let runs = self.lengths.iter().zip([0, u8::MAX].into_iter().cycle());
        let alpha = runs.flat_map(|(&length, alpha)| repeat_n(alpha, length)).collect();
        Silhouette { width: self.width, height: self.height, alpha }
    }
}

/// The geometry of the pieces of recent cards, since the next cards have the same pieces.
#[derive(Default)]
pub(crate) struct KnownBodies(HashMap<InkRuns, Arc<Body>>);

impl KnownBodies {
    fn get_or_compute(&mut self, ink: &InkRuns) -> Option<Arc<Body>> {
        if !self.0.contains_key(ink) {
            if self.0.len() == MAX_KNOWN_BODIES {
                self.0.clear();
            }
            self.0.insert(ink.clone(), Body::new(&ink.silhouette()).ok()?.into());
        }
        self.0.get(ink).cloned()
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PortableCard {
    pieces: Vec<(PieceTerms, InkRuns)>,
    constraints: Constraints,
    fallback_circles: Vec<Circle>,
    seed: CardSeed,
}

impl PortableCard {
    pub fn of(packer: &Packer, card: usize) -> Self {
        let with_ink = |it: PieceTerms| (it, InkRuns::of(&packer.pieces[it.index].silhouette));
        Self {
            pieces: packer.terms(card).map(with_ink).collect(),
            constraints: packer.constraints.clone(),
            fallback_circles: packer.fallback_circles.clone(),
            seed: packer.seed(card),
        }
    }

    /// Just as its packer would. `None` if a piece has no ink.
    pub fn pack(&self, known: &mut KnownBodies) -> Option<Vec<Placement>> {
        let bodies = self.pieces.iter().map(|(_, ink)| known.get_or_compute(ink));
        let bodies: Vec<Arc<Body>> = bodies.collect::<Option<_>>()?;
        let pieces = self.pieces.iter().zip(&bodies);
        let members = pieces.map(|(&(terms, _), body)| CardPiece { terms, body }).collect();
        Some(pack_card(members, &self.constraints, &self.fallback_circles, self.seed))
    }
}
