//! Reads a box's cards from photos, with no knowledge of its edition.
//!
//! For each photo: `rims` finds ellipses, `paper` and `lighting` make each round and white, `blobs`
//! divides its ink, `discs` keeps those that are cards as `sighting`s, and `strays` looks for any
//! that were passed over. For the whole `album`: `descriptor` and `distances` compare the blobs,
//! `groups` makes symbols of them under the deck's rule, `identify` says which card each sighting
//! is, and `reading` lists the cards. `answer` hands that list to `check`, and `cutouts` goes back
//! to the photos for the symbols' art. On the page, `doubts` asks about a card that was not read.

mod album;
mod answer;
mod blobs;
mod buried;
mod cutouts;
mod descriptor;
mod discs;
mod distances;
mod doubts;
mod ellipse;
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

pub use album::{Album, LOOKING, MAX_PHOTOS, too_many};
pub use answer::{PhotoReport, symbol_name};
pub use cutouts::{BoxStyle, CUTTING, cutouts, cutouts_in};
pub use doubts::Question;
pub use reading::Reading;
