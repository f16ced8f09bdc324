//! Turns what the search found into a card that is proved to keep the rules.

use kurbo::Circle;

use super::body::Detail;
use super::descent::Descent;
use super::energy::Energy;
use super::proof::{self, Laid};
use super::puzzle::{Poses, Puzzle};
use super::{Placement, face, tuning};
use crate::geometry::Silhouette;

/// Hardens the pieces in their fine outlines, and proves the card. `None` if they are tangled.
///
/// Discs only resemble the ink. So wherever the proof finds a breach, those two pieces are told to
/// keep that much further apart, until there is none.
pub fn finish(puzzle: &Puzzle, poses: Poses, caution: f32) -> Option<Vec<Placement>> {
    // Hairlines can slip through a gap that is nearly nothing.
    let gap = puzzle.gap.max(caution * tuning::CAUTIOUS_GAP / 2.0);
    let mut descent = Descent::new(Energy::new(puzzle, Detail::Fine, gap));
    descent.poses = poses;
    for (firmness, steps) in tuning::HARDENING {
        descent.settle(firmness, steps);
    }
    let worst = descent.value + tuning::MAX_LOSS * (1.0 + caution) * puzzle.count() as f32;
    let mut spare = tuning::SPARE;
    for _ in 0..tuning::PROOFS {
        let card = puzzle.lay(&descent.poses);
        let breaches = proof::breaches(&card, puzzle.rules);
        if breaches.is_empty() {
            return (descent.value < worst).then(|| placements(puzzle, &card));
        }
        for breach in breaches {
            let by = (breach.by / face::room(puzzle.rules)) as f32;
            descent.energy.widen(breach.piece, breach.other, by + spare);
        }
        descent.settle(tuning::HARD, tuning::MENDING_STEPS);
        spare *= tuning::SPARE_GROWTH;
    }
    None
}

/// Each piece upright in a spot of its own. It is plain, but cannot fail.
pub fn fall_back(puzzle: &Puzzle, spots: &[Circle]) -> Vec<Placement> {
    let card: Vec<Laid> = (puzzle.members.iter().zip(spots))
        .map(|(member, spot)| {
            // A pixel is left over, for the proof's caution and for rounding.
            let size = spot.radius / (member.body.reach + 1.0 / member.body.size);
            Laid { body: member.body, transform: member.body.pixels_to(spot.center, 0.0, size) }
        })
        .collect();
    placements(puzzle, &card)
}

fn placements(puzzle: &Puzzle, card: &[Laid]) -> Vec<Placement> {
    (puzzle.members.iter().zip(card))
        .map(|(member, laid)| Placement {
            piece: member.index,
            transform: laid.transform * laid.body.units_to_pixels(),
            scale: laid.pixel() * Silhouette::PIXELS_PER_UNIT as f64,
            size: laid.pixel() * laid.body.size,
        })
        .collect()
}
