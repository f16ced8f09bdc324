//! Finds the lines that no hand drew: ruling, squares, folds, and the edge of a white sheet on a
//! white table. They are long, thin, and straighter than a hand can draw.

use imageproc::hough::{LineDetectionOptions, PolarLine, detect_lines};
use kurbo::Vec2;

use crate::art::bitmap::raster::{Mask, quantile};

/// The shortest such line, as a share of the shorter side of the picture.
const MIN_LENGTH: f64 = 0.5;
/// The Hough transform gives whole degrees, so a line may lie this many pixels from where it says.
const REACH: i32 = 5;
/// The most pixels from a line's middle to its edge.
const HALF_WIDTH: i32 = 2;
/// More than squared paper has.
const MAX_LINES: usize = 1500;

/// For each pixel, the contrast that such a line gives it. Lines of more than `max_contrast` are
/// left to be part of the drawing.
pub fn ruling(ink: &Mask, contrast: &[f32], max_contrast: f32) -> Vec<f32> {
    let size = ink.size();
    let min_length = (MIN_LENGTH * f64::from(size.0.min(size.1))) as usize;
    let faint = Mask::new(size, |at| ink.on[at] && contrast[at] <= max_contrast);
    // Each pixel votes 180 times, and those inside an area of colour are on no thin line.
    let mut voters = Mask::new(size, |_| false);
    faint.edge().into_iter().for_each(|at| voters.on[at] = true);
    let options =
        LineDetectionOptions { vote_threshold: min_length as u32 / 3, suppression_radius: 3 };
    let mut ruled = vec![0.0_f32; contrast.len()];
    for line in detect_lines(&voters.to_image(), options).into_iter().take(MAX_LINES) {
        let Some(crossings) = follow(line, ink, min_length) else { continue };
        let peak = |pixels: &Vec<usize>| pixels.iter().map(|&at| contrast[at]).fold(0.0, f32::max);
        let level = quantile(crossings.iter().map(peak), 0.5);
        for &at in crossings.iter().flatten().filter(|_| level <= max_contrast) {
            ruled[at] = ruled[at].max(level);
        }
    }
    ruled
}

/// The pixels across the line at each step along it, if a thin straight line of ink lies there.
fn follow(line: PolarLine, ink: &Mask, min_length: usize) -> Option<Vec<Vec<usize>>> {
    let (width, height) = ink.size();
    let (sin, cos) = libm::sincos(f64::from(line.angle_in_degrees).to_radians());
    let (across, along) = (Vec2::new(cos, sin), Vec2::new(-sin, cos));
    let pixel = |step: i32, offset: f64| {
        // Adding a half and truncating is much quicker than `round`.
        let Vec2 { x, y } =
            across * (f64::from(line.r) + offset) + along * f64::from(step) + Vec2::splat(0.5);
        let is_inside =
            (0.0..f64::from(width)).contains(&x) && (0.0..f64::from(height)).contains(&y);
        is_inside.then(|| y as u32 as usize * ink.width + x as u32 as usize)
    };
    let corners = [(0, 0), (width, 0), (0, height), (width, height)];
    let ends = corners.map(|(x, y)| along.dot(Vec2::new(x.into(), y.into())) as i32);
    let (start, end) = (ends.iter().min()? - 1, ends.iter().max()? + 1);
    // Each place where the line crosses one thin stroke and nothing else, with its offset.
    let alone = (start..=end).filter_map(|step| {
        pixel(step, 0.0)?;
        let is_ink = |offset: &i32| pixel(step, f64::from(*offset)).is_some_and(|at| ink.on[at]);
        let first = (-REACH..REACH + 1).find(is_ink)?;
        let last = (first + 1..REACH + 1).rfind(is_ink).unwrap_or(first);
        (last - first <= 2 * HALF_WIDTH).then(|| (step, f64::from(first + last) / 2.0))
    });
    let alone: Vec<(i32, f64)> = alone.collect();

    // The medians of the two halves give a line that stray strokes do not bend.
    let middle = |half: &[(i32, f64)]| {
        let offset = quantile(half.iter().map(|place| place.1 as f32), 0.5);
        Some((f64::from(half.get(half.len() / 2)?.0), f64::from(offset)))
    };
    let (early, late) = alone.split_at(alone.len() / 2);
    let (from, to) = (middle(early)?, middle(late)?);
    let offset =
        |step: i32| from.1 + (to.1 - from.1) * (f64::from(step) - from.0) / (to.0 - from.0);
    let straight: Vec<i32> = alone
        .iter()
        .filter(|(step, at)| (at - offset(*step)).abs() <= 1.2)
        .map(|it| it.0)
        .collect();
    let steps = *straight.first()?..=*straight.last()?;
    let length = steps.clone().count();
    let beside = alone.iter().filter(|(step, _)| steps.contains(step)).count();
    let crossing = |step: i32| {
        let offsets = (-2 * HALF_WIDTH - 1..2 * HALF_WIDTH + 2).map(|half| f64::from(half) / 2.0);
        let middle = offset(step);
        offsets.filter_map(move |beside| pixel(step, middle + beside))
    };
    let inked = || steps.clone().filter(|&step| crossing(step).any(|at| ink.on[at])).count();
    // Strokes that only happen to line up, such as two feet, soon curve away.
    let keeps_straight = straight.len() * 5 >= beside * 4;
    (keeps_straight
        && length >= min_length
        && straight.len() * 5 >= length * 2
        && inked() * 4 >= length * 3)
        .then(|| steps.map(|step| crossing(step).collect()).collect())
}
