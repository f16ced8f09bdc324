//! Turns a bitmap into a tree: a subject that is cut out, or a photo with a tidy edge.

mod background;
mod cutout;
mod decode;
mod embed;

use image::{ImageFormat, RgbaImage};
use kurbo::{Affine, Rect, Size};
use resvg::tiny_skia::{IntSize, Pixmap};

use super::crops::PhotoThumbnail;
use super::error::{ArtError, ArtResult};
use super::markup::{clipped, cropped, tree_of};
use super::picture::Picture;
use super::renderer::{ArtStyle, PhotoEdge};
use super::visual_signature::VisualSignature;
use crate::geometry::Silhouette;
use background::Background;
use decode::DecodedBitmap;
pub use decode::MAX_PIXELS;

/// The longer side of the copy in which the subject is looked for. It is the same for every size
/// of card, so that a picture is never a photo in one deck and a cut-out in another.
const THUMBNAIL_SIDE: f64 = 640.0;
/// The radius of a photo's corners, as a share of its shorter side.
const CORNER_RADIUS: f64 = 0.13;

pub fn draw(
    bytes: &[u8],
    format: ImageFormat,
    crop: Option<[f64; 4]>,
    style: &ArtStyle,
) -> ArtResult<Picture> {
    let original = DecodedBitmap::decode(bytes, format)?;
    let part = cropped(original.frame(), crop)?.expand().intersect(original.frame());
    to_picture(&original, part, 1.0, style)
}

/// An SVG that had to be rasterised. If it held a bitmap, it is treated as one, and `sharpness` is
/// that bitmap's pixels to each pixel of `pixmap`.
pub fn from_rasterised_svg(
    pixmap: Pixmap,
    sharpness: Option<f64>,
    style: &ArtStyle,
) -> ArtResult<Picture> {
    let (width, height) = (pixmap.width(), pixmap.height());
    let image = RgbaImage::from_raw(width, height, pixmap.take_demultiplied());
    let image = image.ok_or_else(ArtError::blank)?;
    let Some(sharpness) = sharpness else {
        let (body, view) = embed::cut_out(image, style.grey)?;
        return Picture::of(tree_of(view, &body)?).ok_or_else(ArtError::blank);
    };
    let original = DecodedBitmap::from(image);
    to_picture(&original, original.frame(), sharpness, style)
}

/// A bitmap from inside an SVG as an upright PNG of at most `side`, and the pixels that it had.
pub fn for_svg(bytes: &[u8], format: ImageFormat, side: f64) -> ArtResult<(Vec<u8>, u64)> {
    let original = DecodedBitmap::decode(bytes, format)?;
    let image = original.reduced(original.frame(), side)?;
    Ok((embed::png(&image.into())?, original.frame().area() as u64))
}

fn to_picture(
    original: &DecodedBitmap,
    whole: Rect,
    sharpness: f64,
    style: &ArtStyle,
) -> ArtResult<Picture> {
    let thumbnail = original.reduced(whole, THUMBNAIL_SIDE)?;
    // The region of the original that matches a part of the thumbnail, with a small margin.
    let original_region = |part: Rect| {
        let to_whole = stretch(frame(&thumbnail), whole);
        to_whole.transform_rect_bbox(part.inflate(3.0, 3.0)).expand().intersect(whole)
    };
    let on_background = || {
        let background = Background::find(&thumbnail).filter(|_| !style.keep_backdrops)?;
        Some((cutout::subject(&thumbnail, &background)?, background))
    };
    let mut signature = None;
    let (part, (body, view)) = if has_transparency(&thumbnail) {
        let part = original_region(opaque_part(&thumbnail).ok_or_else(ArtError::blank)?);
        (part, embed::cut_out(original.reduced(part, style.pixels())?, style.grey)?)
    } else if let Some((subject, background)) = on_background() {
        let part = original_region(subject);
        let mut image = original.reduced(part, style.pixels())?;
        let to_thumbnail = stretch(whole, frame(&thumbnail)) * stretch(frame(&image), part);
        cutout::remove_background(&mut image, &background, to_thumbnail);
        (part, embed::cut_out(image, style.grey)?)
    } else {
        let small = PhotoThumbnail::of(&thumbnail);
        signature = to_pixmap(&thumbnail).map(|pixmap| VisualSignature::of_photo(&pixmap, small));
        photo(original, whole, style)?
    };
    let picture = Picture::of(tree_of(view, &body)?).ok_or_else(ArtError::blank)?;
    let resolution = sharpness * part.width() / picture.in_units(view.width());
    Ok(Picture {
        resolution: Some(resolution),
        signature: signature.or(picture.signature),
        ..picture
    })
}

fn photo(
    original: &DecodedBitmap,
    whole: Rect,
    style: &ArtStyle,
) -> ArtResult<(Rect, (String, Rect))> {
    let side = whole.size().min_side();
    let square = Size::new(side, side);
    let middle = whole.origin() + ((whole.size() - square) / 2.0).floor().to_vec2();
    let (part, corner) = match style.photo_edge {
        PhotoEdge::Rounded => (whole, CORNER_RADIUS),
        PhotoEdge::Round => (Rect::from_origin_size(middle, square), 0.5),
        PhotoEdge::Untouched => (whole, 0.0),
    };
    let (body, view) = embed::photo(original.reduced(part, style.pixels())?, style.grey)?;
    Ok((part, (clipped(&body, view, corner * view.size().min_side()), view)))
}

fn to_pixmap(opaque: &RgbaImage) -> Option<Pixmap> {
    Pixmap::from_vec(opaque.to_vec(), IntSize::from_wh(opaque.width(), opaque.height())?)
}

fn frame(image: &RgbaImage) -> Rect {
    Rect::new(0.0, 0.0, image.width().into(), image.height().into())
}

/// The transform that maps `from` onto `to`.
fn stretch(from: Rect, to: Rect) -> Affine {
    Affine::translate(-from.origin().to_vec2())
        .then_scale_non_uniform(to.width() / from.width(), to.height() / from.height())
        .then_translate(to.origin().to_vec2())
}

/// Whether over 1% is transparent. Exports often have a stray transparent row, which is not a
/// cut-out.
fn has_transparency(image: &RgbaImage) -> bool {
    image.pixels().filter(|pixel| pixel[3] < 224).count() * 100 > image.pixels().len()
}

fn opaque_part(image: &RgbaImage) -> Option<Rect> {
    let inked = image.enumerate_pixels().filter(|(.., pixel)| pixel[3] >= Silhouette::INK / 4);
    let pixels =
        inked.map(|(x, y, _)| Rect::from_origin_size((f64::from(x), f64::from(y)), (1.0, 1.0)));
    pixels.reduce(|all, pixel| all.union(pixel))
}
