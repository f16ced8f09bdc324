//! What has been typed or opened on the page and is not part of the project, such as a list of
//! cards.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use super::limits::{MAX_BYTES, too_large};
use super::store::{FileKey, FileStore};
use crate::error::{Result, refusal};

/// The field that holds the list of *Check a box*.
const LIST: &str = "list";
const MAX_EARLIER_LISTS: usize = 10;
/// Fewer lines than this are quicker to type again than to look for.
const MIN_LINES_KEPT: usize = 3;
/// All of them are saved at each change.
const MAX_MEGABYTES: usize = 2;

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct Drafts {
    /// By the field's id on the page.
    pub fields: BTreeMap<String, String>,
    /// Lists that another took the place of, the latest first.
    pub earlier_lists: Vec<String>,
    /// The tab in which the list was last typed.
    list_tab: String,
    /// How often everything was erased. What a tab kept from before the last time is not wanted.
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
    /// A deck's PDF, and then what it was made with.
    reprint: Vec<(String, FileKey)>,
}

/// Files in the place of those that a task has open.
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
            // Typing changes a line or two at a time. More goes when a file is opened, or when
            // all is selected and deleted. Another tab may never have seen the lines that it lacks.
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
