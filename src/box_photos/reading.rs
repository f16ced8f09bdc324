//! From all the sightings to a list of cards, and what keeps that list from being sure.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::blobs::{InkParts, PER_CARD};
use super::colours::{PixelColour, typical};
use super::descriptor::Hues;
use super::distances::BlobTable;
use super::groups::Consensus;
use super::identify::{Identified, Identity, whole_deck};
use super::sighting::Sighting;
use super::unread::UnreadCause;
use crate::error::Result;
use crate::progress::Progress;

/// A card with fewer pixels across it than this is blamed on its size, if it cannot be read.
const SMALL_CARD: f64 = 160.0;
/// Fewer cards than this agree by chance, whatever number of symbols is tried.
const MIN_AGREED: usize = 6;
/// So many cards that agree with each other, and not with the rest, are another deck.
const MIN_SECOND_DECK: usize = 4;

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
    /// The colour of the cards' paper, unless most are white.
    pub tint: Option<[u8; 3]>,
    pub unread: Vec<(usize, UnreadCause)>,
    /// Parts of cards that are whole in another photo.
    pub glimpses: Vec<usize>,
    /// Coloured discs with none of the deck's symbols, such as backs and lids.
    pub backs: Vec<usize>,
    /// The photo and the pixel of each disc that its owner says is no card of the box.
    pub dismissed: Vec<(usize, [i32; 2])>,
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
        let (unread, backs): (Vec<usize>, _) =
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
        let tints = cards.iter().filter_map(|card| sightings[card.sightings[0]].tint);
        let tints: Vec<PixelColour> = tints.map(|tint| tint.map(f32::from)).collect();
        let tint = (2 * tints.len() > cards.len()).then(|| typical(&tints, 0.5).map(|it| it as u8));
        Ok(Self { table, cards, examples, tint, unread, glimpses, backs, dismissed: Vec::new() })
    }
}

/// Tries the number of symbols that most cards seem to have, and others if few cards then agree.
fn best_consensus(
    sightings: &[Sighting],
    fronts: &[usize],
    progress: &dyn Progress,
) -> Result<(BlobTable, Consensus)> {
    let commonest = |count: fn(&InkParts) -> usize| {
        let mut votes = BTreeMap::new();
        for sighting in fronts.iter().map(|&at| &sightings[at]) {
            let count = count(&sighting.parts).clamp(*PER_CARD.start(), *PER_CARD.end());
            *votes.entry(count).or_insert(0) += if sighting.is_obstructed() { 1 } else { 4 };
        }
        votes.iter().max_by_key(|(_, votes)| **votes).map_or(8, |(count, _)| *count)
    };
    let (usual, by_gaps) = (commonest(|it| it.likely_count), commonest(|it| it.count_by_gaps));
    let attempt = |per_card: usize, hues: Hues| -> Result<_> {
        let table = BlobTable::new(sightings, per_card, hues, progress)?;
        let consensus = Consensus::among(&table, fronts.iter().copied());
        Ok((table, consensus))
    };
    // Large letters and captions pass for symbols, so the usual count may be far too high.
    let by_gaps = by_gaps.min(usual);
    let lower = (*PER_CARD.start()..usual).rev().filter(|&count| count != by_gaps);
    let counts = [by_gaps, usual + 1].into_iter().chain(lower);
    let counts = counts.filter(|count| *count != usual && PER_CARD.contains(count));
    let others = counts.map(|count| (count, Hues::Compared)).chain([(by_gaps, Hues::Ignored)]);
    let fixes_deck = |Consensus { cards, examples }: &Consensus| {
        4 * cards.len() >= 3 * fronts.len() && whole_deck(cards, examples.len()).is_some()
    };
    let mut best = attempt(usual, Hues::Compared)?;
    let mut is_fixed = fixes_deck(&best.1);
    for (per_card, hues) in others {
        // A few cards agree by chance with any number, and twice that number do not.
        let agreed = best.1.cards.len();
        if is_fixed || agreed >= 2 * best.0.per_card || fronts.len() < MIN_AGREED {
            break;
        }
        let other = attempt(per_card, hues)?;
        is_fixed = other.1.cards.len() >= MIN_AGREED && fixes_deck(&other.1);
        if is_fixed || other.1.cards.len() >= MIN_AGREED.max(2 * agreed) {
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
