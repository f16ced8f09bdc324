//! Which symbol numbers go on which card.
//!
//! A deck is a list of cards, and a card is a list of symbol numbers. What a number stands for is
//! up to the caller.
//!
//! ```
//! use roundel::design::{self, Completion};
//!
//! let design = design::find("classic-57")?;
//! let mut cards = design.deal(7);
//! assert_eq!((cards.len(), cards[0].len()), (57, 8));
//! design.rule().verify(&cards)?;
//!
//! let lost = cards.remove(20);
//! let Completion::Found { missing, .. } = design.rule().complete(&cards)? else { panic!() };
//! assert_eq!(missing, [lost]);
//! # Ok::<(), design::DesignError>(())
//! ```

pub(crate) mod board;
mod budget;
mod catalogue;
pub(crate) mod colouring;
mod combinations;
mod complete;
mod construct;
mod deal;
mod deck;
pub(crate) mod dominoes;
mod embed;
mod error;
mod exact_cover;
mod extend;
pub(crate) mod faces;
mod field;
mod grid;
mod halves;
mod lists;
mod parameters;
mod reduce;
mod search;
mod sizes;
mod symmetry;

pub use catalogue::{Design, catalogue, find};
pub use complete::Completion;
pub use deck::Rule;
pub use error::DesignError;

pub(crate) use catalogue::{MAX_ORDER, MAX_PER_CARD};
pub(crate) use combinations::ways;
pub(crate) use complete::complete;
pub(crate) use deck::{Breach, Deck, breaches, transpose};
pub(crate) use faces::{Faces, deal_faces};
pub(crate) use grid::{PlaneGrid, grid};
pub(crate) use halves::Halves;
pub(crate) use lists::{MAX_CHOICES, MAX_MATCHED};
pub(crate) use parameters::{DesignParameters, Existence, Impossibility, MAX_PARAMETER};
pub(crate) use search::{SearchOptions, SearchOutcome, search};
pub(crate) use sizes::{MIN_SYMBOLS, NextDeck, best_plane, deck_for_all, next_deck, planes};
pub(crate) use symmetry::MAX_CARDS as MAX_SEARCHED_CARDS;
