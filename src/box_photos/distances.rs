//! Every blob of every card, and how far each is from each other.

use std::ops::Range;

use rayon::prelude::*;

use super::descriptor::{Descriptor, Hues};
use super::sighting::Sighting;
use crate::error::Result;
use crate::progress::{Progress, Stage};

/// Blobs are numbered through all the sightings, in order.
pub struct BlobTable {
    pub per_card: usize,
    pub hues: Hues,
    pub descriptors: Vec<Descriptor>,
    /// The sighting that each blob is on.
    pub owners: Vec<usize>,
    /// From each blob to those before it.
    distances: Vec<Vec<f32>>,
}

impl BlobTable {
    pub fn new(
        sightings: &[Sighting],
        per_card: usize,
        hues: Hues,
        progress: &dyn Progress,
    ) -> Result<Self> {
        let (mut descriptors, mut owners, mut distances) = (Vec::new(), Vec::new(), Vec::new());
        for (index, card) in sightings.iter().enumerate() {
            let blobs = card.parts.blobs(per_card);
            descriptors.extend(blobs.iter().map(|blob| Descriptor::new(blob, &card.image, hues)));
            owners.resize(descriptors.len(), index);
            let row = |blob: usize| {
                Vec::from_iter(descriptors[..blob].iter().map(|it| it.distance(&descriptors[blob])))
            };
            distances.par_extend((distances.len()..descriptors.len()).into_par_iter().map(row));
            progress.step(Stage::Comparing, index + 1, sightings.len())?;
        }
        Ok(Self { per_card, hues, descriptors, owners, distances })
    }

    pub fn on(&self, sighting: usize) -> Range<usize> {
        let before = |sighting: usize| self.owners.partition_point(|&owner| owner < sighting);
        before(sighting)..before(sighting + 1)
    }

    pub fn distance(&self, a: usize, b: usize) -> f32 {
        self.distances[a.max(b)].get(a.min(b)).copied().unwrap_or(0.0)
    }

    pub fn mean_distance(&self, some: &[usize], others: &[usize]) -> f32 {
        let pairs = some.iter().flat_map(|&a| others.iter().map(move |&b| self.distance(a, b)));
        pairs.sum::<f32>() / (some.len() * others.len()).max(1) as f32
    }
}
