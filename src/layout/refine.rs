//! Turns the search's best arrangement into a card that is verified to meet the constraints.
//!
//! Only the best is refined, since refining several and choosing among them gives no fuller cards.

use super::body::Detail;
use super::energy::Energy;
use super::lbfgs::Lbfgs;
use super::problem::{PackingProblem, Poses};
use super::{Placement, card_shape, proof, tuning};

/// Raises the penalty weight in stages, using the fine discs, and verifies the card. `None` if
/// pieces are interlocked.
///
/// The discs only approximate the ink. So wherever verification finds a violation, the gap between
/// those two pieces is widened by that much, until there is none.
pub fn refine(problem: &PackingProblem, poses: Poses, retry: f32) -> Option<Vec<Placement>> {
    // Hairlines can slip through a gap that is nearly nothing.
    let gap = problem.gap.max(retry * tuning::RETRY_GAP / 2.0);
    let mut optimiser = Lbfgs::new(Energy::new(problem, Detail::Fine, gap));
    optimiser.poses = poses;
    for (penalty_weight, steps) in tuning::PENALTY_STAGES {
        optimiser.minimise(penalty_weight, steps);
    }
    let max_energy = optimiser.value + tuning::MAX_LOSS * (1.0 + retry) * problem.count() as f32;
    let mut extra_clearance = tuning::EXTRA_CLEARANCE;
    for _ in 0..tuning::MAX_VERIFICATIONS {
        let card = problem.place(&optimiser.poses);
        let violations = proof::violations(&card, problem.constraints);
        if violations.is_empty() {
            return (optimiser.value < max_energy).then(|| problem.placements(&card));
        }
        for violation in violations {
            let depth = (violation.depth / card_shape::usable_radius(problem.constraints)) as f32;
            optimiser.energy.widen(violation.piece, violation.other, depth + extra_clearance);
        }
        optimiser.minimise(tuning::FINAL_PENALTY_WEIGHT, tuning::FIX_STEPS);
        extra_clearance *= tuning::EXTRA_CLEARANCE_GROWTH;
    }
    None
}
