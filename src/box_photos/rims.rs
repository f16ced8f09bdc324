//! Finds the ellipses in a photo.
//!
//! Any smooth arc of a contour proposes an ellipse, which is then drawn onto the edges near it. So
//! part of a rim is enough, as when a card lies under another, or is scanned against a white lid.

use std::f64::consts::TAU;

use image::{DynamicImage, GrayImage, RgbImage};
use imageproc::contours::find_contours;
use kurbo::{Affine, Point, Vec2};

use super::ellipse::Rim;
use super::margin::Margin;

/// Changes of brightness from one pixel to the next, as shares of it, at which contours are
/// traced: for a white card on white, up to one in a grainy photo.
const EDGE_LEVELS: [f32; 4] = [0.006, 0.015, 0.035, 0.08];
const MIN_RADIUS: f64 = 13.0;
/// The shorter radius over the longer, at a slant of about 68°.
const MIN_ROUNDNESS: f64 = 0.37;
const MIN_ARC_PIXELS: usize = 44;
/// The places around a rim at which an edge is looked for.
const SPOKES: usize = 120;
/// The least share of a rim that must show as an edge.
const MIN_SUPPORT: f64 = 0.3;
/// A rim counts as whole if more than this share of it shows as an edge.
const WHOLE: f64 = 0.7;

/// How far an edge is looked for in each round of refining, in pixels. The narrow search keeps to
/// one edge of a coloured band.
const SEARCHES: [&[i32]; 2] = [&[5, 5, 4, 4, 3, 3], &[3, 2, 1, 1]];

pub struct FoundRim {
    pub rim: Rim,
    /// Where an edge follows it.
    pub points: Vec<Point>,
    pub margin: Margin,
}

impl FoundRim {
    fn new(image: &RgbImage, rim: Rim, points: Vec<Point>) -> Self {
        let is_whole = points.len() as f64 > WHOLE * SPOKES as f64;
        Self { margin: Margin::of(image, &rim, is_whole), rim, points }
    }

    /// Whether an arc is part of this rim, or of a symbol within it. Most arcs are one of the two.
    fn explains(&self, arc: &[Point], proposed: &Rim) -> bool {
        let all = |test: &dyn Fn(Point) -> bool| arc.iter().step_by(4).all(|&point| test(point));
        let is_symbol = || {
            self.margin.is_paper()
                && all(&|point| self.rim.reach(point) < 0.95)
                && proposed.radii().1 < 0.7 * self.rim.radii().1
        };
        let support = self.support();
        (support > 0.75 && all(&|point| self.rim.distance(point) < 4.0))
            || (support > 0.6 && is_symbol())
    }

    pub fn is_whole(&self) -> bool {
        self.support() > WHOLE
    }

    /// The share of the rim that shows as an edge.
    pub fn support(&self) -> f64 {
        self.points.len() as f64 / SPOKES as f64
    }
}

/// The gradient of each pixel's steepest channel, over its brightness.
struct Gradients {
    width: usize,
    height: usize,
    values: Vec<[f32; 2]>,
}

impl Gradients {
    fn of(image: &RgbImage) -> Self {
        let (width, height) = (image.width() as usize, image.height() as usize);
        let smooth = DynamicImage::from(image.clone()).blur(0.9).into_rgb8().into_raw();
        let mut values = vec![[0.0; 2]; width * height];
        for y in 1..height.saturating_sub(1) {
            for x in 1..width.saturating_sub(1) {
                let (mut steepest, mut most, mut brightest) = ([0; 2], 0, 0);
                for channel in 0..3 {
                    let at = 3 * (y * width + x) + channel;
                    let across = i32::from(smooth[at + 3]) - i32::from(smooth[at - 3]);
                    let down =
                        i32::from(smooth[at + 3 * width]) - i32::from(smooth[at - 3 * width]);
                    if across * across + down * down > most {
                        (steepest, most) = ([across, down], across * across + down * down);
                    }
                    brightest = brightest.max(smooth[at]);
                }
                // The constant keeps the grain of dark places from counting as edges.
                let scale = 0.5 / (f32::from(brightest) + 40.0);
                values[y * width + x] = [steepest[0] as f32 * scale, steepest[1] as f32 * scale];
            }
        }
        Self { width, height, values }
    }

