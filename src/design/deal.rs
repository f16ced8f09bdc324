//! Shuffles a design by a seed. The same seed must give the same deck in every release.

use super::catalogue::Design;
use super::construct::parabola;
use super::deck::Deck;
use super::field::Field;
use super::sizes::cards_left;
use crate::random::Random;

impl Design {
    /// A shuffled part of the design that uses at most `symbols` symbols. It has `cards` cards, or
    /// else as many as the symbols allow. `None` if there are too few symbols for that.
    pub(crate) fn deal_within(
        &self,
        cards: Option<usize>,
        symbols: usize,
        seed: u64,
    ) -> Option<Deck> {
        let mut deck = self.build();
        let missing_symbols = self.symbols.saturating_sub(symbols);
        let mut min_playable = self.cards / 2 + 1;
        if let Some(q) = self.order() {
            // Removing whole symbols keeps the others more even than dropping single cards does.
            let spare = cards.and_then(|cards| (0..=q).rfind(|&d| cards_left(q, d) >= cards));
            let removed = missing_symbols.max(spare.unwrap_or(0)).min(q);
            deck = deck.without(&parabola(&Field::new(q)?)[..removed]);
            min_playable = cards_left(q, q).max(3);
        }
        let deck = deck.limited_to(symbols);
        let enough = deck.cards.len() >= cards.unwrap_or(min_playable);
        enough.then(|| deck.reduced_to(cards.unwrap_or(self.cards)).shuffled(seed))
    }
}

impl Deck {
    /// With its symbols renumbered and its cards reordered. Each card's symbols ascend.
    pub fn shuffled(mut self, seed: u64) -> Self {
        let mut renamed: Vec<usize> = (0..self.symbols).collect();
        Random::new(seed, "deal symbols", 0).shuffle(&mut renamed);
        Random::new(seed, "deal cards", 0).shuffle(&mut self.cards);
        for card in &mut self.cards {
            card.iter_mut().for_each(|symbol| *symbol = renamed[*symbol]);
            card.sort_unstable();
        }
        self
    }
}
