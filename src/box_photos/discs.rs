//! Finds the cards in one photo, and tells them from other round things.
//!
//! A card that is passed over in silence would be called missing. So whatever may be a card, and
//! cannot be read, is a stray that its owner is told of.

use image::RgbImage;
use kurbo::{Affine, Point, Rect, Vec2};

use super::colours::{PixelColour, hue_difference};
use super::content::{self, CardFace};
use super::ellipse::Rim;
use super::margin::Margin;
use super::rims::{self, FoundRim};
use super::sighting::{self, Sighting};
use super::tabletop::Tabletop;
use super::unread::{UnreadCause, UnreadDisc};
use super::{band, buried, corners, glare, strays};
use crate::art::Photo;
use crate::error::Result;

/// The longer side of the copy in which cards are looked for.
const SEARCH_SIDE: f64 = 1000.0;
/// The least of a rim's points that must lie clear of other cards: a quarter of a turn.
const MIN_OWN_POINTS: usize = 30;
/// On a card with fewer pixels across it than this, no symbols can be expected to show.
const TINY_CARD: f64 = 60.0;
/// The most by which the logarithms of two cards' sizes differ, when they lie near each other.
const SIZE_TOLERANCE: f64 = 0.4;

/// What one photo shows.
pub struct PhotoContents {
    pub cards: Vec<Sighting>,
    /// What may be cards too, and has no symbols that can be made out.
    pub strays: Vec<UnreadDisc>,
}

/// The discs that have been found so far, in the pixels of the small copy.
#[derive(Default)]
struct Discs {
    /// Each with the colour of its paper.
    fronts: Vec<(Rim, PixelColour)>,
    /// Whole discs with no symbols: backs, lids, and cards under glare.
    faceless: Vec<Rim>,
    /// Discs with no symbols, of which less shows.
    unreadable: Vec<Rim>,
    /// Points on cards that lie mostly under others.
    buried: Vec<Point>,
    /// The middles of round symbols on cards whose rims were not found.
    round_symbols: Vec<Point>,
}

pub fn look(photo: &Photo) -> Result<PhotoContents> {
    let frame = photo.frame();
    let small = photo.part(frame, SEARCH_SIDE)?;
    let bounds = Rect::new(0.0, 0.0, small.width().into(), small.height().into());
    let shares = |point: Point| [point.x / bounds.x1, point.y / bounds.y1];
    let to_photo = Affine::scale_non_uniform(frame.x1 / bounds.x1, frame.y1 / bounds.y1);
    let all = rims::find(&small);
    // White discs that no other encloses go first, so that a card is taken before the lid under it
    // and before its own round symbols.
    let mut in_turn = Vec::from_iter(&all);
    in_turn.sort_by_cached_key(|found| !found.margin.is_paper() || is_enclosed(found, &all));

    let (mut discs, mut cards) = (Discs::default(), Vec::new());
    for found in in_turn {
        let is_whole = found.is_whole() && found.rim.radii().1 > 0.04 * bounds.x1;
        if !discs.admit(found, is_whole) {
            continue;
        }
        let rim = Rim::new(to_photo * found.rim.from_disc);
        let face = if found.margin.is_plain { content::face(photo, rim, is_whole)? } else { None };
        let Some(CardFace { rim, even, parts }) = face else {
            if is_whole {
                discs.faceless.push(found.rim);
            } else if found.support() > 0.5 {
                discs.unreadable.push(found.rim);
            }
            continue;
        };
        let paper = Rim::new(to_photo.inverse() * rim.from_disc);
        let margin = Margin::of(&small, &paper, is_whole);
        discs.fronts.push((band::outer_edge(&small, &paper), margin.colour));
        let is_white = margin.is_white
            && even.tint.is_none()
            && !all.iter().any(|outer| frames(outer, &found.rim));
        cards.push(Sighting {
            photo: 0,
            rim,
            centre: shares(found.rim.centre()),
            image: even.reflectance.iter().map(|it| it.map(|it| (it * 255.0) as u8)).collect(),
            lighting: even.lighting,
            parts,
            tint: even.tint,
            is_white,
            is_rim_faint: found.support() < 0.8,
            is_cut_off: rim.share(|point| !frame.contains(point)) > 0.01,
            overlapping: Vec::new(),
        });
    }

    discs.demote_round_symbols(&mut cards);
    let cornered = corners::find(&small, &Vec::from_iter(discs.fronts.iter().map(|it| it.0)));
    let mut strays = Vec::new();
    if cornered.len() > cards.iter().filter(|card| !card.is_rim_faint).count() {
        // An ellipse fits a part of such a card, or a round symbol on it.
        let is_on =
            |card: &Rim, it: &Sighting| card.reach(to_photo.inverse() * it.rim.centre()) < 1.2;
        cards.retain(|sighting| !cornered.iter().any(|card| is_on(card, sighting)));
        strays.extend(cornered.iter().map(|&rim| (rim, UnreadCause::NotRound)));
    }
    if strays.is_empty() || !cards.is_empty() {
        discs.add_strays(&small, &mut strays);
    }
    let stray = |(rim, cause): (Rim, UnreadCause)| {
        let (centre, rim) = (shares(rim.centre()), Rim::new(to_photo * rim.from_disc));
        let is_tiny = cause == UnreadCause::Faceless && 2.0 * rim.radii().0 < TINY_CARD;
        UnreadDisc { rim, centre, cause: if is_tiny { UnreadCause::TooSmall } else { cause } }
    };
    sighting::mark_overlaps(&mut cards);
    sighting::in_reading_order(&mut cards);
    Ok(PhotoContents { cards, strays: strays.into_iter().map(stray).collect() })
}

