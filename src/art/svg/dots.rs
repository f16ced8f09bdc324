//! Finds square dots: lines of no length with square ends. PDF leaves each viewer to decide
//! whether to draw them.

use usvg::LineCap;
use usvg::tiny_skia_path::PathSegment::{Close, CubicTo, LineTo, MoveTo, QuadTo};

pub fn has_square_dots(path: &usvg::Path) -> bool {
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
