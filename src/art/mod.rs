//! Turns a file, a word or an emoji into a picture. No later stage asks what it was made from.

pub mod catalogue;

mod entry;

pub use entry::{Adjust, Entry, Origin};
