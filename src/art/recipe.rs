//! What a project asks of one bitmap. It is plain data, so that another worker can do the work.

use serde::{Deserialize, Serialize};

use super::bitmap::{self, DecodedBitmap, DrawnBitmap, RecentBitmaps};
use super::error::ArtResult;
use super::file::{BitmapFormat, PictureFormat, detect_format};
use super::markup::cropped;
use super::pixels::PhotoPixels;
use super::style::ArtStyle;
use crate::symbols::PhotoOutline;

/// Decoding so many pixels takes about 110 MB, and a phone has that much for each of a few workers.
const MAX_PORTABLE_PIXELS: u64 = 13_000_000;
const MAX_PORTABLE_JPEG_PIXELS: u64 = 25_000_000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct BitmapRecipe {
    pub(super) crop: Option<[f64; 4]>,
    pub(super) quarter_turns: u8,
    pub(super) outline: Option<PhotoOutline>,
    /// With the symbol's own adjustments.
    pub(super) style: ArtStyle,
}

impl BitmapRecipe {
    pub(super) fn draw(
        &self,
        bytes: &[u8],
        format: BitmapFormat,
        recent: &RecentBitmaps,
    ) -> ArtResult<DrawnBitmap> {
        self.draw_decoded(match self.crop {
            None => bitmap::decode_to_draw(bytes, format, self.outline.as_ref(), &self.style)?,
            Some(_) => recent.get_or_decode(bytes, format)?,
        })
    }

    pub(super) fn draw_decoded(&self, original: DecodedBitmap) -> ArtResult<DrawnBitmap> {
        let original = original.turned(self.quarter_turns);
        bitmap::draw(&original, self.crop, self.outline.as_ref(), &self.style)
    }

    /// What the crop leaves, if that may be a photo of people.
    pub(super) fn photo(
        &self,
        bytes: &[u8],
        format: BitmapFormat,
        recent: &RecentBitmaps,
    ) -> ArtResult<Option<PhotoPixels>> {
        let original = match self.crop {
            None => DecodedBitmap::decode_small(bytes, format, PhotoPixels::SIDE)?,
            Some(_) => recent.get_or_decode(bytes, format)?,
        };
        let original = original.turned(self.quarter_turns);
        let part = cropped(original.frame(), self.crop)?.expand().intersect(original.frame());
        let is_photo = bitmap::may_show_people(&original, part, &self.style)?;
        is_photo.then(|| PhotoPixels::of(&original, part)).transpose()
    }
}

/// A recipe with its file. Its methods give `None` where the renderer's would give an error.
#[derive(Serialize, Deserialize)]
pub struct PortableBitmap {
    recipe: BitmapRecipe,
    #[serde(with = "serde_bytes")]
    file: Vec<u8>,
}

impl PortableBitmap {
    /// `None` unless the file is a bitmap that is small enough to decode beside others.
    pub(super) fn new(recipe: BitmapRecipe, file: &[u8]) -> Option<Self> {
        let format = bitmap_format(file)?;
        let limit = match format {
            BitmapFormat::Other(image::ImageFormat::Jpeg) => MAX_PORTABLE_JPEG_PIXELS,
            _ => MAX_PORTABLE_PIXELS,
        };
        (bitmap::pixel_count(file, format)? <= limit).then(|| Self { recipe, file: file.into() })
    }

    pub fn draw(&self) -> Option<DrawnBitmap> {
        self.recipe.draw(&self.file, bitmap_format(&self.file)?, &RecentBitmaps::default()).ok()
    }

    pub fn photo(&self) -> Option<PhotoPixels> {
        self.recipe.photo(&self.file, bitmap_format(&self.file)?, &RecentBitmaps::default()).ok()?
    }
}

fn bitmap_format(file: &[u8]) -> Option<BitmapFormat> {
    match detect_format(file).ok()? {
        PictureFormat::Bitmap(format) => Some(format),
        PictureFormat::Svg => None,
    }
}
