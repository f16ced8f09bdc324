//! Text and files on the page that are not part of the project, such as a list of cards to check.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use super::limits::{MAX_BYTES, too_large};
use super::store::{FileKey, FileStore};
use crate::error::{Result, refusal};

/// The field that holds the list of *Check a box*.
const LIST: &str = "list";
const MAX_EARLIER_LISTS: usize = 10;
/// A replaced list is kept only if it loses this many lines. Fewer are quick to type again.
const MIN_LINES_KEPT: usize = 3;
/// The limit on all drafts together, which are saved in full at every change.
const MAX_MEGABYTES: usize = 2;

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct Drafts {
    /// The text of each field, by the field's id on the page.
    pub fields: BTreeMap<String, String>,
    /// Earlier texts of the list field that were overwritten, the latest first.
    pub earlier_lists: Vec<String>,
    /// The id of the browser tab in which the list was last edited.
    list_tab: String,
    /// How often everything was erased. A tab discards its own drafts if they predate an erasure.
    pub erasures: u64,
    pub files: OpenFiles,
}

/// The files that each task has open, by their names.
#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct OpenFiles {
    /// A list of cards that cannot be shown as text, such as a workbook.
    check: Vec<(String, FileKey)>,
    /// A deck's PDF, and then the pictures or ZIPs that it was made from.
    reprint: Vec<(String, FileKey)>,
}

/// New files for a task, which replace those that it has open.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum FilesToOpen {
    Check(Vec<(String, FileKey)>),
    Reprint(Vec<(String, FileKey)>),
}

impl Drafts {
    pub fn erase(&mut self) {
        *self = Self { erasures: self.erasures.saturating_add(1), ..Self::default() };
    }

    pub fn file_keys(&self) -> impl Iterator<Item = &FileKey> {
        self.files.check.iter().chain(&self.files.reprint).map(|(_, key)| key)
    }

    pub fn open(&mut self, store: &FileStore, wanted: FilesToOpen) -> Result<()> {
        let (open, files) = match wanted {
            FilesToOpen::Check(files) => (&mut self.files.check, files),
            FilesToOpen::Reprint(files) => (&mut self.files.reprint, files),
        };
        files.iter().try_for_each(|(_, key)| store.open(key).map(drop))?;
        if files.iter().map(|(_, key)| key.file_len()).sum::<u64>() > MAX_BYTES {
            return Err(too_large());
        }
        *open = files;
        Ok(())
    }

    pub fn set(&mut self, field: String, text: String, tab: String) -> Result<()> {
        let others = self.fields.iter().filter(|(name, _)| **name != field);
        let bytes: usize = others.map(|(name, text)| name.len() + text.len()).sum();
        if bytes + field.len() + text.len() > MAX_MEGABYTES * 1_000_000 {
            return Err(refusal!(OverLimit, "too-much-typed-text", limit = MAX_MEGABYTES));
        }
        let before = self.fields.insert(field.clone(), text.clone());
        if field == LIST {
            self.earlier_lists.retain(|earlier| !holds_all_of(&text, earlier));
            // Typing changes a line or two at a time, while opening a file or clearing the field
            // loses more. An edit in another tab may lose lines that its user never saw, so there
            // any loss counts.
            let is_same_tab = std::mem::replace(&mut self.list_tab, tab) == self.list_tab;
            let limit = if is_same_tab { MIN_LINES_KEPT } else { 1 };
            if let Some(before) = before.filter(|before| lines_lost(before, &text) >= limit) {
                self.earlier_lists.retain(|earlier| !holds_all_of(&before, earlier));
                self.earlier_lists.insert(0, before);
                self.earlier_lists.truncate(MAX_EARLIER_LISTS);
            }
        }
        Ok(())
    }
}

/// How many lines of `old` are not in `new`.
fn lines_lost(old: &str, new: &str) -> usize {
    let kept: HashSet<&str> = new.lines().collect();
    old.lines().filter(|line| !line.trim().is_empty() && !kept.contains(line)).count()
}

fn holds_all_of(new: &str, old: &str) -> bool {
    lines_lost(old, new) == 0
}
