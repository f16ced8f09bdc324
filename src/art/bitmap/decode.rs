//! Decodes a bitmap, and gives upright sRGB copies of parts of it at the size that is wanted.

use std::io::Cursor;
use std::sync::Arc;

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::{U8x3, U8x4};
use fast_image_resize::{FilterType, PixelTrait, ResizeAlg, ResizeOptions, Resizer};
use heifer::heifer_isobmff::HeifFile;
use image::metadata::Orientation;
use image::{
    DynamicImage, ExtendedColorType, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage,
    RgbaImage,
};
use kurbo::{Affine, Rect, Size};
use moxcms::ColorProfile;

use super::{frame, heic, jpeg, profile, tagged};
use crate::art::budget::{self, Reservation};
use crate::art::error::{ArtError, ArtResult, art_error};
use crate::art::file::BitmapFormat;
use crate::art::markup::quarter_turned;
use crate::world::IN_BROWSER;

/// The lower limit lets in the photos of phones with 48 or 50 megapixels.
pub const MAX_PIXELS: u64 = if IN_BROWSER { 52_000_000 } else { 120_000_000 };

/// A quick copy may have as little as this share of the resolution that is asked for. Few of a
/// symbol's prints are large enough to show that.
const QUICK_SHARE: f64 = 0.7;

/// A bitmap as it is stored. Cloning is cheap.
#[derive(Clone)]
pub struct DecodedBitmap {
    /// RGB or RGBA, with 8 bits each.
    image: Arc<DynamicImage>,
    /// Only a JPEG's `image` can be smaller than the picture.
    reduction: Option<Arc<Reduction>>,
    orientation: Orientation,
    profile: Option<Arc<ColorProfile>>,
    _reservation: Option<Arc<Reservation<'static>>>,
}

/// How a JPEG was reduced, and its file, from which more pixels can be had.
struct Reduction {
    zoom: f64,
    full_size: Size,
    file: Vec<u8>,
}

impl From<RgbaImage> for DecodedBitmap {
    fn from(image: RgbaImage) -> Self {
        Self {
            image: Arc::new(image.into()),
            reduction: None,
            orientation: Orientation::NoTransforms,
            profile: None,
            _reservation: None,
        }
    }
}

impl DecodedBitmap {
    /// At its full size, for many parts or small ones.
    pub fn decode(bytes: &[u8], format: BitmapFormat) -> ArtResult<Self> {
        Self::decode_for(bytes, format, f64::INFINITY)
    }

    /// For copies of all of it that are `side` long. A sharper one may cost a second decoding.
    pub fn decode_for(bytes: &[u8], format: BitmapFormat, side: f64) -> ArtResult<Self> {
        match format {
            BitmapFormat::Heic => Self::decode_heic(bytes),
            BitmapFormat::Other(ImageFormat::Jpeg) => Self::decode_jpeg(bytes, side),
            BitmapFormat::Other(format) => Self::decode_other(bytes, format),
        }
    }

    /// At the least size that is quick to decode, and at least `side` long. Its frame has that
    /// size.
    pub fn decode_small(bytes: &[u8], format: BitmapFormat, side: f64) -> ArtResult<Self> {
        Ok(Self { reduction: None, ..Self::decode_for(bytes, format, side / jpeg::OVERSAMPLING)? })
    }

    fn decode_heic(bytes: &[u8]) -> ArtResult<Self> {
        let file = HeifFile::parse(bytes).map_err(|_| damaged_heic())?;
        let (width, height) = heic_size(&file).ok_or_else(damaged_heic)?;
        let pixels = checked_pixels(width, height)?;
        // In search of a profile, heifer follows a loop of images until the stack overflows.
        if heic::sources(&file).nth(8).is_some() {
            return Err(damaged_heic());
        }
        // A profile is applied to the reduced copies, which is quicker than heifer's doing it here.
        let profile = heic::profile(&file).map(Arc::new);
        let _reservation = Some(budget::PIXELS.reserve(8 * pixels).into());
        let grid = profile.as_ref().and_then(|_| heic::grid::decode(&file, (width, height)));
        let (image, orientation) = match grid {
            Some((image, orientation)) => (image.into(), orientation),
            None => (whole_heic(bytes, profile.is_none())?, Orientation::NoTransforms),
        };
        Ok(Self { image: Arc::new(image), reduction: None, orientation, profile, _reservation })
    }

