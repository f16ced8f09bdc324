//! The targets that drive the page's editor.

use std::sync::Arc;

use serde_json::{Value, json};

use super::parts;
use crate::editor::{Editor, FileStore, MemoryStorage, Request, Response, Status, Storage};
use crate::error::{Diagnostic, ProblemKind, Result};
use crate::world::InstalledFonts;

/// Enough to pack a small deck, and few enough that a large one does not hold up the fuzzer.
const MAX_STEPS: usize = 10;

/// An editor with its store, driven as the page drives it.
struct FuzzedEditor {
    editor: Editor,
    store: Arc<FileStore>,
}

impl FuzzedEditor {
    fn new() -> Result<Self> {
        Self::on(Arc::new(MemoryStorage::default()))
    }

    fn on(storage: Arc<dyn Storage>) -> Result<Self> {
        let store = FileStore::new(storage);
        Ok(Self { editor: Editor::new(store.clone(), InstalledFonts::default())?, store })
    }

    /// The file that was asked for, if there is one.
    fn ask(&mut self, request: &str) -> Result<Vec<u8>> {
        let mut response = self.editor.handle(Request::parse(request.as_bytes())?)?;
        for _ in 0..MAX_STEPS {
            let Response::Later(request) = response else { break };
            self.step();
            response = self.editor.handle(*request)?;
        }
        let mut bytes = Vec::new();
        match response {
            Response::File(file) => file.write(&mut bytes)?,
            Response::Task(task) => assert_none_internal(&task.problems),
            _ => {}
        }
        Ok(bytes)
    }

    fn step(&mut self) -> Status {
        let was_building = self.editor.view().busy;
        let status = self.editor.step();
        let view = self.editor.view();
        // A request to give up also leaves an internal problem, until the next build ends.
        if was_building && !view.busy {
            assert_none_internal(&view.problems);
        }
        status
    }

    fn work(&mut self, steps: usize) {
        (0..steps).find(|_| self.step() == Status::Idle);
    }

    fn view(&self) -> Value {
        json!(self.editor.view())
    }

    fn open(&mut self, zip: &[u8]) -> Result<()> {
        let file = self.store.put(zip)?;
        let upload = json!({"upload": {"name": "project.zip", "role": "project", "file": file}});
        self.ask(&upload.to_string()).map(drop)
    }

    fn save(&mut self) -> Result<Vec<u8>> {
        let shown = &self.view()["state"];
        self.ask(&json!({"download": {"shown": shown, "file": "project.zip"}}).to_string())
    }

    /// Whatever the editor has taken in, it must be able to keep.
    fn assert_work_comes_back(&mut self) {
        if let Some(saved) = self.editor.take_unsaved() {
            let restored = Editor::new(self.store.clone(), InstalledFonts::default())
                .and_then(|mut editor| editor.restore(&saved.index));
            assert_eq!(restored, Ok(()));
        }
    }
}

/// The editor catches a panic of a build or a task, and reports it as an internal problem.
fn assert_none_internal(problems: &[Diagnostic]) {
    let has_panicked = problems.iter().any(|problem| problem.kind == ProblemKind::Internal);
    assert!(!has_panicked, "the editor caught a panic");
}

/// A project's ZIP. One that opens must open again once it is saved.
pub fn project(bytes: &[u8]) -> Result<()> {
    let mut page = FuzzedEditor::new()?;
    page.open(&parts::zipped(bytes))?;
    page.work(MAX_STEPS);
    page.assert_work_comes_back();
    let saved = page.save()?;
    assert_eq!(FuzzedEditor::new()?.open(&saved), Ok(()));
    Ok(())
}

/// A request on each line, and then files as [`parts`]. In a request, `@` and a part's path stands
/// for its key, `@state` for the view's state, `@id` and `@picture` for its first symbol, and
/// `@earlier` for the first of its earlier decks. An empty line lets the editor work.
pub fn requests(bytes: &[u8]) -> Result<()> {
    let text = String::from_utf8_lossy(bytes);
    let (requests, files) = parts::split(&text);
    let mut page = FuzzedEditor::new()?;
    let mut outcome = Ok(());
    for line in requests.lines().take(20) {
        if line.is_empty() {
            page.work(MAX_STEPS);
            continue;
        }
        let view = page.view();
        let mut request = line
            .replace("@state", &view["state"].to_string())
            .replace("@id", &view["symbols"][0]["id"].to_string())
            .replace("@picture", &view["symbols"][0]["picture"].to_string())
            .replace("@earlier", &view["earlier"][0]["id"].to_string());
        for (path, content) in &files {
            let key = json!(page.store.put(content.as_bytes())?);
            request = request.replace(&format!("@{path}"), &key.to_string());
        }
        match page.ask(&request) {
            Ok(_) => page.work(1),
            Err(error) => {
                assert_none_internal(&error.diagnostics());
                assert_eq!(page.view()["state"], view["state"], "a refusal changed the project");
                outcome = Err(error);
            }
        }
    }
    page.assert_work_comes_back();
    outcome
}

#[cfg(test)]
mod tests {
    use std::io;
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::*;
    use crate::editor::{FileKey, SeekableFile};

    /// Panics on reading, once its flag is set.
    #[derive(Default)]
    struct FailingStorage(MemoryStorage, AtomicBool);

    impl Storage for FailingStorage {
        fn write(&self, key: &FileKey, bytes: &[u8]) -> io::Result<()> {
            self.0.write(key, bytes)
        }

        fn open(&self, key: &FileKey) -> io::Result<Box<dyn SeekableFile>> {
            assert!(!self.1.load(Ordering::Relaxed));
            self.0.open(key)
        }
    }

    #[test]
    #[should_panic(expected = "the editor caught a panic")]
    fn a_panic_in_a_build_fails_the_target() {
        let storage = Arc::new(FailingStorage::default());
        let mut page = FuzzedEditor::on(storage.clone()).unwrap();
        let file = page.store.put(b"Find the match.").unwrap();
        let upload = json!({"upload": {"name": "a.txt", "role": "rules", "file": file}});
        page.ask(&upload.to_string()).unwrap();
        storage.1.store(true, Ordering::Relaxed);
        page.work(100);
    }
}
