//! Makes the artwork of a part of a bitmap, in each of the ways that its content may call for.

use image::{DynamicImage, RgbImage, RgbaImage, imageops};
use kurbo::{Affine, BezPath, Rect, Shape};
use resvg::tiny_skia::{IntSize, Pixmap};

use super::backdrop::Backdrop;
use super::bars::Inset;
use super::decode::{self, DecodedBitmap};
use super::embed;
use super::exposure::Exposure;
use super::guess::{self, Content};
use super::painting::{DrawnBitmap, drawn};
use super::paper::{self, Extent};
use super::raster::on_white;
use super::{THUMBNAIL_SIDE, chequer, cutout, frame, round, stretch};
use crate::art::crops::PhotoThumbnail;
use crate::art::error::{ArtError, ArtResult};
use crate::art::markup::crop_to;
use crate::art::picture::inked_pixels;
use crate::art::style::ArtStyle;
use crate::art::treatment::PictureKind;
use crate::art::visual_signature::VisualSignature;
use crate::geometry::Silhouette;
use crate::symbols::{PhotoEdge, Treat};

/// The radius of a photo's corners, as a share of its shorter side.
const CORNER_RADIUS: f64 = 0.13;
/// The backdrop that is kept around a subject that cannot be cut out, as a share of its length.
const UNCUT_MARGIN: f64 = 0.05;
/// Lines are thickened in a copy of at least this size, so that they get smooth edges.
const MIN_DRAWING_SIDE: f64 = 480.0;

/// The part of a bitmap that becomes a picture.
pub struct BitmapPart<'a> {
    pub original: &'a DecodedBitmap,
    pub part: Rect,
    /// A copy of the part, in which its subject is looked for.
    pub small: RgbaImage,
    pub style: &'a ArtStyle,
}

