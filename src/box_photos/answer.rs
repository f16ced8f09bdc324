//! Checks the cards that were read, and says how far the photos settle the deck.

use std::fmt;

use serde::Serialize;

use super::album::Album;
use super::reading::Reading;
use super::unread::UnreadCause;
use crate::check::{self, CompletionStatus, Report};
use crate::design::Rule;
use crate::error::{Error, ProblemKind, Result, message};
use crate::input::cards::CardList;
use crate::phrase::{counted, listed};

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
    pub message: &'static str,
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
            unit: "card",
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
            report.doubts.push("the cards that were read do not fix the whole deck".into());
        }
        report.doubts.extend(unclear.iter().map(UnclearCard::to_string));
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
    pub fn count_advice(&self) -> String {
        let cards = self.report.cards;
        format!("Count your cards: if you have more than {cards}, one was hidden or left out.")
    }

    /// Whether the missing cards are certain.
    pub fn is_settled(&self) -> bool {
        self.report.unique == Some(true)
    }
}

fn rounded(centre: [f64; 2]) -> [f64; 2] {
    centre.map(|share| (share * 1e3).round() / 1e3)
}

fn place(file: &str, [x, y]: [f64; 2]) -> String {
    let [x, y] = [x, y].map(|share| (share.clamp(0.0, 1.0) * 100.0).round());
    format!("{file}, {x}% from the left and {y}% from the top")
}

impl Reading {
    /// What must be taken again of the photo with this index.
    pub fn unclear_in(&self, album: &Album, index: usize) -> Vec<UnclearCard> {
        let photo = &album.photos[index];
        let card = |centre, message| UnclearCard { file: photo.name.clone(), centre, message };
        if photo.strays.is_empty() && album.sightings.iter().all(|it| it.photo != index) {
            let advice = "no round card was found face up; take it again on a darker table, or \
                          take it out";
            return vec![card(None, advice)];
        }
        let discs = self.unread_in(album, index).into_iter();
        discs.map(|disc| card(Some(rounded(disc.centre)), disc.cause.advice())).collect()
    }
}

/// What was counted, or passed over, in a way that its owner might not expect.
fn notes(album: &Album, reading: &Reading) -> Vec<String> {
    let sightings = reading.cards.iter().flat_map(|card| &card.sightings);
    let in_part = sightings.filter(|&&at| album.sightings[at].is_obstructed());
    let again = reading.cards.iter().flat_map(|card| &card.sightings[1..]).chain(&reading.glimpses);
    let of_sighting = |&at: &usize| (album.sightings[at].photo, album.sightings[at].centre);
    let loose = (0..album.photos.len()).filter(|_| reading.is_whole()).flat_map(|photo| {
        reading.loose_in(album, photo).into_iter().map(move |disc| (photo, disc.centre))
    });
    let kinds: [(&str, Vec<_>); 3] = [
        ("read although cut off or overlapping", in_part.map(of_sighting).collect()),
        ("photographed twice, and counted once", again.map(of_sighting).collect()),
        ("taken for a back or a lid, since no card is missing", loose.collect()),
    ];
    let place = |&(photo, centre): &(usize, [f64; 2])| {
        let [x, y] = centre.map(|share| (share.clamp(0.0, 1.0) * 100.0).round());
        format!("{} ({x}% across, {y}% down)", album.photos[photo].name)
    };
    let note = |(what, some): (&str, Vec<_>)| {
        let places = listed(&Vec::from_iter(some.iter().map(place)));
        (!some.is_empty()).then(|| format!("{what}: {places}"))
    };
    kinds.into_iter().filter_map(note).collect()
}

fn nothing_read(album: &Album, unclear: &[UnclearCard]) -> Error {
    let cornered = unclear.iter().find(|card| card.message == UnreadCause::NotRound.advice());
    let cause = match cornered.or_else(|| unclear.iter().find(|card| card.centre.is_some())) {
        Some(card) => message!("({card})", card = card.to_string()),
        None => message!("({count})", count = counted(album.photos.len(), "photo")),
    };
    let cure = match cornered {
        Some(_) => "type the cards as a list, one to a line, and check that",
        None => {
            "only round cards are read; lay them face up and apart on a table that is darker than \
             they are, up to about 20 to a photo"
        }
    };
    Error::new(
        ProblemKind::NotFound,
        message!("no cards could be read in {name} {cause}", name = album.name, cause),
        cure,
    )
}

impl fmt::Display for UnclearCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = self.centre.map_or(self.file.clone(), |centre| place(&self.file, centre));
        write!(f, "{place}: {}", self.message)
    }
}

impl fmt::Display for PhotoReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { cards, per_card, missing, notes, .. } = &self.report;
        let (read, rest) = (counted(*cards, "card"), missing.as_ref().map_or(0, Vec::len));
        let tick_off = format!(
            "Those that were read fix the whole deck. You need not photograph the other {rest}: \
             draw them with --print, and tick off those that you have."
        );
        write!(f, "{read} read in {}. ", counted(self.photos, "photo"))?;
        if self.is_settled() {
            if rest > 0 {
                f.write_str(&self.count_advice())?;
                f.write_str("\n\n")?;
            }
            if rest > Self::FEW_MISSING {
                writeln!(f, "{tick_off}\n")?;
            }
            return write!(f, "{}", self.report);
        }
        writeln!(f, "The photos do not settle which cards are missing.\n")?;
        if self.is_mix {
            writeln!(f, "They show cards of two different editions, or of two different games.\n")?;
        } else if self.unclear.len() > (*cards).max(Self::FEW_MISSING) {
            writeln!(
                f,
                "Most cards do not agree. The photos may mix two boxes, or be blurred, or show a \
                 game in which two cards do not share exactly one symbol.\n"
            )?;
        }
        for card in self.unclear.iter().take(MAX_SHOWN) {
            writeln!(f, "  {card}")?;
        }
        if self.unclear.len() > MAX_SHOWN {
            writeln!(f, "  and {} more, which --json lists", self.unclear.len() - MAX_SHOWN)?;
        }
        if !self.unclear.is_empty() {
            writeln!(f, "\nPut each new photo in the folder in place of the old one.")?;
        }
        match (self.is_fixed, rest) {
            (true, 0) => write!(f, "Those that were read are a whole deck.")?,
            (true, _) => write!(f, "{tick_off}")?,
            (false, _) => write!(
                f,
                "Read so far: {read} of {per_card} symbols. That is too few to fix the deck, so \
                 photograph more."
            )?,
        }
        notes.iter().try_for_each(|note| write!(f, "\n  note: {note}"))
    }
}
