//! Makes a card round again, and evens its paper to white, whatever the lamp and the shade.

use image::imageops::interpolate_bilinear;
use image::{DynamicImage, GrayImage, Luma, Rgb, RgbImage};
use imageproc::distance_transform::Norm;
use imageproc::morphology::dilate_mut;
use imageproc::region_labelling::{Connectivity, connected_components};
use kurbo::{Affine, Point};

use super::colours::hue_difference;
use super::ellipse::Rim;
use super::lighting::Lighting;
use crate::art::Photo;
use crate::art::raster::quantile;
use crate::error::Result;

/// The pixels across a card as it is read.
pub const SIDE: usize = 288;
/// Nearer the rim than this, the table and the card's own shadow blur into the paper.
pub const MAX_REACH: f32 = 0.965;
/// What lies outside the photo. No pixel inside it is left at this value.
const OUTSIDE: Rgb<u8> = Rgb([0; 3]);

/// The card within `rim`, as a circle that fills a square of `side` pixels.
pub fn rectified(photo: &Photo, rim: &Rim, side: usize) -> Result<RgbImage> {
    let part = rim.bounds().expand().intersect(photo.frame());
    let zoom = side as f64 / (2.0 * rim.radii().0);
    let source = photo.part(part, part.size().max_side() * zoom)?;
    let (width, height) = (f64::from(source.width()), f64::from(source.height()));
    let to_source = Affine::translate((-0.5, -0.5))
        * Affine::scale_non_uniform(width / part.width(), height / part.height())
        * Affine::translate(-part.origin().to_vec2())
        * rim.from_disc
        * Affine::translate((-1.0, -1.0))
        * Affine::scale(2.0 / side as f64);
    Ok(RgbImage::from_fn(side as u32, side as u32, |x, y| {
        let at = to_source * Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
        let pixel = interpolate_bilinear(&source, at.x as f32, at.y as f32);
        pixel.map_or(OUTSIDE, |Rgb([red, green, blue])| Rgb([red, green, blue.max(1)]))
    }))
}

/// How far out the pixel of this index is: 0 at the card's centre, and 1 at its rim.
pub fn reach(index: usize) -> f32 {
    let half = SIDE as f32 / 2.0;
    let (x, y) = ((index % SIDE) as f32 + 0.5 - half, (index / SIDE) as f32 + 0.5 - half);
    (x * x + y * y).sqrt() / half
}

pub fn mask(test: impl Fn(usize) -> bool) -> GrayImage {
    let mut mask = GrayImage::new(SIDE as u32, SIDE as u32);
    mask.iter_mut().enumerate().for_each(|(at, pixel)| *pixel = if test(at) { 255 } else { 0 });
    mask
}

/// How unlike paper a reflectance is. A pale blue may be lighter than paper in one channel.
fn inkiness([red, green, blue]: [f32; 3]) -> f32 {
    red.max(green).max(blue).max(1.0) - red.min(green).min(blue).min(1.0)
}

/// A card of `SIDE` pixels, with the light taken out.
pub struct EvenCard {
    pub lighting: Lighting,
    pub reflectance: Vec<[f32; 3]>,
    /// From 0 for paper to about 1 for black or a full colour.
    pub ink: Vec<f32>,
    /// The most that bare paper shows in `ink`.
    pub noise: f32,
    /// The colour of its paper, unless that is white.
    pub tint: Option<[u8; 3]>,
}

