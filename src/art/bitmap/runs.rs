//! Connected components, from runs of pixels. Art has long runs, so this takes a fraction of the
//! time of imageproc's labelling, which visits the neighbours of every pixel.

use std::ops::Range;

use imageproc::region_labelling::Connectivity;
use imageproc::union_find::DisjointSetForest;

/// Pixels next to each other in one row, by their indices.
pub type PixelRun = Range<usize>;

/// The runs of each patch of pixels that are `wanted`. Patches and runs are in reading order.
pub fn components(
    pixels: &[bool],
    width: usize,
    wanted: bool,
    connectivity: Connectivity,
) -> Vec<Vec<PixelRun>> {
    let mut runs: Vec<PixelRun> = Vec::new();
    let mut start = 0;
    for run in pixels.chunks(width.max(1)).flat_map(|row| row.chunk_by(|a, b| a == b)) {
        runs.extend((run[0] == wanted).then_some(start..start + run.len()));
        start += run.len();
    }
    let reach = usize::from(connectivity == Connectivity::Eight);
    let mut patches = DisjointSetForest::new(runs.len());
    let mut first_above = 0;
    for (index, run) in runs.iter().enumerate() {
        let row_start = run.start - run.start % width;
        // Where a run of the row above must reach, once it is moved down to this row.
        let from = run.start.saturating_sub(reach).max(row_start);
        let to = (run.end + reach).min(row_start + width);
        while runs[first_above].end + width <= from {
            first_above += 1;
        }
        for above in (first_above..index).take_while(|&above| runs[above].start + width < to) {
            patches.union(above, index);
        }
    }
    let mut numbers = vec![None; runs.len()];
    let mut found: Vec<Vec<PixelRun>> = Vec::new();
    for (index, run) in runs.into_iter().enumerate() {
        let number = *numbers[patches.root(index)].get_or_insert(found.len());
        found.resize_with(found.len().max(number + 1), Vec::new);
        found[number].push(run);
    }
    found
}

#[cfg(test)]
mod tests {
    use image::{GrayImage, Luma};
    use imageproc::region_labelling::connected_components;

    use super::*;
    use crate::random::Random;

    #[test]
    fn the_patches_are_those_that_imageproc_labels() {
        let mut random = Random::new(0, "runs", 0);
        for connectivity in [Connectivity::Four, Connectivity::Eight].repeat(100) {
            let (width, height) = (2 + random.below(12), 2 + random.below(12));
            let pixels = Vec::from_iter((0..width * height).map(|_| random.below(2) == 0));
            let mut labels = vec![0; pixels.len()];
            for (patch, label) in components(&pixels, width, true, connectivity).iter().zip(1..) {
                patch.iter().for_each(|run| labels[run.clone()].fill(label));
            }
            let bytes = pixels.iter().map(|&on| u8::from(on)).collect();
            let image = GrayImage::from_raw(width as u32, height as u32, bytes).unwrap();
            assert_eq!(labels, connected_components(&image, connectivity, Luma([0])).into_raw());
        }
    }
}
