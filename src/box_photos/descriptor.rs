//! Describes a blob so that two can be compared whatever their size, and however they are turned.
//!
//! The blob is sampled on rings about its centre, and each ring is kept as its Fourier series. One
//! sum over those then gives the correlation of two blobs at every turn.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use kurbo::{Affine, Point, Vec2};

use super::blobs::InkBlob;
use super::paper::SIDE;

const RINGS: usize = 10;
const TURNS: usize = 64;
const HARMONICS: usize = 16;
/// Darkness, red against green, yellow against blue, and the blob's own shape.
const CHANNELS: usize = 4;
/// The outermost ring, in radii of gyration of the hull. The ends of a thin bar are at √3.
const EXTENT: f32 = 1.9;
/// How much the shape counts beside the colours, whose energy is 1.
const SHAPE_WEIGHT: f32 = 0.5;

/// The cosine and the sine of each harmonic, at each turn.
static WAVES: LazyLock<[[[f32; TURNS]; 2]; HARMONICS]> = LazyLock::new(|| {
    std::array::from_fn(|harmonic| {
        let angle = |turn: usize| (harmonic * turn) as f32 * TAU / TURNS as f32;
        [libm::cosf, libm::sinf].map(|wave| std::array::from_fn(|turn| wave(angle(turn))))
    })
});

/// The real and the imaginary part of each harmonic.
type Series = [[f32; HARMONICS]; 2];

/// Whether a blob's colour tells it from others. A word may change its colour from card to card.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hues {
    Compared,
    Ignored,
}

pub struct Descriptor {
    /// For each channel of each ring. Their squares add up to 1.
    series: Vec<Series>,
    /// The square root of its hull's area, as a share of the card's diameter.
    pub size: f32,
    /// From the card's centre, in radii of the card.
    pub centre: Vec2,
    /// The root mean square of its colours, which glare and blur lower.
    pub contrast: f32,
    /// Its length is 0 for a round hull and 1 for a line, and its angle twice the long axis's.
    pub elongation: Vec2,
}

impl Descriptor {
    /// `image` is the blob's card, evened to white.
    pub fn new(blob: &InkBlob, image: &[[u8; 3]], hues: Hues) -> Self {
        let Moments { centre, area, gyration, elongation } = Moments::of(&blob.hull());
        let mut bins = vec![[[0.0; CHANNELS]; TURNS]; RINGS + 2];
        let mut energy = 0.0;
        for ((x, y), &at) in blob.points().zip(&blob.pixels) {
            let [red, green, blue] = image[at as usize].map(|value| f32::from(value) / 255.0);
            let dark = 1.0 - (red + green + blue) / 3.0;
            let values = match hues {
                Hues::Compared => [dark, red - green, 0.8 * ((red + green) / 2.0 - blue), 1.0],
                Hues::Ignored => [dark, 0.0, 0.0, 1.0],
            };
            energy += values[..3].iter().map(|value| value * value).sum::<f32>();
            let (x, y) = (x as f32 + 0.5 - centre.x as f32, y as f32 + 0.5 - centre.y as f32);
            let ring = (x * x + y * y).sqrt() / (EXTENT * gyration as f32) * RINGS as f32 - 0.5;
            let ring = ring.clamp(0.0, RINGS as f32);
            let turn = ((libm::atan2f(y, x) / TAU + 1.0) * TURNS as f32 + 0.5) as usize % TURNS;
            let (inner, outward) = (ring as usize, ring.fract());
            for (channel, value) in values.into_iter().enumerate() {
                bins[inner][turn][channel] += value * (1.0 - outward);
                bins[inner + 1][turn][channel] += value * outward;
            }
        }
        let mut series: Vec<Series> = (0..CHANNELS * RINGS)
            .map(|at| transform(&bins[at % RINGS].map(|bin| bin[at / RINGS]), at % RINGS))
            .collect();
        let (colours, shape) = series.split_at_mut((CHANNELS - 1) * RINGS);
        for (part, weight) in [(colours, 1.0), (shape, SHAPE_WEIGHT)] {
            let values = part.as_flattened_mut().as_flattened_mut();
            let energy = values.iter().map(|value| value * value).sum::<f32>().max(1e-9);
            let scale = (weight / (1.0 + SHAPE_WEIGHT) / energy).sqrt();
            values.iter_mut().for_each(|value| *value *= scale);
        }
        let contrast = (energy / blob.pixels.len() as f32).sqrt();
        let centre = centre.to_vec2() * (2.0 / SIDE as f64) - Vec2::new(1.0, 1.0);
        Self { series, size: area.sqrt() as f32 / SIDE as f32, centre, contrast, elongation }
    }

