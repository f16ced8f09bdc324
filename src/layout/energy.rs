//! How bad an arrangement is, and which way each piece should move to better it.
//!
//! The energy falls as pieces grow. It rises as they stray from their proportions, and with the
//! square of the depth to which any disc reaches into a gap or the margin.

use std::f32::consts::PI;

use fearless_simd::{f32x16, prelude::*};

use super::body::Detail;
use super::discs::Cluster;
use super::face;
use super::lanes::{Bits, LANES, Lanes, length, load, sin_cos, splat};
use super::puzzle::{Pose, Poses, Puzzle};

/// Half the slope of the squared depths of a piece, spread over lanes: along x and y, for a turn
/// about the card's centre, and for a swelling from there.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Load([Lanes; 4]);

impl Load {
    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, parts: [f32x16<S>; 4]) {
        for (sum, part) in self.0.iter_mut().zip(parts) {
            *sum = (load(simd, sum) + part).to_array();
        }
    }
}

/// A puzzle's pieces as discs, and the terms on which they are weighed.
pub struct Energy<'a> {
    pub puzzle: &'a Puzzle<'a>,
    /// The cost of depth. Soft pieces slide past each other; firm ones keep their distance.
    pub firmness: f32,
    /// For each two pieces, the gap that they keep. A piece's entry with itself adds to its margin.
    gaps: Vec<f32>,
    widest_gap: f32,
    /// Every cluster in its body's frame, with its piece and that piece's first cluster.
    clusters: Vec<(&'a Cluster, usize, usize)>,
    /// The clusters on the card, as of the last weighing.
    pub placed: Vec<Cluster>,
    /// The x, y and radius of their bounds.
    bounds: Vec<[Lanes; 3]>,
    loads: Vec<Load>,
    /// For each piece: size times cosine, size times sine, size, and angle over turn.
    frames: Vec<[Lanes; 4]>,
}

