//! Turns an SVG into a tree that all three exporters draw alike.

mod backdrop;
mod cost;
mod css;
mod dots;
mod emoji;
mod limits;
mod links;
mod losses;
mod plain;
mod read;
mod text;

use kurbo::{Point, Rect};
use usvg::{Group, Node, Tree};

use super::error::{ArtError, ArtResult};
use super::markup::{self, body_of, bounds, clipped, paint_view, tree_of};
use super::picture::{Picture, canvas, find_ink};
use super::renderer::ArtStyle;
use super::{bitmap, budget};
use crate::error::{Message, message};
pub use read::SvgContext;
use read::SvgReader;

/// Draws a user's file, and says whether it holds emoji art. What it loses on the way is added to
/// `notes`.
pub fn draw(
    bytes: &[u8],
    context: SvgContext,
    crop: Option<[f64; 4]>,
    style: &ArtStyle,
    notes: &mut Vec<Message>,
) -> ArtResult<(Picture, bool)> {
    let reader = SvgReader::new(context, style.pixels());
    let (tree, page) = reader.read(bytes)?;
    let has_emoji = reader.has_emoji();
    let losses = reader.finish()?;
    let picture = normalise(tree, markup::cropped(page, crop)?, style)?;
    match (picture, losses.first()) {
        (Some(picture), _) => {
            notes.extend(losses::summary(&losses));
            Ok((picture, has_emoji))
        }
        (None, Some(loss)) => Err(ArtError::new(
            message!("draws nothing: it {cause}", cause = loss.cause),
            loss.hint.clone(),
        )),
        (None, None) => Err(ArtError::blank()),
    }
}

/// Draws art that is compiled in, and so needs no checks.
pub fn draw_built_in(text: &str, crop: Option<[f64; 4]>, style: &ArtStyle) -> ArtResult<Picture> {
    let tree = read_built_in(text)?;
    let view = markup::cropped(page(&tree), crop)?;
    let style = ArtStyle { keep_backdrops: true, ..style.clone() };
    normalise(tree, view, &style)?.ok_or_else(ArtError::blank)
}

pub fn read_built_in(text: &str) -> ArtResult<Tree> {
    Tree::from_str(text, &usvg::Options::default()).map_err(read::broken)
}

fn page(tree: &Tree) -> Rect {
    Rect::from_origin_size(Point::ZERO, canvas(tree))
}

