//! Gives symbols and fillers built-in pictures, and finds those that the picker offers.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::Editor;
use super::faces::{self, face_is_taken};
use super::file_names::art_path;
use super::problems::not_found;
use super::project::{Project, SymbolRow};
use super::row_face::RowFace;
use super::store::FileKey;
use super::tiles::{SymbolStatus, Tile};
use super::workspace::Workspace;
use crate::error::{Message, Result, refusal};
use crate::language::Language;
use crate::symbols::{
    self, Adjustments, BuiltInPicture, Fillers, PictureGroup, PicturePlan, SymbolSource,
};
use crate::world::Digest;

/// The picker opens with a search for each of a symbol's words.
const MAX_QUERIES: usize = symbols::MAX_FACES;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum PictureQuery {
    Group(PictureGroup),
    /// The pictures for any of the `words`. `languages` are the browser's.
    Search {
        words: Vec<String>,
        languages: Vec<String>,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FoundPicture {
    pub key: &'static str,
    pub name: String,
    /// Whether the deck has it already.
    pub is_used: bool,
}

/// What *Add pictures* would do.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PictureOffer {
    /// How many of the `words` would get a picture.
    pub found: usize,
    /// How many symbols have only words.
    pub words: usize,
}

impl Project {
    /// A built-in drawing is kept as a file of the project, so it is known by its content.
    pub fn built_in_picture(&self, face: &RowFace) -> Option<BuiltInPicture> {
        static DRAWINGS: LazyLock<HashMap<FileKey, BuiltInPicture>> = LazyLock::new(|| {
            let key = |it: BuiltInPicture| FileKey::from(&Digest::exact(it.svg().as_bytes()));
            PictureGroup::Drawings.pictures().into_iter().map(|it| (key(it), it)).collect()
        });
        match face {
            RowFace::Picture(path) => DRAWINGS.get(self.files.get(path)?).copied(),
            _ => BuiltInPicture::of_face(&face.source()),
        }
    }

    /// The rows as symbols, in which a copy of a built-in drawing is that drawing.
    fn symbols_with_drawings(&self) -> Vec<SymbolSource> {
        let face = |face| self.built_in_picture(face).map_or_else(|| face.source(), |it| it.face());
        let symbols = self.rows.iter().map(|row| SymbolSource {
            name: row.name.clone(),
            faces: row.faces.iter().map(face).collect(),
            adjust: Adjustments::default(),
        });
        symbols.collect()
    }

    pub fn picture_plan(&self) -> PicturePlan {
        PicturePlan::new(&self.symbols_with_drawings(), self.settings.lang())
    }

    fn face_of(&mut self, workspace: &Workspace, picture: BuiltInPicture) -> Result<RowFace> {
        let BuiltInPicture::Drawing(name) = picture else {
            return Ok(RowFace::of_text(&picture.face()));
        };
        let file = workspace.store.put(picture.svg().as_bytes())?;
        Ok(RowFace::Picture(self.files.add(&art_path(&format!("{name}.svg")), file)))
    }
}

/// Gives each row of words its picture. Returns a note that names those that got none.
pub fn add_all(project: &mut Project, workspace: &Workspace) -> Result<Message> {
    let plan = project.picture_plan();
    let note = plan.note(&project.symbols_with_drawings());
    for (index, picture) in plan.found {
        let face = project.face_of(workspace, picture)?;
        project.rows[index].faces.insert(0, face);
    }
    Ok(note)
}

/// Replaces the face at the index `face` with the picture, or with `None`, adds a face.
pub fn set(
    project: &mut Project,
    workspace: &Workspace,
    index: usize,
    face: Option<usize>,
    key: &str,
) -> Result<()> {
    let picture = BuiltInPicture::find(key).ok_or_else(not_found)?;
    let has_it =
        |row: &&SymbolRow| row.faces.iter().any(|it| project.built_in_picture(it) == Some(picture));
    if let Some(owner) = project.rows.iter().find(has_it) {
        return Err(face_is_taken(&picture.name(project.settings.lang()), &owner.name));
    }
    let new = project.face_of(workspace, picture)?;
    faces::set(project, index, face, new)?;
    let row = &mut project.rows[index];
    // The page frames the first picture, so a drawing must not come before a photo.
    if face.is_none() && row.pictures().count() <= 1 {
        row.faces.rotate_right(1);
    }
    if row.faces.len() == 1 && !row.is_renamed {
        project.set_name(index, &picture.symbol().name);
    }
    Ok(())
}

/// Puts the picture in the place of the filler that has this name.
pub fn swap_filler(project: &mut Project, tiles: &[Tile], name: &str, key: &str) -> Result<()> {
    let picture = BuiltInPicture::find(key).ok_or_else(not_found)?;
    let fillers = Vec::from_iter(tiles.iter().filter(|it| it.status == SymbolStatus::Added));
    if fillers.iter().all(|filler| filler.name != name) {
        return Err(refusal!(OutOfDate, "symbol-is-gone"));
    }
    let swaps = &mut project.fillers.swaps;
    let is_it = |key: &str| BuiltInPicture::find(key).is_some_and(|it| it.symbol().name == name);
    let original = swaps.iter().find(|(_, key)| is_it(key)).map(|(original, _)| original.clone());
    swaps.insert(original.unwrap_or_else(|| name.to_owned()), picture.key().to_owned());

    let mut symbols = project.symbols_with_drawings();
    let own = symbols.len();
    symbols::fill(&mut symbols, own + fillers.len(), Fillers::Friendly, &project.fillers);
    let is_filler = fillers.iter().any(|filler| filler.source.faces.contains(&picture.face()));
    if is_filler || !symbols[own..].contains(&picture.symbol()) {
        let name = picture.name(project.settings.lang());
        return Err(refusal!(DuplicateName, "filler-would-repeat", name));
    }
    Ok(())
}

impl Editor {
    pub(super) fn find_pictures(
        &self,
        query: PictureQuery,
        language: Language,
    ) -> Vec<FoundPicture> {
        let project = self.project();
        let pictures = match query {
            PictureQuery::Group(group) => group.pictures(),
            PictureQuery::Search { words, languages } => {
                let of_browser = languages.iter().filter_map(|code| code.parse().ok());
                let mut all = self.output.picture_plan.languages.clone();
                for other in [language, project.settings.lang()]
                    .into_iter()
                    .chain(of_browser)
                    .chain([Language::default()])
                {
                    all.extend((!all.contains(&other)).then_some(other));
                }
                let words = Vec::from_iter(words.iter().map(String::as_str).take(MAX_QUERIES));
                symbols::search(&words, &all)
            }
        };
        let of_tiles = self.output.tiles.iter().flat_map(|tile| &tile.source.faces);
        let of_rows = project.rows.iter().flat_map(|row| &row.faces);
        let mut used: HashSet<_> = of_tiles.filter_map(BuiltInPicture::of_face).collect();
        used.extend(of_rows.filter_map(|face| project.built_in_picture(face)));
        let found = |picture: BuiltInPicture| FoundPicture {
            key: picture.key(),
            name: picture.name(language),
            is_used: used.contains(&picture),
        };
        pictures.into_iter().map(found).collect()
    }
}
