//! The art of a box: the clearest picture of each symbol, and how its cards are filled.

use std::collections::BTreeMap;
use std::f32::consts::FRAC_PI_4;

use image::imageops::interpolate_bilinear;
use image::{DynamicImage, Rgba, RgbaImage};
use imageproc::distance_transform::Norm;
use imageproc::morphology::{close_mut, dilate_mut};
use kurbo::{Point, Rect};

use super::album::Album;
use super::answer::symbol_name;
use super::blobs::InkBlob;
use super::paper::{SIDE, mask, rectified};
use super::reading::Reading;
use super::sighting::Sighting;
use crate::art::Photo;
use crate::art::raster::quantile;
use crate::error::Result;
use crate::geometry::union;
use crate::progress::{Progress, Stage};
use crate::world::World;

/// The most pixels across a card: 300 to the inch on one of 10 cm.
const MAX_SIDE: usize = 1200;
/// Anything this light, as a share of the paper, is white.
const WHITE_POINT: f32 = 0.97;
/// Glare lifts black by no more than this. Art with no black of its own is darkened that much.
const MAX_BLACK_POINT: f32 = 0.15;
/// The paper that a cut-out keeps around its ink, as a share of the card's diameter.
const BORDER: f32 = 1.5 / SIDE as f32;

/// How the box's own cards are laid out.
pub struct BoxStyle {
    /// The share of a card that the convex hulls of its symbols' cut-outs cover.
    pub fullness: f64,
    /// A card's largest symbol over its smallest.
    pub size_ratio: f64,
    /// The colour of their paper, unless most are white.
    pub background: Option<[u8; 3]>,
}

impl BoxStyle {
    /// The medians over the cards.
    pub fn of(reading: &Reading) -> Self {
        let median = |measure: fn(&[f32]) -> f32| {
            let of_card = reading.cards.iter().map(|card| {
                let blobs = &reading.table.descriptors[reading.table.on(card.sightings[0])];
                measure(&Vec::from_iter(blobs.iter().map(|blob| blob.size + 2.0 * BORDER)))
            });
            f64::from(quantile(of_card, 0.5))
        };
        let extremes = |sizes: &[f32]| {
            quantile(sizes.iter().copied(), 1.0) / quantile(sizes.iter().copied(), 0.0)
        };
        Self {
            background: reading.tint,
            fullness: median(|sizes| sizes.iter().map(|size| size * size).sum::<f32>() / FRAC_PI_4),
            size_ratio: median(extremes),
        }
    }
}

/// The name of each symbol that the photos show, and a PNG of it with a clear background.
pub fn cutouts(
    world: &dyn World,
    album: &Album,
    reading: &Reading,
    progress: &dyn Progress,
) -> Result<Vec<(String, Vec<u8>)>> {
    let mut pictures = BTreeMap::new();
    for photo in 0..album.photos.len() {
        pictures.extend(cutouts_in(world, album, reading, photo)?);
        progress.step(Stage::Cutting, photo + 1, album.photos.len())?;
    }
    Ok(pictures.into_iter().map(|(symbol, png)| (symbol_name(symbol), png)).collect())
}

/// The symbols that are clearest in one photo, each with its PNG.
pub fn cutouts_in(
    world: &dyn World,
    album: &Album,
    reading: &Reading,
    photo: usize,
) -> Result<Vec<(usize, Vec<u8>)>> {
    let table = &reading.table;
    let mut wanted: BTreeMap<usize, Vec<(usize, usize)>> = BTreeMap::new();
    for (symbol, examples) in reading.examples.iter().enumerate() {
        let Some(blob) = clearest(album, reading, examples) else { continue };
        let owner = table.owners[blob];
        if album.sightings[owner].photo == photo {
            wanted.entry(owner).or_default().push((symbol, blob - table.on(owner).start));
        }
    }
    let mut pictures = Vec::new();
    if !wanted.is_empty() {
        let photo = Photo::open(world, &album.photos[photo].path)?;
        for (sighting, symbols) in wanted {
            let sighting = &album.sightings[sighting];
            let blobs = sighting.parts.blobs(table.per_card);
            let card = evened(&photo, sighting)?;
            for (symbol, blob) in symbols {
                pictures.push((symbol, photo.png_of(cut(&card, &blobs[blob]))?));
            }
        }
    }
    Ok(pictures)
}

