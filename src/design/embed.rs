//! Finds a deck inside a larger one, whatever the order of its cards and the names of its symbols.

use std::collections::BTreeMap;

use super::budget::{SearchResult, StepBudget};
use super::deck::{Deck, transpose};
use crate::random::Random;

/// One of the two decks, with hashes of how it relates to the cards that are paired so far.
struct PairingState<'a> {
    cards: &'a [Vec<usize>],
    holders: Vec<Vec<usize>>,
    /// For each symbol, a hash of the paired cards that it is on.
    patterns: Vec<u64>,
    /// For each card, a hash of its symbols' patterns. Only cards with equal ones can be paired.
    profiles: Vec<u64>,
    paired: Vec<bool>,
    /// For each symbol, how many paired cards it is on.
    paired_counts: Vec<usize>,
}

/// Mixes a pattern's bits, so that sums of patterns do not collide. Zero maps to zero.
fn mix_hash(pattern: u64) -> u64 {
    (pattern ^ pattern >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
}

impl<'a> PairingState<'a> {
    fn new(deck: &'a Deck) -> Self {
        Self {
            cards: &deck.cards,
            holders: transpose(&deck.cards),
            patterns: vec![0; deck.symbols],
            profiles: vec![0; deck.cards.len()],
            paired: vec![false; deck.cards.len()],
            paired_counts: vec![0; deck.symbols],
        }
    }

    /// Pairs a card under this tag, or undoes that. Returns the steps that it took.
    fn toggle(&mut self, card: usize, tag: u64) -> usize {
        self.paired[card] ^= true;
        let mut work = 0;
        for &symbol in &self.cards[card] {
            let old = self.patterns[symbol];
            self.patterns[symbol] ^= tag;
            self.paired_counts[symbol] =
                self.paired_counts[symbol] + 2 * usize::from(self.paired[card]) - 1;
            let change = mix_hash(old ^ tag).wrapping_sub(mix_hash(old));
            for &holder in &self.holders[symbol] {
                self.profiles[holder] = self.profiles[holder].wrapping_add(change);
            }
            work += 4 + self.holders[symbol].len();
        }
        work
    }

    fn free(&self) -> impl Iterator<Item = usize> {
        (0..self.cards.len()).filter(|&card| !self.paired[card])
    }
}

/// Where a part lies in a whole.
pub struct Embedding {
    /// For each card of the part, the card of the whole.
    pub cards: Vec<usize>,
    /// For each symbol of the part, the symbol of the whole.
    pub symbols: Vec<usize>,
}

type OnEmbedding<'a> = dyn FnMut(Embedding, &mut StepBudget) -> SearchResult + 'a;

/// Calls `found` with each way in which the cards of `part` are cards of `whole`.
pub fn embed(
    part: &Deck,
    whole: &Deck,
    steps: &mut StepBudget,
    found: &mut OnEmbedding,
) -> SearchResult {
    let mut random = Random::new(0, "embedding", 0);
    let tags = part.cards.iter().map(|_| random.bits()).collect();
    let image = vec![0; part.cards.len()];
    Pairing {
        part: PairingState::new(part),
        whole: PairingState::new(whole),
        tags,
        image,
        fixed_by: part.rule.cards,
    }
    .extend(steps, found)
}

struct Pairing<'a> {
    part: PairingState<'a>,
    whole: PairingState<'a>,
    tags: Vec<u64>,
    image: Vec<usize>,
    /// A symbol is known once it is on this many paired cards.
    fixed_by: usize,
}

impl Pairing<'_> {
    fn extend(&mut self, steps: &mut StepBudget, found: &mut OnEmbedding) -> SearchResult {
        let Some((card, matches)) = self.most_constrained(steps)? else {
            steps.spend(40 * (self.whole.holders.len() + self.whole.cards.len()))?;
            return self.embedding().map_or(Ok(()), |embedding| found(embedding, steps));
        };
        let tag = self.tags[card];
        steps.spend(2 * self.part.toggle(card, tag))?;
        for other in matches {
            self.image[card] = other;
            steps.spend(2 * self.whole.toggle(other, tag))?;
            self.extend(steps, found)?;
            self.whole.toggle(other, tag);
        }
        self.part.toggle(card, tag);
        Ok(())
    }

    /// The free card of the part that is best paired next, and the cards that it could be.
    fn most_constrained(
        &self,
        steps: &mut StepBudget,
    ) -> SearchResult<Option<(usize, Vec<usize>)>> {
        let part = &self.part;
        let whole = &self.whole;
        steps.spend(12 * (whole.cards.len() + part.cards.len()))?;
        let mut profiles: Vec<u64> = whole.free().map(|card| whole.profiles[card]).collect();
        profiles.sort_unstable();
        let choices = |card: usize| {
            let profile = part.profiles[card];
            profiles.partition_point(|&p| p <= profile) - profiles.partition_point(|&p| p < profile)
        };
        let Some(mut next) = part.free().min_by_key(|&card| choices(card)) else { return Ok(None) };
        if choices(next) > 1 {
            steps.spend(4 * part.cards.iter().map(Vec::len).sum::<usize>())?;
            let scores = self.information_scores();
            next = part
                .free()
                .max_by_key(|&card| (scores[card] << 16) / choices(card) as u64)
                .unwrap_or(next);
        }
        let matches = whole.free().filter(|&other| whole.profiles[other] == part.profiles[next]);
        Ok(Some((next, matches.collect())))
    }

    /// How much pairing each card would tell about the others. A wrong guess fails soonest if it
    /// fixes a symbol on cards that have fixed symbols already.
    fn information_scores(&self) -> Vec<u64> {
        let part = &self.part;
        let mut weights = vec![0; part.cards.len()];
        for card in part.free() {
            let fixed = part.cards[card]
                .iter()
                .filter(|&&symbol| part.paired_counts[symbol] >= self.fixed_by);
            weights[card] = 1 + 64 * fixed.count() as u64;
        }
        let mut scores = vec![1; part.cards.len()];
        for (cards, _) in part
            .holders
            .iter()
            .zip(&part.paired_counts)
            .filter(|&(_, paired_counts)| paired_counts + 1 == self.fixed_by)
        {
            let total: u64 = cards.iter().map(|&card| weights[card]).sum();
            cards.iter().for_each(|&card| scores[card] += total - weights[card]);
        }
        scores
    }

    /// Pairs the symbols by the cards that they are on. It compares exactly, as hashes can collide.
    fn embedding(&self) -> Option<Embedding> {
        let chosen: Vec<_> =
            self.image.iter().map(|&card| self.whole.cards[card].clone()).collect();
        let mut symbols_on: BTreeMap<Vec<usize>, Vec<usize>> = BTreeMap::new();
        for (symbol, cards) in transpose(&chosen).into_iter().enumerate() {
            symbols_on.entry(cards).or_default().push(symbol);
        }
        let symbols = self.part.holders.iter().map(|cards| symbols_on.get_mut(cards)?.pop());
        Some(Embedding { cards: self.image.clone(), symbols: symbols.collect::<Option<_>>()? })
    }
}
