//! What the page shows of a box's photos: the answer, the cards ringed, and any question.

use std::collections::HashMap;

use serde::Serialize;

use super::{LookedPhoto, ReadBox};
use crate::box_photos::PhotoReport;
use crate::editor::box_photos::PhotoPlace;
use crate::editor::store::FileKey;
use crate::editor::tasks::TaskView;
use crate::error::{Diagnostic, Result};
use crate::phrase::{counted, sentence};

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PhotosView {
    /// What stands under the heading.
    pub detail: String,
    /// How many cards of the deck were not read, once that is fixed.
    pub missing: usize,
    pub photos: Vec<PhotoView>,
    pub question: Option<QuestionView>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PhotoView {
    pub name: String,
    pub file: FileKey,
    /// Upright, in pixels.
    pub size: [f64; 2],
    pub rings: Vec<RingView>,
    /// What to do about its cards that were not read.
    pub advice: Vec<String>,
    /// Why it cannot be looked at.
    pub problems: Vec<Diagnostic>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RingView {
    /// From the unit circle to the card's rim, in pixels.
    pub transform: [f64; 6],
    /// From 1, and the same for two photos of one card. None if it was not read.
    pub card: Option<usize>,
    /// If it was not read: how to name it, in saying that it is no card of the box.
    pub place: Option<PhotoPlace>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct QuestionView {
    /// The name of the photo that it is in.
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
                let mut advice: Vec<String> =
                    advice.into_iter().map(|it| sentence(it.message)).collect();
                advice.sort();
                advice.dedup();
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
        detail.push_str(" A card that is in two photos counts once.");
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

/// A heading and its detail. A photo that was not decoded may hold any card, so it leaves the
/// answer open too.
fn verdict(
    found: Option<&PhotoReport>,
    missing: usize,
    undecoded: usize,
    asks: bool,
) -> (String, String) {
    let Some(found) = found else {
        let advice = "Lay round cards face up and apart, on a table that is darker than they are.";
        return ("No cards were read".into(), advice.into());
    };
    let read = counted(found.report.cards, "card");
    let tick_off = "so you can tick off those below that you have, in place of photographing them.";
    let unclear = match (found.is_mix, found.unclear.len() + undecoded) {
        (true, _) => " The photos show cards of two different editions; take out those of one.",
        (_, 0) => "",
        _ if asks => " Some could not be read: answer the question, or take them again.",
        _ => " Some could not be read, and are marked in their photos.",
    };
    let so_far = format!("{read} read so far");
    let answer = || format!("{read} read: {}", found.report.heading().to_lowercase());
    match (found.is_fixed, missing) {
        (false, _) => (so_far, format!("Add more photos: these do not yet fix the deck.{unclear}")),
        (true, 0) => (answer(), format!("All {read} are here.{unclear}")),
        _ if !unclear.is_empty() || missing > PhotoReport::FEW_MISSING => {
            (so_far, format!("They fix the whole deck, {tick_off}{unclear}"))
        }
        (true, _) => (answer(), format!("This is the only answer. {}", found.count_advice())),
    }
}
