//! Rewrites a tree, or else paints it, so that all three exporters draw it alike.

use kurbo::Rect;
use resvg::tiny_skia::Pixmap;
use usvg::Tree;

use super::content::TreeContent;
use super::{backdrop, cost, page};
use crate::art::artwork::Artwork;
use crate::art::error::ArtResult;
use crate::art::markup::{body_of, bounds, clipped, paint, paint_view, tree_of};
use crate::art::picture::find_ink;
use crate::art::{ArtStyle, PictureKind, bitmap, budget};
use crate::symbols::Treat;

/// The resolution of vectors that are treated as a bitmap: they never run short of pixels.
pub const UNLIMITED: Option<f64> = Some(f64::INFINITY);

pub fn is_opaque(pixmap: &Pixmap) -> bool {
    pixmap.pixels().iter().filter(|pixel| pixel.alpha() < 128).count() * 100 < pixmap.pixels().len()
}

fn is_flag(tree: &Tree, view: Rect) -> bool {
    let painted = || bitmap::to_image(paint_view(tree, view, 240.0).filter(is_opaque)?).ok();
    bitmap::has_flag_proportions(view.size())
        && painted().is_some_and(|image| bitmap::is_flag(&bitmap::on_white(&image)))
}

/// The picture that `tree` shows within `view`, if there is any.
pub fn normalise(mut tree: Tree, view: Rect, style: &ArtStyle) -> ArtResult<Option<Artwork>> {
    let ink = bounds(&tree).intersect(view);
    if ink.is_zero_area() {
        return Ok(None);
    }
    cost::check(&tree, ink, style.pixels())?;
    let content = TreeContent::of(tree.root());
    let is_whole = style.treat == Treat::Whole
        || !style.keep_backdrops && content.resolution().is_none() && is_flag(&tree, view);
    let removes_backdrops = !is_whole && !style.keep_backdrops;
    let mut kind = if is_whole { PictureKind::Whole } else { PictureKind::AsDrawn };

    let is_complex = content.needs_rasterising || tree.has_defs_nodes();
    if content.needs_rewriting || is_complex {
        match tree_of(page(&tree), &body_of(&tree, "n", false)) {
            Ok(rewritten) if !is_complex || render_the_same(&tree, &rewritten, ink) => {
                tree = rewritten;
            }
            _ => return rasterise_ink(&tree, view, content.resolution(), kind, style),
        }
    }
    if removes_backdrops && let Some(without) = backdrop::remove(&tree, view)? {
        (tree, kind) = (without, PictureKind::CutOut);
    }
    if content.needs_rasterising || !tree.filters().is_empty() || !tree.patterns().is_empty() {
        return rasterise_ink(&tree, view, content.resolution(), kind, style);
    }

    let tolerance = bounds(&tree).size().max_side().min(view.size().max_side()) / 1000.0;
    let overflows = !view.inflate(tolerance, tolerance).contains_rect(bounds(&tree));
    if overflows || style.is_grey() || view != page(&tree) {
        let body = body_of(&tree, "n", style.is_grey());
        tree = tree_of(view, &if overflows { clipped(&body, view, 0.0) } else { body })?;
    }
    match Artwork::of(tree, kind) {
        Some(Artwork { picture, .. })
            if removes_backdrops && backdrop::is_still_present(&picture) =>
        {
            // It is cut out as a bitmap would be.
            rasterise_ink(&picture.tree, page(&picture.tree), UNLIMITED, kind, style)
        }
        artwork => Ok(artwork),
    }
}

/// Whether usvg's writer kept everything: it garbles some clips and gradients.
fn render_the_same(before: &Tree, after: &Tree, view: Rect) -> bool {
    let renderings = paint_view(before, view, 96.0).zip(paint_view(after, view, 96.0));
    renderings.is_some_and(|(before, after)| {
        let differing =
            before.data().iter().zip(after.data()).filter(|(a, b)| a.abs_diff(**b) > 16);
        differing.count() <= before.data().len() / 1000
    })
}

/// Paints the ink within `view` upright, once, for what would not survive being rotated or
/// serialised. Unless it holds a bitmap, which is judged afresh, it stays of this `kind`.
fn rasterise_ink(
    tree: &Tree,
    view: Rect,
    resolution: Option<f64>,
    kind: PictureKind,
    style: &ArtStyle,
) -> ArtResult<Option<Artwork>> {
    let mut checked = Ok(());
    let found = find_ink(bounds(tree).intersect(view), |to_pixels, size| {
        // Each tighter box is painted larger, and so costs more.
        let area = to_pixels.inverse().transform_rect_bbox(size.to_rect());
        checked = cost::check(tree, area, painted_side(resolution, style));
        checked.is_ok().then(|| paint(tree, to_pixels, size))?
    });
    checked?;
    let Some((ink, _)) = found else { return Ok(None) };
    let Some(mut artwork) = rasterise(tree, ink, resolution, style)? else { return Ok(None) };
    if resolution.is_none() {
        artwork.treatment.kind = kind;
    }
    Ok(Some(artwork))
}

/// Paints all of `area`. `resolution` is that of the bitmap in it, in pixels to a unit of the
/// canvas.
pub fn rasterise(
    tree: &Tree,
    area: Rect,
    resolution: Option<f64>,
    style: &ArtStyle,
) -> ArtResult<Option<Artwork>> {
    let side = painted_side(resolution, style);
    let _reservation = budget::PIXELS.reserve((side * side) as u64 * 24);
    cost::check(tree, area, side)?;
    let Some(pixmap) = paint_view(tree, area, side) else { return Ok(None) };
    let sharpness = resolution.map(|pixels| pixels * area.size().max_side() / side);
    let mut artwork = bitmap::from_rasterised_svg(pixmap, sharpness, style)?;
    // Its circle is measured on the area, and a crop on the page.
    artwork.treatment.circle = None;
    Ok(Some(artwork))
}

/// resvg shrinks bitmaps coarsely, so they are painted large and then reduced.
fn painted_side(resolution: Option<f64>, style: &ArtStyle) -> f64 {
    (style.pixels() * if resolution.is_some() { 2.0 } else { 1.0 }).min(ArtStyle::MAX_SIDE)
}
