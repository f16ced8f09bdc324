//! Answers the page's requests to run a task, and to get its result.

use super::problems::out_of_date;
use super::request::{Request, Response};
use super::tasks::{Task, TaskView};
use super::{Editor, faults, tiles};
use crate::error::Result;
use crate::world::Digest;

impl Editor {
    pub(super) fn run(&mut self, task: Task) -> Result<Response> {
        // The broken symbols are known once the build has made the tiles. The deck's faults, which
        // stop a reprint, are known only when the build ends.
        let uses_deck = task.uses_deck();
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
        if !self.tasks.touch(&id) {
            let project = self.project().without(&tiles::broken_ids(&self.output.tiles));
            if uses_deck && project.rows.is_empty() && !self.project().rows.is_empty() {
                return Err(tiles::nothing_drawn());
            }
            let known = states.flat_map(|state| state.project.files.values()).cloned().collect();
            let view =
                TaskView { id: id.clone(), is_as_given: !faults.is_empty(), ..TaskView::default() };
            self.tasks.start(task, project, known, view);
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
