//! Turns a bitmap into a tree: a subject that is cut out, or a photo with a tidy edge.

mod cutout;
mod decode;
mod embed;
mod paper;

use image::{ImageFormat, RgbaImage};
use kurbo::{Affine, Rect, Size};
use resvg::tiny_skia::{IntSize, Pixmap};

use super::error::{ArtError, ArtResult};
use super::markup::{clipped, cropped, tree_of};
use super::picture::Picture;
use super::renderer::{ArtStyle, PhotoEdge};
use super::signature::VisualSignature;
use crate::geometry::Silhouette;
pub use decode::MAX_PIXELS;
use decode::Original;
use paper::Paper;

/// The longer side of the copy in which the subject is looked for. It is the same for every size
/// of card, so that a picture is never a photo in one deck and a cut-out in another.
const SURVEY: f64 = 640.0;
/// The radius of a photo's corners, as a share of its shorter side.
const CORNER: f64 = 0.13;

pub fn draw(
    bytes: &[u8],
    format: ImageFormat,
    crop: Option<[f64; 4]>,
    style: &ArtStyle,
) -> ArtResult<Picture> {
    let original = Original::decode(bytes, format)?;
    let part = cropped(original.frame(), crop)?.expand().intersect(original.frame());
    treat(&original, part, 1.0, style)
}

/// An SVG that had to be painted. If it held a bitmap, it is treated as one, and `sharpness` is
/// that bitmap's pixels to each of the painting's.
pub fn from_painting(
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
    let original = Original::from(image);
    treat(&original, original.frame(), sharpness, style)
}

/// A bitmap from inside an SVG as an upright PNG of at most `side`, and the pixels that it had.
pub fn for_svg(bytes: &[u8], format: ImageFormat, side: f64) -> ArtResult<(Vec<u8>, u64)> {
    let original = Original::decode(bytes, format)?;
    let image = original.reduced(original.frame(), side)?;
    Ok((embed::png(&image.into())?, original.frame().area() as u64))
}

fn treat(original: &Original, whole: Rect, sharpness: f64, style: &ArtStyle) -> ArtResult<Picture> {
    let survey = original.reduced(whole, SURVEY)?;
    // The pixels of the original that lie under a part of the survey, with a little to spare.
    let under = |part: Rect| {
        let to_whole = stretch(frame(&survey), whole);
        to_whole.transform_rect_bbox(part.inflate(3.0, 3.0)).expand().intersect(whole)
    };
    let on_paper = || {
        let paper = Paper::find(&survey).filter(|_| !style.keep_backdrops)?;
        Some((cutout::subject(&survey, &paper)?, paper))
    };
    let mut signature = None;
    let (part, (body, view)) = if is_see_through(&survey) {
        let part = under(opaque_part(&survey).ok_or_else(ArtError::blank)?);
        (part, embed::cut_out(original.reduced(part, style.pixels())?, style.grey)?)
    } else if let Some((subject, paper)) = on_paper() {
        let part = under(subject);
        let mut image = original.reduced(part, style.pixels())?;
        let to_survey = stretch(whole, frame(&survey)) * stretch(frame(&image), part);
        cutout::lift(&mut image, &paper, to_survey);
        (part, embed::cut_out(image, style.grey)?)
    } else {
        signature = painting(&survey).as_ref().map(VisualSignature::of_photo);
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

fn photo(original: &Original, whole: Rect, style: &ArtStyle) -> ArtResult<(Rect, (String, Rect))> {
    let side = whole.size().min_side();
    let square = Size::new(side, side);
    let middle = whole.origin() + ((whole.size() - square) / 2.0).floor().to_vec2();
    let (part, corner) = match style.photo_edge {
        PhotoEdge::Rounded => (whole, CORNER),
        PhotoEdge::Round => (Rect::from_origin_size(middle, square), 0.5),
        PhotoEdge::Untouched => (whole, 0.0),
    };
    let (body, view) = embed::photo(original.reduced(part, style.pixels())?, style.grey)?;
    Ok((part, (clipped(&body, view, corner * view.size().min_side()), view)))
}

fn painting(opaque: &RgbaImage) -> Option<Pixmap> {
    Pixmap::from_vec(opaque.to_vec(), IntSize::from_wh(opaque.width(), opaque.height())?)
}

fn frame(image: &RgbaImage) -> Rect {
    Rect::new(0.0, 0.0, image.width().into(), image.height().into())
}

/// Lays `from` over `to`.
fn stretch(from: Rect, to: Rect) -> Affine {
    Affine::translate(-from.origin().to_vec2())
        .then_scale_non_uniform(to.width() / from.width(), to.height() / from.height())
        .then_translate(to.origin().to_vec2())
}

/// A stray clear row, as exports often have, does not make an outline.
fn is_see_through(image: &RgbaImage) -> bool {
    image.pixels().filter(|pixel| pixel[3] < 224).count() * 100 > image.pixels().len()
}

fn opaque_part(image: &RgbaImage) -> Option<Rect> {
    let inked = image.enumerate_pixels().filter(|(.., pixel)| pixel[3] >= Silhouette::INK / 4);
    let pixels =
        inked.map(|(x, y, _)| Rect::from_origin_size((f64::from(x), f64::from(y)), (1.0, 1.0)));
    pixels.reduce(|all, pixel| all.union(pixel))
}
