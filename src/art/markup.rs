//! Helpers for usvg trees. A tree is read-only, so art is edited and combined as SVG text, and then
//! parsed again.

use std::collections::HashMap;

use kurbo::{Affine, BezPath, Rect, Size};
use resvg::tiny_skia::{Mask, MaskType, Pixmap, Transform};

use super::colour::{colour, grey_of, hex};
use super::error::{ArtResult, art_error};
use crate::symbols::Adjustments;

/// Reads `body`, which was written here, as a tree whose canvas is `view`.
pub fn tree_of(view: Rect, body: &str) -> ArtResult<usvg::Tree> {
    let (x, y, width, height) = (view.x0, view.y0, view.width(), view.height());
    let namespaces =
        r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;
    let canvas = format!(r#"width="{width}" height="{height}" viewBox="{x} {y} {width} {height}""#);
    let text = format!("<svg {namespaces} {canvas}>{body}</svg>");
    let mut options = usvg::Options::default();
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    usvg::Tree::from_str(&text, &options)
        .map_err(|cause| art_error!("art-not-drawn-because", cause = cause.to_string()))
}

/// What `tree` draws, as SVG elements: text becomes outlines, and ids become `prefix` and a number,
/// since usvg would write a user's own ids without escaping them.
pub fn body_of(tree: &usvg::Tree, prefix: &str, grey: bool) -> String {
    recoloured_body(tree, prefix, |rgb| if grey { [grey_of(rgb); 3] } else { rgb })
}

/// The same with each colour changed, but for those in a mask, where a colour is an opacity.
pub fn recoloured_body(
    tree: &usvg::Tree,
    prefix: &str,
    recolour: impl Fn([u8; 3]) -> [u8; 3],
) -> String {
    let options = usvg::WriteOptions { indent: usvg::Indent::None, ..Default::default() };
    let text = tree.to_string(&options);
    let inside = text.split_once('>').and_then(|(_, rest)| rest.strip_suffix("</svg>"));

    let mut numbers = HashMap::new();
    let mut rename = |id| {
        let next = numbers.len();
        format!("{prefix}{}", numbers.entry(id).or_insert(next))
    };
    // usvg escapes quotes in values and writes no text, so every other piece is a value.
    let mut pieces = inside.unwrap_or_default().split('"');
    let mut body = String::with_capacity(text.len());
    let mut open_masks = 0;
    while let Some(lead) = pieces.next() {
        body.push_str(lead);
        open_masks += lead.matches("<mask").count();
        open_masks = open_masks.saturating_sub(lead.matches("</mask").count());
        let Some(value) = pieces.next() else { break };
        let link = value.strip_prefix("url(#").and_then(|rest| rest.strip_suffix(')'));
        let changed = match (lead.rsplit(' ').next(), link) {
            (Some("id="), _) if lead.ends_with("<g id=") || lead.ends_with("<path id=") => {
                body.truncate(body.len() - " id=".len());
                continue;
            }
            (Some("id="), _) => Some(rename(value)),
            (Some("filter="), Some(links)) => {
                let links = links.split(") url(#").map(|id| format!("url(#{})", rename(id)));
                Some(links.collect::<Vec<_>>().join(" "))
            }
            (_, Some(id)) => Some(format!("url(#{})", rename(id))),
            (Some("fill=" | "stroke=" | "stop-color="), _) if open_masks == 0 => {
                colour(value).map(|rgb| hex(recolour(rgb), false))
            }
            _ => None,
        };
        body.extend(["\"", changed.as_deref().unwrap_or(value), "\""]);
    }
    body
}

pub fn moved(body: &str, by: Affine) -> String {
    let [a, b, c, d, e, f] = by.as_coeffs();
    format!(r#"<g transform="matrix({a} {b} {c} {d} {e} {f})">{body}</g>"#)
}

/// `body` inside `frame`, whose corners are rounded by `radius`.
pub fn clipped(body: &str, frame: Rect, radius: f64) -> String {
    let (x, y, width, height) = (frame.x0, frame.y0, frame.width(), frame.height());
    let clip =
        format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"/>"#);
    format!(r#"<clipPath id="edge">{clip}</clipPath><g clip-path="url(#edge)">{body}</g>"#)
}

/// A box on the canvas that holds all of the tree's ink.
pub fn bounds(tree: &usvg::Tree) -> Rect {
    rect(tree.root().abs_layer_bounding_box().to_rect())
}

pub fn rect(rect: usvg::Rect) -> Rect {
    Rect::new(rect.left().into(), rect.top().into(), rect.right().into(), rect.bottom().into())
}

pub fn affine(by: Transform) -> Affine {
    Affine::new([by.sx, by.ky, by.kx, by.sy, by.tx, by.ty].map(f64::from))
}

pub fn skia_transform(by: Affine) -> Transform {
    let [a, b, c, d, e, f] = by.as_coeffs().map(|value| value as f32);
    Transform::from_row(a, b, c, d, e, f)
}

/// Paints `tree` on a clear pixmap of `size`.
pub fn paint(tree: &usvg::Tree, to_pixels: Affine, size: Size) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(size.width.ceil() as u32, size.height.ceil() as u32)?;
    resvg::render(tree, skia_transform(to_pixels), &mut pixmap.as_mut());
    Some(pixmap)
}

/// How much of each pixel lies within `rim` pixels of `shape`.
pub fn coverage(shape: &BezPath, rim: f64, size: Size) -> Option<Mask> {
    let (data, width) = (shape.to_svg(), 2.0 * rim);
    let line = format!(r#"stroke="black" stroke-width="{width}" stroke-linejoin="round""#);
    let tree = tree_of(size.to_rect(), &format!(r#"<path d="{data}" {line}/>"#)).ok()?;
    Some(Mask::from_pixmap(paint(&tree, Affine::IDENTITY, size)?.as_ref(), MaskType::Alpha))
}

/// Paints the part of `tree` in `view`, with `side` pixels along the longer side.
pub fn paint_view(tree: &usvg::Tree, view: Rect, side: f64) -> Option<Pixmap> {
    let scale = side / view.size().max_side();
    let to_pixels = Affine::translate(-view.origin().to_vec2()).then_scale(scale);
    paint(tree, to_pixels, (view.size() * scale).round().max(Size::new(1.0, 1.0)))
}

/// What is left of `whole` once these fractions are cut from its left, top, right and bottom.
/// It reaches past `whole` where they are negative.
pub fn cropped(whole: Rect, crop: Option<[f64; 4]>) -> ArtResult<Rect> {
    let cuts @ [left, top, right, bottom] = crop.unwrap_or_default();
    if !Adjustments::is_valid_crop(cuts) {
        return Err(art_error!("crop-leaves-nothing"));
    }
    let Size { width, height } = whole.size();
    Ok(whole - kurbo::Insets::new(left * width, top * height, right * width, bottom * height))
}

/// The fractions to cut from `whole` that leave `part`.
pub fn crop_to(part: Rect, whole: Rect) -> [f64; 4] {
    let (cuts, Size { width, height }) = (whole - part, whole.size());
    [cuts.x0 / width, cuts.y0 / height, cuts.x1 / width, cuts.y1 / height]
}

/// A turn about the origin by so many quarters, clockwise.
pub fn quarter_turned(quarters: u8) -> Affine {
    (0..quarters % 4)
        .fold(Affine::IDENTITY, |turn, _| Affine::new([0.0, 1.0, -1.0, 0.0, 0.0, 0.0]) * turn)
}
