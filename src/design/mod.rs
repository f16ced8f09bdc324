//! Which symbol numbers go on which card. Nothing here knows of pictures, millimetres or files.

pub mod board;
mod budget;
mod catalogue;
mod combinations;
mod complete;
mod construct;
mod deal;
mod deck;
pub mod dominoes;
mod embed;
mod exact_cover;
mod extend;
mod faces;
mod field;
mod grid;
mod halves;
mod parameters;
mod reduce;
mod search;
mod symmetry;

pub use catalogue::{Design, MAX_PER_CARD, catalogue, find};
pub use combinations::ways;
pub use complete::{Completion, complete};
pub use deal::{
    DealOptions, MIN_SYMBOLS, NextDeck, deal, deck_for_all, next_deck, symbols_for_whole,
};
pub use deck::{Breach, Deck, Rule, breaches, transpose};
pub use faces::{Faces, deal_faces};
pub use grid::{PlaneGrid, grid};
pub use halves::Halves;
pub use parameters::{DesignParameters, Existence};
pub use search::{SearchOptions, search};
