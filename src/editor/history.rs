//! The project, the states that Undo and Redo lead to, and the decks that came before it.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::limits::{MAX_BYTES, MAX_UNDO_STEPS};
use super::project::Project;
use super::store::{FileKey, FileStore};
use crate::error::{Result, refusal};
use crate::settings::migration::saved_work::damaged;

/// A snapshot of a project. It is stored by its content's hash, so a saved history lists only keys.
#[derive(Clone)]
pub struct ProjectState {
    pub key: FileKey,
    pub project: Arc<Project>,
}

impl ProjectState {
    pub fn store(store: &FileStore, project: Project) -> Result<Self> {
        let json = serde_json::to_vec(&project).map_err(damaged)?;
        Ok(Self { key: store.put(&json)?, project: Arc::new(project) })
    }

    pub fn load(store: &FileStore, key: &FileKey) -> Result<Self> {
        let project: Project =
            serde_json::from_slice(&store.read(key, u64::MAX)?).map_err(damaged)?;
        project.reserve_ids();
        Ok(Self { key: key.clone(), project: Arc::new(project) })
    }

    /// Every stored file that it needs.
    pub fn keys(&self) -> impl Iterator<Item = &FileKey> {
        let base = self.project.source.as_ref().and_then(|source| source.base.as_ref());
        self.project.files.values().chain(base).chain([&self.key])
    }
}

pub struct History {
    pub current: ProjectState,
    /// The states that Undo leads to, the oldest first.
    pub past: Vec<ProjectState>,
    /// The states that Redo leads to, the next one last.
    pub undone: Vec<ProjectState>,
    /// The last state of each deck that the user replaced with another deck, the latest first.
    pub earlier: Vec<ProjectState>,
    /// When each of [`Self::other_decks`] was left, by its id, in seconds since 1970. It is 0 for
    /// a deck from a release that kept no dates.
    pub left_at: BTreeMap<u64, u64>,
    /// The group of the latest change. Further changes of that group join the same Undo step.
    group: Option<String>,
}

impl History {
    pub fn new(current: ProjectState) -> Self {
        let (past, undone, earlier, left_at) = Default::default();
        Self { current, past, undone, earlier, left_at, group: None }
    }

    pub fn push(&mut self, next: ProjectState, group: Option<String>) {
        if next.key == self.current.key {
            return;
        }
        let is_same_deck = next.project.deck_id == self.current.project.deck_id;
        let is_same_step = is_same_deck && group.is_some() && group == self.group;
        if !is_same_deck {
            // Older states of both decks are dropped. `move_to` then keeps the deck that is
            // replaced.
            let moved = [next.project.deck_id, self.current.project.deck_id];
            self.earlier.retain(|state| !moved.contains(&state.project.deck_id));
        }
        let before = self.move_to(next);
        self.past.extend((!is_same_step).then_some(before));
        self.group = group;
        self.undone.clear();
        self.drop_oldest();
    }

    pub fn undo(&mut self) -> Result<()> {
        let before = self.past.pop().ok_or_else(|| refusal!(OutOfDate, "nothing-to-undo"))?;
        let left = self.move_to(before);
        self.undone.push(left);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<()> {
        let next = self.undone.pop().ok_or_else(|| refusal!(OutOfDate, "nothing-to-redo"))?;
        let left = self.move_to(next);
        self.past.push(left);
        Ok(())
    }

    /// The earlier decks, except one that Undo or Redo has made current again.
    pub fn other_decks(&self) -> impl Iterator<Item = &ProjectState> {
        self.earlier.iter().filter(|state| state.project.deck_id != self.current.project.deck_id)
    }

    /// Gives the time `now` to each deck that has been left since the last call.
    pub fn date_earlier_decks(&mut self, now: u64) {
        let ids = self.other_decks().map(|state| state.project.deck_id);
        self.left_at = ids.map(|id| (id, *self.left_at.get(&id).unwrap_or(&now))).collect();
    }

    /// Whether the user has done nothing yet, so that replacing the project needs no Undo step.
    pub fn is_untouched(&self) -> bool {
        self.states().count() == 1 && !self.current.project.holds_work()
    }

    pub fn states(&self) -> impl Iterator<Item = &ProjectState> {
        self.past.iter().chain(&self.undone).chain(&self.earlier).chain([&self.current])
    }

    /// Makes `next` current, and returns the previous state. A deck that is left goes into
    /// `earlier`, unless it is empty or there already: Undo must not replace it by an older state.
    fn move_to(&mut self, next: ProjectState) -> ProjectState {
        self.group = None;
        let left = std::mem::replace(&mut self.current, next);
        let deck_id = self.current.project.deck_id;
        let is_kept = self.earlier.iter().any(|old| old.project.deck_id == left.project.deck_id);
        if left.project.deck_id != deck_id && left.project.holds_work() && !is_kept {
            self.earlier.insert(0, left.clone());
        }
        left
    }

    /// Drops the oldest Undo steps: those beyond `MAX_UNDO_STEPS`, and more if the files that are
    /// kept only for Undo exceed `MAX_BYTES`.
    fn drop_oldest(&mut self) {
        let mut seen: HashSet<&FileKey> =
            self.earlier.iter().chain([&self.current]).flat_map(ProjectState::keys).collect();
        let mut bytes = 0;
        let kept = self.past.iter().rev().take(MAX_UNDO_STEPS).take_while(|state| {
            let only_here = state.project.files.values().filter(|key| seen.insert(key));
            bytes += only_here.map(FileKey::file_len).sum::<u64>();
            bytes <= MAX_BYTES
        });
        let dropped = self.past.len() - kept.count();
        self.past.drain(..dropped);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many Undo steps remain after `states` changes, each with a new file of `len` bytes.
    fn undoes(states: usize, len: u64) -> usize {
        let state = |number: usize| {
            let key = FileKey::try_from(format!("{len}-{number}")).unwrap();
            let files = BTreeMap::from([("a".into(), key.clone())]).into();
            ProjectState { key, project: Arc::new(Project { files, ..Project::default() }) }
        };
        let mut history = History::new(state(0));
        (1..=states).for_each(|number| history.push(state(number), None));
        std::iter::from_fn(|| history.undo().ok()).count()
    }

    #[test]
    fn the_oldest_states_go_when_there_are_too_many_or_their_files_are_too_large() {
        assert_eq!(undoes(MAX_UNDO_STEPS + 5, 1), MAX_UNDO_STEPS);
        assert_eq!(undoes(5, MAX_BYTES / 2), 2);
    }
}
