//! Finds the largest empty circle on a card, because that is the flaw that people notice first.

use fearless_simd::{Level, dispatch, f32x16, prelude::*};
use kurbo::{Affine, Point};

use super::energy::Energy;
use super::lanes::{LANES, Lanes, larger, length, load, pad, sin_cos, smaller, splat};
use super::lbfgs::Lbfgs;
use super::problem::PackingProblem;
use super::{card_shape, tuning};

/// An empty circle.
#[derive(Clone, Copy)]
pub struct Hole {
    pub x: f32,
    pub y: f32,
    pub radius: f32,
}

/// A grid of points at which to look for holes.
pub struct HoleFinder {
    xs: Vec<Lanes>,
    ys: Vec<Lanes>,
    pitch: f32,
    /// How far out a hole may reach: to the cut, but no further than a usual margin.
    edge: f32,
}

impl HoleFinder {
    pub fn new(problem: &PackingProblem) -> Self {
        let steps = 2 + (2.0 * (problem.count() as f64).sqrt()) as i32;
        let pitch = 1.0 / f64::from(steps);
        let proportions = card_shape::proportions(problem.constraints);
        let [across, down] =
            [proportions.x, 2.0 * proportions.y].map(|far| steps * far.ceil() as i32);
        let sides = card_shape::sides(problem.constraints);
        let radius = card_shape::usable_radius(problem.constraints);
        let points: Vec<Point> = (-down..=down)
            .flat_map(|y| {
                (-across..=across).map(move |x| (f64::from(x) + f64::from(y & 1) / 2.0, y))
            })
            .map(|(x, y)| Point::new(x * pitch, f64::from(y) * pitch * 0.87))
            .filter(|&point| {
                card_shape::extent(&sides, Affine::scale(radius) * point) < 0.97 * radius
            })
            .collect();
        Self {
            xs: pad(points.iter().map(|point| point.x as f32), 0.0),
            ys: pad(points.iter().map(|point| point.y as f32), 0.0),
            pitch: pitch as f32,
            edge: 1.0 + (problem.constraints.margin / radius).min(0.1) as f32,
        }
    }

    /// The largest hole in the optimiser's current arrangement.
    pub fn largest(&self, optimiser: &mut Lbfgs) -> Hole {
        dispatch!(Level::new(), simd => self.find(simd, optimiser))
    }

    #[inline(always)]
    fn find<S: Simd>(&self, simd: S, optimiser: &mut Lbfgs) -> Hole {
        optimiser.energy.place(simd, &optimiser.poses);
        let mut starts = Vec::new();
        for (x, y) in self.xs.iter().zip(&self.ys) {
            let radii = self.clearance(simd, &optimiser.energy, load(simd, x), load(simd, y));
            let radii = radii.to_array();
            starts.extend((0..LANES).map(|i| Hole { x: x[i], y: y[i], radius: radii[i] }));
        }
        // Hill climbing from the sixteen best points, one in each lane. Each round tries a shorter
        // step in a new direction.
        let min_radius =
            starts.iter().fold(0.0, |max, hole| hole.radius.max(max)) - self.pitch * 0.6;
        starts.retain(|hole| hole.radius >= min_radius);
        starts.sort_by(|a, b| b.radius.total_cmp(&a.radius));
        let mut best = [splat(simd, 0.0); 3];
        for (lane, hole) in starts.iter().cycle().take(LANES).enumerate() {
            best[0][lane] = hole.x;
            best[1][lane] = hole.y;
            best[2][lane] = hole.radius;
        }
        let angles: Lanes = std::array::from_fn(|lane| lane as f32 * 2.4);
        let (mut dy, mut dx) = sin_cos(load(simd, &angles));
        let mut step = self.pitch * 0.45;
        for _ in 0..tuning::HILL_CLIMB_STEPS {
            let (x, y) = (best[0] + dx * step, best[1] + dy * step);
            let radius = self.clearance(simd, &optimiser.energy, x, y);
            let better = radius.simd_gt(best[2]);
            best = [better.select(x, best[0]), better.select(y, best[1]), larger(radius, best[2])];
            (dx, dy) = (dx * -0.6 - dy * 0.8, dx * 0.8 - dy * 0.6);
            step *= 0.85;
        }
        let lane = (0..LANES).max_by(|&a, &b| best[2][a].total_cmp(&best[2][b])).unwrap_or(0);
        Hole { x: best[0][lane], y: best[1][lane], radius: best[2][lane] }
    }

    /// How far each of sixteen points is from all pieces, and from the edge.
    #[inline(always)]
    fn clearance<S: Simd>(
        &self,
        simd: S,
        energy: &Energy,
        x: f32x16<S>,
        y: f32x16<S>,
    ) -> f32x16<S> {
        let sides = &energy.problem.sides;
        let mut extent = if sides.is_empty() { length(x, y) } else { splat(simd, 0.0) };
        for &[across, down, beyond] in sides {
            extent = larger(extent, (x * across + y * down).abs() - beyond);
        }
        let mut min_distance = -extent + self.edge;
        for &[left, top, radius] in &energy.problem.reserved {
            min_distance = smaller(min_distance, length(x - left, y - top) - radius);
        }
        for cluster in &energy.placed {
            let [left, top, radius] = cluster.bound;
            if (length(x - left, y - top) - radius).simd_lt(min_distance).any_true() {
                for i in 0..LANES {
                    min_distance = smaller(
                        min_distance,
                        length(x - cluster.x[i], y - cluster.y[i]) - cluster.radius[i],
                    );
                }
            }
        }
        min_distance
    }
}
