//! A card in the view of the deck or of a task.

use serde::Serialize;

use crate::pipeline::PackedDeck;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CardView {
    /// The card's number in the whole deck, from 1.
    pub number: usize,
    pub symbols: Vec<usize>,
}

impl CardView {
    pub fn all(PackedDeck { deck, cards, .. }: &PackedDeck) -> Vec<Self> {
        let view = |index: usize| Self {
            number: index + 1,
            symbols: deck.dealt.deck.cards[index].clone(),
        };
        cards.iter().map(|card| view(card.index)).collect()
    }
}
