//! Checks the cards that were read, and says how far the photos settle the deck.

use std::fmt;

use serde::Serialize;

use super::album::Album;
use super::reading::Reading;
use super::unread::UnreadCause;
use crate::check::{self, CompletionStatus, Report};
use crate::design::Rule;
use crate::error::{Error, Message, Result, message, refusal};
use crate::input::cards::{CardList, ListUnit};

const MAX_SHOWN: usize = 20;

/// What `check` found in photos.
#[derive(Serialize)]
pub struct PhotoReport {
    #[serde(flatten)]
    pub report: Report,
    /// One for each card of the deck that was found.
    pub seen: Vec<SeenCard>,
    /// What must be photographed again.
    pub unclear: Vec<UnclearCard>,
    /// Whether the cards that were read fix the whole deck.
    #[serde(skip)]
    pub is_fixed: bool,
    #[serde(skip)]
    pub is_mix: bool,
    #[serde(skip)]
    photos: usize,
}

#[derive(Serialize)]
pub struct SeenCard {
    pub file: String,
    /// As shares of the upright photo's width and height.
    pub centre: [f64; 2],
    pub symbols: Vec<String>,
}

#[derive(Serialize)]
pub struct UnclearCard {
    pub file: String,
    /// `None` for a photo in which no card was found.
    pub centre: Option<[f64; 2]>,
    /// What is wrong, and what to do.
    #[serde(serialize_with = "Message::serialize_as_text")]
    pub message: Message,
}

pub fn symbol_name(symbol: usize) -> String {
    format!("symbol {}", symbol + 1)
}

impl PhotoReport {
    /// With more cards than this missing, their owner may simply not have photographed them yet.
    pub const FEW_MISSING: usize = 6;

    pub fn new(album: &Album, reading: &Reading) -> Result<Self> {
        let unclear = (0..album.photos.len()).flat_map(|photo| reading.unclear_in(album, photo));
        let unclear: Vec<UnclearCard> = unclear.collect();
        if reading.cards.is_empty() {
            return Err(nothing_read(album, &unclear));
        }
        // Bare numbers, which `check` sorts by their value.
        let list = CardList {
            name: album.name.clone(),
            names: (0..reading.examples.len()).map(|symbol| symbol.to_string()).collect(),
            cards: reading.cards.iter().map(|card| card.symbols.clone()).collect(),
            lines: (1..=reading.cards.len()).collect(),
            unit: ListUnit::Card,
            notes: [album.notes.clone(), notes(album, reading)].concat(),
            doubts: Vec::new(),
        };
        let mut report = check::against(&list, Rule::CLASSIC);
        let whole = report.whole.iter_mut().flat_map(|whole| &mut whole.names);
        for name in report.missing.iter_mut().flatten().flatten().chain(whole) {
            *name = name.parse().map_or_else(|_| name.clone(), symbol_name);
        }
        // A few cards that agree by chance have one completion too.
        let is_most = report.cards > report.per_card && report.cards >= unclear.len();
        let is_fixed = report.unique == Some(true) && is_most;
        if !is_fixed {
            // Any one of many completions would only mislead.
            (report.missing, report.whole, report.design) = (None, None, None);
            report.completion = CompletionStatus::Unsettled;
            report.add_doubt(message!("doubt-deck-not-fixed"));
        }
        unclear.iter().for_each(|card| report.add_doubt(card.placed()));
        report.unique = report.unique.filter(|_| report.doubts.is_empty());
        let seen = reading.cards.iter().map(|card| {
            let sighting = &album.sightings[card.sightings[0]];
            SeenCard {
                file: album.photos[sighting.photo].name.clone(),
                centre: rounded(sighting.centre),
                symbols: card.symbols.iter().copied().map(symbol_name).collect(),
            }
        });
        let is_mix = reading.unread.iter().any(|(_, why)| *why == UnreadCause::OtherDeck);
        Ok(Self {
            report,
            seen: seen.collect(),
            unclear,
            is_fixed,
            is_mix,
            photos: album.photos.len(),
        })
    }

    /// What a sure answer cannot rule out: a card under another leaves no trace in a photo.
    pub fn count_advice(&self) -> Message {
        message!("count-your-cards", cards = self.report.cards)
    }

    /// Whether the missing cards are certain.
    pub fn is_settled(&self) -> bool {
        self.report.unique == Some(true)
    }
}

fn rounded(centre: [f64; 2]) -> [f64; 2] {
    centre.map(|share| (share * 1e3).round() / 1e3)
}

fn per_cent(centre: [f64; 2]) -> [f64; 2] {
    centre.map(|share| (share.clamp(0.0, 1.0) * 100.0).round())
}

