//! The page's switch that gives each picture its name as a second face, so that the two match.

use std::collections::{HashMap, HashSet};

use super::faces;
use super::file_names::stem_of;
use super::project::{Project, SymbolId, SymbolRow};
use super::row_face::RowFace;
use crate::error::{Message, message};
use crate::names::{is_camera_name, is_numbered_part, without_number};
use crate::symbols::{self, BuiltInPicture, FaceSource, MAX_FACES};

impl Project {
    /// The state of the switch, or `None` if it would change nothing.
    pub fn name_switch(&self) -> Option<bool> {
        (self.matches_names || self.rows.iter().any(has_no_word)).then_some(self.matches_names)
    }

    /// Turning it off takes away only the words that it gave.
    pub fn set_name_switch(&mut self, is_on: bool) -> Option<Message> {
        self.matches_names = is_on;
        for row in self.rows.iter_mut().filter(|row| !is_on && row.faces.len() > 1) {
            let word = row.name_word.take().map(RowFace::Word);
            row.faces.retain(|face| Some(face) != word.as_ref());
        }
        self.add_name_words(|_| true)
    }

    /// While the switch is on, a picture that was added or renamed since `before` gets its word.
    /// So one whose word was removed stays without.
    pub fn follow_names(&mut self, before: &Self) -> Option<Message> {
        let names: HashMap<&SymbolId, &String> =
            before.rows.iter().map(|row| (&row.id, &row.name)).collect();
        self.add_name_words(|row| names.get(&row.id) != Some(&&row.name))
    }

    /// Returns a note on the pictures whose names are no use on a card.
    fn add_name_words(&mut self, is_wanted: impl Fn(&SymbolRow) -> bool) -> Option<Message> {
        if !self.matches_names {
            return None;
        }
        let mut taken: HashSet<FaceSource> =
            self.rows.iter().flat_map(|row| &row.faces).map(RowFace::key).collect();
        let mut names = Vec::new();
        for index in 0..self.rows.len() {
            let row = &self.rows[index];
            if !has_no_word(row) || !is_wanted(row) {
                continue;
            }
            let word = self.printed_name(row);
            let face = RowFace::Word(word.clone());
            if has_stand_in_name(row) || word.is_empty() || !taken.insert(face.key()) {
                names.push(row.name.clone());
                continue;
            }
            faces::set_all(self, index, [row.faces.clone(), vec![face]].concat());
            self.rows[index].name_word = Some(word);
        }
        (!names.is_empty()).then(|| message!("pictures-need-names", names))
    }

    /// The word to print for a row: its name, translated if that is a built-in picture's.
    fn printed_name(&self, row: &SymbolRow) -> String {
        let is_its_own = |picture: &BuiltInPicture| match picture.face() {
            FaceSource::Emoji(emoji) => symbols::is_emoji_name(&emoji, &row.name),
            _ => picture.key() == row.name,
        };
        match row.faces.iter().filter_map(|face| self.built_in_picture(face)).find(is_its_own) {
            Some(picture) => picture.translated(&row.name, self.settings.lang()),
            None => without_number(&row.name).replace('_', " ").trim().to_owned(),
        }
    }
}

fn has_no_word(row: &SymbolRow) -> bool {
    row.faces.len() < MAX_FACES && row.faces.iter().all(|face| face.word().is_none())
}

/// Whether the name is a camera's, or that of an unnamed person in a group, such as `class 12`.
fn has_stand_in_name(row: &SymbolRow) -> bool {
    let is_part = |path: &String| is_numbered_part(&row.name, &stem_of(path));
    is_camera_name(&row.name) || !row.is_renamed && row.picture().is_some_and(is_part)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_number_of_an_unnamed_person_is_no_name() {
        let row = |name, file: &str| SymbolRow::new(name, vec![RowFace::Picture(file.into())]);
        assert!(has_stand_in_name(&row("class 12", "class.jpg")));
        assert!(!has_stand_in_name(&row("Apollo 11", "Apollo 11.jpg")));
        assert!(!has_stand_in_name(&SymbolRow { is_renamed: true, ..row("Rex 2", "Rex.jpg") }));
    }
}
