//! Embeds pixels in SVG, in the formats that a PDF takes unchanged or keeps small.

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{DynamicImage, GrayImage, ImageError, RgbaImage};
use kurbo::{Affine, BezPath, Rect};

use super::decode::resized;
use super::raster::{Mask, neighbours};
use super::{frame, on_white};
use crate::art::colour::grey_of;
use crate::art::error::{ArtError, ArtResult, art_error};
use crate::art::markup::coverage;

const JPEG_QUALITY: u8 = 82;
/// A cut-out that takes more than this as a PNG is photographic, and is stored as a masked JPEG.
const MAX_PNG_BITS_PER_PIXEL: usize = 3;
/// Viewers enlarge bitmaps each in their own way, so tiny ones are enlarged here.
const MIN_SIDE: f64 = 384.0;
/// The pixels that are kept beyond the printed shape, since viewers interpolate across its edge.
const RIM: f64 = 2.0;
/// Background removers leave an opacity of up to this over what they took away. It does not print.
const MAX_CLEAR: u8 = 5;

/// SVG elements that draw `image`, with a unit to a pixel.
pub struct EmbeddedImage {
    pub body: String,
    pub image: RgbaImage,
}

/// For a picture that is clipped to the `shape` of its frame. Whatever is clear becomes white.
pub fn photo(
    image: RgbaImage,
    grey: bool,
    shape: impl FnOnce(Rect) -> BezPath,
) -> ArtResult<EmbeddedImage> {
    let mut image = DynamicImage::from(on_white(&prepared(image, grey))).into_rgba8();
    let shape = shape(frame(&image));
    erase_outside(&mut image, &shape, [u8::MAX; 4])?;
    let body = element("jpeg", &jpeg(on_white(&image).into(), grey)?, frame(&image));
    Ok(EmbeddedImage { body, image })
}

/// For a painting of which only `shape` is printed.
pub fn part(mut image: RgbaImage, shape: &BezPath, grey: bool) -> ArtResult<EmbeddedImage> {
    if image.pixels().all(|pixel| pixel[3] == u8::MAX) {
        let width = f64::from(image.width());
        return photo(image, grey, |view| Affine::scale(view.width() / width) * shape);
    }
    erase_outside(&mut image, shape, [0; 4])?;
    cut_out(image, grey)
}

/// A clip only hides pixels, and anyone can take the whole image out of a PDF or an SVG.
fn erase_outside(image: &mut RgbaImage, shape: &BezPath, blank: [u8; 4]) -> ArtResult<()> {
    let kept = coverage(shape, RIM, frame(image).size()).ok_or_else(ArtError::blank)?;
    let pixels = image.pixels_mut().zip(kept.data());
    pixels.filter(|&(_, &kept)| kept == 0).for_each(|(pixel, _)| pixel.0 = blank);
    Ok(())
}

/// For a picture with clear parts.
pub fn cut_out(image: RgbaImage, grey: bool) -> ArtResult<EmbeddedImage> {
    let mut image = prepared(image, grey);
    image.pixels_mut().filter(|pixel| pixel[3] <= MAX_CLEAR).for_each(|pixel| pixel[3] = 0);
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
    art_error!("bitmap-cannot-be-stored", cause = cause.to_string())
}

fn element(kind: &str, bytes: &[u8], view: Rect) -> String {
    let width = view.width();
    let height = view.height();
    let data = BASE64_STANDARD.encode(bytes);
    format!(r#"<image width="{width}" height="{height}" href="data:image/{kind};base64,{data}"/>"#)
}
