//! Distinguishes a drawing on a plain light background from a photo, and models that background.
//!
//! Paper under a lamp is neither white nor even. So the picture is cut into cells, and the
//! background is found by region growing: from cell to cell, for as long as the colour changes only
//! a little at each step.

use image::RgbaImage;
use kurbo::Point;

use crate::art::colour::{BACKDROP_GREY, BACKDROP_TINT, chroma, grey_of};

/// Cells along the longer side.
const CELLS: u32 = 40;
/// The darkest and the most tinted that paper looks in a photo.
const MIN_GREY: u8 = 140;
const MAX_TINT: u8 = 48;
/// The most that paper changes from one cell to the next, and within a cell.
const MAX_CELL_STEP: f32 = 9.0;
const MAX_ROUGHNESS: u8 = 12;
/// How much of a picture's border must be paper.
const MIN_PLAIN_BORDER: f64 = 0.85;

pub struct Background {
    columns: usize,
    rows: usize,
    /// Cells to a pixel, across and down.
    density: (f64, f64),
    colours: Vec<[f32; 3]>,
    /// How far from the background's colour a pixel of it may be.
    pub tolerance: f32,
    /// Whether it is paper that was photographed or scanned, rather than one exact colour.
    pub is_photographed: bool,
}

impl Background {
    pub fn find(image: &RgbaImage) -> Option<Self> {
        Self::find_uniform(image).or_else(|| Self::find_photographed(image))
    }

    /// The background's colour at a point of the image in which it was found.
    pub fn at(&self, point: Point) -> [f32; 3] {
        let between = |at: f64, cells: usize| {
            let at = (at - 0.5).clamp(0.0, (cells - 1) as f64);
            (at as usize, (at as usize + 1).min(cells - 1), (at - (at as usize) as f64) as f32)
        };
        let (left, right, across) = between(point.x * self.density.0, self.columns);
        let (top, bottom, down) = between(point.y * self.density.1, self.rows);
        let mix = |a: [f32; 3], b: [f32; 3], t: f32| [0, 1, 2].map(|i| a[i] + (b[i] - a[i]) * t);
        let row = |y| {
            mix(
                self.colours[y * self.columns + left],
                self.colours[y * self.columns + right],
                across,
            )
        };
        mix(row(top), row(bottom), down)
    }

    /// The single colour behind clip art, which may be cropped so closely that little of it shows.
    fn find_uniform(image: &RgbaImage) -> Option<Self> {
        let border: Vec<[u8; 3]> = border_pixels(image, 0).map(|(x, y)| rgb(image, x, y)).collect();
        let mut light: Vec<[u8; 3]> = border
            .iter()
            .copied()
            .filter(|&rgb| grey_of(rgb) >= BACKDROP_GREY && chroma(rgb) <= BACKDROP_TINT)
            .collect();
        light.sort_by_key(|&rgb| grey_of(rgb));
        let colour = *light.get(light.len() / 2)?;
        let is_plain =
            |rgb: [u8; 3]| colour_distance(rgb.map(f32::from), colour.map(f32::from)) <= 2.0;
        let plain = fraction_true(border.iter().map(|&rgb| is_plain(rgb)));
        let (right, bottom) = (image.width() - 1, image.height() - 1);
        let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
        let is_white = grey_of(colour) >= 250;
        // A white sky is plain too, but it covers only two corners, and the land below it is not
        // flat colour.
        let enough = plain >= 0.97
            || (is_white
                && plain >= 0.4
                && corners.iter().all(|&(x, y)| is_plain(rgb(image, x, y))))
            || (is_white && plain >= 0.15 && is_flat_art(image, is_plain));
        enough.then(|| Self {
            columns: 1,
            rows: 1,
            density: (0.0, 0.0),
            colours: vec![colour.map(f32::from)],
            tolerance: 9.0,
            is_photographed: false,
        })
    }

