//! What the page makes beside the deck: a check of a box, a lost card, dominoes, or a puzzle.
//!
//! A task is known by what it was asked and by the project that it was asked of. So asking again
//! costs nothing, no answer can be another's, and two tabs do not get in each other's way.

mod cards;
mod check;
mod games;
mod photos;
mod reprint;

use std::collections::HashSet;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::box_photos::CardMarks;
use super::project::Project;
use super::view::CardView;
use super::workspace::Workspace;
use super::{Editor, FileKey, Request, Response, catch_panic, faults, out_of_date, tiles};
use crate::art::HanForms;
use crate::document::Document;
use crate::error::{Diagnostic, Error, Message, Result, Setting, message};
use crate::pipeline::{PackedDeck, StageProgress};
use crate::world::Digest;
use cards::CardWork;
use check::{CheckTask, CheckView};
use games::{BoardTask, DominoTask};
use photos::{PhotoCache, PhotoStep, PhotoTask, PhotosView};
use reprint::ReprintTask;

/// Enough for a few tabs.
const MAX_KEPT: usize = 8;

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    Check(CheckTask),
    Photos(PhotoTask),
    Reprint(ReprintTask),
    Dominoes(DominoTask),
    Board(BoardTask),
}

#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TaskView {
    pub id: String,
    pub heading: String,
    pub notes: Vec<Message>,
    pub warnings: Vec<Message>,
    /// Why there is nothing to print.
    pub problems: Vec<Diagnostic>,
    /// Whether it has faults, and is printed as given.
    pub is_as_given: bool,
    /// The symbols of `cards`, by number.
    pub names: Vec<String>,
    /// Those that there are pictures of.
    pub cards: Vec<CardView>,
    /// For a box's photos, what each of those is known by when it is ticked off.
    pub marks: Vec<CardMarks>,
    /// How many sets the deck that is reprinted had.
    pub sets: usize,
    pub pages: usize,
    /// As in the view of the deck.
    pub han: Vec<HanForms>,
    pub check: Option<CheckView>,
    pub photos: Option<PhotosView>,
}

/// What a task has made so far.
#[derive(Default)]
pub struct TaskOutput {
    view: TaskView,
    pub cards: Option<PackedDeck>,
    pub document: Option<Document>,
}

enum TaskStage {
    /// With the files of every deck that is kept here, since a PDF may be from any of them.
    Start(Box<Task>, Box<Project>, HashSet<FileKey>),
    Cards(Box<CardWork>),
}

#[derive(Default)]
pub struct Tasks {
    /// The last that was asked for is last, and is worked on first.
    running: Vec<(TaskStage, TaskOutput)>,
    done: Vec<TaskOutput>,
    pub progress: Option<StageProgress>,
    pub photos: PhotoCache,
}

impl Tasks {
    pub fn is_working(&self) -> bool {
        !self.running.is_empty()
    }

    pub fn get(&self, id: &str) -> Option<&TaskOutput> {
        self.done.iter().find(|output| output.view.id == id)
    }

    fn is_running(&self, id: &str) -> bool {
        self.running.iter().any(|(_, output)| output.view.id == id)
    }

    pub fn step(&mut self, workspace: &Workspace) {
        let Some((stage, mut output)) = self.running.pop() else { return };
        self.progress = None;
        match catch_panic(|| self.advance(stage, workspace, &mut output)) {
            Ok(Some(stage)) => self.running.push((stage, output)),
            outcome => {
                output.view.problems =
                    outcome.err().as_ref().map(Error::diagnostics).unwrap_or_default();
                output.view.pages = output.document.as_ref().map_or(0, |made| made.pages.len());
                self.done.push(output);
                self.done.drain(..self.done.len().saturating_sub(MAX_KEPT));
            }
        }
    }

    /// Returns the stage that comes next, if any does.
    fn advance(
        &mut self,
        stage: TaskStage,
        workspace: &Workspace,
        output: &mut TaskOutput,
    ) -> Result<Option<TaskStage>> {
        let work = match stage {
            TaskStage::Start(task, project, known) => match *task {
                Task::Check(task) => task.start(workspace, *project, output)?,
                Task::Photos(ref photos) => {
                    match photos.step(workspace, project.settings.lang, &mut self.photos, output)? {
                        PhotoStep::Again(progress) => {
                            self.progress = Some(progress);
                            return Ok(Some(TaskStage::Start(task, project, known)));
                        }
                        PhotoStep::Draw(work) => Some(work),
                        PhotoStep::Done => None,
                    }
                }
                Task::Reprint(task) => task.start(workspace, *project, known, output)?,
                Task::Dominoes(task) => task.make(workspace, *project, output).map(|()| None)?,
                Task::Board(task) => task.make(workspace, *project, output).map(|()| None)?,
            },
            TaskStage::Cards(work) => work.step(workspace, output)?,
        };
        self.progress = work.as_ref().and_then(|work| work.progress);
        Ok(work.map(TaskStage::Cards))
    }

