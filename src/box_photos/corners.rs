//! Finds cards that are not round, so that their owner is told why they are not read.

use image::{GrayImage, Luma, RgbImage};
use imageproc::contours::{BorderType, Contour, find_contours_with_threshold};
use imageproc::contrast::otsu_level;
use imageproc::geometry::{approximate_polygon_dp, contour_area, convex_hull};
use kurbo::{Affine, Point};

use super::ellipse::Rim;

/// The least width of a card, as the root of its area in pixels.
const MIN_WIDTH: f64 = 40.0;
/// A side is longer than this share of that width. A hexagon's is 0.62, and the chords into which
/// an ellipse is simplified are shorter.
const MIN_SIDE: f64 = 0.42;

/// A circle as large as each pale polygon that has symbols of its own. Those on smaller `round`
/// cards do not count, since the polygon is then a sheet that they lie on.
pub fn find(image: &RgbImage, round: &[Rim]) -> Vec<Rim> {
    let (width, height) = image.dimensions();
    let whiteness = |x, y| Luma([image[(x, y)].0.into_iter().min().unwrap_or(0)]);
    let whiteness = GrayImage::from_fn(width, height, whiteness);
    let contours = find_contours_with_threshold::<i32>(&whiteness, otsu_level(&whiteness));
    let card = |(index, outline): (usize, &Contour<i32>)| {
        let area = contour_area(&outline.points);
        let is_cut_off = outline.points.iter().any(|point| {
            point.x.min(point.y) == 0 || point.x + 1 == width as i32 || point.y + 1 == height as i32
        });
        if outline.border_type == BorderType::Hole || area.sqrt() < MIN_WIDTH || is_cut_off {
            return None;
        }
        let holes = contours.iter().filter(|it| it.parent == Some(index));
        let symbols = holes.filter(|hole| contour_area(&hole.points) > area / 200.0);
        let on_it = || round.iter().filter(|rim| rim.radii().1 < 0.45 * area.sqrt());
        let (own, others): (Vec<_>, Vec<_>) =
            symbols.map(middle).partition(|&at| on_it().all(|rim| rim.reach(at) > 1.0));
        let circle = Affine::scale(area.sqrt() / 2.0).then_translate(middle(outline).to_vec2());
        (own.len() > others.len() && is_polygon(outline, area)).then(|| Rim::new(circle))
    };
    contours.iter().enumerate().filter_map(card).collect()
}

fn to_point(point: &imageproc::point::Point<i32>) -> Point {
    Point::new(point.x.into(), point.y.into())
}

fn middle(contour: &Contour<i32>) -> Point {
    let sum: kurbo::Vec2 = contour.points.iter().map(|point| to_point(point).to_vec2()).sum();
    (sum / contour.points.len() as f64).to_point()
}

/// Whether an outline is convex, and mostly of long, straight sides.
fn is_polygon(outline: &Contour<i32>, area: f64) -> bool {
    let hull = convex_hull(&outline.points[..]);
    let corners = approximate_polygon_dp(&hull, 0.012 * area.sqrt(), false);
    let ends = corners.iter().zip(corners.iter().cycle().skip(1));
    let sides: Vec<f64> = ends.map(|(a, b)| to_point(a).distance(to_point(b))).collect();
    let straight: f64 = sides.iter().filter(|&&side| side > MIN_SIDE * area.sqrt()).sum();
    area > 0.85 * contour_area(&hull) && straight > 0.65 * sides.iter().sum::<f64>()
}
