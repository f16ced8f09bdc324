//! The changes that the page can ask for.

use std::collections::HashSet;
use std::path::Path;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::file_names::sanitise_path;
use super::project::{Project, SymbolId, paths};
use super::{SourceReader, UploadRole, Workspace, archive, import};
use crate::error::{Error, Message, ProblemKind, Result, message};
use crate::input::{TextEncoding, table};
use crate::names::name_key;
use crate::settings::{Settings, deserialize, diagnose, project_text};
use crate::symbols::is_camera_raw;
use crate::symbols::{Theme, is_picture};

const MAX_NAME_LENGTH: usize = 200;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Edit {
    /// Settings by their names in a project file. `null` puts one back to its default.
    Settings(#[cfg_attr(test, ts(type = "Settings"))] Map<String, Value>),
    Words(String),
    Rename {
        id: SymbolId,
        to: String,
    },
    Remove(SymbolId),
    /// A theme, or else the built-in symbols, in place of all the symbols.
    Theme(Option<Theme>),
}

impl Edit {
    /// Returns notes for the user. After an error, `project` is to be thrown away.
    pub(super) fn apply(
        self,
        project: &mut Project,
        workspace: &Workspace,
    ) -> Result<Vec<Message>> {
        let mut notes = Vec::new();
        match self {
            Self::Settings(changes) => set(project, changes)?,
            Self::Words(text) => {
                notes = import::list(project, workspace, &import::typed(&text)?, Some(false))?
            }
            Self::Rename { id, to } => {
                let index = editable_row_index(project, workspace, &id)?;
                rename(project, index, &to)?;
            }
            Self::Remove(id) => {
                let index = editable_row_index(project, workspace, &id)?;
                project.remove(index);
            }
            Self::Theme(theme) => {
                project.rows.clear();
                project.source = None;
                let settings = std::mem::take(&mut project.settings);
                project.settings =
                    Settings { theme, symbol: None, faces: None, keep: None, ..settings };
            }
        }
        validate(project, workspace).map(|()| notes)
    }
}

/// Takes in a picture, a list or a project.
pub fn upload(
    project: &mut Project,
    workspace: &Workspace,
    role: UploadRole,
    name: &str,
    bytes: &[u8],
) -> Result<Vec<Message>> {
    match role {
        UploadRole::Project => {
            *project = archive::open(workspace, name, bytes)?;
            validate(project, workspace).map(|()| Vec::new())
        }
        UploadRole::Back => {
            let stored_path =
                project.add_file(&format!("back/{}", sanitise_path(name)), workspace.store(bytes)?);
            project.settings.back_picture = Some(stored_path.into());
            project.settings.backs = Some(true);
            let world = workspace.world(project);
            let job = project.job(&world, &HashSet::new())?;
            workspace.pipeline(&world).back(&job, job.front.outline).map(|_| Vec::new())
        }
        _ if is_picture(Path::new(name), bytes.get(..1024).unwrap_or(bytes)) => {
            import::picture(project, workspace, name, bytes)
        }
        _ if is_camera_raw(Path::new(name)) => {
            Ok(vec![message!("skipped camera raw files: {names}", names = vec![name])])
        }
        UploadRole::InFolder => {
            Ok(vec![message!("skipped what is not a picture: {names}", names = vec![name])])
        }
        UploadRole::Symbols => {
            let encoding = TextEncoding::named(project.settings.encoding.as_deref())?;
            let table = table::parse_encoded(name, bytes, encoding)?;
            let notes = import::list(project, workspace, &table, None)?;
            validate(project, workspace).map(|()| notes)
        }
    }
}

/// Refuses a project that could not be saved, or whose settings or list `make` would refuse.
pub fn validate(project: &mut Project, workspace: &Workspace) -> Result<()> {
    project.prune_and_check_limits()?;
    project_text(&project.settings)?;
    let world = workspace.world(project);
    workspace.pipeline(&world).find_symbols(&project.job(&world, &HashSet::new())?).map(drop)
}

fn set(project: &mut Project, changes: Map<String, Value>) -> Result<()> {
    let changed = patched(&project.settings, changes)?;
    let known = paths(&project.settings);
    let names_a_file = paths(&changed).iter().any(|path| !known.contains(path));
    let names_an_output = changed != changed.clone().without_outputs();
    if names_a_file || names_an_output || changed.source.is_some() || changed.symbols.is_some() {
        return Err(Error::new(
            ProblemKind::BadRequest,
            "a setting from the page cannot name a file",
            "drop the file on the page, or name it in a project for `roundel serve`",
        ));
    }
    project.settings = changed;
    Ok(())
}

pub fn as_json(settings: &Settings) -> Map<String, Value> {
    match serde_json::to_value(settings) {
        Ok(Value::Object(map)) => map,
        _ => Map::new(),
    }
}

pub fn patched(settings: &Settings, changes: Map<String, Value>) -> Result<Settings> {
    let mut all = as_json(settings);
    all.extend(changes);
    let all = Value::Object(all);
    deserialize(&all).map_err(|rejected| {
        let value = rejected.keys.iter().fold(&all, |value, key| &value[key]);
        let number = value.as_number().map(ToString::to_string);
        let error = diagnose(&rejected.keys, value.as_str().or(number.as_deref()));
        error.unwrap_or_else(|| match number {
            Some(_) => Error::new(
                ProblemKind::BadValue,
                "that is not a count",
                "give a whole number, of 0 or more",
            ),
            None => Error::new(
                ProblemKind::BadValue,
                Message::text(rejected.cause),
                "give another value, or leave it empty",
            ),
        })
    })
}

/// The index of the symbol's row. A ready-made set is first copied into the project.
fn editable_row_index(
    project: &mut Project,
    workspace: &Workspace,
    id: &SymbolId,
) -> Result<usize> {
    if project.rows.is_empty() {
        let world = workspace.world(project);
        let job = project.job(&world, &HashSet::new())?;
        let pipeline = workspace.pipeline(&world);
        let found = pipeline.find_symbols(&job)?;
        // In the order of the deal, so that a new name moves no symbol to another card.
        let symbols =
            pipeline.deal(&job, found.clone()).map_or(found.symbols, |dealt| dealt.symbols);
        let mut rows =
            SourceReader::new(workspace.storage.clone()).rows(&world, project, &symbols)?;
        for row in &mut rows {
            row.id = SymbolId::ReadyMade(row.name.clone());
        }
        project.add(rows);
    }
    project.rows.iter().position(|row| row.id == *id).ok_or_else(|| {
        Error::new(
            ProblemKind::OutOfDate,
            "that symbol is no longer there",
            "reload the page to see those that there are",
        )
    })
}

/// A word that is its symbol's name changes with it.
fn rename(project: &mut Project, index: usize, to: &str) -> Result<()> {
    let Project { rows, files, settings, .. } = project;
    let name = rows[index].name.clone();
    let to = to.split_whitespace().collect::<Vec<_>>().join(" ");
    if to.is_empty() || to.chars().count() > MAX_NAME_LENGTH {
        let hint = message!("use from 1 to {limit} letters", limit = MAX_NAME_LENGTH);
        let error = Error::new(ProblemKind::OutOfRange, "that name is empty or too long", hint);
        return Err(error.about_symbol(&name));
    }
    let key = name_key(&to);
    if rows.iter().any(|row| row.id != rows[index].id && name_key(&row.name) == key) {
        let message = message!("another symbol is called `{to}`", to);
        let error =
            Error::new(ProblemKind::DuplicateName, message, "give each symbol its own name");
        return Err(error.about_symbol(&name));
    }
    let row = &mut rows[index];
    let words = row.cells.iter_mut().filter(|cell| !files.contains_key(*cell));
    for text in words.chain(settings.keep.iter_mut().flatten()).filter(|text| **text == name) {
        text.clone_from(&to);
    }
    row.name = to;
    Ok(())
}
