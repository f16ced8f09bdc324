//! Finds the pictures of the project that a list means, by the names that the user knows.
//!
//! A stored path may not be the file's own name: it is shortened, numbered, or in another folder.

use std::collections::HashMap;
use std::path::Path;

use super::file_names::{ART, sanitise_path};
use super::project::Project;
use crate::input::table::Table;
use crate::names::{caseless, name_key};
use crate::symbols::{emoji_art, has_picture_extension};

pub struct PictureNames<'a> {
    project: &'a Project,
    /// The picture of each symbol that has one, by the symbol's name.
    by_symbol: HashMap<String, &'a String>,
    /// By the file's name without its folders. `None` if several have it.
    by_file: HashMap<String, Option<&'a String>>,
}

fn file_name(path: &str) -> String {
    caseless(sanitise_path(path).rsplit('/').next().unwrap_or_default())
}

impl<'a> PictureNames<'a> {
    pub fn new(project: &'a Project) -> Self {
        let mut names = Self { project, by_symbol: HashMap::new(), by_file: HashMap::new() };
        for row in &project.rows {
            for cell in row.cells.iter().filter(|cell| project.files.contains_key(*cell)) {
                names.by_symbol.entry(name_key(&row.name)).or_insert(cell);
                names
                    .by_file
                    .entry(file_name(cell))
                    .and_modify(|one| *one = None)
                    .or_insert(Some(cell));
            }
        }
        names
    }

    /// Whether the table names any picture of the project.
    pub fn are_in(&self, table: &Table) -> bool {
        table.rows.iter().flat_map(|row| &row.cells).any(|cell| self.by_file_name(cell).is_some())
    }

    /// The table with each such name replaced by its path in the folder of art. With `by_symbol`,
    /// the first cell of a pair that has no picture may also be the name of a symbol that has one.
    pub fn resolve(&self, table: &Table, by_symbol: bool) -> Table {
        let mut table = table.clone();
        let in_art = |path: &str| path.strip_prefix(&format!("{ART}/")).unwrap_or(path).to_owned();
        for row in &mut table.rows {
            let is_art =
                |cell: &String| has_picture_extension(Path::new(cell)) || emoji_art(cell).is_some();
            let is_words = !row.cells.iter().any(is_art);
            if let [first, _, ..] = &mut row.cells[..]
                && let Some(path) = self.by_symbol.get(&name_key(first))
                && by_symbol
                && is_words
            {
                *first = in_art(path);
                continue;
            }
            for cell in &mut row.cells {
                if let Some(path) = self.by_file_name(cell) {
                    *cell = in_art(path);
                }
            }
        }
        table
    }

    fn by_file_name(&self, cell: &str) -> Option<&'a String> {
        let path = Path::new(cell);
        let stem = path.file_stem().filter(|_| has_picture_extension(path))?.to_string_lossy();
        let exact = self.project.files.get_key_value(&format!("{ART}/{cell}"));
        // Two long names may be shortened alike, but each symbol has the whole of its own.
        let is_shortened = caseless(cell.rsplit(['/', '\\']).next()?) != file_name(cell);
        let of_symbol = || self.by_symbol.get(&name_key(&stem)).copied().filter(|_| is_shortened);
        let of_file = || *self.by_file.get(&file_name(cell))?;
        exact.map(|(path, _)| path).or_else(of_symbol).or_else(of_file)
    }
}
