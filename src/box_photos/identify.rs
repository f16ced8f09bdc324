//! Says which card of the deck each sighting is.
//!
//! The cards that agree usually fix the whole deck. Two of its cards share only one symbol, so a
//! sighting that shows most symbols of one card is that card, whatever became of the rest.

use std::cmp::Reverse;

use kurbo::Vec2;

use super::blobs::InkBlob;
use super::descriptor::Descriptor;
use super::distances::BlobTable;
use super::groups::Consensus;
use super::sighting::Sighting;
use crate::design::{Completion, Deck, Rule, complete};

/// A blob that is further than this from a symbol is no evidence for it.
pub const MAX_MATCH: f32 = 0.1;
/// A blob that is nearer than this to a symbol is plainly a picture of it.
const PLAIN_MATCH: f32 = 0.03;

/// A card whose symbols are squeezed by more than this was made round from too long an ellipse.
const MAX_SQUEEZE: f64 = 0.08;

/// What a sighting was found to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Identity {
    /// The card of this index.
    Card(usize),
    /// Too little shows to count it, but it agrees with a card that is whole in another photo.
    Glimpse,
    /// It plainly has symbols that no card of the deck has together.
    Misfit,
    /// It has the symbols of more than one card.
    Crowded,
    Unknown,
}

pub struct Identified {
    /// The whole deck where that is fixed, and otherwise the cards that agree.
    pub cards: Vec<Vec<usize>>,
    is_whole: bool,
    /// The blobs of each symbol. A symbol that is on no card of the photos has none.
    pub examples: Vec<Vec<usize>>,
    /// For each sighting.
    pub identities: Vec<Identity>,
}

/// How one sighting bears on one card.
struct Evidence {
    card: usize,
    /// Each blob that shows a symbol of the card, with that symbol.
    matches: Vec<(usize, usize)>,
    plain_matches: usize,
    /// The blobs that plainly show a symbol that the card does not have.
    contradictions: usize,
}

/// The `cards`, and then the rest of their deck, if only one deck has them.
pub fn whole_deck(cards: &[Vec<usize>], symbols: usize) -> Option<Vec<Vec<usize>>> {
    let deck = Deck { rule: Rule::CLASSIC, symbols, cards: cards.to_vec() };
    match (cards.len() > cards.first()?.len()).then(|| complete(&deck))? {
        Completion::Found { missing, unique: Some(true), .. } => {
            Some([deck.cards, missing].concat())
        }
        _ => None,
    }
}

impl Identified {
    pub fn new(table: &BlobTable, sightings: &[Sighting], consensus: Consensus) -> Self {
        let Consensus { mut cards, mut examples } = consensus;
        let whole = whole_deck(&cards, examples.len());
        let is_whole = whole.is_some();
        if let Some(whole) = whole {
            cards = whole;
            examples.resize(cards.iter().flatten().max().map_or(0, |last| last + 1), Vec::new());
        }
        let identities = vec![Identity::Unknown; sightings.len()];
        let mut found = Self { cards, is_whole, examples, identities };
        // Each card that is recognised adds examples, which may be nearer to another's blobs.
        for _ in 0..2 {
            for sighting in 0..sightings.len() {
                if !matches!(found.identities[sighting], Identity::Card(_)) {
                    found.identities[sighting] = found.recognise(table, sightings, sighting);
                }
            }
        }
        found
    }