/// The example with most pixels and least glare, among those that are like the others.
fn clearest(album: &Album, reading: &Reading, examples: &[usize]) -> Option<usize> {
    let table = &reading.table;
    let merit = |blob: usize| {
        let (it, card) = (&table.descriptors[blob], &album.sightings[table.owners[blob]]);
        let others = examples.iter().filter(|&&other| other != blob);
        let oddness = quantile(others.map(|&other| table.distance(blob, other)), 0.5);
        let pixels = it.size * card.rim.radii().0 as f32;
        let whole = if card.is_obstructed() { 0.3 } else { 1.0 };
        whole * pixels * it.contrast / (oddness + 0.05)
    };
    examples.iter().copied().max_by(|&a, &b| merit(a).total_cmp(&merit(b)))
}

/// The card with all the pixels that its photo has, on white paper.
fn evened(photo: &Photo, sighting: &Sighting) -> Result<RgbaImage> {
    let side = ((2.0 * sighting.rim.radii().1) as usize).clamp(2 * SIDE, MAX_SIDE);
    let card = rectified(photo, &sighting.rim, side)?;
    let inked = sighting.parts.blobs(usize::MAX).into_iter().flat_map(|blob| blob.pixels);
    let darkest = |at: u32| sighting.image[at as usize].into_iter().min().map_or(0.0, f32::from);
    let black = (quantile(inked.map(darkest), 0.01) / 255.0).min(MAX_BLACK_POINT);
    Ok(RgbaImage::from_fn(side as u32, side as u32, |x, y| {
        let share = |at: u32| (at as f32 + 0.5) / side as f32;
        let paper = sighting.lighting.at(share(x), share(y));
        let [red, green, blue] = [0, 1, 2].map(|channel| {
            let reflectance = f32::from(card[(x, y)][channel]) / paper[channel].max(1.0);
            (255.0 * (reflectance - black) / (WHITE_POINT - black)) as u8
        });
        Rgba([red, green, blue, 255])
    }))
}

fn cut(card: &RgbaImage, blob: &InkBlob) -> RgbaImage {
    let mut kept = mask(|_| false);
    blob.pixels.iter().for_each(|&at| kept.as_mut()[at as usize] = 255);
    // The blob ends where the ink has faded by half, and may lack the palest places.
    close_mut(&mut kept, Norm::L2, 4);
    dilate_mut(&mut kept, Norm::LInf, 1);
    let kept = DynamicImage::from(kept).blur(0.8).into_luma8();
    let zoom = f64::from(card.width()) / SIDE as f64;
    let corners = blob.hull().into_iter().map(|corner| Rect::from((corner, corner)));
    let bounds = union(corners).unwrap_or_default().inflate(4.0, 4.0);
    let frame = Rect::from((Point::ZERO, Point::new(card.width().into(), card.height().into())));
    let bounds = bounds.scale_from_origin(zoom).expand().intersect(frame);
    RgbaImage::from_fn(bounds.width() as u32, bounds.height() as u32, |x, y| {
        let (x, y) = (bounds.x0 as u32 + x, bounds.y0 as u32 + y);
        let [u, v] = [x, y].map(|at| ((f64::from(at) + 0.5) / zoom - 0.5) as f32);
        let [red, green, blue, _] = card[(x, y)].0;
        match interpolate_bilinear(&kept, u, v).map_or(0, |alpha| alpha[0]) {
            0 => Rgba([255, 255, 255, 0]),
            alpha => Rgba([red, green, blue, alpha]),
        }
    })
}
