//! Finds cards that were typed over two lines.

use super::report::Mistake;
use crate::error::message;
use crate::input::cards::CardList;

/// The list with each such card in one piece, and a mistake on the card's first line for each.
pub fn join(list: &CardList, per_card: usize) -> (CardList, Vec<Mistake>) {
    let mut joined = CardList { cards: Vec::new(), lines: Vec::new(), ..list.clone() };
    let mut mistakes = Vec::new();
    for (card, &line) in list.cards.iter().zip(&list.lines) {
        match joined.cards.last_mut().zip(joined.lines.last()) {
            Some((start, &first))
                if start.len() + card.len() == per_card
                    && start.len().min(card.len()) > 0
                    && !card.iter().any(|symbol| start.contains(symbol)) =>
            {
                start.extend(card);
                let wording = message!("card-goes-on", place = list.unit.numbered([line]));
                mistakes.push(Mistake::new(first, wording, None));
            }
            _ => {
                joined.cards.push(card.clone());
                joined.lines.push(line);
            }
        }
    }
    (joined, mistakes)
}
