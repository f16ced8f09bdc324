//! Shuffles a design by a seed. The same seed must give the same deck in every release.

use super::catalogue::Design;
use super::construct::parabola;
use super::deck::Deck;
use super::error::DesignError;
use super::field::Field;
use super::sizes::cards_left;
use crate::random::Random;

impl Design {
    /// The whole deck, with its cards and its symbols' numbers shuffled. Symbols are numbered from
    /// 0, and ascend on each card.
    ///
    /// A seed gives the same deck in every release. It is the deck of `roundel make --design NAME
    /// --seed SEED`, where number n is the nth of a folder's pictures in the order of their names.
    pub fn deal(&self, seed: u64) -> Vec<Vec<usize>> {
        self.build().shuffled(seed).cards
    }

    /// Deals only `count` cards, as `--cards` does. They are chosen to keep the symbols about
    /// equally common. Any symbols that they lack are left out, and the rest are numbered from 0.
    ///
    /// # Errors
    ///
    /// If `count` is more than the design has, or fewer than its rule compares.
    pub fn deal_part(&self, count: usize, seed: u64) -> Result<Vec<Vec<usize>>, DesignError> {
        if count < self.rule.cards {
            return Err(DesignError::TooFewCards { count, min: self.rule.cards });
        }
        let deck = self.deal_within(Some(count), self.symbols, seed);
        Ok(deck.ok_or(DesignError::TooManyCards { count, max: self.cards })?.cards)
    }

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