    fn decode_jpeg(bytes: &[u8], side: f64) -> ArtResult<Self> {
        let header = jpeg::Header::read(bytes).filter(|it| it.size.0 > 0 && it.size.1 > 0);
        let jpeg::Header { size: (width, height), orientation, icc_profile, .. } =
            header.ok_or_else(|| damaged("JPEG"))?;
        // Converting, resizing and progressive decoding each need about one more copy.
        let reservation = budget::PIXELS.reserve(6 * checked_pixels(width, height)?);
        let full_size = Size::new(width.into(), height.into());
        let (image, zoom) = jpeg_pixels(bytes, side / full_size.max_side())?;
        Ok(Self {
            image: Arc::new(image),
            reduction: (zoom < 1.0)
                .then(|| Reduction { zoom, full_size, file: bytes.into() }.into()),
            orientation,
            profile: icc_profile.as_deref().and_then(profile::rgb).map(Arc::new),
            _reservation: Some(reservation.into()),
        })
    }

    fn decode_other(bytes: &[u8], format: ImageFormat) -> ArtResult<Self> {
        let error = |cause| undecodable(&cause, format);
        let mut decoder = reader(bytes, format).into_decoder().map_err(error)?;
        let (width, height) = decoder.dimensions();
        let pixels = checked_pixels(width, height)?;
        if pixels == 0 {
            return Err(damaged(&name(format)));
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let icc_profile = match format {
            ImageFormat::Tiff => tagged::icc_profile(bytes),
            _ => decoder.icc_profile().ok().flatten(),
        };

        // Converting and resizing each need about one more copy.
        let reservation = budget::PIXELS.reserve(decoder.total_bytes() + 4 * pixels);
        let image = match decoder.original_color_type() {
            ExtendedColorType::Cmyk8 | ExtendedColorType::Cmyk16 if format == ImageFormat::Tiff => {
                let rgb = tagged::inks(bytes)
                    .map(|it| profile::inks_to_srgb(&it, icc_profile.as_deref()));
                let image = rgb.and_then(|rgb| RgbImage::from_raw(width, height, rgb));
                image.ok_or_else(|| damaged("TIFF"))?.into()
            }
            _ => DynamicImage::from_decoder(decoder).map_err(error)?,
        };
        let image = if image.color().has_alpha() {
            without_needless_alpha(image.into_rgba8())
        } else {
            image.into_rgb8().into()
        };
        Ok(Self {
            image: Arc::new(image),
            reduction: None,
            orientation,
            profile: icc_profile.as_deref().and_then(profile::rgb).map(Arc::new),
            _reservation: Some(reservation.into()),
        })
    }

    /// A copy that holds no part of the memory budget, so that keeping it makes nobody wait.
    pub fn to_keep(&self) -> Self {
        Self { _reservation: None, ..self.clone() }
    }

    pub fn byte_count(&self) -> usize {
        self.image.as_bytes().len()
    }

    /// Turned clockwise from upright.
    pub fn turned(self, quarters: u8) -> Self {
        let wanted = quarter_turned(quarters) * self.orientation_transform();
        let all = (1..=8).filter_map(Orientation::from_exif);
        let mut turned = all.map(|orientation| Self { orientation, ..self.clone() });
        turned.find(|it| it.orientation_transform() == wanted).unwrap_or_else(|| self.clone())
    }

    /// The whole picture when it is upright, in pixels.
    pub fn frame(&self) -> Rect {
        let stored =
            self.reduction.as_ref().map_or(frame(&*self.image), |it| it.full_size.to_rect());
        self.orientation_transform().transform_rect_bbox(stored).size().to_rect()
    }

    /// Turns or mirrors stored pixels, about the origin, so that they are upright.
    fn orientation_transform(&self) -> Affine {
        let [a, b, c, d] = match self.orientation {
            Orientation::NoTransforms => [1.0, 0.0, 0.0, 1.0],
            Orientation::Rotate90 => [0.0, 1.0, -1.0, 0.0],
            Orientation::Rotate180 => [-1.0, 0.0, 0.0, -1.0],
            Orientation::Rotate270 => [0.0, -1.0, 1.0, 0.0],
            Orientation::FlipHorizontal => [-1.0, 0.0, 0.0, 1.0],
            Orientation::FlipVertical => [1.0, 0.0, 0.0, -1.0],
            Orientation::Rotate90FlipH => [0.0, 1.0, 1.0, 0.0],
            Orientation::Rotate270FlipH => [0.0, -1.0, -1.0, 0.0],
        };
        Affine::new([a, b, c, d, 0.0, 0.0])
    }

    /// The `part` of the frame, with at most `side` pixels along its longer side.
    pub fn reduced(&self, part: Rect, side: f64) -> ArtResult<RgbaImage> {
        let zoom = (side / part.size().max_side()).min(1.0);
        let (source, source_zoom) = self.pixels_for(zoom)?;
        self.copy(&source, source_zoom, part, zoom)
    }

    /// The same, or a little smaller and softer if that saves decoding a JPEG again.
    pub fn reduced_quickly(&self, part: Rect, side: f64) -> ArtResult<RgbaImage> {
        let zoom = (side / part.size().max_side()).min(1.0);
        match self.reduction.as_deref().filter(|it| it.zoom >= QUICK_SHARE * zoom) {
            Some(reduction) => {
                self.copy(&self.image, reduction.zoom, part, zoom.min(reduction.zoom))
            }
            None => self.reduced(part, side),
        }
    }

    /// The `part` of the frame at `zoom`, from pixels that have `source_zoom`.
    fn copy(
        &self,
        source: &DynamicImage,
        source_zoom: f64,
        part: Rect,
        zoom: f64,
    ) -> ArtResult<RgbaImage> {
        let back = self.orientation_transform().inverse();
        let origin = back.transform_rect_bbox(self.frame()).origin();
        let part = back.transform_rect_bbox(part) - origin.to_vec2();
        // A sharper filter makes up for the decoder's soft one.
        let filter = if source_zoom < 1.0 { FilterType::Lanczos3 } else { FilterType::CatmullRom };
        let size = part.size() * zoom;
        let image = filtered(source, part.scale_from_origin(source_zoom), size, filter);
        let mut image = image.ok_or_else(ArtError::blank)?;
        image.apply_orientation(self.orientation);
        let image = image.into_rgba8();
        Ok(self.profile.as_ref().and_then(|it| profile::in_srgb(&image, it)).unwrap_or(image))
    }

    /// Enough pixels for a sharp copy at `zoom`, and their own zoom.
    fn pixels_for(&self, zoom: f64) -> ArtResult<(Arc<DynamicImage>, f64)> {
        match self.reduction.as_deref() {
            Some(reduction) if reduction.zoom < zoom * jpeg::OVERSAMPLING => {
                jpeg_pixels(&reduction.file, zoom).map(|(image, zoom)| (Arc::new(image), zoom))
            }
            reduction => Ok((self.image.clone(), reduction.map_or(1.0, |it| it.zoom))),
        }
    }
}

/// Upright, and in sRGB if it `is_converted`.
fn whole_heic(bytes: &[u8], is_converted: bool) -> ArtResult<DynamicImage> {
    let error = |cause: heifer::Error| match cause {
        heifer::Error::Unsupported(_) => art_error!("heic-unsupported"),
        _ => damaged_heic(),
    };
    let decode = if is_converted { heifer::decode_srgb_rgba8 } else { heifer::decode_rgba8 };
    // Several pictures are decoded at once, so each gets one thread.
    let options = heifer::Options { max_threads: 1, max_pixels: MAX_PIXELS };
    let heifer::Image { width, height, data, .. } = decode(bytes, &options).map_err(error)?;
    let image = RgbaImage::from_raw(width, height, data).map(without_needless_alpha);
    image.filter(|it| !it.as_bytes().is_empty()).ok_or_else(damaged_heic)
}

/// Many files have an alpha channel and do not use it, and resizing with one is slower.
fn without_needless_alpha(image: RgbaImage) -> DynamicImage {
    if image.pixels().any(|pixel| pixel[3] < u8::MAX) {
        return image.into();
    }
    // In place, since a second copy of 48 megapixels is more than a phone can spare.
    let (width, height) = image.dimensions();
    let mut data = image.into_raw();
    let count = data.len() / 4;
    (0..count).for_each(|at| data.copy_within(4 * at..4 * at + 3, 3 * at));
    data.truncate(3 * count);
    RgbImage::from_raw(width, height, data).unwrap_or_default().into()
}

fn jpeg_pixels(bytes: &[u8], zoom: f64) -> ArtResult<(DynamicImage, f64)> {
    let decoded = jpeg::decode(bytes, zoom * jpeg::OVERSAMPLING);
    decoded.map(|(image, zoom)| (image.into(), zoom)).ok_or_else(|| damaged("JPEG"))
}

/// The `part` of an 8-bit RGB or RGBA image, at `size`.
pub fn resized(image: &DynamicImage, part: Rect, size: Size) -> Option<DynamicImage> {
    filtered(image, part, size, FilterType::CatmullRom)
}

fn filtered(
    image: &DynamicImage,
    part: Rect,
    size: Size,
    filter: FilterType,
) -> Option<DynamicImage> {
    fn resize<P: PixelTrait>(
        image: &DynamicImage,
        options: &ResizeOptions,
        to: [u32; 2],
    ) -> Option<Vec<u8>> {
        let from = TypedImageRef::<P>::from_buffer(image.width(), image.height(), image.as_bytes());
        let mut bytes = vec![0; to[0] as usize * to[1] as usize * P::size()];
        let mut into = TypedImage::<P>::from_buffer(to[0], to[1], &mut bytes).ok()?;
        Resizer::new().resize_typed(&from.ok()?, &mut into, options).ok()?;
        Some(bytes)
    }
    let options = &ResizeOptions::new().resize_alg(ResizeAlg::Convolution(filter)).crop(
        part.x0,
        part.y0,
        part.width(),
        part.height(),
    );
    let to @ [width, height] = [size.width, size.height].map(|side| (side.round() as u32).max(1));
    Some(match image.color().has_alpha() {
        true => RgbaImage::from_raw(width, height, resize::<U8x4>(image, options, to)?)?.into(),
        false => RgbImage::from_raw(width, height, resize::<U8x3>(image, options, to)?)?.into(),
    })
}

fn heic_size(file: &HeifFile) -> Option<(u32, u32)> {
    file.image_size(file.primary_id).ok()?
}

/// By the file's header.
pub fn pixel_count(bytes: &[u8], format: BitmapFormat) -> Option<u64> {
    let (width, height) = match format {
        BitmapFormat::Heic => heic_size(&HeifFile::parse(bytes).ok()?)?,
        BitmapFormat::Other(ImageFormat::Jpeg) => jpeg::Header::read(bytes)?.size,
        BitmapFormat::Other(format) => reader(bytes, format).into_dimensions().ok()?,
    };
    Some(u64::from(width) * u64::from(height))
}

fn reader(bytes: &[u8], format: ImageFormat) -> ImageReader<Cursor<&[u8]>> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    if format == ImageFormat::Png {
        // For PNG this bounds the compressed chunks beside the pixels, such as a profile.
        let mut limits = image::Limits::default();
        limits.max_alloc = Some(32 << 20);
        reader.limits(limits);
    }
    reader
}

fn checked_pixels(width: u32, height: u32) -> ArtResult<u64> {
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MAX_PIXELS || width.max(height) > u16::MAX.into() {
        return Err(art_error!(
            "bitmap-has-too-many-pixels",
            width,
            height,
            megapixels = MAX_PIXELS / 1_000_000,
            side = u16::MAX
        )
        .past_limit());
    }
    Ok(pixels)
}

fn undecodable(cause: &ImageError, format: ImageFormat) -> ArtError {
    match cause {
        ImageError::Limits(_) => art_error!(
            "bitmap-too-large-to-decode",
            megapixels = MAX_PIXELS / 1_000_000,
            side = u16::MAX
        )
        .past_limit(),
        ImageError::Unsupported(_) => art_error!("bitmap-unsupported", format = name(format)),
        _ => damaged(&name(format)),
    }
}

fn damaged(format: &str) -> ArtError {
    art_error!("bitmap-damaged", format)
}

fn damaged_heic() -> ArtError {
    art_error!("heic-damaged")
}

fn name(format: ImageFormat) -> String {
    format!("{format:?}").to_uppercase()
}
