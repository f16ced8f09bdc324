//! Estimates the light on a card from its bare paper.

use image::RgbImage;

use super::paper::SIDE;
use crate::art::raster::without_strokes;

/// The paper's colour is known at one point in each square of this many pixels.
const CELL: usize = 4;
const CELLS: usize = SIDE / CELL;

/// The colour that a card's paper has at each place, also under its ink.
#[derive(Clone)]
pub struct Lighting {
    side: usize,
    cells: Vec<[f32; 3]>,
}

impl Lighting {
    /// Interpolates between the pixels that are paper.
    pub fn through(pixels: &[[u8; 3]], is_paper: impl Fn(usize) -> bool) -> Self {
        Self::push_pull(&cell_sums(pixels, is_paper), CELLS)
    }

    /// A morphological closing with a square that fits into no symbol. It fills in all ink, however
    /// pale and even, and leaves a shadow that falls across the card as it is.
    pub fn envelope(pixels: &[[u8; 3]], inside: impl Fn(usize) -> bool) -> Self {
        const RADIUS: usize = CELLS / 5;
        // The dilation must spread past the card, or the erosion has nothing to undo at the rim.
        let padded = (CELLS + 2 * RADIUS) as u32;
        let place = |at: usize| ((at % CELLS + RADIUS) as u32, (at / CELLS + RADIUS) as u32);
        let mut means = RgbImage::new(padded, padded);
        for (at, sum) in cell_sums(pixels, inside).iter().enumerate() {
            means[place(at)].0 = [0, 1, 2].map(|channel| (sum[channel] / sum[3].max(1.0)) as u8);
        }
        let closed = without_strokes(&means, RADIUS);
        let cells = (0..CELLS * CELLS).map(|at| closed[place(at)].0.map(f32::from)).collect();
        Self { side: CELLS, cells }
    }

    pub fn map(&self, change: impl Fn([f32; 3]) -> [f32; 3]) -> Self {
        Self { side: self.side, cells: self.cells.iter().copied().map(change).collect() }
    }

    /// In the cell of the pixel with this index.
    pub fn around(&self, pixel: usize) -> [f32; 3] {
        self.cells[cell_of(pixel)]
    }

    /// A cell with few pixels of paper leans on a grid that is twice as coarse.
    fn push_pull(sums: &[[f32; 4]], side: usize) -> Self {
        const LEAN: f32 = 4.0;
        if let [[red, green, blue, count]] = *sums {
            return Self { side, cells: vec![[red, green, blue].map(|sum| sum / count.max(1.0))] };
        }
        let half = side.div_ceil(2);
        let mut coarse = vec![[0.0; 4]; half * half];
        for (at, sum) in sums.iter().enumerate() {
            (0..4).for_each(|part| coarse[at / side / 2 * half + at % side / 2][part] += sum[part]);
        }
        let coarse = Self::push_pull(&coarse, half);
        let cell = |(at, sum): (usize, &[f32; 4])| {
            let [x, y] = [at % side, at / side].map(|at| (at as f32 + 0.5) / (2 * half) as f32);
            let around = coarse.at(x, y);
            [0, 1, 2].map(|channel| (sum[channel] + LEAN * around[channel]) / (sum[3] + LEAN))
        };
        Self { side, cells: sums.iter().enumerate().map(cell).collect() }
    }

    /// At shares of the card's width and height.
    pub fn at(&self, x: f32, y: f32) -> [f32; 3] {
        let last = self.side - 1;
        let place = |share: f32| (share * self.side as f32 - 0.5).clamp(0.0, last as f32);
        let (x, y) = (place(x), place(y));
        let (left, top) = (x as usize, y as usize);
        let (right, bottom) = ((left + 1).min(last), (top + 1).min(last));
        let mix = |a: [f32; 3], b: [f32; 3], t: f32| {
            [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t, a[2] + (b[2] - a[2]) * t]
        };
        let row = |row: usize| {
            let cells = &self.cells[row * self.side..];
            mix(cells[left], cells[right], x - left as f32)
        };
        mix(row(top), row(bottom), y - top as f32)
    }

    /// Each channel of each pixel as a share of the paper's.
    pub fn reflectance(&self, pixels: &[[u8; 3]]) -> Vec<[f32; 3]> {
        let pixel = |(at, pixel): (usize, &[u8; 3])| {
            let share = |at: usize| (at as f32 + 0.5) / SIDE as f32;
            let paper = self.at(share(at % SIDE), share(at / SIDE));
            let of = |channel: usize| f32::from(pixel[channel]) / paper[channel].max(1.0);
            [of(0), of(1), of(2)]
        };
        pixels.iter().enumerate().map(pixel).collect()
    }
}

fn cell_of(pixel: usize) -> usize {
    pixel / SIDE / CELL * CELLS + pixel % SIDE / CELL
}

/// For each cell, the sums of the chosen pixels' channels, and their count.
fn cell_sums(pixels: &[[u8; 3]], is_chosen: impl Fn(usize) -> bool) -> Vec<[f32; 4]> {
    let mut sums = vec![[0.0; 4]; CELLS * CELLS];
    for at in (0..SIDE * SIDE).filter(|&at| is_chosen(at)) {
        let sum = &mut sums[cell_of(at)];
        (0..3).for_each(|channel| sum[channel] += f32::from(pixels[at][channel]));
        sum[3] += 1.0;
    }
    sums
}