    fn recognise(&mut self, table: &BlobTable, sightings: &[Sighting], index: usize) -> Identity {
        let sighting = &sightings[index];
        let distances: Vec<_> = table.on(index).map(|blob| self.distances(table, blob)).collect();
        // Where two cards overlap, a symbol may be the other's.
        let is_own = |blob: usize| !sighting.is_shared(table.descriptors[blob].centre);
        let is_plain = |blob: usize| is_own(blob) && self.is_typical(table, blob);
        let plain: Vec<usize> = table.on(index).filter(|&blob| is_plain(blob)).collect();
        let weigh = |card: usize| self.evidence(card, table.on(index).zip(&distances), &plain);
        let mut ranked: Vec<Evidence> = (0..self.cards.len()).map(weigh).collect();
        ranked.sort_by_key(|evidence| Reverse(evidence.matches.len()));
        let Some(best) = ranked.first() else { return Identity::Unknown };
        let count = best.matches.len();
        let lead = count - ranked.get(1).map_or(0, |next| next.matches.len());
        let mut same = (0..sightings.len())
            .filter(|&other| self.identities[other] == Identity::Card(best.card))
            .peekable();
        let is_known = same.peek().is_some();
        let is_in_photo = same.any(|other| sightings[other].photo == sighting.photo);
        // A piece of one symbol can pass for another, as one bean of three does for a potato.
        let is_in_pieces = sighting.parts.likely_count > table.per_card;
        let [own, foreign] = self.before_joining(table, sighting, best.card);
        // Small pieces, such as a sun's rays, may have been joined to the symbols beside them.
        let large =
            || self.plainly_shown(table, sighting.parts.large(), &sighting.image, best.card);
        let own = if count < table.per_card { own.max(large()[0]) } else { own };
        // One ellipse fits two cards that overlap by half.
        let is_overfull = foreign > 0 || 2 * sighting.parts.likely_count > 3 * table.per_card;
        // Where every blob is one of the card's symbols, no ink is left for a second card.
        let is_all_own = count == table.per_card;
        let (count, lead) = (count.max(own), lead + own.saturating_sub(count));
        let is_two_rims =
            !sighting.is_obstructed() && lead >= 2 && self.squeeze(table, best) > MAX_SQUEEZE;
        if is_two_rims || !is_all_own && (foreign > 1 || (sighting.is_rim_faint && is_overfull)) {
            Identity::Crowded
        } else if sighting.is_obstructed() && is_in_photo {
            Identity::Unknown
        } else if best.contradictions > 0 && !(is_in_pieces && count >= 5) {
            let is_plain = best.plain_matches + best.contradictions > table.per_card / 2;
            if is_plain && self.is_whole { Identity::Misfit } else { Identity::Unknown }
        } else if count > (table.per_card / 2).max(2) && lead >= 2 {
            self.learn(table, index, best);
            Identity::Card(best.card)
        } else if !is_in_photo && is_known && best.plain_matches >= 2 && lead >= 1 {
            Identity::Glimpse
        } else {
            Identity::Unknown
        }
    }

    /// The share by which a sighting's symbols are all narrower one way than on other cards. Two
    /// cards that lie nearly one on the other have the outline of a single card at a slant, and
    /// only this tells them from it.
    fn squeeze(&self, table: &BlobTable, evidence: &Evidence) -> f64 {
        let (mut sum, mut weights) = (Vec2::ZERO, 0.0);
        for &(blob, symbol) in &evidence.matches {
            let own = &table.descriptors[blob];
            // Squeezing changes a round shape most, and a thin one hardly at all.
            let weight = 1.0 - own.elongation.hypot2();
            let is_like = |&&it: &&usize| it != blob && table.distance(blob, it) < MAX_MATCH;
            for &example in self.examples[symbol].iter().filter(is_like) {
                sum += own.stretch_from(&table.descriptors[example]) * weight;
                weights += weight * weight;
            }
        }
        sum.length() / weights.max(1.0)
    }

    /// How many symbols of `card`, and how many others, a sighting plainly shows before its blobs
    /// are joined down to the number on a card. A wrong join hides two symbols.
    fn before_joining(&self, table: &BlobTable, sighting: &Sighting, card: usize) -> [usize; 2] {
        let Sighting { parts, image, .. } = sighting;
        if parts.likely_count <= table.per_card {
            return [0, 0];
        }
        self.plainly_shown(table, parts.blobs(parts.likely_count).iter(), image, card)
    }

