//! The cards that a deck lacks to be a whole design.
//!
//! Exact cover tries every design with the right parameters, so it can prove that an answer is
//! unique, or that there is none. Where too few cards are left for that, the deck is searched for
//! inside the design that Roundel builds.

mod by_cover;
#[cfg(test)]
mod tests;

use super::budget::{STEPS_PER_ENTRY, SearchResult, StepBudget, StopReason};
use super::catalogue::{Design, catalogue};
use super::deck::{Deck, Rule, breaches, transpose};
use super::embed::{Embedding, embed};
use super::extend::compatible_cards;
use super::parameters::{DesignParameters, Existence};
use by_cover::CompletionSearch;

const MAX_COVER_STEPS: u64 = 250_000_000;
const MAX_EMBED_STEPS: u64 = 200_000_000;

type CardSets = Vec<Vec<usize>>;

/// What a deck lacks to be a whole design.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Completion {
    /// It is part of a design, or the whole of it.
    #[non_exhaustive]
    Found {
        /// The design's name, or its numbers `t-v-k-λ` for a plane that the catalogue lacks.
        design: String,
        /// The cards to add, if any.
        missing: Vec<Vec<usize>>,
        /// Whether no other cards would do, apart from the numbering of symbols that the deck
        /// never shows. `None` if the search for a second answer reached its limit.
        unique: Option<bool>,
    },
    /// It is part of no design with the numbers of one in the catalogue, and of no projective
    /// plane, which is a whole classic deck of any size.
    Impossible,
    /// The search reached its limit without an answer, or could not try every design of this size.
    Unsettled,
}

/// Completes a valid deck. Symbols that it never shows are numbered on from its own.
pub fn complete(deck: &Deck) -> Completion {
    let per_card = deck.per_card();
    let design = catalogue().into_iter().find(|d| d.rule == deck.rule && d.per_card == per_card);
    let plane = DesignParameters {
        rule: deck.rule,
        cards: per_card * per_card - per_card + 1,
        block: per_card,
    };
    let (numbers, cards, symbols) = match &design {
        Some(design) => (DesignParameters::parse(&design.numbers), design.cards, design.symbols),
        None if deck.rule != Rule::CLASSIC || per_card < 2 => return Completion::Impossible,
        None if matches!(plane.verdict(), Existence::Impossible(_)) => {
            return Completion::Impossible;
        }
        None => (Some(plane), plane.cards, plane.cards),
    };
    let same_size = deck.cards.iter().all(|card| card.len() == per_card);
    let holders = transpose(&deck.cards);
    let max_uses = holders.iter().map(Vec::len).max().unwrap_or(0);
    let too_common = numbers.is_some_and(|numbers| max_uses > numbers.block);
    if !same_size || too_common || deck.cards.len() > cards || deck.symbols > symbols {
        return Completion::Impossible;
    }
    let name = design.as_ref().map_or_else(|| plane.to_string(), |design| design.name.clone());
    if deck.cards.len() == cards && deck.symbols == symbols {
        return Completion::Found { design: name, missing: Vec::new(), unique: Some(true) };
    }

    let mut answers = Answers { known: deck.symbols, first: None };
    let mut searched = Err(StopReason::OutOfSteps);
    // With one symbol on every card, two missing cards can have the same known symbols, and exact
    // cover cannot choose an option twice.
    let is_unsearchable = numbers.is_some() && max_uses == deck.cards.len();
    let numbers = numbers.filter(|_| !is_unsearchable);
    if let Some(numbers) = numbers {
        searched = CompletionSearch::new(deck, &holders, numbers).run(&mut answers);
    } else if deck.symbols == symbols
        && let Some(missing) = all_compatible_cards(deck, cards)
    {
        searched = answers.record(&missing);
    }
    if let (Err(StopReason::OutOfSteps), Some(design)) = (searched, &design) {
        let embedded = complete_by_embedding(deck, design, &mut answers);
        // Exhausting one design proves nothing about other designs with the same parameters.
        searched = if numbers.is_some() { embedded.and(searched) } else { embedded };
    }
    let unique = match searched {
        Ok(()) => Some(true),
        Err(StopReason::Enough) => Some(false),
        Err(StopReason::OutOfSteps) => None,
    };
    match (answers.first, unique) {
        (Some(missing), _) => Completion::Found { design: name, missing, unique },
        (None, Some(_)) if !is_unsearchable => Completion::Impossible,
        (None, _) => Completion::Unsettled,
    }
}

