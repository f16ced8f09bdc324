//! Reads a box's cards from photos, with no knowledge of its edition.
//!
//! For each photo: `rims` finds ellipses, `content` makes each round and white and has `blobs`
//! divide its ink, and `discs` keeps those that are cards as `sighting`s. `strays`, `buried`,
//! `glare` and `corners` look for any that were passed over. For the whole `album`: `descriptor`
//! and `distances` compare the blobs, `groups` makes symbols of them under the deck's rule,
//! `identify` says which card each sighting is, `reading` lists the cards, and `unread` accounts
//! for every other disc. `answer` hands that list to `check`, and `cutouts` goes back to the photos
//! for the symbols' art. On the page, `doubts` asks about a card that was not read.

mod album;
mod answer;
mod band;
mod blobs;
mod buried;
mod colours;
mod content;
mod corners;
mod cutouts;
mod descriptor;
mod discs;
mod distances;
mod doubts;
mod ellipse;
mod glare;
mod groups;
mod identify;
mod lighting;
mod margin;
mod paper;
mod places;
mod reading;
mod rims;
mod sighting;
mod strays;
mod tabletop;
mod tinted;
mod unread;

pub use album::{Album, MAX_PHOTOS, too_many_photos};
pub use answer::{PhotoReport, symbol_name};
pub use cutouts::{BoxStyle, cutouts, cutouts_in};
pub use doubts::Question;
pub use reading::Reading;
