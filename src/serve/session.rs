//! What all requests share: the project, and the view of what has been made of it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::watch;

use super::checking::Checked;
use super::easel::Easel;
use super::project::Project;
use super::store::Store;
use super::view::View;
use crate::error::{Error, ProblemKind, Result};
use crate::lock::lock;

/// How long a build waits for the next file of a drop.
const BETWEEN_FILES: Duration = Duration::from_millis(200);

pub struct Session {
    pub store: Store,
    pub easel: Easel,
    pub view: watch::Sender<View>,
    pub checked: Mutex<Option<Arc<Checked>>>,
    /// Counts the lists given to be checked.
    pub checks: AtomicU64,
    desk: Mutex<Desk>,
    changed: Condvar,
    /// Counts the changes to the project. Work on an earlier one is given up.
    revision: AtomicU64,
}

struct Desk {
    project: Arc<Project>,
    before: Option<Arc<Project>>,
    build_at: Instant,
}

/// Where a change comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Edit,
    /// More files may be on their way.
    Upload,
    /// The source on disk changed. That cannot be undone.
    Followed,
}

impl Session {
    pub fn new() -> Result<Self> {
        Ok(Self {
            store: Store::new()?,
            easel: Easel::default(),
            view: watch::Sender::new(View { revision: 1, ..View::default() }),
            checked: Mutex::default(),
            checks: AtomicU64::new(0),
            desk: Mutex::new(Desk {
                project: Arc::default(),
                before: None,
                build_at: Instant::now(),
            }),
            changed: Condvar::new(),
            revision: AtomicU64::new(1),
        })
    }

    pub fn project(&self) -> Arc<Project> {
        lock(&self.desk).project.clone()
    }

    pub fn revision(&self) -> u64 {
        self.revision.load(Ordering::Relaxed)
    }

    /// Changes the project wholly or not at all.
    pub fn change<T>(
        &self,
        kind: Change,
        apply: impl FnOnce(&mut Project) -> Result<T>,
    ) -> Result<T> {
        let mut desk = lock(&self.desk);
        let mut project = Project::clone(&desk.project);
        let outcome = apply(&mut project)?;
        project.tidy()?;
        let before = std::mem::replace(&mut desk.project, Arc::new(project));
        desk.before = (kind != Change::Followed).then_some(before);
        desk.build_at =
            Instant::now() + if kind == Change::Upload { BETWEEN_FILES } else { Duration::ZERO };
        self.announce(&desk);
        Ok(outcome)
    }

    pub fn undo(&self) -> Result<()> {
        let mut desk = lock(&self.desk);
        desk.project = desk.before.take().ok_or_else(|| {
            Error::new(
                ProblemKind::UnknownName,
                "there is nothing to undo",
                "make the change again by hand",
            )
        })?;
        self.announce(&desk);
        Ok(())
    }

    fn announce(&self, desk: &Desk) {
        let revision = self.revision.fetch_add(1, Ordering::Relaxed) + 1;
        self.publish(|view| {
            (view.revision, view.project, view.progress) = (revision, desk.project.clone(), None)
        });
        self.changed.notify_all();
    }

    /// Waits for a revision after `built`, and gives it with its project.
    pub fn next_after(&self, built: u64) -> (u64, Arc<Project>) {
        loop {
            let desk = self.changed.wait_while(lock(&self.desk), |_| self.revision() == built);
            let desk = desk.unwrap_or_else(PoisonError::into_inner);
            let Some(rest) = desk.build_at.checked_duration_since(Instant::now()) else {
                return (self.revision(), desk.project.clone());
            };
            drop(desk);
            std::thread::sleep(rest);
        }
    }

    /// Changes the view, and wakes whoever waits on it.
    pub fn publish(&self, change: impl FnOnce(&mut View)) {
        self.view.send_modify(|view| {
            change(view);
            view.version += 1;
        });
    }
}
