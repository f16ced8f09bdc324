//! Draws clocks, pies and ten-frames. Each is white inside a dark edge, so it shows on any card.

use std::f64::consts::TAU;
use std::sync::Arc;

use kurbo::{Affine, BezPath, Circle, CircleSegment, Line, Point, Rect, Shape};

use super::colour::{BLACK, WHITE, hex};
use super::error::{ArtError, ArtResult};
use super::fonts::Typeface;
use super::markup::tree_of;
use super::picture::{Face, Picture};
use super::style::{ArtStyle, Ink};
use super::text::{Block, padding, word};
use crate::geometry::around;
use crate::symbols::DrawnFace;

const EDGE: [u8; 3] = [0x26, 0x26, 0x2b];
const RED: [u8; 3] = [0xd0, 0x24, 0x2a];
const BLUE: [u8; 3] = [0x15, 0x58, 0xc0];
const ORANGE: [u8; 3] = [0xf2, 0x8c, 0x1b];
/// The radius of a clock or a pie, on the canvas.
const RADIUS: f64 = 100.0;
const NUMERAL_EM: f64 = 30.0;
/// The side of a cell of a ten-frame.
const CELL: f64 = 50.0;

pub fn draw(face: DrawnFace, typeface: &Typeface, style: &ArtStyle) -> ArtResult<Face> {
    let mut canvas = DrawnShapes { ink: style.ink, body: String::new(), bounds: Rect::ZERO };
    // A clock needs room for its numerals, and the dots of 20 should be as large as those of 2.
    let (emphasis, em, margin) = match face {
        DrawnFace::Fraction { whole, numerator, denominator } => {
            let block = Block::fraction(whole, numerator, denominator, typeface)?;
            return word::face(&block, &face.to_string(), style);
        }
        DrawnFace::Clock(minutes) => {
            canvas.clock(minutes, typeface)?;
            (1.5, Some(NUMERAL_EM), 0.0)
        }
        DrawnFace::Pie { shaded, slices } => (canvas.pies(shaded, slices).sqrt(), None, 0.05),
        DrawnFace::Dots(count) => (1.15 * canvas.ten_frames(count).sqrt(), None, 0.06),
    };
    let tree = tree_of(canvas.bounds.inflate(10.0, 10.0), &canvas.body)?;
    let picture = Picture::of(tree).ok_or_else(ArtError::blank)?;
    // Two frames or pies that stood close together would be counted as one face.
    let silhouette = padding::padded_hull(&picture.silhouette, (margin, margin).into());
    let picture = Picture { em: em.map(|em| picture.in_units(em)), silhouette, ..picture };
    Ok(Face { emphasis, ..Face::of(Arc::new(picture)) })
}

/// SVG elements, with the box that holds them.
struct DrawnShapes {
    ink: Ink,
    body: String,
    bounds: Rect,
}

