//! Takes away the plain light rectangle that many drawings are saved on.

use kurbo::{BezPath, Rect, Shape};
use usvg::{Node, Paint, Tree};

use super::normalise::is_opaque;
use crate::art::colour::{BACKDROP_GREY, BACKDROP_TINT, chroma, grey_of};
use crate::art::error::ArtResult;
use crate::art::markup::{affine, body_of, paint_view, rect, tree_of};
use crate::art::picture::Picture;

/// The darkest grey that counts as white.
const WHITE: u8 = 246;

/// `tree`, which holds no text, without the backdrops at the bottom of its stack, if it has any.
pub fn remove(tree: &Tree, view: Rect) -> ArtResult<Option<Tree>> {
    let leaves = super::leaves(tree.root());
    let mut backdrops = Vec::new();
    for (index, leaf) in leaves.iter().enumerate().take(500) {
        match leaf {
            Node::Path(path) if !path.is_visible() => {}
            Node::Path(path)
                if is_backdrop(path, &leaves[index + 1..], view) && is_uncut(path, tree, view) =>
            {
                backdrops.push(index);
            }
            // A traced picture has specks of the backdrop's colour beneath it.
            Node::Path(path) if is_light(path, WHITE) => {}
            _ => break,
        }
    }
    if backdrops.is_empty() {
        return Ok(None);
    }
    // After the definitions, usvg writes the leaves in their order, each as one empty element.
    let body = body_of(tree, "n", false);
    let (definitions, drawing) = body.split_at(body.find("</defs>").unwrap_or(0));
    let mut paths = 0;
    let kept = drawing.split_inclusive('>').filter(|element| {
        let is_path = element.starts_with("<path");
        paths += usize::from(is_path);
        !(is_path && backdrops.contains(&(paths - 1)))
    });
    let body: String = std::iter::once(definitions).chain(kept).collect();
    tree_of(super::page(tree), &body).map(Some)
}

/// Whether the picture still lies on white that is no single shape, as a traced scan does.
pub fn is_still_present(picture: &Picture) -> bool {
    const SIDE: f64 = 64.0;
    let alpha = &picture.silhouette.alpha;
    if alpha.iter().step_by(31).filter(|&&alpha| alpha == u8::MAX).count() * 31
        < alpha.len() * 9 / 10
    {
        return false;
    }
    let ink = picture
        .to_units
        .inverse()
        .transform_rect_bbox(Rect::from_center_size((0.0, 0.0), picture.size));
    let Some(small) = paint_view(&picture.tree, ink, SIDE) else { return false };
    let right = small.width().saturating_sub(2);
    let bottom = small.height().saturating_sub(2);
    [(0, 0), (right, 0), (0, bottom), (right, bottom)].iter().all(|&(x, y)| {
        small.pixel(x, y).is_some_and(|p| p.red().min(p.green()).min(p.blue()) >= WHITE)
    })
}

/// Whether all that the path paints is nearly grey, and at least this light.
fn is_light(path: &usvg::Path, min_grey: u8) -> bool {
    let is_light = |paint: &Paint| match paint {
        Paint::Color(colour) => {
            let rgb = [colour.red, colour.green, colour.blue];
            grey_of(rgb) >= min_grey && chroma(rgb) <= BACKDROP_TINT
        }
        _ => false,
    };
    let stroke = path.stroke().filter(|line| line.opacity().get() * line.width().get() > 1e-6);
    path.fill().is_some_and(|fill| is_light(fill.paint()))
        && stroke.is_none_or(|stroke| is_light(stroke.paint()))
}

fn is_backdrop(path: &usvg::Path, above: &[&Node], view: Rect) -> bool {
    if above.is_empty() || !is_light(path, BACKDROP_GREY) {
        return false;
    }
    let outline = outline(path);
    let fills = |area: Rect| {
        let Rect { x0, y0, x1, y1 } = area.inflate(-0.015 * area.width(), -0.015 * area.height());
        [(x0, y0), (x1, y0), (x0, y1), (x1, y1)].iter().all(|&at| outline.contains(at.into()))
    };
    // A tinted rectangle is a backdrop only if it is the page; a white one, if all else lies on it.
    let frame = outline.bounding_box();
    let slack = frame.size().max_side() / 100.0;
    let lies_on = |leaf: &&Node| {
        frame.inflate(slack, slack).contains_rect(rect(leaf.abs_bounding_box()).intersect(view))
    };
    fills(view) || (is_light(path, WHITE) && fills(frame) && above.iter().all(lies_on))
}

/// Whether no clip or mask gives the rectangle another shape, as they do on a round flag.
fn is_uncut(rectangle: &usvg::Path, tree: &Tree, view: Rect) -> bool {
    let frame = outline(rectangle).bounding_box().intersect(view);
    let inside = frame.inset(-0.02 * frame.size().max_side());
    tree.clip_paths().is_empty() && tree.masks().is_empty()
        || paint_view(tree, inside, 64.0).is_some_and(|painting| is_opaque(&painting))
}

/// The path on the canvas, with its curves as chords.
fn outline(path: &usvg::Path) -> BezPath {
    use usvg::tiny_skia_path::PathSegment::{Close, CubicTo, LineTo, MoveTo, QuadTo};
    let mut outline = BezPath::new();
    for segment in path.data().segments() {
        match segment {
            MoveTo(to) => outline.move_to((to.x, to.y)),
            LineTo(to) | QuadTo(_, to) | CubicTo(_, _, to) => outline.line_to((to.x, to.y)),
            Close => outline.close_path(),
        }
    }
    affine(path.abs_transform()) * outline
}
