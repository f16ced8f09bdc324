//! L-BFGS, which minimises the energy by moving, turning and growing all the pieces of a card
//! together.

use fearless_simd::{Level, dispatch, prelude::*};

use super::energy::Energy;
use super::lanes::{larger, load, splat};
use super::problem::{Pose, Poses};
use super::tuning;

/// A step that was taken, and the change in the gradient over it.
#[derive(Clone)]
struct CorrectionPair {
    step: Poses,
    gradient_change: Poses,
    /// One over the dot product of those two.
    inverse_curvature: f32,
    /// Scratch space: the coefficient from the first loop of the two-loop recursion.
    alpha: f32,
}

/// An optimiser that can be stopped and resumed.
pub struct Lbfgs<'a> {
    pub energy: Energy<'a>,
    pub poses: Poses,
    /// The energy of `poses`.
    pub value: f32,
    /// How many times the energy has been evaluated: the measure of work done.
    pub evaluations: usize,
    /// The vector instructions that it uses.
    pub level: Level,
    gradient: Poses,
    /// A diagonal scaling of the variables, so that a step in any of them shifts a piece's outline
    /// about equally.
    preconditioner: Poses,
    /// The estimate of the inverse Hessian, as a multiple of `preconditioner`.
    scale: f32,
    /// Newest first. Only the first `history_len` count.
    history: Vec<CorrectionPair>,
    history_len: usize,
    direction: Poses,
    next: Poses,
    next_gradient: Poses,
}

impl<'a> Lbfgs<'a> {
    pub fn new(energy: Energy<'a>) -> Self {
        let problem = energy.problem;
        let zero = Poses::zero(problem.count());
        let mut preconditioner = zero.clone();
        for (piece, member) in problem.members.iter().enumerate() {
            let reach = problem.target(piece) * member.body.reach as f32;
            let turn = tuning::TURN_PRECONDITIONER / (reach * reach);
            let growth = tuning::GROWTH_PRECONDITIONER / (reach * reach);
            preconditioner.set(piece, Pose { x: 1.0, y: 1.0, turn, growth });
        }
        let pair = CorrectionPair {
            step: zero.clone(),
            gradient_change: zero.clone(),
            inverse_curvature: 0.0,
            alpha: 0.0,
        };
        Self {
            energy,
            poses: zero.clone(),
            value: 0.0,
            evaluations: 0,
            level: Level::new(),
            gradient: zero.clone(),
            preconditioner,
            scale: 0.0,
            history: vec![pair; tuning::HISTORY_SIZE],
            history_len: 0,
            direction: zero.clone(),
            next: zero.clone(),
            next_gradient: zero,
        }
    }

    /// Clears the history and takes `steps` steps from `poses`. `penalty_weight` is given for eight
    /// pieces, and scaled to the actual number.
    pub fn minimise(&mut self, penalty_weight: f32, steps: usize) {
        self.energy.penalty_weight =
            penalty_weight * self.energy.problem.count().max(4) as f32 / 8.0;
        self.history_len = 0;
        self.scale = tuning::FIRST_STEP / self.energy.penalty_weight;
        dispatch!(self.level, simd => self.run(simd, true, steps));
    }

