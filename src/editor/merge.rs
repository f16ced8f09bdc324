//! Merges the changes of a followed source into the project.

use std::collections::HashMap;

use serde_json::Value;

use super::edit::{as_json, patched};
use super::project::{Project, SymbolRow, paths};
use crate::error::Result;

/// Brings what changed between `last` and `fresh` into `project`, and keeps the page's own changes.
pub fn merge(project: &mut Project, last: &Project, fresh: &Project) -> Result<()> {
    let Some(source) = project.source.clone() else { return Ok(()) };
    let before = as_json(&last.settings);
    let now = as_json(&fresh.settings);
    let changed = before.keys().chain(now.keys()).filter(|key| before.get(*key) != now.get(*key));
    let changes = changed.map(|key| (key.clone(), now.get(key).cloned().unwrap_or(Value::Null)));
    project.settings = patched(&project.settings, changes.collect())?;

    let (followed, own): (Vec<SymbolRow>, Vec<SymbolRow>) =
        std::mem::take(&mut project.rows).into_iter().partition(|row| row.in_source.is_some());
    let known: HashMap<&String, &SymbolRow> =
        followed.iter().filter_map(|row| Some((row.in_source.as_ref()?, row))).collect();
    project.rows = own;
    project.prune_and_check_limits()?;
    let own = std::mem::take(&mut project.rows);
    for name in paths(&fresh.settings) {
        project.files.extend(fresh.files.get(&name).map(|file| (name, file.clone())));
    }
    let mut rows = Vec::new();
    for row in fresh.rows.iter().filter(|row| !source.removed.contains(&row.name)) {
        // A symbol that was there before keeps its id, and the name that the page gave it.
        let SymbolRow { id, name, .. } = known.get(&row.name).copied().unwrap_or(row);
        let cell = |cell: &String| match fresh.files.get(cell) {
            Some(file) => project.add_file(cell, file.clone()),
            None if *cell == row.name => name.clone(),
            None => cell.clone(),
        };
        let cells = row.cells.iter().map(cell).collect();
        rows.push(SymbolRow {
            id: id.clone(),
            name: name.clone(),
            cells,
            adjust: row.adjust.clone(),
            in_source: Some(row.name.clone()),
        });
    }
    project.add(rows.into_iter().chain(own));
    Ok(())
}
