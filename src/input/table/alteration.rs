//! How a sheet crops, flips and turns a picture, and a copy of the picture as it then shows.
//!
//! Excel and LibreOffice do all this to the pixels as they are stored, whatever their EXIF
//! orientation. Excel sets a phone's photo upright by turning it in the sheet.

use std::f64::consts::FRAC_PI_2;
use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{DynamicImage, ImageDecoder, ImageEncoder, ImageFormat, ImageReader, Rgba, RgbaImage};
use imageproc::geometric_transformations::{Border, Interpolation, rotate_about_center_no_crop};
use kurbo::{Affine, Vec2};

use super::resolution::pixels_per_point;
use crate::input::metadata;
use crate::world::{Digest, IN_BROWSER, Stamp};

/// In radians. A smaller turn does not show.
const LEAST_TURN: f64 = 0.005;
const JPEG_QUALITY: u8 = 95;
const MAX_PIXELS: u64 = if IN_BROWSER { 52_000_000 } else { 120_000_000 };

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Alteration {
    /// What is cut off the left, the top, the right and the bottom.
    pub crop: [f64; 4],
    /// Whether `crop` is in points at the picture's own resolution, and not in shares of its sides.
    pub is_crop_in_points: bool,
    pub outline: CropOutline,
    /// The flips and turns that follow the crop, with y downwards.
    pub turn: Affine,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum CropOutline {
    #[default]
    Rectangle,
    Ellipse,
    /// One that Roundel cannot cut, such as a heart.
    Other,
}

impl Alteration {
    pub fn shows(&self) -> bool {
        let (is_mirrored, angle) = self.mirror_and_angle();
        self.crop.iter().any(|&side| side > 0.0)
            || self.outline != CropOutline::Rectangle
            || is_mirrored
            || angle.abs() > LEAST_TURN
    }

    /// Whether left and right change places, and the clockwise turn after that.
    fn mirror_and_angle(&self) -> (bool, f64) {
        let [_, _, down_x, down_y, ..] = self.turn.as_coeffs();
        (self.turn.determinant() < 0.0, libm::atan2(-down_x, down_y))
    }
}

/// A workbook's picture, decoded once for all the cells that show a part of it.
pub struct SheetBitmap {
    image: DynamicImage,
    profile: Option<Vec<u8>>,
    is_jpeg: bool,
    pixels_per_point: [f64; 2],
    digest: Digest,
}

impl SheetBitmap {
    /// `None` for a drawing, for a bitmap that is damaged or too large, and for one in CMYK.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let format = image::guess_format(bytes).ok()?;
        let mut decoder =
            ImageReader::with_format(Cursor::new(bytes), format).into_decoder().ok()?;
        let (width, height) = decoder.dimensions();
        let profile = decoder.icc_profile().ok().flatten();
        let space = profile.as_ref().and_then(|profile| profile.get(16..20));
        let is_rgb = space == Some(b"RGB ");
        if u64::from(width) * u64::from(height) > MAX_PIXELS || space == Some(b"CMYK") {
            return None;
        }
        Some(Self {
            image: DynamicImage::from_decoder(decoder).ok()?,
            profile: profile.filter(|_| is_rgb),
            is_jpeg: format == ImageFormat::Jpeg,
            pixels_per_point: pixels_per_point(bytes),
            digest: Digest::of(bytes),
        })
    }

    /// A file with only what the sheet shows.
    pub fn altered(&self, alteration: &Alteration) -> Option<Vec<u8>> {
        let [x, y, width, height] = self.part_inside(alteration)?;
        let mut image = self.image.crop_imm(x, y, width, height);
        match alteration.outline {
            CropOutline::Rectangle => {}
            CropOutline::Ellipse => image = within_ellipse(image.into_rgba8()).into(),
            CropOutline::Other => return None,
        }
        let (is_mirrored, angle) = alteration.mirror_and_angle();
        if is_mirrored {
            image = image.fliph();
        }
        let file = self.encoded(turned(image, angle)?)?;
        // Another release may encode it otherwise, so a record knows it by how it was made.
        let degrees = (angle.to_degrees().round() as i32).rem_euclid(360);
        let recipe = format!(
            "{} {x} {y} {width} {height} {} {is_mirrored} {degrees}",
            self.digest,
            alteration.outline == CropOutline::Ellipse
        );
        metadata::stamped(&file, &Stamp::naming(Digest::exact(recipe.as_bytes())))
    }

    /// The left, top, width and height of what the crop leaves, in pixels.
    fn part_inside(&self, alteration: &Alteration) -> Option<[u32; 4]> {
        let (width, height) = (self.image.width(), self.image.height());
        let unit = match alteration.is_crop_in_points {
            true => self.pixels_per_point,
            false => [width.into(), height.into()],
        };
        // A negative crop is a margin, and counts as none.
        let [left, top, right, bottom] =
            [0, 1, 2, 3].map(|side| (alteration.crop[side] * unit[side % 2]).round() as u32);
        let left_of = |side: u32, cuts: u32| side.checked_sub(cuts).filter(|&rest| rest > 0);
        let width = left_of(width, left.saturating_add(right))?;
        Some([left, top, width, left_of(height, top.saturating_add(bottom))?])
    }

    fn encoded(&self, image: DynamicImage) -> Option<Vec<u8>> {
        let mut file = Vec::new();
        if image.color().has_alpha() {
            self.write(image.into_rgba8().into(), PngEncoder::new(&mut file))?;
        } else if self.is_jpeg {
            let encoder = JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY);
            self.write(image.into_rgb8().into(), encoder)?;
        } else {
            self.write(image.into_rgb8().into(), PngEncoder::new(&mut file))?;
        }
        Some(file)
    }

    fn write(&self, image: DynamicImage, mut encoder: impl ImageEncoder) -> Option<()> {
        if let Some(profile) = &self.profile {
            encoder.set_icc_profile(profile.clone()).ok()?;
        }
        image.write_with_encoder(encoder).ok()
    }
}

/// Nothing is left of the colours outside it, since a transparent pixel can still be read.
const CLEAR: Rgba<u8> = Rgba([255, 255, 255, 0]);

fn within_ellipse(mut image: RgbaImage) -> RgbaImage {
    let radii = Vec2::new(image.width().into(), image.height().into()) / 2.0;
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let offset = Vec2::new(f64::from(x) + 0.5, f64::from(y) + 0.5) - radii;
        if Vec2::new(offset.x / radii.x, offset.y / radii.y).hypot2() > 1.0 {
            *pixel = CLEAR;
        }
    }
    image
}

fn turned(image: DynamicImage, angle: f64) -> Option<DynamicImage> {
    let quarters = (angle / FRAC_PI_2).round();
    if (angle - quarters * FRAC_PI_2).abs() > LEAST_TURN {
        // A long strip takes far more room on the slant.
        let side = u64::from(image.width()) + u64::from(image.height());
        let (image, border) = (image.into_rgba8(), Border::Constant(CLEAR));
        return (side * side / 2 <= MAX_PIXELS).then(|| {
            rotate_about_center_no_crop(&image, angle as f32, Interpolation::Bilinear, border)
                .into()
        });
    }
    Some(match (quarters as i32).rem_euclid(4) {
        1 => image.rotate90(),
        2 => image.rotate180(),
        3 => image.rotate270(),
        _ => image,
    })
}
