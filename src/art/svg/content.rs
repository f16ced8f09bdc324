//! Finds what in a tree the three exporters would not draw alike.

use kurbo::Rect;
use usvg::tiny_skia_path::PathSegment::{Close, CubicTo, LineTo, MoveTo, QuadTo};
use usvg::{Group, LineCap, Node};

use super::cost;
use crate::art::markup;

/// The features of a tree that need it to be rewritten or rasterised.
#[derive(Default)]
pub struct TreeContent {
    /// Text, or ids, which may be private names or be unsafe to write.
    pub needs_rewriting: bool,
    /// Something that would look different in a PDF, or when rotated.
    pub needs_rasterising: bool,
    /// The area of its largest bitmap on the canvas, and that bitmap's pixels to a unit.
    bitmap: Option<(f64, f64)>,
}

impl TreeContent {
    pub fn of(group: &Group) -> Self {
        let mut content = Self::default();
        content.scan(group, 1.0);
        content
    }

    fn scan(&mut self, group: &Group, scale: f64) {
        let scale = scale * cost::scale(group.transform());
        self.needs_rasterising |= group.blend_mode() != usvg::BlendMode::Normal;
        self.needs_rasterising |= group.clip_path().is_some_and(|clip| overlaps(clip.root()));
        for node in group.children() {
            self.needs_rewriting |= !node.id().is_empty();
            match node {
                Node::Group(inner) => self.scan(inner, scale),
                Node::Text(_) => self.needs_rewriting = true,
                Node::Image(image) => self.scan_image(image, scale),
                Node::Path(path) => {
                    self.needs_rasterising |= has_square_dots(path);
                    for pattern in cost::patterns(path) {
                        self.scan(pattern.root(), scale * cost::scale(pattern.transform()));
                    }
                    continue;
                }
            }
            // A bitmap in a mask or a text is not the subject, though it is a bitmap.
            node.subroots(|root| self.needs_rasterising |= Self::of(root).needs_rasterising);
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

    /// That of its largest bitmap, in pixels to a unit of the canvas.
    pub fn resolution(&self) -> Option<f64> {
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

/// Lines of no length with square ends. PDF leaves each viewer to decide whether to draw them.
fn has_square_dots(path: &usvg::Path) -> bool {
    path.stroke().filter(|stroke| stroke.linecap() == LineCap::Square).is_some_and(|stroke| {
        let mut dashes = stroke.dasharray().unwrap_or_default().iter().step_by(2);
        dashes.any(|&dash| dash == 0.0) || has_empty_line(path)
    })
}

fn has_empty_line(path: &usvg::Path) -> bool {
    let mut start = None;
    // Whether the line from `start` is empty, once it has a segment.
    let mut is_empty = None;
    for segment in path.data().segments() {
        let points = match segment {
            MoveTo(_) if is_empty == Some(true) => return true,
            MoveTo(to) => {
                (start, is_empty) = (Some(to), None);
                continue;
            }
            LineTo(to) => [Some(to); 3],
            QuadTo(control, to) => [control, to, to].map(Some),
            CubicTo(first, second, to) => [first, second, to].map(Some),
            Close => [start; 3],
        };
        is_empty = Some(is_empty != Some(false) && points == [start; 3]);
    }
    is_empty == Some(true)
}