    /// One less the correlation at the best turn: 0 for the same drawing.
    pub fn distance(&self, other: &Self) -> f32 {
        (1.0 - self.correlations(other).into_iter().fold(0.0, f32::max)).max(0.0)
    }

    /// How much more elongated it is than `other`, once that is turned to fit it.
    pub fn stretch_from(&self, other: &Self) -> Vec2 {
        let turns = self.correlations(other);
        let best = (0..TURNS).max_by(|&a, &b| turns[a].total_cmp(&turns[b])).unwrap_or(0);
        // The peak of a parabola. Half a turn's step would pass for a squeeze on a long word.
        let [before, at, after] = [TURNS - 1, 0, 1].map(|step| turns[(best + step) % TURNS]);
        let offset = 0.5 * (after - before) / (2.0 * at - before - after).max(1e-9);
        let angle = 2.0 * (best as f32 + offset) * TAU / TURNS as f32;
        self.elongation - (Affine::rotate(angle.into()) * other.elongation.to_point()).to_vec2()
    }

    /// With `other` at each turn.
    fn correlations(&self, other: &Self) -> [f32; TURNS] {
        let (mut real, mut imaginary) = ([0.0; HARMONICS], [0.0; HARMONICS]);
        for ([a, b], [c, d]) in self.series.iter().zip(&other.series) {
            for at in 0..HARMONICS {
                real[at] += a[at] * c[at] + b[at] * d[at];
                imaginary[at] += b[at] * c[at] - a[at] * d[at];
            }
        }
        let mut correlations = [0.0; TURNS];
        for (at, [cosines, sines]) in WAVES.iter().enumerate() {
            for turn in 0..TURNS {
                correlations[turn] += real[at] * cosines[turn] + imaginary[at] * sines[turn];
            }
        }
        correlations
    }
}

/// A ring's series, weighted so that equal areas count equally, and blurred as much along the
/// ring as the sampling blurs across it.
fn transform(bins: &[f32; TURNS], ring: usize) -> Series {
    let radius = ring as f32 + 0.5;
    [0, 1].map(|part| {
        std::array::from_fn(|harmonic| {
            let sum: f32 = bins.iter().zip(&WAVES[harmonic][part]).map(|(a, b)| a * b).sum();
            let blur = libm::expf(-0.5 * (0.45 * harmonic as f32 / radius).powi(2));
            // Each harmonic but the first stands for its negative too.
            sum * blur * (if harmonic == 0 { 1.0 } else { 2.0 } / radius).sqrt()
        })
    })
}

/// Of a polygon.
struct Moments {
    centre: Point,
    area: f64,
    /// The radius of gyration.
    gyration: f64,
    elongation: Vec2,
}

impl Moments {
    fn of(polygon: &[Point]) -> Self {
        // The product of two complex numbers.
        let times = |a: Vec2, b: Vec2| Vec2::new(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
        let (mut area, mut first, mut second, mut squares) = (0.0, Vec2::ZERO, 0.0, Vec2::ZERO);
        for (a, b) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            let (a, b) = (a.to_vec2(), b.to_vec2());
            let triangle = a.cross(b) / 2.0;
            area += triangle;
            first += (a + b) * (triangle / 3.0);
            second += (a.dot(a) + a.dot(b) + b.dot(b)) * triangle / 6.0;
            squares += (times(a, a) + times(a, b) + times(b, b)) * triangle / 6.0;
        }
        let centre = first / area;
        let variance = second / area - centre.hypot2();
        Self {
            centre: centre.to_point(),
            area: area.abs(),
            gyration: variance.sqrt(),
            elongation: (squares / area - times(centre, centre)) / variance,
        }
    }
}
