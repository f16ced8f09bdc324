//! The page's model: a project, its edits and their history, and the view of what it makes.
//!
//! It has no thread, clock, socket or disk. Whoever drives it passes on each request of the page
//! with [`Editor::handle`], calls [`Editor::step`] while there is no request, and sends the page
//! [`Editor::view`]. A step is a few symbols or cards, so a new edit never waits long.

mod archive;
mod build;
mod check;
mod downloads;
mod edit;
mod file_names;
mod history;
mod import;
mod merge;
mod pictures;
mod project;
mod request;
mod source;
mod steps;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod typescript;
mod view;

use std::io::{self, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

pub use downloads::Download;
pub use edit::Edit;
pub use pictures::PictureKind;
pub use project::MAX_BYTES;
pub use request::{CheckRequest, Deferred, Request, Response, UploadRole};
pub use source::{Snapshot, SourceReader, snapshot};
pub use view::View;

use crate::art::SymbolCache;
use crate::error::{Error, Message, ProblemKind, Result, message};
use crate::pipeline::Pipeline;
use crate::progress::NoProgress;
use crate::world::{InstalledFonts, MemoryWorld, StoredFile};
use build::{Build, BuildOutput};
use check::ListCheck;
use history::History;
use project::{FollowedSource, Project};
use request::Changed;

/// Where the bytes of a project's files are kept. A project may be larger than memory allows.
pub trait Storage: Send + Sync {
    fn store(&self, content: &mut dyn Read) -> io::Result<StoredFile>;
}

/// Whether [`Editor::step`] has more to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Working,
    Idle,
}

pub struct Editor {
    workspace: Workspace,
    history: History,
    /// Counts the changes to the project.
    revision: u64,
    /// Counts the changes to the view.
    version: u64,
    /// The work on this revision, until it ends.
    build: Option<Build>,
    output: BuildOutput,
    /// The list that was given last.
    check: Option<ListCheck>,
    /// The followed source as it was last read, to tell its changes from those made on the page.
    last_source: Project,
    /// Why the followed source cannot be read just now.
    source_error: Option<Error>,
}

/// What outlasts every change to the project.
struct Workspace {
    storage: Arc<dyn Storage>,
    fonts: InstalledFonts,
    cache: Arc<SymbolCache>,
}

impl Workspace {
    /// The project's files and nothing else, so that no setting can name a file on the machine.
    fn world(&self, project: &Project) -> MemoryWorld {
        let mut world = MemoryWorld::with_fonts(self.fonts.clone());
        for (name, file) in &project.files {
            world.insert(name, file.clone());
        }
        world
    }

    /// Steps are short, so they report no progress from within.
    fn pipeline<'a>(&self, world: &'a MemoryWorld) -> Pipeline<'a> {
        Pipeline { world, progress: &NoProgress, cache: self.cache.clone() }
    }

    fn store(&self, mut bytes: &[u8]) -> Result<StoredFile> {
        self.storage.store(&mut bytes).map_err(cannot_store)
    }
}

pub fn cannot_store(cause: io::Error) -> Error {
    Error::new(
        ProblemKind::Unwritable,
        message!("cannot keep a copy of the files: {cause}", cause = cause.kind().to_string()),
        "make room on the disk, and start Roundel again",
    )
}

/// Turns a panic into an error, so that one bad deck does not lose the project.
fn catch_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| {
        let hint = "undo the last change, or shuffle";
        Err(Error::new(ProblemKind::Internal, "this deck cannot be made", hint))
    })
}

impl Editor {
    /// Starts with the built-in symbols.
    pub fn new(storage: Arc<dyn Storage>, fonts: InstalledFonts) -> Self {
        let cache = Arc::new(SymbolCache::new(fonts.clone()));
        let mut editor = Self {
            workspace: Workspace { storage, fonts, cache },
            history: History::default(),
            revision: 0,
            version: 0,
            build: None,
            output: BuildOutput::default(),
            check: None,
            last_source: Project::default(),
            source_error: None,
        };
        editor.start_revision();
        editor
    }

