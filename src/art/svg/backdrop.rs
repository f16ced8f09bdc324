//! Takes away the plain light rectangle that many drawings are saved on.

use kurbo::{BezPath, Rect, Shape};
use usvg::{Group, Node, Paint, Tree};

use crate::art::colour::{chroma, grey_of};
use crate::art::markup::{affine, body_of, rect, tree_of};
use crate::art::refusal::Drawn;

/// `tree`, which holds no text, without the backdrops at the bottom of its stack.
pub fn removed(tree: Tree, view: Rect) -> Drawn<Tree> {
    let mut leaves = Vec::new();
    collect(tree.root(), &mut leaves);
    let mut backdrops = Vec::new();
    for (index, leaf) in leaves.iter().enumerate().take(8) {
        match leaf {
            Node::Path(path) if !path.is_visible() => {}
            Node::Path(path) if is_backdrop(path, &leaves[index + 1..], view) => {
                backdrops.push(index);
            }
            _ => break,
        }
    }
    if backdrops.is_empty() {
        return Ok(tree);
    }
    // After the definitions, usvg writes the leaves in their order, each as one empty element.
    let body = body_of(&tree, "n", false);
    let (definitions, drawing) = body.split_at(body.find("</defs>").unwrap_or(0));
    let mut paths = 0;
    let kept = drawing.split_inclusive('>').filter(|element| {
        let is_path = element.starts_with("<path");
        paths += usize::from(is_path);
        !(is_path && backdrops.contains(&(paths - 1)))
    });
    tree_of(super::page(&tree), &std::iter::once(definitions).chain(kept).collect::<String>())
}

fn collect<'a>(group: &'a Group, leaves: &mut Vec<&'a Node>) {
    for node in group.children() {
        match node {
            Node::Group(inner) => collect(inner, leaves),
            leaf => leaves.push(leaf),
        }
    }
}

fn is_backdrop(path: &usvg::Path, above: &[&Node], view: Rect) -> bool {
    let is_light = |paint: &Paint, least: u8| match paint {
        Paint::Color(colour) => {
            let rgb = [colour.red, colour.green, colour.blue];
            grey_of(rgb) >= least && chroma(rgb) <= 40
        }
        _ => false,
    };
    let painted = |least: u8| {
        path.fill().is_some_and(|fill| is_light(fill.paint(), least))
            && path.stroke().is_none_or(|stroke| is_light(stroke.paint(), least))
    };
    if above.is_empty() || !painted(215) {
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
    fills(view) || (painted(246) && fills(frame) && above.iter().all(lies_on))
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
