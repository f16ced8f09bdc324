//! Divides a card's ink into blobs, one for each symbol. A symbol may be in several parts.

use std::ops::RangeInclusive;

use image::{Luma, RgbImage};
use imageproc::geometry::convex_hull;
use imageproc::point::Point;
use imageproc::region_labelling::{Connectivity, connected_components};

use super::paper::{EvenCard, SIDE, mask, reach};
use crate::art::raster::extreme_within;

pub const PER_CARD: RangeInclusive<usize> = 3..=12;
/// Fewer pixels than this are dust.
const MIN_PART: usize = 8;
/// A card with more parts than this is a pattern or a picture.
const MAX_PARTS: usize = 160;
/// Parts that cost less than this to join are likelier one symbol than two.
const SAME_SYMBOL: f32 = 4.0;
/// Beyond this many pixels a gap counts for more, or two short words would join before the halves
/// of a long one.
const WIDE_GAP: f32 = 9.0;
/// A blob that is less than this across, in pixels, is no symbol by itself.
const MIN_SYMBOL: f32 = 13.0;

/// Pixels of a card, by their index, with any holes filled.
#[derive(Clone)]
pub struct InkBlob {
    pub pixels: Vec<u32>,
}

impl InkBlob {
    pub fn points(&self) -> impl Iterator<Item = (i32, i32)> {
        self.pixels.iter().map(|&at| ((at % SIDE as u32) as i32, (at / SIDE as u32) as i32))
    }

    /// The corners of its convex hull.
    pub fn hull(&self) -> Vec<kurbo::Point> {
        let mut rows = vec![(i32::MAX, 0); SIDE + 1];
        for (x, y) in self.points() {
            for row in &mut rows[y as usize..y as usize + 2] {
                *row = (row.0.min(x), row.1.max(x + 1));
            }
        }
        let rows = rows.iter().zip(0..).filter(|((left, right), _)| left < right);
        let ends = rows.flat_map(|(&(left, right), y)| [Point::new(left, y), Point::new(right, y)]);
        let hull = convex_hull(Vec::from_iter(ends));
        hull.iter().map(|point| kurbo::Point::new(point.x.into(), point.y.into())).collect()
    }
}

/// A card's separate patches of ink, and the order in which they join into symbols.
#[derive(Clone)]
pub struct InkParts {
    parts: Vec<InkBlob>,
    /// The second part goes into the first, or with `None` is a speck that belongs to nothing.
    joins: Vec<(Option<usize>, usize)>,
    /// How many symbols the card seems to have, on its own evidence.
    pub likely_count: usize,
    /// How many it has if the clearest step in the gaps divides them, as it does words.
    pub count_by_gaps: usize,
}

impl InkParts {
    pub fn of(card: &EvenCard) -> Option<Self> {
        let parts = parts(card);
        if parts.len() > MAX_PARTS {
            return None;
        }
        let mut gaps = gaps(&parts);
        let mut areas: Vec<f32> = parts.iter().map(|part| part.pixels.len() as f32).collect();
        let mut left: Vec<usize> = (0..parts.len()).collect();
        let (mut joins, mut likely_count) = (Vec::new(), None);
        let (mut widest, mut clearest) = (1.0_f32, (0.0, left.len()));
        loop {
            // A small part belongs to its neighbour across a gap that would divide two large ones.
            let cost = |&(a, b): &(usize, usize)| {
                let size = areas[a].min(areas[b]).sqrt();
                if size < MIN_SYMBOL {
                    gaps[a][b] / 1e3
                } else {
                    gaps[a][b] * (gaps[a][b] / WIDE_GAP).max(1.0) * (size / 30.0).powi(2)
                }
            };
            let pairs = left.iter().flat_map(|&a| left.iter().map(move |&b| (a, b)));
            let pairs = pairs.filter(|&(a, b)| (areas[a], a) > (areas[b], b));
            let Some((a, b)) = pairs.min_by(|x, y| cost(x).total_cmp(&cost(y))) else { break };
            if cost(&(a, b)) > SAME_SYMBOL {
                likely_count.get_or_insert(left.len());
            }
            if PER_CARD.contains(&left.len()) && gaps[a][b] / widest > clearest.0 {
                clearest = (gaps[a][b] / widest, left.len());
            }
            left.retain(|&part| part != b);
            if areas[b].sqrt() < MIN_SYMBOL && gaps[a][b] > MIN_SYMBOL {
                joins.push((None, b));
                continue;
            }
            joins.push((Some(a), b));
            widest = widest.max(gaps[a][b]);
            areas[a] += areas[b];
            for &other in &left {
                gaps[a][other] = gaps[a][other].min(gaps[b][other]);
                gaps[other][a] = gaps[a][other];
            }
        }
        Some(Self {
            parts,
            joins,
            likely_count: likely_count.unwrap_or(left.len()),
            count_by_gaps: clearest.1,
        })
    }

