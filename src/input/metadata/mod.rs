//! Copies a picture without what tells of its place, date or author, for passing on.
//!
//! Each format keeps only the parts that are known to shape the picture, so a maker's own parts go
//! too, as do thumbnails and whatever follows the picture's end. Nothing is decoded. An SVG
//! instead loses the parts that are known to hold metadata.

mod bmp;
mod gif;
mod heif;
mod jpeg;
mod png;
#[cfg(test)]
pub mod samples;
mod svg;
#[cfg(test)]
mod tests;
mod tiff;
mod webp;

use image::ImageFormat;
use image::metadata::Orientation;

use crate::world::{Salt, Stamp};

/// A copy that still has the picture's digest, and its salted hash for each of `salts`. `None` if
/// it is no picture, or is too damaged for its metadata to be told from its pixels.
pub fn stripped(picture: &[u8], salts: &[Salt]) -> Option<Vec<u8>> {
    let bare = copy(picture, None, 0)?;
    if bare == picture {
        return Some(bare);
    }
    drop(bare);
    stamped(picture, &Stamp::for_copy_of(picture, salts))
}

/// A copy without metadata that has the digest which `stamp` names.
pub(super) fn stamped(picture: &[u8], stamp: &Stamp) -> Option<Vec<u8>> {
    let mut copy = copy(picture, Some(stamp), 0)?;
    Stamp::seal(&mut copy);
    png::renew_stamp_checksum(&mut copy);
    Some(copy)
}

/// `depth` counts the SVGs that the picture lies in.
fn copy(bytes: &[u8], stamp: Option<&Stamp>, depth: usize) -> Option<Vec<u8>> {
    match image::guess_format(bytes) {
        _ if heif::is_heif(bytes) => heif::copy(bytes, stamp),
        Ok(ImageFormat::Jpeg) => Some(jpeg::copy(bytes, stamp)),
        Ok(ImageFormat::Png) => Some(png::copy(bytes, stamp)),
        Ok(ImageFormat::WebP) => webp::copy(bytes, stamp),
        Ok(ImageFormat::Gif) => gif::copy(bytes, stamp),
        Ok(ImageFormat::Bmp) => bmp::copy(bytes, stamp),
        Ok(ImageFormat::Tiff) => tiff::copy(bytes, stamp),
        _ => svg::copy(bytes, stamp, depth),
    }
}

/// EXIF data with nothing but the orientation of `exif`, unless that is upright.
fn orientation_alone(exif: &[u8]) -> Option<Vec<u8>> {
    let orientation = Orientation::from_exif_chunk(exif)?;
    // A TIFF header, and a directory of one entry: the tag 0x112, with one 16-bit value.
    let start = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
    (orientation != Orientation::NoTransforms)
        .then(|| [&start[..], &[orientation.to_exif()], &[0; 6]].concat())
}

#[derive(Clone, Copy)]
enum ByteOrder {
    Big,
    Little,
}

impl ByteOrder {
    /// The number of `size` bytes, which is at most 4, that starts at `at`.
    fn read(self, bytes: &[u8], at: usize, size: usize) -> Option<usize> {
        let digits = bytes.get(at..)?.get(..size)?.iter();
        let add = |number: usize, &digit: &u8| number << 8 | usize::from(digit);
        Some(match self {
            Self::Big => digits.fold(0, add),
            Self::Little => digits.rev().fold(0, add),
        })
    }

    fn bytes(self, number: usize, size: usize) -> Vec<u8> {
        let digits = (number as u32).to_le_bytes().into_iter().take(size);
        match self {
            Self::Big => digits.rev().collect(),
            Self::Little => digits.collect(),
        }
    }
}

/// The first `length` bytes and the rest. A file that is cut short gives what it has.
fn split(bytes: &[u8], length: usize) -> (&[u8], &[u8]) {
    bytes.split_at(length.min(bytes.len()))
}

/// What a file has of the `length` bytes from `start`.
fn part(bytes: &[u8], start: usize, length: usize) -> &[u8] {
    split(split(bytes, start).1, length).0
}