impl EvenCard {
    /// `None` if too little of it is plain paper.
    pub fn new(card: &RgbImage) -> Option<Self> {
        let blurred = |sigma| DynamicImage::from(card.clone()).blur(sigma).into_rgb8().into_raw();
        let (fine, coarse) = (blurred(0.7), blurred(2.5));
        let (pixels, coarse) = (fine.as_chunks::<3>().0, coarse.as_chunks::<3>().0);
        let mut outside = mask(|at| card.as_chunks::<3>().0[at] == OUTSIDE.0);
        dilate_mut(&mut outside, Norm::LInf, 3);
        let inside = mask(|at| outside.as_raw()[at] == 0 && reach(at) < MAX_REACH).into_raw();
        let inside = |at: usize| inside[at] > 0;
        let step = |at: usize| {
            let of = |channel: usize| pixels[at][channel].abs_diff(pixels[at + 3][channel]);
            f32::from(of(0).max(of(1)).max(of(2)))
        };
        let steps = (0..SIDE * SIDE).step_by(5).filter(|&at| inside(at)).map(step);
        let grain = 2.0 * quantile(steps, 0.25);
        // Shade changes gently, and ink at once, so only ink is darker than what is around it.
        let mut edges = mask(|at| {
            let of = |channel: usize| coarse[at][channel].saturating_sub(pixels[at][channel]);
            let brightness = coarse[at][0].max(coarse[at][1]).max(coarse[at][2]);
            f32::from(of(0).max(of(1)).max(of(2))) > grain.max(0.018 * f32::from(brightness))
        });
        dilate_mut(&mut edges, Norm::L1, 2);
        let envelope = Lighting::envelope(pixels, inside);
        let is_light = |at: usize| {
            let most = envelope.around(at);
            (0..3)
                .all(|channel| f32::from(pixels[at][channel]) > 0.93 * most[channel] - grain / 2.0)
        };
        let plain = mask(|at| inside(at) && edges.as_raw()[at] == 0 && is_light(at));
        let paper = bare_paper(pixels, &plain)?;

        let first = Lighting::through(pixels, |at| paper[at]).reflectance(pixels);
        let of_paper = (0..SIDE * SIDE).step_by(5).filter(|&at| paper[at]);
        let noise = 3.0 * quantile(of_paper.map(|at| inkiness(first[at])), 0.75);
        let noise = noise.max(0.04);
        // Paper that symbols enclose is known only now.
        let mut inked = mask(|at| inside(at) && inkiness(first[at]) > noise);
        dilate_mut(&mut inked, Norm::LInf, 2);
        let is_bare = |at: usize| inked.as_raw()[at] == 0 && edges.as_raw()[at] == 0;
        let lighting = Lighting::through(pixels, |at| paper[at] || (inside(at) && is_bare(at)));
        let reflectance = lighting.reflectance(pixels);
        let ink = |at: usize| if inside(at) { inkiness(reflectance[at]) } else { 0.0 };
        Some(Self {
            ink: (0..SIDE * SIDE).map(ink).collect(),
            lighting,
            reflectance,
            noise,
            tint: None,
        })
    }
}

/// The `plain` regions that are paper: the one with most of the margin, and others of its colour
/// that symbols or a shadow's edge have cut off from it.
fn bare_paper(pixels: &[[u8; 3]], plain: &GrayImage) -> Option<Vec<bool>> {
    #[derive(Clone, Default)]
    struct Region {
        colour: [f32; 3],
        area: f32,
        margin: usize,
    }
    let labels = connected_components(plain, Connectivity::Four, Luma([0])).into_raw();
    let mut regions = vec![Region::default(); *labels.iter().max()? as usize + 1];
    for (at, &label) in labels.iter().enumerate().filter(|(_, label)| **label > 0) {
        let region = &mut regions[label as usize];
        (0..3).for_each(|channel| region.colour[channel] += f32::from(pixels[at][channel]));
        region.area += 1.0;
        region.margin += usize::from(reach(at) > 0.93);
    }
    let brightness = |region: &Region| region.colour.iter().sum::<f32>() / region.area;
    let main =
        regions.iter().max_by_key(|region| region.margin).filter(|it| it.margin > SIDE / 2)?;
    let is_paper = |region: &Region| {
        let (hue, light) = (hue_difference(region.colour, main.colour), brightness(region));
        (region.margin > SIDE / 2 && hue < 0.12 && light > 0.45 * brightness(main))
            || (region.area > 20.0 && hue < 0.02 && (light / brightness(main) - 1.0).abs() < 0.06)
    };
    let is_paper: Vec<bool> = regions.iter().map(is_paper).collect();
    Some(labels.iter().map(|&label| is_paper[label as usize]).collect())
}
