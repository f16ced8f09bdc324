//! Edits one symbol's faces and name. Until the user renames it, its name is its first word.

use super::framing::Framing;
use super::problems::not_found;
use super::project::{Project, SymbolRow};
use super::row_face::RowFace;
use crate::error::{Error, Message, Result, refusal};
use crate::input::table;
use crate::names::{name_key, without_number};
use crate::symbols::{MAX_CHARACTERS, MAX_FACES, face_of_text};

/// Changes no face, even of a symbol that was named after its word.
pub fn rename(project: &mut Project, index: usize, to: &str) -> Result<()> {
    let row = &project.rows[index];
    let to = tidied(to)?;
    let key = name_key(&to);
    if project.rows.iter().any(|other| other.id != row.id && name_key(&other.name) == key) {
        return Err(refusal!(DuplicateName, "symbol-name-taken", to));
    }
    project.set_name(index, &to);
    project.rows[index].is_renamed = true;
    Ok(())
}

/// Sets the face at the index `face`, or with `None` adds one. If another symbol consists of just
/// the added word, that symbol is removed.
pub fn set_text(
    project: &mut Project,
    mut index: usize,
    face: Option<usize>,
    text: &str,
) -> Result<()> {
    let text = tidied(text)?;
    let new = RowFace::of_text(&face_of_text(&text, &Message::name(&project.rows[index].name))?);
    let key = new.key();
    let has_it = |row: &SymbolRow| row.faces.iter().any(|face| face.key() == key);
    let rows = &project.rows;
    match (0..rows.len()).find(|&other| other != index && has_it(&rows[other])) {
        Some(other) if face.is_none() && rows[other].faces.len() == 1 => {
            project.remove(other);
            index -= usize::from(other < index);
        }
        Some(other) => return Err(face_is_taken(&text, &rows[other].name)),
        None => {}
    }
    set(project, index, face, new)
}

/// Sets the face at the index `face`, or with `None` adds one.
pub fn set(project: &mut Project, index: usize, face: Option<usize>, new: RowFace) -> Result<()> {
    let mut faces = project.rows[index].faces.clone();
    match face {
        Some(face) => *faces.get_mut(face).ok_or_else(not_found)? = new,
        None if faces.len() < MAX_FACES => faces.push(new),
        None => return Err(refusal!(OverLimit, "symbol-has-too-many-faces", limit = MAX_FACES)),
    }
    set_all(project, index, faces);
    Ok(())
}

pub fn remove(project: &mut Project, index: usize, face: usize) -> Result<()> {
    let mut faces = project.rows[index].faces.clone();
    if face >= faces.len() || faces.len() == 1 {
        return Err(not_found());
    }
    faces.remove(face);
    set_all(project, index, faces);
    Ok(())
}

/// Replaces the row's faces. A default name follows the new first word.
pub fn set_all(project: &mut Project, index: usize, faces: Vec<RowFace>) {
    let row = &mut project.rows[index];
    let word = faces.iter().find_map(RowFace::word).filter(|_| has_default_name(row)).cloned();
    // A crop is of no use for another picture.
    if row.picture().is_some_and(|path| !faces.contains(&RowFace::Picture(path.clone()))) {
        Framing::default().apply(row);
    }
    row.faces = faces;
    if let Some(word) = word {
        project.set_name(index, &word);
    }
}

pub fn face_is_taken(face: &str, owner: &str) -> Error {
    refusal!(DuplicateName, "face-is-taken", face, owner)
}

/// The index of the symbol's first word, if the symbol is named after that word. `words` has an
/// item for each face, which is `None` for a face that is no word.
pub fn naming_word(
    name: &str,
    words: impl Iterator<Item = Option<impl AsRef<str>>>,
) -> Option<usize> {
    let (face, word) = words.enumerate().find_map(|(face, word)| Some((face, word?)))?;
    [name, without_number(name)].contains(&word.as_ref()).then_some(face)
}

/// Whether the row has the name that a list would give it: its first word, or its picture's name.
pub fn has_default_name(row: &SymbolRow) -> bool {
    let words = row.faces.iter().map(RowFace::word);
    match words.clone().flatten().next() {
        Some(_) => naming_word(&row.name, words).is_some(),
        None => !row.is_renamed,
    }
}

/// As a list would read it: with single spaces, and without invisible characters.
pub fn tidied(text: &str) -> Result<String> {
    let words = text.split_whitespace().map(table::clean).filter(|word| !word.is_empty());
    let text = words.collect::<Vec<_>>().join(" ");
    if text.is_empty() || text.chars().count() > MAX_CHARACTERS {
        return Err(refusal!(OutOfRange, "text-empty-or-too-long", limit = MAX_CHARACTERS));
    }
    Ok(text)
}