    fn find_photographed(image: &RgbaImage) -> Option<Self> {
        let cell = image.width().max(image.height()).div_ceil(CELLS).max(4);
        let (columns, rows) = ((image.width() / cell) as usize, (image.height() / cell) as usize);
        if columns.min(rows) < 4 {
            return None;
        }
        let density =
            (columns as f64 / f64::from(image.width()), rows as f64 / f64::from(image.height()));
        let cell_colours: Vec<Option<[f32; 3]>> = (0..columns * rows)
            .map(|at| {
                let (x, y) = ((at % columns) as f64 / density.0, (at / columns) as f64 / density.1);
                smooth_colour(image, x as u32, y as u32, cell)
            })
            .collect();
        let colours = inpaint(grow_region(&cell_colours, columns)?, columns)?;
        let mut background =
            Self { columns, rows, density, colours, tolerance: 0.0, is_photographed: true };

        // Sampled a little way in, because a scan often has a dark line along its edge.
        let mut errors: Vec<f32> = border_pixels(image, cell)
            .map(|(x, y)| {
                colour_distance(
                    rgb(image, x, y).map(f32::from),
                    background.at((f64::from(x), f64::from(y)).into()),
                )
            })
            .collect();
        errors.sort_by(f32::total_cmp);
        let grain = *errors.get(errors.len() / 2)?;
        background.tolerance = (11.0 + 3.0 * grain).min(28.0);
        let plain = fraction_true(errors.iter().map(|&error| error <= background.tolerance));
        (grain <= 7.0 && plain >= MIN_PLAIN_BORDER && !background.has_lighter_pixels(image))
            .then_some(background)
    }

    /// Nothing drawn on paper is lighter than the paper, so a background with lighter pixels on it
    /// is a wall or the sky.
    fn has_lighter_pixels(&self, image: &RgbaImage) -> bool {
        let lighter = image.enumerate_pixels().step_by(7).map(|(x, y, _)| {
            let background = self.at((f64::from(x), f64::from(y)).into()).map(|value| value as u8);
            f32::from(grey_of(rgb(image, x, y)))
                > f32::from(grey_of(background)) + 2.0 * self.tolerance
        });
        fraction_true(lighter) > 0.01
    }
}

/// The largest difference in any channel.
pub fn colour_distance(a: [f32; 3], b: [f32; 3]) -> f32 {
    (a[0] - b[0]).abs().max((a[1] - b[1]).abs()).max((a[2] - b[2]).abs())
}

/// The cells or pixels beside the one `at`, in a grid of `count` that is `width` across.
pub fn neighbours(at: usize, width: usize, count: usize) -> impl Iterator<Item = usize> {
    let column = at % width;
    let (left, right) = ((column > 0).then(|| at - 1), (column + 1 < width).then_some(at + 1));
    [left, right, at.checked_sub(width), (at + width < count).then_some(at + width)]
        .into_iter()
        .flatten()
}

fn rgb(image: &RgbaImage, x: u32, y: u32) -> [u8; 3] {
    let [red, green, blue, alpha] = image[(x, y)].0;
    if alpha < 128 { [255; 3] } else { [red, green, blue] }
}

fn border_pixels(image: &RgbaImage, inset: u32) -> impl Iterator<Item = (u32, u32)> + use<> {
    let (right, bottom) = (image.width() - 1 - inset, image.height() - 1 - inset);
    let across = (inset..=right).flat_map(move |x| [(x, inset), (x, bottom)]);
    across.chain((inset..=bottom).flat_map(move |y| [(inset, y), (right, y)]))
}

fn fraction_true(answers: impl Iterator<Item = bool>) -> f64 {
    let (yes, all) = answers.fold((0, 0), |(yes, all), answer| (yes + u32::from(answer), all + 1));
    f64::from(yes) / f64::from(all.max(1))
}

/// Whether most of what is not backdrop is in patches of one colour.
fn is_flat_art(image: &RgbaImage, is_backdrop: impl Fn([u8; 3]) -> bool) -> bool {
    let pixels = image.as_chunks::<4>().0;
    let inked = pixels.windows(4).filter(|run| !is_backdrop([run[0][0], run[0][1], run[0][2]]));
    fraction_true(inked.map(|run| run[0] == run[3])) >= 0.6
}

