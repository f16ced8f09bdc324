//! The page's model: a project, its edits and their history, and the view of what it makes.
//!
//! It has no thread, clock, socket or disk. Those belong to its driver, which is `native::serve` or
//! `worker`. The driver passes each request of the page to [`Editor::handle`], calls
//! [`Editor::step`] while no request waits, sends [`Editor::view`] to the page, and stores what
//! [`Editor::take_unsaved`] returns. A step handles a few symbols or cards, so an edit never waits
//! long.

mod archive;
mod box_photos;
mod build;
mod card_view;
mod deferred;
mod difficulty;
mod downloads;
mod drafts;
mod earlier;
mod edit;
mod faces;
mod faults;
mod file_names;
mod filling;
mod following;
mod framing;
mod history;
mod illustrating;
mod import;
mod joining;
mod labels;
mod lent_photos;
mod limits;
mod lists;
mod merging;
mod name_words;
mod options;
mod pairing;
mod people;
mod picture_import;
mod pictures;
mod players;
mod problems;
mod project;
mod project_file;
mod project_files;
mod remarks;
mod request;
mod row_face;
mod saved;
mod source;
mod store;
mod task_requests;
mod tasks;
#[cfg(test)]
mod tests;
mod tiles;
#[cfg(test)]
mod typescript;
mod upload;
mod view;
mod workspace;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use build::Status;
pub use limits::{max_megabytes, too_large_a_file};
pub use problems::not_found;
pub use project::Project;
pub use request::{Request, Response};
pub use saved::SavedWork;
pub use source::{Snapshot, SourceReader, snapshot};
#[cfg(any(test, fuzzing))]
pub use store::MemoryStorage;
pub use store::{FileKey, FileStore, SeekableFile, Storage, cannot_store};
pub use view::View;

use crate::error::{Error, Message, Result};
use crate::language::Language;
use crate::settings::{Paper, Settings};
use crate::world::{InstalledFonts, ModelFiles};
use box_photos::KeptPhotos;
use build::{Build, BuildOutput};
use drafts::Drafts;
use history::{History, ProjectState};
use lists::{LastList, ListAnswers, ListView};
use problems::{cannot_be_made, catch_panic, changed_since};
use remarks::Remarks;
use request::Changed;
use tasks::Tasks;
use workspace::Workspace;

pub struct Editor {
    workspace: Workspace,
    history: History,
    drafts: Drafts,
    photos: KeptPhotos,
    /// The fonts that the user added, by file name. Like installed fonts, they apply to every deck.
    added_fonts: BTreeMap<String, FileKey>,
    is_unsaved: bool,
    /// Why the driver could not save the work.
    saving_error: Option<Error>,
    /// Seconds since 1970, as the driver last gave them.
    time: u64,
    /// Counts the changes to the project.
    revision: u64,
    /// Counts the changes to the view.
    version: u64,
    /// The build of the current revision's deck. `None` once it has ended.
    build: Option<Build>,
    output: BuildOutput,
    tasks: Tasks,
    /// Each reading of the list that was added last, the latest first, with the state that it led
    /// to. The list can be read another way whenever one of those states is current.
    list_readings: Vec<(FileKey, LastList)>,
    /// The folder or file on disk that `roundel serve` follows, as it was last read.
    latest_source: Option<ProjectState>,
    /// Why the followed source cannot be read just now.
    source_error: Option<Error>,
    /// Why the followed source cannot be merged with the edits that were made on the page.
    merge_error: Option<Error>,
}

impl Editor {
    /// Starts with the built-in symbols.
    pub fn new(store: Arc<FileStore>, fonts: InstalledFonts) -> Result<Self> {
        let mut editor = Self {
            history: History::new(ProjectState::store(&store, Project::default())?),
            workspace: Workspace::new(store, fonts),
            drafts: Drafts::default(),
            photos: KeptPhotos::default(),
            added_fonts: BTreeMap::new(),
            is_unsaved: false,
            saving_error: None,
            time: 0,
            revision: 0,
            version: 0,
            build: None,
            output: BuildOutput::default(),
            tasks: Tasks::default(),
            list_readings: Vec::new(),
            latest_source: None,
            source_error: None,
            merge_error: None,
        };
        editor.start_revision();
        Ok(editor)
    }

    /// Without them, photos are cut out only by hand.
    pub fn set_models(&mut self, files: ModelFiles) {
        self.workspace.model_files = files;
    }