    /// The parts that are large enough to be symbols by themselves.
    pub fn large(&self) -> impl Iterator<Item = &InkBlob> {
        self.parts.iter().filter(|part| (part.pixels.len() as f32).sqrt() >= MIN_SYMBOL)
    }

    /// The ink as `count` blobs, or fewer if it has fewer parts that could be symbols.
    pub fn blobs(&self, count: usize) -> Vec<InkBlob> {
        let mut blobs = self.parts.clone();
        for (done, &(into, part)) in self.joins.iter().enumerate() {
            let is_speck = (blobs[part].pixels.len() as f32).sqrt() < MIN_SYMBOL;
            if self.parts.len() - done <= count && !is_speck {
                break;
            }
            let pixels = std::mem::take(&mut blobs[part].pixels);
            if let Some(into) = into {
                blobs[into].pixels.extend(pixels);
            }
        }
        blobs.retain(|blob| !blob.pixels.is_empty());
        blobs
    }
}

fn parts(card: &EvenCard) -> Vec<InkBlob> {
    let mut strength = RgbImage::new(SIDE as u32, SIDE as u32);
    strength.pixels_mut().zip(&card.ink).for_each(|(pixel, ink)| pixel[0] = (ink * 255.0) as u8);
    // Blur spreads dark ink further than pale. A share of the peak nearby finds the edge of both.
    let peaks = extreme_within(&strength, 2, u8::max).into_raw();
    let level = |at: usize| (1.3 * card.noise).max(0.4 * f32::from(peaks[3 * at]) / 255.0);
    let ink = mask(|at| card.ink[at] > level(at));
    let bare = mask(|at| ink.as_raw()[at] == 0);
    let bare = connected_components(&bare, Connectivity::Four, Luma([0])).into_raw();
    // A ring of ink around the whole card encloses its paper, which is no hole.
    let mut areas = vec![0; bare.iter().max().map_or(0, |&most| most as usize + 1)];
    bare.iter().for_each(|&label| areas[label as usize] += 1);
    let is_hole = |label: u32| label != bare[0] && areas[label as usize] < SIDE * SIDE / 5;
    let filled = mask(|at| bare[at] == 0 || is_hole(bare[at]));
    let labels = connected_components(&filled, Connectivity::Eight, Luma([0])).into_raw();
    let count = labels.iter().max().map_or(0, |&most| most as usize);
    let mut parts = vec![InkBlob { pixels: Vec::new() }; count];
    for (&label, at) in labels.iter().zip(0..).filter(|(label, _)| **label > 0) {
        parts[label as usize - 1].pixels.push(at);
    }
    parts.retain(|InkBlob { pixels }| {
        let is_strong = pixels.iter().any(|&at| card.ink[at as usize] > 2.2 * card.noise);
        let at_rim = pixels.iter().filter(|&&at| reach(at as usize) > 0.92).count();
        pixels.len() >= MIN_PART && is_strong && at_rim * 2 < pixels.len()
    });
    parts
}

/// The least distance between each two parts, in pixels.
fn gaps(parts: &[InkBlob]) -> Vec<Vec<f32>> {
    let outline = |part: &InkBlob| {
        let holds = |at: u32| part.pixels.binary_search(&at).is_ok();
        let is_inner = |at: u32| {
            let side = SIDE as u32;
            [at.wrapping_sub(1), at + 1, at.wrapping_sub(side), at + side].into_iter().all(holds)
        };
        let outer = part.pixels.iter().zip(part.points()).filter(|(at, _)| !is_inner(**at));
        Vec::from_iter(outer.map(|(_, point)| point).step_by(2))
    };
    let outlines: Vec<_> = parts.iter().map(outline).collect();
    let mut gaps = vec![vec![0.0; parts.len()]; parts.len()];
    for (a, b) in (0..parts.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let mut least = i32::MAX;
        for (x, y) in &outlines[a] {
            for (u, v) in &outlines[b] {
                least = least.min((x - u) * (x - u) + (y - v) * (y - v));
            }
        }
        gaps[a][b] = (least as f32).sqrt();
        gaps[b][a] = gaps[a][b];
    }
    gaps
}
