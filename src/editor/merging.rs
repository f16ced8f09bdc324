//! Adds rows to a project, so that no face is on two symbols and no thing is two symbols.
//!
//! A new row first joins the symbol that it names or completes. Which rows then mean the same, by
//! their answers and values, is decided by the rule of lists.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::PathBuf;

use super::faces::{face_is_taken, set_cells};
use super::file_names::stem_of;
use super::pairing::{PictureSymbols, is_word_pair};
use super::project::{Project, SymbolId, SymbolRow};
use crate::error::{Error, Message, Result, message, refusal};
use crate::names::{name_key, word_key};
use crate::settings::SymbolSettings;
use crate::symbols::{Adjustments, FaceSource, ListOptions, SymbolSource, merge_leaders};

/// What the first cell of a row of words is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstCell {
    Face,
    /// If it names a picture, it is not printed, and the other cells are that picture's words.
    MayNamePicture,
}

/// The symbol that a new row belongs to, by its index.
#[derive(Clone, Copy)]
enum Target {
    /// The row gives this picture its words, in the place of any that it has.
    Paired(usize),
    /// One of the two has a word that is the name of the other's picture.
    Namesake(usize),
    /// The row has all of its faces.
    Completed(usize),
}

pub fn already_added(names: &[&str]) -> Message {
    message!("already-added", names)
}

pub fn joined_by_name(names: &[&str]) -> Message {
    message!("joined-by-name", names)
}

/// A photo called 7 is seldom a picture of seven things.
fn can_name_picture(word: &str) -> bool {
    word.contains(char::is_alphabetic)
}

/// The index of the symbol that has `name` as a word, and has no picture yet.
pub fn word_symbol_named(project: &Project, name: &str) -> Option<usize> {
    let key = Some(name_key(name)).filter(|key| can_name_picture(key))?;
    project.rows.iter().position(|row| {
        project.picture_of(row).is_none() && row.cells.iter().any(|cell| name_key(cell) == key)
    })
}

fn keys(cells: &[String]) -> HashSet<String> {
    cells.iter().map(|cell| word_key(cell)).collect()
}

fn without_repeats(mut cells: Vec<String>) -> Vec<String> {
    let mut seen = HashSet::new();
    cells.retain(|cell| seen.insert(word_key(cell)));
    cells
}

/// The indices of the rows that have each face, by its key.
fn owners(project: &Project) -> HashMap<String, Vec<usize>> {
    let mut owners: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, row) in project.rows.iter().enumerate() {
        keys(&row.cells).into_iter().for_each(|key| owners.entry(key).or_default().push(index));
    }
    owners
}

/// Returns notes for the user.
pub fn add(
    project: &mut Project,
    rows: Vec<SymbolRow>,
    first_cell: FirstCell,
) -> Result<Vec<Message>> {
    let mut joining = Joining {
        pictures: PictureSymbols::new(project),
        owners: owners(project),
        changed: HashSet::new(),
        absorbed: BTreeSet::new(),
        repeats: Vec::new(),
        namesakes: Vec::new(),
        replaced: Vec::new(),
    };
    let mut new = Vec::new();
    for row in rows {
        new.extend(joining.join(project, row, first_cell)?);
    }
    let Joining { mut changed, absorbed, repeats, namesakes, replaced, .. } = joining;
    absorbed.into_iter().rev().for_each(|index| project.remove(index));
    changed.extend(new.iter().map(|row| row.id.clone()));
    project.add(new);
    let merged = merge_equals(project, |row| changed.contains(&row.id));
    refuse_shared_faces(project, &changed)?;

    let note = |names: &[String], word: fn(&[&str]) -> Message| {
        (!names.is_empty()).then(|| word(&Vec::from_iter(names.iter().map(String::as_str))))
    };
    let notes = [
        note(&replaced, |names| message!("words-replaced", names)),
        note(&namesakes, joined_by_name),
        merged,
        note(&repeats, already_added),
    ];
    Ok(notes.into_iter().flatten().collect())
}

