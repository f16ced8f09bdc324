//! Samples a photo's colours, and compares them.

use std::f64::consts::TAU;

use image::RgbImage;
use kurbo::{Point, Vec2};

use super::ellipse::Rim;
use crate::art::raster::quantile;

/// Red, green and blue, from 0 to 255.
pub type PixelColour = [f32; 3];

/// `None` outside the image.
pub fn colour_at(image: &RgbImage, point: Point) -> Option<PixelColour> {
    let pixel = image.get_pixel_checked(point.x as u32, point.y as u32);
    pixel.filter(|_| point.x >= 0.0 && point.y >= 0.0).map(|pixel| pixel.0.map(f32::from))
}

/// The colours once around a rim, at a share of its radius, as far as they are in the image.
pub fn ring(image: &RgbImage, rim: &Rim, reach: f64) -> Vec<PixelColour> {
    const SAMPLES: u32 = 126;
    let sample = |step: u32| {
        let direction = Vec2::from_angle(f64::from(step) * TAU / f64::from(SAMPLES));
        colour_at(image, rim.from_disc * (direction * reach).to_point())
    };
    (0..SAMPLES).filter_map(sample).collect()
}

/// The quantile of each channel.
pub fn typical(colours: &[PixelColour], share: f32) -> PixelColour {
    [0, 1, 2].map(|channel| quantile(colours.iter().map(|it| it[channel]), share))
}

pub fn strongest(colour: PixelColour) -> f32 {
    colour[0].max(colour[1]).max(colour[2])
}

/// The largest difference in any channel.
pub fn difference(a: PixelColour, b: PixelColour) -> f32 {
    strongest([0, 1, 2].map(|channel| (a[channel] - b[channel]).abs()))
}

/// The difference as a share of the brightness. The constant discounts the grain of dark places.
pub fn contrast(a: PixelColour, b: PixelColour) -> f32 {
    difference(a, b) / (strongest(a).max(strongest(b)) + 40.0)
}

/// The difference in the shares of red, green and blue, which shade changes little.
pub fn hue_difference(a: PixelColour, b: PixelColour) -> f32 {
    let (of_a, of_b) = (1.0 / (a[0] + a[1] + a[2]).max(1.0), 1.0 / (b[0] + b[1] + b[2]).max(1.0));
    let of = |channel: usize| (a[channel] * of_a - b[channel] * of_b).abs();
    of(0) + of(1) + of(2)
}

/// Whether two colours could be one paper in more and less shade.
pub fn is_same_paper(a: PixelColour, b: PixelColour) -> bool {
    // Near black, hue is mostly noise.
    difference(a, b) < 12.0 || (hue_difference(a, b) < 0.07 && contrast(a, b) < 0.3)
}
