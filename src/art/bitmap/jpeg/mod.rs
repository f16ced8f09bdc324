//! Decodes a JPEG at a fraction of its size, which the format allows for much less work, and tells
//! one that is cut short from one that is whole.

mod scans;

use image::RgbImage;
use image::metadata::Orientation;
use jpeg_decoder::PixelFormat;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use super::profile;
use scans::{END_OF_IMAGE, Scans};

/// The decoder reduces with a soft filter, so it must leave this many pixels along each that is
/// wanted, for a sharper filter to finish the work.
pub const OVERSAMPLING: f64 = 1.5;

/// A run of 1-bits, byte-stuffed. No Huffman code is all ones, so a scan that needs more data than
/// the file has fails on it. At a marker, decoders would silently fill the rest with grey.
const INVALID_CODE: [u8; 16] =
    [0xff, 0, 0xff, 0, 0xff, 0, 0xff, 0, 0xff, 0, 0xff, 0, 0xff, 0, 0xff, 0];
/// The width of the widest minimum coded unit.
const MAX_UNIT_WIDTH: f64 = 32.0;

pub struct Header {
    pub size: (u32, u32),
    pub orientation: Orientation,
    pub icc_profile: Option<Vec<u8>>,
    /// zune-jpeg reads only horizontal sampling factors that are powers of two.
    needs_general_decoder: bool,
}

impl Header {
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let orientation = |exif: Option<&[u8]>| {
            exif.and_then(Orientation::from_exif_chunk).unwrap_or(Orientation::NoTransforms)
        };
        if let Some(decoder) = opened(bytes, false) {
            let (width, height) = decoder.dimensions()?;
            return Some(Self {
                size: (width as u32, height as u32),
                orientation: orientation(decoder.exif().map(Vec::as_slice)),
                icc_profile: decoder.icc_profile(),
                needs_general_decoder: false,
            });
        }
        let mut decoder = jpeg_decoder::Decoder::new(bytes);
        decoder.read_info().ok()?;
        Some(Self {
            size: decoder.info().map(|info| (info.width.into(), info.height.into()))?,
            orientation: orientation(decoder.exif_data()),
            icc_profile: decoder.icc_profile(),
            needs_general_decoder: true,
        })
    }
}

/// What a decoder gives: RGB, or amounts of the four inks.
struct Samples {
    values: Vec<u8>,
    size: (u32, u32),
    is_cmyk: bool,
    zoom: f64,
}

impl Samples {
    /// Whether it ends in the mid-grey with which a lenient decoder fills what it could not read.
    fn ends_in_filler(&self) -> bool {
        let channels = if self.is_cmyk { 4 } else { 3 };
        let count = channels * (MAX_UNIT_WIDTH * self.zoom) as usize;
        self.values.iter().rev().take(count).all(|value| value.abs_diff(128) <= 1)
    }
}

/// The picture as it is stored, at no less than `zoom` times its size, and the zoom that it has.
/// `None` if a part of it is missing.
pub fn decode(bytes: &[u8], zoom: f64) -> Option<(RgbImage, f64)> {
    let (header, scans) = (Header::read(bytes)?, Scans::of(bytes));
    if !scans.has_end_marker && (scans.is_arithmetic || !scans.are_all_there()) {
        return None;
    }
    let guard: &[u8] = if scans.is_arithmetic { &[] } else { &INVALID_CODE };
    let guarded = [&bytes[..scans.end], guard, &[0xff, END_OF_IMAGE]].concat();
    // Many cameras and editors break the standard in ways that do no harm.
    let leniently = || {
        let is_closed = scans.has_end_marker && scans.are_all_there();
        is_closed.then(|| decode_scaled(bytes, zoom, false))?.filter(|it| !it.ends_in_filler())
    };
    let Samples { values, size: (width, height), is_cmyk, zoom } = if header.needs_general_decoder {
        decode_any_sampling(&guarded)?
    } else {
        decode_scaled(&guarded, zoom, true).or_else(leniently)?
    };
    let values = if is_cmyk {
        profile::inks_to_srgb(&values, header.icc_profile.as_deref())
    } else {
        values
    };
    Some((RgbImage::from_raw(width, height, values)?, zoom))
}

/// A decoder that has read the headers.
fn opened(bytes: &[u8], is_strict: bool) -> Option<JpegDecoder<ZCursor<&[u8]>>> {
    let options = DecoderOptions::default()
        .set_strict_mode(is_strict)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().ok()?;
    Some(decoder)
}

fn decode_scaled(bytes: &[u8], zoom: f64, is_strict: bool) -> Option<Samples> {
    let mut decoder = opened(bytes, is_strict)?;
    let share = |scale: JpegScale| scale.numerator() as f64 / scale.denominator() as f64;
    // The scales above a half are no quicker than the whole. A lossless JPEG has none.
    let scale = [JpegScale::Eighth, JpegScale::Quarter, JpegScale::ThreeEighths, JpegScale::Half]
        .into_iter()
        .find(|&scale| share(scale) >= zoom && decoder.scaled_dimensions(scale).is_some());
    let (width, height) = scale.map_or(decoder.dimensions(), |it| decoder.scaled_dimensions(it))?;
    let is_cmyk = matches!(decoder.input_colorspace()?, ColorSpace::CMYK | ColorSpace::YCCK);
    let space = if is_cmyk { ColorSpace::CMYK } else { ColorSpace::RGB };
    decoder.set_options(decoder.options().jpeg_set_scale(scale).jpeg_set_out_colorspace(space));
    let mut values = decoder.decode().ok()?;
    if is_cmyk {
        // Adobe's programs store 255 for no ink, and all others follow them.
        values.iter_mut().for_each(|value| *value = !*value);
    }
    let (size, zoom) = ((width as u32, height as u32), scale.map_or(1.0, share));
    Some(Samples { values, size, is_cmyk, zoom })
}

fn decode_any_sampling(bytes: &[u8]) -> Option<Samples> {
    let mut decoder = jpeg_decoder::Decoder::new(bytes);
    let (values, info) = (decoder.decode().ok()?, decoder.info()?);
    let (values, is_cmyk) = match info.pixel_format {
        PixelFormat::L8 => (values.into_iter().flat_map(|grey| [grey; 3]).collect(), false),
        PixelFormat::RGB24 => (values, false),
        PixelFormat::CMYK32 => (values, true),
        PixelFormat::L16 => return None,
    };
    Some(Samples { values, size: (info.width.into(), info.height.into()), is_cmyk, zoom: 1.0 })
}
