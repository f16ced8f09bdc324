//! Approximates an outline by a few overlapping discs, because overlaps of discs are quick to
//! compute.

use std::collections::BinaryHeap;

use fearless_simd::{Level, dispatch, f32x16, prelude::*};
use kurbo::{Circle, Point, Vec2};

use super::lanes::{LANES, Lanes, at_least_zero, length, load, pad, smaller, splat};
use super::tuning;

/// Up to sixteen discs that lie near each other.
#[derive(Clone, Default)]
#[repr(align(64))]
pub struct Cluster {
    pub x: Lanes,
    pub y: Lanes,
    /// Very negative in a lane with no disc, so that it overlaps nothing.
    pub radius: Lanes,
    /// The x, y and radius of a circle around them all.
    pub bound: [f32; 3],
}

impl Cluster {
    fn new(discs: &[Circle]) -> Self {
        let bound = enclose(discs);
        let disc = |i| discs.get(i).copied().unwrap_or(Circle::new(bound.center, -1e3));
        Self {
            x: std::array::from_fn(|i| disc(i).center.x as f32),
            y: std::array::from_fn(|i| disc(i).center.y as f32),
            radius: std::array::from_fn(|i| disc(i).radius as f32),
            bound: to_array(&bound),
        }
    }
}

/// A circle around the discs that is nearly the smallest (Bădoiu and Clarkson's iteration).
pub fn enclose(discs: &[Circle]) -> Circle {
    let mut bound = Circle::new(discs.first().map_or(Point::ZERO, |disc| disc.center), 0.0);
    for step in 1..=40 {
        let reach = |disc: &Circle| (disc.center.distance(bound.center) + disc.radius, *disc);
        let furthest = discs.iter().map(reach).max_by(|a, b| a.0.total_cmp(&b.0));
        let Some((radius, disc)) = furthest else { break };
        bound.radius = radius;
        if step < 40 && radius > disc.radius {
            let towards = (disc.center - bound.center) * (radius / (radius - disc.radius));
            bound.center += towards / f64::from(step + 1);
        }
    }
    bound
}

/// One cluster that roughly follows the `edge`, and a few that follow it closely, starting from
/// discs among the `candidates`. All are measured in the piece's size.
pub fn fit(edge: &[Point], candidates: &[Circle]) -> [Vec<Cluster>; 2] {
    let count = tuning::FINE_CLUSTERS * LANES;
    let picked = dispatch!(Level::new(), simd => pick(simd, edge, candidates, count));
    let fitted = |count: usize| {
        let mut discs = picked[..count.min(picked.len())].to_vec();
        (0..tuning::FIT_ROUNDS).for_each(|_| adjust(edge, &mut discs));
        discs
    };
    let mut coarse = fitted(LANES);
    let min_radius = tuning::MIN_COARSE_RADIUS * enclose(&coarse).radius;
    coarse.iter_mut().for_each(|disc| disc.radius = disc.radius.max(min_radius));
    [cluster(&mut coarse), cluster(&mut fitted(count))]
}

/// The edge's x and y in lanes, padded with its first point.
fn in_lanes(edge: &[Point]) -> [Vec<Lanes>; 2] {
    let first = edge.first().copied().unwrap_or_default();
    [
        pad(edge.iter().map(|p| p.x as f32), first.x as f32),
        pad(edge.iter().map(|p| p.y as f32), first.y as f32),
    ]
}

/// A circle's x, y and radius.
pub fn to_array(circle: &Circle) -> [f32; 3] {
    [circle.center.x as f32, circle.center.y as f32, circle.radius as f32]
}

#[inline(always)]
fn signed_distance<S: Simd>(
    simd: S,
    x: &Lanes,
    y: &Lanes,
    [left, top, radius]: [f32; 3],
) -> f32x16<S> {
    length(load(simd, x) - left, load(simd, y) - top) - radius
}

/// Lazy greedy selection: repeatedly takes the disc that most reduces the error along the edge. A
/// disc's gain can only fall, so only the one with the highest earlier gain needs recomputing.
#[inline(always)]
fn pick<S: Simd>(simd: S, edge: &[Point], candidates: &[Circle], count: usize) -> Vec<Circle> {
    let [xs, ys] = in_lanes(edge);
    let span = edge.iter().map(|point| point.to_vec2().hypot2()).fold(0.0, f64::max);
    let mut errors = vec![splat(simd, 4.0 * span as f32); xs.len()];
    // Positive floats sort in the same order as their bits.
    let mut gain_bounds: BinaryHeap<_> = (0..candidates.len()).map(|i| (u32::MAX, i)).collect();
    let mut picked = Vec::new();
    let mut new_errors = errors.clone();
    while picked.len() < count
        && let Some((_, index)) = gain_bounds.pop()
    {
        let mut gains = splat(simd, 0.0);
        for (((x, y), &error), new_errors) in xs.iter().zip(&ys).zip(&errors).zip(&mut new_errors) {
            let distance = at_least_zero(signed_distance(simd, x, y, to_array(&candidates[index])));
            *new_errors = smaller(error, distance * distance);
            gains += error - *new_errors;
        }
        let gain = gains.reduce_sum();
        if gain < tuning::MIN_GAIN && !picked.is_empty() {
            continue;
        }
        if gain_bounds.peek().is_some_and(|&(next, _)| next > gain.to_bits()) {
            gain_bounds.push((gain.to_bits(), index));
        } else {
            picked.push(candidates[index]);
            std::mem::swap(&mut errors, &mut new_errors);
        }
    }
    picked
}

