//! Silhouettes to pack.

use kurbo::{Line, ParamCurveNearest, Point};

use crate::geometry::Silhouette;
use crate::random::Random;

pub fn draw(width: usize, height: usize, inked: impl Fn(Point) -> bool) -> Silhouette {
    let centre = |i| Point::new((i % width) as f64 + 0.5, (i / width) as f64 + 0.5);
    let alpha = (0..width * height).map(|i| Silhouette::INK - u8::from(!inked(centre(i))));
    Silhouette { width, height, alpha: alpha.collect() }
}

pub fn block(width: usize, height: usize) -> Silhouette {
    draw(width, height, |_| true)
}

pub fn ring(side: usize, thickness: f64) -> Silhouette {
    let radius = side as f64 / 2.0;
    draw(side, side, |at| {
        (radius - thickness..radius).contains(&at.distance((radius, radius).into()))
    })
}

/// Blobs, islands, hairlines, rings, sticks and specks.
pub fn awkward(random: &mut Random) -> Silhouette {
    let side = 40 + random.below(120);
    let count = 2 + random.below(5);
    let points: Vec<Point> = (0..count)
        .map(|_| Point::new(random.between(0.0, side as f64), random.between(0.0, side as f64)))
        .collect();
    let thickness = random.between(0.8, 20.0);
    let strokes = |width: f64| {
        let near = |at, ends: &[Point]| Line::new(ends[0], ends[1]).nearest(at, 0.1).distance_sq;
        draw(side, side, |at| points.windows(2).any(|ends| near(at, ends) < width * width))
    };
    match random.below(8) {
        0 => block(1, 1),
        1 => block(384, 1 + random.below(4)),
        2 => ring(side, thickness),
        3 => strokes(0.8),
        4 => draw(side, side, |at| points.iter().any(|dot| dot.distance(at) < thickness)),
        5 => block(side, 1 + random.below(side)),
        _ => strokes(thickness),
    }
}
