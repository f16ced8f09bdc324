//! Finds the cards in one photo, and tells them from other round things.
//!
//! A card that is passed over in silence would be called missing. So whatever may be a card, and
//! cannot be read, is a stray that its owner is told of.

use kurbo::{Affine, Point, Rect, Vec2};

use super::blobs::InkParts;
use super::ellipse::Rim;
use super::paper::{EvenCard, SIDE, hue_difference, rectified};
use super::rims::{self, FoundRim};
use super::sighting::{self, Sighting};
use super::{buried, strays};
use crate::art::Photo;
use crate::error::Result;

/// The longer side of the copy in which cards are looked for.
const SEARCH_SIDE: f64 = 1000.0;
/// The least of a rim's points that must lie clear of other cards: a quarter of a turn.
const MIN_OWN_POINTS: usize = 30;
/// The share of a rim that shows as an edge where nothing is in its way.
const WHOLE: f64 = 0.7;

/// What one photo shows.
pub struct PhotoContents {
    pub cards: Vec<Sighting>,
    /// Where there seems to be a card that cannot be made out, as shares of the photo.
    pub strays: Vec<[f64; 2]>,
    /// Whether it is a close-up of a back or a lid.
    pub is_of_back: bool,
}

/// What lies within a rim.
enum DiscContent {
    Symbols(EvenCard, InkParts),
    /// Bare paper, as on a card that lies face down.
    Blank,
    Other,
}

/// The discs that have been found so far, in the pixels of the small copy.
#[derive(Default)]
struct Discs {
    /// Each with the colour of its paper.
    fronts: Vec<(Rim, [f32; 3])>,
    backs: Vec<Rim>,
    /// White discs that are neither.
    unreadable: Vec<(Rim, [f32; 3])>,
    /// Points on cards that lie mostly under others.
    buried: Vec<Point>,
}

pub fn look(photo: &Photo) -> Result<PhotoContents> {
    let frame = photo.frame();
    let small = photo.part(frame, SEARCH_SIDE)?;
    let bounds = Rect::new(0.0, 0.0, small.width().into(), small.height().into());
    let shares = |point: Point| [point.x / bounds.x1, point.y / bounds.y1];
    let to_photo = Affine::scale_non_uniform(frame.x1 / bounds.x1, frame.y1 / bounds.y1);
    let mut found = rims::find(&small);
    // A card may lie on the lid.
    found.sort_by_key(|found| !found.margin.is_paper());

    let (mut discs, mut cards) = (Discs::default(), Vec::new());
    let all = &found;
    for found in all {
        let is_whole = found.support() > WHOLE && found.rim.radii().1 > 0.04 * bounds.x1;
        if !discs.admit(found, is_whole) {
            continue;
        }
        let rim = Rim::new(to_photo * found.rim.from_disc);
        let content =
            if found.margin.is_plain { content(photo, &rim)? } else { DiscContent::Other };
        let is_white = found.margin.is_white && !all.iter().any(|outer| frames(outer, &found.rim));
        match content {
            _ if !is_white => discs.backs.push(found.rim),
            DiscContent::Symbols(..) => discs.fronts.push((found.rim, found.margin.colour)),
            DiscContent::Blank if is_whole => discs.backs.push(found.rim),
            DiscContent::Other if found.support() > 0.5 => {
                discs.unreadable.push((found.rim, found.margin.colour));
            }
            _ => {}
        }
        if let DiscContent::Symbols(even, parts) = content {
            cards.push(Sighting {
                photo: 0,
                rim,
                centre: shares(found.rim.centre()),
                image: even.reflectance.iter().map(|it| it.map(|it| (it * 255.0) as u8)).collect(),
                lighting: even.lighting,
                parts,
                is_white,
                is_rim_faint: found.support() < 0.8,
                is_cut_off: rim.share(|point| !frame.contains(point)) > 0.01,
                overlapping: Vec::new(),
            });
        }
    }
    sighting::mark_overlaps(&mut cards);
    sighting::in_reading_order(&mut cards);
    let signs = [strays::find, buried::find].map(|find| find(&small, &discs.fronts, &discs.backs));
    let strays = discs.strays(signs.concat());
    // A round symbol on a card whose rim does not show is smaller than this.
    let is_of_back = discs.backs.iter().any(|rim| rim.radii().1 > 0.3 * bounds.size().min_side());
    Ok(PhotoContents { cards, strays: strays.into_iter().map(shares).collect(), is_of_back })
}

