//! Turns a file, a word or an emoji into a picture. No later stage asks what it was made from.

pub mod catalogue;

mod bitmap;
mod colour;
mod entry;
mod file;
mod fit;
mod gate;
mod look;
mod markup;
mod picture;
mod refusal;
mod studio;
mod svg;
mod text;
mod warnings;

pub use colour::{colour, grey_of};
pub use entry::{Adjust, Entry, Origin};
pub use picture::{Face, Picture, Symbol};
pub use studio::{EMOJI_CREDIT, PhotoEdge, Studio, Style};
pub use text::{Weight, letter};
pub use warnings::{look_alikes, print_warnings};

#[cfg(test)]
mod tests;