    #[cfg(any(worker, test))]
    pub fn set_pool(&mut self, pool: Arc<crate::pipeline::Pool>) {
        self.workspace.pool = pool;
    }

    /// A deck that the next request replaces is dated with this, in seconds since 1970.
    pub fn set_time(&mut self, time: u64) {
        self.time = time;
    }

    /// A request that is refused leaves the project as it is.
    pub fn handle(&mut self, request: Request) -> Result<Response> {
        let before = self.history.current.key.clone();
        let mut remarks = Remarks::default();
        match request {
            Request::Start { paper, languages } => return self.start(paper, &languages),
            Request::Drafts => return Ok(Response::Drafts(self.drafts.clone())),
            Request::Run(task) => return self.run(task),
            Request::TaskResult(id) => return self.task_result(id),
            Request::Picture(picture) => return self.picture(picture).map(Response::File),
            Request::Download { ref shown, file } => {
                let file = self.download(file, shown)?;
                return Ok(file.map_or_else(|| Response::Later(Box::new(request)), Response::File));
            }
            Request::WordNote { id, names } => {
                return Ok(Response::Note(Message::new(id, Vec::new()).with("names", names)));
            }
            Request::FindPictures { query, language } => {
                let language = language.parse().unwrap_or_default();
                return Ok(Response::Pictures(self.find_pictures(query, language)));
            }
            Request::GiveUp => self.end_build(Some(cannot_be_made())),
            Request::Edit { edit, group } => {
                remarks =
                    self.change(group, |project, editor, list| edit.apply(project, editor, list))?;
            }
            Request::Upload(upload) => {
                let group = upload.group.clone();
                remarks = self
                    .change(group, |project, editor, list| upload.apply(project, editor, list))?;
            }
            Request::ReadAgain(answers) => remarks = self.read_again(answers)?,
            Request::Undo => self.history.undo()?,
            Request::TakeBack(state) if state == before.as_str() => self.history.undo()?,
            Request::TakeBack(_) => return Err(changed_since()),
            Request::Redo => self.history.redo()?,
            Request::Forget(id) => self.history.earlier.retain(|old| old.project.deck_id != id),
            Request::Erase => self.erase()?,
            Request::AddFont { name, file } => self.add_font(name, file)?,
            Request::Photos(edit) => {
                let before = self.photos.current.clone();
                remarks = self.photos.edit(&self.workspace.store, edit)?.into();
                if self.photos.current != before {
                    self.tasks.give_up_photos(&Vec::from_iter(self.photos.keys()));
                }
            }
            Request::Draft { field, text, tab } => self.drafts.set(field, text, tab)?,
            Request::OpenFiles(files) => self.drafts.open(&self.workspace.store, files)?,
        }
        self.after_change(&before);
        let state = self.history.current.key.as_str().to_owned();
        Ok(Response::Changed(Changed { version: self.version, state, remarks }))
    }

    /// Does one step of the running task, or else of the build. A task has priority, since the page
    /// is waiting for its result.
    pub fn step(&mut self) -> Status {
        if self.tasks.is_working() {
            self.tasks.step(&self.workspace);
        } else if let Some(build) = &mut self.build {
            let outcome = catch_panic(|| build.step(&self.workspace, &mut self.output));
            if !matches!(outcome, Ok(Status::Working)) {
                self.end_build(outcome.err());
            }
        } else {
            return Status::Idle;
        }
        self.version += 1;
        if self.tasks.is_working() || self.build.is_some() { Status::Working } else { Status::Idle }
    }

    /// Changes whenever [`Self::view`] does.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// Whether any card of this revision is in the view.
    #[cfg(worker)]
    pub fn has_cards(&self) -> bool {
        self.output.preview.as_ref().is_some_and(|preview| preview.revision == self.revision)
    }

    /// Records why the driver could not save the work, or `None` if it could, for the view.
    pub fn set_saving_error(&mut self, error: Option<Error>) {
        self.version += u64::from(error != self.saving_error);
        self.saving_error = error;
    }

    fn project(&self) -> &Arc<Project> {
        &self.history.current.project
    }

    fn start(&mut self, paper: Option<Paper>, languages: &[String]) -> Result<Response> {
        let lang = languages.iter().find_map(|code| code.parse().ok());
        let project = Project::for_region(paper, lang.filter(|&it| it != Language::default()));
        let is_unset = |project: &Project| project.settings == Settings::default();
        if self.history.is_untouched() && is_unset(self.project()) && !is_unset(&project) {
            self.history.current = ProjectState::store(&self.workspace.store, project)?;
            self.is_unsaved = true;
            self.start_revision();
        }
        view::Choices::new().map(Response::Choices)
    }

