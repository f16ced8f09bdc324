//! The ring just inside a rim, which on a card is bare paper.

use image::RgbImage;
use kurbo::Vec2;

use super::ellipse::Rim;
use super::paper::hue_difference;
use crate::art::raster::quantile;

/// The weakest channel of white paper over its strongest, under the yellowest lamp.
const MIN_WHITENESS: f32 = 0.38;

#[derive(Clone, Copy)]
pub struct Margin {
    pub colour: [f32; 3],
    /// Whether that colour could be white under some lamp.
    pub is_white: bool,
    /// Whether most of the ring is of that colour, and smooth.
    pub is_plain: bool,
}

impl Margin {
    pub fn of(image: &RgbImage, rim: &Rim) -> Self {
        let sample = |step: u32| {
            let at = rim.from_disc * (Vec2::from_angle(f64::from(step) * 0.05) * 0.93).to_point();
            let pixel = image.get_pixel_checked(at.x as u32, at.y as u32);
            pixel.filter(|_| at.x >= 0.0 && at.y >= 0.0).map(|pixel| pixel.0.map(f32::from))
        };
        let ring: Vec<[f32; 3]> = (0..126).filter_map(sample).collect();
        let colour = [0, 1, 2].map(|channel| quantile(ring.iter().map(|it| it[channel]), 0.6));
        let strongest = colour.into_iter().fold(0.0, f32::max);
        let is_smooth = |pair: &&[[f32; 3]]| {
            pair[0].iter().zip(pair[1]).all(|(a, b)| (a - b).abs() < 0.07 * strongest + 6.0)
        };
        let smooth = ring.windows(2).filter(is_smooth).count();
        let alike = ring.iter().filter(|&&pixel| hue_difference(pixel, colour) < 0.12).count();
        Self {
            colour,
            is_white: colour.iter().all(|&it| it > (MIN_WHITENESS * strongest).max(25.0)),
            is_plain: ring.len() > 30 && 2 * smooth > ring.len() && 3 * alike > 2 * ring.len(),
        }
    }

    pub fn is_paper(&self) -> bool {
        self.is_white && self.is_plain
    }
}
