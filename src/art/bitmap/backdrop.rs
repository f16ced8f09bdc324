//! Finds the one exact light colour that lies behind clip art, a scan or a studio photo.

use std::collections::HashMap;

use image::RgbImage;

use super::raster::{colours, share_true};
use crate::art::colour::{BACKDROP_GREY, BACKDROP_TINT, chroma, grey_of};

/// How far from the backdrop's colour a pixel of it may be.
pub const TOLERANCE: u8 = 9;

#[derive(Clone, Copy)]
pub struct Backdrop(pub [u8; 3]);

impl Backdrop {
    pub const WHITE: Self = Self([u8::MAX; 3]);

    /// Clip art may be cropped so closely that little of its backdrop shows.
    pub fn find(image: &RgbImage) -> Option<Self> {
        let border = sides(image).concat();
        let mut light: Vec<[u8; 3]> = (border.iter().copied())
            .filter(|&rgb| grey_of(rgb) >= BACKDROP_GREY && chroma(rgb) <= BACKDROP_TINT)
            .collect();
        light.sort_by_key(|&rgb| grey_of(rgb));
        let backdrop = Self(*light.get(light.len() / 2)?);
        let is_plain = |rgb: [u8; 3]| backdrop.distance(rgb) <= 2;
        let plain = share_true(border.iter().map(|&rgb| is_plain(rgb)));
        let (right, bottom) = (image.width() - 1, image.height() - 1);
        let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
        let is_white = grey_of(backdrop.0) >= 250;
        // A white sky is plain too, but it covers only two corners, and the land below it is not
        // flat colour.
        let enough = plain >= 0.97
            || (is_white && plain >= 0.4 && corners.iter().all(|&at| is_plain(image[at].0)))
            || (is_white && plain >= 0.15 && backdrop.has_flat_art(image));
        enough.then_some(backdrop)
    }

    /// The largest difference in any channel.
    pub fn distance(self, colour: [u8; 3]) -> u8 {
        let of = |channel: usize| colour[channel].abs_diff(self.0[channel]);
        of(0).max(of(1)).max(of(2))
    }

    /// Whether most of what lies on it is in patches of a few colours, as a photo never is.
    pub fn has_flat_art(self, image: &RgbImage) -> bool {
        let runs = colours(image).windows(4).filter(|run| self.distance(run[0]) > TOLERANCE);
        let is_even = |run: &[[u8; 3]]| Self(run[0]).distance(run[3]) <= 1;
        share_true(runs.clone().map(is_even)) >= 0.55
            && share_of_commonest(runs.map(|run| run[0]), 12) >= 0.6
    }

    /// Whether the subject is cut off by the frame, as a portrait is at its foot. Art that was
    /// cropped closely touches every side.
    pub fn subject_runs_off(self, image: &RgbImage) -> bool {
        let touched = sides(image)
            .map(|side| share_true(side.into_iter().map(|rgb| self.distance(rgb) > TOLERANCE)));
        touched.iter().any(|&share| share > 0.2) && touched.contains(&0.0)
    }
}

/// The pixels along each of the four sides.
pub fn sides(image: &RgbImage) -> [Vec<[u8; 3]>; 4] {
    let (width, height) = image.dimensions();
    let row = |y: u32| (0..width).map(|x| image[(x, y)].0).collect();
    let column = |x: u32| (0..height).map(|y| image[(x, y)].0).collect();
    [column(0), row(0), column(width - 1), row(height - 1)]
}

/// The share of the `colours` that the `count` commonest make up, give or take JPEG's noise.
pub fn share_of_commonest(colours: impl Iterator<Item = [u8; 3]>, count: usize) -> f64 {
    let mut counts: HashMap<[u8; 3], u32> = HashMap::new();
    for colour in colours.step_by(7) {
        *counts.entry(colour.map(|value| value / 4)).or_default() += 1;
    }
    let mut counts: Vec<u32> = counts.into_values().collect();
    counts.sort_unstable_by(|a, b| b.cmp(a));
    f64::from(counts.iter().take(count).sum::<u32>()) / f64::from(counts.iter().sum::<u32>().max(1))
}
