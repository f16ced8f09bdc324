//! All that touches the machine.

mod disk;

pub use disk::Disk;
