//! A coarse descriptor for finding pictures that look alike: mean colours on a polar grid about the
//! centre, so that rotating the picture only shifts them along the rings.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use color::{Oklab, OpaqueColor, Srgb};
use kurbo::{Point, Vec2};
use resvg::tiny_skia::Pixmap;
use serde::{Deserialize, Serialize};

use super::colour::{grey_of, over};
use super::crops::PhotoThumbnail;
use crate::geometry::Silhouette;

const RINGS: usize = 8;
const SECTORS: usize = 64;
/// A cell is the mean of this many samples along its ring, times as many across it.
const SAMPLES: usize = 3;
/// The red, green and blue of one sector's cells.
const VALUES_PER_SECTOR: usize = RINGS * 3;
/// Inks within this distance in Oklab go by one name, as two greens do. Hue and strength of colour
/// count for more than lightness, by this factor.
const MAX_SHADE_DISTANCE: f32 = 0.12;
const HUE_WEIGHT: f32 = 1.5;
/// Two prints of one picture differ by at most this share of their detail, and in no cell by more
/// than two of its samples can. A small mark that tells two pictures apart fails the second test.
const MAX_SAME_DIFFERENCE: f64 = 0.02;
const MAX_SAME_CELL_DIFFERENCE: u8 = 64;

static DIRECTIONS: LazyLock<Vec<Vec2>> = LazyLock::new(|| {
    let angle = |step: usize| TAU * step as f64 / (SECTORS * SAMPLES) as f64;
    (0..SECTORS * SAMPLES).map(angle).map(|a| Vec2::new(libm::cos(a), libm::sin(a))).collect()
});

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct VisualSignature {
    /// How far each channel of the ink is from the card's, sector by sector.
    cells: Vec<u8>,
    /// The sum of the cells around each ring, which rotation does not change.
    rings: [u32; VALUES_PER_SECTOR],
    /// How far the cells are from their mean: how much there is to recognise.
    detail: u32,
    /// The mean colour of a drawing's ink, in Oklab. `None` for a photo, and in grey.
    shade: Option<[f32; 3]>,
    pub photo: Option<PhotoThumbnail>,
}

impl VisualSignature {
    pub fn of(pixmap: &Pixmap, background: [u8; 3]) -> Self {
        let (centre, outer_radius) = centre_and_radius(pixmap);
        Self::within(pixmap, background, centre, outer_radius)
    }

    /// All photos have much the same outline, so only what lies inside it counts.
    pub fn of_photo(pixmap: &Pixmap, thumbnail: PhotoThumbnail) -> Self {
        let half = Point::new(f64::from(pixmap.width()) / 2.0, f64::from(pixmap.height()) / 2.0);
        Self {
            shade: None,
            photo: Some(thumbnail),
            ..Self::within(pixmap, [u8::MAX; 3], half, half.x.min(half.y))
        }
    }

    fn within(pixmap: &Pixmap, background: [u8; 3], centre: Point, outer_radius: f64) -> Self {
        // Rings of equal area would blur the middle, and rings of equal width would overrate it.
        let radii: Vec<f64> = (0..RINGS * SAMPLES)
            .map(|step| {
                outer_radius * libm::pow((step as f64 + 0.5) / (RINGS * SAMPLES) as f64, 0.7)
            })
            .collect();
        let mut sums = vec![0_u16; SECTORS * VALUES_PER_SECTOR];
        let mut coverage = 0;
        for (turn, &direction) in DIRECTIONS.iter().enumerate() {
            for (step, &radius) in radii.iter().enumerate() {
                let Point { x, y } = centre + direction * radius;
                let inside = x >= 0.0 && y >= 0.0 && x < f64::from(pixmap.width());
                let pixel = pixmap.pixel(x as u32, y as u32).filter(|p| inside && p.alpha() > 0);
                let Some(pixel) = pixel else { continue };
                let seen = over(pixel, background);
                let absorbed = [0, 1, 2].map(|i| seen[i].abs_diff(background[i]));
                let cell = turn / SAMPLES * VALUES_PER_SECTOR + step / SAMPLES * 3;
                for (sum, value) in sums[cell..].iter_mut().zip(absorbed) {
                    *sum += u16::from(value);
                }
                coverage += u32::from(pixel.alpha());
            }
        }
        let cells = sums.iter().map(|sum| (sum / (SAMPLES * SAMPLES) as u16) as u8).collect();
        let signature = Self::new(cells);
        let full = coverage.max(1) as f32 / (SAMPLES * SAMPLES) as f32;
        let ink = signature.absorbed().map(|absorbed| 1.0 - absorbed as f32 / full);
        let [lightness, a, b] = OpaqueColor::<Srgb>::new(ink).convert::<Oklab>().components;
        Self { shade: Some([lightness, a * HUE_WEIGHT, b * HUE_WEIGHT]), ..signature }
    }

    fn new(cells: Vec<u8>) -> Self {
        let mut rings = [0; VALUES_PER_SECTOR];
        for sector in cells.chunks_exact(VALUES_PER_SECTOR) {
            rings.iter_mut().zip(sector).for_each(|(sum, &cell)| *sum += u32::from(cell));
        }
        let means: [u32; 3] = std::array::from_fn(|channel| {
            rings.iter().skip(channel).step_by(3).sum::<u32>() / (RINGS * SECTORS) as u32
        });
        let deviation = |(&cell, &mean): (&u8, &u32)| mean.abs_diff(cell.into());
        let detail = cells.iter().zip(means.iter().cycle()).map(deviation).sum();
        Self { cells, rings, detail, shade: None, photo: None }
    }

