//! Adds an uploaded file of any kind: a picture, a list, a ZIP, a back, a font or rules.

use std::collections::HashSet;
use std::path::Path;

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use super::edit::editable_row_index;
use super::file_names::{art_path, font_path, sanitise_path};
use super::lists::{LastList, ListAnswers, ListSource};
use super::pairing::PictureNames;
use super::project::{Project, SymbolId};
use super::remarks::Remarks;
use super::row_face::RowFace;
use super::store::FileKey;
use super::tiles::broken_ids;
use super::workspace::Workspace;
use super::{Editor, archive, faces, import, picture_import};
use crate::error::{Result, message, refusal};
use crate::input::table::{self, LIST_EXTENSIONS};
use crate::input::{TextEncoding, has_extension};
use crate::symbols::{ListOptions, is_camera_raw, is_editors_file, is_phone_companion, is_picture};
use crate::world::is_zip;

/// The bytes needed to detect a file's format.
const START_BYTES: u64 = 1024;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Upload {
    pub name: String,
    pub file: FileKey,
    pub role: UploadRole,
    /// The files of one drop have the same group, and are one step for Undo.
    pub group: Option<String>,
}

/// What an uploaded file is meant for.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum UploadRole {
    /// A picture, a list or a ZIP.
    Symbols,
    /// A file in a dropped folder. It is skipped unless it is a picture, or a list that names
    /// pictures.
    InFolder,
    /// A ZIP, whatever it is called.
    Project,
    Back,
    /// The font of the deck's words.
    Font,
    /// The user's own rules.
    Rules,
    /// A picture that replaces the face at the index `face`. With no `face`, it is added as one.
    Face {
        id: SymbolId,
        face: Option<usize>,
    },
}

impl Upload {
    /// After an error, `project` may be half changed, and must be discarded.
    pub(super) fn apply(
        self,
        project: &mut Project,
        editor: &Editor,
        list: &mut Option<LastList>,
    ) -> Result<Remarks> {
        let Self { name, file, role, .. } = self;
        let workspace = &editor.workspace;
        let broken = broken_ids(&editor.output.tiles);
        let mut adding = FileImport { project, editor, workspace, broken, list };
        match role {
            UploadRole::Project => return adding.zip(&name, &file),
            UploadRole::Symbols if is_zip(&name) => return adding.zip(&name, &file),
            UploadRole::Symbols => return adding.files(&[(&name, &file)], false),
            UploadRole::InFolder => return adding.files(&[(&name, &file)], true),
            UploadRole::Back => {
                let path = project.files.add(&format!("back/{}", sanitise_path(&name)), file);
                project.settings.back_picture = Some(path.into());
                project.settings.backs = Some(true);
                let world = workspace.world(project);
                let job = project.job(&world)?;
                workspace.pipeline(&world).back(&job, job.front.outline)?;
            }
            UploadRole::Font => {
                workspace.check_font(&name, &file)?;
                project.settings.font = Some(project.files.add(&font_path(&name), file));
            }
            UploadRole::Rules => {
                let path = project.files.add(&format!("rules/{}", sanitise_path(&name)), file);
                project.settings.rules_text = Some(path.into());
                project.settings.rules = Some(true);
            }
            UploadRole::Face { id, face } => {
                if !is_picture(Path::new(&name), &workspace.store.read(&file, START_BYTES)?) {
                    return Err(refusal!(BadArt, "upload-is-not-a-picture", name));
                }
                let index = editable_row_index(project, workspace, &id)?;
                let picture = RowFace::Picture(project.files.add(&art_path(&name), file));
                faces::set(project, index, face, picture)?;
            }
        }
        project.validate(workspace).map(|()| Remarks::default())
    }
}

struct FileImport<'a> {
    project: &'a mut Project,
    editor: &'a Editor,
    workspace: &'a Workspace,
    /// The symbols that cannot be drawn. An uploaded picture of the same name replaces theirs.
    broken: HashSet<SymbolId>,
    list: &'a mut Option<LastList>,
}