    /// How many symbols of `card`, and how many others, some blobs of an image plainly are.
    fn plainly_shown<'a>(
        &self,
        table: &BlobTable,
        blobs: impl Iterator<Item = &'a InkBlob>,
        image: &[[u8; 3]],
        card: usize,
    ) -> [usize; 2] {
        let blobs: Vec<Descriptor> =
            blobs.map(|blob| Descriptor::new(blob, image, table.hues)).collect();
        let shows = |blob: &Descriptor, symbol: usize| {
            let is_near = |&&it: &&usize| blob.distance(&table.descriptors[it]) < PLAIN_MATCH;
            2 * self.examples[symbol].iter().filter(is_near).count() > self.examples[symbol].len()
        };
        let (own, others): (Vec<_>, Vec<_>) =
            blobs.iter().partition(|blob| self.cards[card].iter().any(|&it| shows(blob, it)));
        let shown = |&symbol: &usize| own.iter().any(|blob| shows(blob, symbol));
        let foreign = |&symbol: &usize| others.iter().any(|blob| shows(blob, symbol));
        let shown = self.cards[card].iter().copied().filter(shown).count().min(own.len());
        [shown, (0..self.examples.len()).filter(foreign).count()]
    }

    /// From a blob to the nearest example of each symbol. It vouches for itself only where it is
    /// the one example, and then no more strongly than any match.
    fn distances(&self, table: &BlobTable, blob: usize) -> Vec<f32> {
        let nearest = |examples: &Vec<usize>| {
            let others = examples.iter().filter(|&&it| table.owners[it] != table.owners[blob]);
            let alone = if *examples == [blob] { PLAIN_MATCH } else { f32::INFINITY };
            others.map(|&example| table.distance(blob, example)).fold(alone, f32::min)
        };
        self.examples.iter().map(nearest).collect()
    }

    /// Whether a blob is near to most examples of some symbol. One example may be a mere fragment.
    fn is_typical(&self, table: &BlobTable, blob: usize) -> bool {
        self.examples.iter().any(|examples| {
            let is_near = |&&it: &&usize| it != blob && table.distance(blob, it) < PLAIN_MATCH;
            2 * examples.iter().filter(is_near).count() > examples.len()
        })
    }

    fn evidence<'a>(
        &self,
        card: usize,
        blobs: impl Iterator<Item = (usize, &'a Vec<f32>)>,
        plain: &[usize],
    ) -> Evidence {
        let mut found = Evidence { card, matches: Vec::new(), plain_matches: 0, contradictions: 0 };
        for (blob, distances) in blobs {
            let least = distances.iter().copied().fold(f32::INFINITY, f32::min);
            let free = self.cards[card].iter().copied();
            let free = free.filter(|&symbol| found.matches.iter().all(|pair| pair.1 != symbol));
            let Some(symbol) = free.min_by(|&a, &b| distances[a].total_cmp(&distances[b])) else {
                break;
            };
            let on_card = self.cards[card].iter().map(|&it| distances[it]).fold(1.0, f32::min);
            let is_plain = least < PLAIN_MATCH && plain.contains(&blob);
            // Symbols that look alike cannot be told apart by so small a difference.
            if distances[symbol] < MAX_MATCH.min(1.5 * least + 0.005) {
                found.matches.push((blob, symbol));
                found.plain_matches += usize::from(is_plain);
            } else if is_plain && on_card > 3.0 * least + 0.03 {
                found.contradictions += 1;
            }
        }
        found
    }

    fn learn(&mut self, table: &BlobTable, sighting: usize, evidence: &Evidence) {
        let mut matches = evidence.matches.clone();
        let blobs = table.on(sighting).filter(|&blob| matches.iter().all(|pair| pair.0 != blob));
        let symbols = self.cards[evidence.card].iter().copied();
        let symbols = symbols.filter(|&symbol| matches.iter().all(|pair| pair.1 != symbol));
        // The one blob that is left over is the one symbol that is.
        if let (&[blob], &[symbol]) = (&*Vec::from_iter(blobs), &*Vec::from_iter(symbols)) {
            matches.push((blob, symbol));
        }
        for (blob, symbol) in matches {
            if !self.examples.iter().any(|examples| examples.contains(&blob)) {
                self.examples[symbol].push(blob);
            }
        }
    }

    /// Whether a sighting plainly shows any symbol of the deck.
    pub fn has_known_symbol(&self, table: &BlobTable, sighting: usize) -> bool {
        table.on(sighting).any(|blob| self.is_typical(table, blob))
    }

    /// Whether a sighting seems to be of another deck: few cards share exactly one symbol with it.
    pub fn is_stranger(&self, table: &BlobTable, sighting: usize) -> bool {
        let symbol = |blob: usize| {
            let distances = self.distances(table, blob).into_iter().enumerate();
            let nearest = distances.min_by(|a, b| a.1.total_cmp(&b.1));
            nearest.filter(|(_, distance)| *distance < 2.0 * PLAIN_MATCH).map(|(symbol, _)| symbol)
        };
        let symbols: Vec<usize> = table.on(sighting).filter_map(symbol).collect();
        let plays = |card: &&Vec<usize>| card.iter().filter(|it| symbols.contains(it)).count() == 1;
        2 * self.cards.iter().filter(plays).count() < self.cards.len()
    }
}
