//! Which symbol numbers go on which card. Nothing here knows of pictures, millimetres or files.

pub mod board;
mod catalogue;
mod construct;
mod deal;
mod deck;
pub mod dominoes;
mod faces;
mod field;
mod numbers;
mod reduce;

pub use catalogue::{Listed, catalogue};
pub use deal::{Deal, Next, Wish, deal, next_deck, symbols_for_whole};
pub use deck::{Deck, Rule};
pub use faces::{Faces, deal_faces};
