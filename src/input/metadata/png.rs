//! A PNG is a row of chunks, each with a length, a name, its content and a checksum.

use super::ByteOrder::Big;
use super::{orientation_alone, part, split};
use crate::world::Stamp;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// The bytes of a chunk besides its content.
const FRAME_LENGTH: usize = 12;
/// By its capitals it is ancillary and private, and an editor that changes the pixels must drop it.
const STAMP: &[u8] = b"roUN";
/// Those for pixels, transparency, colour, scale and animation.
const KEPT: [&[u8]; 17] = [
    b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"cHRM", b"gAMA", b"iCCP", b"sBIT", b"sRGB",
    b"cICP", b"mDCV", b"cLLI", b"pHYs", b"acTL", b"fcTL", b"fdAT",
];

pub fn copy(bytes: &[u8], stamp: Option<&Stamp>) -> Vec<u8> {
    let mut copy = SIGNATURE.to_vec();
    for (name, whole) in chunks(bytes) {
        if KEPT.contains(&name) {
            copy.extend(whole);
        }
        match (name, stamp) {
            (b"IEND", _) => break,
            (b"IHDR", Some(stamp)) => {
                let text = stamp.text();
                copy.extend(chunk(STAMP, &text.as_bytes()[..text.len() - Stamp::PADDING]));
            }
            (b"eXIf", _) => {
                let exif = orientation_alone(split(whole, 8).1);
                copy.extend(exif.iter().flat_map(|exif| chunk(name, exif)));
            }
            _ => {}
        }
    }
    copy
}

/// Sealing changes the stamp's chunk, which is the second. Any other file is left as it is.
pub fn renew_stamp_checksum(copy: &mut [u8]) {
    let first_two = Vec::from_iter(chunks(copy).take(2));
    if let [(_, header), (STAMP, whole)] = first_two[..] {
        let start = SIGNATURE.len() + header.len();
        let renewed = chunk(STAMP, part(whole, 8, whole.len().saturating_sub(FRAME_LENGTH)));
        copy[start..].iter_mut().zip(renewed).for_each(|(old, new)| *old = new);
    }
}

/// The name and all the bytes of each chunk.
fn chunks(bytes: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    let mut rest = bytes.strip_prefix(SIGNATURE).unwrap_or_default();
    std::iter::from_fn(move || {
        let (whole, after) = split(rest, Big.read(rest, 0, 4)?.saturating_add(FRAME_LENGTH));
        rest = after;
        Some((whole.get(4..8)?, whole))
    })
}

pub fn chunk(name: &[u8], content: &[u8]) -> Vec<u8> {
    let mut checksum = flate2::Crc::new();
    checksum.update(name);
    checksum.update(content);
    [&Big.bytes(content.len(), 4), name, content, &checksum.sum().to_be_bytes()].concat()
}
