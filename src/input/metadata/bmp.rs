//! A BMP has no place for metadata, but may name a profile's path, or have bytes after its pixels.

use super::ByteOrder::Little;
use super::{part, split};
use crate::world::Stamp;

/// Where the fields lie in the file.
const FILE_LENGTH: usize = 2;
const PIXELS_START: usize = 10;
const HEADER: usize = 14;
const COLOUR_SPACE: usize = 70;
const PROFILE_START: usize = 126;
const PROFILE_LENGTH: usize = 130;

const CORE_HEADER_LENGTH: usize = 12;
const V5_HEADER_LENGTH: usize = 124;
const MAX_PALETTE_LENGTH: usize = 1024;

pub fn copy(bytes: &[u8], stamp: Option<&Stamp>) -> Option<Vec<u8>> {
    let field = |at| Little.read(bytes, at, 4);
    let header_length = field(HEADER).filter(|&length| length <= V5_HEADER_LENGTH)?;
    let start = field(PIXELS_START)?;
    let head_length =
        start.clamp(HEADER + header_length, HEADER + header_length + MAX_PALETTE_LENGTH);
    let mut copy = bytes.get(..head_length)?.to_vec();
    // Makes a field say how far the copy's end now is from `origin`.
    let point_at_end = |copy: &mut Vec<u8>, at: usize, origin: usize| {
        let value = Little.bytes(copy.len() - origin, 4);
        copy[at..at + 4].copy_from_slice(&value);
    };
    copy.extend(stamp.map(Stamp::text).unwrap_or_default().bytes());
    point_at_end(&mut copy, PIXELS_START, 0);
    copy.extend(part(bytes, start, pixels_length(bytes, header_length)?));
    if header_length == V5_HEADER_LENGTH {
        // The names of colour spaces are stored backwards.
        match part(bytes, COLOUR_SPACE, 4) {
            b"DEBM" => {
                point_at_end(&mut copy, PROFILE_START, HEADER);
                copy.extend(part(
                    split(bytes, HEADER).1,
                    field(PROFILE_START)?,
                    field(PROFILE_LENGTH)?,
                ));
            }
            b"KNIL" => {
                copy[COLOUR_SPACE..][..4].copy_from_slice(b"BGRs");
                copy[PROFILE_START..][..8].fill(0);
            }
            _ => {}
        }
    }
    point_at_end(&mut copy, FILE_LENGTH, 0);
    Some(copy)
}

fn pixels_length(bytes: &[u8], header_length: usize) -> Option<usize> {
    let field = |at, size| Little.read(bytes, HEADER + at, size);
    let (width, height, bits) = if header_length == CORE_HEADER_LENGTH {
        (field(4, 2)?, field(6, 2)?, field(10, 2)?)
    } else {
        match field(16, 4)? {
            // Run lengths, whose size some programs leave out.
            1 | 2 => {
                return field(20, 4).map(|length| if length == 0 { usize::MAX } else { length });
            }
            // A JPEG or a PNG for a printer, which no viewer reads.
            4 | 5 => return None,
            // A negative height means that the top row comes first.
            _ => (field(4, 4)?, (field(8, 4)? as i32).unsigned_abs() as usize, field(14, 2)?),
        }
    };
    (width.checked_mul(bits)?.div_ceil(32) * 4).checked_mul(height)
}