    /// `body` is the file or the list that comes with the request. A request that is refused
    /// changes nothing.
    pub fn handle(&mut self, request: Request, body: &[u8]) -> Result<Response> {
        let notes = match request {
            Request::Edit(edit) => {
                self.change(|project, workspace| edit.apply(project, workspace))?
            }
            Request::Upload { name, role } => self
                .change(|project, workspace| edit::upload(project, workspace, role, &name, body))?,
            Request::Undo => self.history.undo().map(|()| Vec::new())?,
            Request::Redo => self.history.redo().map(|()| Vec::new())?,
            Request::Check(request) => return Ok(self.start_check(request, body)),
            Request::CheckResult(number) => {
                return Ok(Response::Checked(Box::new(self.checked(number)?.view()?)));
            }
            Request::Choices => return Ok(Response::Choices(view::Choices::new()?)),
            Request::Shared(cards) => return Ok(Response::Rings(self.rings(&cards)?)),
            Request::Picture { kind, number } => {
                return Ok(Response::File(self.picture(kind, number)?));
            }
            Request::Download { shown, file } => {
                return Ok(Response::File(self.download(file, shown)?));
            }
        };
        self.start_revision();
        Ok(Response::Changed(Changed { revision: self.revision, notes }))
    }

    /// Does a little of the work that the requests have left. A list to check goes first, since
    /// someone is waiting for its answer.
    pub fn step(&mut self) -> Status {
        if let Some(check) = self.check.as_mut().filter(|check| !check.is_done()) {
            check.step(&self.workspace);
        } else if let Some(build) = &mut self.build {
            let outcome = catch_panic(|| build.step(&self.workspace, &mut self.output));
            if !matches!(outcome, Ok(Status::Working)) {
                self.output.finish(outcome.err());
                self.workspace.cache.age();
                self.build = None;
            }
        } else {
            return Status::Idle;
        }
        self.version += 1;
        let is_checking = self.check.as_ref().is_some_and(|check| !check.is_done());
        if is_checking || self.build.is_some() { Status::Working } else { Status::Idle }
    }

    /// Changes whenever [`Self::view`] does.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// Makes `source`, which was read from `name`, the project, and keeps up with its changes.
    pub fn follow(&mut self, name: String, source: Project) -> Result<()> {
        let followed = Some(FollowedSource { name, ..FollowedSource::default() });
        self.history.reset(Project { source: followed, ..Project::default() });
        self.merge_source(source)
    }

    /// Takes in the followed source as it is now, or why it cannot be read.
    pub fn source_changed(&mut self, source: Result<Project>) {
        if self.history.current().source.is_some() {
            self.source_error = source.and_then(|source| self.merge_source(source)).err();
            self.version += 1;
        }
    }

    fn merge_source(&mut self, source: Project) -> Result<()> {
        let mut project = Project::clone(self.history.current());
        merge::merge(&mut project, &self.last_source, &source)?;
        edit::validate(&mut project, &self.workspace)?;
        // An earlier state would bring back files as they no longer are.
        self.history.reset(project);
        self.last_source = source;
        self.start_revision();
        Ok(())
    }

    /// Applies a change to a copy of the project, so that one that fails leaves no trace.
    fn change(
        &mut self,
        apply: impl FnOnce(&mut Project, &Workspace) -> Result<Vec<Message>>,
    ) -> Result<Vec<Message>> {
        let mut project = Project::clone(self.history.current());
        let notes = apply(&mut project, &self.workspace)?;
        project.prune_and_check_limits()?;
        self.history.push(project);
        Ok(notes)
    }

    /// Gives up the work on the revision before.
    fn start_revision(&mut self) {
        self.revision += 1;
        self.version += 1;
        self.output.progress = None;
        self.build = Some(Build::new(self.revision, self.history.current().clone()));
    }

    fn start_check(&mut self, request: CheckRequest, list: &[u8]) -> Response {
        let number = self.check.as_ref().map_or(1, |earlier| earlier.number + 1);
        self.check = Some(ListCheck::new(number, request, list, self.history.current()));
        self.version += 1;
        Response::CheckStarted(number)
    }

    /// The check with this number, unless a later one has taken its place.
    fn checked(&self, number: u64) -> Result<&ListCheck> {
        self.check.as_ref().filter(|check| check.number == number).ok_or_else(out_of_date)
    }
}

fn out_of_date() -> Error {
    Error::new(
        ProblemKind::OutOfDate,
        "the cards changed while the file was being made",
        "look them over, and download again",
    )
}

pub fn not_found() -> Error {
    Error::new(ProblemKind::OutOfDate, "there is no such thing here", "reload the page")
}
