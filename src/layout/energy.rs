//! The objective function of an arrangement, and its gradient.
//!
//! The energy falls as pieces grow. It rises as they stray from their proportions, and with the
//! square of the depth to which any disc reaches into a gap or the margin.

use std::f32::consts::PI;

use fearless_simd::{f32x16, prelude::*};

use super::body::Detail;
use super::discs::Cluster;
use super::lanes::{LANES, Lanes, SetBits, at_least_zero, length, load, sin_cos, splat};
use super::problem::{PackingProblem, Pose, Poses};

/// Half the gradient of a piece's squared overlap depths, not yet summed over the lanes: along x
/// and y, for a rotation about the card's centre, and for a scaling about it.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct OverlapGradient([Lanes; 4]);

impl OverlapGradient {
    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, parts: [f32x16<S>; 4]) {
        for (sum, part) in self.0.iter_mut().zip(parts) {
            *sum = (load(simd, sum) + part).to_array();
        }
    }
}

/// A problem's pieces as discs, with the penalty weight and the gaps that the energy depends on.
pub struct Energy<'a> {
    pub problem: &'a PackingProblem<'a>,
    /// The weight of the squared overlap depths. When it is low, pieces slide past each other; when
    /// it is high, they keep their distance.
    pub penalty_weight: f32,
    /// For each two pieces, the gap that they keep. A piece's entry with itself adds to its margin.
    gaps: Vec<f32>,
    widest_gap: f32,
    /// Every cluster in its body's frame, with its piece and that piece's first cluster.
    clusters: Vec<(&'a Cluster, usize, usize)>,
    /// The clusters on the card, as of the last evaluation.
    pub placed: Vec<Cluster>,
    /// The x, y and radius of their bounds.
    bounds: Vec<[Lanes; 3]>,
    overlap_gradients: Vec<OverlapGradient>,
    /// For each piece: size times cosine, size times sine, size, and the derivative of the angle
    /// with respect to `turn`.
    frames: Vec<[Lanes; 4]>,
}

impl<'a> Energy<'a> {
    pub fn new(problem: &'a PackingProblem<'a>, detail: Detail, gap: f32) -> Self {
        let count = problem.count();
        let mut clusters = Vec::new();
        for (piece, member) in problem.members.iter().enumerate() {
            let first = clusters.len();
            clusters.extend(member.body.clusters(detail).iter().map(|local| (local, piece, first)));
        }
        Self {
            problem,
            penalty_weight: 0.0,
            gaps: (0..count * count)
                .map(|i| if i / count == i % count { 0.0 } else { gap })
                .collect(),
            widest_gap: gap,
            placed: vec![Cluster::default(); clusters.len()],
            bounds: vec![Default::default(); clusters.len().div_ceil(LANES)],
            overlap_gradients: vec![OverlapGradient::default(); count],
            frames: vec![Default::default(); count.div_ceil(LANES)],
            clusters,
        }
    }

    /// Keeps a piece further from an earlier one, or else from the margin.
    pub fn widen(&mut self, piece: usize, other: Option<usize>, amount: f32) {
        let gap = &mut self.gaps[piece * self.problem.count() + other.unwrap_or(piece)];
        *gap += amount;
        self.widest_gap = self.widest_gap.max(*gap);
    }

    /// The energy of `poses`. Its gradient is left in `gradient`.
    #[inline(always)]
    pub fn evaluate<S: Simd>(&mut self, simd: S, poses: &Poses, gradient: &mut Poses) -> f32 {
        self.place(simd, poses);
        self.overlap_gradients.fill(OverlapGradient::default());
        let mut depths = splat(simd, 0.0);
        for index in 0..self.placed.len() {
            depths += self.edge_overlap(simd, index);
            depths += self.neighbour_overlap(simd, index);
        }
        for (piece, OverlapGradient([x, y, turn, growth])) in
            self.overlap_gradients.iter().enumerate()
        {
            let (x, y) = (load(simd, x).reduce_sum(), load(simd, y).reduce_sum());
            let (turn, growth) = (load(simd, turn).reduce_sum(), load(simd, growth).reduce_sum());
            gradient.set(piece, Pose { x, y, turn, growth });
        }
        self.penalty_weight * depths.reduce_sum() + self.size_energy(simd, poses, gradient)
    }

