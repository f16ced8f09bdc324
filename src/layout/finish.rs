//! Turns what the search found into a card that is proved to keep the rules.

use super::body::Detail;
use super::descent::Descent;
use super::energy::Energy;
use super::holes::Holes;
use super::proof::{self, Laid};
use super::puzzle::{Poses, Puzzle};
use super::search::hole_cost;
use super::{Placement, face, tuning};
use crate::geometry::Silhouette;
use kurbo::Circle;

/// Settles the best arrangements on their fine outlines, and proves the best that can be.
pub fn finish(puzzle: &Puzzle, mut found: Vec<Poses>) -> Option<Vec<Placement>> {
    let fine = || Descent::new(Energy::new(puzzle, Detail::Fine, puzzle.gap));
    let finalists = tuning::plan(puzzle.rules.effort).finalists.min(found.len());
    let (mut descent, holes) = (fine(), Holes::new(puzzle));
    let mut scored: Vec<(f32, Poses)> = Vec::new();
    for poses in found.drain(..finalists) {
        descent.poses = poses;
        descent.settle(tuning::FINE_FIRM, tuning::FINE_STEPS);
        descent.settle(tuning::FINE_FIRM * 5.0, tuning::FINE_STEPS);
        let score = descent.value + hole_cost(puzzle, holes.largest(&mut descent));
        scored.push((score, descent.poses.clone()));
    }
    scored.sort_by(|a, b| a.0.total_cmp(&b.0));
    let card = scored.into_iter().map(|(_, poses)| poses).chain(found).find_map(|poses| {
        let mut descent = fine();
        descent.poses = poses;
        tighten(descent)
    })?;
    Some(placements(puzzle, &card))
}

/// Discs only resemble the ink. So wherever the proof finds a breach, those two pieces are told to
/// keep that much further apart, until there is none.
fn tighten(mut descent: Descent<'_>) -> Option<Vec<Laid<'_>>> {
    let puzzle = descent.energy.puzzle;
    let mut spare = tuning::SPARE;
    for round in 0..tuning::PROOF_ROUNDS {
        descent
            .settle(tuning::HARD, if round == 0 { tuning::HARD_STEPS } else { tuning::MEND_STEPS });
        let card = puzzle.lay(&descent.poses);
        let breaches = proof::breaches(&card, puzzle.rules);
        if breaches.is_empty() {
            return Some(card);
        }
        for breach in breaches {
            let by = (breach.by / face::room(puzzle.rules)) as f32;
            descent.energy.widen(breach.piece, breach.other, by + spare);
        }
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