impl<'a> Energy<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>, detail: Detail, gap: f32) -> Self {
        let count = puzzle.count();
        let mut clusters = Vec::new();
        for (piece, member) in puzzle.members.iter().enumerate() {
            let first = clusters.len();
            clusters.extend(member.body.clusters(detail).iter().map(|own| (own, piece, first)));
        }
        Self {
            puzzle,
            firmness: 0.0,
            gaps: (0..count * count)
                .map(|i| if i / count == i % count { 0.0 } else { gap })
                .collect(),
            widest_gap: gap,
            placed: vec![Cluster::default(); clusters.len()],
            bounds: vec![Default::default(); clusters.len().div_ceil(LANES)],
            loads: vec![Load::default(); count],
            frames: vec![Default::default(); count.div_ceil(LANES)],
            clusters,
        }
    }

    /// Keeps a piece further from an earlier one, or else from the margin.
    pub fn widen(&mut self, piece: usize, other: Option<usize>, by: f32) {
        let gap = &mut self.gaps[piece * self.puzzle.count() + other.unwrap_or(piece)];
        *gap += by;
        self.widest_gap = self.widest_gap.max(*gap);
    }

    /// The energy of `poses`. Its gradient is left in `slope`.
    #[inline(always)]
    pub fn weigh<S: Simd>(&mut self, simd: S, poses: &Poses, slope: &mut Poses) -> f32 {
        self.place(simd, poses);
        self.loads.fill(Load::default());
        let mut depths = splat(simd, 0.0);
        for index in 0..self.placed.len() {
            depths += self.press_edge(simd, index);
            depths += self.press_neighbours(simd, index);
        }
        for (piece, Load([x, y, turn, growth])) in self.loads.iter().enumerate() {
            let (x, y) = (load(simd, x).reduce_sum(), load(simd, y).reduce_sum());
            let (turn, growth) = (load(simd, turn).reduce_sum(), load(simd, growth).reduce_sum());
            slope.set(piece, Pose { x, y, turn, growth });
        }
        self.firmness * depths.reduce_sum() + self.weigh_sizes(simd, poses, slope)
    }

    /// Moves the discs to where `poses` has them.
    #[inline(always)]
    pub fn place<S: Simd>(&mut self, simd: S, poses: &Poses) {
        for (group, [_, _, turn, growth]) in poses.0.iter().enumerate() {
            let limit = load(simd, &self.puzzle.limits[group]);
            let (mut angle, mut rate) = (load(simd, turn), splat(simd, 1.0));
            let limited = limit.simd_lt(PI);
            if limited.any_true() {
                let (sin, cos) = sin_cos(angle);
                (angle, rate) =
                    (limited.select(limit * sin, angle), limited.select(limit * cos, rate));
            }
            let (sin, cos) = sin_cos(angle);
            let mut size = load(simd, growth) * (1.0 / 16.0) + 1.0;
            for _ in 0..4 {
                size *= size;
            }
            size *= load(simd, &self.puzzle.targets[group]);
            self.frames[group] = [
                (size * cos).to_array(),
                (size * sin).to_array(),
                size.to_array(),
                rate.to_array(),
            ];
        }
        for (index, (&(own, piece, _), placed)) in
            self.clusters.iter().zip(&mut self.placed).enumerate()
        {
            let (group, lane) = (piece / LANES, piece % LANES);
            let (frame, pose) = (&self.frames[group], &poses.0[group]);
            let (cos, sin, size) = (frame[0][lane], frame[1][lane], frame[2][lane]);
            let (left, top) = (pose[0][lane], pose[1][lane]);
            let (x, y) = (load(simd, &own.x), load(simd, &own.y));
            placed.x = (x * cos - y * sin + left).to_array();
            placed.y = (x * sin + y * cos + top).to_array();
            placed.radius = (load(simd, &own.radius) * size).to_array();
            let [x, y, radius] = own.bound;
            placed.bound = [x * cos - y * sin + left, x * sin + y * cos + top, radius * size];
            for (row, value) in self.bounds[index / LANES].iter_mut().zip(placed.bound) {
                row[index % LANES] = value;
            }
        }
    }

    /// Loads a cluster's piece with its reach into the margin and the reserved discs, and returns
    /// the squared depths.
    #[inline(always)]
    fn press_edge<S: Simd>(&mut self, simd: S, index: usize) -> f32x16<S> {
        let (cluster, piece) = (&self.placed[index], self.clusters[index].1);
        let (x, y, radius) =
            (load(simd, &cluster.x), load(simd, &cluster.y), load(simd, &cluster.radius));
        let reach = radius + self.gaps[piece * (self.puzzle.count() + 1)];
        let mut push = Push::new(simd);
        let sides = face::sides(self.puzzle.rules.shape);
        if sides.is_empty() {
            let distance = length(x, y);
            push.add(distance + reach - 1.0, x, y, distance);
        }
        for side in sides {
            let along = x * side.x as f32 + y * side.y as f32;
            let distance = along.abs() + 1e-9;
            push.add(
                distance + reach - 1.0,
                along * side.x as f32,
                along * side.y as f32,
                distance,
            );
        }
        for &[left, top, keep] in &self.puzzle.reserved {
            let (dx, dy) = (-x + left, -y + top);
            let distance = length(dx, dy);
            push.add(reach + keep - distance, dx, dy, distance);
        }
        self.loads[piece].add(simd, push.load(x, y, radius));
        push.squares
    }

    /// Loads a cluster's piece and the earlier pieces that it presses on, and returns the squared
    /// depths.
    #[inline(always)]
    fn press_neighbours<S: Simd>(&mut self, simd: S, index: usize) -> f32x16<S> {
        let (ours, (_, piece, first)) = (&self.placed[index], self.clusters[index]);
        let gaps = &self.gaps[piece * self.puzzle.count()..];
        let mut squares = splat(simd, 0.0);
        for (group, [x, y, radius]) in self.bounds[..first.div_ceil(LANES)].iter().enumerate() {
            let earlier = (1 << (first - group * LANES).min(LANES)) - 1;
            for lane in Bits(near(simd, [x, y, radius], ours.bound, self.widest_gap) & earlier) {
                let index = group * LANES + lane;
                let (theirs, other) = (&self.placed[index], self.clusters[index].1);
                let gap = gaps[other];
                let our_near = near(simd, [&ours.x, &ours.y, &ours.radius], theirs.bound, gap);
                let their_near =
                    near(simd, [&theirs.x, &theirs.y, &theirs.radius], ours.bound, gap);
                // One side is taken disc by disc: the one with fewer discs in question.
                let ((few, discs, few_piece), (all, all_piece)) =
                    if our_near.count_ones() < their_near.count_ones() {
                        ((ours, our_near, piece), (theirs, other))
                    } else {
                        ((theirs, their_near, other), (ours, piece))
                    };
                if discs == 0 {
                    continue;
                }
                let (x, y, radius) =
                    (load(simd, &all.x), load(simd, &all.y), load(simd, &all.radius));
                let (reach, mut push) = (radius + gap, Push::new(simd));
                for disc in Bits(discs) {
                    let (dx, dy) = (-x + few.x[disc], -y + few.y[disc]);
                    let distance = length(dx, dy);
                    push.add(reach + few.radius[disc] - distance, dx, dy, distance);
                }
                let [x, y, turn, growth] = push.load(x, y, radius);
                self.loads[all_piece].add(simd, [x, y, turn, growth]);
                // Moving or turning both changes no depth. Swelling both scales all but the gap.
                let both = push.squares - push.depths * gap;
                self.loads[few_piece].add(simd, [-x, -y, -turn, both - growth]);
                squares += push.squares;
            }
        }
        squares
    }

    /// Turns the loads in `slope` into the whole gradient, and returns the energy of the sizes.
    #[inline(always)]
    fn weigh_sizes<S: Simd>(&self, simd: S, poses: &Poses, slope: &mut Poses) -> f32 {
        let Puzzle { holds, worths, .. } = self.puzzle;
        let (mut held, mut total) = (splat(simd, 0.0), splat(simd, 0.0));
        for (pose, hold) in poses.0.iter().zip(holds) {
            held += load(simd, &pose[3]) * load(simd, hold);
            total += load(simd, hold);
        }
        let shared = held.reduce_sum() / total.reduce_sum();
        let mut energy = splat(simd, 0.0);
        for (group, (pose, slope)) in poses.0.iter().zip(&mut slope.0).enumerate() {
            let (x, y, growth) = (load(simd, &pose[0]), load(simd, &pose[1]), load(simd, &pose[3]));
            let (hold, worth) = (load(simd, &holds[group]), load(simd, &worths[group]));
            let stray = growth - shared;
            energy += hold * stray * stray - worth * growth;
            // Lanes past the last piece still hold the last gradient, which is zero there.
            let firmness = 2.0 * self.firmness;
            let (along_x, along_y) =
                (load(simd, &slope[0]) * firmness, load(simd, &slope[1]) * firmness);
            let turn = load(simd, &slope[2]) * firmness - (x * along_y - y * along_x);
            let swell = load(simd, &slope[3]) * firmness - (x * along_x + y * along_y);
            *slope = [
                along_x.to_array(),
                along_y.to_array(),
                (turn * load(simd, &self.frames[group][3])).to_array(),
                (swell / (growth * (1.0 / 16.0) + 1.0) + hold * stray * 2.0 - worth).to_array(),
            ];
        }
        energy.reduce_sum()
    }
}

