//! Converts a bitmap's colours to sRGB by its ICC profile.

use image::RgbaImage;
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};

fn parsed(bytes: &[u8], space: DataColorSpace) -> Option<ColorProfile> {
    ColorProfile::new_from_slice(bytes).ok().filter(|profile| profile.color_space == space)
}

pub fn rgb(bytes: &[u8]) -> Option<ColorProfile> {
    parsed(bytes, DataColorSpace::Rgb)
}

pub fn in_srgb(image: &RgbaImage, profile: &ColorProfile) -> Option<RgbaImage> {
    let mut converted = image.clone();
    convert(profile, image, &mut converted, Layout::Rgba)?;
    Some(converted)
}

/// RGB pixels for CMYK ones. With no profile, each ink takes away its own light, as in a browser.
pub fn inks_to_srgb(inks: &[u8], icc_profile: Option<&[u8]>) -> Vec<u8> {
    let mut rgb = vec![0; inks.len() / 4 * 3];
    let profile = icc_profile.and_then(|bytes| parsed(bytes, DataColorSpace::Cmyk));
    if profile.and_then(|profile| convert(&profile, inks, &mut rgb, Layout::Rgb)).is_none() {
        for (pixel, &[colours @ .., black]) in
            rgb.as_chunks_mut::<3>().0.iter_mut().zip(inks.as_chunks::<4>().0)
        {
            *pixel = colours.map(|ink| (u16::from(!ink) * u16::from(!black) / 255) as u8);
        }
    }
    rgb
}

/// `from` has four channels. moxcms calls that layout RGBA for inks too.
fn convert(profile: &ColorProfile, from: &[u8], to: &mut [u8], layout: Layout) -> Option<()> {
    let (srgb, options) = (ColorProfile::new_srgb(), TransformOptions::default());
    let transform = profile.create_transform_8bit(Layout::Rgba, &srgb, layout, options).ok()?;
    transform.transform(from, to).ok()
}