impl Reading {
    /// What must be taken again of the photo with this index.
    pub fn unclear_in(&self, album: &Album, index: usize) -> Vec<UnclearCard> {
        let photo = &album.photos[index];
        let card = |centre, message| UnclearCard { file: photo.name.clone(), centre, message };
        if photo.strays.is_empty() && album.sightings.iter().all(|it| it.photo != index) {
            return vec![card(None, message!("photo-has-no-card"))];
        }
        let discs = self.unread_in(album, index).into_iter();
        discs.map(|disc| card(Some(rounded(disc.centre)), disc.cause.advice())).collect()
    }
}

/// What was counted, or passed over, in a way that its owner might not expect.
fn notes(album: &Album, reading: &Reading) -> Vec<Message> {
    let sightings = reading.cards.iter().flat_map(|card| &card.sightings);
    let in_part = sightings.filter(|&&at| album.sightings[at].is_obstructed());
    let again = reading.cards.iter().flat_map(|card| &card.sightings[1..]).chain(&reading.glimpses);
    let of_sighting = |&at: &usize| (album.sightings[at].photo, album.sightings[at].centre);
    let loose = (0..album.photos.len()).filter(|_| reading.is_whole()).flat_map(|photo| {
        reading.loose_in(album, photo).into_iter().map(move |disc| (photo, disc.centre))
    });
    let note = |some: Vec<(usize, [f64; 2])>, word: fn(Vec<Message>) -> Message| {
        let places = some.iter().map(|&(photo, centre)| {
            let [x, y] = per_cent(centre);
            message!("place-in-photo-briefly", file = album.photos[photo].name, x, y)
        });
        (!some.is_empty()).then(|| word(places.collect()))
    };
    let notes = [
        note(in_part.map(of_sighting).collect(), |places| message!("cards-read-in-part", places)),
        note(again.map(of_sighting).collect(), |places| message!("cards-counted-once", places)),
        note(loose.collect(), |places| message!("discs-taken-for-backs", places)),
    ];
    notes.into_iter().flatten().collect()
}

fn nothing_read(album: &Album, unclear: &[UnclearCard]) -> Error {
    let cornered = unclear.iter().find(|card| card.message == UnreadCause::NotRound.advice());
    let example = match cornered.or_else(|| unclear.iter().find(|card| card.centre.is_some())) {
        Some(card) => card.placed(),
        None => message!("photo-count", photos = album.photos.len()),
    };
    refusal!(
        NotFound,
        "no-cards-read",
        name = album.name,
        example,
        has_corners = cornered.is_some()
    )
}

impl UnclearCard {
    /// The message after the card's place.
    fn placed(&self) -> Message {
        let place = match self.centre.map(per_cent) {
            Some([x, y]) => message!("place-in-photo", file = self.file, x, y),
            None => Message::name(&self.file),
        };
        message!("cause-at-place", place, cause = self.message)
    }
}

impl fmt::Display for PhotoReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { cards, per_card, missing, .. } = &self.report;
        let rest = missing.as_ref().map_or(0, Vec::len);
        let tick_off = message!("tick-off-the-rest", rest);
        write!(f, "{} ", message!("cards-read-in-photos", cards, photos = self.photos))?;
        let mut paragraph = |text: &Message| writeln!(f, "{text}\n");
        if self.is_settled() {
            if rest > 0 {
                paragraph(&self.count_advice())?;
            }
            if rest > Self::FEW_MISSING {
                paragraph(&tick_off)?;
            }
            return write!(f, "{}", self.report);
        }
        paragraph(&message!("photos-do-not-settle"))?;
        if self.is_mix {
            paragraph(&message!("photos-show-two-editions"))?;
        } else if self.unclear.len() > (*cards).max(Self::FEW_MISSING) {
            paragraph(&message!("photographed-cards-disagree"))?;
        }
        for card in self.unclear.iter().take(MAX_SHOWN) {
            writeln!(f, "  {}", card.placed())?;
        }
        if self.unclear.len() > MAX_SHOWN {
            writeln!(
                f,
                "  {}",
                message!("more-unclear-cards", count = self.unclear.len() - MAX_SHOWN)
            )?;
        }
        if !self.unclear.is_empty() {
            writeln!(f, "\n{}", message!("replace-the-photos"))?;
        }
        let ending = match (self.is_fixed, rest) {
            (true, 0) => message!("cards-read-are-whole-deck"),
            (true, _) => tick_off,
            (false, _) => message!("too-few-cards-read", cards, per_card),
        };
        write!(f, "{ending}")?;
        self.report.note_lines().try_for_each(|line| write!(f, "\n{line}"))
    }
}
