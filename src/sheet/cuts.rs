//! Cut lines and crop marks.

use std::collections::{BTreeMap, BTreeSet};

use kurbo::{Affine, BezPath, PathSeg, Point, Rect, Vec2};

use super::layout::SheetLayout;
use super::outline::Outline;
use crate::document::{Item, Pen, TOLERANCE, lines};

const MARK_CLEARANCE: f64 = 1.0;
const MARK_LENGTH: f64 = 4.0;

/// Rounds to whole micrometres, so that lengths that differ only by rounding error are equal.
pub fn quantise(length: f64) -> i64 {
    // The odd shift keeps round figures away from the boundary between two results.
    (length * 1000.0 + 0.37).floor() as i64
}

/// The cuts around the first `count` cards. An edge that two cards share is cut once.
pub fn cut_lines(sheet: &SheetLayout, count: usize) -> BezPath {
    let centres = sheet.centres.iter().take(count).map(|centre| centre.to_vec2());
    let outline = sheet.outline.path();
    let all: BezPath = centres.flat_map(|centre| Affine::translate(centre) * &outline).collect();
    if matches!(sheet.outline, Outline::Circle(_)) || !sheet.shares_edges() {
        return all;
    }
    let ends = |segment: PathSeg| match segment {
        PathSeg::Line(line) => Some((line.p0, line.p1)),
        _ => None,
    };
    let edges = all.segments().filter_map(ends).filter(|(from, to)| from.distance(*to) > TOLERANCE);
    let mut cuts = lines(merge_collinear(edges));
    let corners = all.segments().filter(|&segment| ends(segment).is_none());
    cuts.extend(BezPath::from_path_segments(corners));
    cuts
}

/// Makes one straight line of any that continue or repeat each other.
fn merge_collinear(edges: impl Iterator<Item = (Point, Point)>) -> Vec<(Point, Point)> {
    let place = |point: Point| (quantise(point.x), quantise(point.y));
    let mut by_line: BTreeMap<(i64, i64), Vec<(Point, Point)>> = BTreeMap::new();
    for (a, b) in edges {
        let (from, to) = if place(a) < place(b) { (a, b) } else { (b, a) };
        let direction: Vec2 = (to - from).normalize();
        by_line
            .entry((quantise(direction.y), quantise(direction.cross(from.to_vec2()))))
            .or_default()
            .push((from, to));
    }
    let mut whole = Vec::new();
    for mut pieces in by_line.into_values() {
        pieces.sort_by_key(|&(from, _)| place(from));
        pieces.dedup_by(|next, last| {
            let continues = place(next.0) <= place(last.1);
            if continues {
                last.1 = next.1;
            }
            continues
        });
        whole.extend(pieces);
    }
    whole
}

/// Short lines outside a block of rectangles, to lay a ruler or a guillotine against.
pub fn crop_marks(sheet: &SheetLayout, count: usize, bleed: f64) -> Option<Item> {
    if !sheet.outline.is_rectangular() {
        return None;
    }
    let clearance = bleed + MARK_CLEARANCE;
    let inner = sheet.block(count).inflate(clearance, clearance);
    let outer = inner.inflate(MARK_LENGTH, MARK_LENGTH).intersect(sheet.usable_area);
    let positions = |sides: fn(Rect) -> [f64; 2]| {
        let mut seen = BTreeSet::new();
        sheet.cards(count).flat_map(sides).filter(move |&position| seen.insert(quantise(position)))
    };
    let mut marks = Vec::new();
    for (from, to) in
        [(outer.y0, inner.y0), (inner.y1, outer.y1)].into_iter().filter(|(from, to)| from < to)
    {
        marks.extend(
            positions(|card| [card.x0, card.x1]).map(|x| (Point::new(x, from), Point::new(x, to))),
        );
    }
    for (from, to) in
        [(outer.x0, inner.x0), (inner.x1, outer.x1)].into_iter().filter(|(from, to)| from < to)
    {
        marks.extend(
            positions(|card| [card.y0, card.y1]).map(|y| (Point::new(from, y), Point::new(to, y))),
        );
    }
    (!marks.is_empty()).then(|| Item::stroke(lines(marks), Pen::CUT))
}
