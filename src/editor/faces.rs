//! Edits one symbol: its faces, and its name, which follows its first word until it is given one.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::framing::Framing;
use super::problems::not_found;
use super::project::{Project, SymbolRow};
use crate::error::{Error, Result, refusal};
use crate::names::{name_key, without_number, word_key};
use crate::symbols::{MAX_CHARACTERS, MAX_FACES, has_picture_extension};

/// Changes no face, even of a symbol that was named after its word.
pub fn rename(project: &mut Project, index: usize, to: &str) -> Result<()> {
    let row = &project.rows[index];
    let to = tidied(to).map_err(|error| error.about_symbol(&row.name))?;
    let key = name_key(&to);
    if project.rows.iter().any(|other| other.id != row.id && name_key(&other.name) == key) {
        let error = refusal!(DuplicateName, "symbol-name-taken", to);
        return Err(error.about_symbol(&row.name));
    }
    project.set_name(index, &to);
    project.rows[index].is_renamed = true;
    Ok(())
}

/// A word that is added takes over from a symbol that is that word alone.
pub fn set_text(
    project: &mut Project,
    mut index: usize,
    face: Option<usize>,
    text: &str,
) -> Result<()> {
    let text = tidied(text)?;
    if has_picture_extension(Path::new(&text)) {
        return Err(refusal!(BadValue, "word-looks-like-file", text));
    }
    let key = word_key(&text);
    let has_it = |row: &SymbolRow| row.cells.iter().any(|cell| word_key(cell) == key);
    let rows = &project.rows;
    match (0..rows.len()).find(|&other| other != index && has_it(&rows[other])) {
        Some(other) if face.is_none() && rows[other].cells.len() == 1 => {
            project.remove(other);
            index -= usize::from(other < index);
        }
        Some(other) => return Err(face_is_taken(&text, &rows[other].name)),
        None => {}
    }
    set_cell(project, index, face, text)
}

pub fn set_cell(
    project: &mut Project,
    index: usize,
    face: Option<usize>,
    cell: String,
) -> Result<()> {
    let mut cells = project.rows[index].cells.clone();
    match face {
        Some(face) => *cells.get_mut(face).ok_or_else(not_found)? = cell,
        None if cells.len() < MAX_FACES => cells.push(cell),
        None => {
            return Err(refusal!(OverLimit, "symbol-has-too-many-faces", limit = MAX_FACES));
        }
    }
    set_cells(project, index, cells);
    Ok(())
}

pub fn remove(project: &mut Project, index: usize, face: usize) -> Result<()> {
    let mut cells = project.rows[index].cells.clone();
    if face >= cells.len() || cells.len() == 1 {
        return Err(not_found());
    }
    cells.remove(face);
    set_cells(project, index, cells);
    Ok(())
}

pub fn set_cells(project: &mut Project, index: usize, cells: Vec<String>) {
    let follows_word = has_default_name(project, &project.rows[index]);
    let picture = project.picture_of(&project.rows[index]).cloned();
    project.rows[index].cells = cells;
    // A crop is of no use for another picture.
    if picture.is_some_and(|picture| !project.rows[index].cells.contains(&picture)) {
        Framing::default().apply(&mut project.rows[index]);
    }
    let row = &project.rows[index];
    if let Some(face) = first_word(project, row).filter(|_| follows_word) {
        project.set_name(index, &row.cells[face].clone());
    }
}

pub fn face_is_taken(face: &str, owner: &str) -> Error {
    refusal!(DuplicateName, "face-is-taken", face, owner)
}

fn first_word(project: &Project, row: &SymbolRow) -> Option<usize> {
    row.cells.iter().position(|cell| project.is_word(cell))
}

/// The place of a symbol's first word, if it is named after that. `words` has an item for each
/// face.
pub fn naming_word(
    name: &str,
    words: impl Iterator<Item = Option<impl AsRef<str>>>,
) -> Option<usize> {
    let (face, word) = words.enumerate().find_map(|(face, word)| Some((face, word?)))?;
    [name, without_number(name)].contains(&word.as_ref()).then_some(face)
}

/// Whether its name is the one that a list gives: its first word, or else its picture's.
pub fn has_default_name(project: &Project, row: &SymbolRow) -> bool {
    let words = row.cells.iter().map(|cell| project.is_word(cell).then_some(cell));
    match first_word(project, row) {
        Some(_) => naming_word(&row.name, words).is_some(),
        None => !row.is_renamed,
    }
}

fn tidied(text: &str) -> Result<String> {
    let text: String = text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    if text.is_empty() || text.chars().count() > MAX_CHARACTERS {
        return Err(refusal!(OutOfRange, "text-empty-or-too-long", limit = MAX_CHARACTERS));
    }
    Ok(text)
}
