//! Finds a sheet of paper in a photo, and the colour that it has at each place.
//!
//! Paper under a lamp is neither white nor even. With the strokes taken away, what is left is bare
//! paper, shadows, areas that were coloured in, and the table. A shadow has the paper's hue, and
//! has a soft edge or comes in from the side. The sheet is the convex hull of the bare paper.

use image::{RgbImage, imageops};
use imageproc::drawing::draw_polygon_mut;
use imageproc::geometry::convex_hull;
use imageproc::point::Point as PixelPoint;

use crate::art::bitmap::decode::resized;
use crate::art::bitmap::frame;
use crate::art::bitmap::raster::{
    Blob, Mask, colour_distance, colours, extreme_within, flood_fill, is_on_border, mean_colour,
    neighbours, quantile, without_strokes,
};

/// What is narrower than about this share of the picture is a stroke.
const WIDEST_STROKE: f32 = 0.04;
/// The most that bare paper changes across four pixels, as a share of its brightness.
const MAX_SLOPE: f32 = 0.05;
/// The same for the soft edge of a shadow. That of a coloured area is steeper.
const MAX_PENUMBRA_SLOPE: f32 = 0.17;
/// The least of the light that a shadow leaves.
const DEEPEST_SHADOW: f32 = 0.3;
/// Under areas of colour, the paper is estimated on a grid of this many cells a side.
const CELLS: u32 = 40;

pub struct PaperSheet {
    /// The colour that bare paper would have at each pixel.
    pub blank: RgbImage,
    /// That of its best lit part.
    pub colour: [f32; 3],
    /// How far each pixel is inside the sheet, or inside the picture if that ends first.
    pub depth: Vec<f32>,
    /// Where there is paper with strokes at most.
    pub bare: Mask,
}

impl PaperSheet {
    pub fn find(photo: &RgbImage) -> Option<Self> {
        let size = photo.dimensions();
        let side = size.0.max(size.1) as f32;
        let smooth = imageops::blur(photo, 1.0);
        let cleared = without_strokes(&smooth, (WIDEST_STROKE * side / 2.0) as usize + 1);
        let at = |at: usize| colours(&cleared)[at].map(f32::from);
        let [even, soft] = within_slopes(&cleared, [MAX_SLOPE, MAX_PENUMBRA_SLOPE]);

        // Paper is the lightest thing in its picture, in its darkest channel too.
        let lightness = |pixel: usize| at(pixel).into_iter().fold(f32::MAX, f32::min);
        let [low, high] = [0.88, 0.97].map(|share| quantile(even.pixels().map(lightness), share));
        let is_typical = |pixel: &usize| (low..=high).contains(&lightness(*pixel));
        let colour = mean_colour(even.pixels().filter(is_typical).map(at))?;
        let papery = Mask::new(size, |pixel| has_hue_of(colour, at(pixel)));
        let patches = Mask::new(size, |pixel| papery.on[pixel] && even.on[pixel]).blobs();
        let lit = patches.iter().max_by_key(|patch| {
            patch.pixels.iter().filter(|&&pixel| lightness(pixel) >= low).count()
        })?;

        let grain = |patch: &Blob| {
            let dip = |&pixel: &usize| 1.0 - f32::from(colours(&smooth)[pixel][1]) / at(pixel)[1];
            quantile(patch.pixels.iter().step_by(3).map(dip), 0.4)
        };
        let (lit_grain, lit_depth) = (grain(lit), depth_in_hull(&Mask::of_blobs(size, [lit])));
        let mut joined = vec![false; soft.on.len()];
        // The white squares of a tablecloth come in from the side too, but they are small.
        let is_hard_shadow = |patch: &&Blob| {
            patch.pixels.len() as f32 >= side * side / 100.0
                && patch.pixels.iter().any(|&pixel| lit_depth[pixel] < 0.015 * side)
        };
        let starts = patches.iter().filter(is_hard_shadow).chain([lit]).map(|it| it.pixels[0]);
        flood_fill(starts, soft.width, &mut joined, |pixel| soft.on[pixel] && papery.on[pixel]);
        let is_paper = |patch: &&Blob| {
            patch.pixels.len() as f32 >= side * side / 20_000.0
                && patch.pixels.first().is_some_and(|&pixel| joined[pixel])
                && grain(patch) <= 2.5 * lit_grain + 0.015
        };
        let paper = Mask::of_blobs(size, patches.iter().filter(is_paper).chain([lit]));

        // The edge of a shadow is not even, and is paper all the same.
        let other =
            Mask::new(size, |pixel| !papery.on[pixel] || even.on[pixel] && !paper.on[pixel]);
        let large: Vec<Blob> =
            other.blobs().into_iter().filter(|it| it.pixels.len() > 60).collect();
        let (from_other, from_paper) =
            (Mask::of_blobs(size, &large).distances(), paper.distances());
        let bare = Mask::new(size, |pixel| {
            from_other[pixel] > 4.0 + 2.0 * from_paper[pixel] && from_paper[pixel] < 0.02 * side
        });
        // At a sharp edge the darker side decides, so that the edge is not taken for a line.
        let mut blank = extreme_within(&cleared, 2, u8::min);
        inpaint(&mut blank, &bare)?;
        Some(Self { blank, colour, depth: depth_in_hull(&paper), bare })
    }
}