/// The picture that `tree` shows within `view`, if there is any.
fn normalise(mut tree: Tree, view: Rect, style: &ArtStyle) -> ArtResult<Option<Picture>> {
    let ink = bounds(&tree).intersect(view);
    if ink.is_zero_area() {
        return Ok(None);
    }
    cost::check(&tree, ink, style.pixels())?;
    let mut content = TreeContent::default();
    content.scan(tree.root());

    let is_complex = content.needs_rasterising || tree.has_defs_nodes();
    if content.rewrite || is_complex {
        match tree_of(page(&tree), &body_of(&tree, "n", false)) {
            Ok(rewritten) if !is_complex || render_the_same(&tree, &rewritten, ink) => {
                tree = rewritten;
            }
            _ => return rasterise(&tree, view, content.resolution(), style),
        }
    }
    if !style.keep_backdrops {
        tree = backdrop::remove(tree, view)?;
    }
    if content.needs_rasterising || !tree.filters().is_empty() || !tree.patterns().is_empty() {
        return rasterise(&tree, view, content.resolution(), style);
    }

    let tolerance = bounds(&tree).size().max_side().min(view.size().max_side()) / 1000.0;
    let overflows = !view.inflate(tolerance, tolerance).contains_rect(bounds(&tree));
    if overflows || style.grey || view != page(&tree) {
        let body = body_of(&tree, "n", style.grey);
        tree = tree_of(view, &if overflows { clipped(&body, view, 0.0) } else { body })?;
    }
    match Picture::of(tree) {
        Some(picture) if !style.keep_backdrops && backdrop::is_still_present(&picture) => {
            // It is cut out as a bitmap would be, though vectors never run short of pixels.
            rasterise(&picture.tree, page(&picture.tree), Some(f64::INFINITY), style)
        }
        picture => Ok(picture),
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

/// Paints the tree upright, once, for what would not survive being rotated or serialised.
/// `resolution` is that of the bitmap in it, in pixels to a unit of the canvas.
fn rasterise(
    tree: &Tree,
    view: Rect,
    resolution: Option<f64>,
    style: &ArtStyle,
) -> ArtResult<Option<Picture>> {
    // resvg shrinks bitmaps coarsely, so they are painted large and then reduced.
    let side = (style.pixels() * if resolution.is_some() { 2.0 } else { 1.0 }).min(3000.0);
    let _reservation = budget::PIXELS.reserve((side * side) as u64 * 24);
    let Some((ink, _)) = find_ink(tree, view) else { return Ok(None) };
    cost::check(tree, ink, side)?;
    let Some(pixmap) = paint_view(tree, ink, side) else { return Ok(None) };
    let sharpness = resolution.map(|pixels| pixels * ink.size().max_side() / side);
    bitmap::from_rasterised_svg(pixmap, sharpness, style).map(Some)
}

/// The features of a tree that need it to be rewritten or rasterised.
#[derive(Default)]
struct TreeContent {
    /// Text, or ids that are not safe to write.
    rewrite: bool,
    /// Something that would look different in a PDF, or when rotated.
    needs_rasterising: bool,
    /// The area of its largest bitmap on the canvas, and that bitmap's pixels to a unit.
    bitmap: Option<(f64, f64)>,
}

impl TreeContent {
    fn scan(&mut self, group: &Group) {
        self.scan_at(group, 1.0);
    }

    fn scan_at(&mut self, group: &Group, scale: f64) {
        let scale = scale * cost::scale(group.transform());
        self.needs_rasterising |= group.blend_mode() != usvg::BlendMode::Normal;
        self.needs_rasterising |= group.clip_path().is_some_and(|clip| overlaps(clip.root()));
        for node in group.children() {
            self.rewrite |= !node.id().chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
            match node {
                Node::Group(inner) => self.scan_at(inner, scale),
                Node::Text(_) => self.rewrite = true,
                Node::Image(image) => self.scan_image(image, scale),
                Node::Path(path) => {
                    self.needs_rasterising |= dots::has_square_dots(path);
                    for pattern in cost::patterns(path) {
                        self.scan_at(pattern.root(), scale * cost::scale(pattern.transform()));
                    }
                    continue;
                }
            }
            // A bitmap in a mask or a text is not the subject, though it is a bitmap.
            node.subroots(|root| {
                let mut inner = Self::default();
                inner.scan(root);
                self.needs_rasterising |= inner.needs_rasterising;
            });
        }
    }

    fn scan_image(&mut self, image: &usvg::Image, scale: f64) {
        self.needs_rasterising = true;
        let area = f64::from(image.size().width() * image.size().height()) * scale * scale;
        let is_largest = self.bitmap.is_none_or(|(largest, _)| area > largest);
        if is_largest && !matches!(image.kind(), usvg::ImageKind::SVG(_)) {
            self.bitmap = Some((area, 1.0 / scale));
        }
    }

    fn resolution(&self) -> Option<f64> {
        self.bitmap.map(|(_, pixels)| pixels)
    }
}

/// A PDF clips to one path, in which shapes that overlap may cancel out.
fn overlaps(clip: &Group) -> bool {
    let boxes: Vec<Rect> =
        clip.children().iter().map(|node| markup::rect(node.abs_bounding_box())).collect();
    let meets_earlier = |(index, next): (usize, &Rect)| {
        boxes[..index].iter().any(|earlier| !earlier.intersect(*next).is_zero_area())
    };
    boxes.len() > 1000 || boxes.iter().enumerate().any(meets_earlier)
}
