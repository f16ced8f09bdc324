//! Adds rows to a project. A new row that names or completes an existing symbol joins that symbol.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::faces::face_is_taken;
use super::file_names::stem_of;
use super::merging::{Absorbed, merge_equals};
use super::pairing::{PictureSymbols, is_word_pair};
use super::project::{Project, SymbolId, SymbolRow};
use super::row_face::RowFace;
use crate::error::{Error, Message, Result, message, refusal};
use crate::names::name_key;
use crate::symbols::{FaceSource, without_article};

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
    /// The row's words replace any words that this picture has.
    Paired(usize),
    /// A word of one of the two rows is the name of the other's picture.
    Namesake(usize),
    /// The new row has every face of this symbol, and more.
    Completed(usize),
}

pub fn already_added(names: &[&str]) -> Message {
    message!("already-added", names)
}

pub fn joined_by_name(names: &[&str]) -> Message {
    message!("joined-by-name", names)
}

/// A number never names a picture, since a photo called `7.jpg` seldom shows seven things.
fn can_name_picture(word: &str) -> bool {
    word.contains(char::is_alphabetic)
}

/// The indices of the symbols that have no picture, by the keys of their words.
pub struct WordSymbols {
    by_word: HashMap<String, Vec<usize>>,
    without_article: HashMap<String, Vec<usize>>,
}

impl WordSymbols {
    pub fn new(project: &Project) -> Self {
        let by = |name: fn(&str) -> Option<&str>| {
            let mut found: HashMap<String, Vec<usize>> = HashMap::new();
            for (index, row) in project.rows.iter().enumerate() {
                let faces = row.faces.iter().filter(|_| row.picture().is_none());
                for name in faces.filter_map(|face| name(face.text())) {
                    found.entry(name_key(name)).or_default().push(index);
                }
            }
            found
        };
        Self { by_word: by(|word| Some(word)), without_article: by(without_article) }
    }

    /// The symbol that has `name` as a word, with or without an article, and still has no picture.
    pub fn named(&self, project: &Project, name: &str) -> Option<usize> {
        let key = Some(name_key(name)).filter(|key| can_name_picture(key))?;
        let found = [&self.by_word, &self.without_article].map(|symbols| symbols.get(&key));
        found
            .into_iter()
            .flatten()
            .flatten()
            .copied()
            .find(|&at| project.rows[at].picture().is_none())
    }
}

fn keys(faces: &[RowFace]) -> HashSet<FaceSource> {
    faces.iter().map(RowFace::key).collect()
}

