//! A GIF is a header and a row of blocks. Comments and XMP are extension blocks.

use super::split;
use crate::world::Stamp;

const IMAGE: u8 = 0x2c;
const EXTENSION: u8 = 0x21;
const END: u8 = 0x3b;
const GRAPHIC_CONTROL: u8 = 0xf9;
const APPLICATION: u8 = 0xff;
/// The count of an animation's loops, and a colour profile.
const KEPT_APPLICATIONS: [&[u8]; 2] = [b"NETSCAPE2.0", b"ICCRGBG1012"];

pub fn copy(bytes: &[u8], stamp: Option<&Stamp>) -> Option<Vec<u8>> {
    let (header, mut rest) = split(bytes, 13 + palette_length(*bytes.get(10)?));
    let mut copy = header.to_vec();
    if let Some(stamp) = stamp {
        // The older version has no extensions.
        copy[..6].copy_from_slice(b"GIF89a");
        let text = stamp.text_within(u8::MAX.into());
        copy.extend([EXTENSION, APPLICATION, 11].iter().chain(b"ROUNDEL 1.0"));
        copy.extend([text.len() as u8].iter().chain(text.as_bytes()).chain(&[0]));
    }
    loop {
        let (start, is_kept) = match *rest {
            // Its descriptor, its palette, and the size of its codes.
            [IMAGE, _, _, _, _, _, _, _, _, flags, ..] => (10 + palette_length(flags) + 1, true),
            [EXTENSION, APPLICATION, _, ref name @ ..] => {
                (2, KEPT_APPLICATIONS.iter().any(|kept| name.starts_with(kept)))
            }
            [EXTENSION, label, ..] => (2, label == GRAPHIC_CONTROL),
            [END, ..] => return Some([&copy[..], &[END]].concat()),
            _ => return Some(copy),
        };
        // Each sub-block starts with its length, and an empty one ends them.
        let mut end = start;
        while let Some(&length @ 1..) = rest.get(end) {
            end += 1 + usize::from(length);
        }
        let (block, after) = split(rest, end + 1);
        if is_kept {
            copy.extend(block);
        }
        rest = after;
    }
}

fn palette_length(flags: u8) -> usize {
    if flags & 0x80 == 0 { 0 } else { 6 << (flags & 7) }
}
