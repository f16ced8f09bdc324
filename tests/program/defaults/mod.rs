//! With no options, no file is lost, nothing leaks, nobody is left out and no wrong deck is
//! written.

mod files;
mod fillers;
mod leaks;
mod wrong_decks;
