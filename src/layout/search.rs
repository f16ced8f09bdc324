//! Looks for a good arrangement of a card's pieces, by annealing: disturb, settle, keep or undo.
//!
//! Pieces are rough and soft here. They slide past each other in few steps, and arrangements still
//! rank much as they would if the pieces were hard.

use std::f64::consts::PI;

use super::body::Detail;
use super::descent::Descent;
use super::energy::Energy;
use super::holes::{Hole, Holes};
use super::puzzle::{Pose, Poses, Puzzle};
use super::tuning;
use crate::random::Random;

/// An arrangement that has settled.
#[derive(Clone)]
struct Found {
    poses: Poses,
    /// Its energy, with the cost of its hole.
    score: f32,
    hole: Hole,
}

struct Search<'a> {
    puzzle: &'a Puzzle<'a>,
    descent: Descent<'a>,
    holes: Holes,
    firmness: f32,
    random: &'a mut Random,
}

/// The best arrangement found. Soft, thin pieces may end up crossed: with each degree of `caution`
/// they are firmer and keep further apart.
pub fn search<'a>(puzzle: &'a Puzzle<'a>, caution: f32, random: &'a mut Random) -> Option<Poses> {
    if puzzle.count() == 0 {
        return None;
    }
    let gap = puzzle.gap.max(tuning::MIN_ROUGH_GAP) + caution * tuning::CAUTIOUS_GAP;
    let mut search = Search {
        puzzle,
        descent: Descent::new(Energy::new(puzzle, Detail::Rough, gap)),
        holes: Holes::new(puzzle),
        firmness: tuning::SOFT * (1.0 + caution * tuning::CAUTIOUS_FIRMNESS),
        random,
    };
    let plan = tuning::plan(puzzle.rules.effort);
    // A few pieces have few arrangements.
    let weighings = plan.weighings * puzzle.count().min(8) / 8;
    search.anneal(weighings, plan.heat).map(|found| found.poses)
}

impl Search<'_> {
    /// A few fresh starts, then changes to the best of them. A change for the worse is kept by
    /// chance, less and less as the heat falls.
    fn anneal(&mut self, weighings: usize, heat: f32) -> Option<Found> {
        let (mut current, mut best): (Option<Found>, Option<Found>) = (None, None);
        while self.descent.weighings < weighings {
            let progress = self.descent.weighings as f32 / weighings as f32;
            let mut bar = current.as_ref().map_or(f32::MAX, |found| found.score);
            match &current {
                Some(found) if progress > tuning::FRESH_SHARE => {
                    self.disturb(found);
                    let heat = heat * (1.0 - tuning::COOLING * progress);
                    bar -= heat * libm::logf(self.between(1e-3, 1.0));
                }
                _ => self.scatter(),
            }
            if let Some(found) = self.settle(bar) {
                if best.as_ref().is_none_or(|best| found.score < best.score) {
                    best = Some(found.clone());
                }
                current = Some(found);
            }
        }
        best
    }

    fn between(&mut self, low: f64, high: f64) -> f32 {
        self.random.between(low, high) as f32
    }

    /// Starts from small pieces anywhere.
    fn scatter(&mut self) {
        for piece in 0..self.puzzle.count() {
            let (x, y) = (self.between(-0.7, 0.7), self.between(-0.7, 0.7));
            let turn = self.between(-PI, PI);
            self.descent.poses.set(piece, Pose { x, y, turn, growth: -0.5 });
        }
        self.descent.settle(self.firmness / 4.0, tuning::SCATTER_STEPS);
    }

    /// Starts from `found` with a small piece put in the hole, one turned, or two swapped.
    fn disturb(&mut self, found: &Found) {
        self.descent.poses.0.copy_from_slice(&found.poses.0);
        let choice = self.between(0.0, 1.0);
        if choice < tuning::HOLE_SHARE {
            let piece = self.draw(0.0, None);
            return self.drop_at(piece, found.hole.x, found.hole.y);
        }
        let piece = self.random.below(self.puzzle.count());
        let mut place = found.poses.get(piece);
        if choice < 1.0 - tuning::TURN_SHARE {
            let other = self.draw(self.puzzle.target(piece), Some(piece));
            self.drop_at(other, place.x, place.y);
            place = found.poses.get(other);
        }
        self.drop_at(piece, place.x, place.y);
    }

    /// Of a few pieces drawn at random, the one whose target is nearest to `size`.
    fn draw(&mut self, size: f32, except: Option<usize>) -> usize {
        let count = self.puzzle.count();
        let draw = |_| match except {
            Some(piece) => (piece + 1 + self.random.below(count - 1)) % count,
            None => self.random.below(count),
        };
        let unlike = |piece: &usize| (self.puzzle.target(*piece) - size).abs();
        let draws = (0..count.div_ceil(tuning::PIECES_A_DRAW)).map(draw);
        draws.min_by(|a, b| unlike(a).total_cmp(&unlike(b))).unwrap_or(0)
    }

    /// Moves a piece, turned at random and shrunk a little.
    fn drop_at(&mut self, piece: usize, x: f32, y: f32) {
        let growth = self.descent.poses.get(piece).growth - tuning::SHRINK;
        let turn = self.between(-PI, PI);
        self.descent.poses.set(piece, Pose { x, y, turn, growth });
    }

    /// Lets the pieces jam, unless it shows on the way that they will not score under `bar`.
    fn settle(&mut self, bar: f32) -> Option<Found> {
        self.descent.settle(self.firmness, tuning::FIRST_STEPS);
        for _ in 0..tuning::ROUNDS {
            let before = self.descent.value;
            self.descent.go_on(tuning::ROUND_STEPS);
            let fall = before - self.descent.value;
            if fall < tuning::SETTLED || self.descent.value - fall * tuning::HOPE > bar {
                break;
            }
        }
        if self.descent.value > bar {
            return None;
        }
        let hole = self.holes.largest(&mut self.descent);
        // The more pieces there are, the smaller a hole must be to pass unnoticed.
        let felt = hole.radius * (self.puzzle.count().max(4) as f32 / 8.0).sqrt();
        let excess = (felt - tuning::HARMLESS_HOLE).max(0.0);
        let score = self.descent.value + tuning::HOLE_COST * excess * excess;
        (score < bar).then(|| Found { poses: self.descent.poses.clone(), score, hole })
    }
}
