//! Places a circle on a photo so that it holds the subject, and the top of the subject above all.
//!
//! The subject is what differs from the photo's sides, by the minimum barrier distance of Zhang and
//! others (2015), and what is sharp or the colour of skin. The `smartcrop2` crate is not used,
//! since it cuts through heads in tall photos, and cannot reach past the edge.

use image::{RgbImage, imageops};
use kurbo::{Circle, Point, Rect, Size};

use super::raster::{colour_distance, colours, neighbours, pixel_centre, quantile};

/// The shorter side of the copy in which the subject is looked for.
const SIDE: u32 = 48;
/// The diameters that are tried, over the photo's shorter side. A larger circle reaches past the
/// photo's edge, which is better than cutting through a head.
pub const DIAMETERS: [f64; 4] = [1.0, 1.1, 1.2, 1.3];
/// What a circle loses for each share of it that is outside the photo, against 1 for holding all
/// of the subject.
const OUTSIDE_COST: f64 = 0.9;
/// What lies within this many pixels of the circle looks cut, and counts for less.
const RIM: f64 = 5.0;
/// How much more the top of the subject counts than the rest, since that is where a head is.
const HEAD_WEIGHT: f32 = 4.0;
/// A barrier distance beyond this counts no more, so that a bright shirt does not outweigh a face.
const PLAINLY_APART: f32 = 130.0;
/// The pixels above a face that its hair may take.
const HEADROOM: usize = 5;

/// The square around the best circle of these `diameters`, in the pixels of `photo`.
pub fn place(photo: &RgbImage, diameters: &[f64]) -> Rect {
    let shorter = photo.width().min(photo.height());
    if shorter < SIDE {
        return Rect::from_center_size(
            super::frame(photo).center(),
            (shorter.into(), shorter.into()),
        );
    }
    let reduced = |side: u32| side * SIDE / shorter;
    let (width, height) = (reduced(photo.width()), reduced(photo.height()));
    let interest = interest(photo, width, height);
    let total: f32 = interest.iter().sum();
    let frame = Size::new(width.into(), height.into()).to_rect();
    // Among equals, a circle around the subject's middle is best, and in a tall photo a high one.
    let weighted = interest.iter().enumerate().map(|(at, &weight)| {
        pixel_centre(at, width as usize).to_vec2() * f64::from(weight / total)
    });
    let middle = weighted.fold(Point::ZERO, |sum, next| sum + next);
    let preferred = middle.midpoint((frame.center().x, f64::from(SIDE) / 2.0).into());
    // People put their subject in the middle of a wide photo.
    let astray_cost = if width > height { 0.4 } else { 0.1 };
    let score = |circle: &Circle| {
        let (mut held, mut covered) = (0.0, 0.0);
        for (at, &weight) in interest.iter().enumerate() {
            let inside =
                circle.radius - (pixel_centre(at, width as usize) - circle.center).length();
            held += f64::from(weight) * ((inside - 0.5) / RIM).clamp(0.0, 1.0);
            covered += (inside + 0.5).clamp(0.0, 1.0);
        }
        let outside = 1.0 - covered / (std::f64::consts::PI * circle.radius * circle.radius);
        let astray = (circle.center - preferred).length() / f64::from(SIDE);
        held / f64::from(total) - OUTSIDE_COST * outside - astray_cost * astray
    };
    let mut circles = Vec::new();
    for radius in diameters.iter().map(|diameter| diameter * f64::from(SIDE) / 2.0) {
        let places = |length: u32| (SIDE / 2..=length - SIDE / 2).map(f64::from);
        // A larger circle may lie to one side, with all of its excess on the other.
        let spare = radius - f64::from(SIDE) / 2.0;
        for (x, y) in places(width).flat_map(|x| places(height).map(move |y| (x, y))).step_by(2) {
            let shifts = if spare > 0.0 { &[-0.5, 0.0, 0.5][..] } else { &[0.0] };
            circles.extend(shifts.iter().map(|shift| match width > height {
                true => Circle::new((x, y + shift * spare), radius),
                false => Circle::new((x + shift * spare, y), radius),
            }));
        }
    }
    let scored = circles.into_iter().map(|circle| (score(&circle), circle));
    let best = scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1).unwrap_or_default();
    let centre = (
        best.center.x * f64::from(photo.width()) / frame.width(),
        best.center.y * f64::from(photo.height()) / frame.height(),
    );
    let side = 2.0 * best.radius * f64::from(shorter) / f64::from(SIDE);
    Rect::from_center_size(centre, (side, side))
}

