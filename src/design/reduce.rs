//! Smaller decks. Any subset of a deck obeys its rule, so the only question is which cards to drop.

use super::deck::{Deck, transpose};

impl Deck {
    /// The cards that show none of these symbols.
    pub(super) fn without(&self, symbols: &[usize]) -> Self {
        let mut cards = self.cards.clone();
        cards.retain(|card| !card.iter().any(|symbol| symbols.contains(symbol)));
        Self::new(self.rule, &cards)
    }

    /// A subset that uses at most `symbols` symbols. The rarest symbol is dropped, with its cards,
    /// until few enough are left.
    pub(super) fn limited_to(mut self, symbols: usize) -> Self {
        while self.symbols > symbols {
            let holders = transpose(&self.cards);
            let rarest = (0..holders.len()).min_by_key(|&symbol| holders[symbol].len());
            self = self.without(rarest.as_slice());
        }
        self
    }

    /// A subset of `count` cards, with the symbols about equally common.
    pub fn reduced_to(&self, count: usize) -> Self {
        let mut uses: Vec<usize> = transpose(&self.cards).iter().map(Vec::len).collect();
        let max_uses = uses.iter().copied().max().unwrap_or(0);
        // A symbol on n cards weighs 9^−n, scaled to a whole number. The lightest card is dropped,
        // so cards with rare symbols are kept.
        let weights: Vec<u128> =
            (0..=max_uses).map(|n| 9_u128.saturating_pow((max_uses - n) as u32)).collect();
        let mut cards = self.cards.clone();
        while cards.len() > count {
            let weight = |card: &[usize]| {
                card.iter().fold(0_u128, |sum, &symbol| sum.saturating_add(weights[uses[symbol]]))
            };
            let lightest = (0..cards.len()).min_by_key(|&card| weight(&cards[card])).unwrap_or(0);
            cards.remove(lightest).into_iter().for_each(|symbol| uses[symbol] -= 1);
        }
        Self::new(self.rule, &cards)
    }
}
