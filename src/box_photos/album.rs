//! The photos of one box, and what each shows. Only one is decoded at a time.

use std::path::{Path, PathBuf};

use super::discs::{self, PhotoContents};
use super::sighting::Sighting;
use super::unread::UnreadDisc;
use crate::art::Photo;
use crate::error::{Error, Message, Result, Warning, message, refusal};
use crate::export::OwnPdf;
use crate::input::has_extension;
use crate::progress::{Progress, Stage};
use crate::symbols;
use crate::world::World;

pub const MAX_PHOTOS: usize = 300;
/// The largest deck that is read, with each card photographed twice.
const MAX_SIGHTINGS: usize = 300;

#[derive(Clone)]
pub struct AlbumPhoto {
    pub path: PathBuf,
    /// Its path from the album's folder.
    pub name: String,
    /// What may be cards, and has no symbols that can be made out.
    pub strays: Vec<UnreadDisc>,
}

#[derive(Default)]
pub struct Album {
    /// What messages call it.
    pub name: Message,
    pub photos: Vec<AlbumPhoto>,
    /// In the order of the photos.
    pub sightings: Vec<Sighting>,
    /// What was skipped.
    pub notes: Vec<Message>,
    pub warnings: Vec<Warning>,
}

impl Album {
    /// Whether `path` is a folder or a picture, rather than a list.
    pub fn is_at(world: &dyn World, path: &Path) -> bool {
        world.is_folder(path) || symbols::lone_picture(world, path).is_some()
    }

    /// Looks at every photo in a folder, or at a single one.
    pub fn read(world: &dyn World, path: &Path, progress: &dyn Progress) -> Result<Self> {
        let mut album = Self { name: Message::name(path), ..Self::default() };
        let mut files = Vec::new();
        if world.is_folder(path) {
            let mut others = Vec::new();
            for file in symbols::files_under(world, path, &mut album.warnings)? {
                if symbols::lone_picture(world, &file.path).is_some() {
                    files.push((file.path, file.relative));
                } else if has_extension(&file.path, &["pdf"])
                    && OwnPdf::read(world, &file.path).is_none()
                {
                    return Err(refusal!(BadArt, "pdf-among-photos", path = file.path));
                } else if !symbols::is_phone_companion(&file.path) {
                    others.push(file.relative);
                }
            }
            album.notes.extend(
                (!others.is_empty()).then(|| message!("skipped-non-photos", names = others)),
            );
        } else {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            files.push((path.to_owned(), name));
        }
        if files.is_empty() {
            return Err(refusal!(NotFound, "folder-has-no-photos", path));
        }
        if files.len() > MAX_PHOTOS {
            return Err(too_many_photos(&album.name));
        }
        let count = files.len();
        for (done, (path, name)) in files.into_iter().enumerate() {
            progress.step(Stage::ReadingPhotos, done, count)?;
            album.append(&Self::of_photo(&Photo::open(world, &path)?, path, name)?)?;
        }
        progress.step(Stage::ReadingPhotos, count, count)?;
        Ok(album)
    }

    /// Looks at one photo.
    pub fn of_photo(photo: &Photo, path: PathBuf, name: String) -> Result<Self> {
        let PhotoContents { cards, strays } = discs::look(photo)?;
        let photos = vec![AlbumPhoto { path, name, strays }];
        Ok(Self { photos, sightings: cards, ..Self::default() })
    }

    /// Adds the photos of `other` after its own.
    pub fn append(&mut self, other: &Self) -> Result<()> {
        if self.sightings.len() + other.sightings.len() > MAX_SIGHTINGS {
            return Err(refusal!(
                OverLimit,
                "box-has-too-many-sightings",
                name = self.name,
                limit = MAX_SIGHTINGS
            ));
        }
        let moved = |it: &Sighting| Sighting { photo: self.photos.len() + it.photo, ..it.clone() };
        self.sightings.extend(other.sightings.iter().map(moved));
        self.photos.extend_from_slice(&other.photos);
        Ok(())
    }
}

pub fn too_many_photos(name: &Message) -> Error {
    refusal!(OverLimit, "box-has-too-many-photos", name, limit = MAX_PHOTOS)
}
