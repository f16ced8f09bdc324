//! Searches for a good arrangement of a card's pieces by simulated annealing: perturb it, minimise
//! the energy, and accept or reject the result.
//!
//! This stage uses the coarse discs and a low penalty weight. Pieces then slide past each other in
//! few steps, and arrangements still rank much as they would with no overlap allowed. So a high
//! weight finds no fuller cards.

use std::f64::consts::PI;

use kurbo::Vec2;

use super::body::Detail;
use super::energy::Energy;
use super::holes::{Hole, HoleFinder};
use super::lbfgs::Lbfgs;
use super::problem::{PackingProblem, Pose, Poses};
use super::{card_shape, tuning};
use crate::random::Random;

/// An arrangement at a local minimum of the energy.
#[derive(Clone)]
struct Candidate {
    poses: Poses,
    /// Its energy, with the cost of its hole.
    score: f32,
    hole: Hole,
}

struct Annealer<'a> {
    problem: &'a PackingProblem<'a>,
    optimiser: Lbfgs<'a>,
    holes: HoleFinder,
    penalty_weight: f32,
    random: &'a mut Random,
}

/// The best arrangement found. At a low penalty weight, thin pieces may end up crossed, so each
/// `retry` raises the weight and widens the gap.
pub fn search<'a>(
    problem: &'a PackingProblem<'a>,
    retry: f32,
    random: &'a mut Random,
) -> Option<Poses> {
    if problem.count() == 0 {
        return None;
    }
    let gap = problem.gap.max(tuning::MIN_SEARCH_GAP) + retry * tuning::RETRY_GAP;
    let mut annealer = Annealer {
        problem,
        optimiser: Lbfgs::new(Energy::new(problem, Detail::Coarse, gap)),
        holes: HoleFinder::new(problem),
        penalty_weight: tuning::SEARCH_PENALTY_WEIGHT
            * (1.0 + retry * tuning::RETRY_PENALTY_FACTOR),
        random,
    };
    let schedule = tuning::schedule(problem.constraints.effort);
    // A few pieces have few arrangements.
    let evaluations = schedule.evaluations * problem.count().min(8) / 8;
    annealer.anneal(evaluations, schedule.temperature).map(|candidate| candidate.poses)
}

impl Annealer<'_> {
    /// A few random starts, then changes to the best of them. A change for the worse is accepted
    /// with a probability that falls with the temperature. All the evaluations go to this one
    /// search, since several short ones do no better.
    fn anneal(&mut self, evaluations: usize, temperature: f32) -> Option<Candidate> {
        let mut current: Option<Candidate> = None;
        let mut best: Option<Candidate> = None;
        while self.optimiser.evaluations < evaluations {
            let progress = self.optimiser.evaluations as f32 / evaluations as f32;
            let mut threshold = current.as_ref().map_or(f32::MAX, |candidate| candidate.score);
            match &current {
                Some(candidate) if progress > tuning::RANDOM_START_SHARE => {
                    self.perturb(candidate);
                    let temperature = temperature * (1.0 - tuning::COOLING * progress);
                    threshold -= temperature * libm::logf(self.between(1e-3, 1.0));
                }
                _ => self.random_start(),
            }
            if let Some(candidate) = self.optimise(threshold) {
                if best.as_ref().is_none_or(|best| candidate.score < best.score) {
                    best = Some(candidate.clone());
                }
                current = Some(candidate);
            }
        }
        best
    }

    fn between(&mut self, low: f64, high: f64) -> f32 {
        self.random.between(low, high) as f32
    }

    /// Starts from small pieces anywhere.
    fn random_start(&mut self) {
        let reach = card_shape::proportions(self.problem.constraints) - Vec2::new(0.3, 0.3);
        for piece in 0..self.problem.count() {
            let (x, y) = (self.between(-reach.x, reach.x), self.between(-reach.y, reach.y));
            let turn = self.between(-PI, PI);
            self.optimiser.poses.set(piece, Pose { x, y, turn, growth: -0.5 });
        }
        self.optimiser.minimise(self.penalty_weight / 4.0, tuning::RANDOM_START_STEPS);
    }

    /// Starts from `candidate` with a small piece put in the hole, one turned, or two swapped.
    fn perturb(&mut self, candidate: &Candidate) {
        self.optimiser.poses.0.copy_from_slice(&candidate.poses.0);
        let choice = self.between(0.0, 1.0);
        if choice < tuning::HOLE_SHARE {
            let piece = self.pick_by_size(0.0, None);
            return self.move_to(piece, candidate.hole.x, candidate.hole.y);
        }
        let piece = self.random.below(self.problem.count());
        let mut place = candidate.poses.get(piece);
        if choice < 1.0 - tuning::TURN_SHARE {
            let other = self.pick_by_size(self.problem.target(piece), Some(piece));
            self.move_to(other, place.x, place.y);
            place = candidate.poses.get(other);
        }
        self.move_to(piece, place.x, place.y);
    }

    /// Of a few pieces drawn at random, the one whose target is nearest to `size`.
    fn pick_by_size(&mut self, size: f32, except: Option<usize>) -> usize {
        let count = self.problem.count();
        let draw = |_| match except {
            Some(piece) => (piece + 1 + self.random.below(count - 1)) % count,
            None => self.random.below(count),
        };
        let size_difference = |piece: &usize| (self.problem.target(*piece) - size).abs();
        let picks = (0..count.div_ceil(tuning::PIECES_PER_CANDIDATE)).map(draw);
        picks.min_by(|a, b| size_difference(a).total_cmp(&size_difference(b))).unwrap_or(0)
    }

    /// Moves a piece, turned at random and shrunk a little. One angle is enough: choosing among
    /// many before minimising gives no fuller cards.
    fn move_to(&mut self, piece: usize, x: f32, y: f32) {
        let growth = self.optimiser.poses.get(piece).growth - tuning::SHRINK;
        let turn = self.between(-PI, PI);
        self.optimiser.poses.set(piece, Pose { x, y, turn, growth });
    }

    /// Minimises the energy. `None` if the score is not below `threshold`, or is falling too slowly
    /// to get there.
    fn optimise(&mut self, threshold: f32) -> Option<Candidate> {
        self.optimiser.minimise(self.penalty_weight, tuning::FIRST_STEPS);
        for _ in 0..tuning::ROUNDS {
            let before = self.optimiser.value;
            self.optimiser.resume(tuning::ROUND_STEPS);
            let gain = before - self.optimiser.value;
            if gain < tuning::CONVERGENCE_TOLERANCE
                || self.optimiser.value - gain * tuning::LOOKAHEAD_ROUNDS > threshold
            {
                break;
            }
        }
        if self.optimiser.value > threshold {
            return None;
        }
        let hole = self.holes.largest(&mut self.optimiser);
        // The more pieces there are, the smaller a hole must be to pass unnoticed.
        let scaled_radius = hole.radius * (self.problem.count().max(4) as f32 / 8.0).sqrt();
        let excess = (scaled_radius - tuning::FREE_HOLE_RADIUS).max(0.0);
        let score = self.optimiser.value + tuning::HOLE_WEIGHT * excess * excess;
        (score < threshold).then(|| Candidate { poses: self.optimiser.poses.clone(), score, hole })
    }
}
