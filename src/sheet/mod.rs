//! Puts cards, backs, marks, keys and text on pages. It knows nothing of file formats.

mod arrangement;
mod back;
mod calibration;
mod cuts;
mod footer;
mod front;
mod handout;
mod impose;
mod key;
mod map;
mod outline;
pub mod page;
mod press;
mod rules;
mod sets;
mod text;
mod tuck_box;

pub use arrangement::Arrangement;
pub use back::Back;
pub use calibration::calibration;
pub use cuts::cut_lines;
pub use footer::Caption;
pub use front::{Front, RIM_WIDTH};
pub use handout::Handout;
pub use impose::{Card, Side, impose};
pub use key::key;
pub use map::Map;
pub use outline::Outline;
pub use page::{Item, Page};
pub use press::{Duplex, Orientation, Press, Stock};
pub use rules::{Example, rules};
pub use sets::Set;
pub use tuck_box::TuckBox;
