//! Finds the largest empty circle on a card, which is what the eye notices first.

use fearless_simd::{Level, dispatch, f32x16, prelude::*};
use kurbo::Point;

use super::descent::Descent;
use super::energy::Energy;
use super::lanes::{LANES, Lanes, length, load, pad, sin_cos, splat};
use super::puzzle::Puzzle;
use super::{face, tuning};

/// An empty circle.
#[derive(Clone, Copy)]
pub struct Hole {
    pub x: f32,
    pub y: f32,
    pub radius: f32,
}

/// A grid of points at which to look for holes.
pub struct Holes {
    xs: Vec<Lanes>,
    ys: Vec<Lanes>,
    pitch: f32,
    /// How far out a hole may reach: to the cut, but no further than a usual margin.
    edge: f32,
}

impl Holes {
    pub fn new(puzzle: &Puzzle) -> Self {
        let steps = 2 + (2.0 * (puzzle.count() as f64).sqrt()) as i32;
        let pitch = 1.0 / f64::from(steps);
        let points: Vec<Point> = (-2 * steps..=2 * steps)
            .flat_map(|y| (-steps..=steps).map(move |x| (f64::from(x) + f64::from(y & 1) / 2.0, y)))
            .map(|(x, y)| Point::new(x * pitch, f64::from(y) * pitch * 0.87))
            .filter(|&point| face::extent(puzzle.rules.shape, point) < 0.97)
            .collect();
        Self {
            xs: pad(points.iter().map(|point| point.x as f32), 0.0),
            ys: pad(points.iter().map(|point| point.y as f32), 0.0),
            pitch: pitch as f32,
            edge: 1.0 + (puzzle.rules.margin / face::room(puzzle.rules)).min(0.1) as f32,
        }
    }

    /// The largest hole where the descent stands.
    pub fn largest(&self, descent: &mut Descent) -> Hole {
        dispatch!(Level::new(), simd => self.find(simd, descent))
    }

    #[inline(always)]
    fn find<S: Simd>(&self, simd: S, descent: &mut Descent) -> Hole {
        descent.energy.place(simd, &descent.poses);
        let mut starts = Vec::new();
        for (x, y) in self.xs.iter().zip(&self.ys) {
            let radii = self.clearance(simd, &descent.energy, load(simd, x), load(simd, y));
            let radii = radii.to_array();
            starts.extend((0..LANES).map(|i| Hole { x: x[i], y: y[i], radius: radii[i] }));
        }
        // The sixteen best points climb side by side, each trying a shorter step in a new direction.
        let floor = starts.iter().fold(0.0, |most, hole| hole.radius.max(most)) - self.pitch * 0.6;
        starts.retain(|hole| hole.radius >= floor);
        starts.sort_by(|a, b| b.radius.total_cmp(&a.radius));
        let mut best = [splat(simd, 0.0); 3];
        for (lane, hole) in starts.iter().cycle().take(LANES).enumerate() {
            (best[0][lane], best[1][lane], best[2][lane]) = (hole.x, hole.y, hole.radius);
        }
        let angles: Lanes = std::array::from_fn(|lane| lane as f32 * 2.4);
        let (mut dy, mut dx) = sin_cos(load(simd, &angles));
        let mut step = self.pitch * 0.45;
        for _ in 0..tuning::CLIMBS {
            let (x, y) = (best[0] + dx * step, best[1] + dy * step);
            let radius = self.clearance(simd, &descent.energy, x, y);
            let better = radius.simd_gt(best[2]);
            best = [better.select(x, best[0]), better.select(y, best[1]), radius.max(best[2])];
            (dx, dy, step) = (dx * -0.6 - dy * 0.8, dx * 0.8 - dy * 0.6, step * 0.85);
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
        let sides = face::sides(energy.puzzle.rules.shape);
        let mut extent = if sides.is_empty() { length(x, y) } else { splat(simd, 0.0) };
        for side in sides {
            extent = extent.max((x * side.x as f32 + y * side.y as f32).abs());
        }
        let mut least = -extent + self.edge;
        for &[left, top, radius] in &energy.puzzle.reserved {
            least = least.min(length(x - left, y - top) - radius);
        }
        for cluster in &energy.placed {
            let [left, top, radius] = cluster.bound;
            if (length(x - left, y - top) - radius).simd_lt(least).any_true() {
                for i in 0..LANES {
                    least =
                        least.min(length(x - cluster.x[i], y - cluster.y[i]) - cluster.radius[i]);
                }
            }
        }
        least
    }
}
