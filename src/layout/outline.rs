//! The area that a piece occupies: the morphological closing of its ink. That is the ink, and all
//! that a ball rolled around it cannot reach.
//!
//! That fills holes and closes narrow openings, so nothing settles in a ring or between letters.
//! The work is done on a coarse grid of cells, each row of which is one integer.

use std::array;

use kurbo::{Circle, Point, Vec2};

use super::ink::{HALF_DIAGONAL, InkQuadtree, QuadtreeNode};
use super::{discs, tuning};

const SIDE: usize = 128;
/// Empty cells around the ink, for the ball to roll in.
const BORDER: usize = 15;
const NEIGHBOURS: [(isize, isize); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

type CellIndex = (usize, usize);

#[derive(Clone, PartialEq)]
struct BitGrid([u128; SIDE]);

impl BitGrid {
    fn of(cells: impl IntoIterator<Item = CellIndex>) -> Self {
        let mut rows = [0; SIDE];
        cells.into_iter().for_each(|(x, y)| rows[y] |= 1 << x);
        Self(rows)
    }

    fn has(&self, (x, y): CellIndex) -> bool {
        x < SIDE && y < SIDE && self.0[y] >> x & 1 == 1
    }

    fn iter(&self) -> impl Iterator<Item = CellIndex> {
        self.0.iter().enumerate().flat_map(|(y, &row)| {
            let rest = |row: u128| (row != 0).then_some(row);
            std::iter::successors(rest(row), move |row| rest(row & (row - 1)))
                .map(move |row| (row.trailing_zeros() as usize, y))
        })
    }

    fn not(&self) -> Self {
        Self(self.0.map(|row| !row))
    }

    fn and(&self, other: &Self) -> Self {
        Self(array::from_fn(|y| self.0[y] & other.0[y]))
    }

    /// These cells, and every cell within `radius` of them.
    fn dilated(&self, radius: usize) -> Self {
        let mut dilated = [0; SIDE];
        let mut wide = self.0;
        let mut width = 0;
        for rise in (0..=radius).rev() {
            while width < (radius * radius + radius / 2 - rise * rise).isqrt() {
                wide = wide.map(|row| row | row << 1 | row >> 1);
                width += 1;
            }
            for y in rise..SIDE {
                dilated[y] |= wide[y - rise];
                dilated[y - rise] |= wide[y];
            }
        }
        Self(dilated)
    }

    /// The connected component that holds `start`.
    fn component(&self, start: CellIndex) -> Self {
        let mut part = Self::of([start]);
        loop {
            let before = part.clone();
            let mut last = 0;
            for y in (0..SIDE).chain((0..SIDE).rev()) {
                let open = self.0[y];
                let seeds = (part.0[y] | last | last << 1 | last >> 1) & open;
                // Adding a seed to a run of ones carries to the run's end.
                let run =
                    |open: u128, seeds: u128| (open.wrapping_add(seeds) ^ open) & open | seeds;
                let back = run(open.reverse_bits(), seeds.reverse_bits()).reverse_bits();
                last = run(open, seeds) | back;
                part.0[y] = last;
            }
            if part == before {
                return part;
            }
        }
    }

    fn boundary(&self) -> Self {
        self.and(&self.not().dilated(1))
    }

    /// Where the centre of a ball of `radius` can go from outside, and what the ball cannot reach.
    fn closed(&self, radius: usize) -> (Self, Self) {
        let outside = self.dilated(radius).not().component((0, 0));
        let closed = outside.dilated(radius).not();
        (outside, closed)
    }
}

/// The area that a piece occupies. Arguments and results are in the ink's pixels.
pub struct ClosedOutline {
    /// The square of ink that is the first cell inside the border.
    first: QuadtreeNode,
    radius: usize,
    inked: BitGrid,
    /// Where the ball's centre can go.
    outside: BitGrid,
    closed: BitGrid,
    /// The cells of `closed` that are clear of its edge.
    core: BitGrid,
    /// The ink is in parts that lie apart.
    pub has_parts: bool,
}

impl ClosedOutline {
    /// `size` is the root of the hull's area.
    pub fn new(ink: &InkQuadtree, size: f64) -> Self {
        let bounds = ink.bounds();
        let [left, top, right, bottom] =
            [bounds.x0, bounds.y0, bounds.x1 - 1.0, bounds.y1 - 1.0].map(|edge| edge as usize);
        let span = |level| {
            ((right >> level) - (left >> level) + 1, (bottom >> level) - (top >> level) + 1)
        };
        let fits = |&level: &usize| span(level).0.max(span(level).1) <= SIDE - 2 * BORDER;
        let level = (0..ink.root().level).find(fits).unwrap_or(ink.root().level);
        let first = QuadtreeNode { level, x: left >> level, y: top >> level };
        let (columns, rows) = span(level);
        let inked = BitGrid::of(
            (0..rows)
                .flat_map(|y| (0..columns).map(move |x| (x, y)))
                .filter(|(x, y)| {
                    ink.has_ink(QuadtreeNode { level, x: first.x + x, y: first.y + y })
                })
                .map(|(x, y)| (x + BORDER, y + BORDER)),
        );
        let in_cells = |radius: f64| (radius * size / first.side()) as usize;
        let radius = in_cells(tuning::CLOSING_RADIUS).clamp(3, BORDER - 2);
        let (outside, closed) = inked.closed(radius);
        let core = closed.not().dilated(2).not();
        let (_, joined) = inked.closed(in_cells(tuning::JOINING_RADIUS).clamp(2, radius));
        let has_parts = joined.iter().next().is_some_and(|start| joined.component(start) != joined);
        Self { first, radius, inked, outside, closed, core, has_parts }
    }

    fn centre(&self, (x, y): CellIndex) -> Point {
        let cells = Vec2::new(x as f64 - BORDER as f64, y as f64 - BORDER as f64);
        self.first.centre() + cells * self.first.side()
    }

    /// Whether `point` is well inside.
    pub fn encloses(&self, point: Point) -> bool {
        let cell = ((point - self.centre((0, 0))) / self.first.side()).round();
        cell.x >= 0.0 && cell.y >= 0.0 && self.core.has((cell.x as usize, cell.y as usize))
    }

    /// Points along the edge: exactly where the ball touches ink, and roughly across openings.
    /// They crowd at the tips, which is where neighbours touch.
    pub fn edge(&self, ink: &InkQuadtree) -> Vec<Point> {
        let balls: Vec<Point> =
            self.outside.boundary().iter().map(|cell| self.centre(cell)).collect();
        // Only ink near the edge of the closing can be touched.
        let exposed = self.inked.boundary().and(&self.core.not());
        let pixels: Vec<Circle> = exposed
            .iter()
            .flat_map(|cell| self.boundary_pixels(ink, cell))
            .map(|at| Circle::new(at, 0.0))
            .collect();
        let reach = (self.radius as f64 + 2.5) * self.first.side();
        let touches =
            balls.iter().zip(discs::nearest(&balls, &pixels)).filter_map(|(&ball, index)| {
                let away = ball - pixels.get(index)?.center;
                (away.hypot() < reach).then(|| ball - away + away.normalize() * HALF_DIAGONAL)
            });
        let openings = self.closed.boundary().and(&self.inked.dilated(2).not());
        touches.chain(openings.iter().map(|cell| self.centre(cell))).collect()
    }

    /// The ink pixels of a cell that border on blank ones.
    fn boundary_pixels(&self, ink: &InkQuadtree, (x, y): CellIndex) -> impl Iterator<Item = Point> {
        let QuadtreeNode { level, x: left, y: top } = self.first;
        let span = |first: usize, cell: usize| {
            (first + cell - BORDER) << level..(first + cell - BORDER + 1) << level
        };
        let (columns, rows) = (span(left, x), span(top, y));
        let inked = |x, y| ink.has_ink(QuadtreeNode { level: 0, x, y });
        let is_interior = move |x: usize, y: usize| {
            inked(x.wrapping_sub(1), y)
                & inked(x + 1, y)
                & inked(x, y.wrapping_sub(1))
                & inked(x, y + 1)
        };
        rows.flat_map(move |y| columns.clone().map(move |x| (x, y)))
            .filter(move |&(x, y)| inked(x, y) && !is_interior(x, y))
            .map(|(x, y)| QuadtreeNode { level: 0, x, y }.centre())
    }

    /// The largest discs that fit inside: those along its medial axis.
    pub fn inner_discs(&self) -> Vec<Circle> {
        let depths = self.depths();
        let on_axis = |&(x, y): &CellIndex| {
            NEIGHBOURS.iter().all(|&(dx, dy)| {
                let rise =
                    depths[y.wrapping_add_signed(dy)][x.wrapping_add_signed(dx)] - depths[y][x];
                rise < if dx == 0 || dy == 0 { 0.85 } else { 1.2 }
            })
        };
        let disc = |(x, y): CellIndex| {
            Circle::new(self.centre((x, y)), (f64::from(depths[y][x]) - 0.7) * self.first.side())
        };
        self.closed.iter().filter(on_axis).map(disc).collect()
    }

    /// The distance transform: how far each cell is from the nearest one outside `closed`.
    fn depths(&self) -> Vec<[f32; SIDE]> {
        let mut along = vec![[0_i16; SIDE]; SIDE];
        for (x, y) in self.closed.iter() {
            let row = self.closed.0[y];
            let run = (row >> x).trailing_ones().min((row << (SIDE - 1 - x)).leading_ones());
            along[y][x] = (run * run) as i16;
        }
        let row = |y: usize| {
            let mut min_squared = along[y];
            let reach = min_squared.iter().max().map_or(0, |&max| max.isqrt() as usize);
            for (other, row) in along.iter().enumerate().filter(|(o, _)| o.abs_diff(y) <= reach) {
                let rise = other.abs_diff(y).pow(2) as i16;
                min_squared
                    .iter_mut()
                    .zip(row)
                    .for_each(|(min_squared, run)| *min_squared = (*min_squared).min(run + rise));
            }
            min_squared.map(|squared| f32::from(squared).sqrt())
        };
        (0..SIDE).map(row).collect()
    }
}
