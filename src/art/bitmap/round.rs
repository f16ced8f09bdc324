//! Takes the square of a round photo out of its original, and fills in what lies past the edge.

use image::{DynamicImage, RgbaImage, imageops};
use kurbo::{Affine, Point, Rect};

use super::circle::{self, DIAMETERS};
use super::decode::DecodedBitmap;
use super::raster::on_white;
use super::{frame, stretch};
use crate::art::error::ArtResult;

/// The side of the copy that is blurred to fill in.
const BLUR_SIDE: u32 = 40;
/// The share of the square over which the photo's edge gives way to the blur.
const FADE: f64 = 0.03;

/// The square for the circle, in the original's pixels. `small` is a copy of the `part` of it that
/// the user's `crop`, if any, leaves.
pub fn square(small: &RgbaImage, part: Rect, crop: Option<Rect>) -> Rect {
    // Rounding in a project file leaves a crop not quite square.
    let is_square = |crop: &Rect| crop.size().max_side() <= 1.02 * crop.size().min_side();
    if let Some(crop) = crop.filter(is_square) {
        return Rect::from_center_size(
            crop.center(),
            (crop.size().min_side(), crop.size().min_side()),
        );
    }
    // What the user has cut away must not come back.
    let diameters = if crop.is_some() { &DIAMETERS[..1] } else { &DIAMETERS };
    let found = circle::place(&on_white(small), diameters);
    let side = found.width() / frame(small).size().min_side() * part.size().min_side();
    Rect::from_center_size(stretch(frame(small), part) * found.center(), (side, side))
}

/// The pixels of `square`, at most `side` across.
pub fn pixels(original: &DecodedBitmap, square: Rect, side: f64) -> ArtResult<RgbaImage> {
    let part = square.expand().intersect(original.frame());
    let scale = (side / square.width()).min(1.0);
    let photo = original.reduced(part, part.size().max_side() * scale)?;
    // The blur would bring out the colours under clear pixels.
    let photo = DynamicImage::from(on_white(&photo)).into_rgba8();
    let side = ((square.width() * scale).round() as u32).max(1);
    let to_photo = stretch(part, frame(&photo))
        * Affine::scale(square.width() / f64::from(side)).then_translate(square.origin().to_vec2());
    // The photo's nearest pixel, and how far away that is.
    let nearest = |x: u32, y: u32| {
        let at = to_photo * Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
        let inside = |at: f64, length: u32| at.clamp(0.5, f64::from(length) - 0.5);
        let (x, y) = (inside(at.x, photo.width()), inside(at.y, photo.height()));
        (photo[(x as u32, y as u32)], (at - Point::new(x, y)).length())
    };
    let mut image = RgbaImage::from_fn(side, side, |x, y| nearest(x, y).0);
    if original.frame().inflate(1.0, 1.0).contains_rect(square) {
        return Ok(image);
    }
    let blurred = imageops::fast_blur(&imageops::thumbnail(&image, BLUR_SIDE, BLUR_SIDE), 2.0);
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let share = (nearest(x, y).1 / (FADE * f64::from(side))).min(1.0);
        let [u, v] = [x, y].map(|at| (at as f32 + 0.5) / side as f32);
        if let Some(soft) =
            (share > 0.0).then(|| imageops::sample_bilinear(&blurred, u, v)).flatten()
        {
            let mixed = |i: usize| f64::from(pixel[i]) * (1.0 - share) + f64::from(soft[i]) * share;
            pixel.0 = [0, 1, 2, 3].map(|i| mixed(i).round() as u8);
        }
    }
    Ok(image)
}