    /// Stops reading photos that the user has since changed.
    pub fn give_up_photos(&mut self, kept: &[&FileKey]) {
        self.photos.keep_only(kept);
        self.running.retain(|(stage, _)| {
            !matches!(stage, TaskStage::Start(task, ..) if matches!(**task, Task::Photos(_)))
        });
    }
}

/// The value that was typed for `setting`, or `None` if its field is empty.
fn parse_field<T: FromStr<Err = Error>>(setting: Setting, text: &str) -> Result<Option<T>> {
    let value = Some(text.trim()).filter(|text| !text.is_empty()).map(T::from_str);
    value.transpose().map_err(|error| error.at(&message!("{setting}", setting)))
}

impl Task {
    /// The stored files that it reads, besides the project's.
    fn files(&self) -> Vec<&FileKey> {
        match self {
            Self::Check(task) => vec![&task.file],
            Self::Photos(task) => task.photos.files.iter().map(|(_, key)| key).collect(),
            Self::Reprint(task) => task.files.iter().map(|(_, key)| key).collect(),
            Self::Dominoes(_) | Self::Board(_) => Vec::new(),
        }
    }
}

impl Editor {
    pub(super) fn run(&mut self, task: Task) -> Result<Response> {
        // Until the build has found them, it is not known which symbols the deck leaves out.
        let uses_deck = match &task {
            Task::Check(task) => task.own,
            Task::Reprint(task) => task.files.is_empty(),
            Task::Dominoes(task) => task.has_art(),
            Task::Photos(_) | Task::Board(_) => false,
        };
        // Its faults are known only when the build ends.
        let prints_deck = uses_deck && matches!(task, Task::Reprint(_));
        let has_tiles = self.output.tiles_revision == self.revision;
        if uses_deck && self.build.is_some() && (prints_deck || !has_tiles) {
            return Ok(Response::Later(Box::new(Request::Run(task))));
        }
        let faults = match task {
            Task::Dominoes(_) if uses_deck => Vec::from_iter(faults::undrawn(&self.output.tiles)),
            _ if prints_deck => self.output.faults.clone().unwrap_or_default(),
            _ => Vec::new(),
        };
        self.project().refuse_new_faults(&faults)?;
        for file in task.files() {
            self.workspace.store.open(file)?;
        }
        let states = self.history.earlier.iter().chain([&self.history.current]);
        let keys: Vec<_> = states.clone().map(|state| &state.key).collect();
        let asked = serde_json::to_vec(&(&task, keys, &self.added_fonts)).unwrap_or_default();
        let id = Digest::of(&asked).to_string();
        if let Some(place) = self.tasks.done.iter().position(|output| output.view.id == id) {
            self.tasks.done[place..].rotate_left(1);
        } else if !self.tasks.is_running(&id) {
            let project = self.project().without(&tiles::broken_ids(&self.output.tiles));
            if uses_deck && project.rows.is_empty() && !self.project().rows.is_empty() {
                return Err(tiles::nothing_drawn());
            }
            let known = states.flat_map(|state| state.project.files.values()).cloned().collect();
            let view =
                TaskView { id: id.clone(), is_as_given: !faults.is_empty(), ..TaskView::default() };
            let output = TaskOutput { view, ..TaskOutput::default() };
            let running = &mut self.tasks.running;
            // Each change to a form asks again, and only its last answer is wanted.
            running.drain(..running.len().saturating_sub(1));
            running.push((TaskStage::Start(Box::new(task), Box::new(project), known), output));
        }
        self.task_result(id)
    }

    pub(super) fn task_result(&self, id: String) -> Result<Response> {
        if self.tasks.is_running(&id) {
            return Ok(Response::Later(Box::new(Request::TaskResult(id))));
        }
        let output = self.tasks.get(&id).ok_or_else(out_of_date)?;
        Ok(Response::Task(Box::new(output.view.clone())))
    }
}
