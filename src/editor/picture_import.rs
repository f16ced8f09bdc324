//! Adds pictures to a project, and finds what each one repeats, replaces or joins.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::Path;

use super::faces::{self, has_default_name};
use super::file_names::{ART, art_path, stem_of};
use super::joining::{WordSymbols, already_added, joined_by_name};
use super::project::{Project, SymbolId, SymbolRow};
use super::row_face::RowFace;
use super::store::FileKey;
use crate::error::{Message, message};
use crate::names::{caseless, without_number};
use crate::settings::SymbolSettings;
use crate::symbols::{self, FaceSource, Shot, SymbolSource};
use crate::world::MemoryWorld;

/// A picture of the project, as the indices of its row and of its face.
type PicturePlace = (usize, usize);

/// Adds each picture as a new symbol, or as a face of the word that is its name. It replaces a
/// `broken` picture of the same name, and a phone's edited photo replaces its original. Returns
/// notes for the user.
pub fn add(
    project: &mut Project,
    pictures: &[(&str, &FileKey)],
    broken: &HashSet<SymbolId>,
) -> Vec<Message> {
    let known = project.rows.len();
    let mut import = PictureImport {
        words: WordSymbols::new(project),
        broken: (0..known).filter(|&row| broken.contains(&project.rows[row].id)).collect(),
        by_file: HashMap::new(),
        by_shot: HashMap::new(),
        new_names: BTreeMap::new(),
        project,
    };
    (0..known).for_each(|row| import.index(row));
    let notes = pictures.iter().filter_map(|(name, file)| import.add(name, file)).collect();
    import.project.set_names(&import.new_names);
    let new = project.rows.split_off(known);
    project.add(new);
    notes
}

/// New rows stand last until the end, so that no row's index changes.
struct PictureImport<'a> {
    project: &'a mut Project,
    words: WordSymbols,
    broken: BTreeSet<usize>,
    /// The rows that have had each file, and each shot. A row stays listed once it has another.
    by_file: HashMap<FileKey, BTreeSet<usize>>,
    by_shot: HashMap<Shot, BTreeSet<usize>>,
    new_names: BTreeMap<usize, String>,
}

impl PictureImport<'_> {
    fn add(&mut self, name: &str, file: &FileKey) -> Option<Message> {
        let (stem, path, names) = (stem_of(name), art_path(name), vec![name]);
        let is_same = |a: &str, b: &str| caseless(a) == caseless(b);
        let is_namesake = |row: &SymbolRow, old: &str| {
            is_same(without_number(&row.name), &stem) || is_same(&stem_of(old), &stem_of(&path))
        };

        let is_copy = |_: &SymbolRow, old: &str| self.project.files.get(old) == Some(file);
        if let Some((index, face)) =
            self.by_file.get(file).and_then(|rows| self.find(rows, is_copy))
        {
            let row = &self.project.rows[index];
            let old = row.faces[face].text();
            // `cat (1)` and `Copy of cat` sort before `cat`, and so come first.
            let is_named_as_copy = row.name != stem && row.name.contains(&stem);
            if is_named_as_copy && row.name == stem_of(old) && !row.is_renamed {
                let names =
                    Vec::from_iter(old.strip_prefix(ART).map(|it| it.trim_start_matches('/')));
                let note = message!("skipped-copies", names);
                self.new_names.insert(index, stem);
                return Some(note);
            }
            return Some(match is_namesake(row, old) {
                true => already_added(&names),
                false => message!("skipped-copies", names),
            });
        }
        if let Some(place) = self.find(&self.broken, is_namesake) {
            self.replace(place, &path, file);
            return Some(message!("replaced-broken-pictures", names));
        }
        if let Some((place, is_preferred)) = self.other_version(&path) {
            let row = &self.project.rows[place.0];
            // A cropped picture is not replaced, since the edited version may be cropped or turned
            // already.
            if !is_preferred || row.adjust != SymbolSettings::default() {
                return Some(message!("skipped-other-versions", names));
            }
            if row.faces.len() == 1 && has_default_name(row) {
                self.new_names.insert(place.0, stem);
            }
            self.replace(place, &path, file);
            return Some(message!("replaced-other-versions", names));
        }
        let picture = vec![RowFace::Picture(self.project.files.add(&path, file.clone()))];
        let Some(index) = self.words.named(self.project, &stem) else {
            self.project.rows.push(SymbolRow::new(&stem, picture));
            self.index(self.project.rows.len() - 1);
            return None;
        };
        let faces = [picture, self.project.rows[index].faces.clone()].concat();
        faces::set_all(self.project, index, faces);
        self.index(index);
        Some(joined_by_name(&[&stem]))
    }

    fn index(&mut self, row: usize) {
        for path in self.project.rows[row].pictures() {
            self.by_shot.entry(Shot::of(Path::new(path))).or_default().insert(row);
            if let Some(file) = self.project.files.get(path) {
                self.by_file.entry(file.clone()).or_default().insert(row);
            }
        }
    }

    /// The first picture of these `rows` that passes `test`, which is given its row and its path.
    fn find(
        &self,
        rows: &BTreeSet<usize>,
        test: impl Fn(&SymbolRow, &str) -> bool,
    ) -> Option<PicturePlace> {
        rows.iter().find_map(|&index| {
            let row = &self.project.rows[index];
            let passes = |face: &RowFace| face.picture().is_some_and(|path| test(row, path));
            Some((index, row.faces.iter().position(passes)?))
        })
    }

    /// Finds another version of the photo at `path`, such as its original or its edited copy. The
    /// flag says whether the file at `path` is the version to prefer.
    fn other_version(&self, path: &str) -> Option<(PicturePlace, bool)> {
        let rows = self.by_shot.get(&Shot::of(Path::new(path)))?;
        let others =
            BTreeSet::from_iter(rows.iter().flat_map(|&it| self.project.rows[it].pictures()));
        let paths =
            Vec::from_iter([path].into_iter().chain(others.into_iter().map(String::as_str)));
        let symbol = |&path: &&str| {
            let face =
                FaceSource::File { path: path.into(), root: ART.into(), label: Message::default() };
            SymbolSource::new(path, face)
        };
        // In an empty world, `copies` compares only names. Exact copies were found by their keys.
        let pairs =
            symbols::copies(&MemoryWorld::default(), &Vec::from_iter(paths.iter().map(symbol)));
        let pair = pairs.into_iter().find(|pair| pair.kept.min(pair.skipped) == 0)?;
        let other = paths[pair.kept.max(pair.skipped)];
        Some((self.find(rows, |_, path| path == other)?, pair.kept == 0))
    }

    /// Replaces the picture in every symbol that shows a part of it.
    fn replace(&mut self, (index, face): PicturePlace, path: &str, file: &FileKey) {
        let old = self.project.rows[index].faces[face].clone();
        self.project.files.remove(old.text());
        let new = RowFace::Picture(self.project.files.add(path, file.clone()));
        let showing = self.by_shot.get(&Shot::of(Path::new(old.text()))).cloned();
        for row in showing.into_iter().flatten() {
            for face in self.project.rows[row].faces.iter_mut().filter(|it| **it == old) {
                face.clone_from(&new);
            }
            self.index(row);
        }
    }
}