impl BitmapPart<'_> {
    /// The part that matches `bounds` in the small copy.
    fn within(&self, bounds: Rect) -> ArtResult<Self> {
        let part = stretch(frame(&self.small), self.part).transform_rect_bbox(bounds);
        let part = part.round().intersect(self.part);
        Ok(Self { part, small: self.original.reduced(part, THUMBNAIL_SIDE)?, ..*self })
    }

    /// The picture between plain bars, and what it shows.
    pub fn inset(&self) -> ArtResult<Option<(Self, Content)>> {
        let Some(Inset { bounds, bars }) = guess::inset(&self.small, self.part.size()) else {
            return Ok(None);
        };
        let inner = self.within(bounds)?;
        let content = guess::content(&inner.small, inner.part.size(), Extent::Whole, self.style);
        Ok(guess::is_inset_picture(&content, &inner.small, bars).then_some((inner, content)))
    }

    /// The subject alone, if it lies on squares that only pretend to be transparent.
    pub fn off_chequer(&self, content: &Content) -> ArtResult<Option<DrawnBitmap>> {
        let is_wanted = self.style.treat == Treat::Auto
            && !self.style.keep_backdrops
            && !matches!(content, Content::Transparent | Content::WithFooter(_));
        if !is_wanted || !chequer::is_possible(&on_white(&self.small)) {
            return Ok(None);
        }
        let side = chequer::SIDE.max(self.style.pixels());
        let Some(image) = chequer::removed(self.original.reduced(self.part, side)?) else {
            return Ok(None);
        };
        let clear = DecodedBitmap::from(image);
        let (part, style) = (clear.frame(), self.style);
        let small = clear.reduced(part, THUMBNAIL_SIDE)?;
        let picture = BitmapPart { original: &clear, part, small, style };
        picture.transparent(PictureKind::CutOut).map(Some)
    }

    /// The subject in `bounds`, with a margin of its backdrop.
    pub fn uncut(&self, bounds: Rect) -> ArtResult<DrawnBitmap> {
        let margin = UNCUT_MARGIN * bounds.size().max_side();
        self.within(bounds.inflate(margin, margin))?.rectangle(PictureKind::Whole)
    }

    /// The region of the original that matches `bounds` in the small copy, with a small margin.
    fn around(&self, bounds: Rect) -> Rect {
        let region = stretch(frame(&self.small), self.part).transform_rect_bbox(bounds.inset(3.0));
        region.expand().intersect(self.part)
    }

    pub fn transparent(&self, kind: PictureKind) -> ArtResult<DrawnBitmap> {
        // Reducing makes a thin line fainter than it will be in print.
        let bounds = inked_pixels(&self.small, self.small.width(), Silhouette::INK / 4);
        let region = self.around(bounds.ok_or_else(ArtError::blank)?);
        let image = self.original.reduced(region, self.style.pixels())?;
        self.with_clear_parts(image, region.width(), kind)
    }

    pub fn cut_out(&self, backdrop: Backdrop, bounds: Rect) -> ArtResult<DrawnBitmap> {
        let region = self.around(bounds);
        let mut image = self.original.reduced(region, self.style.pixels())?;
        cutout::remove_backdrop(&mut image, backdrop);
        self.with_clear_parts(image, region.width(), PictureKind::CutOut)
    }

    /// `whiten` makes the paper of an image white, given the map from it to the small copy.
    pub fn drawing(
        &self,
        bounds: Rect,
        whiten: impl Fn(&mut RgbImage, Affine),
    ) -> ArtResult<DrawnBitmap> {
        let region = self.around(bounds);
        let image = self.original.reduced_quickly(region, self.style.pixels())?;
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
    ) -> ArtResult<DrawnBitmap> {
        drawn(embed::cut_out(image, self.style.is_grey())?, None, Some(across), kind)
    }

    pub fn rectangle(&self, kind: PictureKind) -> ArtResult<DrawnBitmap> {
        let image = self.original.reduced(self.part, self.style.pixels())?;
        let corner =
            if kind == PictureKind::Photo(PhotoEdge::Rounded) { CORNER_RADIUS } else { 0.0 };
        self.photo(image, self.part.width(), corner, kind)
    }

    pub fn round(&self, crop: Option<Rect>, subject: Option<&BezPath>) -> ArtResult<DrawnBitmap> {
        let square =
            round::square(&self.small, self.part, crop, subject, self.style.pixels() / 2.0);
        let mut image = round::pixels(self.original, square, self.style.pixels())?;
        let exposure = match self.part == self.original.frame() {
            true => Exposure::of(&self.small.clone().into())?,
            false => Exposure::of(self.original)?,
        };
        exposure.inspect(|exposure| exposure.apply(&mut image));
        let mut artwork =
            self.photo(image, square.width(), 0.5, PictureKind::Photo(PhotoEdge::Round))?;
        artwork.treatment.circle = Some(crop_to(square, self.original.frame()));
        artwork.treatment.is_brightened = exposure.is_some();
        Ok(artwork)
    }

    fn photo(
        &self,
        image: RgbaImage,
        across: f64,
        corner: f64,
        kind: PictureKind,
    ) -> ArtResult<DrawnBitmap> {
        let radius = |view: Rect| corner * view.size().min_side();
        let shape = |view: Rect| view.to_rounded_rect(radius(view)).to_path(0.1);
        let embedded = embed::photo(image, self.style.is_grey(), shape)?;
        let corner = radius(frame(&embedded.image));
        let mut artwork = drawn(embedded, Some(corner), Some(across), kind)?;
        if kind != PictureKind::Whole {
            let size = IntSize::from_wh(self.small.width(), self.small.height());
            let pixmap = size.and_then(|size| Pixmap::from_vec(self.small.to_vec(), size));
            let thumbnail = PhotoThumbnail::of(&self.small);
            artwork.signature = pixmap.map(|it| VisualSignature::of_photo(&it, thumbnail));
        }
        Ok(artwork)
    }
}
