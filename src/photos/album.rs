//! The photos of one box, and what each shows. Only one is decoded at a time.

use std::path::{Path, PathBuf};

use super::discs;
use super::sighting::Sighting;
use crate::art::Photo;
use crate::error::{Error, ProblemKind, Result, Warning, message};
use crate::progress::Progress;
use crate::symbols;
use crate::world::World;

const LOOKING: &str = "Reading photos";
const MAX_PHOTOS: usize = 300;
/// The largest deck that is read, with each card photographed twice.
const MAX_SIGHTINGS: usize = 300;

pub struct AlbumPhoto {
    pub path: PathBuf,
    /// Its path from the album's folder.
    pub name: String,
    /// Where there seems to be a card that cannot be made out, as shares of the photo.
    pub strays: Vec<[f64; 2]>,
    /// Whether it is a close-up of a back or a lid.
    pub is_of_back: bool,
}

#[derive(Default)]
pub struct Album {
    /// What messages call it.
    pub name: String,
    pub photos: Vec<AlbumPhoto>,
    /// In the order of the photos.
    pub sightings: Vec<Sighting>,
    /// What was skipped.
    pub notes: Vec<String>,
    pub warnings: Vec<Warning>,
}

impl Album {
    /// Whether `path` is a folder or a picture, rather than a list.
    pub fn is_at(world: &dyn World, path: &Path) -> bool {
        world.is_folder(path) || symbols::lone_picture(world, path).is_some()
    }

    /// Looks at every photo in a folder, or at a single one.
    pub fn read(world: &dyn World, path: &Path, progress: &dyn Progress) -> Result<Self> {
        let mut album = Self { name: path.display().to_string(), ..Self::default() };
        let mut files = Vec::new();
        if world.is_folder(path) {
            let mut others = Vec::new();
            for file in symbols::files_under(world, path, &mut album.warnings)? {
                if symbols::lone_picture(world, &file.path).is_some() {
                    files.push((file.path, file.relative));
                } else if !symbols::is_phone_companion(&file.path) {
                    others.push(file.relative);
                }
            }
            let note = message!("skipped what is not a photo: {names}", names = others);
            album.notes.extend((!others.is_empty()).then(|| note.to_string()));
        } else {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            files.push((path.to_owned(), name));
        }
        if files.is_empty() {
            return Err(Error::new(
                ProblemKind::NotFound,
                message!("{path} holds no photos", path),
                "put JPEG, HEIC or PNG photos of the cards in it, or name a list of the cards",
            ));
        }
        if files.len() > MAX_PHOTOS {
            return Err(album.too_many(MAX_PHOTOS, "photos"));
        }
        let count = files.len();
        for (done, (path, name)) in files.into_iter().enumerate() {
            progress.step(LOOKING, done, count)?;
            album.add(world, path, name)?;
        }
        progress.step(LOOKING, count, count)?;
        Ok(album)
    }

    /// Looks at one more photo. If that fails, the album stays as it was.
    pub fn add(&mut self, world: &dyn World, path: PathBuf, name: String) -> Result<()> {
        let found = discs::look(&Photo::open(world, &path)?, self.photos.len())?;
        if self.sightings.len() + found.cards.len() > MAX_SIGHTINGS {
            return Err(self.too_many(MAX_SIGHTINGS, "pictures of cards"));
        }
        self.photos.push(AlbumPhoto {
            path,
            name,
            strays: found.strays,
            is_of_back: found.is_of_back,
        });
        self.sightings.extend(found.cards);
        Ok(())
    }

    fn too_many(&self, limit: usize, what: &str) -> Error {
        Error::new(
            ProblemKind::OverLimit,
            message!(
                "{name} holds more than {limit} {what}, the most that are read",
                name = self.name,
                limit,
                what
            ),
            "put the photos of one box in a folder of their own, with each card once or twice",
        )
    }
}
