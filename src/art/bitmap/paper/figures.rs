//! Groups the marks on a page into the figures that they make up.

use kurbo::Rect;

use crate::art::bitmap::raster::{Blob, Mask, pixel_centre};
use crate::geometry::union;

/// Marks that are closer than this share of the page are one figure. On A4 it is 5 mm.
pub const MAX_GAP: f32 = 0.017;
/// The same for the letters of a name, which children space widely.
pub const MAX_LETTER_GAP: f32 = 0.035;
/// A figure of less than this share of another's size, and near it, is a part of that one: a ray
/// of a sun, or a puff of smoke.
const MAX_PART: f64 = 0.4;
/// Less than this share of the page is too small to be a drawing.
const MIN_FIGURE: f64 = 0.035;

/// The ink, in groups of marks that are within `max_gap` or that enclose each other.
pub fn group(ink: &Mask, max_gap: f32) -> Vec<Blob> {
    let (width, height) = ink.size();
    let reach = max_gap / 2.0 * width.max(height) as f32;
    let only_ink = |mut blob: Blob| {
        blob.pixels.retain(|&at| ink.on[at]);
        let boxes = blob
            .pixels
            .iter()
            .map(|&at| Rect::from_center_size(pixel_centre(at, ink.width), (1.0, 1.0)));
        Some(Blob { bounds: union(boxes)?, ..blob })
    };
    ink.dilated(reach).filled().blobs().into_iter().filter_map(only_ink).collect()
}

/// The box around each separate drawing, row by row from the top left.
pub fn separate_figures(ink: &Mask) -> Vec<Rect> {
    let (width, height) = ink.size();
    let mut parts: Vec<Rect> = group(ink, MAX_GAP).iter().map(|blob| blob.bounds).collect();
    parts.sort_by(|a, b| b.size().max_side().total_cmp(&a.size().max_side()));
    // Each figure has the box of its largest part, and the box of all of them.
    let mut figures: Vec<(Rect, Rect)> = Vec::new();
    for part in parts {
        let owners = figures.iter_mut().filter(|(main, all)| {
            let size = main.size().max_side();
            // A crop of the one would hold the other, which would then be on two symbols.
            all.intersect(part).area() > part.area() / 2.0
                || part.size().max_side() < MAX_PART * size && gap(*all, part) < 0.12 * size
        });
        match owners.min_by(|a, b| gap(a.0, part).total_cmp(&gap(b.0, part))) {
            Some((_, all)) => *all = all.union(part),
            None => figures.push((part, part)),
        }
    }
    let least = MIN_FIGURE * f64::from(width.max(height));
    let boxes = figures.into_iter().map(|(_, all)| all);
    in_reading_order(boxes.filter(|all| all.size().max_side() >= least).collect())
}

fn gap(a: Rect, b: Rect) -> f64 {
    let across = (a.x0 - b.x1).max(b.x0 - a.x1).max(0.0);
    let down = (a.y0 - b.y1).max(b.y0 - a.y1).max(0.0);
    (across * across + down * down).sqrt()
}

/// A row is the figures whose middles lie above the foot of the highest one that is left.
fn in_reading_order(mut boxes: Vec<Rect>) -> Vec<Rect> {
    boxes.sort_by(|a, b| a.center().y.total_cmp(&b.center().y));
    let mut rest = &mut boxes[..];
    while let Some(foot) = rest.first().map(|first| first.y1) {
        let count = rest.iter().take_while(|next| next.center().y <= foot).count();
        let (row, below) = rest.split_at_mut(count.max(1));
        row.sort_by(|a, b| a.center().x.total_cmp(&b.center().x));
        rest = below;
    }
    boxes
}
