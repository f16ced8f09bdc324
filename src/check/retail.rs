//! Recognises the retail box, which is sold with 55 of its design's 57 cards.

use std::collections::HashSet;

use super::report::CompletedDeck;
use super::spelling::letters;

pub const RETAIL_DESIGN: &str = "classic-57";
const RETAIL_LIST: &str = include_str!("../../examples/retail-55.csv");

/// Which of the missing cards the retail box is sold without, counted from 0. There are none if
/// the deck is not recognisably that box.
///
/// Owners call some symbols by other names, so only the names that both lists use are compared.
pub fn never_in_box(whole: &CompletedDeck) -> Vec<usize> {
    let lines = RETAIL_LIST.lines().filter(|line| !line.starts_with('#'));
    let retail: Vec<HashSet<String>> =
        lines.map(|line| line.split(',').map(letters).collect()).collect();
    let names: Vec<String> = whole.names.iter().map(|name| letters(name)).collect();
    let known: Vec<bool> =
        names.iter().map(|name| retail.iter().any(|card| card.contains(name))).collect();
    let is_sold = |card: &[usize]| {
        retail.iter().any(|sold| card.iter().all(|&s| !known[s] || sold.contains(&names[s])))
    };
    let cards = &whole.deck.cards;
    let unsold: Vec<usize> = (0..cards.len()).filter(|&card| !is_sold(&cards[card])).collect();
    let mostly_known = known.iter().filter(|&&known| known).count() * 2 > names.len();
    if !mostly_known || retail.len() + unsold.len() != cards.len() {
        return Vec::new();
    }
    unsold.iter().filter_map(|card| card.checked_sub(whole.listed)).collect()
}
