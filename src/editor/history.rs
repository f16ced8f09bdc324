//! The project, with the states that Undo and Redo lead to.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use super::project::{MAX_BYTES, Project};
use crate::error::{Error, ProblemKind, Result, message};

const MAX_STEPS: usize = 200;

#[derive(Default)]
pub struct History {
    current: Arc<Project>,
    /// Oldest first, each with the bytes of the files that the next state no longer has.
    past: VecDeque<(Arc<Project>, u64)>,
    /// What was undone, the latest last.
    undone: Vec<Arc<Project>>,
}

impl History {
    pub fn current(&self) -> &Arc<Project> {
        &self.current
    }

    pub fn push(&mut self, project: Project) {
        self.undone.clear();
        self.advance(Arc::new(project));
    }

    /// Starts again from `project`, with nothing to undo.
    pub fn reset(&mut self, project: Project) {
        *self = Self { current: Arc::new(project), ..Self::default() };
    }

    pub fn undo(&mut self) -> Result<()> {
        let (before, _) = self.past.pop_back().ok_or_else(|| nothing_to("undo"))?;
        self.undone.push(std::mem::replace(&mut self.current, before));
        Ok(())
    }

    pub fn redo(&mut self) -> Result<()> {
        let next = self.undone.pop().ok_or_else(|| nothing_to("redo"))?;
        self.advance(next);
        Ok(())
    }

    /// Old states keep their files alive, so the oldest go when those outgrow a whole project.
    fn advance(&mut self, next: Arc<Project>) {
        let kept: HashSet<u64> = next.files.values().map(|file| file.id).collect();
        let before = std::mem::replace(&mut self.current, next);
        let dropped = before.files.values().filter(|file| !kept.contains(&file.id));
        let bytes = dropped.map(|file| file.len).sum();
        self.past.push_back((before, bytes));
        while self.past.len() > MAX_STEPS
            || self.past.iter().map(|(_, bytes)| bytes).sum::<u64>() > MAX_BYTES
        {
            self.past.pop_front();
        }
    }
}

fn nothing_to(action: &str) -> Error {
    let message = message!("there is nothing to {action}", action);
    Error::new(ProblemKind::OutOfDate, message, "make the change again by hand")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::StoredFile;

    fn undoes(mut history: History) -> usize {
        std::iter::from_fn(|| history.undo().ok()).count()
    }

    #[test]
    fn the_oldest_states_go_when_there_are_too_many_or_their_files_are_too_large() {
        let mut many = History::default();
        (0..MAX_STEPS + 5).for_each(|_| many.push(Project::default()));
        assert_eq!(undoes(many), MAX_STEPS);

        let mut large = History::default();
        for _ in 0..5 {
            let file = StoredFile::new(Vec::new(), MAX_BYTES / 2);
            large.push(Project { files: [("a".into(), file)].into(), ..Project::default() });
        }
        assert_eq!(undoes(large), 2);
    }
}