    /// Takes `steps` more steps.
    pub fn resume(&mut self, steps: usize) {
        dispatch!(self.level, simd => self.run(simd, false, steps));
    }

    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, mut restarting: bool, steps: usize) {
        // The multiple of `direction` for the next step, or zero if a new direction is needed.
        let mut step_length = 0.0;
        for _ in 0..steps {
            self.next.0.copy_from_slice(&self.poses.0);
            if !restarting {
                if step_length == 0.0 {
                    step_length = self.find_direction(simd);
                }
                add_scaled(simd, &mut self.next, &self.direction, -step_length);
            }
            let value = self.energy.evaluate(simd, &self.next, &mut self.next_gradient);
            if restarting || value <= self.value {
                if !restarting {
                    self.update_history(simd);
                }
                std::mem::swap(&mut self.poses, &mut self.next);
                std::mem::swap(&mut self.gradient, &mut self.next_gradient);
                self.value = value;
                step_length = 0.0;
                restarting = false;
            } else {
                // Backtrack to the minimum of the quadratic through both values and the gradient.
                let predicted_fall = step_length * dot(simd, &self.gradient, &self.direction);
                step_length *=
                    (0.5 * predicted_fall / (value - self.value + predicted_fall)).clamp(0.1, 0.5);
            }
        }
        self.evaluations += steps;
    }

    /// Sets `direction`, which points uphill, by the two-loop recursion. Returns the step length to
    /// take against it.
    #[inline(always)]
    fn find_direction<S: Simd>(&mut self, simd: S) -> f32 {
        let direction = &mut self.direction;
        direction.0.copy_from_slice(&self.gradient.0);
        for pair in &mut self.history[..self.history_len] {
            pair.alpha = pair.inverse_curvature * dot(simd, &pair.step, direction);
            add_scaled(simd, direction, &pair.gradient_change, -pair.alpha);
        }
        for (row, preconditioner) in
            direction.0.as_flattened_mut().iter_mut().zip(self.preconditioner.0.as_flattened())
        {
            *row = (load(simd, row) * load(simd, preconditioner) * self.scale).to_array();
        }
        for pair in self.history[..self.history_len].iter().rev() {
            let coefficient =
                pair.alpha - pair.inverse_curvature * dot(simd, &pair.gradient_change, direction);
            add_scaled(simd, direction, &pair.step, coefficient);
        }
        let mut longest = splat(simd, tuning::MAX_STEP);
        for [x, y, turn, growth] in &direction.0 {
            longest = larger(longest, larger(load(simd, x).abs(), load(simd, y).abs()));
            longest =
                larger(longest, larger(load(simd, turn).abs(), load(simd, growth).abs()) * 0.3);
        }
        tuning::MAX_STEP / longest.reduce_max()
    }

    /// Stores the step from `poses` to `next`, if the curvature along it is positive.
    #[inline(always)]
    fn update_history<S: Simd>(&mut self, simd: S) {
        let Some(pair) = self.history.last_mut() else { return };
        pair.step.0.copy_from_slice(&self.next.0);
        add_scaled(simd, &mut pair.step, &self.poses, -1.0);
        pair.gradient_change.0.copy_from_slice(&self.next_gradient.0);
        add_scaled(simd, &mut pair.gradient_change, &self.gradient, -1.0);
        let mut squares = splat(simd, 0.0);
        for (row, preconditioner) in
            pair.gradient_change.0.as_flattened().iter().zip(self.preconditioner.0.as_flattened())
        {
            squares += load(simd, row) * load(simd, row) * load(simd, preconditioner);
        }
        let curvature = dot(simd, &pair.step, &pair.gradient_change);
        let squares = squares.reduce_sum();
        if curvature > 1e-12 && squares > 1e-12 {
            pair.inverse_curvature = 1.0 / curvature;
            self.scale = curvature / squares;
            self.history.rotate_right(1);
            self.history_len = (self.history_len + 1).min(self.history.len());
        } else {
            self.history_len = self.history_len.min(self.history.len() - 1);
            self.scale = (self.scale * 2.0).min(1.0);
        }
    }
}

#[inline(always)]
fn dot<S: Simd>(simd: S, a: &Poses, b: &Poses) -> f32 {
    let mut sum = splat(simd, 0.0);
    for (a, b) in a.0.iter().zip(&b.0) {
        let first = load(simd, &a[0]) * load(simd, &b[0]) + load(simd, &a[1]) * load(simd, &b[1]);
        sum +=
            first + (load(simd, &a[2]) * load(simd, &b[2]) + load(simd, &a[3]) * load(simd, &b[3]));
    }
    sum.reduce_sum()
}

#[inline(always)]
fn add_scaled<S: Simd>(simd: S, to: &mut Poses, from: &Poses, factor: f32) {
    for (to, from) in to.0.iter_mut().zip(&from.0) {
        for (to, from) in to.iter_mut().zip(from) {
            *to = (load(simd, to) + load(simd, from) * factor).to_array();
        }
    }
}
