//! Puts cards, backs, marks, keys and text on pages. It knows nothing of file formats.

mod back;
mod board;
mod calibration;
mod cuts;
mod dominoes;
mod extra_cards;
mod footer;
mod front;
mod games;
mod handout;
mod impose;
mod key;
mod layout;
mod map;
mod outline;
mod print_setup;
mod rules;
mod sets;
#[cfg(test)]
mod tests;
mod text;
mod tuck_box;

pub use back::{Back, BackArt};
pub use board::BoardSheet;
pub use calibration::calibration;
pub use cuts::cut_lines;
pub use dominoes::{Tiles, short_train, train};
pub use extra_cards::ExtraCards;
pub use footer::{Caption, has_room_for_credit};
pub use front::{Front, RIM_WIDTH};
pub use games::{Game, card_games, domino_games, for_rule, own_games};
pub use handout::Handout;
pub use impose::{Card, Side, impose};
pub use key::{Labels, key};
pub use layout::SheetLayout;
pub use map::Map;
pub use outline::Outline;
pub use print_setup::{Orientation, PrintSetup, Stock};
pub use rules::{Example, rules};
pub use sets::Set;
pub use tuck_box::TuckBox;
