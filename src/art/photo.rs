//! A photo that is to be looked at rather than drawn, decoded as any picture is.

use std::path::Path;

use image::{RgbImage, RgbaImage};
use kurbo::Rect;

use super::bitmap::{DecodedBitmap, encode_png, jpeg_on_white, on_white, tagged};
use super::error::art_error;
use super::file::{self, PictureFormat};
use super::panics::caught;
use crate::error::{Message, Result};
use crate::world::World;

pub struct Photo {
    bitmap: DecodedBitmap,
    label: Message,
}

impl Photo {
    pub fn open(world: &dyn World, path: &Path) -> Result<Self> {
        let label = Message::name(path);
        let decode = || {
            let bytes = file::read(world, path)?;
            match file::detect_format(&bytes)? {
                PictureFormat::Bitmap(_) if tagged::has_more_pages(&bytes) => {
                    Err(art_error!("scan-has-several-pages"))
                }
                PictureFormat::Bitmap(format) => DecodedBitmap::decode(&bytes, format),
                PictureFormat::Svg => Err(art_error!("svg-is-not-a-photo")),
            }
        };
        let bitmap = caught(|| label.to_string(), decode).map_err(|error| error.of(&label))?;
        Ok(Self { bitmap, label })
    }

    /// The whole photo when it is upright, in pixels.
    pub fn frame(&self) -> Rect {
        self.bitmap.frame()
    }

    /// A part of the frame, with at most `side` pixels along its longer side.
    pub fn part(&self, part: Rect, side: f64) -> Result<RgbImage> {
        let image = self.bitmap.reduced(part, side).map_err(|error| error.of(&self.label))?;
        Ok(on_white(&image))
    }

    /// A copy to show, with at most `side` pixels along its longer side.
    pub fn jpeg(&self, side: f64) -> Result<Vec<u8>> {
        let small = self.bitmap.reduced(self.frame(), side);
        small.and_then(|small| jpeg_on_white(&small)).map_err(|error| error.of(&self.label))
    }

    /// Something that was cut out of this photo, as a PNG.
    pub fn png_of(&self, cutout: RgbaImage) -> Result<Vec<u8>> {
        encode_png(&cutout.into()).map_err(|error| error.of(&self.label))
    }
}
