//! Where a blob is in its photo, and what it looks like, for showing it to a person.

use image::RgbImage;
use kurbo::{Point, Rect};

use super::album::Album;
use super::paper::SIDE;
use super::reading::Reading;
use crate::geometry::union;

impl Reading {
    /// The index of a blob's photo, and the pixel at the blob's middle.
    pub fn place_of(&self, album: &Album, blob: usize) -> (usize, [i32; 2]) {
        let sighting = &album.sightings[self.table.owners[blob]];
        let at = sighting.rim.from_disc * self.table.descriptors[blob].centre.to_point();
        (sighting.photo, [at.x, at.y].map(|pixels| pixels.round() as i32))
    }

    pub fn blob_at(&self, album: &Album, place: (usize, [i32; 2])) -> Option<usize> {
        (0..self.table.owners.len()).find(|&blob| self.place_of(album, blob) == place)
    }

    /// The part of its card around a blob.
    pub fn picture_of(&self, album: &Album, blob: usize) -> Option<RgbImage> {
        let owner = *self.table.owners.get(blob)?;
        let sighting = &album.sightings[owner];
        let blobs = sighting.parts.blobs(self.table.per_card);
        let hull = blobs.get(blob - self.table.on(owner).start)?.hull();
        let bounds = union(hull.iter().map(|&it| Rect::from((it, it))))?;
        let card = Rect::from_origin_size(Point::ZERO, (SIDE as f64, SIDE as f64));
        let part = bounds.inflate(4.0, 4.0).intersect(card).expand();
        let pixel = |x: u32, y: u32| {
            sighting.image[(part.y0 as usize + y as usize) * SIDE + part.x0 as usize + x as usize]
        };
        Some(RgbImage::from_fn(part.width() as u32, part.height() as u32, |x, y| {
            pixel(x, y).into()
        }))
    }
}
