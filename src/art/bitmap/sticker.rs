//! Cuts a photo along its outline, and sets a head upright.

use image::{DynamicImage, RgbaImage};
use kurbo::{Affine, Rect, Shape};
use resvg::tiny_skia::{FilterQuality, IntSize, Mask, Pixmap, PixmapPaint};

use super::decode::DecodedBitmap;
use super::exposure::Exposure;
use super::painting::{DrawnBitmap, drawn};
use super::{embed, frame, on_white, stretch, to_image};
use crate::art::error::{ArtError, ArtResult};
use crate::art::markup::{coverage, skia_transform};
use crate::art::style::ArtStyle;
use crate::art::treatment::PictureKind;
use crate::symbols::PhotoOutline;

/// A smaller sticker is enlarged to this, so that its edge is smooth.
const MIN_SIDE: f64 = 400.0;

pub fn draw(
    original: &DecodedBitmap,
    outline: &PhotoOutline,
    style: &ArtStyle,
) -> ArtResult<DrawnBitmap> {
    let path = outline.path(original.frame().size());
    let upright = Affine::rotate(-outline.tilt.unwrap_or(0.0).to_radians());
    let bounds = (upright * &path).bounding_box();
    let length = Some(bounds.size().max_side()).filter(|&length| length >= 1.0);
    let length = length.ok_or_else(ArtError::blank)?;
    let scale = length.max(MIN_SIDE).min(style.pixels()) / length;
    let view = bounds.scale_from_origin(scale).inflate(2.0, 2.0);
    let to_view = upright.then_scale(scale).then_translate(-view.origin().to_vec2());

    let region = path.bounding_box().inflate(2.0, 2.0).expand().intersect(original.frame());
    let mut photo = original.reduced(region, scale * region.size().max_side())?;
    let exposure = Exposure::of(original)?;
    exposure.inspect(|exposure| exposure.apply(&mut photo));
    let mask = coverage(&(to_view * path), 0.0, view.size()).ok_or_else(ArtError::blank)?;
    let sticker = masked(&photo, region, to_view, &mask).ok_or_else(ArtError::blank)?;
    let embedded = embed::cut_out(to_image(sticker)?, style.is_grey())?;
    let kind = PictureKind::Sticker { is_head: outline.tilt.is_some() };
    let mut artwork = drawn(embedded, None, Some(view.width() / scale), kind)?;
    artwork.treatment.is_brightened = exposure.is_some();
    Ok(artwork)
}

/// `photo` shows the `region` of the original, which `to_view` maps onto the `mask`.
fn masked(photo: &RgbaImage, region: Rect, to_view: Affine, mask: &Mask) -> Option<Pixmap> {
    let opaque = DynamicImage::from(on_white(photo)).into_rgba8().into_raw();
    let source = Pixmap::from_vec(opaque, IntSize::from_wh(photo.width(), photo.height())?)?;
    let mut sticker = Pixmap::new(mask.width(), mask.height())?;
    let placed = to_view * stretch(frame(photo), region);
    // The slower filter shows only where pixels are enlarged.
    let is_enlarged = placed.determinant() > 1.1;
    let quality = if is_enlarged { FilterQuality::Bicubic } else { FilterQuality::Bilinear };
    let paint = PixmapPaint { quality, ..PixmapPaint::default() };
    sticker.draw_pixmap(0, 0, source.as_ref(), &paint, skia_transform(placed), Some(mask));
    Some(sticker)
}
