//! What the releases promised: their stored files, and what their manuals document.
//!
//! They share no code with the other tests.

#![allow(clippy::unwrap_used, clippy::panic)]

mod commands;
mod deals;
mod folder;
mod json;
mod keys;
mod library;
mod stored;
mod stored_16fa83f;
