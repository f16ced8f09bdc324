//! Looks for the rims of cards that lie mostly under others, or under a hand. Too little of such a
//! rim shows to fit an ellipse to, but it has the size and the slant of the cards near it.

use std::f64::consts::TAU;

use image::RgbImage;
use kurbo::{Point, Rect, Vec2};

use super::ellipse::Rim;
use super::paper::hue_difference;

const SPOKES: usize = 72;
/// The radii, as shares of a card's, at which paper and then the table are looked for.
const INSIDE: f64 = 0.96;
const OUTSIDE: f64 = 1.04;
/// A straight edge passes between those for 9 spokes at most.
const MIN_SPOKES: usize = 13;
/// A card looks so much smaller or larger than its neighbour, from further off or nearer.
const SIZES: [f64; 3] = [0.93, 1.0, 1.07];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ground {
    /// On a card or a lid that was found, or outside the photo.
    Known,
    Paper,
    /// Paper in the shade, or a pale table.
    Pale,
    Other,
}

/// Points on each such card. `cards` has the rim and the paper's colour of each card that was
/// found, and `others` the rims of backs and lids.
pub fn find(image: &RgbImage, cards: &[(Rim, [f32; 3])], others: &[Rim]) -> Vec<Point> {
    let frame = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
    let nearest = |point: Point| {
        let distance = |at: &usize| cards[*at].0.centre().distance_squared(point);
        (0..cards.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    };
    let mut is_known = vec![false; image.pixels().len()];
    for rim in cards.iter().map(|(rim, _)| rim).chain(others) {
        let square = Rect::new(-OUTSIDE, -OUTSIDE, OUTSIDE, OUTSIDE);
        let bounds = rim.from_disc.transform_rect_bbox(square).expand().intersect(frame);
        for point in grid(bounds, 1.0).filter(|&point| rim.reach(point) < OUTSIDE) {
            is_known[point.y as usize * image.width() as usize + point.x as usize] = true;
        }
    }
    let mut found = Vec::new();
    for (index, &(rim, paper)) in cards.iter().enumerate() {
        let ground = |point: Point| {
            let (x, y) = (point.x as u32, point.y as u32);
            if !frame.contains(point) || is_known[(y * image.width() + x) as usize] {
                return Ground::Known;
            }
            let [red, green, blue] = image[(x, y)].0;
            let pixel = [red.into(), green.into(), blue.into()];
            let light = pixel.iter().sum::<f32>() / paper.iter().sum::<f32>();
            match hue_difference(pixel, paper) {
                ..0.06 if light > 0.8 => Ground::Paper,
                ..0.12 if light > 0.55 => Ground::Pale,
                _ => Ground::Other,
            }
        };
        let spokes = SIZES.map(|size| {
            std::array::from_fn(|spoke| {
                let direction = Vec2::from_angle(spoke as f64 * TAU / SPOKES as f64);
                rim.from_disc * (direction * size).to_point() - rim.centre()
            })
        });
        for centre in grid(frame, (0.05 * rim.radii().0).max(2.0)) {
            if nearest(centre) == Some(index) {
                found.extend(spokes.iter().find_map(|spokes| on_rim(centre, spokes, &ground)));
            }
        }
    }
    found
}

/// Points that are `step` apart.
fn grid(area: Rect, step: f64) -> impl Iterator<Item = Point> {
    let along = move |from: f64, length: f64| {
        (0..(length / step) as usize).map(move |at| from + (at as f64 + 0.5) * step)
    };
    let row = move |y: f64| along(area.x0, area.width()).map(move |x| Point::new(x, y));
    along(area.y0, area.height()).flat_map(row)
}

/// A point on a card about `centre`, if enough of its rim shows.
fn on_rim(
    centre: Point,
    spokes: &[Vec2; SPOKES],
    ground: &impl Fn(Point) -> Ground,
) -> Option<Point> {
    let at = |spoke: usize, reach: f64| centre + spokes[spoke % SPOKES] * reach;
    let is_edge = |&spoke: &usize| {
        ground(at(spoke, INSIDE)) == Ground::Paper && ground(at(spoke, OUTSIDE)) == Ground::Other
    };
    // Nearly every place is ruled out by a few spokes.
    (0..SPOKES).step_by(4).filter(is_edge).nth(1)?;
    let edge: Vec<usize> = (0..SPOKES).filter(is_edge).collect();
    // Around the white of a cloth, of a sheet or of glare, there is more white.
    let around = (0..SPOKES).flat_map(|spoke| [OUTSIDE, 1.15].map(|reach| at(spoke, reach)));
    let white_around =
        around.filter(|&point| matches!(ground(point), Ground::Paper | Ground::Pale));
    (edge.len() >= MIN_SPOKES && 4 * white_around.count() < edge.len()).then(|| {
        if ground(centre) == Ground::Known { at(edge[edge.len() / 2], INSIDE) } else { centre }
    })
}
