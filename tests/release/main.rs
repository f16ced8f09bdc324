//! What release 0.1.0 promised. Every later commit must pass these tests as they stand.
//!
//! They share no code with the other tests, which are free to change.

#![allow(clippy::unwrap_used, clippy::panic)]

mod commands;
mod deals;
mod folder;
mod json;
mod keys;
mod library;
mod stored;
