//! Looks for symbols on paper outside every card that was found. Without this, a card whose rim
//! does not show would be called missing.

use image::{GrayImage, Luma, RgbImage};
use imageproc::region_labelling::{Connectivity, connected_components};
use kurbo::{Point, Rect};

use super::colours::hue_difference;
use super::tabletop::Tabletop;

/// The middle of each cluster of such symbols.
pub fn find(table: &Tabletop) -> Vec<Point> {
    const BLOCK: u32 = 16;
    let (image, nearest) = (table.image, |point: Point| table.nearest_card(point));
    let (width, height) = image.dimensions();
    let across = width.div_ceil(BLOCK);
    let block = |at: u32| Point::new((at % across * BLOCK).into(), (at / across * BLOCK).into());
    let paper = |at: u32| {
        let (rim, colour) = nearest(block(at))?;
        let is_on_card = rim.reach(block(at)) < 1.0 - 1.5 * f64::from(BLOCK) / rim.radii().0;
        Some((!is_on_card).then_some(*colour))
    };
    let papers = (0..across * height.div_ceil(BLOCK)).map(paper);
    let Some(papers) = papers.collect::<Option<Vec<_>>>() else { return Vec::new() };
    let not_paper = GrayImage::from_fn(width, height, |x, y| {
        let Some(paper) = papers[(y / BLOCK * across + x / BLOCK) as usize] else {
            return Luma([0]);
        };
        let pixel = image[(x, y)].0.map(f32::from);
        let is_light = pixel[0] + pixel[1] + pixel[2] > 0.55 * (paper[0] + paper[1] + paper[2]);
        Luma([u8::from(!is_light || hue_difference(pixel, paper) > 0.1)])
    });
    let labels = connected_components(&not_paper, Connectivity::Eight, Luma([0]));
    let mut patches: Vec<Option<(Rect, f64)>> = Vec::new();
    for (x, y, &Luma([label])) in labels.enumerate_pixels().filter(|(.., label)| label[0] > 0) {
        let point = Point::new(x.into(), y.into());
        patches.resize(patches.len().max(label as usize + 1), None);
        let (bounds, area) = patches[label as usize].unwrap_or((Rect::from((point, point)), 0.0));
        patches[label as usize] = Some((bounds.union_pt(point), area + 1.0));
    }
    let radius = |point: Point| nearest(point).map_or(0.0, |(rim, _)| rim.radii().1);
    let is_symbol = |(bounds, area): &(Rect, f64)| {
        let (centre, radius) = (bounds.center(), radius(bounds.center()));
        (0.02..2.5).contains(&(area / (radius * radius)))
            && bounds.size().max_side() < 2.1 * radius
            && bounds.size().min_side() > 0.12 * radius
            && table.discs.iter().all(|rim| rim.reach(centre) > 1.05)
            && is_inked(image, &not_paper, *bounds)
    };
    let symbols = patches.into_iter().flatten().filter(is_symbol);
    let mut symbols: Vec<(Point, f64)> = symbols.map(|(it, area)| (it.center(), area)).collect();
    let mut clusters = Vec::new();
    while let Some(&(first, _)) = symbols.first() {
        let is_near = |other: &mut (Point, f64)| other.0.distance(first) <= 1.7 * radius(first);
        let near: Vec<(Point, f64)> = symbols.extract_if(.., is_near).collect();
        let sum: kurbo::Vec2 = near.iter().map(|(point, _)| point.to_vec2()).sum();
        // Blur joins the symbols of a small card.
        let is_large = near.iter().map(|(_, area)| area).sum::<f64>() > 0.6 * radius(first).powi(2);
        let middle = (sum / near.len() as f64).to_point();
        // The photo's edge may have cut off all the others.
        let is_at_edge = !table.frame().inset(-0.5 * radius(first)).contains(middle);
        clusters.extend((near.len() >= 3 || is_large || is_at_edge).then_some(middle));
    }
    clusters
}

/// Whether a patch stands out from the paper around it as ink does, and a table's grain does not.
fn is_inked(image: &RgbImage, not_paper: &GrayImage, bounds: Rect) -> bool {
    let (mut sums, mut counts) = ([[0.0; 3]; 2], [0.0_f32; 2]);
    for y in bounds.y0 as u32..=bounds.y1 as u32 {
        for x in bounds.x0 as u32..=bounds.x1 as u32 {
            let side = usize::from(not_paper[(x, y)][0]);
            (0..3).for_each(|channel| sums[side][channel] += f32::from(image[(x, y)][channel]));
            counts[side] += 1.0;
        }
    }
    (0..3).any(|channel| sums[1][channel] * counts[0] < 0.6 * sums[0][channel] * counts[1])
}