/// The indices of the rows that have each face, by the face's key.
fn owners(project: &Project) -> HashMap<FaceSource, Vec<usize>> {
    let mut owners: HashMap<FaceSource, Vec<usize>> = HashMap::new();
    for (index, row) in project.rows.iter().enumerate() {
        keys(&row.faces).into_iter().for_each(|key| owners.entry(key).or_default().push(index));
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
        absorbed: Absorbed::default(),
        repeats: Vec::new(),
        namesakes: Vec::new(),
        replaced: Vec::new(),
    };
    let mut new = Vec::new();
    for row in rows {
        new.extend(joining.join(project, row, first_cell)?);
    }
    let Joining { mut changed, absorbed, repeats, namesakes, replaced, .. } = joining;
    absorbed.remove_from(project);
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

/// The state of [`add`]. No row is moved or removed until it ends, so row indices stay valid.
struct Joining {
    pictures: PictureSymbols,
    owners: HashMap<FaceSource, Vec<usize>>,
    changed: HashSet<SymbolId>,
    absorbed: Absorbed,
    repeats: Vec<String>,
    namesakes: Vec<String>,
    /// The words that were taken off pictures.
    replaced: Vec<String>,
}

impl Joining {
    /// Joins `row` to the symbol that it belongs to. Returns the row if it is a new symbol.
    fn join(
        &mut self,
        project: &mut Project,
        mut row: SymbolRow,
        first_cell: FirstCell,
    ) -> Result<Option<SymbolRow>> {
        let may_name = first_cell == FirstCell::MayNamePicture && is_word_pair(&row);
        let named = row.faces.first().filter(|_| may_name).and_then(|it| self.picture(it.text()));
        if named.is_some_and(|it| !keys(&project.rows[it].faces).contains(&row.faces[0].key())) {
            row.faces.remove(0);
        }
        let faces = keys(&row.faces);
        let holders = faces.iter().filter_map(|key| self.owners.get(key)).flatten().copied();
        let holders: BTreeSet<usize> = holders.filter(|it| !self.absorbed.contains(it)).collect();
        let is_within = |&index: &usize| keys(&project.rows[index].faces).is_subset(&faces);
        let within: Vec<usize> = holders.iter().copied().filter(is_within).collect();
        let has_all = |index: usize| faces.is_subset(&keys(&project.rows[index].faces));

        let target = (named.or(self.owner_of_picture(project, &row)?).map(Target::Paired))
            .or_else(|| self.namesake(&row).map(Target::Namesake))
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
        let mut kept = project.rows[index].faces.clone();
        let is_first_change = self.changed.insert(project.rows[index].id.clone());
        match target {
            Target::Paired(_) if is_first_change && !project.settings.list_options().merge => {
                let has_words = row.faces.iter().any(|face| face.word().is_some());
                let replaced = kept.extract_if(.., |face| {
                    has_words && face.word().is_some() && !faces.contains(&face.key())
                });
                self.replaced.extend(replaced.map(|face| face.text().to_owned()));
            }
            Target::Namesake(_) => {
                self.namesakes.push(project.rows[index].name.clone());
                // `la pomme` takes the place of `pomme`.
                let nouns = row.faces.iter().filter_map(|face| without_article(face.word()?));
                let nouns = Vec::from_iter(nouns.map(name_key));
                kept.retain(|face| face.word().is_none_or(|it| !nouns.contains(&name_key(it))));
            }
            _ => {}
        }
        // A new row with all the faces also sets their order, which on loop cards is question and
        // answer.
        if keys(&kept).is_subset(&faces) {
            kept.clear();
        }
        self.absorbed.merge(project, index, &within, [kept, row.faces].concat());
        Ok(None)
    }

    fn picture(&self, name: &str) -> Option<usize> {
        self.pictures.named(name).filter(|index| !self.absorbed.contains(index))
    }

    /// The index of the symbol that already shows one of the pictures of `row`.
    fn owner_of_picture(&self, project: &Project, row: &SymbolRow) -> Result<Option<usize>> {
        let files = row.faces.iter().filter_map(|face| Some((face.picture()?, face.key())));
        let owners = files.filter_map(|(path, key)| match self.owners.get(&key)?[..] {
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
    fn namesake(&self, row: &SymbolRow) -> Option<usize> {
        if row.picture().is_some() {
            return None;
        }
        let mut words = row.faces.iter().filter_map(RowFace::word).peekable();
        if words.peek().is_some() {
            let named =
                |word: &String| self.picture(word).or_else(|| self.picture(without_article(word)?));
            return words.filter(|word| can_name_picture(word)).find_map(named);
        }
        let owner =
            self.owners.get(&FaceSource::word(&row.name).comparison_key())?.first().copied();
        owner.filter(|index| !self.absorbed.contains(index) && self.picture(&row.name).is_none())
    }
}

/// Refuses a word or an emoji of a `changed` row that another symbol has too.
fn refuse_shared_faces(project: &Project, changed: &HashSet<SymbolId>) -> Result<()> {
    let owners = owners(project);
    for row in project.rows.iter().filter(|row| changed.contains(&row.id)) {
        for face in row.faces.iter().filter(|face| face.picture().is_none()) {
            let mut others = owners[&face.key()].iter().map(|&index| &project.rows[index]);
            if let Some(other) = others.find(|other| other.id != row.id) {
                return Err(face_is_taken(face.text(), &other.name));
            }
        }
    }
    Ok(())
}
