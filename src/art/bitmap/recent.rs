//! Keeps the last two bitmaps that were cropped, since the next crop is likely to be of the same:
//! another face of a class photo, or the same face moved a little in the page's editor.

use std::sync::Mutex;

use super::decode::DecodedBitmap;
use crate::art::error::ArtResult;
use crate::art::file::BitmapFormat;
use crate::lock::lock;
use crate::world::Digest;

/// The one that is being edited, and the next, which the page asks for ahead.
const MAX_COUNT: usize = 2;
const MAX_BYTES: usize = 100 << 20;

/// The one that was used last comes last.
#[derive(Default)]
pub struct RecentBitmaps(Mutex<Vec<(Digest, DecodedBitmap)>>);

impl RecentBitmaps {
    pub fn get_or_decode(&self, bytes: &[u8], format: BitmapFormat) -> ArtResult<DecodedBitmap> {
        let digest = Digest::of(bytes);
        let known = lock(&self.0).iter().find(|(of, _)| *of == digest).map(|(_, it)| it.clone());
        let bitmap = known.map_or_else(|| DecodedBitmap::decode(bytes, format), Ok)?;
        let mut recent = lock(&self.0);
        recent.retain(|(of, _)| *of != digest);
        recent.push((digest, bitmap.to_keep()));
        while recent.len() > MAX_COUNT
            || recent.iter().map(|(_, it)| it.byte_count()).sum::<usize>() > MAX_BYTES
        {
            recent.remove(0);
        }
        Ok(bitmap)
    }
}
