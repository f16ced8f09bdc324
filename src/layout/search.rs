//! Looks for a good arrangement of a card's pieces, with rough discs for their outlines.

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
    random: &'a mut Random,
    best: Vec<Found>,
}

/// The best few arrangements found, best first.
pub fn search<'a>(puzzle: &'a Puzzle<'a>, random: &'a mut Random) -> Vec<Poses> {
    if puzzle.count() == 0 {
        return Vec::new();
    }
    let plan = tuning::plan(puzzle.rules.effort);
    let energy = Energy::new(puzzle, Detail::Rough, puzzle.gap.max(tuning::LEAST_ROUGH_GAP));
    let (descent, holes) = (Descent::new(energy), Holes::new(puzzle));
    let mut search = Search { puzzle, descent, holes, random, best: Vec::new() };
    let budget = plan.weighings;
    let mut current: Option<Found> = None;
    while search.descent.weighings < budget {
        let progress = search.descent.weighings as f32 / budget as f32;
        let mut bar = current.as_ref().map_or(f32::MAX, |found| found.score);
        match &current {
            Some(found) if progress > tuning::FRESH_SHARE => {
                search.disturb(found);
                let heat = tuning::HEAT + (tuning::LAST_HEAT - tuning::HEAT) * progress;
                bar -= heat * libm::logf(search.random.between(1e-3, 1.0) as f32);
            }
            _ => search.scatter(),
        }
        if let Some(found) = search.settle(bar) {
            search.keep(&found, plan.finalists.max(3));
            current = Some(found);
        }
    }
    search.best.into_iter().map(|found| found.poses).collect()
}

impl Search<'_> {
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
        self.descent.settle(tuning::SOFT, 12);
    }

    /// Starts from `found` with one thing changed.
    fn disturb(&mut self, found: &Found) {
        let count = self.puzzle.count();
        let mut poses = found.poses.clone();
        let piece = self.random.below(count);
        let mut pose = poses.get(piece);
        let choice = self.between(0.0, 1.0);
        if choice < tuning::SWAP_SHARE && count > 1 {
            let other = (piece + 1 + self.random.below(count - 1)) % count;
            let theirs = poses.get(other);
            let turn = self.between(-PI, PI);
            poses.set(
                other,
                Pose { x: pose.x, y: pose.y, turn, growth: theirs.growth - tuning::SHRINK },
            );
            (pose.x, pose.y) = (theirs.x, theirs.y);
        } else if choice < tuning::SWAP_SHARE + tuning::HOLE_SHARE {
            (pose.x, pose.y) = (found.hole.x, found.hole.y);
        }
        pose.turn = self.between(-PI, PI);
        pose.growth -= tuning::SHRINK;
        poses.set(piece, pose);
        self.descent.poses = poses;
    }

    /// Lets the pieces jam, unless it shows on the way that they will not score under `bar`.
    fn settle(&mut self, bar: f32) -> Option<Found> {
        self.descent.settle(tuning::SOFT, tuning::SOFT_STEPS);
        self.descent.settle(tuning::FIRM, tuning::FIRST_STEPS);
        for _ in 0..tuning::ROUNDS {
            let before = self.descent.value;
            self.descent.go_on(tuning::ROUND_STEPS);
            let fall = before - self.descent.value;
            if self.descent.value - fall * tuning::HOPE > bar {
                return None;
            }
            if fall < tuning::SETTLED {
                break;
            }
        }
        if self.descent.value > bar {
            return None;
        }
        let hole = self.holes.largest(&mut self.descent);
        let score = self.descent.value + hole_cost(self.puzzle, hole);
        (score < bar).then(|| Found { poses: self.descent.poses.clone(), score, hole })
    }

    fn keep(&mut self, found: &Found, most: usize) {
        let place = self.best.partition_point(|kept| kept.score <= found.score);
        if place < most {
            self.best.insert(place, found.clone());
            self.best.truncate(most);
        }
    }
}

/// What a hole adds to the score.
pub fn hole_cost(puzzle: &Puzzle, hole: Hole) -> f32 {
    let count = puzzle.count() as f32;
    let excess = (hole.radius * (count / 8.0).sqrt().sqrt() - tuning::HARMLESS_HOLE).max(0.0);
    tuning::HOLE_COST * excess * excess
}
