//! Turns a bitmap into a tree: a subject that is cut out, a drawing, or a photo with a tidy edge.

mod backdrop;
mod bars;
mod chequer;
mod circle;
mod cutout;
mod decode;
mod distance;
mod embed;
mod exposure;
mod flag;
mod guess;
mod heic;
mod jpeg;
mod painting;
mod paper;
mod part;
mod profile;
pub mod raster;
mod recent;
mod round;
mod runs;
mod sticker;
pub mod tagged;

use image::{GenericImageView, RgbaImage};
use kurbo::{Affine, Rect, Shape, Size};
use resvg::tiny_skia::Pixmap;

use super::artwork::Artwork;
use super::error::{ArtError, ArtResult};
use super::file::BitmapFormat;
use super::markup::{crop_to, cropped};
use super::style::ArtStyle;
use super::treatment::PictureKind;
use crate::symbols::{PhotoEdge, PhotoOutline, Treat};
use backdrop::Backdrop;
pub use decode::{DecodedBitmap, MAX_PIXELS, pixel_count};
pub use embed::{cut_out as embed_cut_out, jpeg_on_white, part as embed_part, png as encode_png};
pub use flag::{has_flag_proportions, is_flag};
use guess::Content;
pub use painting::DrawnBitmap;
use paper::{Drawing, Extent};
use part::BitmapPart;
pub use raster::on_white;
pub use recent::RecentBitmaps;
pub use round::around as square_around;

/// The longer side of the copy in which the subject is looked for. It is the same for every size
/// of card, so that a picture is never a photo in one deck and a cut-out in another.
pub const THUMBNAIL_SIDE: f64 = 640.0;
/// The same for a page of small drawings.
const PAGE_SIDE: f64 = 900.0;

/// The part of `original` that `crop` leaves. With an `outline` it is a photo, whatever it looks
/// like.
pub fn draw(
    original: &DecodedBitmap,
    crop: Option<[f64; 4]>,
    outline: Option<&PhotoOutline>,
    style: &ArtStyle,
) -> ArtResult<DrawnBitmap> {
    if let Some(outline) = outline.filter(|_| style.photo_edge == PhotoEdge::Head) {
        return sticker::draw(original, outline, style);
    }
    let subject = outline.map(|outline| outline.path(original.frame().size()));
    let as_photo = ArtStyle { treat: Treat::Photo, ..style.clone() };
    let style = if subject.is_some() { &as_photo } else { style };
    let asked = cropped(original.frame(), crop)?;
    let part = asked.expand().intersect(original.frame());
    let small = original.reduced(part, THUMBNAIL_SIDE)?;
    let extent = crop.map_or(Extent::Whole, |cuts| Extent::Crop(cuts.map(|cut| cut > 0.0)));
    let whole = BitmapPart { original, part, small, style };
    let is_untouched = style.treat == Treat::Whole || style.keep_backdrops || crop.is_some();
    let inset = if is_untouched { None } else { whole.inset()? };
    // A round photo's circle stays within the crop, or within the bars.
    let limits = inset.as_ref().map(|(picture, _)| picture.part).or(crop.map(|_| asked));
    let (picture, content) = inset.unwrap_or_else(|| {
        let content = guess::content(&whole.small, part.size(), extent, style);
        (whole, content)
    });
    if let Some(artwork) = picture.off_chequer(&content)? {
        return Ok(artwork);
    }
    match content {
        Content::Transparent => picture.transparent(PictureKind::AsDrawn),
        Content::OnBackdrop(backdrop, bounds) => picture.cut_out(backdrop, bounds),
        Content::LineArt(backdrop, bounds) => picture.drawing(bounds, |image, _| {
            for (value, &white) in image.iter_mut().zip(backdrop.0.iter().cycle()) {
                *value = (u32::from(*value) * 255 / u32::from(white)).min(255) as u8;
            }
        }),
        Content::OnPaper(drawing) => {
            picture.drawing(drawing.bounds, |image, to_small| drawing.flatten(image, to_small))
        }
        Content::Fading(bounds) => picture.uncut(bounds),
        Content::WithFooter(share) => {
            let mut artwork = picture.rectangle(PictureKind::Whole)?;
            artwork.treatment.footer = Some((100.0 * share).ceil() as u8 + 1);
            Ok(artwork)
        }
        Content::Photo if style.closes_in() => {
            let is_guessed = style.treat == Treat::Auto && !style.is_round_chosen;
            match is_guessed && guess::is_art_on_backdrop(&picture.small, style) {
                true => picture.rectangle(PictureKind::Photo(PhotoEdge::Rounded)),
                false => picture.round(limits, subject.as_ref()),
            }
        }
        Content::Photo => picture.rectangle(PictureKind::Photo(style.photo_edge)),
        Content::Whole => picture.rectangle(PictureKind::Whole),
    }
}