/// The state of [`add`]. No row moves until it ends, so its indices hold.
struct Joining {
    pictures: PictureSymbols,
    owners: HashMap<String, Vec<usize>>,
    changed: HashSet<SymbolId>,
    /// The rows whose faces have all gone to another.
    absorbed: BTreeSet<usize>,
    repeats: Vec<String>,
    namesakes: Vec<String>,
    /// The words that were taken off pictures.
    replaced: Vec<String>,
}

impl Joining {
    /// Gives the row back if it is a new symbol.
    fn join(
        &mut self,
        project: &mut Project,
        mut row: SymbolRow,
        first_cell: FirstCell,
    ) -> Result<Option<SymbolRow>> {
        let may_name = first_cell == FirstCell::MayNamePicture && is_word_pair(project, &row.cells);
        let named = row.cells.first().filter(|_| may_name).and_then(|name| self.picture(name));
        if named.is_some_and(|it| !keys(&project.rows[it].cells).contains(&word_key(&row.cells[0])))
        {
            row.cells.remove(0);
        }
        let faces = keys(&row.cells);
        let holders = faces.iter().filter_map(|key| self.owners.get(key)).flatten().copied();
        let holders: BTreeSet<usize> = holders.filter(|it| !self.absorbed.contains(it)).collect();
        let is_within = |&index: &usize| keys(&project.rows[index].cells).is_subset(&faces);
        let within: Vec<usize> = holders.iter().copied().filter(is_within).collect();
        let has_all = |index: usize| faces.is_subset(&keys(&project.rows[index].cells));

        let target = (named.or(self.owner_of_picture(project, &row)?).map(Target::Paired))
            .or_else(|| self.namesake(project, &row).map(Target::Namesake))
            .or(within.first().copied().map(Target::Completed));
        let is_repeat = match target {
            Some(Target::Paired(index) | Target::Namesake(index)) => has_all(index),
            _ => holders.iter().copied().any(has_all),
        };
        if is_repeat {
            self.repeats.push(row.name);
            return Ok(None);
        }
        let Some(target) = target else { return Ok(Some(row)) };
        let (Target::Paired(index) | Target::Namesake(index) | Target::Completed(index)) = target;
        let mut cells = project.rows[index].cells.clone();
        let is_first_change = self.changed.insert(project.rows[index].id.clone());
        match target {
            Target::Paired(_) if is_first_change && !project.settings.list_options().merge => {
                let has_words = row.cells.iter().any(|cell| project.is_word(cell));
                self.replaced.extend(cells.extract_if(.., |cell| {
                    has_words && project.is_word(cell) && !faces.contains(&word_key(cell))
                }));
            }
            Target::Namesake(_) => self.namesakes.push(project.rows[index].name.clone()),
            _ => {}
        }
        for other in within.into_iter().filter(|&other| other != index) {
            // Its name is then free for the symbol that takes it over.
            project.rows[other].name.clear();
            self.absorbed.insert(other);
        }
        // A row that has all the faces also gives their order, which loop cards go by.
        if keys(&cells).is_subset(&faces) {
            cells.clear();
        }
        set_cells(project, index, without_repeats([cells, row.cells].concat()));
        Ok(None)
    }

    fn picture(&self, name: &str) -> Option<usize> {
        self.pictures.named(name).filter(|index| !self.absorbed.contains(index))
    }

    /// The symbol of the first file in `row` that is here already.
    fn owner_of_picture(&self, project: &Project, row: &SymbolRow) -> Result<Option<usize>> {
        let files = row.cells.iter().filter(|cell| project.files.contains_key(*cell));
        let owners = files.filter_map(|path| match self.owners.get(&word_key(path))?[..] {
            [only] => (!self.absorbed.contains(&only)).then_some(Ok(only)),
            [first, ..] => Some(Err(refusal!(
                DuplicateName,
                "picture-has-several-symbols",
                file = stem_of(path),
                name = project.rows[first].name
            ))),
            [] => None,
        });
        Ok(Error::gather(owners)?.first().copied())
    }