/// Keeps the first answer, and ends the search at a different one.
struct Answers {
    known: usize,
    first: Option<CardSets>,
}

impl Answers {
    fn record(&mut self, missing: &[Vec<usize>]) -> SearchResult {
        let missing = self.canonical(missing);
        if *self.first.get_or_insert_with(|| missing.clone()) == missing {
            Ok(())
        } else {
            Err(StopReason::Enough)
        }
    }

    /// A canonical form, independent of the order of the cards and the numbers of the unknown
    /// symbols.
    fn canonical(&self, missing: &[Vec<usize>]) -> CardSets {
        let mut cards = missing.to_vec();
        cards.iter_mut().for_each(|card| card.sort_unstable());
        cards.sort_by_cached_key(|card| {
            Vec::from_iter(card.iter().copied().filter(|&s| s < self.known))
        });
        let mut holders = transpose(&cards);
        if let Some(unknown) = holders.get_mut(self.known..) {
            unknown.sort();
        }
        transpose(&holders)
    }
}

/// The full cards of known symbols that could join the deck, if together they make it whole.
fn all_compatible_cards(deck: &Deck, whole: usize) -> Option<CardSets> {
    let mut cards = deck.cards.clone();
    let every_symbol = Vec::from_iter(0..deck.symbols);
    let searched =
        compatible_cards(deck, &every_symbol, &mut StepBudget(MAX_COVER_STEPS / 4), &mut |card| {
            cards.extend((card.len() == deck.per_card()).then_some(card));
            if cards.len() > whole { Err(StopReason::Enough) } else { Ok(()) }
        });
    let fits =
        searched.is_ok() && cards.len() == whole && breaches(&cards, deck.rule, 1).is_empty();
    fits.then(|| cards.split_off(deck.cards.len()))
}

/// Records the completions that are isomorphic to the design that Roundel builds.
fn complete_by_embedding(deck: &Deck, design: &Design, answers: &mut Answers) -> SearchResult {
    let whole = design.build();
    let holders = transpose(&deck.cards);
    let mut alike: Vec<usize> = (0..deck.symbols).collect();
    alike.sort_by_key(|&symbol| &holders[symbol]);
    embed(
        deck,
        &whole,
        &mut StepBudget(MAX_EMBED_STEPS),
        &mut |Embedding { cards, symbols }, steps| {
            let cost = STEPS_PER_ENTRY * design.cards * design.per_card;
            let mut renamed = vec![usize::MAX; whole.symbols];
            symbols.iter().enumerate().for_each(|(ours, &theirs)| renamed[theirs] = ours);
            let unknown = renamed.iter_mut().filter(|symbol| **symbol == usize::MAX);
            unknown.zip(deck.symbols..).for_each(|(symbol, number)| *symbol = number);
            let missing: CardSets = (0..design.cards)
                .filter(|card| !cards.contains(card))
                .map(|card| whole.cards[card].iter().map(|&symbol| renamed[symbol]).collect())
                .collect();
            answers.record(&missing)?;
            for pair in alike.windows(2).filter(|pair| holders[pair[0]] == holders[pair[1]]) {
                steps.spend(cost)?;
                answers.record(&swapped(&missing, pair[0], pair[1]))?;
            }
            steps.spend(cost)
        },
    )
}

/// Swaps two symbols. If they are on exactly the same listed cards, swapping them on the missing
/// cards gives another completion.
fn swapped(cards: &[Vec<usize>], a: usize, b: usize) -> CardSets {
    let swap = |&symbol: &usize| if symbol == a || symbol == b { a + b - symbol } else { symbol };
    cards.iter().map(|card| card.iter().map(swap).collect()).collect()
}
