//! Tells a flag, whose white is its field, from art that lies on a white backdrop.

use image::RgbImage;
use kurbo::Size;

use super::backdrop::{share_of_commonest, sides};
use super::frame;
use super::raster::{Mask, colours, share_true};
use crate::art::colour::{chroma, grey_of};
use crate::geometry::union;

/// The widths over the heights of nearly all national flags, and of sets of flag icons.
const PROPORTIONS: [(u8, u8); 14] = [
    (3, 2),
    (2, 1),
    (4, 3),
    (5, 3),
    (8, 5),
    (5, 4),
    (7, 5),
    (10, 7),
    (11, 7),
    (11, 8),
    (18, 11),
    (19, 10),
    (25, 18),
    (37, 28),
];

pub fn has_flag_proportions(size: Size) -> bool {
    let fits = |&(width, height): &(u8, u8)| {
        (size.width / size.height * f64::from(height) / f64::from(width) - 1.0).abs() < 0.005
    };
    PROPORTIONS.iter().any(fits)
}

/// Whether a picture of a flag's proportions is in a few plain colours, which either run off its
/// edges or make one emblem in its very middle.
pub fn is_flag(image: &RgbImage) -> bool {
    let is_white = |rgb: [u8; 3]| rgb.iter().all(|&value| value >= 244);
    let is_bright = |rgb: [u8; 3]| chroma(rgb) >= 60;
    let is_dyed = |rgb: [u8; 3]| is_bright(rgb) || grey_of(rgb) < 60;
    let pixels = || colours(image).iter().copied();
    if share_of_commonest(pixels(), 8) < 0.8
        || share_true(pixels().map(|rgb| is_white(rgb) || is_dyed(rgb))) < 0.9
        || share_true(pixels().map(is_bright)) < 0.08
    {
        return false;
    }
    let sides = sides(image).map(|side| share_true(side.into_iter().map(is_dyed)));
    let crosses = |a: usize| sides[a].min(sides[a + 2]) >= 0.12;
    let emblem = Mask::new(image.dimensions(), |at| !is_white(colours(image)[at]));
    crosses(0) || crosses(1) || is_emblem(&emblem, frame(image))
}

/// Whether the ink looks the same upside down about the page's middle, as a disc there does.
fn is_emblem(ink: &Mask, page: kurbo::Rect) -> bool {
    let bounds = union(ink.blobs().into_iter().map(|blob| blob.bounds));
    let opposite = |at: usize| ink.on[ink.on.len() - 1 - at];
    bounds.is_some_and(|bounds| {
        bounds.center().distance(page.center()) < 0.01 * page.width()
            && (0.5..0.85).contains(&(bounds.height() / page.height()))
            && share_true(ink.pixels().map(opposite)) >= 0.85
            && ink.area() as f64 >= 0.3 * bounds.area()
    })
}