    /// Moves the discs to where `poses` has them.
    #[inline(always)]
    pub fn place<S: Simd>(&mut self, simd: S, poses: &Poses) {
        for (group, [_, _, turn, growth]) in poses.0.iter().enumerate() {
            let limit = load(simd, &self.problem.max_angles[group]);
            let mut angle = load(simd, turn);
            let mut rate = splat(simd, 1.0);
            let limited = limit.simd_lt(PI);
            if limited.any_true() {
                let (sin, cos) = sin_cos(angle);
                angle = limited.select(limit * sin, angle);
                rate = limited.select(limit * cos, rate);
            }
            let (sin, cos) = sin_cos(angle);
            let mut size = load(simd, growth) * (1.0 / 16.0) + 1.0;
            for _ in 0..4 {
                size *= size;
            }
            size *= load(simd, &self.problem.targets[group]);
            self.frames[group] = [
                (size * cos).to_array(),
                (size * sin).to_array(),
                size.to_array(),
                rate.to_array(),
            ];
        }
        for (index, (&(local, piece, _), placed)) in
            self.clusters.iter().zip(&mut self.placed).enumerate()
        {
            let (group, lane) = (piece / LANES, piece % LANES);
            let frame = &self.frames[group];
            let pose = &poses.0[group];
            let (cos, sin, size) = (frame[0][lane], frame[1][lane], frame[2][lane]);
            let (left, top) = (pose[0][lane], pose[1][lane]);
            let (x, y) = (load(simd, &local.x), load(simd, &local.y));
            placed.x = (x * cos - y * sin + left).to_array();
            placed.y = (x * sin + y * cos + top).to_array();
            placed.radius = (load(simd, &local.radius) * size).to_array();
            let [x, y, radius] = local.bound;
            placed.bound = [x * cos - y * sin + left, x * sin + y * cos + top, radius * size];
            for (row, value) in self.bounds[index / LANES].iter_mut().zip(placed.bound) {
                row[index % LANES] = value;
            }
        }
    }

    /// Returns the squared depths to which a cluster overlaps the margin and the reserved discs,
    /// and adds their gradient to its piece's.
    #[inline(always)]
    fn edge_overlap<S: Simd>(&mut self, simd: S, index: usize) -> f32x16<S> {
        let cluster = &self.placed[index];
        let piece = self.clusters[index].1;
        let (x, y, radius) =
            (load(simd, &cluster.x), load(simd, &cluster.y), load(simd, &cluster.radius));
        let reach = radius + self.gaps[piece * (self.problem.count() + 1)];
        let mut overlaps = OverlapSums::new(simd);
        if self.problem.sides.is_empty() {
            let distance = length(x, y);
            overlaps.add(distance + reach - 1.0, x, y, distance);
        }
        for &[across, down, beyond] in &self.problem.sides {
            let along = x * across + y * down;
            let distance = along.abs() + 1e-9;
            overlaps.add(distance + reach - (1.0 + beyond), along * across, along * down, distance);
        }
        for &[left, top, reserved_radius] in &self.problem.reserved {
            let (dx, dy) = (-x + left, -y + top);
            let distance = length(dx, dy);
            overlaps.add(reach + reserved_radius - distance, dx, dy, distance);
        }
        self.overlap_gradients[piece].add(simd, overlaps.gradient(x, y, radius));
        overlaps.squares
    }

    /// Returns the squared depths to which a cluster overlaps earlier pieces, and adds their
    /// gradient to both pieces'.
    #[inline(always)]
    fn neighbour_overlap<S: Simd>(&mut self, simd: S, index: usize) -> f32x16<S> {
        let ours = &self.placed[index];
        let (_, piece, first) = self.clusters[index];
        let gaps = &self.gaps[piece * self.problem.count()..];
        let mut squares = splat(simd, 0.0);
        for (group, [x, y, radius]) in self.bounds[..first.div_ceil(LANES)].iter().enumerate() {
            let earlier = (1 << (first - group * LANES).min(LANES)) - 1;
            for lane in SetBits(near(simd, [x, y, radius], ours.bound, self.widest_gap) & earlier) {
                let index = group * LANES + lane;
                let theirs = &self.placed[index];
                let other = self.clusters[index].1;
                let gap = gaps[other];
                let our_near = near(simd, [&ours.x, &ours.y, &ours.radius], theirs.bound, gap);
                let their_near =
                    near(simd, [&theirs.x, &theirs.y, &theirs.radius], ours.bound, gap);
                // Loop over the cluster with fewer discs in range, and take the other as a vector.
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
                let reach = radius + gap;
                let mut overlaps = OverlapSums::new(simd);
                for disc in SetBits(discs) {
                    let (dx, dy) = (-x + few.x[disc], -y + few.y[disc]);
                    let distance = length(dx, dy);
                    overlaps.add(reach + few.radius[disc] - distance, dx, dy, distance);
                }
                let [x, y, turn, growth] = overlaps.gradient(x, y, radius);
                self.overlap_gradients[all_piece].add(simd, [x, y, turn, growth]);
                // Moving or rotating both pieces changes no depth, and scaling both scales all but
                // the gap. So the other piece's gradient follows from this one's.
                let both = overlaps.squares - overlaps.depths * gap;
                self.overlap_gradients[few_piece].add(simd, [-x, -y, -turn, both - growth]);
                squares += overlaps.squares;
            }
        }
        squares
    }