/// For each point, the index of the disc whose edge is nearest, or that holds it deepest.
pub fn nearest(points: &[Point], discs: &[Circle]) -> Vec<usize> {
    dispatch!(Level::new(), simd => find_nearest(simd, points, discs))
}

#[inline(always)]
fn find_nearest<S: Simd>(simd: S, points: &[Point], discs: &[Circle]) -> Vec<usize> {
    let [xs, ys] = in_lanes(points);
    let discs: Vec<[f32; 3]> = discs.iter().map(to_array).collect();
    let mut nearest = Vec::with_capacity(xs.len() * LANES);
    for (x, y) in xs.iter().zip(&ys) {
        let mut min_distance = splat(simd, f32::MAX);
        let mut owners = splat(simd, 0.0);
        let mut index = splat(simd, 0.0);
        for &disc in &discs {
            let distance = signed_distance(simd, x, y, disc);
            owners = distance.simd_lt(min_distance).select(index, owners);
            min_distance = smaller(min_distance, distance);
            index += 1.0;
        }
        nearest.extend(owners.to_array().map(|owner| owner as usize));
    }
    nearest.truncate(points.len());
    nearest
}

/// Moves each disc to fit the points nearest to it, by one damped step of least squares.
fn adjust(edge: &[Point], discs: &mut [Circle]) {
    let mut systems = vec![NormalEquations::default(); discs.len()];
    for (&point, owner) in edge.iter().zip(nearest(edge, discs)) {
        systems[owner].add(point, &discs[owner]);
    }
    for (disc, system) in discs.iter_mut().zip(systems) {
        let (shift, growth) = system.solve();
        *disc = Circle::new(disc.center + shift, (disc.radius + growth).max(0.0));
    }
}

/// The normal equations for a disc's shift and growth.
#[derive(Clone, Default)]
struct NormalEquations {
    weight: f64,
    normal: Vec2,
    xx: f64,
    xy: f64,
    yy: f64,
    error: f64,
    weighted_error: Vec2,
}

impl NormalEquations {
    fn add(&mut self, point: Point, disc: &Circle) {
        let distance = point.distance(disc.center).max(1e-9);
        let normal = (point - disc.center) / distance;
        let error = distance - disc.radius;
        let weight = if error > 0.0 { tuning::UNCOVERED_WEIGHT } else { 1.0 };
        self.weight += weight;
        self.normal += normal * weight;
        self.xx += normal.x * normal.x * weight;
        self.xy += normal.x * normal.y * weight;
        self.yy += normal.y * normal.y * weight;
        self.error += error * weight;
        self.weighted_error += normal * (error * weight);
    }

    fn solve(&self) -> (Vec2, f64) {
        let damping = 0.1 + tuning::FIT_DAMPING * self.weight;
        let weight = self.weight + damping;
        let normal = self.normal;
        let xx = self.xx + damping - normal.x * normal.x / weight;
        let xy = self.xy - normal.x * normal.y / weight;
        let yy = self.yy + damping - normal.y * normal.y / weight;
        let weighted_error = self.weighted_error - normal * (self.error / weight);
        let shift = Vec2::new(
            yy * weighted_error.x - xy * weighted_error.y,
            xx * weighted_error.y - xy * weighted_error.x,
        ) / (xx * yy - xy * xy);
        (shift, (self.error - normal.dot(shift)) / weight)
    }
}

/// Halves the discs across their longer side until each part fits a cluster.
fn cluster(discs: &mut [Circle]) -> Vec<Cluster> {
    if discs.len() <= LANES {
        return vec![Cluster::new(discs)];
    }
    let extent = |along: fn(&Circle) -> f64| {
        let values = discs.iter().map(along);
        values.clone().fold(f64::MIN, f64::max) - values.fold(f64::MAX, f64::min)
    };
    let wide = extent(|disc| disc.center.x) > extent(|disc| disc.center.y);
    let along = |disc: &Circle| if wide { disc.center.x } else { disc.center.y };
    discs.sort_by(|a, b| along(a).total_cmp(&along(b)));
    let (first, second) = discs.split_at_mut(discs.len().div_ceil(LANES) / 2 * LANES);
    [cluster(first), cluster(second)].concat()
}
