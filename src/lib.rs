//! Roundel turns a folder of symbols into print-ready matching games.

mod art;

mod check;

mod design;

mod error;

mod geometry;

mod input;

mod layout;

mod phrase;

mod random;

mod watch;

pub use error::{Error, Problem, Result, Warning};
pub use geometry::Shape;
