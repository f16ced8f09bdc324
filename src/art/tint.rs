//! Gives a one-colour icon another colour. White in it stays white.

use kurbo::Affine;
use resvg::tiny_skia::Pixmap;

use super::artwork::Artwork;
use super::bitmap;
use super::colour::{WHITE, grey_of};
use super::error::{ArtError, ArtResult};
use super::markup::{moved, paint_view, recoloured_body};
use super::picture::canvas;
use super::style::ArtStyle;
use super::treatment::PictureKind;
use crate::world::{crop_salt, salted_hash};

/// Each is strong on white, and unlike the others.
const TINTS: [[u8; 3]; 11] = [
    [0xd9, 0x26, 0x2c],
    [0xef, 0x6c, 0x00],
    [0xd9, 0x9e, 0x00],
    [0x6a, 0xa8, 0x12],
    [0x14, 0x7d, 0x3c],
    [0x00, 0x9a, 0xa8],
    [0x1e, 0x78, 0xe6],
    [0x26, 0x32, 0x96],
    [0x86, 0x38, 0xc4],
    [0xe0, 0x3c, 0x96],
    [0x86, 0x4e, 0x22],
];

/// The `file` and its `crop` pick the colour, so that a picture keeps it whatever it is called or
/// dealt with.
pub fn apply(
    mut artwork: Artwork,
    file: &[u8],
    crop: Option<[f64; 4]>,
    style: &ArtStyle,
) -> ArtResult<Artwork> {
    let Some(ink) = only_ink(&artwork) else { return Ok(artwork) };
    let tint = TINTS[usize::from(salted_hash(file, crop_salt(crop))) % TINTS.len()];
    let recolour = |colour: [u8; 3]| {
        let white = whiteness(colour, ink);
        tint.map(|value| (f32::from(value) + f32::from(255 - value) * white).round() as u8)
    };
    let tree = &artwork.picture.tree;
    let view = canvas(tree).to_rect();
    let painted = |side: f64| {
        let painting = paint_view(tree, view, side).ok_or_else(ArtError::blank)?;
        recoloured_bitmap(painting, view.width(), recolour)
    };
    let body = match recoloured_body(tree, "a", recolour) {
        body if body.contains("<image") => painted(view.size().max_side().min(ArtStyle::MAX_SIDE))?,
        // A gradient may serve a mask, where another colour would be another opacity.
        body if body.contains("<mask") && body.contains("<stop") => painted(style.pixels())?,
        body => body,
    };
    artwork.treatment.is_tinted = true;
    let (body, size) = (moved(&body, artwork.picture.to_units), artwork.picture.size);
    artwork.redrawn(&body, size)
}

/// `painting` in other colours, as SVG elements that are `width` across.
fn recoloured_bitmap(
    painting: Pixmap,
    width: f64,
    recolour: impl Fn([u8; 3]) -> [u8; 3],
) -> ArtResult<String> {
    let mut image = bitmap::to_image(painting)?;
    for [colour @ .., _] in image.as_chunks_mut::<4>().0 {
        *colour = recolour(*colour);
    }
    let embedded = bitmap::embed_cut_out(image, false)?;
    Ok(moved(&embedded.body, Affine::scale(width / f64::from(embedded.image.width()))))
}

/// How far a colour is on the way from `ink` to white. An icon that is white has no such way.
fn whiteness(colour: [u8; 3], ink: [u8; 3]) -> f32 {
    let above = f32::from(grey_of(colour).saturating_sub(grey_of(ink)));
    if is_white(ink) { 0.0 } else { above / f32::from(255 - grey_of(ink)) }
}

fn is_white(colour: [u8; 3]) -> bool {
    colour.iter().all(|&value| value >= 235)
}

/// The one colour of an icon, if it has no other but white.
fn only_ink(artwork: &Artwork) -> Option<[u8; 3]> {
    // A pen's line is never quite even, and an icon's colour is.
    let min_solid = match artwork.treatment.kind {
        PictureKind::AsDrawn | PictureKind::CutOut => 0.7,
        PictureKind::Drawing { .. } => 0.4,
        PictureKind::Photo(_) | PictureKind::Sticker { .. } | PictureKind::Whole => return None,
    };
    let opaque = artwork.painting.pixels().iter().filter(|pixel| pixel.alpha() >= 128);
    let colours =
        opaque.map(|pixel| pixel.demultiply()).map(|it| [it.red(), it.green(), it.blue()]);
    let mut inks: Vec<[u8; 3]> = colours.filter(|&colour| !is_white(colour)).collect();
    inks.sort_by_cached_key(|&colour| grey_of(colour));
    let Some(&ink) = inks.get(inks.len() / 3) else { return Some(WHITE) };
    let share = |test: &dyn Fn([u8; 3]) -> bool| {
        inks.iter().filter(|&&colour| test(colour)).count() as f64 / inks.len() as f64
    };
    let is_mix = |colour: [u8; 3], white: f32| {
        let mixed = ink.map(|value| f32::from(value) + f32::from(255 - value) * white);
        colour.iter().zip(mixed).all(|(&value, mixed)| (f32::from(value) - mixed).abs() <= 32.0)
    };
    (share(&|colour| is_mix(colour, 0.0)) >= min_solid
        && share(&|colour| is_mix(colour, whiteness(colour, ink))) >= 0.98)
        .then_some(ink)
}