/// With as many pixels as [`draw`] is likely to need, so that a picture is decoded only once.
pub fn decode_to_draw(
    bytes: &[u8],
    format: BitmapFormat,
    outline: Option<&PhotoOutline>,
    style: &ArtStyle,
) -> ArtResult<DecodedBitmap> {
    let Some(outline) = outline else {
        return DecodedBitmap::decode_for(bytes, format, style.pixels().max(THUMBNAIL_SIDE));
    };
    let share = outline.path(Size::new(1.0, 1.0)).bounding_box().size().min_side();
    DecodedBitmap::decode_small(bytes, format, (style.pixels() / share).max(THUMBNAIL_SIDE))
}

/// An SVG that had to be rasterised. If it held a bitmap, it is treated as one, and `sharpness` is
/// that bitmap's pixels to each pixel of `pixmap`.
pub fn from_rasterised_svg(
    pixmap: Pixmap,
    sharpness: Option<f64>,
    style: &ArtStyle,
) -> ArtResult<Artwork> {
    let image = to_image(pixmap)?;
    let Some(sharpness) = sharpness else {
        let embedded = embed::cut_out(image, style.is_grey())?;
        return painting::drawn(embedded, None, None, PictureKind::AsDrawn)?.into_artwork();
    };
    let mut artwork = draw(&image.into(), None, None, style)?.into_artwork()?;
    artwork.picture.resolution = artwork.picture.resolution.map(|pixels| pixels * sharpness);
    Ok(artwork)
}

/// A bitmap from inside an SVG as an upright PNG of at most `side`, and the pixels that it had.
pub fn for_svg(bytes: &[u8], format: BitmapFormat, side: f64) -> ArtResult<(Vec<u8>, u64)> {
    let original = DecodedBitmap::decode_for(bytes, format, side)?;
    let image = original.reduced(original.frame(), side)?;
    Ok((embed::png(&image.into())?, original.frame().area() as u64))
}

/// Whether the `part` of `original` may be a photo of people.
pub fn may_show_people(original: &DecodedBitmap, part: Rect, style: &ArtStyle) -> ArtResult<bool> {
    let small = original.reduced(part, THUMBNAIL_SIDE)?;
    Ok(guess::may_show_people(
        &guess::content(&small, part.size(), Extent::Whole, style),
        &small,
        style,
    ))
}

/// A crop for each separate drawing in what `crop` leaves, or none if that is no page of drawings.
/// With `is_page`, the user has said that it is one.
pub fn separate_drawings(
    original: &DecodedBitmap,
    crop: Option<[f64; 4]>,
    is_page: bool,
) -> ArtResult<Vec<[f64; 4]>> {
    let page = cropped(original.frame(), crop)?.expand().intersect(original.frame());
    let small = on_white(&original.reduced(page, PAGE_SIDE)?);
    let is_clean = || Backdrop::find(&small).is_some_and(|it| !it.subject_runs_off(&small));
    let find = if is_page || is_clean() { Drawing::find } else { Drawing::recognise };
    let figures = find(&small, Extent::Split).map(|page| paper::separate_figures(&page.ink));
    let to_crop = |figure: Rect| {
        // The paper around a figure shows what colour the paper is.
        let margin = 0.05 * figure.size().max_side() + 4.0;
        let part = stretch(frame(&small), page).transform_rect_bbox(figure.inflate(margin, margin));
        crop_to(part.intersect(page), original.frame()).map(|share| (share * 1e4).round() / 1e4)
    };
    Ok(figures.into_iter().flatten().map(to_crop).collect())
}

pub fn to_image(pixmap: Pixmap) -> ArtResult<RgbaImage> {
    let (width, height) = (pixmap.width(), pixmap.height());
    RgbaImage::from_raw(width, height, pixmap.take_demultiplied()).ok_or_else(ArtError::blank)
}

pub fn frame(image: &impl GenericImageView) -> Rect {
    Rect::new(0.0, 0.0, image.width().into(), image.height().into())
}

/// The transform that maps `from` onto `to`.
pub fn stretch(from: Rect, to: Rect) -> Affine {
    Affine::translate(-from.origin().to_vec2())
        .then_scale_non_uniform(to.width() / from.width(), to.height() / from.height())
        .then_translate(to.origin().to_vec2())
}