/// Which of sixteen circles are within `gap` of one other.
#[inline(always)]
fn near<S: Simd>(simd: S, [x, y, radius]: [&Lanes; 3], other: [f32; 3], gap: f32) -> u64 {
    let (dx, dy) = (load(simd, x) - other[0], load(simd, y) - other[1]);
    let reach = (load(simd, radius) + (other[2] + gap)).max(0.0);
    (dx * dx + dy * dy).simd_lt(reach * reach).to_bitmask()
}

/// The sum of what presses on each of sixteen discs.
struct Push<S: Simd> {
    x: f32x16<S>,
    y: f32x16<S>,
    depths: f32x16<S>,
    squares: f32x16<S>,
}

impl<S: Simd> Push<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let zero = splat(simd, 0.0);
        Self { x: zero, y: zero, depths: zero, squares: zero }
    }

    /// Adds a depth that grows as the disc moves along (`x`, `y`), which is `length` long.
    #[inline(always)]
    fn add(&mut self, depth: f32x16<S>, x: f32x16<S>, y: f32x16<S>, length: f32x16<S>) {
        let depth = depth.max(0.0);
        let share = depth / length;
        self.x += x * share;
        self.y += y * share;
        self.depths += depth;
        self.squares += depth * depth;
    }

    /// The parts of a [`Load`], for discs at `x` and `y`.
    #[inline(always)]
    fn load(&self, x: f32x16<S>, y: f32x16<S>, radius: f32x16<S>) -> [f32x16<S>; 4] {
        [self.x, self.y, x * self.y - y * self.x, x * self.x + y * self.y + self.depths * radius]
    }
}
