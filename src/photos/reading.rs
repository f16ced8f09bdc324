//! From all the sightings to a list of cards, and what keeps that list from being sure.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::distances::BlobTable;
use super::groups::Consensus;
use super::identify::{Identified, Identity};
use super::sighting::Sighting;
use crate::error::Result;
use crate::progress::Progress;

pub const PER_CARD: RangeInclusive<usize> = 3..=12;
/// A card with fewer pixels across it than this is blamed on its size, if it cannot be read.
const SMALL_CARD: f64 = 160.0;
/// So many cards that agree with each other, and not with the rest, are another deck.
const MIN_SECOND_DECK: usize = 4;

/// Why a card in a photo was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnreadCause {
    CutOff,
    Overlap,
    TooSmall,
    OtherDeck,
    Misfit,
    Unclear,
}

/// A card of the deck that the photos show.
pub struct ReadCard {
    /// The clearest comes first.
    pub sightings: Vec<usize>,
    pub symbols: Vec<usize>,
}

pub struct Reading {
    pub table: BlobTable,
    /// In the order of the photos. Symbols are numbered as they first appear.
    pub cards: Vec<ReadCard>,
    /// The blobs of each symbol.
    pub examples: Vec<Vec<usize>>,
    pub unread: Vec<(usize, UnreadCause)>,
    /// Parts of cards that are whole in another photo.
    pub glimpses: Vec<usize>,
    /// Coloured discs that are no card of the deck, such as backs and lids.
    pub ignored: Vec<usize>,
}

impl Reading {
    pub fn of(sightings: &[Sighting], progress: &dyn Progress) -> Result<Self> {
        let white = sightings.iter().filter(|it| it.is_white).count();
        // The cards themselves may be coloured, or lie under a very yellow lamp.
        let is_front = |it: &Sighting| it.is_white || 4 * white < sightings.len();
        let mut fronts: Vec<usize> =
            (0..sightings.len()).filter(|&at| is_front(&sightings[at])).collect();
        fronts.sort_by_key(|&at| sightings[at].is_obstructed());
        let (table, consensus) = best_consensus(sightings, &fronts, progress)?;
        let found = Identified::new(&table, sightings, consensus);

        let with = |test: fn(Identity) -> bool| {
            Vec::from_iter((0..sightings.len()).filter(|&at| test(found.identities[at])))
        };
        // A card in a coloured shadow is not white either, but it has the deck's symbols.
        let (unread, ignored): (Vec<usize>, _) =
            with(|identity| !matches!(identity, Identity::Card(_) | Identity::Glimpse))
                .into_iter()
                .partition(|&at| is_front(&sightings[at]) || found.has_known_symbol(&table, at));
        let strangers: Vec<usize> =
            unread.iter().copied().filter(|&at| found.is_stranger(&table, at)).collect();
        let is_mix = Consensus::among(&table, strangers.clone()).cards.len() >= MIN_SECOND_DECK;
        let cause = |at: usize| match &sightings[at] {
            it if it.is_cut_off => UnreadCause::CutOff,
            it if !it.overlapping.is_empty() => UnreadCause::Overlap,
            _ if found.identities[at] == Identity::Crowded => UnreadCause::Overlap,
            it if 2.0 * it.rim.radii().0 < SMALL_CARD => UnreadCause::TooSmall,
            _ if is_mix && strangers.contains(&at) => UnreadCause::OtherDeck,
            _ if found.identities[at] == Identity::Misfit => UnreadCause::Misfit,
            _ => UnreadCause::Unclear,
        };
        let unread = unread.iter().map(|&at| (at, cause(at))).collect();
        let glimpses = with(|identity| identity == Identity::Glimpse);
        let (cards, examples) = in_order(&found, sightings);
        Ok(Self { table, cards, examples, unread, glimpses, ignored })
    }
}

/// Tries the number of symbols that most cards seem to have, and others if few cards then agree.
fn best_consensus(
    sightings: &[Sighting],
    fronts: &[usize],
    progress: &dyn Progress,
) -> Result<(BlobTable, Consensus)> {
    let mut votes = BTreeMap::new();
    for sighting in fronts.iter().map(|&at| &sightings[at]) {
        let count = sighting.parts.likely_count.clamp(*PER_CARD.start(), *PER_CARD.end());
        *votes.entry(count).or_insert(0) += if sighting.is_obstructed() { 1 } else { 4 };
    }
    let usual = votes.iter().max_by_key(|(_, votes)| **votes).map_or(8, |(count, _)| *count);
    let attempt = |per_card: usize| -> Result<_> {
        let table = BlobTable::new(sightings, per_card, progress)?;
        let consensus = Consensus::among(&table, fronts.iter().copied());
        Ok((table, consensus))
    };
    let mut best = attempt(usual)?;
    for per_card in [usual - 1, usual + 1, usual - 2].into_iter().filter(|it| PER_CARD.contains(it))
    {
        // A few cards agree by chance with any number, and twice that number do not.
        let agreed = best.1.cards.len();
        if agreed >= 2 * best.0.per_card || fronts.len() < 2 * agreed.max(3) {
            break;
        }
        let other = attempt(per_card)?;
        if other.1.cards.len() >= 2 * agreed.max(3) {
            best = other;
        }
    }
    Ok(best)
}

fn in_order(found: &Identified, sightings: &[Sighting]) -> (Vec<ReadCard>, Vec<Vec<usize>>) {
    let mut by_card: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (at, identity) in found.identities.iter().enumerate() {
        if let Identity::Card(card) = identity {
            by_card.entry(*card).or_default().push(at);
        }
    }
    let mut by_card = Vec::from_iter(by_card);
    for (_, seen) in &mut by_card {
        let pixels = |at: usize| sightings[at].rim.radii().0 as u32;
        seen.sort_by_key(|&at| (sightings[at].is_obstructed(), Reverse(pixels(at))));
    }
    by_card.sort_by_key(|(_, seen)| seen[0]);
    let mut order: Vec<usize> = Vec::new();
    let mut number = |symbol: &usize| {
        order.iter().position(|known| known == symbol).unwrap_or_else(|| {
            order.push(*symbol);
            order.len() - 1
        })
    };
    let card = |(card, sightings): (usize, Vec<usize>)| {
        let mut symbols: Vec<usize> = found.cards[card].iter().map(&mut number).collect();
        symbols.sort_unstable();
        ReadCard { sightings, symbols }
    };
    let cards = by_card.into_iter().map(card).collect();
    (cards, order.iter().map(|&symbol| found.examples[symbol].clone()).collect())
}
