//! A few overlapping discs that stand in for an outline, since discs are quick to keep apart.

use std::collections::BinaryHeap;

use fearless_simd::{Level, dispatch, f32x16, prelude::*};
use kurbo::{Circle, Point, Vec2};

use super::lanes::{LANES, Lanes, length, load, pad, splat};
use super::tuning;

/// Up to sixteen discs that lie near each other.
#[derive(Clone, Default)]
#[repr(align(64))]
pub struct Cluster {
    pub x: Lanes,
    pub y: Lanes,
    /// Far below zero in a lane with no disc.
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
            bound: numbers(&bound),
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
    let mut rough = fitted(LANES);
    let least = tuning::THINNEST * enclose(&rough).radius;
    rough.iter_mut().for_each(|disc| disc.radius = disc.radius.max(least));
    [cluster(&mut rough), cluster(&mut fitted(count))]
}

/// The edge in lanes, filled up with its first point.
fn in_lanes(edge: &[Point]) -> [Vec<Lanes>; 2] {
    let first = edge.first().copied().unwrap_or_default();
    [
        pad(edge.iter().map(|p| p.x as f32), first.x as f32),
        pad(edge.iter().map(|p| p.y as f32), first.y as f32),
    ]
}

/// A circle's x, y and radius.
pub fn numbers(circle: &Circle) -> [f32; 3] {
    [circle.center.x as f32, circle.center.y as f32, circle.radius as f32]
}

#[inline(always)]
fn outside<S: Simd>(simd: S, x: &Lanes, y: &Lanes, [left, top, radius]: [f32; 3]) -> f32x16<S> {
    length(load(simd, x) - left, load(simd, y) - top) - radius
}

/// Takes, again and again, the disc that brings the edge nearest. A disc's gain only ever falls,
/// so just the one that last promised most needs a new look.
#[inline(always)]
fn pick<S: Simd>(simd: S, edge: &[Point], candidates: &[Circle], count: usize) -> Vec<Circle> {
    let [xs, ys] = in_lanes(edge);
    let span = edge.iter().map(|point| point.to_vec2().hypot2()).fold(0.0, f64::max);
    let mut errors = vec![splat(simd, 4.0 * span as f32); xs.len()];
    // The bits of floats above zero sort as the floats do.
    let mut promises: BinaryHeap<_> = (0..candidates.len()).map(|i| (u32::MAX, i)).collect();
    let (mut picked, mut fresh) = (Vec::new(), errors.clone());
    while picked.len() < count
        && let Some((_, index)) = promises.pop()
    {
        let mut gains = splat(simd, 0.0);
        for (((x, y), &error), fresh) in xs.iter().zip(&ys).zip(&errors).zip(&mut fresh) {
            let distance = outside(simd, x, y, numbers(&candidates[index])).max(0.0);
            *fresh = error.min(distance * distance);
            gains += error - *fresh;
        }
        let gain = gains.reduce_sum();
        if gain < tuning::MIN_GAIN && !picked.is_empty() {
            continue;
        }
        if promises.peek().is_some_and(|&(next, _)| next > gain.to_bits()) {
            promises.push((gain.to_bits(), index));
        } else {
            picked.push(candidates[index]);
            std::mem::swap(&mut errors, &mut fresh);
        }
    }
    picked
}

/// For each point, the index of the disc whose edge is nearest, or that holds it deepest.
pub fn nearest(points: &[Point], discs: &[Circle]) -> Vec<usize> {
    let [xs, ys] = in_lanes(points);
    let discs: Vec<[f32; 3]> = discs.iter().map(numbers).collect();
    let mut nearest = Vec::with_capacity(xs.len() * LANES);
    dispatch!(Level::new(), simd => for (x, y) in xs.iter().zip(&ys) {
        let (mut least, mut owners) = (splat(simd, f32::MAX), splat(simd, 0.0));
        let mut index = splat(simd, 0.0);
        for &disc in &discs {
            let distance = outside(simd, x, y, disc);
            owners = distance.simd_lt(least).select(index, owners);
            (least, index) = (least.min(distance), index + 1.0);
        }
        nearest.extend(owners.to_array().map(|owner| owner as usize));
    });
    nearest.truncate(points.len());
    nearest
}

/// Moves each disc to fit the points nearest to it, by one damped step of least squares.
fn adjust(edge: &[Point], discs: &mut [Circle]) {
    let mut systems = vec![Fit::default(); discs.len()];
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
struct Fit {
    weight: f64,
    normal: Vec2,
    xx: f64,
    xy: f64,
    yy: f64,
    error: f64,
    pull: Vec2,
}

impl Fit {
    fn add(&mut self, point: Point, disc: &Circle) {
        let distance = point.distance(disc.center).max(1e-9);
        let (normal, error) = ((point - disc.center) / distance, distance - disc.radius);
        let weight = if error > 0.0 { tuning::UNCOVERED_WEIGHT } else { 1.0 };
        self.weight += weight;
        self.normal += normal * weight;
        self.xx += normal.x * normal.x * weight;
        self.xy += normal.x * normal.y * weight;
        self.yy += normal.y * normal.y * weight;
        self.error += error * weight;
        self.pull += normal * (error * weight);
    }

    fn solve(&self) -> (Vec2, f64) {
        let damping = 0.1 + tuning::FIT_DAMPING * self.weight;
        let (weight, normal) = (self.weight + damping, self.normal);
        let xx = self.xx + damping - normal.x * normal.x / weight;
        let xy = self.xy - normal.x * normal.y / weight;
        let yy = self.yy + damping - normal.y * normal.y / weight;
        let pull = self.pull - normal * (self.error / weight);
        let shift =
            Vec2::new(yy * pull.x - xy * pull.y, xx * pull.y - xy * pull.x) / (xx * yy - xy * xy);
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