    /// The picture that a word of `row` names, or for a lone emoji, the word that is its name.
    fn namesake(&self, project: &Project, row: &SymbolRow) -> Option<usize> {
        if project.picture_of(row).is_some() {
            return None;
        }
        let mut words = row.cells.iter().filter(|cell| project.is_word(cell)).peekable();
        if words.peek().is_some() {
            return words.filter(|word| can_name_picture(word)).find_map(|word| self.picture(word));
        }
        let owner = self.owners.get(&word_key(&row.name))?.first().copied();
        owner.filter(|index| !self.absorbed.contains(index) && self.picture(&row.name).is_none())
    }
}

/// Makes one symbol of rows that a list would merge, where one of them `is_changed`. Returns a
/// note, if any were.
pub fn merge_equals(
    project: &mut Project,
    is_changed: impl Fn(&SymbolRow) -> bool,
) -> Option<Message> {
    let symbol_of = |(index, row): (usize, &SymbolRow)| {
        // Parts of one file are not the same face, so each row's files get a folder of their own.
        let root = PathBuf::from(index.to_string());
        let face = |cell: &String| match project.files.contains_key(cell) {
            true => FaceSource::File {
                path: root.join(cell),
                root: root.clone(),
                label: Message::default(),
            },
            false => FaceSource::typed(cell),
        };
        let faces = row.cells.iter().map(face).collect();
        SymbolSource { name: row.name.clone(), faces, adjust: Adjustments::default() }
    };
    let options = ListOptions { anyway: false, ..project.settings.list_options() };
    let leaders =
        merge_leaders(&Vec::from_iter(project.rows.iter().enumerate().map(symbol_of)), options);
    let mut groups: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    leaders.into_iter().zip(0..).for_each(|(it, index)| groups.entry(it).or_default().push(index));

    let (mut names, mut absorbed) = (Vec::new(), BTreeSet::new());
    for group in groups.into_values().filter(|group| group.len() > 1) {
        let rows = || group.iter().map(|&index| &project.rows[index]);
        let has_picture = |&index: &usize| project.picture_of(&project.rows[index]).is_some();
        // A symbol has one crop, which would spoil a second picture.
        let loses_crop = group.iter().copied().filter(has_picture).count() > 1
            && rows().any(|row| row.adjust != SymbolSettings::default());
        if loses_crop || !rows().any(&is_changed) {
            continue;
        }
        // A picture's symbol is the one that stays, since it may be cropped or followed.
        let kept = group.iter().copied().find(has_picture).unwrap_or(group[0]);
        let cells = without_repeats(rows().flat_map(|row| row.cells.clone()).collect());
        names.extend(rows().map(|row| row.name.clone()));
        for &other in group.iter().filter(|&&other| other != kept) {
            project.rows[other].name.clear();
            absorbed.insert(other);
        }
        set_cells(project, kept, cells);
    }
    absorbed.into_iter().rev().for_each(|index| project.remove(index));
    (!names.is_empty()).then(|| message!("merged-symbols", names))
}

/// Refuses a word or an emoji of a `changed` row that another symbol has too.
fn refuse_shared_faces(project: &Project, changed: &HashSet<SymbolId>) -> Result<()> {
    let owners = owners(project);
    for row in project.rows.iter().filter(|row| changed.contains(&row.id)) {
        for cell in row.cells.iter().filter(|cell| !project.files.contains_key(*cell)) {
            let mut others = owners[&word_key(cell)].iter().map(|&index| &project.rows[index]);
            if let Some(other) = others.find(|other| other.id != row.id) {
                return Err(face_is_taken(cell, &other.name));
            }
        }
    }
    Ok(())
}