    /// Turns the overlap terms in `gradient` into the full gradient, and returns the energy of the
    /// sizes.
    #[inline(always)]
    fn size_energy<S: Simd>(&self, simd: S, poses: &Poses, gradient: &mut Poses) -> f32 {
        let PackingProblem { size_weights, growth_rewards, .. } = self.problem;
        let mut weighted_growth = splat(simd, 0.0);
        let mut total = splat(simd, 0.0);
        for (pose, size_weight) in poses.0.iter().zip(size_weights) {
            weighted_growth += load(simd, &pose[3]) * load(simd, size_weight);
            total += load(simd, size_weight);
        }
        let mean_growth = weighted_growth.reduce_sum() / total.reduce_sum();
        let mut energy = splat(simd, 0.0);
        for (group, (pose, gradient)) in poses.0.iter().zip(&mut gradient.0).enumerate() {
            let (x, y, growth) = (load(simd, &pose[0]), load(simd, &pose[1]), load(simd, &pose[3]));
            let size_weight = load(simd, &size_weights[group]);
            let growth_reward = load(simd, &growth_rewards[group]);
            let deviation = growth - mean_growth;
            energy += size_weight * deviation * deviation - growth_reward * growth;
            // Lanes past the last piece still hold the last gradient, which is zero there.
            let penalty_weight = 2.0 * self.penalty_weight;
            let along_x = load(simd, &gradient[0]) * penalty_weight;
            let along_y = load(simd, &gradient[1]) * penalty_weight;
            let turn = load(simd, &gradient[2]) * penalty_weight - (x * along_y - y * along_x);
            let scaling = load(simd, &gradient[3]) * penalty_weight - (x * along_x + y * along_y);
            *gradient = [
                along_x.to_array(),
                along_y.to_array(),
                (turn * load(simd, &self.frames[group][3])).to_array(),
                (scaling / (growth * (1.0 / 16.0) + 1.0) + size_weight * deviation * 2.0
                    - growth_reward)
                    .to_array(),
            ];
        }
        energy.reduce_sum()
    }
}

/// Which of sixteen circles are within `gap` of one other.
#[inline(always)]
fn near<S: Simd>(simd: S, [x, y, radius]: [&Lanes; 3], other: [f32; 3], gap: f32) -> u64 {
    let (dx, dy) = (load(simd, x) - other[0], load(simd, y) - other[1]);
    let reach = at_least_zero(load(simd, radius) + (other[2] + gap));
    (dx * dx + dy * dy).simd_lt(reach * reach).to_bitmask()
}

/// Sums over the overlaps of each of sixteen discs.
struct OverlapSums<S: Simd> {
    x: f32x16<S>,
    y: f32x16<S>,
    depths: f32x16<S>,
    squares: f32x16<S>,
}

impl<S: Simd> OverlapSums<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let zero = splat(simd, 0.0);
        Self { x: zero, y: zero, depths: zero, squares: zero }
    }

    /// Adds a depth that grows as the disc moves along (`x`, `y`), which is `length` long.
    #[inline(always)]
    fn add(&mut self, depth: f32x16<S>, x: f32x16<S>, y: f32x16<S>, length: f32x16<S>) {
        let depth = at_least_zero(depth);
        let share = depth / length;
        self.x += x * share;
        self.y += y * share;
        self.depths += depth;
        self.squares += depth * depth;
    }

    /// The rows of an [`OverlapGradient`], for discs at `x` and `y`.
    #[inline(always)]
    fn gradient(&self, x: f32x16<S>, y: f32x16<S>, radius: f32x16<S>) -> [f32x16<S>; 4] {
        [self.x, self.y, x * self.y - y * self.x, x * self.x + y * self.y + self.depths * radius]
    }
}
