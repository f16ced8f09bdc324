//! Looks for heads in the user's photos, and gives each photo its outline.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::Pipeline;
use crate::art::{PhotoPixels, SymbolRenderer};
use crate::error::{Message, Result, message};
use crate::input::has_extension;
use crate::progress::Stage;
use crate::settings::Job;
use crate::stickers::{Models, People};
use crate::symbols::{
    Adjustments, FaceSource, Outlines, PhotoEdge, PhotoOutline, SymbolSource, Treat,
};

/// An SVG is art, whatever it shows.
pub fn may_be_photo(picture: &FaceSource) -> bool {
    !matches!(picture, FaceSource::File { path, .. } if has_extension(path, &["svg", "svgz"]))
}

/// The edge that `symbol` has if it is a photo.
pub(super) fn edge_of(job: &Job, symbol: &SymbolSource) -> PhotoEdge {
    symbol.adjust.edge.unwrap_or(job.style.photo_edge)
}

/// Whether it has a picture that an outline would change, and that has not been looked at.
pub(super) fn is_unseen(job: &Job, symbol: &SymbolSource) -> bool {
    job.style.follows_outlines(&symbol.adjust)
        && symbol.own_pictures().skip(symbol.adjust.outlines.0.len()).any(may_be_photo)
}

/// A head, and the crop of the circle around it.
#[derive(Clone, Serialize, Deserialize)]
pub struct FoundHead {
    pub outline: PhotoOutline,
    crop: [f64; 4],
}

impl FoundHead {
    pub fn new(pixels: &PhotoPixels, outline: PhotoOutline) -> Self {
        Self { crop: pixels.circle_around(&outline).0, outline }
    }

    /// The adjustments of a symbol that shows this one of the photo of `group`. Its crop tells it
    /// from the others with any edge.
    pub fn member_of(self, group: &Adjustments) -> Adjustments {
        Adjustments {
            crop: Some(self.crop),
            treat: Some(Treat::Photo),
            outlines: Outlines(vec![self.outline]),
            ..group.clone()
        }
    }
}

/// Which of a photo's heads are wanted.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum HeadSearch {
    All,
    Largest,
}

impl HeadSearch {
    /// In reading order.
    pub fn run(self, models: &Models, pixels: &PhotoPixels) -> Result<Vec<FoundHead>> {
        let outlines = match self {
            Self::All => People::find(models, pixels)?.heads()?,
            Self::Largest => vec![People::largest_head(models, pixels)?],
        };
        let found = outlines.into_iter().filter(|outline| !outline.is_empty());
        Ok(found.map(|outline| FoundHead::new(pixels, outline)).collect())
    }
}

impl Pipeline<'_> {
    /// Circles do without the models, if those are not installed. Returns a note of the photos that
    /// were to be heads, and show none.
    pub(super) fn look_for_heads(
        &self,
        job: &Job,
        symbols: &mut [SymbolSource],
    ) -> Result<Option<Message>> {
        let unseen = symbols.iter_mut().filter(|symbol| is_unseen(job, symbol));
        let mut unseen = Vec::from_iter(unseen.map(|symbol| (symbol, false)));
        let files = self.world.models();
        let wants_heads = unseen.iter().any(|(symbol, _)| edge_of(job, symbol) == PhotoEdge::Head);
        if unseen.is_empty() || files.reader.is_none() && !wants_heads {
            return Ok(None);
        }
        let (models, renderer) = (Models::load(&files)?, self.renderer(job.style.clone())?);
        self.each_photo(&mut unseen, |(symbol, is_headless)| {
            let is_head = edge_of(job, symbol) == PhotoEdge::Head;
            let pictures = symbol.own_pictures().skip(symbol.adjust.outlines.0.len());
            let outline = |picture: &FaceSource| match self.photo(&renderer, symbol, picture) {
                Some(pixels) if is_head => People::largest_head(&models, &pixels)
                    .inspect(|head| *is_headless |= head.is_empty()),
                Some(pixels) => People::find(&models, &pixels)?.heads_for_circle(),
                None => Ok(PhotoOutline::default()),
            };
            let found = pictures.map(outline).collect::<Result<Vec<_>>>()?;
            symbol.adjust.outlines.0.extend(found);
            Ok(())
        })?;
        let names = Vec::from_iter(unseen.iter().filter(|it| it.1).map(|it| &it.0.name));
        Ok((!names.is_empty()).then(|| message!("no-head-found", names)))
    }

    /// `None` if the picture is no photo. One that cannot be decoded is reported as it is rendered.
    pub fn photo(
        &self,
        renderer: &SymbolRenderer,
        symbol: &SymbolSource,
        picture: &FaceSource,
    ) -> Option<PhotoPixels> {
        may_be_photo(picture).then(|| renderer.photo(self.world, symbol, picture).ok()?)?
    }

    /// A thread that waits for a model takes on further work, so the photos go in small batches.
    /// Otherwise it could hold the pixels of all of them at once.
    pub(super) fn each_photo<T: Send>(
        &self,
        photos: &mut [T],
        look: impl Fn(&mut T) -> Result<()> + Sync,
    ) -> Result<()> {
        let (total, mut done) = (photos.len(), 0);
        for batch in photos.chunks_mut(2 * rayon::current_num_threads()) {
            self.progress.step(Stage::FindingHeads, done, total)?;
            batch.par_iter_mut().try_for_each(&look)?;
            done += batch.len();
        }
        self.progress.step(Stage::FindingHeads, done, total)
    }
}
