//! Checks a box from its photos in steps, and draws its missing cards with the box's own art.

mod ticks;
mod view;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::TaskOutput;
use super::cards::CardWork;
use crate::art::Photo;
use crate::box_photos::{Album, BoxStyle, PhotoReport, Question, Reading, cutouts_in, symbol_name};
use crate::editor::box_photos::{BoxPhotos, CardMarks, PhotoPlace};
use crate::editor::file_names::sanitise_path;
use crate::editor::store::FileKey;
use crate::editor::workspace::Workspace;
use crate::error::{Result, message};
use crate::jobs::missing;
use crate::jobs::photos::{like_the_box, unpictured};
use crate::language::Language;
use crate::pipeline::StageProgress;
use crate::progress::{NoProgress, Stage};
use crate::settings::{Job, Paper, Settings};
use crate::world::MemoryWorld;
pub use view::PhotosView;

/// The longer side of the copy of a photo that the page shows, in pixels.
const THUMBNAIL_SIDE: f64 = 900.0;

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PhotoTask {
    pub photos: BoxPhotos,
    /// How to draw the missing cards. With `None`, the photos are only read, which is far quicker.
    pub draw: Option<MissingCardOptions>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MissingCardOptions {
    /// The text of the field.
    pub diameter: String,
    #[cfg_attr(test, ts(type = "string"))]
    pub paper: Paper,
    /// The cards that the PDF leaves out.
    pub ticks: Vec<CardMarks>,
}

/// Results that later tasks reuse, so that adding a photo does not decode the others again.
#[derive(Default)]
pub struct PhotoCache {
    looked: HashMap<FileKey, Result<LookedPhoto>>,
    latest: Option<ReadBox>,
}

struct LookedPhoto {
    /// The cards found in this one photo.
    album: Album,
    size: [f64; 2],
    thumbnail: Arc<[u8]>,
}

/// The reading of a set of photos, with the user's answers applied.
struct ReadBox {
    photos: BoxPhotos,
    /// The photos that could be decoded, in the order of the album.
    files: Vec<FileKey>,
    album: Album,
    reading: Reading,
    question: Option<Question>,
    found: Result<PhotoReport>,
    /// A PNG of each symbol, by its number, cut from the first `photos_cut` photos.
    cutouts: BTreeMap<usize, Vec<u8>>,
    photos_cut: usize,
}

pub enum PhotoStep {
    Again(StageProgress),
    Draw(Box<CardWork>),
    Done,
}

impl PhotoTask {
    /// Finds the cards in one photo, or cuts the symbols out of one photo, or starts the drawing.
    pub fn step(
        &self,
        workspace: &Workspace,
        lang: Option<Language>,
        cache: &mut PhotoCache,
        output: &mut TaskOutput,
    ) -> Result<PhotoStep> {
        let files = &self.photos.files;
        let again = |stage, done, total| Ok(PhotoStep::Again(StageProgress { stage, done, total }));
        if let Some(done) = files.iter().position(|(_, key)| !cache.looked.contains_key(key)) {
            let (name, key) = &files[done];
            cache.looked.insert(key.clone(), look(workspace, name, key));
            return again(Stage::ReadingPhotos, done + 1, files.len());
        }
        let read = match cache.latest.take().filter(|read| read.photos == self.photos) {
            Some(read) => read,
            None => ReadBox::new(&self.photos, &cache.looked)?,
        };
        let read = cache.latest.insert(read);
        view::show(read, &cache.looked, &mut output.view);
        let whole = read.found.as_ref().ok().and_then(|found| found.report.whole.as_ref());
        let Some((whole, options)) = whole.zip(self.draw.as_ref()) else {
            return Ok(PhotoStep::Done);
        };
        let wanted = missing::missing_cards(whole);
        if wanted.is_empty() {
            return Ok(PhotoStep::Done);
        }
        if let Some(key) = read.files.get(read.photos_cut) {
            let world = world_of(workspace, &read.album.photos[read.photos_cut].name, key);
            read.cutouts.extend(cutouts_in(&world, &read.album, &read.reading, read.photos_cut)?);
            read.photos_cut += 1;
            return again(Stage::Cutting, read.photos_cut, read.files.len());
        }

        let (paper, diameter) = (Some(options.paper), Some(options.diameter.parse()?));
        let world = workspace.world_of([]);
        let job =
            Job::of_project(&world, Settings { paper, diameter, lang, ..Settings::default() })?;
        let named = |(&symbol, png): (&usize, &Vec<u8>)| (symbol_name(symbol), png.clone());
        let pictures: Vec<_> = read.cutouts.iter().map(named).collect();
        let pipeline = workspace.pipeline(&world);
        let job = like_the_box(&pipeline, &job, whole, &pictures, &BoxStyle::of(&read.reading))?;
        let dealt = missing::deal(&pipeline, &job, whole)?;
        output.view.warnings.extend(unpictured(whole, &pictures).map(|warning| warning.wording));
        let names =
            |&card: &usize| whole.deck.cards[card].iter().map(|&it| &whole.names[it]).collect();
        let marks = ticks::marks(read, &Vec::from_iter(wanted.iter().map(names)), &options.ticks);
        let ticked = wanted.iter().zip(&marks).filter(|(_, marks)| options.ticks.contains(marks));
        let unprinted = ticked.map(|(&card, _)| card).collect();
        let mut work = CardWork::new(workspace, world, job, dealt, wanted, output)?;
        work.unprinted = unprinted;
        output.view.marks = marks;
        Ok(PhotoStep::Draw(work))
    }
}

/// Each photo gets a world of its own, since a phone may give every photo the same name.
fn world_of(workspace: &Workspace, name: &str, key: &FileKey) -> MemoryWorld {
    workspace.world_of([(&sanitise_path(name), key)])
}

fn look(workspace: &Workspace, name: &str, key: &FileKey) -> Result<LookedPhoto> {
    let path = sanitise_path(name);
    let photo = Photo::open(&world_of(workspace, name, key), path.as_ref())?;
    let album = Album::of_photo(&photo, path.into(), name.to_owned())?;
    let size = [photo.frame().width(), photo.frame().height()];
    Ok(LookedPhoto { album, size, thumbnail: photo.jpeg(THUMBNAIL_SIDE)?.into() })
}

impl ReadBox {
    fn new(photos: &BoxPhotos, looked: &HashMap<FileKey, Result<LookedPhoto>>) -> Result<Self> {
        let mut album = Album { name: message!("this-box"), ..Album::default() };
        let mut files = Vec::new();
        for (_, key) in &photos.files {
            if let Some(Ok(photo)) = looked.get(key) {
                album.append(&photo.album)?;
                files.push(key.clone());
            }
        }
        let mut reading = Reading::of(&album.sightings, &NoProgress)?;
        let place = |PhotoPlace { file, at }: &PhotoPlace| {
            Some((files.iter().position(|key| key == file)?, *at))
        };
        let (no_cards, answers): (Vec<_>, Vec<_>) =
            photos.answers.iter().partition(|it| it.no_card);
        reading.dismiss(&album, no_cards.iter().filter_map(|it| place(&it.doubtful)).collect());
        let blob = |it: &PhotoPlace| reading.blob_at(&album, place(it)?);
        // An answer that points into a removed photo is dropped, so its question is asked again.
        let answers = answers.iter().filter_map(|answer| match &answer.same {
            Some(same) => Some((blob(&answer.doubtful)?, Some(blob(same)?))),
            None => Some((blob(&answer.doubtful)?, None)),
        });
        let answers: Vec<_> = answers.collect();
        let question = reading.settle(&album, &answers);
        let found = PhotoReport::new(&album, &reading);
        let (photos, cutouts) = (photos.clone(), BTreeMap::new());
        Ok(Self { photos, files, album, reading, question, found, cutouts, photos_cut: 0 })
    }
}

impl PhotoCache {
    /// Drops the cached results of the photos that are not among `kept`.
    pub fn keep_only(&mut self, kept: &[&FileKey]) {
        self.looked.retain(|key, _| kept.contains(&key));
    }

    /// A photo as a small JPEG.
    pub fn thumbnail(&self, key: &FileKey) -> Option<Arc<[u8]>> {
        Some(self.looked.get(key)?.as_ref().ok()?.thumbnail.clone())
    }

    /// The symbol at a place, among the photos that were last read.
    pub fn symbol(&self, PhotoPlace { file, at }: &PhotoPlace) -> Option<image::RgbImage> {
        let ReadBox { files, album, reading, .. } = self.latest.as_ref()?;
        let photo = files.iter().position(|key| key == file)?;
        reading.picture_of(album, reading.blob_at(album, (photo, *at))?)
    }
}
