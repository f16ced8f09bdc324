//! Keeps the project up with a source on disk, which is only ever read.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde_json::Value;

use super::edit::{as_json, patched, prove};
use super::intake::{Copier, Stamp, stamp};
use super::project::{Project, Row, Source, paths};
use super::session::{Change, Session};
use crate::error::Result;
use crate::plan::Plan;
use crate::settings::Settings;

const PAUSE: Duration = Duration::from_millis(300);

pub struct Follower {
    source: PathBuf,
    copier: Copier,
    seen: Result<Vec<(PathBuf, Stamp)>>,
    /// The source as it was last read, to tell its changes from those made on the page.
    last: Project,
}

/// The files that a deck is made from, as they are now.
fn look(source: &Path) -> Result<Vec<(PathBuf, Stamp)>> {
    let plan = Plan::new(&Settings { source: Some(source.to_owned()), ..Settings::default() })?;
    let stamped = |path: PathBuf| {
        let stamp = stamp(&path).filter(|_| !path.is_dir());
        (path, stamp)
    };
    Ok(plan.inputs(&plan.listing()?.symbols).into_iter().map(stamped).collect())
}

impl Follower {
    pub fn new(source: PathBuf, session: &Session) -> Result<Self> {
        let name = source.display().to_string();
        session.change(Change::Followed, |project| {
            project.source = Some(Source { name, ..Source::default() });
            Ok(())
        })?;
        let mut follower = Self {
            seen: look(&source),
            source,
            copier: Copier::default(),
            last: Project::default(),
        };
        follower.read(session).map(|()| follower)
    }

    pub fn keep_following(mut self, session: &Session) {
        let mut pause = PAUSE;
        loop {
            std::thread::sleep(pause);
            if session.project().source.is_none() {
                continue;
            }
            let started = Instant::now();
            let now = look(&self.source);
            // A large source is looked at less often, so that looking takes little of the processor.
            pause = PAUSE.max(started.elapsed() * 20);
            if now != self.seen {
                self.seen = now;
                let error = self.read(session).err();
                session.publish(|view| view.source_error = error);
            }
        }
    }

    fn read(&mut self, session: &Session) -> Result<()> {
        let fresh = self.copier.project(&session.store, &self.source)?;
        session.change(Change::Followed, |project| {
            merge(project, &self.last, &fresh)?;
            prove(project, &session.store)
        })?;
        self.last = fresh;
        Ok(())
    }
}

/// Brings what changed between `last` and `fresh` into `project`, and keeps the page's own changes.
fn merge(project: &mut Project, last: &Project, fresh: &Project) -> Result<()> {
    let Some(source) = project.source.clone() else { return Ok(()) };
    let (before, now) = (as_json(&last.settings), as_json(&fresh.settings));
    let changed = before.keys().chain(now.keys()).filter(|key| before.get(*key) != now.get(*key));
    let changes = changed.map(|key| (key.clone(), now.get(key).cloned().unwrap_or(Value::Null)));
    project.settings = patched(&project.settings, changes.collect())?;

    let (followed, own): (Vec<Row>, Vec<Row>) =
        std::mem::take(&mut project.rows).into_iter().partition(|row| row.in_source.is_some());
    let renamed: HashMap<String, String> =
        followed.into_iter().filter_map(|row| Some((row.in_source?, row.name))).collect();
    project.rows = own;
    project.tidy()?;
    let own = std::mem::take(&mut project.rows);
    for name in paths(&fresh.settings) {
        project.files.extend(fresh.files.get(&name).map(|file| (name, file.clone())));
    }
    let mut rows = Vec::new();
    for row in fresh.rows.iter().filter(|row| !source.removed.contains(&row.name)) {
        let name = renamed.get(&row.name).unwrap_or(&row.name);
        let cell = |cell: &String| match fresh.files.get(cell) {
            Some(file) => project.file(cell, file.clone()),
            None if *cell == row.name => name.clone(),
            None => cell.clone(),
        };
        let cells = row.cells.iter().map(cell).collect();
        rows.push(Row {
            name: name.clone(),
            cells,
            adjust: row.adjust.clone(),
            in_source: Some(row.name.clone()),
        });
    }
    project.add(rows.into_iter().chain(own));
    Ok(())
}