impl Discs {
    fn taken(&self) -> impl Iterator<Item = &Rim> {
        self.fronts.iter().map(|(rim, _)| rim).chain(&self.faceless)
    }

    /// Whether a rim is worth a closer look. An arc of a card's rim, or of a symbol, also fits many
    /// ellipses that are no card.
    fn admit(&mut self, found: &FoundRim, is_whole: bool) -> bool {
        let FoundRim { rim, points, margin } = found;
        // A white card may lie on a coloured plate.
        let lies_on = |plate: &Rim| is_whole && margin.is_paper() && is_within(rim, plate);
        let faceless = self.faceless.iter().filter(|other| !lies_on(other));
        let taken: Vec<&Rim> = self.fronts.iter().map(|(rim, _)| rim).chain(faceless).collect();
        let is_own = |point: &&Point| taken.iter().all(|other| other.reach(**point) > 1.05);
        let own: Vec<Point> = points.iter().filter(is_own).copied().collect();
        if own.len() < MIN_OWN_POINTS {
            return false;
        }
        let covered = |other: &Rim| rim.share(|point| other.reach(point) < 1.0);
        // The symbols of the card on top hide the margin of one that lies well under it.
        let is_hidden = rim.share(|point| taken.iter().any(|other| other.reach(point) < 1.0)) > 0.7;
        let lies_on_it = |other: &Rim| covered(other) > 0.05 && is_as_large(other, rim, 0.15);
        if is_hidden || (!margin.is_plain && self.taken().any(lies_on_it)) {
            let is_card = self.fronts.iter().any(|(front, _)| lies_on_it(front))
                && self.is_like_a_front(rim, margin.colour);
            let middle = own.iter().map(|point| point.to_vec2()).sum::<Vec2>() / own.len() as f64;
            let is_free = self.taken().all(|other| other.reach(middle.to_point()) > 1.0);
            self.buried.extend(is_card.then(|| if is_free { middle.to_point() } else { own[0] }));
            return false;
        }
        let holds = |other: &Rim| other.share(|point| rim.reach(point) < 1.0) > 0.8;
        let is_unlike = |other: &Rim| covered(other) > 0.05 && !is_as_large(other, rim, 0.3);
        (is_whole || (margin.is_paper() && !self.taken().any(is_unlike)))
            && !self.fronts.iter().any(|(front, _)| holds(front))
            && !self
                .faceless
                .iter()
                .any(|other| holds(other) && !is_whole && !is_within(other, rim))
            && self.unreadable.iter().all(|other| is_whole || !holds(other) || covered(other) < 0.8)
    }

    /// A coloured disc far smaller than the cards is a round symbol on a card whose rim was not
    /// found. It marks that card, and is none itself. `cards` are in the order of `fronts`.
    fn demote_round_symbols(&mut self, cards: &mut Vec<Sighting>) {
        let least = self.least_card_radius();
        for at in (0..cards.len()).rev() {
            if !cards[at].is_white && self.fronts[at].0.radii().1 <= least {
                cards.remove(at);
                self.round_symbols.push(self.fronts.remove(at).0.centre());
            }
        }
    }

    fn least_card_radius(&self) -> f64 {
        0.4 * self.fronts.iter().map(|(rim, _)| rim.radii().1).fold(0.0, f64::max)
    }

