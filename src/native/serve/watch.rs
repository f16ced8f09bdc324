//! Tells the editor when a followed source changes on disk. The source is only ever read.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use notify::{Event, RecursiveMode, Watcher};

use super::session::Session;
use crate::editor::{Editor, FileStore, Snapshot, SourceReader, snapshot};
use crate::error::Result;
use crate::input::{folder_of, has_extension};
use crate::native::Disk;
use crate::world::World;

/// A program saves a file in several steps, so its events are given time to end.
const DEBOUNCE_TIME: Duration = Duration::from_millis(100);
/// A network drive sends no events, so the source is also looked at this often.
const POLL_INTERVAL: Duration = Duration::from_secs(3);

pub struct SourceWatcher {
    source: PathBuf,
    reader: SourceReader,
    seen: Result<Snapshot>,
}

impl SourceWatcher {
    /// Makes `source` the editor's project.
    pub fn new(source: PathBuf, store: Arc<FileStore>, editor: &mut Editor) -> Result<Self> {
        let seen = snapshot(&Disk, &source);
        let mut reader = SourceReader::new(store);
        let project = editor.read_to_follow(&mut reader, &Disk, &source)?;
        editor.follow(source.display().to_string(), project)?;
        Ok(Self { source, reader, seen })
    }

    pub fn run(mut self, session: &Session) {
        let (sender, events) = mpsc::channel();
        let on_change = sender.clone();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            // Reading the source makes events too.
            if !event.is_ok_and(|event| event.kind.is_access()) {
                let _ = on_change.send(());
            }
        });
        let mut watched = HashSet::new();
        loop {
            let is_following = session.view().source.is_some();
            if is_following {
                self.report_change(session);
            }
            let folders = if is_following { self.folders() } else { watched.clone() };
            if let Ok(watcher) = &mut watcher {
                for folder in folders.difference(&watched) {
                    // A folder that cannot be watched is still polled.
                    let _ = watcher.watch(folder, RecursiveMode::NonRecursive);
                }
            }
            // A new folder may have changed before it was watched, and Undo may resume the
            // following, so in both cases the next look comes soon.
            let is_settled = is_following && folders == watched;
            watched = folders;
            if events.recv_timeout(if is_settled { POLL_INTERVAL } else { DEBOUNCE_TIME }).is_ok() {
                std::thread::sleep(DEBOUNCE_TIME);
                events.try_iter().for_each(drop);
            }
        }
    }

    /// The folders that hold the source's files, or the files that those link to.
    fn folders(&self) -> HashSet<PathBuf> {
        let paths = self.seen.iter().flatten().map(|(path, _)| path).chain([&self.source]);
        let paths = paths.flat_map(|path| [Some(path.clone()), path.canonicalize().ok()]).flatten();
        let folder = |path: PathBuf| if path.is_dir() { path } else { folder_of(&path).to_owned() };
        paths.filter_map(|path| folder(path).canonicalize().ok()).collect()
    }

    /// A snapshot reads the whole source, and cropping a workbook's photos takes seconds.
    fn is_unchanged_workbook(&self) -> bool {
        let files = || self.seen.iter().flatten();
        files().any(|(path, _)| has_extension(path, &["xlsx", "ods", "docx"]))
            && !files().any(|(path, _)| path.is_dir())
            && files().all(|(path, seen)| Disk.stat(path).ok() == *seen)
    }

    fn report_change(&mut self, session: &Session) {
        if self.is_unchanged_workbook() {
            return;
        }
        let now = snapshot(&Disk, &self.source);
        if now != self.seen {
            self.seen = now;
            session.source_changed(self.reader.read(&Disk, &self.source));
        }
    }
}
