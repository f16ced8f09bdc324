//! Decodes a bitmap, and gives upright sRGB copies of parts of it at the size that is wanted.

use std::io::Cursor;

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::{U8x3, U8x4};
use fast_image_resize::{FilterType, PixelTrait, ResizeAlg, ResizeOptions, Resizer};
use image::metadata::Orientation;
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage, RgbaImage,
};
use kurbo::{Affine, Rect, Size};
use moxcms::{ColorProfile, DataColorSpace, Layout};

use crate::art::budget::{self, Reservation};
use crate::art::error::{ArtError, ArtResult};
use crate::error::message;
use crate::world::IN_BROWSER;

/// The lower limit lets in the photos of phones with 48 or 50 megapixels.
pub const MAX_PIXELS: u64 = if IN_BROWSER { 52_000_000 } else { 120_000_000 };

/// A bitmap at its full size, as it is stored.
pub struct DecodedBitmap {
    /// RGB or RGBA, with 8 bits each.
    image: DynamicImage,
    orientation: Orientation,
    profile: Option<ColorProfile>,
    _reservation: Option<Reservation<'static>>,
}

impl From<RgbaImage> for DecodedBitmap {
    fn from(image: RgbaImage) -> Self {
        let orientation = Orientation::NoTransforms;
        Self { image: image.into(), orientation, profile: None, _reservation: None }
    }
}

impl DecodedBitmap {
    pub fn decode(bytes: &[u8], format: ImageFormat) -> ArtResult<Self> {
        let error = |cause| undecodable(&cause, format);
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        if format == ImageFormat::Png {
            // For PNG this bounds the compressed chunks beside the pixels, such as a profile.
            let mut limits = image::Limits::default();
            limits.max_alloc = Some(32 << 20);
            reader.limits(limits);
        }
        let mut decoder = reader.into_decoder().map_err(error)?;
        let (width, height) = decoder.dimensions();
        let pixels = u64::from(width) * u64::from(height);
        if pixels > MAX_PIXELS || width.max(height) > u16::MAX.into() {
            return Err(too_large(&format!("is {width} × {height} pixels")));
        }
        if pixels == 0 || (format == ImageFormat::Jpeg && !is_whole_jpeg(bytes)) {
            return Err(damaged(format));
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let profile = (decoder.icc_profile().ok().flatten())
            .and_then(|bytes| ColorProfile::new_from_slice(&bytes).ok())
            .filter(|profile| profile.color_space == DataColorSpace::Rgb);

        // Converting, resizing and progressive decoding each need about one more copy.
        let reservation = budget::PIXELS.reserve(decoder.total_bytes() + 3 * pixels);
        let image = DynamicImage::from_decoder(decoder).map_err(error)?;
        let image = match image.color().has_alpha() {
            true => image.into_rgba8().into(),
            false => image.into_rgb8().into(),
        };
        Ok(Self { image, orientation, profile, _reservation: Some(reservation) })
    }

    /// The whole picture when it is upright, in pixels.
    pub fn frame(&self) -> Rect {
        let stored = Rect::new(0.0, 0.0, self.image.width().into(), self.image.height().into());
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
        let back = self.orientation_transform().inverse();
        let origin = back.transform_rect_bbox(self.frame()).origin();
        let part = back.transform_rect_bbox(part) - origin.to_vec2();
        let size = part.size() * (side / part.size().max_side()).min(1.0);
        let mut image = resized(&self.image, part, size).ok_or_else(ArtError::blank)?;
        image.apply_orientation(self.orientation);
        let image = image.into_rgba8();
        Ok(self.profile.as_ref().and_then(|profile| in_srgb(&image, profile)).unwrap_or(image))
    }
}

/// The `part` of an 8-bit RGB or RGBA image, at `size`.
pub fn resized(image: &DynamicImage, part: Rect, size: Size) -> Option<DynamicImage> {
    fn resize<P: PixelTrait>(image: &DynamicImage, part: Rect, to: [u32; 2]) -> Option<Vec<u8>> {
        let from = TypedImageRef::<P>::from_buffer(image.width(), image.height(), image.as_bytes());
        let mut bytes = vec![0; to[0] as usize * to[1] as usize * P::size()];
        let mut into = TypedImage::<P>::from_buffer(to[0], to[1], &mut bytes).ok()?;
        let options = ResizeOptions::new()
            .resize_alg(ResizeAlg::Convolution(FilterType::CatmullRom))
            .crop(part.x0, part.y0, part.width(), part.height());
        Resizer::new().resize_typed(&from.ok()?, &mut into, &options).ok()?;
        Some(bytes)
    }
    let to @ [width, height] = [size.width, size.height].map(|side| (side.round() as u32).max(1));
    Some(match image.color().has_alpha() {
        true => RgbaImage::from_raw(width, height, resize::<U8x4>(image, part, to)?)?.into(),
        false => RgbImage::from_raw(width, height, resize::<U8x3>(image, part, to)?)?.into(),
    })
}

fn in_srgb(image: &RgbaImage, profile: &ColorProfile) -> Option<RgbaImage> {
    let srgb = ColorProfile::new_srgb();
    let options = moxcms::TransformOptions::default();
    let transform =
        profile.create_transform_8bit(Layout::Rgba, &srgb, Layout::Rgba, options).ok()?;
    let mut converted = image.clone();
    transform.transform(image, &mut converted).ok()?;
    Some(converted)
}

/// The decoder fills the rest of a JPEG that is cut short with grey, and reports nothing.
fn is_whole_jpeg(bytes: &[u8]) -> bool {
    // The segments before the first scan are skipped, because they may hold a whole thumbnail.
    let mut rest = bytes.get(2..).unwrap_or_default();
    while let [0xff, 0xc0..=0xd7 | 0xdb..=0xfe, high, low, ..] = *rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).rev().any(|marker| marker == [0xff, 0xd9])
}

fn undecodable(cause: &ImageError, format: ImageFormat) -> ArtError {
    match cause {
        ImageError::Limits(_) => too_large("is too large to decode"),
        ImageError::Unsupported(_) => ArtError::new(
            message!("is a kind of {format} that Roundel cannot read", format = name(format)),
            "export it as an ordinary JPEG or PNG",
        ),
        _ => damaged(format),
    }
}

fn damaged(format: ImageFormat) -> ArtError {
    ArtError::new(
        message!("is a {format} that is damaged or cut short", format = name(format)),
        "download, copy or export it again",
    )
}

fn too_large(what: &str) -> ArtError {
    let megapixels = MAX_PIXELS / 1_000_000;
    ArtError::limit(
        message!(
            "{what}, and the limit is {megapixels} megapixels and {side} a side",
            what,
            megapixels,
            side = u16::MAX
        ),
        "export a smaller copy: 2000 pixels across is plenty",
    )
}

fn name(format: ImageFormat) -> String {
    format!("{format:?}").to_uppercase()
}
