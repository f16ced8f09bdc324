//! The photos that the pool's helpers search for heads, ahead of the page's requests.

use std::collections::HashMap;

use super::store::FileKey;
use crate::art::BitmapRecipe;
use crate::pipeline::{FoundHead, HeadSearch, Promise};

/// All that a search's result depends on, besides the file.
pub type SearchTerms = (BitmapRecipe, HeadSearch);

/// `None` for a photo that no helper may decode.
type PromisedHeads = Option<Promise<Vec<FoundHead>>>;

#[derive(Default)]
pub struct LentPhotos(HashMap<FileKey, (SearchTerms, PromisedHeads)>);

impl LentPhotos {
    pub fn has(&self, file: &FileKey) -> bool {
        self.0.contains_key(file)
    }

    pub fn add(&mut self, file: FileKey, terms: SearchTerms, heads: PromisedHeads) {
        self.0.insert(file, (terms, heads));
    }

    /// `None` if the heads have not come, or if the user has since cropped or turned the photo.
    pub fn take(&mut self, file: &FileKey, terms: &SearchTerms) -> Option<Vec<FoundHead>> {
        self.0.remove(file).filter(|(lent, _)| lent == terms)?.1?.get()
    }
}