    fn at(&self, point: Point) -> Vec2 {
        let (x, y) = (point.x as usize, point.y as usize);
        if point.x < 0.0 || point.y < 0.0 || x >= self.width || y >= self.height {
            return Vec2::ZERO;
        }
        let [across, down] = self.values[y * self.width + x];
        Vec2::new(across.into(), down.into())
    }

    /// White where the gradient is above `level`.
    fn edges(&self, level: f32) -> GrayImage {
        let mut mask = GrayImage::new(self.width as u32, self.height as u32);
        for (pixel, [x, y]) in mask.iter_mut().zip(&self.values) {
            *pixel = if x * x + y * y > level * level { 255 } else { 0 };
        }
        mask
    }

    /// Whether there is a plain margin inside most of an arc, as there is on a card.
    fn is_plain_within(&self, rim: &Rim, arc: &[Point]) -> bool {
        let radius = rim.radii().1;
        let is_plain = |&&point: &&Point| {
            let inward = (rim.centre() - point).normalize();
            let is_flat = |depth: f64| self.at(point + inward * depth).length() < 0.03;
            [1.0, 3.0, 5.0, 7.0, 5.0 + 0.06 * radius].into_iter().any(is_flat)
        };
        2 * arc.iter().filter(is_plain).count() > arc.len()
    }

    /// The strongest edge within `reach` of `point` that runs square to `normal`.
    fn edge_near(&self, point: Point, normal: Vec2, reach: i32) -> Option<Point> {
        let (mut best, mut most) = (None, f64::from(EDGE_LEVELS[0]));
        for step in -reach..=reach {
            let place = point + normal * f64::from(step);
            let gradient = self.at(place);
            let along = gradient.dot(normal).abs();
            if along > most && along * along > 0.85 * gradient.hypot2() {
                (best, most) = (Some(place), along);
            }
        }
        best
    }
}

/// The ellipses that edges bear out, those with the longest edge first.
pub fn find(image: &RgbImage) -> Vec<FoundRim> {
    let gradients = &Gradients::of(image);
    let longest = gradients.width.max(gradients.height) as f64;
    let mut found: Vec<FoundRim> = Vec::new();
    for level in EDGE_LEVELS.into_iter().rev() {
        for contour in find_contours::<i32>(&gradients.edges(level)) {
            for arc in arcs(&contour.points) {
                let Some(rim) = propose(&arc, longest) else { continue };
                // The edges of a coloured band leave no plain margin, but half a turn is no chance.
                let is_long = rim.radii().1 > 0.04 * longest && longest_chord(&rim, &arc) > 1.95;
                if !(is_long || gradients.is_plain_within(&rim, &arc))
                    || found.iter().any(|known| known.explains(&arc, &rim))
                {
                    continue;
                }
                let searches = if is_long { &SEARCHES[..] } else { &SEARCHES[..1] };
                let refined = searches.iter().filter_map(|it| refine(gradients, rim, it, longest));
                let best =
                    refined.rev().max_by_key(|(_, points)| points.len().min(SPOKES * 9 / 10));
                found.extend(best.map(|(rim, points)| FoundRim::new(image, rim, points)));
            }
        }
    }
    // A rim that is seen whole comes before a longer one that strays over other things.
    let merit = |it: &FoundRim| it.support().powi(3) * it.rim.radii().1;
    found.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    let mut distinct: Vec<FoundRim> = Vec::new();
    for next in found {
        let is_same = |other: &FoundRim| {
            let spoke = |index| next.rim.from_disc * direction(index).to_point();
            (0..SPOKES).step_by(15).all(|index| other.rim.distance(spoke(index)) < 1.5)
        };
        if !distinct.iter().any(is_same) {
            distinct.push(next);
        }
    }
    if !distinct.iter().any(|found| found.margin.is_paper() && found.support() > 0.5) {
        distinct.splice(..0, inscribed(image));
    }
    distinct
}

