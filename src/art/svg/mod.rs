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

use kurbo::{Affine, Point, Rect};
use resvg::tiny_skia::Pixmap;
use usvg::{Group, Node, Tree};

use super::artwork::Artwork;
use super::error::{ArtError, ArtResult};
use super::markup::{self, body_of, bounds, clipped, moved, paint_view, quarter_turned, tree_of};
use super::picture::{canvas, find_ink};
use super::{ArtStyle, PictureKind, bitmap, budget, file};
use crate::error::{Message, message};
use crate::symbols::{Adjustments, Treat};
pub use read::SvgContext;
use read::SvgReader;

/// Draws a user's file, and says whether it holds emoji art. What it loses on the way is added to
/// `notes`.
pub fn draw(
    bytes: &[u8],
    context: SvgContext,
    adjust: &Adjustments,
    style: &ArtStyle,
    notes: &mut Vec<Message>,
) -> ArtResult<(Artwork, bool)> {
    let reader = SvgReader::new(context, style.pixels());
    let (tree, page) = reader.read(bytes)?;
    let has_emoji = reader.has_emoji();
    let losses = reader.finish()?;
    // A flag with a plain white field looks like any drawing on white, but its file may say so.
    let is_named_flag = style.treat == Treat::Auto
        && (bitmap::has_flag_proportions(page.size()) || page.width() == page.height())
        && file::leading_text(bytes).split(|c: char| !c.is_alphabetic()).any(|word| word == "flag")
        && paint_view(&tree, page, 32.0).is_some_and(|small| is_opaque(&small));
    let whole = ArtStyle { treat: Treat::Whole, ..style.clone() };
    let picture = adjusted(tree, page, adjust, if is_named_flag { &whole } else { style })?;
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

/// The whole page of a user's file, `side` pixels long.
pub fn paint_page(bytes: &[u8], context: SvgContext, side: f64) -> ArtResult<Pixmap> {
    let (tree, page) = SvgReader::new(context, side).read(bytes)?;
    cost::check(&tree, page, side)?;
    paint_view(&tree, page, side).ok_or_else(ArtError::blank)
}

/// Draws art that is compiled in, and so needs no checks.
pub fn draw_built_in(text: &str, adjust: &Adjustments, style: &ArtStyle) -> ArtResult<Artwork> {
    let tree = read_built_in(text)?;
    let page = page(&tree);
    let style = ArtStyle { keep_backdrops: true, treat: Treat::Auto, ..style.clone() };
    adjusted(tree, page, adjust, &style.adjusted(adjust))?.ok_or_else(ArtError::blank)
}

pub fn read_built_in(text: &str) -> ArtResult<Tree> {
    Tree::from_str(text, &usvg::Options::default()).map_err(read::broken)
}

fn page(tree: &Tree) -> Rect {
    Rect::from_origin_size(Point::ZERO, canvas(tree))
}

/// The picture of `tree`, whose page is `page`, once it is turned and cropped.
fn adjusted(
    mut tree: Tree,
    mut page: Rect,
    adjust: &Adjustments,
    style: &ArtStyle,
) -> ArtResult<Option<Artwork>> {
    if adjust.quarter_turns != 0 {
        let turn = quarter_turned(adjust.quarter_turns);
        let turn = Affine::translate(-turn.transform_rect_bbox(page).origin().to_vec2()) * turn;
        page = turn.transform_rect_bbox(page);
        tree = tree_of(page, &moved(&body_of(&tree, "n", false), turn))?;
    }
    let view = markup::cropped(page, adjust.crop)?.intersect(page);
    if !matches!(style.treat, Treat::Photo | Treat::Drawing) {
        return normalise(tree, view, style);
    }
    // Both treatments work on pixels, of which vectors never run short.
    let side = (2.0 * style.pixels()).min(3000.0);
    let _reservation = budget::PIXELS.reserve((side * side) as u64 * 24);
    cost::check(&tree, view, side)?;
    let Some(pixmap) = paint_view(&tree, view, side) else { return Ok(None) };
    let mut artwork = bitmap::from_rasterised_svg(pixmap, Some(f64::INFINITY), style)?;
    artwork.treatment.circle = None;
    Ok(Some(artwork))
}

fn is_opaque(pixmap: &Pixmap) -> bool {
    pixmap.pixels().iter().filter(|pixel| pixel.alpha() < 128).count() * 100 < pixmap.pixels().len()
}

fn is_flag(tree: &Tree, view: Rect) -> bool {
    let painted = || bitmap::to_image(paint_view(tree, view, 240.0).filter(is_opaque)?).ok();
    bitmap::has_flag_proportions(view.size())
        && painted().is_some_and(|image| bitmap::is_flag(&bitmap::on_white(&image)))
}

/// The picture that `tree` shows within `view`, if there is any.
fn normalise(mut tree: Tree, view: Rect, style: &ArtStyle) -> ArtResult<Option<Artwork>> {
    let ink = bounds(&tree).intersect(view);
    if ink.is_zero_area() {
        return Ok(None);
    }
    cost::check(&tree, ink, style.pixels())?;
    let mut content = TreeContent::default();
    content.scan(tree.root());
    let is_whole = style.treat == Treat::Whole
        || !style.keep_backdrops && content.bitmap.is_none() && is_flag(&tree, view);
    let removes_backdrops = !is_whole && !style.keep_backdrops;
    let mut kind = if is_whole { PictureKind::Whole } else { PictureKind::AsDrawn };

    let is_complex = content.needs_rasterising || tree.has_defs_nodes();
    if content.rewrite || is_complex {
        match tree_of(page(&tree), &body_of(&tree, "n", false)) {
            Ok(rewritten) if !is_complex || render_the_same(&tree, &rewritten, ink) => {
                tree = rewritten;
            }
            _ => return rasterise(&tree, view, content.resolution(), kind, style),
        }
    }
    if removes_backdrops && let Some(without) = backdrop::remove(&tree, view)? {
        (tree, kind) = (without, PictureKind::CutOut);
    }
    if content.needs_rasterising || !tree.filters().is_empty() || !tree.patterns().is_empty() {
        return rasterise(&tree, view, content.resolution(), kind, style);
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
            // It is cut out as a bitmap would be, though vectors never run short of pixels.
            rasterise(&picture.tree, page(&picture.tree), Some(f64::INFINITY), kind, style)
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

/// Paints the tree upright, once, for what would not survive being rotated or serialised.
/// `resolution` is that of the bitmap in it, in pixels to a unit of the canvas.
fn rasterise(
    tree: &Tree,
    view: Rect,
    resolution: Option<f64>,
    kind: PictureKind,
    style: &ArtStyle,
) -> ArtResult<Option<Artwork>> {
    // resvg shrinks bitmaps coarsely, so they are painted large and then reduced.
    let side = (style.pixels() * if resolution.is_some() { 2.0 } else { 1.0 }).min(3000.0);
    let _reservation = budget::PIXELS.reserve((side * side) as u64 * 24);
    let Some((ink, _)) = find_ink(tree, view) else { return Ok(None) };
    cost::check(tree, ink, side)?;
    let Some(pixmap) = paint_view(tree, ink, side) else { return Ok(None) };
    let sharpness = resolution.map(|pixels| pixels * ink.size().max_side() / side);
    let mut artwork = bitmap::from_rasterised_svg(pixmap, sharpness, style)?;
    // Its circle is measured on the ink, and a crop on the page.
    artwork.treatment.circle = None;
    if sharpness.is_none() {
        artwork.treatment.kind = kind;
    }
    Ok(Some(artwork))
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