/// The colour of a cell's lighter half, if that is even: strokes of a pen do not count.
fn smooth_colour(image: &RgbaImage, left: u32, top: u32, cell: u32) -> Option<[f32; 3]> {
    let (right, bottom) = ((left + cell).min(image.width()), (top + cell).min(image.height()));
    let mut pixels: Vec<[u8; 3]> = (top..bottom)
        .step_by(2)
        .flat_map(|y| (left..right).step_by(2).map(move |x| rgb(image, x, y)))
        .collect();
    pixels.sort_by_cached_key(|&rgb| grey_of(rgb));
    let lighter = &pixels[pixels.len() * 2 / 5..pixels.len() * 9 / 10];
    let roughness = grey_of(*lighter.last()?) - grey_of(*lighter.first()?);
    (roughness <= MAX_ROUGHNESS).then(|| mean(lighter.iter().map(|rgb| rgb.map(f32::from))))?
}

fn mean(colours: impl Iterator<Item = [f32; 3]>) -> Option<[f32; 3]> {
    let add = |(sum, count): ([f32; 3], f32), next: [f32; 3]| {
        ([0, 1, 2].map(|i| sum[i] + next[i]), count + 1.0)
    };
    let (sum, count) = colours.fold(([0.0; 3], 0.0), add);
    (count > 0.0).then(|| sum.map(|value| value / count))
}

/// The cells that are paper, reached from a typical one near the border.
fn grow_region(cell_colours: &[Option<[f32; 3]>], columns: usize) -> Option<Vec<Option<[f32; 3]>>> {
    let rows = cell_colours.len() / columns;
    let from_edge = |at: usize| {
        let (x, y) = (at % columns, at / columns);
        x.min(y).min(columns - 1 - x).min(rows - 1 - y)
    };
    let level = |colour: [f32; 3]| grey_of(colour.map(|value| value as u8));
    let border = (0..cell_colours.len()).filter(|&at| from_edge(at) <= 1);
    let mut even: Vec<(usize, [f32; 3])> =
        border.filter_map(|at| Some((at, cell_colours[at]?))).collect();
    even.sort_by_key(|&(_, colour)| level(colour));
    let (start, typical) = *even.get(even.len() * 3 / 5)?;
    // Lamps make paper yellow, but an equally strong blue is the sky, so less blue is allowed.
    let tint = chroma(typical.map(|value| value as u8));
    if level(typical) < MIN_GREY
        || tint > if typical[2] > typical[0] { MAX_TINT / 2 } else { MAX_TINT }
    {
        return None;
    }
    let is_same_paper = |colour: [f32; 3]| {
        let light = f32::from(level(colour)) / f32::from(level(typical));
        light >= 0.6 && colour_distance(colour, typical.map(|value| value * light)) <= MAX_CELL_STEP
    };
    let mut background = vec![None; cell_colours.len()];
    background[start] = Some(typical);
    let mut reached = vec![(start, typical)];
    while let Some((at, colour)) = reached.pop() {
        for next in neighbours(at, columns, cell_colours.len()) {
            let fits = |&there: &[f32; 3]| {
                colour_distance(there, colour) <= MAX_CELL_STEP && is_same_paper(there)
            };
            if let (None, Some(there)) = (background[next], cell_colours[next].filter(fits)) {
                background[next] = Some(there);
                reached.push((next, there));
            }
        }
    }
    (fraction_true(background.iter().map(Option::is_some)) >= 0.15).then_some(background)
}

/// Estimates the paper's colour under the subject from the paper around it.
fn inpaint(mut cells: Vec<Option<[f32; 3]>>, columns: usize) -> Option<Vec<[f32; 3]>> {
    for _ in 0..2 * CELLS {
        let around = |at| mean(neighbours(at, columns, cells.len()).filter_map(|next| cells[next]));
        cells = (0..cells.len()).map(|at| cells[at].or_else(|| around(at))).collect();
    }
    cells.into_iter().collect()
}
