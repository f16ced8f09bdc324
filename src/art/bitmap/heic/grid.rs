//! Decodes a phone's photo tile by tile into RGB, and leaves it unturned. heifer would hold all of
//! it twice as RGBA, which for 48 megapixels is 400 MB.

use heifer::color::{ColorParams, frame_to_rgba_sized};
use heifer::heifer_hevc_dec::decoder::{DecodeOptions, decode_picture};
use heifer::heifer_isobmff::boxes::{ColorInfo, Property};
use heifer::heifer_isobmff::{HeifFile, ItemId};
use image::metadata::Orientation;
use image::{RgbImage, imageops};

/// The types of an auxiliary image that holds opacity, in HEVC's terms and in MPEG-B's.
const ALPHA_TYPES: [&str; 2] =
    ["urn:mpeg:hevc:2015:auxid:1", "urn:mpeg:mpegB:cicp:systems:auxiliary:alpha"];
/// A tile is coded in whole blocks, of at most this side.
const BLOCK: u64 = 64;

/// `None` unless the primary image is a whole, opaque grid of this `size` that is at most turned.
pub fn decode(
    file: &HeifFile,
    size @ (width, height): (u32, u32),
) -> Option<(RgbImage, Orientation)> {
    let (grid, orientation) = (file.grid(file.primary_id).ok()?, turn(file, file.primary_id)?);
    let tiles = file.referenced_items(file.primary_id, b"dimg");
    let (across, down) = file.image_size(*tiles.first()?).ok()??;
    let count =
        |length: u32, tile: u32| (1..=length).contains(&tile).then(|| length.div_ceil(tile));
    let (columns, rows) = (count(width, across)?, count(height, down)?);
    if (grid.output_width, grid.output_height) != size
        || (columns, rows) != (grid.columns.into(), grid.rows.into())
        || tiles.len() != (columns * rows) as usize
    {
        return None;
    }
    let mut photo = RgbImage::new(width, height);
    for (index, &item) in (0..).zip(tiles) {
        let (x, y) = (index % columns * across, index / columns * down);
        let max_pixels = (u64::from(across) + BLOCK) * (u64::from(down) + BLOCK);
        let shown = tile(file, item, max_pixels, across.min(width - x), down.min(height - y))?;
        imageops::replace(&mut photo, &shown, x.into(), y.into());
    }
    Some((photo, orientation))
}

/// How an item is turned. `None` if it is also cropped, mirrored or transparent.
fn turn(file: &HeifFile, item: ItemId) -> Option<Orientation> {
    let is_alpha = |property: &Property| match property {
        Property::AuxiliaryType(kind) => ALPHA_TYPES.contains(&kind.as_str()),
        _ => false,
    };
    for auxiliary in file.referencing_items(item, b"auxl") {
        if file.item_properties(auxiliary).ok()?.any(is_alpha) {
            return None;
        }
    }
    let mut anticlockwise = 0;
    for property in file.item_properties(item).ok()? {
        match property {
            Property::Rotation(quarters) => anticlockwise += usize::from(*quarters),
            Property::Mirror(_) | Property::CleanAperture { .. } => return None,
            _ => {}
        }
    }
    use Orientation::{NoTransforms, Rotate90, Rotate180, Rotate270};
    Some([NoTransforms, Rotate270, Rotate180, Rotate90][anticlockwise % 4])
}

/// The top left `width` by `height` pixels of a tile. The rest of one at an edge is padding.
fn tile(
    file: &HeifFile,
    item: ItemId,
    max_pixels: u64,
    width: u32,
    height: u32,
) -> Option<RgbImage> {
    turn(file, item).filter(|&turn| turn == Orientation::NoTransforms)?;
    let options = DecodeOptions { max_pixels, ..DecodeOptions::default() };
    let frame = decode_picture(&file.hevc_bitstream(item).ok()?, options).ok()?;
    let declared = file.item_properties(item).ok()?.find_map(|property| match *property {
        Property::Color(ColorInfo::Nclx { matrix, full_range, .. }) => {
            Some(ColorParams { matrix, full_range })
        }
        _ => None,
    });
    let colours = declared.unwrap_or_else(|| ColorParams::from_frame(&frame));
    let image = frame_to_rgba_sized::<u8>(&frame, colours, width, height);
    let is_whole = (image.width, image.height) == (width, height);
    RgbImage::from_raw(width, height, image.into_rgb8()).filter(|_| is_whole)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_has_the_pixels_that_heifer_gives_it() {
        let size @ (width, height) = (700, 530);
        let photo = RgbImage::from_fn(width, height, |x, y| [x as u8, (y / 3) as u8, 90].into());
        let mut bytes = heifer::encode_rgb8(width, height, &photo, &Default::default()).unwrap();
        // The encoder writes no rotation, so one takes the place of the grid's own size.
        let size_box = [&b"ispe"[..], &[0; 4], &width.to_be_bytes()].concat();
        let at = bytes.windows(12).position(|start| start == size_box).unwrap();
        for quarters in 0..4 {
            bytes[at..at + 5].copy_from_slice(&[b'i', b'r', b'o', b't', quarters]);
            let (found, orientation) = decode(&HeifFile::parse(&bytes).unwrap(), size).unwrap();
            let mut found = image::DynamicImage::from(found);
            found.apply_orientation(orientation);
            let whole = heifer::decode_rgba8(&bytes, &Default::default()).unwrap();
            assert_eq!(found.width(), if quarters % 2 == 0 { width } else { height });
            assert!(found.into_bytes() == whole.into_rgb8(), "{quarters}");
        }
    }
}
