//! A silhouette's pixels in a quadtree, for exact distance queries.
//!
//! Everything here is measured in pixels from the grid's top left corner.

use kurbo::{Point, Rect};

use crate::geometry::Silhouette;

/// Half the diagonal of a unit square: the furthest that its ink can be from its centre.
pub const HALF_DIAGONAL: f64 = std::f64::consts::FRAC_1_SQRT_2;

/// A square of the grid, `2^level` pixels wide. `x` and `y` count squares of that size.
#[derive(Clone, Copy)]
pub struct QuadtreeNode {
    pub level: usize,
    pub x: usize,
    pub y: usize,
}

impl QuadtreeNode {
    pub fn side(self) -> f64 {
        (1_u64 << self.level) as f64
    }

    pub fn centre(self) -> Point {
        Point::new((self.x as f64 + 0.5) * self.side(), (self.y as f64 + 0.5) * self.side())
    }
}

/// A quadtree of a silhouette, with its convex hull.
pub struct InkQuadtree {
    pub pixels: Silhouette,
    /// The silhouette halved repeatedly, down to one pixel, keeping the highest alpha of each four.
    mipmaps: Vec<Silhouette>,
    /// The corners of the convex hull of the ink's pixels, in order.
    pub hull: Vec<Point>,
}

impl InkQuadtree {
    /// `None` if there is no ink.
    pub fn new(pixels: &Silhouette) -> Option<Self> {
        Some(Self::with_hull(pixels.clone(), hull(pixels)?))
    }

    fn with_hull(pixels: Silhouette, hull: Vec<Point>) -> Self {
        let mipmaps = std::iter::successors(Some(halve(&pixels)), |last| {
            (last.alpha.len() > 1).then(|| halve(last))
        });
        Self { mipmaps: mipmaps.collect(), pixels, hull }
    }

    /// With ink in every pixel whose centre lies in the hull.
    pub fn with_hull_filled(self) -> Self {
        let Self { pixels, hull, .. } = self;
        let mut alpha = pixels.alpha.to_vec();
        for (y, row) in alpha.chunks_mut(pixels.width).enumerate() {
            let y = y as f64 + 0.5;
            let sides = hull.iter().zip(hull.iter().cycle().skip(1));
            let crossings = sides.filter(|(from, to)| (from.y < y) != (to.y < y));
            let mut columns = crossings.map(|(from, to)| {
                from.lerp(*to, (y - from.y) / (to.y - from.y)).x.round() as usize
            });
            if let (Some(one), Some(other)) = (columns.next(), columns.next()) {
                row[one.min(other)..one.max(other)].fill(u8::MAX);
            }
        }
        Self::with_hull(Silhouette { alpha: alpha.into(), ..pixels }, hull)
    }

    pub fn bounds(&self) -> Rect {
        let first = Rect::from_points(self.hull[0], self.hull[0]);
        self.hull.iter().fold(first, |bounds, &corner| bounds.union_pt(corner))
    }

    /// The square that holds everything.
    pub fn root(&self) -> QuadtreeNode {
        QuadtreeNode { level: self.mipmaps.len(), x: 0, y: 0 }
    }

    pub fn has_ink(&self, QuadtreeNode { level, x, y }: QuadtreeNode) -> bool {
        let grid = if level == 0 { &self.pixels } else { &self.mipmaps[level - 1] };
        x < grid.width && y < grid.height && grid.alpha[y * grid.width + x] >= Silhouette::INK
    }

    /// The quarters that hold ink, of a square larger than a pixel.
    pub fn quarters(
        &self,
        QuadtreeNode { level, x, y }: QuadtreeNode,
    ) -> impl Iterator<Item = QuadtreeNode> {
        (0..4)
            .map(move |i| QuadtreeNode { level: level - 1, x: 2 * x + i % 2, y: 2 * y + i / 2 })
            .filter(|&quarter| self.has_ink(quarter))
    }

    /// The centre of the ink pixel in `square` that is nearest to `point`, if that is nearer than
    /// `within`.
    pub fn nearest(&self, square: QuadtreeNode, point: Point, mut within: f64) -> Option<Point> {
        let offset = point - square.centre();
        let reach = (square.side() - 1.0) / 2.0;
        let (x, y) = ((offset.x.abs() - reach).max(0.0), (offset.y.abs() - reach).max(0.0));
        if x * x + y * y >= within * within || !self.has_ink(square) {
            return None;
        }
        if square.level == 0 {
            return Some(square.centre());
        }
        // The quarter that faces the point comes first, because its result usually prunes the
        // others.
        let facing = usize::from(offset.x > 0.0) + 2 * usize::from(offset.y > 0.0);
        let mut best = None;
        for i in [facing, facing ^ 1, facing ^ 2, facing ^ 3] {
            let (x, y) = (2 * square.x + i % 2, 2 * square.y + i / 2);
            if let Some(found) =
                self.nearest(QuadtreeNode { level: square.level - 1, x, y }, point, within)
            {
                best = Some(found);
                within = found.distance(point);
            }
        }
        best
    }
}

/// The share of a silhouette's convex hull that is ink.
pub fn solidity(pixels: &Silhouette) -> f64 {
    let count =
        |run: &[u8]| run.iter().map(|&alpha| u8::from(alpha >= Silhouette::INK)).sum::<u8>();
    // Counting in bytes, by runs too short to overflow, is many times quicker.
    let inked: f64 = pixels.alpha.chunks(128).map(|run| f64::from(count(run))).sum();
    hull(pixels).map_or(0.0, |hull| inked / area(&hull))
}

pub fn area(hull: &[Point]) -> f64 {
    let sides = hull.iter().zip(hull.iter().cycle().skip(1));
    sides.map(|(from, to)| from.to_vec2().cross(to.to_vec2())).sum::<f64>() / 2.0
}

fn halve(grid: &Silhouette) -> Silhouette {
    let (width, height) = (grid.width.div_ceil(2), grid.height.div_ceil(2));
    let mut alpha = vec![0; width * height];
    for (y, row) in grid.alpha.chunks(grid.width).enumerate() {
        let half = &mut alpha[y / 2 * width..][..width];
        let (pairs, odd) = row.as_chunks::<2>();
        for (max_alpha, [left, right]) in half.iter_mut().zip(pairs) {
            *max_alpha = (*max_alpha).max(*left.max(right));
        }
        if let [last] = odd {
            half[width - 1] = half[width - 1].max(*last);
        }
    }
    Silhouette { width, height, alpha: alpha.into() }
}

/// Andrew's monotone chain, down the rows' right ends and back up their left ends.
fn hull(pixels: &Silhouette) -> Option<Vec<Point>> {
    let (mut right, mut left) = (Vec::new(), Vec::new());
    for (y, row) in pixels.alpha.chunks(pixels.width.max(1)).enumerate() {
        let inked = |&alpha: &u8| alpha >= Silhouette::INK;
        if let (Some(first), Some(last)) = (row.iter().position(inked), row.iter().rposition(inked))
        {
            for y in [y as f64, y as f64 + 1.0] {
                left.push(Point::new(first as f64, y));
                right.push(Point::new(last as f64 + 1.0, y));
            }
        }
    }
    left.reverse();
    let mut hull = Vec::new();
    for side in [right, left] {
        let mut chain: Vec<Point> = Vec::new();
        for point in side {
            while let [.., a, b] = chain[..]
                && (b - a).cross(point - a) <= 0.0
            {
                chain.pop();
            }
            chain.push(point);
        }
        hull.append(&mut chain);
    }
    (!hull.is_empty()).then_some(hull)
}