    /// A copy of the project to edit, which accepts no fault beyond those found so far.
    fn project_to_change(&self) -> Project {
        let mut project = Project::clone(self.project());
        project.limit_anyway_to(self.output.faults.as_deref().unwrap_or_default());
        project
    }

    /// Applies a change to a copy of the project, so that one that fails leaves no trace. A list
    /// that the change has read is remembered even then, since another reading may work.
    fn change(
        &mut self,
        group: Option<String>,
        apply: impl FnOnce(&mut Project, &Self, &mut Option<LastList>) -> Result<Remarks>,
    ) -> Result<Remarks> {
        let (mut project, mut list) = (self.project_to_change(), None);
        let outcome = apply(&mut project, self, &mut list).and_then(|mut remarks| {
            remarks.notes.extend(project.follow_names(self.project()));
            remarks.notes.extend(options::suit_extras(&mut project, self.project()));
            project.suit_size_to_players();
            project.prune_and_check_limits()?;
            self.history.push(ProjectState::store(&self.workspace.store, project)?, group);
            Ok(remarks)
        });
        if let Some(mut list) = list {
            list.view.is_added = outcome.is_ok() && list.view.problems.is_empty();
            let was_shown = self.list_on_show().is_some();
            self.list_readings = vec![(self.history.current.key.clone(), list)];
            self.version += u64::from(was_shown || self.list_on_show().is_some());
        }
        outcome
    }

    fn current_list(&self) -> Option<&LastList> {
        let found = self.list_readings.iter().find(|(state, _)| *state == self.history.current.key);
        found.map(|(_, list)| list)
    }

    fn list_on_show(&self) -> Option<&ListView> {
        self.current_list().map(|list| &list.view).filter(|view| !view.is_plain())
    }

    /// Adds the last list afresh to the project as it was before. If that is refused, the list's
    /// symbols stay out, and its view says why.
    fn read_again(&mut self, answers: ListAnswers) -> Result<Remarks> {
        let LastList { source, before, .. } = self.current_list().ok_or_else(changed_since)?;
        let (source, before) = (source.clone(), before.clone());
        let earlier = self.list_readings.clone();
        let outcome = self.change(None, |project, Self { workspace, .. }, list| {
            project.clone_from(&before);
            import::list(project, workspace, source, answers, list).or_else(|refusal| {
                project.clone_from(&before);
                list.iter_mut().for_each(|list| list.view.problems = refusal.diagnostics());
                Ok(Remarks::default())
            })
        });
        self.list_readings.extend(earlier.into_iter().take(limits::MAX_UNDO_STEPS));
        outcome
    }

    /// `before` is the key of the project's state before the change.
    fn after_change(&mut self, before: &FileKey) {
        self.merge_error = self.catch_up_with_source().err();
        self.history.date_earlier_decks(self.time);
        self.is_unsaved = true;
        self.version += 1;
        if self.history.current.key != *before {
            self.start_revision();
        }
    }

    /// Starts a build of the current project, and drops any unfinished build.
    fn start_revision(&mut self) {
        self.revision += 1;
        self.version += 1;
        self.output.progress = None;
        self.output.faults = None;
        self.build = Some(Build::new(self.revision, self.project().clone()));
    }

    fn end_build(&mut self, error: Option<Error>) {
        self.output.finish(error);
        self.workspace.cache.age();
        self.build = None;
    }

    fn erase(&mut self) -> Result<()> {
        let project = self.project().afresh();
        self.history = History::new(ProjectState::store(&self.workspace.store, project)?);
        self.workspace = self.workspace.emptied();
        self.drafts.erase();
        self.photos = KeptPhotos::default();
        self.added_fonts.clear();
        self.output = BuildOutput::default();
        self.tasks = Tasks::default();
        self.list_readings.clear();
        self.latest_source = None;
        Ok(())
    }

    fn add_font(&mut self, name: String, file: FileKey) -> Result<()> {
        self.workspace.check_font(&name, &file)?;
        let mut fonts = self.added_fonts.clone();
        fonts.insert(name, file);
        if fonts != self.added_fonts {
            self.set_fonts(fonts);
            self.start_revision();
        }
        Ok(())
    }

    fn set_fonts(&mut self, fonts: BTreeMap<String, FileKey>) {
        self.workspace.set_added_fonts(fonts.values().cloned().collect());
        self.added_fonts = fonts;
    }
}
