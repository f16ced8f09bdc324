//! Decodes a JPEG at a fraction of its size, which the format allows for much less work.

use image::RgbImage;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

/// The decoder reduces with a soft filter, so it must leave this many pixels along each that is
/// wanted, for a sharper filter to finish the work.
pub const OVERSAMPLING: f64 = 1.5;

/// The picture as it is stored, at no less than `zoom` times its size, and the zoom that it has.
pub fn decode(bytes: &[u8], zoom: f64) -> Option<(RgbImage, f64)> {
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().ok()?;
    let share = |scale: JpegScale| scale.numerator() as f64 / scale.denominator() as f64;
    // The scales above a half are no quicker than the whole. A lossless JPEG has none.
    let scale = [JpegScale::Eighth, JpegScale::Quarter, JpegScale::ThreeEighths, JpegScale::Half]
        .into_iter()
        .find(|&scale| share(scale) >= zoom && decoder.scaled_dimensions(scale).is_some());
    let (width, height) = scale.map_or(decoder.dimensions(), |it| decoder.scaled_dimensions(it))?;
    decoder.set_options(options.jpeg_set_scale(scale));
    let image = RgbImage::from_raw(width as u32, height as u32, decoder.decode().ok()?)?;
    Some((image, scale.map_or(1.0, share)))
}

/// The decoder fills the rest of a JPEG that is cut short with grey, and reports nothing.
pub fn is_whole(bytes: &[u8]) -> bool {
    // The segments before the first scan are skipped, because they may hold a whole thumbnail.
    let mut rest = bytes.get(2..).unwrap_or_default();
    while let [0xff, 0xc0..=0xd7 | 0xdb..=0xfe, high, low, ..] = *rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).rev().any(|marker| marker == [0xff, 0xd9])
}
