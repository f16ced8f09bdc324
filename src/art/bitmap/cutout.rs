//! Lifts a subject off its paper. Only paper that can be reached from the border goes, so white
//! inside the subject stays.

use image::RgbaImage;
use kurbo::{Affine, Point, Rect};

use super::frame;
use super::paper::{Paper, apart, beside};

/// How many pixels into the subject its colour may still be mixed with the paper's.
const SOFT_EDGE: usize = 2;
/// JPEG smears a faint halo around a subject: this far from it, and at most this strong.
const HALO: usize = 4;
const HALO_CONTRAST: f32 = 48.0;
/// The edge of a scanned sheet lies within this share of the border.
const RIM: f64 = 0.05;

/// The box around the subject, without dust or the edge of the sheet.
pub fn subject(image: &RgbaImage, paper: &Paper) -> Option<Rect> {
    let whole = frame(image);
    let mut marks = Marks::find(image, paper, Affine::IDENTITY).patches;
    let margin = RIM * whole.size().max_side();
    let inner = whole.inflate(-margin, -margin);
    let width = image.width() as usize;
    marks.retain(|mark| {
        let touches_border = !whole.inflate(-2.0, -2.0).contains_rect(mark.bounds);
        let is_rim = || !mark.pixels.iter().any(|&at| inner.contains(middle(at, width)));
        !(paper.is_real && touches_border && is_rim())
    });
    let largest = marks.iter().map(|mark| mark.pixels.len()).max()?;
    let least = if paper.is_real { (largest / 50).min(30) } else { (largest / 500).min(6) };
    marks.retain(|mark| mark.pixels.len() >= least);
    marks.iter().map(|mark| mark.bounds).reduce(|all, next| all.union(next))
}

/// Makes the paper clear. `to_paper` leads from `image` to the one in which the paper was found.
pub fn lift(image: &mut RgbaImage, paper: &Paper, to_paper: Affine) {
    let Marks { contrast, patches } = Marks::find(image, paper, to_paper);
    let (width, count) = (image.width() as usize, contrast.len());
    let dust = if paper.is_real { count / 50_000 } else { 0 };
    let mut kept = vec![false; count];
    for patch in patches.iter().filter(|patch| patch.pixels.len() > dust) {
        patch.pixels.iter().for_each(|&at| kept[at] = true);
    }
    let solid = solid(&kept, &contrast, width);
    for (at, pixel) in image.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        if !kept[at] {
            *pixel = [0; 4];
            continue;
        }
        // An edge pixel is part paper, and part the strongest ink nearby.
        let cover = if solid[at] { 1.0 } else { contrast[at] / strongest(&contrast, at, width) };
        let backdrop = paper.at(to_paper * middle(at, width));
        for (value, backdrop) in pixel.iter_mut().zip(backdrop) {
            let ink = backdrop + (f32::from(*value) - backdrop) / cover.max(0.01);
            // Dividing by the light that fell on real paper makes it white, and the colours true.
            *value =
                (if paper.is_real { ink * 255.0 / backdrop.max(1.0) } else { ink }).round() as u8;
        }
        if paper.is_real && solid[at] && contrast[at] <= paper.tolerance / 2.0 {
            pixel[..3].fill(255);
        }
        pixel[3] = (cover * f32::from(pixel[3])).round() as u8;
    }
}

/// The kept pixels that hold no paper: all but a halo, and the soft edge within it.
fn solid(kept: &[bool], contrast: &[f32], width: usize) -> Vec<bool> {
    let around = |at| beside(at, width, kept.len());
    let is_halo = |at: usize| {
        contrast[at] < HALO_CONTRAST && contrast[at] < 0.3 * strongest(contrast, at, width)
    };
    let mut solid = kept.to_vec();
    let mut edge: Vec<usize> =
        (0..kept.len()).filter(|&at| kept[at] && around(at).any(|next| !kept[next])).collect();
    for step in 0..HALO + SOFT_EDGE {
        let peeled: Vec<usize> =
            edge.extract_if(.., |&mut at| step >= HALO || is_halo(at)).collect();
        peeled.iter().for_each(|&at| solid[at] = false);
        edge.extend(peeled.into_iter().flat_map(around).filter(|&next| solid[next]));
        edge.sort_unstable();
        edge.dedup();
    }
    solid
}

fn middle(at: usize, width: usize) -> Point {
    Point::new((at % width) as f64 + 0.5, (at / width) as f64 + 0.5)
}

fn strongest(contrast: &[f32], at: usize, width: usize) -> f32 {
    let (x, y) = (at % width, at / width);
    let rows = contrast.chunks_exact(width).take(y + HALO + 1).skip(y.saturating_sub(HALO));
    let columns = x.saturating_sub(HALO)..(x + HALO + 1).min(width);
    rows.flat_map(|row| &row[columns.clone()]).fold(1.0, |most, &next| next.max(most))
}

/// Whatever is on the paper.
struct Marks {
    /// How far each pixel is from the paper's colour.
    contrast: Vec<f32>,
    patches: Vec<Patch>,
}

/// Pixels that hang together, with all that they enclose.
struct Patch {
    pixels: Vec<usize>,
    bounds: Rect,
}

impl Marks {
    fn find(image: &RgbaImage, paper: &Paper, to_paper: Affine) -> Self {
        let width = image.width() as usize;
        let contrast: Vec<f32> = (image.as_chunks::<4>().0.iter().enumerate())
            .map(|(at, &[red, green, blue, alpha])| {
                let backdrop = paper.at(to_paper * middle(at, width));
                apart([red, green, blue].map(f32::from), backdrop) * f32::from(alpha) / 255.0
            })
            .collect();
        let count = contrast.len();
        let mut taken = vec![false; count];
        let border = (0..count).filter(|&at| beside(at, width, count).count() < 4);
        flood(border, width, &mut taken, |at| contrast[at] <= paper.tolerance);

        let mut patches = Vec::new();
        for start in 0..count {
            if taken[start] {
                continue;
            }
            let pixels = flood(std::iter::once(start), width, &mut taken, |_| true);
            // Grain and JPEG's ripples only just pass the tolerance, and in small patches.
            let stands_out = pixels.iter().any(|&at| contrast[at] > 2.0 * paper.tolerance);
            if stands_out || pixels.len() > count / 100 {
                let corner = Rect::from_center_size(middle(start, width), (0.0, 0.0));
                let bounds = pixels.iter().fold(corner, |all, &at| all.union_pt(middle(at, width)));
                patches.push(Patch { pixels, bounds: bounds.inflate(0.5, 0.5) });
            }
        }
        Self { contrast, patches }
    }
}

/// Takes, and returns, every pixel that can be reached from `starts` through those that are `open`.
fn flood(
    starts: impl Iterator<Item = usize>,
    width: usize,
    taken: &mut [bool],
    open: impl Fn(usize) -> bool,
) -> Vec<usize> {
    let count = taken.len();
    let mut take = |&at: &usize| open(at) && !std::mem::replace(&mut taken[at], true);
    let mut reached: Vec<usize> = starts.filter(&mut take).collect();
    let mut done = 0;
    while let Some(&at) = reached.get(done) {
        reached.extend(beside(at, width, count).filter(&mut take));
        done += 1;
    }
    reached
}