    /// How much red, green and blue all the ink absorbs.
    fn absorbed(&self) -> [u32; 3] {
        std::array::from_fn(|channel| self.rings.iter().skip(channel).step_by(3).sum())
    }

    /// Whether the two are shades of one colour, and differ by at most `max_difference` otherwise.
    pub fn is_other_shade_of(&self, other: &Self, max_turn: f64, max_difference: f64) -> bool {
        let Some((own, others)) = self.shade.zip(other.shade) else { return false };
        let squared: f32 = own.iter().zip(others).map(|(a, b)| (a - b) * (a - b)).sum();
        if squared > MAX_SHADE_DISTANCE * MAX_SHADE_DISTANCE {
            return false;
        }
        // Each channel is weakened to that of the other picture, where that is weaker.
        let (own, others) = (self.absorbed(), other.absorbed());
        let shares = |from: [u32; 3]| -> [f32; 3] {
            std::array::from_fn(|at| own[at].min(others[at]) as f32 / from[at].max(1) as f32)
        };
        let (own, others) = (shares(own), shares(others));
        // The rings rule out nearly every pair, without a look at the cells.
        let rings = self.rings.iter().zip(other.rings).enumerate();
        let lower_bound: f32 = rings
            .map(|(at, (&a, b))| (a as f32 * own[at % 3] - b as f32 * others[at % 3]).abs())
            .sum();
        f64::from(lower_bound) <= max_difference * f64::from(self.detail.max(other.detail))
            && self
                .weakened(own)
                .difference(&other.weakened(others), max_turn, max_difference)
                .is_some()
    }

    fn weakened(&self, shares: [f32; 3]) -> Self {
        let cells = self.cells.iter().zip(shares.iter().cycle());
        Self::new(cells.map(|(&cell, share)| (f32::from(cell) * share + 0.5) as u8).collect())
    }

    pub fn in_grey(&self) -> Self {
        let cells = self.cells.as_chunks().0.iter().flat_map(|&cell| [grey_of(cell); 3]);
        Self::new(cells.collect())
    }

    /// Whether the two print the same, at some turn of up to `max_turn` degrees either way.
    pub fn is_same_as(&self, other: &Self, max_turn: f64) -> bool {
        self.best_match(other, max_turn, MAX_SAME_DIFFERENCE).is_some_and(|(_, turn)| {
            let turned = self.cells.iter().cycle().skip(turn * VALUES_PER_SECTOR);
            turned.zip(&other.cells).all(|(a, b)| a.abs_diff(*b) <= MAX_SAME_CELL_DIFFERENCE)
        })
    }

    /// The difference at the best-matching turn of up to `max_turn` degrees either way, as a
    /// fraction of the pictures' detail, if that is at most `max_difference`.
    pub fn difference(&self, other: &Self, max_turn: f64, max_difference: f64) -> Option<f64> {
        self.best_match(other, max_turn, max_difference).map(|(difference, _)| difference)
    }

    /// That difference, and its turn in sectors.
    fn best_match(&self, other: &Self, max_turn: f64, max_difference: f64) -> Option<(f64, usize)> {
        let detail = f64::from(self.detail + other.detail).max(1.0) / 2.0;
        let allowed = (max_difference * detail) as u32;
        let lower_bound: u32 = self.rings.iter().zip(other.rings).map(|(a, b)| a.abs_diff(b)).sum();
        if lower_bound > allowed {
            return None;
        }
        let max_sectors = (max_turn / 360.0 * SECTORS as f64).round() as usize;
        let allowed_turns = (0..SECTORS).filter(|&turn| turn.min(SECTORS - turn) <= max_sectors);
        let turned = allowed_turns.map(|turn| {
            let (early, late) = self.cells.split_at(turn * VALUES_PER_SECTOR);
            let (first, second) = other.cells.split_at(late.len());
            (distance(late, first) + distance(early, second), turn)
        });
        let (min_distance, turn) = turned.min()?;
        (min_distance <= allowed).then(|| (f64::from(min_distance) / detail, turn))
    }
}

fn distance(a: &[u8], b: &[u8]) -> u32 {
    a.iter().zip(b).map(|(&a, &b)| (i32::from(a) - i32::from(b)).unsigned_abs()).sum()
}

/// The ink's centre of mass, and a radius about it that holds nearly all of the ink.
fn centre_and_radius(pixmap: &Pixmap) -> (Point, f64) {
    let mut count = 0;
    let mut across = 0;
    let mut down = 0;
    let mut squares = 0;
    let rows = pixmap.pixels().chunks_exact(pixmap.width() as usize);
    for (y, row) in (0_u64..).zip(rows).step_by(2) {
        for (x, pixel) in (0_u64..).zip(row).step_by(3) {
            if pixel.alpha() >= Silhouette::INK {
                count += 1;
                across += x;
                down += y;
                squares += x * x + y * y;
            }
        }
    }
    let mean = |sum: u64| sum as f64 / count.max(1) as f64;
    let centre = Vec2::new(mean(across), mean(down));
    let deviation = (mean(squares) - centre.hypot2()).max(1.0).sqrt();
    (Point::new(0.5, 0.5) + centre, 1.6 * deviation)
}