impl FileImport<'_> {
    /// A saved project is opened. Any other ZIP is added, as a folder would be.
    fn zip(&mut self, name: &str, file: &FileKey) -> Result<Remarks> {
        let files = archive::unpack(self.workspace, name, file)?;
        if let Some(project) = archive::project(self.workspace, name, &files)? {
            *self.project = self.editor.deck_equal_to(&project).cloned().unwrap_or(project);
            return self.project.validate(self.workspace).map(|()| Remarks::default());
        }
        let is_hidden = |part: &str| crate::symbols::is_hidden(part.as_ref());
        let files = files.iter().filter(|(path, _)| !path.split('/').any(is_hidden));
        let mut files = Vec::from_iter(files.map(|(path, file)| (path.as_str(), file)));
        // That is the order in which a folder is read.
        files.sort_by_cached_key(|(path, _)| path.nfc().collect::<String>());
        if files.is_empty() {
            return Err(refusal!(NotFound, "zip-is-empty", name));
        }
        self.files(&files, true)
    }

    /// The pictures go first, since a list may name them.
    fn files(&mut self, files: &[(&str, &FileKey)], is_in_folder: bool) -> Result<Remarks> {
        let (mut pictures, mut others) = (Vec::new(), Vec::new());
        for &(name, file) in files {
            let start = self.workspace.store.read(file, START_BYTES)?;
            match is_picture(Path::new(name), &start) && !is_editors_file(Path::new(name)) {
                true => pictures.push((name, file)),
                false => others.push((name, file, start)),
            }
        }
        let notes = picture_import::add(self.project, &pictures, &self.broken);
        others.into_iter().try_fold(notes.into(), |remarks: Remarks, (name, file, start)| {
            Ok(remarks.and(self.other_file(name, file, &start, is_in_folder)?))
        })
    }

    /// A list is added, and anything else is skipped. `start` is the file's first bytes.
    fn other_file(
        &mut self,
        name: &str,
        file: &FileKey,
        start: &[u8],
        is_in_folder: bool,
    ) -> Result<Remarks> {
        let names = vec![name];
        if is_editors_file(Path::new(name)) {
            return Ok(vec![message!("skipped-editors-files", names)].into());
        }
        if is_camera_raw(Path::new(name)) {
            return Ok(vec![message!("skipped-raw-files", names)].into());
        }
        if is_phone_companion(Path::new(name)) {
            return Ok(vec![message!("skipped-phone-files", names)].into());
        }
        // Other documents, such as PDFs, go to the list reader too, whose refusal says how to
        // convert them.
        let is_document = !start.contains(&0)
            || [&b"PK"[..], b"%PDF", b"\xD0\xCF"].iter().any(|magic| start.starts_with(magic));
        if !has_extension(name, &LIST_EXTENSIONS) && (is_in_folder || !is_document) {
            return Ok(vec![message!("skipped-unknown-files", names)].into());
        }
        if is_in_folder && !self.is_list_of_pictures(name, file)? {
            return Ok(vec![message!("skipped-lists-in-folder", names)].into());
        }
        let source = ListSource::File { name: name.to_owned(), file: file.clone() };
        import::list(self.project, self.workspace, source, ListAnswers::default(), self.list)
    }

    /// A folder may also hold notes and licences, which nobody wants on a card.
    fn is_list_of_pictures(&self, name: &str, file: &FileKey) -> Result<bool> {
        let bytes = self.workspace.store.read(file, u64::MAX)?;
        // Any encoding shows whether a list names pictures. The user is asked for the right one.
        let encoding = TextEncoding::named(table::foreign_line(&bytes).map(|_| "windows-1252"))?;
        let table = table::parse_with(name, &bytes, &ListOptions::default().for_table(encoding));
        let names = PictureNames::new(self.project);
        Ok(table.is_ok_and(|table| !table.pictures.is_empty() || names.are_in(&table)))
    }
}
