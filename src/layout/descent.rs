//! Lets all the pieces of a card move, turn and grow together until they jam: L-BFGS.

use fearless_simd::{Level, dispatch, prelude::*};

use super::energy::Energy;
use super::lanes::{load, splat};
use super::puzzle::{Pose, Poses};
use super::tuning;

/// A step that was taken, and what it did to the slope.
#[derive(Clone)]
struct Lesson {
    step: Poses,
    change: Poses,
    /// One over the product of those two.
    inverse: f32,
    share: f32,
}

/// A descent, which can be stopped and taken up again.
pub struct Descent<'a> {
    pub energy: Energy<'a>,
    pub poses: Poses,
    /// The energy of `poses`.
    pub value: f32,
    /// How many arrangements have been weighed in all: the measure of work done.
    pub weighings: usize,
    /// The vector instructions that it uses.
    pub level: Level,
    slope: Poses,
    /// How freely each variable moves, so that all shift a piece's outline alike.
    ease: Poses,
    /// The best guess at the inverse curvature, as a multiple of `ease`.
    scale: f32,
    /// Newest first. Only the first `learnt` count.
    lessons: Vec<Lesson>,
    learnt: usize,
    direction: Poses,
    next: Poses,
    next_slope: Poses,
}

impl<'a> Descent<'a> {
    pub fn new(energy: Energy<'a>) -> Self {
        let puzzle = energy.puzzle;
        let zero = Poses::zero(puzzle.count());
        let mut ease = zero.clone();
        for (piece, member) in puzzle.members.iter().enumerate() {
            let reach = puzzle.target(piece) * member.body.reach as f32;
            let (turn, growth) =
                (tuning::TURN_EASE / (reach * reach), tuning::GROWTH_EASE / (reach * reach));
            ease.set(piece, Pose { x: 1.0, y: 1.0, turn, growth });
        }
        let lesson = Lesson { step: zero.clone(), change: zero.clone(), inverse: 0.0, share: 0.0 };
        Self {
            energy,
            poses: zero.clone(),
            value: 0.0,
            weighings: 0,
            level: Level::new(),
            slope: zero.clone(),
            ease,
            scale: 0.0,
            lessons: vec![lesson; tuning::MEMORY],
            learnt: 0,
            direction: zero.clone(),
            next: zero.clone(),
            next_slope: zero,
        }
    }

    /// Starts afresh from `poses`, and takes so many steps. `firmness` is that for eight pieces.
    pub fn settle(&mut self, firmness: f32, steps: usize) {
        self.energy.firmness = firmness * self.energy.puzzle.count().max(4) as f32 / 8.0;
        (self.learnt, self.scale) = (0, tuning::FIRST_STEP / self.energy.firmness);
        dispatch!(self.level, simd => self.run(simd, true, steps));
    }

    /// Takes so many more steps.
    pub fn go_on(&mut self, steps: usize) {
        dispatch!(self.level, simd => self.run(simd, false, steps));
    }

    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, mut fresh: bool, steps: usize) {
        // The share of `direction` that the next step goes, or zero if it needs a new direction.
        let mut stride = 0.0;
        for _ in 0..steps {
            self.next.0.copy_from_slice(&self.poses.0);
            if !fresh {
                if stride == 0.0 {
                    stride = self.aim(simd);
                }
                add(simd, &mut self.next, &self.direction, -stride);
            }
            let value = self.energy.weigh(simd, &self.next, &mut self.next_slope);
            if fresh || value <= self.value {
                if !fresh {
                    self.learn(simd);
                }
                std::mem::swap(&mut self.poses, &mut self.next);
                std::mem::swap(&mut self.slope, &mut self.next_slope);
                (self.value, stride, fresh) = (value, 0.0, false);
            } else {
                // Go back to the bottom of the parabola through what is known.
                let fall = stride * dot(simd, &self.slope, &self.direction);
                stride *= (0.5 * fall / (value - self.value + fall)).clamp(0.1, 0.5);
            }
        }
        self.weighings += steps;
    }

    /// Finds the way uphill by the two-loop recursion, and returns how much of it to go back.
    #[inline(always)]
    fn aim<S: Simd>(&mut self, simd: S) -> f32 {
        let direction = &mut self.direction;
        direction.0.copy_from_slice(&self.slope.0);
        for lesson in &mut self.lessons[..self.learnt] {
            lesson.share = lesson.inverse * dot(simd, &lesson.step, direction);
            add(simd, direction, &lesson.change, -lesson.share);
        }
        for (row, ease) in direction.0.as_flattened_mut().iter_mut().zip(self.ease.0.as_flattened())
        {
            *row = (load(simd, row) * load(simd, ease) * self.scale).to_array();
        }
        for lesson in self.lessons[..self.learnt].iter().rev() {
            let share = lesson.share - lesson.inverse * dot(simd, &lesson.change, direction);
            add(simd, direction, &lesson.step, share);
        }
        let mut longest = splat(simd, tuning::LONGEST_STEP);
        for [x, y, turn, growth] in &direction.0 {
            longest = longest.max(load(simd, x).abs().max(load(simd, y).abs()));
            longest = longest.max(load(simd, turn).abs().max(load(simd, growth).abs()) * 0.3);
        }
        tuning::LONGEST_STEP / longest.reduce_max()
    }

    /// Remembers the step from `poses` to `next`, if the energy curves upwards along it.
    #[inline(always)]
    fn learn<S: Simd>(&mut self, simd: S) {
        let Some(lesson) = self.lessons.last_mut() else { return };
        lesson.step.0.copy_from_slice(&self.next.0);
        add(simd, &mut lesson.step, &self.poses, -1.0);
        lesson.change.0.copy_from_slice(&self.next_slope.0);
        add(simd, &mut lesson.change, &self.slope, -1.0);
        let mut squares = splat(simd, 0.0);
        for (row, ease) in lesson.change.0.as_flattened().iter().zip(self.ease.0.as_flattened()) {
            squares += load(simd, row) * load(simd, row) * load(simd, ease);
        }
        let (curvature, squares) = (dot(simd, &lesson.step, &lesson.change), squares.reduce_sum());
        if curvature > 1e-12 && squares > 1e-12 {
            (lesson.inverse, self.scale) = (1.0 / curvature, curvature / squares);
            self.lessons.rotate_right(1);
            self.learnt = (self.learnt + 1).min(self.lessons.len());
        } else {
            self.learnt = self.learnt.min(self.lessons.len() - 1);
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
fn add<S: Simd>(simd: S, to: &mut Poses, from: &Poses, times: f32) {
    for (to, from) in to.0.iter_mut().zip(&from.0) {
        for (to, from) in to.iter_mut().zip(from) {
            *to = (load(simd, to) + load(simd, from) * times).to_array();
        }
    }
}
