//! Reads the user's pictures for other ends than a face: to split, search, frame or lend them.

use super::SymbolRenderer;
use crate::art::bitmap::{self, DecodedBitmap};
use crate::art::error::ArtResult;
use crate::art::file::{self, PictureFormat};
use crate::art::pixels::PhotoPixels;
use crate::art::recipe::{BitmapRecipe, PortableBitmap};
use crate::art::svg::SvgContext;
use crate::error::Result;
use crate::symbols::{FaceSource, SymbolSource, Treat};
use crate::world::World;

impl SymbolRenderer {
    /// What is asked of the symbol's first picture.
    pub fn first_recipe(&self, symbol: &SymbolSource) -> BitmapRecipe {
        self.recipe(&symbol.adjust, symbol.adjust.outlines.0.first())
    }

    /// The symbol's first picture, if another worker may decode it.
    pub fn portable(&self, world: &dyn World, symbol: &SymbolSource) -> Option<PortableBitmap> {
        let copy =
            |bytes: &[u8], _: SvgContext| Ok(PortableBitmap::new(self.first_recipe(symbol), bytes));
        self.with_picture(world, symbol, symbol.own_pictures().next()?, copy).ok()?
    }

    /// A crop for each separate drawing in the symbol's picture, if that is its only face.
    pub fn separate_drawings(
        &self,
        world: &dyn World,
        symbol: &SymbolSource,
    ) -> Result<Vec<[f64; 4]>> {
        let (treat, crop) = (self.style.adjusted(&symbol.adjust).treat, symbol.adjust.crop);
        match &symbol.faces[..] {
            [source]
                if source.is_own_picture() && matches!(treat, Treat::Auto | Treat::Drawing) =>
            {
                self.with_original(world, symbol, source, |original| {
                    let page = original.turned(symbol.adjust.quarter_turns);
                    bitmap::separate_drawings(&page, crop, treat == Treat::Drawing)
                })
            }
            _ => Ok(Vec::new()),
        }
    }

    /// What the symbol's crop leaves of one of its pictures, if that may be a photo of people.
    pub fn photo(
        &self,
        world: &dyn World,
        symbol: &SymbolSource,
        source: &FaceSource,
    ) -> Result<Option<PhotoPixels>> {
        let look = |bytes: &[u8], _: SvgContext| match file::detect_format(bytes)? {
            PictureFormat::Svg => Ok(None),
            PictureFormat::Bitmap(format) => {
                self.recipe(&symbol.adjust, None).photo(bytes, format, &self.recent)
            }
        };
        self.with_picture(world, symbol, source, look)
    }

    /// All of one of the symbol's pictures, once it is turned.
    pub fn pixels(
        &self,
        world: &dyn World,
        symbol: &SymbolSource,
        source: &FaceSource,
    ) -> Result<PhotoPixels> {
        self.with_original(world, symbol, source, |original| {
            let original = original.turned(symbol.adjust.quarter_turns);
            PhotoPixels::of(&original, original.frame())
        })
    }

    /// A JPEG of all of a picture, before it is turned, cropped or treated, at most `side` long.
    pub fn original(
        &self,
        world: &dyn World,
        symbol: &SymbolSource,
        source: &FaceSource,
        side: f64,
    ) -> Result<Vec<u8>> {
        self.with_original(world, symbol, source, |original| {
            bitmap::jpeg_on_white(&original.reduced(original.frame(), side)?)
        })
    }

    fn with_original<T>(
        &self,
        world: &dyn World,
        symbol: &SymbolSource,
        source: &FaceSource,
        work: impl FnOnce(DecodedBitmap) -> ArtResult<T>,
    ) -> Result<T> {
        let decode = |bytes: &[u8], context: SvgContext| work(self.decoded(bytes, context)?);
        self.with_picture(world, symbol, source, decode)
    }
}
