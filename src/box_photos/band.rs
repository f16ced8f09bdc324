//! The coloured band that `--rim` prints around a card. An ellipse may be fitted to its inner edge,
//! to its outer edge, or partly to each.

use std::f64::consts::TAU;

use image::RgbImage;
use kurbo::{Affine, Point, Vec2};

use super::colours::{PixelColour, colour_at, contrast, is_same_paper, ring, typical};
use super::ellipse::Rim;
use crate::art::raster::quantile;

const SPOKES: usize = 120;
/// The widest band, in hundredths of the radius: 2 mm on a card of about 35 mm.
const MAX_WIDTH: u8 = 12;

/// The paper's own edge, if a band shows within `rim`. `card` is the rectified image of `rim`.
pub fn inner_edge(card: &RgbImage, rim: &Rim) -> Option<Rim> {
    let half = f64::from(card.width()) / 2.0;
    let circle = Rim::new(Affine::new([half, 0.0, 0.0, half, half, half]));
    let paper = commonest(&[0.8, 0.85, 0.9].map(|reach| ring(card, &circle, reach)).concat())?;
    let edge = |spoke: usize| {
        let direction = Vec2::from_angle(spoke as f64 * TAU / SPOKES as f64);
        let inward = |step: u8| (direction * (0.995 - 0.005 * f64::from(step))).to_point();
        let is_paper = |&point: &Point| {
            colour_at(card, circle.from_disc * point).is_some_and(|it| is_same_paper(it, paper))
        };
        (0..2 * MAX_WIDTH).map(inward).find(is_paper)
    };
    let mut points: Vec<Point> = (0..SPOKES).filter_map(edge).collect();
    if quantile(points.iter().map(|point| point.to_vec2().length() as f32), 0.25) > 0.965 {
        return None;
    }
    for tolerance in [0.03, 0.015] {
        let fitted = Rim::fit(&points)?;
        points.retain(|&point| fitted.distance(point) < tolerance);
    }
    let fitted = Rim::fit(&points).filter(|_| 2 * points.len() > SPOKES)?;
    let outline = ring_of(&fitted).map(|point| rim.from_disc * point);
    Rim::fit(&Vec::from_iter(outline))
}

/// The card's own edge, given its paper's.
pub fn outer_edge(image: &RgbImage, rim: &Rim) -> Rim {
    /// Any edge is blurred over so many hundredths of the radius.
    const BLUR: u8 = 3;
    let at = |hundredths: u8| typical(&ring(image, rim, 1.0 + f64::from(hundredths) / 100.0), 0.5);
    let table = at(MAX_WIDTH + BLUR);
    let is_table = |&width: &u8| contrast(at(width + BLUR), table) < 0.05;
    rim.scaled(1.0 + f64::from((0..MAX_WIDTH).find(is_table).unwrap_or(MAX_WIDTH)) / 100.0)
}

fn ring_of(rim: &Rim) -> impl Iterator<Item = Point> {
    (0..12).map(|step| rim.from_disc * Vec2::from_angle(f64::from(step) * TAU / 12.0).to_point())
}

/// The colour that most others are like.
fn commonest(colours: &[PixelColour]) -> Option<PixelColour> {
    let like = |one: PixelColour| colours.iter().copied().filter(move |&it| is_same_paper(it, one));
    let best = colours.iter().copied().step_by(5).max_by_key(|&one| like(one).count())?;
    Some(typical(&Vec::from_iter(like(best)), 0.5))
}
