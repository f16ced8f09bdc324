//! A WebP is a RIFF file. Only its extended form, which starts with `VP8X`, has room for a stamp.

use super::ByteOrder::Little;
use super::{orientation_alone, part, split};
use crate::world::Stamp;

const KEPT: [&[u8]; 6] = [b"ICCP", b"ANIM", b"ANMF", b"ALPH", b"VP8 ", b"VP8L"];
/// The flags of `VP8X`.
const HAS_ALPHA: u8 = 0x10;
const HAS_EXIF: u8 = 0x08;
const HAS_XMP: u8 = 0x04;

pub fn copy(bytes: &[u8], stamp: Option<&Stamp>) -> Option<Vec<u8>> {
    let (mut header, mut simple_header, mut exif) = (None, None, None);
    let mut body = Vec::from_iter(stamp.iter().flat_map(|it| chunk(b"roun", it.text().as_bytes())));
    // The length in the file's header is not trusted, since a decoder reads on past it.
    let mut rest = bytes.get(12..)?;
    while let Some(length) = Little.read(rest, 4, 4) {
        let (whole, after) = split(rest, length.saturating_add(8 + length % 2));
        let (name, content) = (&whole[..4], part(whole, 8, length));
        match name {
            b"VP8X" => header = header.or(content.get(..10).map(<[u8]>::to_vec)),
            b"EXIF" => exif = exif.or(orientation_alone(content)),
            _ if KEPT.contains(&name) => {
                simple_header = simple_header.or_else(|| header_for(name, content));
                body.extend(whole);
            }
            _ => {}
        }
        rest = after;
    }
    if header.is_none() {
        exif = None;
        header = if stamp.is_some() { Some(simple_header?) } else { None };
    }
    if let Some([flags, ..]) = header.as_deref_mut() {
        *flags = *flags & !(HAS_EXIF | HAS_XMP) | if exif.is_some() { HAS_EXIF } else { 0 };
    }
    let [header, exif] = [(b"VP8X", header), (b"EXIF", exif)]
        .map(|(name, content)| content.map(|content| chunk(name, &content)).unwrap_or_default());
    Some(chunk(b"RIFF", &[&b"WEBP"[..], &header, &body, &exif].concat()))
}

/// The content of the `VP8X` that describes a simple file's one chunk.
fn header_for(name: &[u8], content: &[u8]) -> Option<Vec<u8>> {
    const SIDE: usize = 0x3fff;
    // Each side less one.
    let (flags, sides) = match name {
        b"VP8 " => {
            let side = |at| (Little.read(content, at, 2)? & SIDE).checked_sub(1);
            (0, [side(6)?, side(8)?])
        }
        b"VP8L" => {
            let bits = Little.read(content, 1, 4)?;
            (if bits >> 28 & 1 == 1 { HAS_ALPHA } else { 0 }, [bits & SIDE, bits >> 14 & SIDE])
        }
        _ => return None,
    };
    Some([vec![flags, 0, 0, 0], Little.bytes(sides[0], 3), Little.bytes(sides[1], 3)].concat())
}

pub fn chunk(name: &[u8], content: &[u8]) -> Vec<u8> {
    [name, &Little.bytes(content.len(), 4), content, &[0][..content.len() % 2]].concat()
}
