//! The photos of *Check a box*. They are saved with the work, since a photo taken with the page's
//! camera button may exist nowhere else.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::file_names::sanitise_path;
use super::limits::{MAX_BYTES, too_large};
use super::store::{FileKey, FileStore};
use crate::box_photos::{MAX_PHOTOS, too_many_photos};
use crate::error::{Message, Result, message};
use crate::world::StoredFile;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct BoxPhotos {
    /// The name and key of each photo, in the order in which they were added.
    pub files: Vec<(String, FileKey)>,
    pub answers: Vec<SymbolAnswer>,
}

/// A symbol in a photo, identified by its centre in pixels. Unlike a symbol's number, that does not
/// change when photos are added or removed.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PhotoPlace {
    pub file: FileKey,
    pub at: [i32; 2],
}

/// Identifies a missing card by places where its symbols appear on photographed cards. Unlike a
/// card's number, those do not change when photos are added or removed.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CardMarks(pub Vec<PhotoPlace>);

/// The user's answer about a symbol that could not be identified, or a disc that was not read.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SymbolAnswer {
    pub doubtful: PhotoPlace,
    /// The same symbol on another card. `None` if the user picked none of the candidates.
    pub same: Option<PhotoPlace>,
    /// Whether `doubtful` is the middle of a disc that is no card of the box, such as the tin.
    #[serde(default)]
    pub no_card: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum PhotoEdit {
    Add {
        name: String,
        file: FileKey,
    },
    Remove(Vec<FileKey>),
    /// Brings back the photos that were last removed.
    PutBack,
    Answer(SymbolAnswer),
    ForgetLastAnswer,
    /// Says whether the owner has a card that is in no photo.
    Tick {
        card: CardMarks,
        has: bool,
    },
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct KeptPhotos {
    pub current: BoxPhotos,
    removed: Vec<(String, FileKey)>,
    pub ticks: Vec<CardMarks>,
}

impl KeptPhotos {
    pub fn keys(&self) -> impl Iterator<Item = &FileKey> {
        self.current.files.iter().chain(&self.removed).map(|(_, key)| key)
    }

    /// The photos for a ZIP. Their names are numbered, since a phone may give every photo the same
    /// name.
    pub fn files(&self, store: &FileStore) -> BTreeMap<String, StoredFile> {
        let numbered = |((name, key), number): (&(String, FileKey), usize)| {
            (format!("{number:03} {}", sanitise_path(name).replace('/', "-")), store.file(key))
        };
        self.current.files.iter().zip(1..).map(numbered).collect()
    }

    /// Returns notes for the user.
    pub fn edit(&mut self, store: &FileStore, edit: PhotoEdit) -> Result<Vec<Message>> {
        let BoxPhotos { files, answers } = &mut self.current;
        match edit {
            PhotoEdit::Add { name, file } => {
                store.open(&file)?;
                return self.add(vec![(name, file)]);
            }
            PhotoEdit::PutBack => return self.add(self.removed.clone()),
            PhotoEdit::Remove(keys) => {
                self.removed = files.extract_if(.., |(_, key)| keys.contains(key)).collect();
                // The answers and ticks about a removed photo are kept for as long as `PutBack` can
                // restore it.
                let kept: Vec<FileKey> = self.keys().cloned().collect();
                self.current.answers.retain(|answer| kept.contains(&answer.doubtful.file));
                self.ticks.retain(|card| card.0.iter().any(|mark| kept.contains(&mark.file)));
            }
            PhotoEdit::Answer(answer) => {
                answers.retain(|earlier| earlier.doubtful != answer.doubtful);
                answers.push(answer);
            }
            PhotoEdit::ForgetLastAnswer => drop(answers.pop()),
            PhotoEdit::Tick { card, has } => {
                self.ticks.retain(|other| *other != card);
                self.ticks.extend(has.then_some(card));
            }
        }
        Ok(Vec::new())
    }

    fn add(&mut self, photos: Vec<(String, FileKey)>) -> Result<Vec<Message>> {
        let files = &mut self.current.files;
        let (known, new): (Vec<_>, Vec<_>) =
            photos.into_iter().partition(|(_, key)| files.iter().any(|(_, other)| other == key));
        if files.len() + new.len() > MAX_PHOTOS {
            return Err(too_many_photos(&message!("this-box")));
        }
        if files.iter().chain(&new).map(|(_, key)| key.file_len()).sum::<u64>() > MAX_BYTES {
            return Err(too_large());
        }
        files.extend(new);
        let note = |(name, _): &(String, FileKey)| message!("already-added", names = vec![name]);
        Ok(known.iter().map(note).collect())
    }
}