/// A square picture that is cropped to a white card may show no rim at all.
fn inscribed(image: &RgbImage) -> Option<FoundRim> {
    let [x, y] = [image.width(), image.height()].map(|side| f64::from(side) / 2.0);
    let rim = Rim::new(Affine::new([x, 0.0, 0.0, y, x, y]));
    let points = (0..SPOKES).step_by(2).map(|spoke| rim.from_disc * direction(spoke).to_point());
    let found = FoundRim::new(image, rim, points.collect());
    (x > MIN_RADIUS && (x / y).ln().abs() < 0.1 && found.margin.is_paper()).then_some(found)
}

/// A few points of each of the contour's stretches, from the whole down to the shortest.
fn arcs(contour: &[imageproc::point::Point<i32>]) -> impl Iterator<Item = [Point; 24]> {
    let lengths = std::iter::successors(Some(contour.len()), |length| Some(length * 2 / 3));
    lengths.take_while(|&length| length >= MIN_ARC_PIXELS).flat_map(move |length| {
        (0..contour.len()).step_by(length / 3).map(move |start| {
            std::array::from_fn(|index| {
                let point = contour[(start + index * length / 24) % contour.len()];
                Point::new(f64::from(point.x) + 0.5, f64::from(point.y) + 0.5)
            })
        })
    })
}

fn is_plausible(rim: &Rim, longest: f64) -> bool {
    let (short, long) = rim.radii();
    short >= MIN_RADIUS && short >= MIN_ROUNDNESS * long && long < 0.75 * longest
}

/// The ellipse of an arc that follows one closely, for about a fifth of a turn or more.
fn propose(arc: &[Point], longest: f64) -> Option<Rim> {
    let rim = Rim::fit(arc).filter(|rim| is_plausible(rim, longest))?;
    let tolerance = 1.3 + 0.008 * rim.radii().1;
    let is_close = arc.iter().all(|&point| rim.distance(point) < tolerance);
    (is_close && longest_chord(&rim, arc) > 1.1).then_some(rim)
}

/// From an arc's first point, in radii.
fn longest_chord(rim: &Rim, arc: &[Point]) -> f64 {
    let from_first = |&point: &Point| (rim.to_disc * point).distance(rim.to_disc * arc[0]);
    arc.iter().map(from_first).fold(0.0, f64::max)
}

fn direction(spoke: usize) -> Vec2 {
    Vec2::from_angle(spoke as f64 * TAU / SPOKES as f64)
}

/// Draws an ellipse onto the edges near it, and gives the points at which they follow it.
fn refine(
    gradients: &Gradients,
    mut rim: Rim,
    reaches: &[i32],
    longest: f64,
) -> Option<(Rim, Vec<Point>)> {
    let directions: [Vec2; SPOKES] = std::array::from_fn(direction);
    let tolerance = 1.3 + 0.004 * rim.radii().1;
    let mut points = Vec::new();
    for &reach in reaches {
        let edges = directions.map(|direction| {
            gradients.edge_near(rim.from_disc * direction.to_point(), rim.normal(direction), reach)
        });
        // Texture has an edge near any point, but not several in a smooth row.
        let offsets = edges.map(|edge| {
            edge.map_or(f64::NAN, |edge| rim.distance(edge).copysign(rim.reach(edge) - 1.0))
        });
        let follows = |at: usize| (offsets[at % SPOKES] - offsets[(at + 1) % SPOKES]).abs() < 1.5;
        let starts_row = |at: usize| (at..at + 4).all(follows);
        let in_row = |&at: &usize| (0..5).any(|back| starts_row(at + SPOKES - back));
        points = (0..SPOKES).filter(in_row).filter_map(|at| edges[at]).collect();
        for slack in [2.0, 1.0] {
            rim = Rim::fit(&points).filter(|rim| is_plausible(rim, longest))?;
            points.retain(|&point| rim.distance(point) < slack * tolerance);
        }
        if points.len() < SPOKES / 6 {
            return None;
        }
    }
    (points.len() as f64 >= MIN_SUPPORT * SPOKES as f64).then_some((rim, points))
}
