//! A TIFF is directories of tags that point anywhere in the file. The copy is written anew from the
//! first directory, since that is the page which is printed.

use std::collections::{BTreeMap, HashMap};

use super::{ByteOrder, part};
use crate::world::Stamp;

/// The tags for the size, layout, compression, orientation, scale and colours of the pixels.
const KEPT: [usize; 37] = [
    256, 257, 258, 259, 262, 266, 273, 274, 277, 278, 279, 282, 283, 284, 292, 293, 296, 301, 317,
    318, 319, 320, 322, 323, 324, 325, 332, 338, 339, 340, 341, 347, 529, 530, 531, 532, 34675,
];
/// The tags with the offsets of the strips and of the tiles, each beside that with their lengths.
const PIXEL_TAGS: [(usize, usize); 2] = [(273, 279), (324, 325)];
const LONG: usize = 4;
const ENTRY_LENGTH: usize = 12;

struct TiffField {
    kind: usize,
    count: usize,
    value: Vec<u8>,
}

impl TiffField {
    fn read(bytes: &[u8], entry: usize, order: ByteOrder) -> Option<Self> {
        let (kind, count) = (order.read(bytes, entry + 2, 2)?, order.read(bytes, entry + 4, 4)?);
        let length = size_of_kind(kind)?.checked_mul(count)?;
        let start = if length <= 4 { entry + 8 } else { order.read(bytes, entry + 8, 4)? };
        Some(Self { kind, count, value: bytes.get(start..)?.get(..length)?.to_vec() })
    }

    fn numbers(&self, order: ByteOrder) -> Option<Vec<usize>> {
        let size = size_of_kind(self.kind).filter(|&size| size <= 4)?;
        (0..self.count).map(|index| order.read(&self.value, index * size, size)).collect()
    }
}

fn size_of_kind(kind: usize) -> Option<usize> {
    [1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8].get(kind.checked_sub(1)?).copied()
}

pub fn copy(bytes: &[u8], stamp: Option<&Stamp>) -> Option<Vec<u8>> {
    let order = if bytes.starts_with(b"MM") { ByteOrder::Big } else { ByteOrder::Little };
    let directory = order.read(bytes, 4, 4)?;
    let entries = (0..order.read(bytes, directory, 2)?).map(|at| directory + 2 + at * ENTRY_LENGTH);
    let entries: BTreeMap<usize, usize> =
        entries.filter_map(|entry| Some((order.read(bytes, entry, 2)?, entry))).collect();
    let read = |tag: &usize| Some((*tag, TiffField::read(bytes, *entries.get(tag)?, order)?));
    let mut fields: BTreeMap<usize, TiffField> = KEPT.iter().filter_map(read).collect();

    let mut copy = bytes[..8].to_vec();
    copy.extend(stamp.map(Stamp::text).unwrap_or_default().bytes());
    for (offsets, lengths) in PIXEL_TAGS {
        let Some(field) = fields.get(&offsets) else { continue };
        let (mut moved, mut value) = (HashMap::new(), Vec::new());
        let lengths = fields.get(&lengths)?.numbers(order)?;
        for (start, length) in field.numbers(order)?.into_iter().zip(lengths) {
            // Blank tiles may share their bytes.
            let place = moved.entry((start, length));
            let place = place.or_insert_with(|| append(&mut copy, part(bytes, start, length)));
            value.extend(order.bytes(*place, 4));
            // Only strips that overlap could make it grow so.
            if copy.len() > 2 * bytes.len() + 10_000 {
                return None;
            }
        }
        fields.insert(offsets, TiffField { kind: LONG, count: value.len() / 4, value });
    }

    let mut directory = order.bytes(fields.len(), 2);
    for (tag, TiffField { kind, count, mut value }) in fields {
        if value.len() > 4 {
            value = order.bytes(append(&mut copy, &value), 4);
        }
        value.resize(4, 0);
        directory
            .extend([order.bytes(tag, 2), order.bytes(kind, 2), order.bytes(count, 4)].concat());
        directory.extend(value);
    }
    // No directory follows.
    directory.extend([0; 4]);
    let start = append(&mut copy, &directory);
    copy[4..8].copy_from_slice(&order.bytes(start, 4));
    Some(copy)
}

/// Returns its offset, which must be even.
fn append(copy: &mut Vec<u8>, bytes: &[u8]) -> usize {
    let start = copy.len().next_multiple_of(2);
    copy.resize(start, 0);
    copy.extend(bytes);
    start
}