impl DrawnShapes {
    fn add(&mut self, shape: impl Shape, paint: &str) {
        self.bounds = self.bounds.union(shape.bounding_box());
        self.body += &format!(r#"<path d="{}" {paint}/>"#, shape.into_path(0.02).to_svg());
    }

    fn colour(&self, colour: [u8; 3]) -> String {
        let is_black = self.ink == Ink::Black && colour != WHITE;
        hex(if is_black { BLACK } else { colour }, self.ink == Ink::Grey)
    }

    fn fill(&mut self, shape: impl Shape, colour: [u8; 3]) {
        self.add(shape, &format!(r#"fill="{}""#, self.colour(colour)));
    }

    fn stroke(&mut self, shape: impl Shape, colour: [u8; 3], width: f64) {
        let ends = r#"stroke-linecap="round" stroke-linejoin="round""#;
        let colour = self.colour(colour);
        self.add(shape, &format!(r#"fill="none" stroke="{colour}" stroke-width="{width}" {ends}"#));
    }

    fn clock(&mut self, minutes: u16, typeface: &Typeface) -> ArtResult<()> {
        let dial = Circle::new(Point::ZERO, RADIUS);
        self.fill(dial, WHITE);
        self.stroke(dial, EDGE, 5.0);
        for minute in 0..60 {
            let (from, width) = if minute % 5 == 0 { (91.0, 3.4) } else { (94.0, 1.5) };
            let [from, to] = [from, RADIUS].map(|radius| around(radius, f64::from(minute) / 60.0));
            self.stroke(Line::new(from, to), EDGE, width);
        }
        for hour in 1..=12 {
            let digits = Block::digits(hour, typeface)?;
            // Two digits stand a little closer than in text, to keep clear of the hands.
            let squeeze = if hour > 9 { 0.84 } else { 1.0 };
            let place = Affine::translate(-digits.bounding_box().center().to_vec2())
                .then_scale_non_uniform(NUMERAL_EM * squeeze, NUMERAL_EM)
                .then_translate(around(74.0, f64::from(hour) / 12.0).to_vec2());
            self.fill(place * digits, EDGE);
        }
        // The hands differ in length and in width too, since a copier loses their colours. The
        // hour hand moves on between the hours, as a real one does.
        let minutes = f64::from(minutes);
        self.stroke(Line::new(Point::ZERO, around(39.0, minutes / 720.0)), RED, 12.0);
        self.stroke(Line::new(Point::ZERO, around(58.0, minutes / 60.0)), BLUE, 6.0);
        self.fill(Circle::new(Point::ZERO, 8.0), EDGE);
        Ok(())
    }

    /// Returns how many pies that took.
    fn pies(&mut self, shaded: u16, slices: u16) -> f64 {
        let pies = shaded.div_ceil(slices).max(1);
        for pie in 0..pies {
            let centre =
                Point::new(f64::from(pie % 2), f64::from(pie / 2)).to_vec2() * 2.15 * RADIUS;
            let disc = Circle::new(centre.to_point(), RADIUS);
            let shaded = (shaded - pie * slices).min(slices);
            let share = |slice: u16| f64::from(slice) / f64::from(slices);
            self.fill(disc, WHITE);
            if shaded > 0 {
                let sweep = TAU * share(shaded);
                self.fill(CircleSegment::new(disc.center, RADIUS, 0.0, -TAU / 4.0, sweep), ORANGE);
            }
            let width = if slices > 12 { 3.0 } else { 5.0 };
            for slice in (0..slices).filter(|_| slices > 1) {
                // Between two black slices, only a white line shows.
                let is_inside = slice < shaded && (slice > 0 || shaded == slices);
                let colour = if is_inside && self.ink == Ink::Black { WHITE } else { EDGE };
                let cut = Line::new(disc.center, around(RADIUS, share(slice)) + centre);
                self.stroke(cut, colour, width);
            }
            self.stroke(disc, EDGE, 6.0);
        }
        pies.into()
    }

    /// Frames of two rows of five, filled row by row. Returns how many that took.
    fn ten_frames(&mut self, count: u16) -> f64 {
        let frames = count.div_ceil(10).max(1);
        for frame in 0..frames {
            let corner = Point::new(0.0, f64::from(frame) * 2.3 * CELL);
            let at = |column: f64, row: f64| corner + (column * CELL, row * CELL);
            let edge = Rect::from_points(corner, at(5.0, 2.0));
            self.fill(edge, WHITE);
            let upright = [1.0, 2.0, 3.0, 4.0].map(|x| Line::new(at(x, 0.0), at(x, 2.0)));
            let lines = upright.into_iter().chain([Line::new(at(0.0, 1.0), at(5.0, 1.0))]);
            self.stroke(lines.flat_map(|line| line.into_path(0.1)).collect::<BezPath>(), EDGE, 3.0);
            self.stroke(edge, EDGE, 5.5);
            for dot in 0..(count - 10 * frame).min(10) {
                let centre = at(f64::from(dot % 5) + 0.5, f64::from(dot / 5) + 0.5);
                self.fill(
                    Circle::new(centre, 0.34 * CELL),
                    if frame % 2 == 0 { RED } else { BLUE },
                );
            }
        }
        frames.into()
    }
}
