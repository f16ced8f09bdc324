//! Matches the cards that the user has ticked off with the cards that the photos now lack.

use std::collections::{HashMap, HashSet};

use super::ReadBox;
use crate::box_photos::symbol_name;
use crate::editor::box_photos::{CardMarks, PhotoPlace};

/// The marks of each `missing` card, which is given by the names of its symbols. A card that is
/// among the `ticks` has the marks that it was ticked with.
pub(super) fn marks(
    read: &ReadBox,
    missing: &[Vec<&String>],
    ticks: &[CardMarks],
) -> Vec<CardMarks> {
    let place = |&blob: &usize| {
        let (photo, at) = read.reading.place_of(&read.album, blob);
        PhotoPlace { file: read.files[photo].clone(), at }
    };
    let examples = read.reading.examples.iter().enumerate();
    let places: HashMap<String, Vec<PhotoPlace>> = examples
        .map(|(symbol, blobs)| (symbol_name(symbol), blobs.iter().map(place).collect()))
        .collect();
    let symbols: HashMap<&PhotoPlace, &String> =
        places.iter().flat_map(|(name, all)| all.iter().map(move |place| (place, name))).collect();
    let ticked: Vec<HashSet<&String>> = (ticks.iter())
        .map(|tick| tick.0.iter().filter_map(|mark| symbols.get(mark).copied()).collect())
        .collect();

    let marks_of = |card: &Vec<&String>| {
        // Two symbols identify a card. Most marks must agree, since one may now be read as another
        // symbol.
        let is_this = |seen: &HashSet<&String>| {
            let shared = card.iter().filter(|name| seen.contains(*name)).count();
            shared >= 2 && 2 * shared > seen.len()
        };
        ticked.iter().position(is_this).map(|at| ticks[at].clone()).unwrap_or_else(|| {
            // Two examples of each symbol, so that the tick outlasts the removal of a photo.
            let examples = card.iter().filter_map(|name| places.get(*name));
            CardMarks(
                examples.flat_map(|all| [all.first(), all.last()]).flatten().cloned().collect(),
            )
        })
    };
    missing.iter().map(marks_of).collect()
}
