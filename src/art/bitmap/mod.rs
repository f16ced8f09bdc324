//! Turns a bitmap into a tree: a subject that is cut out, a drawing, or a photo with a tidy edge.

mod backdrop;
mod circle;
mod cutout;
mod decode;
mod embed;
mod flag;
mod guess;
mod heic;
mod jpeg;
mod painting;
mod paper;
mod profile;
pub mod raster;
mod recent;
mod round;
mod runs;
pub mod tagged;

use image::{DynamicImage, GenericImageView, RgbImage, RgbaImage, imageops};
use kurbo::{Affine, Rect, Shape};
use resvg::tiny_skia::{IntSize, Pixmap};

use super::artwork::Artwork;
use super::crops::PhotoThumbnail;
use super::error::{ArtError, ArtResult};
use super::file::BitmapFormat;
use super::markup::{crop_to, cropped};
use super::style::ArtStyle;
use super::treatment::PictureKind;
use super::visual_signature::VisualSignature;
use crate::geometry::{Silhouette, union};
use crate::symbols::PhotoEdge;
use backdrop::Backdrop;
pub use decode::{DecodedBitmap, MAX_PIXELS};
use embed::EmbeddedImage;
pub use embed::{cut_out as embed_cut_out, jpeg_on_white, part as embed_part, png as encode_png};
pub use flag::{has_flag_proportions, is_flag};
use guess::Content;
use paper::{Drawing, Extent};
pub use raster::on_white;
pub use recent::RecentBitmaps;

/// The longer side of the copy in which the subject is looked for. It is the same for every size
/// of card, so that a picture is never a photo in one deck and a cut-out in another.
pub const THUMBNAIL_SIDE: f64 = 640.0;
/// The same for a page of small drawings.
const PAGE_SIDE: f64 = 900.0;
/// The radius of a photo's corners, as a share of its shorter side.
const CORNER_RADIUS: f64 = 0.13;
/// Lines are thickened in a copy of at least this size, so that they get smooth edges.
const MIN_DRAWING_SIDE: f64 = 480.0;

/// The part of `original` that `crop` leaves.
pub fn draw(
    original: &DecodedBitmap,
    crop: Option<[f64; 4]>,
    style: &ArtStyle,
) -> ArtResult<Artwork> {
    let asked = cropped(original.frame(), crop)?;
    let part = asked.expand().intersect(original.frame());
    let small = original.reduced(part, THUMBNAIL_SIDE)?;
    let extent = crop.map_or(Extent::Whole, |cuts| Extent::Crop(cuts.map(|cut| cut > 0.0)));
    let content = guess::content(&small, part.size(), extent, style);
    let picture = BitmapPart { original, part, small, style };
    match content {
        Content::Transparent => picture.transparent(),
        Content::OnBackdrop(backdrop, bounds) => picture.cut_out(backdrop, bounds),
        Content::LineArt(backdrop, bounds) => picture.drawing(bounds, |image, _| {
            for (value, &white) in image.iter_mut().zip(backdrop.0.iter().cycle()) {
                *value = (u32::from(*value) * 255 / u32::from(white)).min(255) as u8;
            }
        }),
        Content::OnPaper(drawing) => {
            picture.drawing(drawing.bounds, |image, to_small| drawing.flatten(image, to_small))
        }
        Content::Photo if style.photo_edge == PhotoEdge::Round => {
            picture.round(crop.map(|_| asked))
        }
        Content::Photo => picture.rectangle(PictureKind::Photo(style.photo_edge)),
        Content::Whole => picture.rectangle(PictureKind::Whole),
    }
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
        return painting::artwork(embedded, None, PictureKind::AsDrawn);
    };
    let mut artwork = draw(&image.into(), None, style)?;
    artwork.picture.resolution = artwork.picture.resolution.map(|pixels| pixels * sharpness);
    Ok(artwork)
}

/// A bitmap from inside an SVG as an upright PNG of at most `side`, and the pixels that it had.
pub fn for_svg(bytes: &[u8], format: BitmapFormat, side: f64) -> ArtResult<(Vec<u8>, u64)> {
    let original = DecodedBitmap::decode_for(bytes, format, side)?;
    let image = original.reduced(original.frame(), side)?;
    Ok((embed::png(&image.into())?, original.frame().area() as u64))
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

/// The part of a bitmap that becomes a picture.
struct BitmapPart<'a> {
    original: &'a DecodedBitmap,
    part: Rect,
    /// A copy of the part, in which its subject is looked for.
    small: RgbaImage,
    style: &'a ArtStyle,
}

