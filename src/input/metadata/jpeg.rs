//! A JPEG is a row of segments. Metadata is in the application segments and comments, and motion
//! photos, depth maps and previews follow the end marker.

use super::ByteOrder::Big;
use super::{orientation_alone, split};
use crate::world::Stamp;

const START: u8 = 0xd8;
const END: u8 = 0xd9;
const SCAN: u8 = 0xda;
const APP0: u8 = 0xe0;
const APP1: u8 = 0xe1;
const APP2: u8 = 0xe2;
const APP14: u8 = 0xee;
const APP15: u8 = 0xef;
const EXIF: &[u8] = b"Exif\0\0";
/// A JFIF header, up to the size of its thumbnail.
const JFIF_LENGTH: usize = 12;

pub fn copy(bytes: &[u8], mut stamp: Option<&Stamp>) -> Vec<u8> {
    let (start, mut rest) = split(bytes, 2);
    let mut copy = start.to_vec();
    loop {
        // As decoders do, this passes over stray bytes between segments.
        rest = &rest[next_marker(rest)..];
        let marker = match *rest {
            [_, END, ..] => return [&copy[..], &[0xff, END]].concat(),
            [_, marker, ..] if marker != START => marker,
            _ => return copy,
        };
        let (whole, after) = split(rest, 2 + Big.read(rest, 2, 2).unwrap_or(0));
        let content = split(whole, 4).1;
        // JFIF and EXIF must come first.
        if let Some(stamp) = stamp.take_if(|_| !matches!(marker, APP0 | APP1)) {
            copy.extend(segment(APP15, stamp.text().as_bytes()));
        }
        match marker {
            // AVI1 tells a decoder to use the standard Huffman tables.
            APP0 if content.starts_with(b"JFIF\0") || content.starts_with(b"AVI1") => {
                copy.extend(segment(APP0, &[split(content, JFIF_LENGTH).0, &[0, 0]].concat()));
            }
            APP1 => {
                let exif = content.strip_prefix(EXIF).and_then(orientation_alone);
                copy.extend(exif.iter().flat_map(|exif| segment(APP1, &[EXIF, exif].concat())));
            }
            APP2 if content.starts_with(b"ICC_PROFILE\0") => copy.extend(whole),
            // It says whether the colours are RGB, YCbCr or YCCK.
            APP14 if content.starts_with(b"Adobe") => copy.extend(whole),
            APP0.. => {}
            _ => copy.extend(whole),
        }
        rest = after;
        if marker == SCAN {
            let (coded, after) = rest.split_at(next_marker(rest));
            copy.extend(coded);
            rest = after;
        }
    }
}

/// Where the next segment starts. Stuffed zeros, fill bytes and restart markers start none.
fn next_marker(bytes: &[u8]) -> usize {
    let is_marker = |pair: &[u8]| matches!(pair, [0xff, 0xc0..=0xcf | 0xd8..=0xfe]);
    bytes.windows(2).position(is_marker).unwrap_or(bytes.len())
}

pub fn segment(marker: u8, content: &[u8]) -> Vec<u8> {
    [&[0xff, marker], &Big.bytes(content.len() + 2, 2)[..], content].concat()
}
