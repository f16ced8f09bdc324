//! Finds the colour space of a HEIC photo.

pub mod grid;

use heifer::heifer_hevc_dec::nal::NalUnit;
use heifer::heifer_hevc_dec::params::ParameterSets;
use heifer::heifer_isobmff::boxes::{ColorInfo, Property};
use heifer::heifer_isobmff::{HeifFile, ItemId};
use moxcms::{CicpProfile, ColorProfile, MatrixCoefficients, TransferCharacteristics};

use super::profile;

/// The code points of ITU-T H.273 for the transfer function of BT.709, BT.601 and BT.2020.
const VIDEO_TRANSFERS: [u16; 4] = [1, 6, 14, 15];

/// The primary image, then the first tile or source of each in turn. A loop makes it endless.
pub fn sources<'a>(file: &'a HeifFile) -> impl Iterator<Item = ItemId> + 'a {
    let first = |&item: &_| file.referenced_items(item, b"dimg").first().copied();
    std::iter::successors(Some(file.primary_id), first)
}

/// The profile of its samples, or `None` if heifer is to convert them.
///
/// A video transfer function describes a camera, and not a display. Browsers and libheif show such
/// samples by the sRGB curve, and inverting the camera's, as heifer does, washes them out.
pub fn profile(file: &HeifFile) -> Option<ColorProfile> {
    if let Some(bytes) = file.icc_profile(file.primary_id).ok().flatten() {
        return profile::rgb(bytes);
    }
    let (primaries, transfer) = sources(file)
        .find_map(|item| in_container(file, item).or_else(|| in_stream(file, item)))?;
    if !VIDEO_TRANSFERS.contains(&transfer) {
        return None;
    }
    // Primaries that are unspecified leave it as it is.
    let mut profile = ColorProfile::new_srgb();
    profile.update_rgb_colorimetry_from_cicp(CicpProfile {
        color_primaries: u8::try_from(primaries).ok()?.try_into().ok()?,
        transfer_characteristics: TransferCharacteristics::Srgb,
        matrix_coefficients: MatrixCoefficients::Identity,
        full_range: true,
    });
    Some(profile)
}

/// The primaries and the transfer function in an item's `nclx` box.
fn in_container(file: &HeifFile, item: ItemId) -> Option<(u16, u16)> {
    file.item_properties(item).ok()?.find_map(|property| match property {
        Property::Color(ColorInfo::Nclx { primaries, transfer, .. }) => {
            Some((*primaries, *transfer))
        }
        _ => None,
    })
}

/// The same in the video usability information of its HEVC stream.
fn in_stream(file: &HeifFile, item: ItemId) -> Option<(u16, u16)> {
    let mut sets = ParameterSets::default();
    for unit in &file.hevc_config(item).ok()??.nal_units {
        sets.add(&NalUnit::parse(unit).ok()?).ok()?;
    }
    let usability = sets.sps.iter().flatten().find_map(|set| set.vui.as_ref())?;
    Some((usability.colour_primaries.into(), usability.transfer_characteristics.into()))
}
