//! A card as one photo shows it.

use kurbo::Vec2;

use super::blobs::InkParts;
use super::ellipse::Rim;
use super::lighting::Lighting;
use super::unread::{UnreadCause, UnreadDisc};

#[derive(Clone)]
pub struct Sighting {
    /// The index of its photo.
    pub photo: usize,
    /// In the pixels of the upright photo.
    pub rim: Rim,
    /// As shares of the upright photo's width and height.
    pub centre: [f64; 2],
    /// `SIDE` pixels across, evened to white.
    pub image: Vec<[u8; 3]>,
    pub lighting: Lighting,
    pub parts: InkParts,
    /// The colour of its paper, unless that is white.
    pub tint: Option<[u8; 3]>,
    /// Whether it could be white all over under some lamp, as a back or a lid cannot.
    pub is_white: bool,
    /// Whether so little of its rim shows that it may be the outline of two cards.
    pub is_rim_faint: bool,
    pub is_cut_off: bool,
    /// The rims of the cards that it lies on or under.
    pub overlapping: Vec<Rim>,
}

impl Sighting {
    pub fn is_obstructed(&self) -> bool {
        self.is_cut_off || !self.overlapping.is_empty()
    }

    pub fn unread(&self, cause: UnreadCause) -> UnreadDisc {
        UnreadDisc { rim: self.rim, centre: self.centre, cause }
    }

    /// Whether a place, in radii from the centre, is on another card too.
    pub fn is_shared(&self, place: Vec2) -> bool {
        self.overlapping
            .iter()
            .any(|other| other.reach(self.rim.from_disc * place.to_point()) < 1.0)
    }
}

/// Tells each card of one photo which others it overlaps.
pub fn mark_overlaps(cards: &mut [Sighting]) {
    let rims: Vec<Rim> = cards.iter().map(|card| card.rim).collect();
    for (at, card) in cards.iter_mut().enumerate() {
        let others = rims[..at].iter().chain(&rims[at + 1..]).copied();
        let overlaps = |other: &Rim| card.rim.share(|point| other.reach(point) < 1.0) > 0.01;
        card.overlapping = others.filter(overlaps).collect();
    }
}

/// Row by row from the top, and from the left in each.
pub fn in_reading_order(cards: &mut [Sighting]) {
    cards.sort_by(|a, b| a.centre[1].total_cmp(&b.centre[1]));
    let mut rest = cards;
    while let Some(first) = rest.first() {
        let bottom = first.rim.centre().y + first.rim.radii().0;
        let (row, others) =
            rest.split_at_mut(rest.partition_point(|it| it.rim.centre().y <= bottom));
        row.sort_by(|a, b| a.centre[0].total_cmp(&b.centre[0]));
        rest = others;
    }
}
