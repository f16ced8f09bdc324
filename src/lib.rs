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

mod art;
mod board;
mod check;
mod cli;
mod design;
mod dominoes;
mod error;

mod export;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzz;
#[cfg(all(test, not(fuzzing)))]
mod fuzz;
mod geometry;
mod init;
mod input;
mod inspect;
mod layout;
mod lock;
mod make;
mod names;
mod native;
mod page;
mod phrase;
mod plan;
mod printout;
mod progress;
mod random;
mod serve;
mod settings;
mod sheet;
mod symbols;
mod world;

pub use art::PhotoEdge;
pub use cli::run_command_line;
pub use design::Faces;
pub use error::{Error, Problem, Result, Warning};
pub use geometry::Shape;
pub use layout::Effort;
pub use make::{Summary, make};
pub use settings::{CardNumbers, Colour, CutLine, Ink, Length, Offset, Paper, Settings};
pub use sheet::{Duplex, Orientation};
pub use symbols::Theme;
