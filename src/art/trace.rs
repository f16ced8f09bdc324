//! Turns the light parts of a grey image into outlines.

use image::GrayImage;
use imageproc::contours::find_contours_with_threshold;
use imageproc::geometry::approximate_polygon_dp;
use kurbo::{BezPath, Point};

/// The edges of all that is above `threshold`, and of its holes, in pixels from the middle of
/// `image`, which must be dark all round. Edges of at most `speck` pixels are left out.
pub fn outlines(image: &GrayImage, threshold: u8, speck: usize) -> BezPath {
    let from_middle = |at: i32, length: u32| f64::from(at) + 0.5 - f64::from(length) / 2.0;
    let (width, height) = image.dimensions();
    let mut path = BezPath::new();
    let contours = find_contours_with_threshold::<i32>(image, threshold);
    for contour in contours.iter().filter(|contour| contour.points.len() > speck) {
        let corners = approximate_polygon_dp(&contour.points, 0.9, false).into_iter();
        let mut points =
            corners.map(|at| Point::new(from_middle(at.x, width), from_middle(at.y, height)));
        path.move_to(points.next().unwrap_or_default());
        points.for_each(|point| path.line_to(point));
        path.close_path();
    }
    path
}
