//! The changes that the page can ask for.

use std::collections::HashSet;
use std::path::Path;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::folder::Folder;
use super::intake::{self, Copier};
use super::project::{Project, paths, plain_name};
use super::store::Store;
use crate::error::{Error, Message, ProblemKind, Result, message};
use crate::input::table;
use crate::make::DeckSymbols;
use crate::names::name_key;
use crate::settings::Settings;
use crate::symbols::{Theme, is_picture};

const LONGEST_NAME: usize = 200;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Edit {
    /// Settings by their names in a project file. `null` puts one back to its default.
    Settings(Map<String, Value>),
    Words(String),
    Rename {
        name: String,
        to: String,
    },
    Remove(String),
    /// A theme, or else the built-in symbols, in place of all the symbols.
    Theme(Option<Theme>),
}

/// What an uploaded file is meant for.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// A picture or a list.
    Symbols,
    /// One of the files of a folder, which is passed over unless it is a picture.
    InFolder,
    Back,
    Project,
}

impl Edit {
    /// Returns what the user should hear of it. After an error, `project` is to be thrown away.
    pub fn apply(self, project: &mut Project, store: &Store) -> Result<Vec<String>> {
        let mut notes = Vec::new();
        match self {
            Self::Settings(changes) => {
                let changed = patched(&project.settings, changes)?;
                let known = paths(&project.settings);
                if changed.source.is_some()
                    || changed.symbols.is_some()
                    || paths(&changed).iter().any(|path| !known.contains(path))
                {
                    return Err(Error::new(
                        ProblemKind::BadRequest,
                        "a setting from the page cannot name a file",
                        "drop the file on the page, or name it in a project for `roundel serve`",
                    ));
                }
                project.settings = changed;
            }
            Self::Words(text) => {
                notes = intake::list(project, store, &intake::typed(&text)?, Some(false))?
            }
            Self::Rename { name, to } => rename(project, store, &name, &to)?,
            Self::Remove(name) => {
                let index = own_row(project, store, &name)?;
                let row = project.rows.remove(index);
                project
                    .source
                    .iter_mut()
                    .for_each(|source| source.removed.extend(row.in_source.clone()));
            }
            Self::Theme(theme) => {
                (project.rows, project.source) = (Vec::new(), None);
                let settings = &mut project.settings;
                (settings.theme, settings.symbol, settings.faces, settings.keep) =
                    (theme, None, None, None);
            }
        }
        prove(project, store).map(|()| notes)
    }
}

/// Takes in a picture or a list.
pub fn upload(
    project: &mut Project,
    store: &Store,
    role: Role,
    name: &str,
    bytes: &[u8],
) -> Result<Vec<String>> {
    if role == Role::Back {
        let place = project.file(&format!("back/{}", plain_name(name)), store.keep(bytes)?);
        (project.settings.back_picture, project.settings.backs) = (Some(place.into()), Some(true));
        let folder = Folder::new(store, project, &HashSet::new())?;
        folder.plan.back(folder.plan.front().outline).map_err(|error| folder.plainly(error))?;
        Ok(Vec::new())
    } else if is_picture(Path::new(name), bytes.get(..1024).unwrap_or(bytes)) {
        intake::picture(project, store, name, bytes)
    } else if role == Role::InFolder {
        Ok(vec![format!("passed over what is not a picture: {name}")])
    } else {
        let notes = intake::list(project, store, &table::parse(name, bytes)?, None)?;
        prove(project, store).map(|()| notes)
    }
}

/// Refuses a project whose settings or list `make` would refuse.
pub fn prove(project: &mut Project, store: &Store) -> Result<()> {
    project.tidy()?;
    let folder = Folder::new(store, project, &HashSet::new())?;
    folder.plan.listing().map(drop).map_err(|error| folder.plainly(error))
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
    crate::settings::deserialize(&all).map_err(|rejected| {
        let value = rejected.keys.iter().fold(&all, |value, key| &value[key]);
        let number = value.as_number().map(ToString::to_string);
        let error = crate::settings::diagnose(&rejected.keys, value.as_str().or(number.as_deref()));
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

/// Where the symbol is among the rows. To change a built-in set is to make it one's own.
fn own_row(project: &mut Project, store: &Store, name: &str) -> Result<usize> {
    if project.rows.is_empty() {
        let folder = Folder::new(store, project, &HashSet::new())?;
        // In the order of the deal, so that a new name moves no symbol to another card.
        let dealt = DeckSymbols::new(&folder.plan).map(|cast| cast.entries);
        let entries = dealt.or_else(|_| folder.plan.listing().map(|listing| listing.symbols))?;
        Copier::default().add(project, store, &entries)?;
    }
    project.rows.iter().position(|row| row.name == name).ok_or_else(|| {
        Error::new(
            ProblemKind::UnknownName,
            message!("there is no symbol `{name}`", name),
            "reload the page to see those that there are",
        )
    })
}

/// A word that is its symbol's name changes with it.
fn rename(project: &mut Project, store: &Store, name: &str, to: &str) -> Result<()> {
    let index = own_row(project, store, name)?;
    let to = to.split_whitespace().collect::<Vec<_>>().join(" ");
    if to.is_empty() || to.chars().count() > LONGEST_NAME {
        return Err(Error::new(
            ProblemKind::OutOfRange,
            "that name is empty or too long",
            message!("use from 1 to {limit} letters", limit = LONGEST_NAME),
        ));
    }
    let key = name_key(&to);
    if project.rows.iter().any(|row| row.name != name && name_key(&row.name) == key) {
        return Err(Error::new(
            ProblemKind::DuplicateName,
            message!("another symbol is called `{to}`", to),
            "give each symbol its own name",
        ));
    }
    let Project { rows, files, settings, .. } = project;
    let row = &mut rows[index];
    let words = row.cells.iter_mut().filter(|cell| !files.contains_key(*cell));
    for text in words.chain(settings.keep.iter_mut().flatten()).filter(|text| *text == name) {
        text.clone_from(&to);
    }
    row.name = to;
    Ok(())
}
