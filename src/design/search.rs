//! Searches for large reduced decks, by exact cover under a symmetry.

use std::fmt;

use super::budget::StepBudget;
use super::deck::Deck;
use super::symmetry::{MAX_CARDS, Symmetry};
use crate::error::{Error, ProblemKind, Result, Setting, message};
use crate::progress::Progress;

const PER_CARD: std::ops::RangeInclusive<usize> = 2..=16;
/// The steps that each symmetry gets in the first round. Each later round gives four times as many.
const FIRST_STEP_BUDGET: u64 = 64_000;

/// What to look for.
#[derive(Clone, Copy, Debug)]
pub struct SearchOptions {
    pub per_card: usize,
    /// The number of cards. `None` asks for as many as can be found.
    pub cards: Option<usize>,
    /// The length of the rows. `None` tries every length.
    pub cycle: Option<usize>,
    pub steps: u64,
}

/// How a search ended.
#[derive(Clone, Debug)]
pub struct SearchOutcome {
    /// The largest deck found, and its symmetry in words.
    pub best: Option<(Deck, String)>,
    /// No reduced deck has more cards than this: k² − k + 1, for k symbols to a card.
    pub bound: usize,
    pub steps: u64,
    /// Whether the limit on steps ended it.
    pub stopped: bool,
}

impl fmt::Display for SearchOutcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((deck, symmetry)) = &self.best {
            let cards = deck.cards.len();
            let symbols = deck.symbols;
            let per_card = deck.per_card();
            writeln!(
                f,
                "Found a reduced deck of {cards} cards and {symbols} symbols, {per_card} to a \
                 card."
            )?;
            writeln!(f, "Its symmetry: {symmetry}.")?;
            if cards == self.bound {
                return write!(
                    f,
                    "It is the largest possible: no reduced deck has more than k² − k + 1 cards."
                );
            }
            writeln!(f, "A larger one may exist.")?;
        } else {
            writeln!(f, "Found no deck, which does not prove that there is none.")?;
        }
        f.write_str(match self.stopped {
            true => "The search stopped at its limit, which --work raises.",
            false => "The search ran through all its symmetries.",
        })
    }
}

pub fn search(options: SearchOptions, progress: &dyn Progress) -> Result<SearchOutcome> {
    let bound = checked_bound(options)?;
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
            progress.step(
                "Searching",
                ((options.steps - steps_left) >> 20) as usize,
                (options.steps >> 20) as usize,
            )?;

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
    Ok(SearchOutcome {
        best,
        bound,
        steps: options.steps - steps_left,
        stopped: !pending.is_empty(),
    })
}

fn checked_bound(SearchOptions { per_card, cards, cycle, .. }: SearchOptions) -> Result<usize> {
    if !PER_CARD.contains(&per_card) {
        return Err(Error::new(
            ProblemKind::OutOfRange,
            message!(
                "{per_card_option} {per_card} is outside what can be searched",
                per_card_option = Setting::PerCard,
                per_card
            ),
            message!(
                "try {low} to {high}, or see `roundel designs`",
                low = PER_CARD.start(),
                high = PER_CARD.end()
            ),
        ));
    }
    let bound = per_card * per_card - per_card + 1;
    let min_cards = per_card + 1;
    let max_cards = bound.min(MAX_CARDS);
    if let Some(cards) = cards.filter(|cards| !(min_cards..=max_cards).contains(cards)) {
        return Err(Error::new(
            ProblemKind::OutOfRange,
            message!(
                "{cards_option} {cards} is out of reach: a reduced deck of {per_card} to a card \
                 has {least} to {bound} cards, and the search takes at most {limit}",
                cards_option = Setting::Cards,
                cards,
                per_card,
                least = min_cards,
                bound,
                limit = MAX_CARDS
            ),
            message!("try {least} to {most}", least = min_cards, most = max_cards),
        ));
    }
    if let Some(cycle) =
        cycle.filter(|&c| c < 2 || c > max_cards || cards.is_some_and(|n| n % c > 1 || c > n))
    {
        return Err(Error::new(
            ProblemKind::OutOfRange,
            message!(
                "{cycle_option} {cycle} does not lay the cards out in rows",
                cycle_option = Setting::Cycle,
                cycle
            ),
            message!(
                "try a length from 2 to {most} that leaves at most one card over",
                most = max_cards
            ),
        ));
    }
    Ok(bound)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::progress::NoProgress;

    fn options(per_card: usize) -> SearchOptions {
        SearchOptions { per_card, cards: None, cycle: None, steps: 100_000_000 }
    }

    #[test]
    fn it_finds_the_small_planes() {
        for per_card in [2, 3, 4, 5, 6] {
            let outcome = search(options(per_card), &NoProgress).unwrap();
            assert_eq!(
                (outcome.best.unwrap().0.cards.len(), outcome.stopped),
                (outcome.bound, false)
            );
        }
    }

    #[test]
    fn it_finds_25_cards_of_seven_in_rows_of_five() {
        let options = SearchOptions { cards: Some(25), cycle: Some(5), ..options(7) };
        let (deck, _) = search(options, &NoProgress).unwrap().best.unwrap();
        assert_eq!((deck.cards.len(), deck.is_reduced(), deck.verify()), (25, true, Ok(())));
        assert!(deck.cards.iter().all(|card| card.len() == 7));
    }

    #[test]
    fn it_stops_at_its_step_limit() {
        let outcome = search(SearchOptions { steps: 1000, ..options(11) }, &NoProgress).unwrap();
        assert_eq!((outcome.best.is_none(), outcome.stopped, outcome.steps), (true, true, 1000));
    }
}
