//! The targets that drive the page's editor.

use std::sync::Arc;

use serde_json::{Value, json};

use super::parts;
use crate::editor::{Editor, FileStore, MemoryStorage, Request, Response, Status};
use crate::error::{ProblemKind, Result};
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
        let store = FileStore::new(Arc::new(MemoryStorage::default()));
        Ok(Self { editor: Editor::new(store.clone(), InstalledFonts::default())?, store })
    }

    /// The file that was asked for, if there is one.
    fn ask(&mut self, request: &str) -> Result<Vec<u8>> {
        let mut response = self.editor.handle(Request::parse(request.as_bytes())?)?;
        for _ in 0..MAX_STEPS {
            let Response::Later(request) = response else { break };
            self.editor.step();
            response = self.editor.handle(*request)?;
        }
        let mut bytes = Vec::new();
        if let Response::File(file) = response {
            file.write(&mut bytes)?;
        }
        Ok(bytes)
    }

    fn work(&mut self, steps: usize) {
        (0..steps).find(|_| self.editor.step() == Status::Idle);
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

/// A project's ZIP. One that opens must open again once it is saved.
pub fn project(bytes: &[u8]) -> Result<()> {
    let mut page = FuzzedEditor::new()?;
    page.open(&parts::zipped(bytes))?;
    page.work(2);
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
                assert!(
                    error.problems().iter().all(|it| it.diagnostic.kind != ProblemKind::Internal)
                );
                assert_eq!(page.view()["state"], view["state"], "a refusal changed the project");
                outcome = Err(error);
            }
        }
    }
    // The editor turns a panic of the build into this problem, as it does a request to give up.
    let has_panicked = page.view()["problems"][0]["kind"] == "internal";
    assert!(!has_panicked || requests.contains("give-up"), "the build panicked");
    page.assert_work_comes_back();
    outcome
}
