//! Searches for large reduced decks, by exact cover under a symmetry.

use super::budget::StepBudget;
use super::deck::Deck;
use super::error::DesignError;
use super::symmetry::{MAX_CARDS, Symmetry};

/// The steps that each symmetry gets in the first round. Each later round gives four times as many.
const FIRST_STEP_BUDGET: u64 = 64_000;

/// What to look for. A search handles at most [`MAX_CARDS`] cards.
#[derive(Clone, Copy, Debug)]
pub struct SearchOptions {
    pub per_card: usize,
    /// The number of cards. `None` asks for as many as can be found.
    pub cards: Option<usize>,
    /// The length of the rows. `None` tries every length.
    pub cycle: Option<usize>,
    pub steps: u64,
}

impl SearchOptions {
    /// No reduced deck has more cards than this: k² − k + 1, for k symbols to a card.
    pub fn bound(&self) -> usize {
        self.per_card * self.per_card - self.per_card + 1
    }
}

/// How a search ended.
#[derive(Clone, Debug)]
pub struct SearchOutcome {
    /// The largest deck found, and its symmetry in words.
    pub best: Option<(Deck, String)>,
    pub steps: u64,
    /// Whether the limit on steps ended it.
    pub stopped: bool,
}

/// Calls `on_progress` with the steps taken so far. An error from it ends the search.
pub fn search<E: From<DesignError>>(
    options: SearchOptions,
    on_progress: impl Fn(u64) -> Result<(), E>,
) -> Result<SearchOutcome, E> {
    let bound = options.bound();
    let sizes =
        options.cards.map_or(options.per_card + 1..=bound.min(MAX_CARDS), |cards| cards..=cards);
    let mut pending: Vec<Symmetry> = sizes.flat_map(Symmetry::all).collect();
    pending.retain(|symmetry| options.cycle.is_none_or(|cycle| cycle == symmetry.cycle));
    // A large group leaves few orbits, so its search is likely to finish. It goes first, and gets
    // more steps.
    pending.sort_by_key(|symmetry| (symmetry.pair_orbits(), std::cmp::Reverse(symmetry.cards)));
    let mut best: Option<(Deck, String)> = None;
    let mut steps_left = options.steps;
    let mut step_budget = FIRST_STEP_BUDGET;
    while !pending.is_empty() && steps_left > 0 {
        for symmetry in std::mem::take(&mut pending) {
            if best.as_ref().is_some_and(|(deck, _)| deck.cards.len() >= symmetry.cards) {
                continue;
            }
            on_progress(options.steps - steps_left)?;

            let granted = step_budget
                .saturating_mul((8192 / symmetry.pair_orbits().pow(2)).clamp(1, 64) as u64)
                .min(steps_left);
            let mut steps = StepBudget(granted);
            match symmetry.deck(options.per_card, &mut steps) {
                Ok(Some(deck)) => {
                    deck.verify()?;
                    best = Some((deck, symmetry.describe()));
                }
                Ok(None) => {}
                Err(_) => pending.push(symmetry),
            }
            steps_left -= granted - steps.0;
        }
        pending.retain(|s| best.as_ref().is_none_or(|(deck, _)| deck.cards.len() < s.cards));
        step_budget = step_budget.saturating_mul(4);
    }
    Ok(SearchOutcome { best, steps: options.steps - steps_left, stopped: !pending.is_empty() })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn search(options: SearchOptions) -> SearchOutcome {
        super::search::<DesignError>(options, |_| Ok(())).unwrap()
    }

    fn options(per_card: usize) -> SearchOptions {
        SearchOptions { per_card, cards: None, cycle: None, steps: 100_000_000 }
    }

    #[test]
    fn it_finds_the_small_planes() {
        for per_card in [2, 3, 4, 5, 6] {
            let outcome = search(options(per_card));
            assert_eq!(
                (outcome.best.unwrap().0.cards.len(), outcome.stopped),
                (options(per_card).bound(), false)
            );
        }
    }

    #[test]
    fn it_finds_25_cards_of_seven_in_rows_of_five() {
        let options = SearchOptions { cards: Some(25), cycle: Some(5), ..options(7) };
        let (deck, _) = search(options).best.unwrap();
        assert_eq!((deck.cards.len(), deck.is_reduced(), deck.verify()), (25, true, Ok(())));
        assert!(deck.cards.iter().all(|card| card.len() == 7));
    }

    #[test]
    fn it_stops_at_its_step_limit() {
        let outcome = search(SearchOptions { steps: 1000, ..options(11) });
        assert_eq!((outcome.best.is_none(), outcome.stopped, outcome.steps), (true, true, 1000));
    }
}
