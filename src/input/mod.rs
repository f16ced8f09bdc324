//! Reading the files that people type or save from a spreadsheet.

pub mod cards;

pub mod table;

mod text;

pub use text::read_text;
