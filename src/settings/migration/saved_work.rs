//! Converts the page's saved work. `docs/page.md` describes its formats.
//!
//! It works on JSON values, since the editor's types are those of today's format.

use serde::Deserialize;
use serde_json::{Value, json};

use super::settings_of_format_1;
use crate::error::{Error, Result, refusal};
use crate::input::table;
use crate::settings::Settings;
use crate::symbols::{FaceSource, without_bullet};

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
                convert_state(store, key, |state| {
                    // The followed source, as last read, is a state too. Its settings are the
                    // source's own, so they get no defaults.
                    if let Some(Value::String(base)) = state.pointer_mut("/source/base") {
                        convert_state(store, base, |_| Ok(()))?;
                    }
                    add_old_defaults(state).map_err(damaged)
                })?;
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

/// Stores the state at `key` with typed faces and a further `change`, and updates `key`.
fn convert_state(
    store: &dyn StateStore,
    key: &mut String,
    change: impl FnOnce(&mut Value) -> Result<()>,
) -> Result<()> {
    let mut state = serde_json::from_slice(&store.read_state(key)?).map_err(damaged)?;
    type_faces(&mut state);
    change(&mut state)?;
    *key = store.put_state(state.to_string().as_bytes())?;
    Ok(())
}

/// In format 1, a row's faces were cells of text, and the rows were read as a list.
fn type_faces(state: &mut Value) {
    let files = state["files"].clone();
    let face = |cell: &str| {
        let text = table::clean(cell);
        let kind = match FaceSource::typed(&text) {
            _ if files.get(cell).is_some() => return Some(json!({ "picture": cell })),
            _ if text.is_empty() => return None,
            FaceSource::Emoji(_) => "emoji",
            FaceSource::Drawn(_) => "drawn",
            _ => "word",
        };
        Some(json!({ kind: text }))
    };
    let faces = |cells: &Value, has_bullet: bool| -> Value {
        let cells = cells.as_array().into_iter().flatten().filter_map(Value::as_str).enumerate();
        let printed = cells.map(|(column, cell)| {
            without_bullet(cell).filter(|_| has_bullet && column == 0).unwrap_or(cell)
        });
        printed.filter_map(face).collect()
    };
    if let Some(Value::Array(rows)) = state.get_mut("rows") {
        let has_bullet = |row: &Value| row["cells"][0].as_str().and_then(without_bullet).is_some();
        let have_bullets = rows.len() > 1 && rows.iter().all(has_bullet);
        for row in rows.iter_mut().filter_map(Value::as_object_mut) {
            if let Some(cells) = row.remove("cells") {
                row.insert("faces".into(), faces(&cells, have_bullets));
            }
        }
    }
    if let Some(Value::Array(absent)) = state.pointer_mut("/source/absent") {
        for words in absent.iter_mut().filter_map(|symbol| symbol.get_mut("words")) {
            *words = faces(words, false);
        }
    }
}

fn add_old_defaults(state: &mut Value) -> serde_json::Result<()> {
    let has_own_symbols = state["rows"].as_array().is_some_and(|rows| !rows.is_empty());
    if let Some(settings) = state.get_mut("settings") {
        let old = Settings::deserialize(&*settings)?;
        *settings = json!(settings_of_format_1(old, has_own_symbols));
    }
    Ok(())
}

pub fn damaged(cause: serde_json::Error) -> Error {
    refusal!(BadProject, "saved-work-damaged", cause = cause.to_string())
}
