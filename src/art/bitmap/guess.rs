//! Decides what a bitmap is, from a small copy of it.

use image::RgbaImage;
use kurbo::{Rect, Size};

use super::backdrop::Backdrop;
use super::cutout::subject;
use super::flag::{has_flag_proportions, is_flag};
use super::paper::{Drawing, Extent, is_line_art};
use super::raster::on_white;
use crate::art::ArtStyle;
use crate::symbols::{PhotoEdge, Treat};

pub enum Content {
    /// It has a clear background of its own.
    Transparent,
    /// With the box around the subject.
    OnBackdrop(Backdrop, Rect),
    /// The same, where the subject is thin lines.
    LineArt(Backdrop, Rect),
    OnPaper(Box<Drawing>),
    Photo,
    Whole,
}

/// `size` is that of the picture itself, whose proportions the copy has only roughly.
pub fn content(small: &RgbaImage, size: Size, extent: Extent, style: &ArtStyle) -> Content {
    // Exports often have a stray transparent row, which is not a cut-out.
    let clear = small.pixels().filter(|pixel| pixel[3] < 224).count();
    let opaque = on_white(small);
    let on_paper = |drawing: Drawing| Content::OnPaper(Box::new(drawing));
    match style.treat {
        Treat::Photo => Content::Photo,
        Treat::Drawing => Drawing::find(&opaque, extent).map_or(Content::Whole, on_paper),
        _ if clear * 100 > small.pixels().len() => Content::Transparent,
        Treat::Whole => Content::Whole,
        Treat::Auto if style.keep_backdrops => Content::Photo,
        Treat::Auto => {
            let is_round = style.photo_edge == PhotoEdge::Round;
            if has_flag_proportions(size) && is_flag(&opaque) {
                return if is_round { Content::Photo } else { Content::Whole };
            }
            let backdrop = Backdrop::find(&opaque);
            let Some((backdrop, bounds)) = backdrop.and_then(|it| Some((it, subject(small, it)?)))
            else {
                return Drawing::recognise(&opaque, extent).map_or(Content::Photo, on_paper);
            };
            if is_line_art(&opaque, bounds.size().max_side()) {
                return Content::LineArt(backdrop, bounds);
            }
            // A thing that was photographed on white is cut out, unless photos are to be round.
            // It takes two of three signs, and the slowest is looked for only if it decides.
            let is_photo = match (backdrop.subject_runs_off(&opaque), is_round) {
                (true, true) => true,
                (false, false) => false,
                _ => !backdrop.has_flat_art(&opaque),
            };
            if is_photo { Content::Photo } else { Content::OnBackdrop(backdrop, bounds) }
        }
    }
}
