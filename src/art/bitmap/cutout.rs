//! Removes the background around a subject. Only background that is connected to the border is
//! removed, so white inside the subject stays.

use image::RgbaImage;
use kurbo::{Affine, Point, Rect};

use super::background::{Background, colour_distance, neighbours};
use super::frame;

/// How many pixels into the subject its colour may still be mixed with the background's.
const SOFT_EDGE: usize = 2;
/// JPEG smears a faint halo around a subject: this far from it, and at most this strong.
const HALO: usize = 4;
const HALO_CONTRAST: f32 = 48.0;
/// The edge of a scanned sheet lies within this share of the border.
const SHEET_EDGE: f64 = 0.05;

/// The box around the subject, without dust or the edge of the sheet.
pub fn subject(image: &RgbaImage, background: &Background) -> Option<Rect> {
    let whole = frame(image);
    let mut components = Foreground::find(image, background, Affine::IDENTITY).components;
    let margin = SHEET_EDGE * whole.size().max_side();
    let inner = whole.inflate(-margin, -margin);
    let width = image.width() as usize;
    components.retain(|component| {
        let touches_border = !whole.inflate(-2.0, -2.0).contains_rect(component.bounds);
        let is_sheet_edge =
            || !component.pixels.iter().any(|&at| inner.contains(pixel_centre(at, width)));
        !(background.is_photographed && touches_border && is_sheet_edge())
    });
    let largest = components.iter().map(|component| component.pixels.len()).max()?;
    let min_area =
        if background.is_photographed { (largest / 50).min(30) } else { (largest / 500).min(6) };
    components.retain(|component| component.pixels.len() >= min_area);
    components.iter().map(|component| component.bounds).reduce(|all, next| all.union(next))
}

/// Makes the background transparent. `to_background` maps `image` to the image in which the
/// background was found.
pub fn remove_background(image: &mut RgbaImage, background: &Background, to_background: Affine) {
    let Foreground { contrast, components } = Foreground::find(image, background, to_background);
    let width = image.width() as usize;
    let count = contrast.len();
    let max_dust_area = if background.is_photographed { count / 50_000 } else { 0 };
    let mut kept = vec![false; count];
    for component in components.iter().filter(|component| component.pixels.len() > max_dust_area) {
        component.pixels.iter().for_each(|&at| kept[at] = true);
    }
    let solid = solid(&kept, &contrast, width);
    for (at, pixel) in image.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        if !kept[at] {
            *pixel = [0; 4];
            continue;
        }
        // An edge pixel is a blend of the background and the strongest ink nearby.
        let coverage =
            if solid[at] { 1.0 } else { contrast[at] / max_contrast_near(&contrast, at, width) };
        let backdrop = background.at(to_background * pixel_centre(at, width));
        for (value, backdrop) in pixel.iter_mut().zip(backdrop) {
            let ink = backdrop + (f32::from(*value) - backdrop) / coverage.max(0.01);
            // Dividing by the colour of photographed paper corrects the white balance: the paper
            // becomes white, and the colours true.
            *value =
                (if background.is_photographed { ink * 255.0 / backdrop.max(1.0) } else { ink })
                    .round() as u8;
        }
        if background.is_photographed && solid[at] && contrast[at] <= background.tolerance / 2.0 {
            pixel[..3].fill(255);
        }
        pixel[3] = (coverage * f32::from(pixel[3])).round() as u8;
    }
}

/// The kept pixels with no background mixed in: all but a halo, and the soft edge within it.
fn solid(kept: &[bool], contrast: &[f32], width: usize) -> Vec<bool> {
    let around = |at| neighbours(at, width, kept.len());
    let is_halo = |at: usize| {
        contrast[at] < HALO_CONTRAST && contrast[at] < 0.3 * max_contrast_near(contrast, at, width)
    };
    let mut solid = kept.to_vec();
    let mut edge: Vec<usize> =
        (0..kept.len()).filter(|&at| kept[at] && around(at).any(|next| !kept[next])).collect();
    for step in 0..HALO + SOFT_EDGE {
        let eroded: Vec<usize> =
            edge.extract_if(.., |&mut at| step >= HALO || is_halo(at)).collect();
        eroded.iter().for_each(|&at| solid[at] = false);
        edge.extend(eroded.into_iter().flat_map(around).filter(|&next| solid[next]));
        edge.sort_unstable();
        edge.dedup();
    }
    solid
}

fn pixel_centre(at: usize, width: usize) -> Point {
    Point::new((at % width) as f64 + 0.5, (at / width) as f64 + 0.5)
}

fn max_contrast_near(contrast: &[f32], at: usize, width: usize) -> f32 {
    let (x, y) = (at % width, at / width);
    let rows = contrast.chunks_exact(width).take(y + HALO + 1).skip(y.saturating_sub(HALO));
    let columns = x.saturating_sub(HALO)..(x + HALO + 1).min(width);
    rows.flat_map(|row| &row[columns.clone()]).fold(1.0, |max, &next| next.max(max))
}

/// Everything that is not background.
struct Foreground {
    /// How far each pixel is from the background's colour.
    contrast: Vec<f32>,
    components: Vec<Component>,
}

/// A connected component of pixels, with all that it encloses.
struct Component {
    pixels: Vec<usize>,
    bounds: Rect,
}

impl Foreground {
    fn find(image: &RgbaImage, background: &Background, to_background: Affine) -> Self {
        let width = image.width() as usize;
        let contrast: Vec<f32> = (image.as_chunks::<4>().0.iter().enumerate())
            .map(|(at, &[red, green, blue, alpha])| {
                let backdrop = background.at(to_background * pixel_centre(at, width));
                colour_distance([red, green, blue].map(f32::from), backdrop) * f32::from(alpha)
                    / 255.0
            })
            .collect();
        let count = contrast.len();
        let mut visited = vec![false; count];
        let border = (0..count).filter(|&at| neighbours(at, width, count).count() < 4);
        flood_fill(border, width, &mut visited, |at| contrast[at] <= background.tolerance);

        let mut components = Vec::new();
        for start in 0..count {
            if visited[start] {
                continue;
            }
            let pixels = flood_fill(std::iter::once(start), width, &mut visited, |_| true);
            // Grain and JPEG ringing only just exceed the tolerance, and only in small patches.
            let stands_out = pixels.iter().any(|&at| contrast[at] > 2.0 * background.tolerance);
            if stands_out || pixels.len() > count / 100 {
                let corner = Rect::from_center_size(pixel_centre(start, width), (0.0, 0.0));
                let bounds =
                    pixels.iter().fold(corner, |all, &at| all.union_pt(pixel_centre(at, width)));
                components.push(Component { pixels, bounds: bounds.inflate(0.5, 0.5) });
            }
        }
        Self { contrast, components }
    }
}

/// Marks as visited, and returns, every pixel that can be reached from `starts` through those that
/// are `open`.
fn flood_fill(
    starts: impl Iterator<Item = usize>,
    width: usize,
    visited: &mut [bool],
    open: impl Fn(usize) -> bool,
) -> Vec<usize> {
    let count = visited.len();
    let mut visit = |&at: &usize| open(at) && !std::mem::replace(&mut visited[at], true);
    let mut reached: Vec<usize> = starts.filter(&mut visit).collect();
    let mut done = 0;
    while let Some(&at) = reached.get(done) {
        reached.extend(neighbours(at, width, count).filter(&mut visit));
        done += 1;
    }
    reached
}
