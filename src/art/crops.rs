//! Finds a photo's cropped copy, which photo apps export beside it under a longer name.

use std::collections::HashMap;

use image::{GrayImage, RgbaImage, imageops};
use serde::{Deserialize, Serialize};

/// The longer side of the copy of a photo that is kept.
const SIDE: u32 = 96;
/// Photos are compared by their mean greys in a grid of this many cells a side.
const CELLS: usize = 10;
/// Each size of crop that is tried is this share of the last, down to about a third.
const SHRINK: f64 = 0.96;
const SIZES: usize = 28;
/// Correlation does not mind if the copy was also brightened.
const MIN_CORRELATION: f64 = 0.95;

/// A photo in small and in grey.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "(u32, u32, Vec<u8>)", into = "(u32, u32, Vec<u8>)")]
pub struct PhotoThumbnail(GrayImage);

impl From<(u32, u32, Vec<u8>)> for PhotoThumbnail {
    fn from((width, height, levels): (u32, u32, Vec<u8>)) -> Self {
        Self(GrayImage::from_raw(width, height, levels).unwrap_or_default())
    }
}

impl From<PhotoThumbnail> for (u32, u32, Vec<u8>) {
    fn from(PhotoThumbnail(image): PhotoThumbnail) -> Self {
        (image.width(), image.height(), image.into_raw())
    }
}

impl PhotoThumbnail {
    pub fn of(photo: &RgbaImage) -> Self {
        let longer = photo.width().max(photo.height()).max(SIDE);
        let reduced = |side: u32| (side * SIDE / longer).max(1);
        let small = imageops::thumbnail(photo, reduced(photo.width()), reduced(photo.height()));
        Self(imageops::grayscale(&small))
    }

    fn size(&self) -> (f64, f64) {
        (self.0.width().into(), self.0.height().into())
    }

    fn holds(&self, part: &Self) -> bool {
        let ((width, height), (part_width, part_height)) = (self.size(), part.size());
        let wanted = GreySums::of(&part.0).cells(0, 0, part_width, part_height);
        let sums = GreySums::of(&self.0);
        let largest = (width / part_width).min(height / part_height);
        std::iter::successors(Some(largest), |scale| Some(scale * SHRINK)).take(SIZES).any(
            |scale| {
                let (across, down) = (part_width * scale, part_height * scale);
                (0..=(height - down) as usize).any(|top| {
                    (0..=(width - across) as usize).any(|left| {
                        correlation(&wanted, &sums.cells(left, top, across, down))
                            >= MIN_CORRELATION
                    })
                })
            },
        )
    }
}

/// The indices of each original and its copy, given each symbol's name and photo.
///
/// A search takes too long to try every pair, so only a name that extends another is tried, as
/// `cat-edited` does `cat`, or an iPhone's `IMG_E1`.
pub fn cropped_copies(photos: &[(&str, Option<&PhotoThumbnail>)]) -> Vec<[usize; 2]> {
    let photo = |number: usize| photos[number].1;
    let by_name: HashMap<&str, usize> = photos.iter().map(|&(name, _)| name).zip(0..).collect();
    let original_of = |copy: usize| {
        let (name, part) = (photos[copy].0, photo(copy)?);
        let unedited = name.replacen("IMG_E", "IMG_", 1).replacen("IMG E", "IMG ", 1);
        let starts =
            name.rmatch_indices(|c: char| !c.is_alphanumeric()).map(|(end, _)| &name[..end]);
        let others = starts.chain([&*unedited]).filter(|other| *other != name);
        let mut originals = others.filter_map(|other| by_name.get(other).copied());
        originals.find(|&other| photo(other).is_some_and(|it| it.holds(part) || part.holds(it)))
    };
    (0..photos.len()).filter_map(|copy| Some([original_of(copy)?, copy])).collect()
}

/// For each corner between pixels, the sum of the greys above it and to its left.
struct GreySums(Vec<Vec<u32>>);

impl GreySums {
    fn of(image: &GrayImage) -> Self {
        let mut rows = vec![vec![0; image.width() as usize + 1]; image.height() as usize + 1];
        for (x, y, pixel) in image.enumerate_pixels() {
            let (x, y) = (x as usize, y as usize);
            rows[y + 1][x + 1] = u32::from(pixel[0]) + rows[y + 1][x] + rows[y][x + 1] - rows[y][x];
        }
        Self(rows)
    }

    /// The mean grey of each cell of a part of the image, less the mean of them all.
    fn cells(&self, left: usize, top: usize, width: f64, height: f64) -> [f64; CELLS * CELLS] {
        let edges = |start: usize, length: f64, count: usize| -> [usize; CELLS + 1] {
            let edge = |cell: usize| start + (length * cell as f64 / CELLS as f64 + 0.5) as usize;
            std::array::from_fn(|cell| edge(cell).min(count - 1))
        };
        let (xs, ys) = (edges(left, width, self.0[0].len()), edges(top, height, self.0.len()));
        let greys: [f64; CELLS * CELLS] = std::array::from_fn(|cell| {
            let (x0, x1) = (xs[cell % CELLS], xs[cell % CELLS + 1]);
            let (y0, y1) = (ys[cell / CELLS], ys[cell / CELLS + 1]);
            let sum = self.0[y1][x1] + self.0[y0][x0] - self.0[y0][x1] - self.0[y1][x0];
            f64::from(sum) / ((x1 - x0) * (y1 - y0)).max(1) as f64
        });
        let mean = greys.iter().sum::<f64>() / greys.len() as f64;
        greys.map(|grey| grey - mean)
    }
}

fn correlation(a: &[f64], b: &[f64]) -> f64 {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt().max(1.0)
}
