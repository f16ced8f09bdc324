//! With no options, no file is lost, nothing leaks, nobody is left out and no wrong deck is
//! written.

#![allow(clippy::unwrap_used)]

#[path = "../common/mod.rs"]
mod common;
mod files;
mod fillers;
mod leaks;
mod wrong_decks;
