//! What the image crate does not give of a TIFF.

use std::io::Cursor;

use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::Tag;

use super::MAX_PIXELS;

/// The image crate lets a tag take no more memory than the pixels, and so drops most profiles.
pub fn icc_profile(bytes: &[u8]) -> Option<Vec<u8>> {
    Decoder::new(Cursor::new(bytes)).ok()?.get_tag_u8_vec(Tag::IccProfile).ok()
}

/// Whether the file is a TIFF with a second page. A further image may be only a thumbnail.
pub fn has_more_pages(bytes: &[u8]) -> bool {
    const REDUCED_COPY: u32 = 1;
    Decoder::new(Cursor::new(bytes)).is_ok_and(|mut file| {
        let mut next_kind = || {
            file.next_image().ok()?;
            Some(file.get_tag_u32(Tag::NewSubfileType).unwrap_or(0))
        };
        std::iter::from_fn(&mut next_kind).take(8).any(|kind| kind & REDUCED_COPY == 0)
    })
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