impl Discs {
    fn taken(&self) -> impl Iterator<Item = &Rim> {
        self.fronts.iter().map(|(rim, _)| rim).chain(&self.backs)
    }

    /// Whether a rim is worth a closer look. An arc of a card's rim, or of a symbol, also fits many
    /// ellipses that are no card.
    fn admit(&mut self, found: &FoundRim, is_whole: bool) -> bool {
        let FoundRim { rim, points, margin } = found;
        let is_own = |point: &&Point| self.taken().all(|other| other.reach(**point) > 1.05);
        let own: Vec<Point> = points.iter().filter(is_own).copied().collect();
        if own.len() < MIN_OWN_POINTS {
            return false;
        }
        let covered = |other: &Rim| rim.share(|point| other.reach(point) < 1.0);
        // The symbols of the card on top hide the margin of one that lies well under it.
        let is_hidden = rim.share(|point| self.taken().any(|other| other.reach(point) < 1.0)) > 0.7;
        let lies_on_it = |other: &Rim| covered(other) > 0.05 && is_as_large(other, rim, 0.15);
        if is_hidden || (!margin.is_plain && self.taken().any(lies_on_it)) {
            let is_card = self.fronts.iter().any(|(front, _)| lies_on_it(front))
                && self.is_like_a_front(rim, margin.colour, 0.15);
            let middle = own.iter().map(|point| point.to_vec2()).sum::<Vec2>() / own.len() as f64;
            let is_free = self.taken().all(|other| other.reach(middle.to_point()) > 1.0);
            self.buried.extend(is_card.then(|| if is_free { middle.to_point() } else { own[0] }));
            return false;
        }
        let holds = |other: &Rim| other.share(|point| rim.reach(point) < 1.0) > 0.8;
        let is_unlike = |other: &Rim| covered(other) > 0.05 && !is_as_large(other, rim, 0.3);
        (is_whole || (margin.is_paper() && !self.taken().any(is_unlike)))
            && !self.taken().any(holds)
            && self.unreadable.iter().all(|(other, _)| !holds(other) || covered(other) < 0.8)
    }

    fn is_like_a_front(&self, rim: &Rim, colour: [f32; 3], tolerance: f64) -> bool {
        let is_like = |(front, paper): &(Rim, [f32; 3])| {
            is_as_large(front, rim, tolerance) && hue_difference(*paper, colour) < 0.1
        };
        self.fronts.iter().any(is_like)
    }

    /// One point for each card that may have been passed over. `signs` are more points on such.
    fn strays(&self, signs: Vec<Point>) -> Vec<Point> {
        let unreadable = self.unreadable.iter().filter(|it| self.is_like_a_front(&it.0, it.1, 0.4));
        let unreadable = unreadable.map(|(rim, _)| rim.centre());
        let apart = self.fronts.first().map_or(0.0, |(rim, _)| 1.3 * rim.radii().1);
        let mut strays: Vec<Point> = Vec::new();
        for point in unreadable.chain(self.buried.iter().copied()).chain(signs) {
            let is_free = self.taken().all(|rim| rim.reach(point) > 1.0);
            if is_free && strays.iter().all(|other| other.distance(point) > apart) {
                strays.push(point);
            }
        }
        strays
    }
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

/// A front has several separate symbols, in ink that is darker than its paper.
fn content(photo: &Photo, rim: &Rim) -> Result<DiscContent> {
    let Some(card) = EvenCard::new(&rectified(photo, rim, SIDE)?) else {
        return Ok(DiscContent::Other);
    };
    if card.ink.iter().filter(|&&ink| ink > 0.15).count() < SIDE * SIDE / 200 {
        return Ok(DiscContent::Blank);
    }
    let strong = || card.ink.iter().zip(&card.reflectance).filter(|(ink, _)| **ink > 0.3);
    let lighter = strong().filter(|(_, pixel)| pixel.iter().sum::<f32>() > 3.0).count();
    let is_inked = strong().count() > (SIDE * SIDE / 100).max(3 * lighter);
    let parts = is_inked.then(|| InkParts::of(&card)).flatten();
    let parts = parts.filter(|parts| parts.blobs(3).len() >= 3);
    Ok(parts.map_or(DiscContent::Other, |parts| DiscContent::Symbols(card, parts)))
}
