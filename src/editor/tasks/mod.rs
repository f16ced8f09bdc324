//! What the page makes beside the deck: a check of a box, a lost card, dominoes, or a puzzle.
//!
//! A task's id is a hash of its request and of the project's state. So repeating a request returns
//! the cached result, a result never answers another request, and tabs do not interfere.

mod cards;
mod check;
mod games;
mod photos;
mod reprint;

use std::collections::HashSet;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::box_photos::CardMarks;
use super::card_view::CardView;
use super::problems::catch_panic;
use super::project::Project;
use super::store::FileKey;
use super::workspace::Workspace;
use crate::art::HanForms;
use crate::document::Document;
use crate::error::{Diagnostic, Error, Message, Result, Setting};
use crate::pipeline::{PackedDeck, StageProgress};
use cards::CardWork;
use check::{CheckTask, CheckView};
use games::{BoardTask, DominoTask};
use photos::{PhotoCache, PhotoStep, PhotoTask, PhotosView};
use reprint::ReprintTask;

/// How many results are cached: enough for a few tabs.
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
    pub heading: Message,
    pub notes: Vec<Message>,
    pub warnings: Vec<Message>,
    /// Why there is nothing to print.
    pub problems: Vec<Diagnostic>,
    /// Whether it has faults, and is printed as given.
    pub is_as_given: bool,
    /// The name of each symbol on `cards`, by its number.
    pub names: Vec<String>,
    /// The cards that the task has drawn, whose images the page can request.
    pub cards: Vec<CardView>,
    /// For a box's photos, what identifies each of `cards` when the user ticks it off.
    pub marks: Vec<CardMarks>,
    /// How many sets the deck that is reprinted had.
    pub sets: usize,
    pub pages: usize,
    /// The regional forms of Chinese characters that the task needs, so the page can fetch a font.
    pub han: Vec<HanForms>,
    pub check: Option<CheckView>,
    pub photos: Option<PhotosView>,
}

/// What a task has made so far.
#[derive(Default)]
pub struct TaskOutput {
    pub view: TaskView,
    pub cards: Option<PackedDeck>,
    pub document: Option<Document>,
}

enum TaskStage {
    /// The arguments of [`Tasks::start`].
    Start(Box<Task>, Box<Project>, HashSet<FileKey>),
    Cards(Box<CardWork>),
}

#[derive(Default)]
pub struct Tasks {
    /// A stack: the task that was requested last is worked on first.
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

    pub fn is_running(&self, id: &str) -> bool {
        self.running.iter().any(|(_, output)| output.view.id == id)
    }

    /// Whether the task is running or done. One that is done becomes the last to be dropped.
    pub fn touch(&mut self, id: &str) -> bool {
        let found = self.done.iter().position(|output| output.view.id == id);
        found.inspect(|&index| self.done[index..].rotate_left(1)).is_some() || self.is_running(id)
    }

    /// `known` holds the files of every kept deck, since a PDF to reprint may be of any of them.
    pub fn start(&mut self, task: Task, project: Project, known: HashSet<FileKey>, view: TaskView) {
        // Each change to a form starts a task, so all but the latest are dropped as superseded.
        self.running.drain(..self.running.len().saturating_sub(1));
        let stage = TaskStage::Start(Box::new(task), Box::new(project), known);
        self.running.push((stage, TaskOutput { view, ..TaskOutput::default() }));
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
    value.transpose().map_err(|error| error.at(setting))
}

impl Task {
    /// Whether it draws the symbols of the project.
    pub fn uses_deck(&self) -> bool {
        match self {
            Self::Check(task) => task.own,
            Self::Reprint(task) => task.files.is_empty(),
            Self::Dominoes(task) => task.has_art(),
            Self::Photos(_) | Self::Board(_) => false,
        }
    }

    /// The stored files that it reads, besides the project's.
    pub fn files(&self) -> Vec<&FileKey> {
        match self {
            Self::Check(task) => vec![&task.file],
            Self::Photos(task) => task.photos.files.iter().map(|(_, key)| key).collect(),
            Self::Reprint(task) => task.files.iter().map(|(_, key)| key).collect(),
            Self::Dominoes(_) | Self::Board(_) => Vec::new(),
        }
    }
}
