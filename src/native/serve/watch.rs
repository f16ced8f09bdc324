//! Tells the editor when a followed source changes on disk. The source is only ever read.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use notify::{Event, RecursiveMode, Watcher};

use super::session::Session;
use crate::editor::{Editor, Snapshot, SourceReader, Storage, snapshot};
use crate::error::Result;
use crate::input::folder_of;
use crate::native::Disk;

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
    pub fn new(source: PathBuf, storage: Arc<dyn Storage>, editor: &mut Editor) -> Result<Self> {
        let seen = snapshot(&Disk, &source);
        let mut reader = SourceReader::new(storage);
        editor.follow(source.display().to_string(), reader.read(&Disk, &source)?)?;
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
            if let Ok(watcher) = &mut watcher {
                for folder in self.folders().filter(|&folder| watched.insert(folder.to_owned())) {
                    // A folder that cannot be watched is still polled.
                    let _ = watcher.watch(folder, RecursiveMode::NonRecursive);
                }
            }
            // This comes after the watches are set, so that no change falls between the two.
            if session.view().source.is_some() {
                self.report_change(session);
            }
            if events.recv_timeout(POLL_INTERVAL).is_ok() {
                std::thread::sleep(DEBOUNCE_TIME);
                events.try_iter().for_each(drop);
            }
        }
    }

    /// The folders that hold the source's files.
    fn folders(&self) -> impl Iterator<Item = &Path> {
        let paths = self.seen.iter().flatten().map(|(path, _)| path.as_path());
        paths.map(|path| if path.is_dir() { path } else { folder_of(path) })
    }

    fn report_change(&mut self, session: &Session) {
        let now = snapshot(&Disk, &self.source);
        if now != self.seen {
            self.seen = now;
            let source = self.reader.read(&Disk, &self.source);
            session.update(|editor| editor.source_changed(source));
        }
    }
}
