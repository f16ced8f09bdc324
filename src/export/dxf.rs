//! Cut lines as DXF, for cutting software that opens no SVG.
//!
//! It is release 12 of the format, which the most programs read. That has no Bézier curve, so every
//! cut is a polyline. A file is a list of pairs of lines: a group code, which says what the value
//! means, and the value.

use kurbo::{BezPath, PathEl, Point, Size};

use super::rounded;
use crate::document::{TOLERANCE, corners, polygon};

/// Each layer's name and its colour's number: red and blue, as in the SVG.
const CUTS: (&str, u8) = ("CUTS", 1);
const SHEET: (&str, u8) = ("SHEET", 5);

/// The `cuts` in millimetres, and on a layer of its own the frame of the sheet around them.
pub fn cut_file(page: Size, cuts: &BezPath) -> String {
    // A `$INSUNITS` of 4 is millimetres.
    let header = "9\n$ACADVER\n1\nAC1009\n9\n$INSUNITS\n70\n4\n";
    let layers = [CUTS, SHEET]
        .map(|(name, colour)| format!("0\nLAYER\n2\n{name}\n70\n0\n62\n{colour}\n6\nCONTINUOUS\n"));
    let tables = format!("0\nTABLE\n2\nLAYER\n70\n2\n{}0\nENDTAB\n", layers.concat());
    let frame = polygon(corners(page.to_rect()));
    let entities = polylines(cuts, CUTS.0, page) + &polylines(&frame, SHEET.0, page);
    let sections = [("HEADER", header), ("TABLES", &tables), ("ENTITIES", &entities)]
        .map(|(name, pairs)| format!("0\nSECTION\n2\n{name}\n{pairs}0\nENDSEC\n"));
    sections.concat() + "0\nEOF\n"
}

fn polylines(path: &BezPath, layer: &str, page: Size) -> String {
    let mut lines: Vec<(Vec<Point>, bool)> = Vec::new();
    kurbo::flatten(path, 5.0 * TOLERANCE, |element| match (element, lines.last_mut()) {
        (PathEl::MoveTo(point), _) => lines.push((vec![point], false)),
        (PathEl::LineTo(point), Some((points, _))) => points.push(point),
        (PathEl::ClosePath, Some((points, is_closed))) => {
            let start = points[0];
            points.pop_if(|end| end.distance(start) < TOLERANCE);
            *is_closed = true;
        }
        _ => {}
    });
    // In DXF, y grows upwards.
    let vertex = |point: &Point| {
        let (x, y) = (rounded(point.x), rounded(page.height - point.y));
        format!("0\nVERTEX\n8\n{layer}\n10\n{x}\n20\n{y}\n30\n0\n")
    };
    let polyline = |(points, is_closed): &(Vec<Point>, bool)| {
        format!(
            "0\nPOLYLINE\n8\n{layer}\n66\n1\n10\n0\n20\n0\n30\n0\n70\n{}\n\
             {}0\nSEQEND\n8\n{layer}\n",
            u8::from(*is_closed),
            points.iter().map(vertex).collect::<String>()
        )
    };
    lines.iter().map(polyline).collect()
}
