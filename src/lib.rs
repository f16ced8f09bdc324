//! Roundel turns a folder of symbols into print-ready matching games: round cards on which any two
//! share exactly one symbol, and harder decks in which three or four do.
//!
//! Fill in a [`Settings`] and call [`make()`]:
//!
//! ```no_run
//! let mut settings = roundel::Settings::default();
//! settings.source = Some("my-pictures".into());
//! settings.paper = Some("letter".parse()?);
//! let summary = roundel::make(&settings)?;
//! println!("{summary}");
//! # Ok::<(), roundel::Error>(())
//! ```
//!
//! [`make_in_memory`] does the same with no disk, and [`check()`] finds the cards that a box lacks.

// The methods and types that `clippy.toml` lists touch the machine, which only `native` may do.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]
// Only `native` calls all of the jobs.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod art;
mod box_photos;
mod check;
mod design;
mod document;
mod editor;
mod error;
mod export;
mod geometry;
mod input;
mod jobs;
mod language;
mod layout;
mod library;
mod lock;
mod names;
mod options;
mod phrase;
mod pipeline;
mod progress;
mod random;
mod settings;
mod sheet;
mod symbols;
mod world;

#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(worker)]
mod worker;

#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzz;
#[cfg(all(test, not(fuzzing)))]
mod fuzz;

pub use art::Ink;
pub use check::{Mistake, Report};
pub use design::Faces;
pub use document::Duplex;
pub use error::{Error, Problem, Result, Warning};
pub use geometry::Shape;
pub use jobs::check::CheckOptions;
pub use jobs::deck::Summary;
pub use language::Language;
pub use layout::Effort;
pub use library::{Files, MadeFiles, check, make_in_memory};
#[cfg(not(target_family = "wasm"))]
pub use native::{make, run_command_line};
pub use settings::{
    CardNumbers, Colour, CutLine, Dimensions, Extras, Keyline, Length, Offset, Paper, Settings,
    WordColour,
};
pub use sheet::Orientation;
pub use symbols::{PhotoEdge, Theme, Treat};