impl BitmapPart<'_> {
    /// The region of the original that matches `bounds` in the small copy, with a small margin,
    /// and its pixels at the size of the print.
    fn around(&self, bounds: Rect) -> ArtResult<(Rect, RgbaImage)> {
        let region = stretch(frame(&self.small), self.part).transform_rect_bbox(bounds.inset(3.0));
        let region = region.expand().intersect(self.part);
        Ok((region, self.original.reduced(region, self.style.pixels())?))
    }

    fn transparent(&self) -> ArtResult<Artwork> {
        // Reducing makes a thin line fainter than it will be in print.
        let inked = self.small.enumerate_pixels().filter(|(.., it)| it[3] >= Silhouette::INK / 4);
        let pixels =
            inked.map(|(x, y, _)| Rect::from_origin_size((f64::from(x), f64::from(y)), (1.0, 1.0)));
        let bounds = union(pixels).ok_or_else(ArtError::blank)?;
        let (region, image) = self.around(bounds)?;
        self.with_clear_parts(image, region.width(), PictureKind::AsDrawn)
    }

    fn cut_out(&self, backdrop: Backdrop, bounds: Rect) -> ArtResult<Artwork> {
        let (region, mut image) = self.around(bounds)?;
        cutout::remove_backdrop(&mut image, backdrop);
        self.with_clear_parts(image, region.width(), PictureKind::CutOut)
    }

    /// `whiten` makes the paper of an image white, given the map from it to the small copy.
    fn drawing(&self, bounds: Rect, whiten: impl Fn(&mut RgbImage, Affine)) -> ArtResult<Artwork> {
        let (region, image) = self.around(bounds)?;
        let own = frame(&image);
        let size = own.size() * (MIN_DRAWING_SIDE / own.size().max_side()).max(1.0);
        let larger = decode::resized(&on_white(&image).into(), own, size);
        let mut image = larger.ok_or_else(ArtError::blank)?.into_rgb8();
        let to_small = stretch(self.part, frame(&self.small)) * stretch(frame(&image), region);
        whiten(&mut image, to_small);

        let room = (paper::ROOM * size.max_side()) as u32;
        let (width, height) = (image.width() + 2 * room, image.height() + 2 * room);
        let mut page = RgbImage::from_pixel(width, height, Backdrop::WHITE.0.into());
        imageops::replace(&mut page, &image, room.into(), room.into());
        let kind = PictureKind::Drawing { is_strengthened: paper::strengthen(&mut page) };
        let mut page = DynamicImage::from(page).into_rgba8();
        cutout::remove_backdrop(&mut page, Backdrop::WHITE);
        let across = region.width() * f64::from(width) / f64::from(image.width());
        self.with_clear_parts(page, across, kind)
    }

    fn with_clear_parts(
        &self,
        image: RgbaImage,
        across: f64,
        kind: PictureKind,
    ) -> ArtResult<Artwork> {
        artwork(embed::cut_out(image, self.style.is_grey())?, None, across, kind)
    }

    fn rectangle(&self, kind: PictureKind) -> ArtResult<Artwork> {
        let image = self.original.reduced(self.part, self.style.pixels())?;
        let corner =
            if kind == PictureKind::Photo(PhotoEdge::Rounded) { CORNER_RADIUS } else { 0.0 };
        self.photo(image, self.part.width(), corner, kind)
    }

    fn round(&self, crop: Option<Rect>) -> ArtResult<Artwork> {
        let square = round::square(&self.small, self.part, crop);
        let image = round::pixels(self.original, square, self.style.pixels())?;
        let mut artwork =
            self.photo(image, square.width(), 0.5, PictureKind::Photo(PhotoEdge::Round))?;
        artwork.treatment.circle = Some(crop_to(square, self.original.frame()));
        Ok(artwork)
    }

    fn photo(
        &self,
        image: RgbaImage,
        across: f64,
        corner: f64,
        kind: PictureKind,
    ) -> ArtResult<Artwork> {
        let radius = |view: Rect| corner * view.size().min_side();
        let shape = |view: Rect| view.to_rounded_rect(radius(view)).to_path(0.1);
        let embedded = embed::photo(image, self.style.is_grey(), shape)?;
        let corner = radius(frame(&embedded.image));
        let mut artwork = artwork(embedded, Some(corner), across, kind)?;
        if kind != PictureKind::Whole {
            let size = IntSize::from_wh(self.small.width(), self.small.height());
            let pixmap = size.and_then(|size| Pixmap::from_vec(self.small.to_vec(), size));
            let thumbnail = PhotoThumbnail::of(&self.small);
            artwork.picture.signature = pixmap.map(|it| VisualSignature::of_photo(&it, thumbnail));
        }
        Ok(artwork)
    }
}

/// The artwork of an embedded image, whose width stands for `across` pixels of the user's bitmap.
fn artwork(
    embedded: EmbeddedImage,
    corner: Option<f64>,
    across: f64,
    kind: PictureKind,
) -> ArtResult<Artwork> {
    let width = embedded.image.width().into();
    let mut artwork = painting::artwork(embedded, corner, kind)?;
    artwork.picture.resolution =
        Some((across / artwork.picture.in_units(width)).min(ArtStyle::MAX_SIDE));
    Ok(artwork)
}

pub fn to_image(pixmap: Pixmap) -> ArtResult<RgbaImage> {
    let (width, height) = (pixmap.width(), pixmap.height());
    RgbaImage::from_raw(width, height, pixmap.take_demultiplied()).ok_or_else(ArtError::blank)
}

fn frame(image: &impl GenericImageView) -> Rect {
    Rect::new(0.0, 0.0, image.width().into(), image.height().into())
}

/// The transform that maps `from` onto `to`.
fn stretch(from: Rect, to: Rect) -> Affine {
    Affine::translate(-from.origin().to_vec2())
        .then_scale_non_uniform(to.width() / from.width(), to.height() / from.height())
        .then_translate(to.origin().to_vec2())
}
