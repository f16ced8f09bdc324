//! Draws a thin line around a symbol that would melt into the card, or around every symbol.
//!
//! The line follows the edge of the ink, and lies under it, so only its outer half shows. It is
//! part of the picture and its silhouette, so the gap and the margin are kept from it.

use image::{GrayImage, imageops};
use kurbo::{BezPath, Size};

use super::artwork::Artwork;
use super::colour::{MIN_CONTRAST, contrast, hex, is_dark, over};
use super::error::ArtResult;
use super::style::{ArtStyle, Ink, KeylineRule};
use super::trace::outlines;
use super::treatment::PictureKind;
use crate::geometry::Silhouette;

const ON_LIGHT: [u8; 3] = [0x3c, 0x3c, 0x44];
const ON_DARK: [u8; 3] = [0xff; 3];
/// What shows of the line, as a share of the symbol's size. A light line needs more, since the dark
/// ink around it spreads.
const DARK_WIDTH: f64 = 0.012;
const LIGHT_WIDTH: f64 = 0.02;
/// The share of a symbol's edge that may melt into the card. A rectangle shows any gap in it.
const MAX_LOST_EDGE: f64 = 0.15;
const MAX_LOST_EDGE_OF_WHOLE: f64 = 0.02;
/// On a light card, an edge of this contrast shows, as that of a banana does on white.
const MIN_EDGE_ON_LIGHT: u8 = 34;
/// The edge is traced at this many times the silhouette's resolution.
const FINENESS: u32 = 2;

pub fn apply(mut artwork: Artwork, style: &ArtStyle) -> ArtResult<Artwork> {
    let background = style.printed_background();
    let colour = match style.keyline {
        _ if style.ink == Ink::Black => return Ok(artwork),
        KeylineRule::Always(colour) => colour,
        KeylineRule::WhereNeeded if melts(&artwork, background) => {
            if is_dark(background) {
                ON_DARK
            } else {
                ON_LIGHT
            }
        }
        _ => return Ok(artwork),
    };
    let size = artwork.picture.size;
    let width =
        if is_dark(colour) { DARK_WIDTH } else { LIGHT_WIDTH } * size.area().sqrt().max(0.5);
    let pixel = 1.0 / f64::from(FINENESS * Silhouette::PIXELS_PER_UNIT as u32);
    let line = format!(
        r#"<path transform="scale({pixel})" d="{}" fill="none" stroke="{}" stroke-width="{}" {}/>"#,
        edge(&artwork.picture.silhouette).to_svg(),
        hex(colour, style.is_grey()),
        2.0 * width / pixel,
        r#"stroke-linejoin="round""#
    );
    artwork.treatment.has_keyline = true;
    let body = line + &artwork.body();
    artwork.redrawn(&body, size + Size::new(2.0, 2.0) * width)
}

/// The opacity at which the ink ends. A soft shadow lies outside it.
fn solid_from(silhouette: &Silhouette) -> u8 {
    (silhouette.alpha.iter().max().unwrap_or(&0) / 2).max(1)
}

/// Whether too much of the edge is like the card. An outline of its own counts, however thin.
fn melts(Artwork { picture, painting, treatment }: &Artwork, background: [u8; 3]) -> bool {
    let Silhouette { width, alpha, .. } = &picture.silhouette;
    let solid = solid_from(&picture.silhouette);
    let is_solid = |at: usize| alpha.get(at).is_some_and(|&alpha| alpha >= solid);
    let around = |at: usize, far: usize| {
        [at.wrapping_sub(far), at + far, at.wrapping_sub(far * width), at + far * width]
    };
    let min_contrast = if is_dark(background) { MIN_CONTRAST } else { MIN_EDGE_ON_LIGHT };
    let shows = |at: usize| {
        is_solid(at)
            && contrast(over(painting.pixels()[at], background), background) >= min_contrast
    };
    let (mut lost, mut all) = (0.0, 0.0);
    for at in (0..alpha.len()).step_by(3) {
        if alpha[at] >= solid && !around(at, 1).into_iter().all(is_solid) {
            all += 1.0;
            lost += f64::from(u8::from(!(0..4).flat_map(|far| around(at, far)).any(shows)));
        }
    }
    let is_whole = match treatment.kind {
        PictureKind::Whole => true,
        // Nearly every photo has something dark at its edge, and they look best all alike.
        PictureKind::Photo(_) => is_dark(background),
        _ => false,
    };
    lost > all * if is_whole { MAX_LOST_EDGE_OF_WHOLE } else { MAX_LOST_EDGE }
}

/// The edges of the ink and of its holes, about the origin, in pixels of [`FINENESS`].
fn edge(silhouette: &Silhouette) -> BezPath {
    let (width, height) = (silhouette.width as u32, silhouette.height as u32);
    let alpha = GrayImage::from_raw(width, height, silhouette.alpha.to_vec()).unwrap_or_default();
    // The tracing needs clear pixels all round.
    let mut framed = GrayImage::new(width + 2, height + 2);
    imageops::replace(&mut framed, &alpha, 1, 1);
    let (width, height) = (FINENESS * framed.width(), FINENESS * framed.height());
    let fine = imageops::resize(&framed, width, height, imageops::FilterType::Triangle);
    // A speck or a pinhole would become a blot.
    outlines(&fine, solid_from(silhouette) - 1, 24)
}