/// How much each pixel of a copy of this size matters.
fn interest(photo: &RgbImage, width: u32, height: u32) -> Vec<f32> {
    let small = imageops::thumbnail(photo, width, height);
    let apart = normalised(barrier_distances(&small), 0.8, PLAINLY_APART);
    let sharp = normalised(sharpness(photo, width, height), 0.9, f32::MAX);
    let weight = |at: usize| {
        let skin = if is_skin(colours(&small)[at]) { 1.5 } else { 1.0 };
        (apart[at] * apart[at] + 0.05) * (0.3 + sharp[at]) * skin
    };
    let mut interest = (0..apart.len()).map(weight).collect::<Vec<f32>>();
    let floor = 0.6 * interest.iter().sum::<f32>() / interest.len() as f32;
    interest.iter_mut().for_each(|weight| *weight = (*weight - floor).max(1e-4));
    // A thin limb or a bowed head counts as much as if it were broad.
    let widened = |at: usize| {
        let around = neighbours(at, width as usize, interest.len()).map(|next| interest[next]);
        // Hair is often as dark as what is behind it, so the room above a face counts as the face.
        let below = (1..=HEADROOM).map(|rows| at + rows * width as usize);
        let faces = below.filter(|&at| colours(&small).get(at).is_some_and(|&it| is_skin(it)));
        around.chain(faces.map(|at| interest[at])).fold(interest[at], f32::max)
    };
    let mut interest: Vec<f32> = (0..interest.len()).map(widened).collect();

    let total: f32 = interest.iter().sum();
    let head_weight = if height >= width { HEAD_WEIGHT } else { HEAD_WEIGHT / 5.0 };
    let mut above = 0.0;
    for row in interest.chunks_exact_mut(width as usize) {
        let boost = 1.0 + head_weight * (1.0 - above / (0.3 * total)).max(0.0);
        above += row.iter().sum::<f32>();
        row.iter_mut().for_each(|weight| *weight *= boost);
    }
    interest
}

/// From 0 to 1, which is reached at this quantile, or else at `most`. So one bright lamp does not
/// outweigh a dog.
fn normalised(mut values: Vec<f32>, share: f32, most: f32) -> Vec<f32> {
    let high = quantile(values.iter().copied(), share).clamp(1e-6, most);
    values.iter_mut().for_each(|value| *value = (*value / high).min(1.0));
    values
}

/// For each pixel, the least range of colours on any path to it from the photo's sides. The foot
/// and the middle of the top are left out, because people reach them.
fn barrier_distances(image: &RgbImage) -> Vec<f32> {
    let (width, pixels) = (image.width() as usize, colours(image));
    let count = pixels.len();
    let is_start = |at: usize| {
        let from_side = (at % width).min(width - 1 - at % width);
        from_side == 0 && at < count * 4 / 5 || at < width && from_side < width / 5
    };
    // Lightness, and two measures of hue.
    let channels: [fn([f32; 3]) -> f32; 3] = [
        |[red, green, blue]| (red + green + blue) / 3.0,
        |[red, green, _]| red - green,
        |[red, green, blue]| (red + green) / 2.0 - blue,
    ];
    let mut sums = vec![0.0; count];
    for channel in channels {
        let values: Vec<f32> = pixels.iter().map(|pixel| channel(pixel.map(f32::from))).collect();
        let start = |at: usize| if is_start(at) { [values[at]; 2] } else { [-1e4, 1e4] };
        let mut ranges: Vec<[f32; 2]> = (0..count).map(start).collect();
        for at in (0..2).flat_map(|_| (0..count).chain((0..count).rev())) {
            for next in neighbours(at, width, count) {
                let range = [ranges[next][0].min(values[at]), ranges[next][1].max(values[at])];
                if range[1] - range[0] < ranges[at][1] - ranges[at][0] {
                    ranges[at] = range;
                }
            }
        }
        sums.iter_mut().zip(ranges).for_each(|(sum, [low, high])| *sum += high - low);
    }
    sums
}

/// How much fine detail there is around each pixel of a copy of this size.
fn sharpness(photo: &RgbImage, width: u32, height: u32) -> Vec<f32> {
    let fine = imageops::resize(photo, 4 * width, 4 * height, imageops::FilterType::Triangle);
    let soft = imageops::fast_blur(&fine, 1.5);
    let detail = image::GrayImage::from_fn(fine.width(), fine.height(), |x, y| {
        let [fine, soft] = [&fine, &soft].map(|image| image[(x, y)].0.map(f32::from));
        [(4.0 * colour_distance(fine, soft)) as u8].into()
    });
    let spread = imageops::fast_blur(&imageops::thumbnail(&detail, width, height), 1.5);
    spread.iter().map(|&value| f32::from(value)).collect()
}

/// Skin of every shade has much the same hue. These are the bounds of Chai and Ngan (1999) on the
/// two chroma channels of JPEG.
fn is_skin(colour: [u8; 3]) -> bool {
    let [red, green, blue] = colour.map(f32::from);
    let luma = 0.299 * red + 0.587 * green + 0.114 * blue;
    (-51.0..=-1.0).contains(&(0.564 * (blue - luma)))
        && (5.0..=45.0).contains(&(0.713 * (red - luma)))
}
