//! Coordinates for the cards of a plane.

use super::budget::{StepBudget, StopReason};
use super::construct::plane;
use super::deck::{Deck, Rule, transpose};
use super::embed::embed;
use super::field::Field;

const MAX_STEPS: u64 = 200_000_000;

/// A plane's cards, laid out so that those which share a symbol lie on a line y = mx + c, with the
/// card at infinity for the slope m. For a prime order, that is arithmetic modulo the order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlaneGrid {
    pub order: usize,
    /// The card in each row (y) and column (x).
    pub cells: Vec<Vec<usize>>,
    /// The cards for the slopes 0, 1, … and last for the vertical.
    pub infinity: Vec<usize>,
}

/// `None` unless the deck is a whole plane.
pub fn grid(deck: &Deck) -> Option<PlaneGrid> {
    let q = deck.per_card().checked_sub(1).filter(|&q| q > 1)?;
    let whole = [deck.cards.len(), deck.symbols] == [q * q + q + 1; 2];
    if deck.rule != Rule::CLASSIC || !whole || deck.verify().is_err() {
        return None;
    }
    over_field(deck, q).or_else(|| over_any_plane(deck, q))
}

fn over_field(deck: &Deck, q: usize) -> Option<PlaneGrid> {
    let points = Deck::new(Rule::CLASSIC, &transpose(&plane(&Field::new(q)?)));
    let mut card_at = None;
    let _stopped = embed(&points, deck, &mut StepBudget(MAX_STEPS), &mut |embedding, _| {
        card_at = Some(embedding.cards);
        Err(StopReason::Enough)
    });
    let card_at = card_at?;
    let cells = (0..q).map(|y| (0..q).map(|x| card_at[x * q + y]).collect()).collect();
    Some(PlaneGrid { order: q, cells, infinity: card_at[q * q..].to_vec() })
}

/// From order 9 on, some planes come from no field. Their rows and columns are still lines.
fn over_any_plane(deck: &Deck, q: usize) -> Option<PlaneGrid> {
    let holders = transpose(&deck.cards);
    let infinity = holders.first()?.clone();
    let lines_through = |card: usize| deck.cards[card].iter().filter(|&&symbol| symbol != 0);
    let (across, down) = (*infinity.first()?, *infinity.last()?);
    let row = |&row: &usize| {
        let meeting = |&column: &usize| holders[row].iter().find(|c| holders[column].contains(c));
        lines_through(down).map(|column| meeting(column).copied()).collect()
    };
    Some(PlaneGrid {
        order: q,
        cells: lines_through(across).map(row).collect::<Option<_>>()?,
        infinity,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::find;

    fn shuffled(q: usize) -> Deck {
        find(&format!("classic-{}", q * q + q + 1)).unwrap().build().shuffled(0)
    }

    fn share_a_symbol(deck: &Deck, mut cards: Vec<usize>) -> bool {
        cards.sort_unstable();
        transpose(&deck.cards).contains(&cards)
    }

    #[test]
    fn every_line_of_the_grid_shares_a_symbol() {
        for q in [2, 3, 4, 5, 7, 8, 9, 11, 16] {
            let deck = shuffled(q);
            let field = Field::new(q).unwrap();
            let PlaneGrid { cells, infinity, .. } = grid(&deck).unwrap();
            for (m, c) in (0..q * q).map(|line| (line / q, line % q)) {
                let line = (0..q).map(|x| cells[field.add(field.mul(m, x), c)][x]);
                assert!(share_a_symbol(&deck, line.chain([infinity[m]]).collect()), "order {q}");
            }
        }
    }

    #[test]
    fn rows_and_columns_need_no_field() {
        let deck = shuffled(9);
        let PlaneGrid { cells, infinity, .. } = over_any_plane(&deck, 9).unwrap();
        for i in 0..9 {
            assert!(share_a_symbol(&deck, [&cells[i][..], &infinity[..1]].concat()));
            assert!(share_a_symbol(
                &deck,
                cells.iter().map(|r| r[i]).chain([infinity[9]]).collect()
            ));
        }
    }

    #[test]
    fn a_part_of_a_plane_has_no_grid() {
        assert_eq!(grid(&shuffled(3).reduced_to(12)), None);
    }
}
