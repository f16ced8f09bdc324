//! Accounts for every disc that was not read as a card of the deck.

use super::album::Album;
use super::ellipse::Rim;
use super::reading::Reading;
use crate::error::{Message, message};

/// Why a card in a photo was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnreadCause {
    CutOff,
    Overlap,
    Covered,
    /// No symbols show on it: it is face down, under glare, or a lid.
    Faceless,
    NotRound,
    TooSmall,
    OtherDeck,
    Misfit,
    Unclear,
}

impl UnreadCause {
    /// What is wrong, and what to do.
    pub fn advice(self) -> Message {
        match self {
            Self::CutOff => message!("card-cut-off"),
            Self::Overlap => message!("card-overlaps"),
            Self::Covered => message!("card-covered"),
            Self::Faceless => message!("card-face-down"),
            Self::NotRound => message!("card-not-round"),
            Self::TooSmall => message!("card-too-small"),
            Self::OtherDeck => message!("card-from-other-edition"),
            Self::Misfit => message!("card-does-not-fit"),
            Self::Unclear => message!("card-unclear"),
        }
    }
}

/// What may be a card, and was not read.
#[derive(Clone, Copy)]
pub struct UnreadDisc {
    /// In the pixels of the upright photo. Where no rim was made out, it only marks the place.
    pub rim: Rim,
    /// As shares of the upright photo's width and height.
    pub centre: [f64; 2],
    pub cause: UnreadCause,
}

impl UnreadDisc {
    /// The pixel at its middle, by which its owner's answer names it.
    pub fn pixel(&self) -> [i32; 2] {
        let centre = self.rim.centre();
        [centre.x, centre.y].map(|pixels| pixels.round() as i32)
    }
}

impl Reading {
    /// Takes its owner's word that each of these discs, given by its photo's index and its pixel,
    /// is no card of the box.
    pub fn dismiss(&mut self, album: &Album, places: Vec<(usize, [i32; 2])>) {
        self.unread.retain(|&(at, cause)| {
            let sighting = &album.sightings[at];
            !places.contains(&(sighting.photo, sighting.unread(cause).pixel()))
        });
        self.dismissed = places;
    }

    /// The discs in the photo with this index that keep the answer open.
    pub fn unread_in(&self, album: &Album, photo: usize) -> Vec<UnreadDisc> {
        let fronts = self.unread.iter().map(|&(at, cause)| (&album.sightings[at], cause));
        let fronts = fronts.filter(|it| it.0.photo == photo).map(|(it, cause)| it.unread(cause));
        // Once no card is missing, none can be hidden.
        let loose = self.loose_in(album, photo).into_iter().filter(|_| !self.is_whole());
        fronts.chain(loose).collect()
    }

    /// The discs in a photo that show none of the deck's symbols, less those that were dismissed.
    pub(super) fn loose_in(&self, album: &Album, photo: usize) -> Vec<UnreadDisc> {
        let backs = self.backs.iter().map(|&at| &album.sightings[at]);
        let backs = backs.filter(|it| it.photo == photo).map(|it| it.unread(UnreadCause::Faceless));
        let discs = backs.chain(album.photos[photo].strays.iter().copied());
        discs.filter(|disc| !self.dismissed.contains(&(photo, disc.pixel()))).collect()
    }

    /// Any two of the cards share one symbol, so this many of them are a projective plane.
    pub(super) fn is_whole(&self) -> bool {
        let per_card = self.table.per_card;
        self.cards.len() == per_card * (per_card - 1) + 1
    }
}
