//! What the image crate does not give of a TIFF.

use std::io::Cursor;

use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::Tag;

use super::MAX_PIXELS;

/// The image crate lets a tag take no more memory than the pixels, and so drops most profiles.
pub fn icc_profile(bytes: &[u8]) -> Option<Vec<u8>> {
    Decoder::new(Cursor::new(bytes)).ok()?.get_tag_u8_vec(Tag::IccProfile).ok()
}

/// The amounts of ink in a CMYK file, which the image crate converts without their profile.
pub fn inks(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut limits = Limits::default();
    // The pixels have been counted, and each has at most eight bytes.
    limits.decoding_buffer_size = 8 * MAX_PIXELS as usize;
    limits.intermediate_buffer_size = limits.decoding_buffer_size;
    match Decoder::new(Cursor::new(bytes)).ok()?.with_limits(limits).read_image().ok()? {
        DecodingResult::U8(inks) => Some(inks),
        DecodingResult::U16(inks) => Some(inks.into_iter().map(|ink| (ink >> 8) as u8).collect()),
        _ => None,
    }
}
