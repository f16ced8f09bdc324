//! How many cards a number of symbols gives, and which plane gives the most.

use serde::Serialize;

use super::catalogue::{Design, catalogue};
use super::deck::Rule;

/// The symbols of the smallest whole deck.
pub const MIN_SYMBOLS: usize = 7;
/// Up to so many symbols of the user's own are all dealt by default. The next deck takes 73.
const MAX_ALL_DEALT: usize = 57;

/// The deck that some more symbols would give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct NextDeck {
    pub more_symbols: usize,
    pub cards: usize,
    pub per_card: usize,
}

/// The smallest classic deck with room for all `symbols`. `None` if [`best_plane`] uses them all
/// already, or there are too many to deal by default.
pub fn deck_for_all(symbols: usize) -> Option<Design> {
    let uses_all = best_plane(symbols).is_some_and(|(plane, _)| plane.symbols >= symbols);
    let has_room = |design: &Design| design.rule == Rule::CLASSIC && design.symbols >= symbols;
    catalogue().into_iter().find(has_room).filter(|_| !uses_all && symbols <= MAX_ALL_DEALT)
}

/// The fewest more symbols that give a deck of more cards.
pub fn next_deck(symbols: usize) -> Option<NextDeck> {
    let now = best_plane(symbols).map_or(0, |(_, cards)| cards);
    let reached = planes().filter_map(|plane| {
        let min_symbols = symbols.saturating_add(1).max(MIN_SYMBOLS);
        (min_symbols..=plane.symbols).find(|&n| cards_from(&plane, n) > now)
    });
    let enough = reached.min()?;
    let (plane, cards) = best_plane(enough)?;
    Some(NextDeck { more_symbols: enough - symbols, cards, per_card: plane.per_card })
}

/// The projective planes of the catalogue, from the smallest.
pub fn planes() -> impl Iterator<Item = Design> {
    catalogue().into_iter().filter(|design| design.order().is_some())
}

/// The cards left in the plane of order q when `removed` symbols are dropped, no three of them on
/// one card.
pub fn cards_left(q: usize, removed: usize) -> usize {
    q * q + q + 1 + removed * removed.saturating_sub(1) / 2 - removed * (q + 1)
}

/// The cards of a plane that can be made from `symbols` symbols.
fn cards_from(plane: &Design, symbols: usize) -> usize {
    let missing_symbols = plane.symbols.saturating_sub(symbols);
    plane.order().filter(|&q| missing_symbols <= q).map_or(0, |q| cards_left(q, missing_symbols))
}

/// The plane that gives most cards, the smaller on a tie, and how many it gives.
pub fn best_plane(symbols: usize) -> Option<(Design, usize)> {
    let plane = planes().min_by_key(|plane| std::cmp::Reverse(cards_from(plane, symbols)))?;
    let cards = cards_from(&plane, symbols);
    (symbols >= MIN_SYMBOLS).then_some((plane, cards))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_deck_takes_the_fewest_more_symbols() {
        assert_eq!(next_deck(3), Some(NextDeck { more_symbols: 4, cards: 7, per_card: 3 }));
        assert_eq!(next_deck(40), Some(NextDeck { more_symbols: 14, cards: 36, per_card: 8 }));
        assert_eq!(next_deck(56), Some(NextDeck { more_symbols: 1, cards: 57, per_card: 8 }));
        assert_eq!(next_deck(1057), None);
    }
}
