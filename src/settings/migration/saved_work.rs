//! Converts the page's saved work. `docs/page.md` describes its formats.
//!
//! It works on JSON values, since the editor's types are those of today's format.

use serde::Deserialize;
use serde_json::{Value, json};

use super::settings_of_format_1;
use crate::error::{Error, Result, refusal};
use crate::settings::Settings;

/// The format that this release writes. One number covers the index and every project state in it.
pub const FORMAT: u32 = 2;

/// The store of project states. A state is a project's JSON at one step of its history.
pub trait StateStore {
    fn read_state(&self, key: &str) -> Result<Vec<u8>>;

    /// Stores a state, and returns its key.
    fn put_state(&self, json: &[u8]) -> Result<String>;
}

/// The index's version, which is read first because a later format may change every other field.
#[derive(Deserialize)]
struct IndexVersion {
    format: u32,
}

/// The index in today's format. Converted states are stored beside the old ones, so the old index
/// stays valid until the work is next saved.
pub fn current_index(text: &str, store: &dyn StateStore) -> Result<Value> {
    let mut index: Value = serde_json::from_str(text).map_err(damaged)?;
    match IndexVersion::deserialize(&index).map_err(damaged)?.format {
        FORMAT => Ok(index),
        1 => {
            for key in state_keys(&mut index) {
                let state = store.read_state(key)?;
                let state = serde_json::from_slice(&state).and_then(state_of_format_1);
                *key = store.put_state(state.map_err(damaged)?.to_string().as_bytes())?;
            }
            Ok(index)
        }
        _ => Err(refusal!(BadProject, "saved-work-from-later-roundel")),
    }
}

/// The keys of the current state, of the states for Undo and Redo, and of the earlier decks.
fn state_keys(index: &mut Value) -> impl Iterator<Item = &mut String> {
    let fields = index.as_object_mut().into_iter().flatten();
    let values = fields.flat_map(|(name, value)| match (name.as_str(), value) {
        ("current", key) => std::slice::from_mut(key),
        ("past" | "undone" | "earlier", Value::Array(keys)) => keys.as_mut_slice(),
        _ => &mut [],
    });
    values.filter_map(|value| if let Value::String(key) = value { Some(key) } else { None })
}

fn state_of_format_1(mut state: Value) -> serde_json::Result<Value> {
    let has_own_symbols = state["rows"].as_array().is_some_and(|rows| !rows.is_empty());
    if let Some(settings) = state.get_mut("settings") {
        let old = Settings::deserialize(&*settings)?;
        *settings = json!(settings_of_format_1(old, has_own_symbols));
    }
    Ok(state)
}

pub fn damaged(cause: serde_json::Error) -> Error {
    refusal!(BadProject, "saved-work-damaged", cause = cause.to_string())
}
