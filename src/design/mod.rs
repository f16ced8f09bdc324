//! Which symbol numbers go on which card. Nothing here knows of pictures, millimetres or files.

pub mod board;
mod budget;
mod catalogue;
pub(crate) mod colouring;
mod combinations;
mod complete;
mod construct;
mod deal;
mod deck;
pub mod dominoes;
mod embed;
mod error;
mod exact_cover;
mod extend;
mod faces;
mod field;
mod grid;
mod halves;
mod parameters;
mod reduce;
mod search;
mod sizes;
mod symmetry;

pub use catalogue::{Design, MAX_ORDER, MAX_PER_CARD, catalogue, find};
pub use combinations::ways;
pub use complete::{Completion, complete};
pub use deck::{Breach, Deck, Rule, breaches, transpose};
pub use error::DesignError;
pub use faces::{Faces, deal_faces};
pub use grid::{PlaneGrid, grid};
pub use halves::Halves;
pub use parameters::{DesignParameters, Existence, Impossibility, MAX_PARAMETER};
pub use search::{SearchOptions, SearchOutcome, search};
pub use sizes::{MIN_SYMBOLS, NextDeck, best_plane, deck_for_all, next_deck, planes};
pub use symmetry::MAX_CARDS as MAX_SEARCHED_CARDS;