    fn is_like_a_front(&self, rim: &Rim, colour: PixelColour) -> bool {
        let is_like = |(front, paper): &(Rim, PixelColour)| {
            is_as_large(front, rim, 0.15) && hue_difference(*paper, colour) < 0.1
        };
        self.fronts.iter().any(is_like)
    }

    /// Adds each card that may have been passed over, once.
    fn add_strays(&self, image: &RgbImage, strays: &mut Vec<(Rim, UnreadCause)>) {
        let is_card_sized = |rim: &Rim| match self.fronts[..] {
            // A round symbol on a card whose rim does not show is smaller than this.
            [] => rim.radii().1 > 0.3 * f64::from(image.width().min(image.height())),
            _ => self.fronts.iter().any(|(front, _)| is_as_large(front, rim, SIZE_TOLERANCE)),
        };
        let faceless: Vec<Rim> = self.faceless.iter().copied().filter(is_card_sized).collect();
        // A clock's face on a card whose rim does not show says nothing of the cards' size.
        let least = self.least_card_radius();
        let (cards, tiny): (Vec<_>, Vec<_>) =
            self.fronts.iter().partition(|(rim, _)| rim.radii().1 > least);
        let others =
            Vec::from_iter(tiny.iter().map(|(rim, _)| *rim).chain(faceless.iter().copied()));
        let table = Tabletop::new(image, &cards, &others);
        let is_cut_off = |rim: &Rim| rim.share(|point| !table.frame().contains(point)) > 0.1;
        strays.extend(faceless.iter().map(|&rim| (rim, UnreadCause::Faceless)));
        let unreadable =
            self.unreadable.iter().filter(|it| !self.fronts.is_empty() && is_card_sized(it));
        let signs = [
            (unreadable.map(Rim::centre).collect(), UnreadCause::Covered),
            (self.buried.clone(), UnreadCause::Covered),
            (strays::find(&table), UnreadCause::Covered),
            (buried::find(&table), UnreadCause::Covered),
            (self.round_symbols.clone(), UnreadCause::Covered),
            (glare::find(&table), UnreadCause::Faceless),
        ];
        for (points, cause) in signs {
            for point in points {
                let Some((card, _)) = table.nearest_card(point) else { continue };
                let is_apart = |other: &Rim| other.centre().distance(point) > 1.5 * card.radii().1;
                let is_free = table.discs.iter().all(|rim| rim.reach(point) > 1.0);
                if is_free && strays.iter().all(|(other, _)| is_apart(other)) {
                    let mark = card.scaled(0.5).from_disc.with_translation(point.to_vec2());
                    let mark = Rim::new(mark);
                    strays.push((
                        mark,
                        if is_cut_off(&mark.scaled(2.0)) { UnreadCause::CutOff } else { cause },
                    ));
                }
            }
        }
    }
}

/// Whether a disc is much smaller than another, and lies within it.
fn is_within(inner: &Rim, outer: &Rim) -> bool {
    inner.radii().1 < 0.75 * outer.radii().1 && outer.reach(inner.centre()) < 0.9
}

/// Whether a white disc may be a symbol on a card. What holds three is a tray of cards.
fn is_enclosed(inner: &FoundRim, all: &[FoundRim]) -> bool {
    let is_tray = |outer: &FoundRim| {
        let mut held = vec![inner.rim];
        for other in all.iter().filter(|it| it.is_whole() && it.margin.is_paper()).map(|it| it.rim)
        {
            let is_apart = held.iter().all(|it| it.reach(other.centre()) > 1.5);
            if is_apart && is_within(&other, &outer.rim) && is_as_large(&other, &inner.rim, 0.1) {
                held.push(other);
            }
        }
        held.len() >= 3
    };
    all.iter().any(|outer| {
        (outer.is_whole() || outer.margin.is_paper() && outer.support() > 0.5)
            && outer.margin.is_plain
            && is_within(&inner.rim, &outer.rim)
            && !is_tray(outer)
    })
}

/// Whether a disc is the white middle of a coloured one, as on a back.
fn frames(outer: &FoundRim, inner: &Rim) -> bool {
    let ratio = inner.radii().1 / outer.rim.radii().1;
    !outer.margin.is_paper()
        && outer.support() > 0.5
        && (0.4..0.75).contains(&ratio)
        && outer.rim.reach(inner.centre()) < 0.1
}

fn is_as_large(a: &Rim, b: &Rim, tolerance: f64) -> bool {
    (a.radii().1 / b.radii().1).ln().abs() < tolerance
}
