//! What the page shows of a box's photos: the answer, the cards ringed, and any question.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::{LookedPhoto, ReadBox};
use crate::box_photos::PhotoReport;
use crate::editor::box_photos::PhotoPlace;
use crate::editor::store::FileKey;
use crate::editor::tasks::TaskView;
use crate::error::{Diagnostic, Message, Result, message};

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PhotosView {
    /// The sentences under the heading.
    pub detail: Vec<Message>,
    /// How many of the deck's cards are in no photo. It is 0 until the photos determine the deck.
    pub missing: usize,
    pub photos: Vec<PhotoView>,
    pub question: Option<QuestionView>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PhotoView {
    pub name: String,
    pub file: FileKey,
    /// The photo's width and height in pixels, once it is turned upright.
    pub size: [f64; 2],
    pub rings: Vec<RingView>,
    /// What to do about the cards in this photo that were not read.
    pub advice: Vec<Message>,
    /// Why the photo cannot be decoded or searched for cards.
    pub problems: Vec<Diagnostic>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RingView {
    /// From the unit circle to the card's rim, in pixels.
    pub transform: [f64; 6],
    /// The card's number from 1, the same in every photo of it. `None` if the card was not read.
    pub card: Option<usize>,
    /// For a disc that was not read, the place to quote in an answer that it is no card.
    pub place: Option<PhotoPlace>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct QuestionView {
    /// The name of the photo that holds the doubtful symbol.
    pub photo: String,
    pub doubtful: PhotoPlace,
    pub choices: Vec<PhotoPlace>,
}

pub(super) fn show(
    read: &ReadBox,
    looked: &HashMap<FileKey, Result<LookedPhoto>>,
    view: &mut TaskView,
) {
    let photos = read.photos.files.iter().filter_map(|(name, file)| {
        let blank = PhotoView {
            name: name.clone(),
            file: file.clone(),
            size: [1.0; 2],
            rings: Vec::new(),
            advice: Vec::new(),
            problems: Vec::new(),
        };
        Some(match looked.get(file)? {
            Ok(photo) => {
                let index = read.files.iter().position(|key| key == file)?;
                let advice = read.reading.unclear_in(&read.album, index);
                let mut seen = HashSet::new();
                let advice = advice.into_iter().map(|card| card.message);
                let advice = advice.filter(|message| seen.insert(message.clone())).collect();
                PhotoView { size: photo.size, rings: rings(read, index), advice, ..blank }
            }
            Err(error) => PhotoView { problems: error.diagnostics(), ..blank },
        })
    });
    let photos: Vec<PhotoView> = photos.collect();
    let place = |blob: usize| {
        let (photo, at) = read.reading.place_of(&read.album, blob);
        PhotoPlace { file: read.files[photo].clone(), at }
    };
    let question = read.question.as_ref().map(|question| QuestionView {
        photo: read.album.photos[read.reading.place_of(&read.album, question.doubtful).0]
            .name
            .clone(),
        doubtful: place(question.doubtful),
        choices: question.choices.iter().copied().map(place).collect(),
    });
    let found = read.found.as_ref().ok();
    let missing = found.and_then(|found| found.report.missing.as_ref()).map_or(0, Vec::len);
    let undecoded = photos.len() - read.files.len();
    let (heading, mut detail) = verdict(found, missing, undecoded, question.is_some());
    if read.reading.cards.iter().any(|card| card.sightings.len() > 1) {
        detail.push(message!("card-in-two-photos"));
    }
    view.heading = heading;
    view.photos = Some(PhotosView { detail, missing, photos, question });
}

fn rings(read: &ReadBox, photo: usize) -> Vec<RingView> {
    let ReadBox { album, reading, .. } = read;
    let cards = reading.cards.iter().zip(1..);
    let counted = cards.flat_map(|(card, number)| {
        let sightings = card.sightings.iter().map(|&at| &album.sightings[at]);
        sightings.filter(|it| it.photo == photo).map(move |it| RingView {
            transform: it.rim.from_disc.as_coeffs(),
            card: Some(number),
            place: None,
        })
    });
    let unread = reading.unread_in(album, photo).into_iter().map(|disc| RingView {
        transform: disc.rim.from_disc.as_coeffs(),
        card: None,
        place: Some(PhotoPlace { file: read.files[photo].clone(), at: disc.pixel() }),
    });
    counted.chain(unread).collect()
}

/// A heading and its detail. A photo that was not decoded may hold any card, so with one the result
/// is uncertain.
fn verdict(
    found: Option<&PhotoReport>,
    missing: usize,
    undecoded: usize,
    asks: bool,
) -> (Message, Vec<Message>) {
    let Some(found) = found else {
        return (message!("no-cards-were-read"), vec![message!("lay-cards-apart")]);
    };
    let cards = found.report.cards;
    let unclear = match (found.is_mix, found.unclear.len() + undecoded) {
        (true, _) => Some(message!("take-out-one-edition")),
        (_, 0) => None,
        _ if asks => Some(message!("some-cards-need-answer")),
        _ => Some(message!("some-cards-unread")),
    };
    let so_far = message!("cards-read-so-far", cards);
    let answer = message!("cards-read-and-missing", cards, missing);
    let (heading, detail) = match (found.is_fixed, missing) {
        (false, _) => (so_far, message!("add-more-photos")),
        (true, 0) => (answer, message!("all-cards-are-here", cards)),
        _ if unclear.is_some() || missing > PhotoReport::FEW_MISSING => {
            (so_far, message!("tick-off-below"))
        }
        (true, _) => return (answer, vec![message!("only-answer"), found.count_advice()]),
    };
    (heading, [detail].into_iter().chain(unclear).collect())
}
