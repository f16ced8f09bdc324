//! Embeds pixels in SVG, in the formats that a PDF takes unchanged or keeps small.

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{DynamicImage, GrayImage, ImageError, RgbaImage};
use kurbo::Rect;

use super::decode::resized;
use super::raster::{Mask, neighbours};
use super::{frame, on_white};
use crate::art::colour::grey_of;
use crate::art::error::{ArtError, ArtResult};
use crate::error::message;

const JPEG_QUALITY: u8 = 82;
/// A cut-out that takes more than this as a PNG is photographic, and is stored as a masked JPEG.
const MAX_PNG_BITS_PER_PIXEL: usize = 3;
/// Viewers enlarge bitmaps each in their own way, so tiny ones are enlarged here.
const MIN_SIDE: f64 = 384.0;

/// SVG elements that draw `image`, with a unit to a pixel.
pub struct EmbeddedImage {
    pub body: String,
    pub image: RgbaImage,
}

/// Whatever is clear becomes white.
pub fn photo(image: RgbaImage, grey: bool) -> ArtResult<EmbeddedImage> {
    let opaque = DynamicImage::from(on_white(&prepared(image, grey)));
    let image = opaque.to_rgba8();
    Ok(EmbeddedImage { body: element("jpeg", &jpeg(opaque, grey)?, frame(&image)), image })
}

/// For a picture with clear parts.
pub fn cut_out(image: RgbaImage, grey: bool) -> ArtResult<EmbeddedImage> {
    let mut image = prepared(image, grey);
    bleed_colours(&mut image);
    let view = frame(&image);
    let lossless = png(&image.clone().into())?;
    if lossless.len() * 8 <= MAX_PNG_BITS_PER_PIXEL * image.pixels().len() {
        return Ok(EmbeddedImage { body: element("png", &lossless, view), image });
    }
    let alpha = GrayImage::from_fn(image.width(), image.height(), |x, y| [image[(x, y)][3]].into());
    let mask = element("png", &png(&alpha.into())?, view);
    let colours =
        element("jpeg", &jpeg(DynamicImage::from(image.clone()).into_rgb8().into(), grey)?, view);
    let size = format!(r#"width="{}" height="{}""#, view.width(), view.height());
    let mask =
        format!(r#"<mask id="cut" maskUnits="userSpaceOnUse" x="0" y="0" {size}>{mask}</mask>"#);
    Ok(EmbeddedImage { body: format!(r#"{mask}<g mask="url(#cut)">{colours}</g>"#), image })
}

fn prepared(mut image: RgbaImage, grey: bool) -> RgbaImage {
    let view = frame(&image);
    let growth = (MIN_SIDE / view.size().max_side()).floor();
    if growth > 1.0 {
        let larger = resized(&image.clone().into(), view, view.size() * growth);
        image = larger.map_or(image, DynamicImage::into_rgba8);
    }
    if grey {
        for pixel in image.pixels_mut() {
            let level = grey_of([pixel[0], pixel[1], pixel[2]]);
            pixel.0 = [level, level, level, pixel[3]];
        }
    }
    image
}

/// PDF viewers interpolate colour and opacity separately, so the colour under transparent pixels
/// shows as a fringe. Next to the subject it is set to the subject's, and further off to white.
fn bleed_colours(image: &mut RgbaImage) {
    let size = image.dimensions();
    let pixels = image.as_chunks_mut::<4>().0;
    let mut clear = Mask::new(size, |at| pixels[at][3] == 0);
    pixels.iter_mut().filter(|pixel| pixel[3] == 0).for_each(|pixel| *pixel = [255, 255, 255, 0]);
    let around = |at: usize| neighbours(at, size.0 as usize, (size.0 * size.1) as usize);
    let mut edge = clear.edge();
    for _ in 0..3 {
        for &at in &edge {
            if let Some(source) = around(at).find(|&next| !clear.on[next]) {
                let [red, green, blue, _] = pixels[source];
                pixels[at] = [red, green, blue, 0];
            }
        }
        edge.iter().for_each(|&at| clear.on[at] = false);
        edge = edge.into_iter().flat_map(around).filter(|&next| clear.on[next]).collect();
        edge.sort_unstable();
        edge.dedup();
    }
}

pub fn png(image: &DynamicImage) -> ArtResult<Vec<u8>> {
    let mut bytes = Vec::new();
    image.write_with_encoder(PngEncoder::new(&mut bytes)).map_err(encoding_error)?;
    Ok(bytes)
}

/// Whatever is clear becomes white.
pub fn jpeg_on_white(image: &RgbaImage) -> ArtResult<Vec<u8>> {
    jpeg(on_white(image).into(), false)
}

fn jpeg(opaque: DynamicImage, grey: bool) -> ArtResult<Vec<u8>> {
    let opaque = if grey { opaque.into_luma8().into() } else { opaque };
    let mut bytes = Vec::new();
    let encoder = JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY);
    opaque.write_with_encoder(encoder).map_err(encoding_error)?;
    Ok(bytes)
}

fn encoding_error(cause: ImageError) -> ArtError {
    ArtError::new(
        message!("cannot be stored: {cause}", cause = cause.to_string()),
        "export it as an ordinary JPEG or PNG",
    )
}

fn element(kind: &str, bytes: &[u8], view: Rect) -> String {
    let width = view.width();
    let height = view.height();
    let data = BASE64_STANDARD.encode(bytes);
    format!(r#"<image width="{width}" height="{height}" href="data:image/{kind};base64,{data}"/>"#)
}
