//! One side of a sheet, and the items that are drawn on it.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Rect, Shape, Size};

pub use crate::art::{BLACK, WHITE};
use crate::art::{Picture, grey_of};
use crate::geometry::union;

pub type Rgb = [u8; 3];

/// The colour of text and lines.
pub const DARK: Rgb = [34, 34, 34];
/// The colour of small print.
pub const GREY: Rgb = [96, 96, 96];

/// The colour of what the eye should find first.
pub const RED: Rgb = [214, 48, 49];

/// How far a curve may stray from the true one, in millimetres.
pub const TOLERANCE: f64 = 0.002;

/// Quarter turns about the origin. Unlike those of `Affine::rotate`, they are exact.
pub const TURN_LEFT: Affine = Affine::new([0.0, -1.0, 1.0, 0.0, 0.0, 0.0]);
pub const TURN_RIGHT: Affine = Affine::new([0.0, 1.0, -1.0, 0.0, 0.0, 0.0]);

/// A line with round joins and ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub width: f64,
    pub colour: Rgb,
    /// The length of a dash, and of the space after it.
    pub dash: Option<f64>,
}

impl Pen {
    /// Neutral, so that it takes black ink alone, and dark enough for a cheap printer.
    pub const CUT: Self = Self::solid(0.22, [112, 112, 112]);

    pub const fn solid(width: f64, colour: Rgb) -> Self {
        Self { width, colour, dash: None }
    }

    /// The pen for cut lines that run over `ground`. It stays neutral, and shows on paper too.
    pub fn cut_on(ground: Rgb) -> Self {
        let colour = match grey_of(ground) {
            50..100 => [190; 3],
            100..175 => BLACK,
            _ => Self::CUT.colour,
        };
        Self { colour, ..Self::CUT }
    }
}

/// Something drawn. Cloning is cheap, and a group that is cloned is stored once in a PDF.
#[derive(Clone)]
pub enum Item {
    /// A picture in its own units.
    Picture(Arc<Picture>),
    /// Filled by the non-zero rule.
    Fill(Arc<BezPath>, Rgb),
    Stroke(Arc<BezPath>, Pen),
    Group(Arc<[Item]>),
    Moved(Affine, Arc<Item>),
    Clipped(Arc<BezPath>, Arc<Item>),
}

impl Item {
    pub fn fill(shape: impl Shape, colour: Rgb) -> Self {
        Self::Fill(Arc::new(shape.into_path(TOLERANCE)), colour)
    }

    pub fn stroke(shape: impl Shape, pen: Pen) -> Self {
        Self::Stroke(Arc::new(shape.into_path(TOLERANCE)), pen)
    }

    pub fn group(items: impl IntoIterator<Item = Self>) -> Self {
        Self::Group(items.into_iter().collect())
    }

    /// A picture, upright and as large as fits in `frame`.
    pub fn picture_in(picture: &Arc<Picture>, frame: Rect) -> Self {
        let scale = (frame.width() / picture.size.width).min(frame.height() / picture.size.height);
        Self::Picture(picture.clone()).moved(Affine::scale(scale)).at(frame.center())
    }

    pub fn moved(self, transform: Affine) -> Self {
        match self {
            Self::Moved(inner, item) => Self::Moved(transform * inner, item),
            item => Self::Moved(transform, Arc::new(item)),
        }
    }

    /// Moves the item's origin to `point`.
    pub fn at(self, point: impl Into<Point>) -> Self {
        self.moved(Affine::translate(point.into().to_vec2()))
    }

    pub fn clipped(self, shape: impl Shape) -> Self {
        Self::Clipped(Arc::new(shape.into_path(TOLERANCE)), Arc::new(self))
    }

    /// The colour of the topmost fill at `point`.
    pub fn fill_at(&self, point: Point) -> Option<Rgb> {
        match self {
            Self::Fill(path, colour) => path.contains(point).then_some(*colour),
            Self::Group(items) => items.iter().rev().find_map(|item| item.fill_at(point)),
            Self::Moved(transform, item) => item.fill_at(transform.inverse() * point),
            Self::Clipped(clip, item) => item.fill_at(point).filter(|_| clip.contains(point)),
            Self::Picture(_) | Self::Stroke(..) => None,
        }
    }

    /// A box that holds all of the item's ink.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Picture(picture) => {
                Rect::from_center_size(Point::ZERO, picture.size).inflate(0.02, 0.02)
            }
            Self::Fill(path, _) | Self::Clipped(path, _) => path.control_box(),
            Self::Stroke(path, pen) => path.control_box().inflate(pen.width, pen.width),
            Self::Group(items) => union(items.iter().map(Self::bounds)).unwrap_or_default(),
            Self::Moved(transform, item) => transform.transform_rect_bbox(item.bounds()),
        }
    }
}

/// One side of a sheet, in millimetres from its top left corner.
#[derive(Clone)]
pub struct Page {
    pub size: Size,
    /// The finished card, where the page is one card and its bleed.
    pub trim: Option<Rect>,
    pub art: Vec<Item>,
    /// The lines to cut along, drawn over the art on a layer of their own.
    pub cuts: BezPath,
    pub cut_pen: Pen,
}

impl Page {
    pub fn new(size: Size, art: Vec<Item>) -> Self {
        Self { size, trim: None, art, cuts: BezPath::new(), cut_pen: Pen::CUT }
    }

    /// Everything on the page, for a format that has no layers.
    pub fn flattened(&self) -> Item {
        let cuts = (!self.cuts.is_empty()).then(|| Item::stroke(self.cuts.clone(), self.cut_pen));
        Item::group(self.art.iter().cloned().chain(cuts))
    }
}

/// A rectangle's corners, clockwise from the top left.
pub fn corners(Rect { x0, y0, x1, y1 }: Rect) -> Vec<Point> {
    [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from).into()
}

/// A closed path through `corners`.
pub fn polygon(corners: impl IntoIterator<Item = Point>) -> BezPath {
    let mut path = BezPath::new();
    for (index, corner) in corners.into_iter().enumerate() {
        if index == 0 { path.move_to(corner) } else { path.line_to(corner) }
    }
    if !path.elements().is_empty() {
        path.close_path();
    }
    path
}

/// A path of separate straight lines.
pub fn lines(ends: impl IntoIterator<Item = (Point, Point)>) -> BezPath {
    let mut path = BezPath::new();
    for (from, to) in ends {
        path.move_to(from);
        path.line_to(to);
    }
    path
}

/// `colour` with a share of `other` mixed in.
pub fn blend(colour: Rgb, other: Rgb, share: f64) -> Rgb {
    std::array::from_fn(|i| {
        (f64::from(colour[i]) * (1.0 - share) + f64::from(other[i]) * share).round() as u8
    })
}
