//! The ellipse that a round card makes in a photo.

use kurbo::{Affine, Point, Rect, Vec2};
use nalgebra::{Matrix5, Vector5};

/// An ellipse, as the map that stretches the unit circle onto it without turning or mirroring.
#[derive(Clone, Copy, Debug)]
pub struct Rim {
    pub from_disc: Affine,
    pub to_disc: Affine,
}

impl Rim {
    pub fn new(from_disc: Affine) -> Self {
        Self { from_disc, to_disc: from_disc.inverse() }
    }

    /// The least-squares conic through the points, if that is an ellipse.
    pub fn fit(points: &[Point]) -> Option<Self> {
        if points.len() < 8 {
            return None;
        }
        let count = points.len() as f64;
        let mean = points.iter().map(|point| point.to_vec2()).sum::<Vec2>() / count;
        let spread = points.iter().map(|&point| (point.to_vec2() - mean).hypot2()).sum::<f64>();
        let spread = (spread / count).sqrt();
        // The conic is (1 + p) x² + 2q xy + (1 - p) y² + 2d x + 2e y + f = 0.
        let (mut normal, mut right) = ([[0.0; 5]; 5], [0.0; 5]);
        for point in points {
            let Vec2 { x, y } = (point.to_vec2() - mean) / spread;
            let terms = [x * x - y * y, 2.0 * x * y, 2.0 * x, 2.0 * y, 1.0];
            for row in 0..5 {
                for column in 0..5 {
                    normal[row][column] += terms[row] * terms[column];
                }
                right[row] -= terms[row] * (x * x + y * y);
            }
        }
        let solved = Matrix5::from(normal).cholesky()?.solve(&Vector5::from(right));
        let [p, q, d, e, f]: [f64; 5] = solved.into();
        let (a, c) = (1.0 + p, 1.0 - p);
        let determinant = a * c - q * q;
        let centre = Vec2::new(q * e - c * d, q * d - a * e) / determinant;
        let level = -(f + d * centre.x + e * centre.y);
        if !(determinant > 1e-3 && level > 0.0) {
            return None;
        }
        let root = determinant.sqrt();
        let scale = spread * (level / (determinant * (2.0 + 2.0 * root))).sqrt();
        let [a, q, c] = [c + root, -q, a + root].map(|entry| entry * scale);
        let centre = mean + centre * spread;
        Some(Self::new(Affine::new([a, q, q, c, centre.x, centre.y])))
    }

    pub fn centre(&self) -> Point {
        self.from_disc.translation().to_point()
    }

    /// About its centre.
    pub fn scaled(&self, factor: f64) -> Self {
        Self::new(self.from_disc * Affine::scale(factor))
    }

    pub fn bounds(&self) -> Rect {
        self.from_disc.transform_rect_bbox(Rect::new(-1.0, -1.0, 1.0, 1.0))
    }

    /// The shorter and the longer radius.
    pub fn radii(&self) -> (f64, f64) {
        let radii = kurbo::Ellipse::from_affine(self.from_disc).radii();
        (radii.x.min(radii.y), radii.x.max(radii.y))
    }

    /// How far out a point is: 0 at the centre, and 1 on the rim.
    pub fn reach(&self, point: Point) -> f64 {
        (self.to_disc * point).to_vec2().length()
    }

    /// How far a point is from the rim, along the line from the centre.
    pub fn distance(&self, point: Point) -> f64 {
        (point - self.centre()).length() * (1.0 - 1.0 / self.reach(point).max(1e-9)).abs()
    }

    /// The outward unit normal where `direction` on the unit circle lands.
    pub fn normal(&self, direction: Vec2) -> Vec2 {
        let [a, b, c, d, ..] = self.to_disc.as_coeffs();
        Vec2::new(a * direction.x + b * direction.y, c * direction.x + d * direction.y).normalize()
    }

    /// The share of its area in which `test` holds.
    pub fn share(&self, test: impl Fn(Point) -> bool) -> f64 {
        const SAMPLES: usize = 200;
        const GOLDEN_ANGLE: f64 = 2.399_963;
        let sample = |index: usize| {
            let radius = ((index as f64 + 0.5) / SAMPLES as f64).sqrt();
            self.from_disc * (Vec2::from_angle(index as f64 * GOLDEN_ANGLE) * radius).to_point()
        };
        (0..SAMPLES).filter(|&index| test(sample(index))).count() as f64 / SAMPLES as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_third_of_an_ellipse_gives_all_of_it_and_a_line_gives_none() {
        let map = Affine::translate((300.0, 200.0))
            * Affine::rotate(0.7)
            * Affine::scale_non_uniform(90.0, 60.0);
        let on = |step: i32| map * Vec2::from_angle(f64::from(step) * 0.1).to_point();
        let rim = Rim::fit(&Vec::from_iter((0..21).map(on))).unwrap();
        assert!((0..63).all(|step| rim.distance(on(step)) < 0.01));
        assert!(rim.from_disc.determinant() > 0.0);
        let line = Vec::from_iter((0..20).map(|x| Point::new(x.into(), 3.0)));
        assert!(Rim::fit(&line).is_none());
    }
}