/// For each slope, the pixels around which the picture changes by no more than that.
fn within_slopes(image: &RgbImage, slopes: [f32; 2]) -> [Mask; 2] {
    let (high, low) = (extreme_within(image, 2, u8::max), extreme_within(image, 2, u8::min));
    slopes.map(|slope| {
        Mask::new(image.dimensions(), |at| {
            let [high, low] = [&high, &low].map(|image| colours(image)[at].map(f32::from));
            colour_distance(high, low) <= 2.0 + slope * high[1]
        })
    })
}

/// Whether `colour` could be `paper` in less light. A shadow is lit from elsewhere, most often by
/// the sky, so the deeper it is the more its hue may differ, and towards blue above all.
fn has_hue_of(paper: [f32; 3], colour: [f32; 3]) -> bool {
    let [red, green, blue] = [0, 1, 2].map(|i| colour[i] / paper[i].max(1.0));
    let light = (red + green + blue) / 3.0;
    let drift = 0.09 + (1.0 - light).max(0.0) * if blue > red { 0.4 } else { 0.2 };
    light >= DEEPEST_SHADOW
        && (blue - red).abs() <= drift * light
        && (green - (red + blue) / 2.0).abs() <= 0.07 * light
}

/// How far each pixel is inside both the convex hull of `mask` and the picture.
fn depth_in_hull(mask: &Mask) -> Vec<f32> {
    let rows = (0..).zip(mask.on.chunks_exact(mask.width));
    let ends = rows.flat_map(|(y, row)| {
        let ends = [row.iter().position(|&on| on), row.iter().rposition(|&on| on)];
        ends.into_iter().flatten().map(move |x| PixelPoint::new(x as i32, y))
    });
    let mut hull = convex_hull(ends.collect::<Vec<_>>());
    hull.dedup();
    let mut inside = mask.to_image();
    if hull.len() > 2 && hull.first() != hull.last() {
        draw_polygon_mut(&mut inside, &hull, [u8::MAX].into());
    }
    let inside = inside.into_raw();
    Mask::new(mask.size(), |at| inside[at] == 0 || is_on_border(at, mask.width, inside.len()))
        .distances()
}

/// Gives the pixels that are not `known` the colour of the known ones around them.
fn inpaint(image: &mut RgbImage, known: &Mask) -> Option<()> {
    let (width, height) = image.dimensions();
    let cell = width.max(height).div_ceil(CELLS);
    let (columns, rows) = (width.div_ceil(cell), height.div_ceil(cell));
    let mean_of_cell = |at: u32| {
        let (left, top) = (at % columns * cell, at / columns * cell);
        let pixels = (top..height.min(top + cell))
            .flat_map(|y| (left..width.min(left + cell)).map(move |x| (y * width + x) as usize));
        mean_colour(pixels.filter(|&at| known.on[at]).map(|at| colours(image)[at].map(f32::from)))
    };
    let mut cells: Vec<Option<[f32; 3]>> = (0..columns * rows).map(mean_of_cell).collect();
    for _ in 0..columns + rows {
        let around = |at| {
            mean_colour(neighbours(at, columns as usize, cells.len()).filter_map(|at| cells[at]))
        };
        cells = (0..cells.len()).map(|at| cells[at].or_else(|| around(at))).collect();
    }
    let cells: Vec<[f32; 3]> = cells.into_iter().collect::<Option<_>>()?;
    let bytes = cells.as_flattened().iter().map(|&value| value.round() as u8).collect();
    let coarse = RgbImage::from_raw(columns, rows, bytes)?;
    // The last cells may reach past the picture.
    let size = frame(image).size();
    let smooth = resized(&coarse.into(), (size / f64::from(cell)).to_rect(), size)?.into_rgb8();
    let pixels = image.as_chunks_mut::<3>().0.iter_mut().zip(colours(&smooth)).zip(&known.on);
    pixels.filter(|(_, known)| !**known).for_each(|((pixel, colour), _)| *pixel = *colour);
    Some(())
}
