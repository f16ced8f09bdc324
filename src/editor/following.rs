//! Merges the changes of a folder or file on disk into the project, and keeps the page's edits.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use serde_json::Value;

use super::Editor;
use super::history::ProjectState;
use super::options::{as_json, patched};
use super::project::{AbsentSymbol, FollowedSource, Project, SymbolRow, paths};
use super::row_face::RowFace;
use super::source::SourceReader;
use super::store::FileKey;
use crate::error::Result;
use crate::settings::SymbolSettings;
use crate::world::World;

impl Editor {
    /// Reads a source for [`Self::follow`]. Saved work with `anyway` was made without merging
    /// copies and equal rows. While its source is unchanged they stay apart, so that its cards do.
    pub fn read_to_follow(
        &self,
        reader: &mut SourceReader,
        world: &dyn World,
        source: &Path,
    ) -> Result<Project> {
        let project = self.project();
        let base = project.source.as_ref().and_then(|source| source.base.as_ref());
        if let Some(base) = base.filter(|_| project.settings.anyway == Some(true)) {
            let base = ProjectState::load(&self.workspace.store, base)?.project;
            // It may have been read by today's rules, or by those of format 1.
            for deal_version in [None, Some(1)] {
                let Ok(mut as_given) = reader.read_as_given(world, source, deal_version) else {
                    continue;
                };
                if have_same_faces(&as_given, &base) {
                    // `read_as_given` set these, which must not count as a change to the source.
                    as_given.settings.anyway = base.settings.anyway;
                    as_given.settings.deal_version = base.settings.deal_version;
                    return Ok(as_given);
                }
            }
        }
        reader.read(world, source)
    }

    /// Opens `source`, the file or folder called `name`. If the saved work came from the same one,
    /// what the user changed on the page is merged into it.
    pub fn follow(&mut self, name: String, source: Project) -> Result<()> {
        let before = self.history.current.key.clone();
        let store = &self.workspace.store;
        self.latest_source = Some(ProjectState::store(store, source)?);
        let mut project = match self.project().source {
            Some(_) => Project::clone(self.project()),
            None => Project::new(),
        };
        project.source.get_or_insert_default().name = name;
        let state = ProjectState::store(store, project)?;
        if self.history.is_untouched() || self.project().source.is_some() {
            self.history.current = state;
        } else {
            self.history.push(state, None);
        }
        // Only the first merge may fail here. A later conflict with the page's edits becomes
        // `merge_error`, which the page shows so that the user can fix it.
        if self.project().source.as_ref().is_some_and(|source| source.base.is_none()) {
            self.catch_up_with_source()?;
        }
        self.after_change(&before);
        Ok(())
    }

    /// Merges a new reading of the followed source, or records why it could not be read.
    pub fn source_changed(&mut self, source: Result<Project>) {
        let before = self.history.current.key.clone();
        let state = source.and_then(|source| ProjectState::store(&self.workspace.store, source));
        self.source_error = state.map(|state| self.latest_source = Some(state)).err();
        self.after_change(&before);
    }

    /// Merges the latest reading of the source into the current state, without an Undo step. It
    /// also runs after Undo, so that an older state does not bring back outdated files.
    pub(super) fn catch_up_with_source(&mut self) -> Result<()> {
        let (Some(source), Some(latest)) = (&self.project().source, &self.latest_source) else {
            return Ok(());
        };
        if source.base.as_ref() == Some(&latest.key) {
            return Ok(());
        }
        let store = &self.workspace.store;
        let base = source.base.as_ref().map(|key| ProjectState::load(store, key)).transpose()?;
        let base = base.map(|state| state.project).unwrap_or_default();
        // `project_to_change` drops each accepted fault that the last build did not find, and at
        // the start there has been no build. So it is used only if the faces have changed.
        let mut project = match have_same_faces(&base, &latest.project) {
            true => Project::clone(self.project()),
            false => self.project_to_change(),
        };
        merge(&mut project, source.clone(), &base, latest)?;
        project.follow_names(self.project());
        project.suit_size_to_players();
        project.validate(&self.workspace)?;
        self.history.current = ProjectState::store(store, project)?;
        Ok(())
    }
}

/// A face by its content, since the same file may have another path in each project.
#[derive(Clone, PartialEq)]
enum FaceContent<'a> {
    Text(&'a RowFace),
    File(&'a FileKey),
}

fn file_of<'a>(project: &'a Project, face: &RowFace) -> Option<&'a FileKey> {
    project.files.get(face.picture()?)
}

fn contents<'a>(project: &'a Project, row: &'a SymbolRow) -> Vec<FaceContent<'a>> {
    let content = |face| file_of(project, face).map_or(FaceContent::Text(face), FaceContent::File);
    row.faces.iter().map(content).collect()
}

fn have_same_faces(one: &Project, other: &Project) -> bool {
    let faces = one.rows.iter().map(|row| contents(one, row));
    faces.eq(other.rows.iter().map(|row| contents(other, row)))
}

/// Brings what changed between `base` and `latest` into `project`.
fn merge(
    project: &mut Project,
    mut source: FollowedSource,
    base: &Project,
    latest: &ProjectState,
) -> Result<()> {
    let fresh = &*latest.project;
    let before = as_json(&base.settings);
    let now = as_json(&fresh.settings);
    let changed = before.keys().chain(now.keys()).filter(|key| before.get(*key) != now.get(*key));
    let changes = changed.map(|key| (key.clone(), now.get(key).cloned().unwrap_or(Value::Null)));
    let settings = patched(&project.settings, changes.collect())?;

    let in_base: HashMap<&String, Vec<FaceContent>> =
        base.rows.iter().map(|row| (&row.name, contents(base, row))).collect();
    // Another picture under the name of a removed one is a new symbol.
    let is_still_removed = |row: &&SymbolRow| {
        source.removed.contains(&row.name) && in_base.get(&row.name) == Some(&contents(fresh, row))
    };
    source.removed =
        fresh.rows.iter().filter(is_still_removed).map(|row| row.name.clone()).collect();
    source.base = Some(latest.key.clone());

    let adjusted_in_base: HashMap<_, _> =
        base.rows.iter().map(|row| (&row.name, &row.adjust)).collect();
    let adjusted_on_page = |row: &SymbolRow| {
        let in_base = adjusted_in_base.get(row.in_source.as_ref()?)?;
        (**in_base != row.adjust).then(|| row.adjust.clone())
    };
    let old = project.clone();
    let known: HashMap<&String, &SymbolRow> =
        old.rows.iter().filter_map(|row| Some((row.in_source.as_ref()?, row))).collect();
    let in_fresh: HashSet<&String> = fresh.rows.iter().map(|row| &row.name).collect();
    let (staying, gone): (Vec<&SymbolRow>, Vec<&SymbolRow>) =
        old.rows.iter().partition(|row| row.in_source.iter().all(|name| in_fresh.contains(name)));
    source.absent.extend(gone.iter().filter_map(|row| {
        absent(&old, row, in_base.get(row.in_source.as_ref()?)?, adjusted_on_page(row))
    }));
    project.settings = settings;
    project.rows.retain(|row| row.in_source.is_none());
    project.prune_and_check_limits()?;
    let own = std::mem::take(&mut project.rows);
    for name in paths(&fresh.settings) {
        // If the page has replaced the source's back or font, the page's file is kept.
        if (!project.files.contains_key(&name) || old.files.get(&name) == base.files.get(&name))
            && let Some(file) = fresh.files.get(&name)
        {
            project.files.set(name, file.clone());
        }
    }
    let mut rows = Vec::new();
    for row in fresh.rows.iter().filter(|row| !source.removed.contains(&row.name)) {
        let on_page = known.get(&row.name).zip(in_base.get(&row.name));
        let faces = match on_page {
            Some((on_page, in_base)) => merged_faces((&old, on_page), in_base, (fresh, row)),
            None => row.faces.iter().map(|face| (fresh, face)).collect(),
        };
        let copy = |(from, face): (&Project, &RowFace)| match file_of(from, face) {
            // The file may be here already, for a symbol that shows another part of it.
            Some(file) if file_of(project, face) != Some(file) => {
                RowFace::Picture(project.files.add(face.text(), file.clone()))
            }
            _ => face.clone(),
        };
        // An existing symbol keeps its id, its position, and any name and crop that the page gave
        // it.
        let earlier = known.get(&row.name).copied().unwrap_or(row);
        let mut merged = SymbolRow {
            faces: faces.into_iter().map(copy).collect(),
            adjust: adjusted_on_page(earlier).unwrap_or_else(|| row.adjust.clone()),
            outlines: row.outlines.clone().into_iter().chain(earlier.outlines.clone()).collect(),
            in_source: Some(row.name.clone()),
            ..earlier.clone()
        };
        let is_back = |absent: &AbsentSymbol| {
            let has_picture = picture_key(fresh, row).as_ref() == Some(&absent.picture);
            on_page.is_none() && (absent.in_source == row.name || has_picture)
        };
        if let Some(place) = source.absent.iter().position(is_back) {
            let AbsentSymbol { name, is_renamed, words, adjust, outlines, .. } =
                source.absent.remove(place);
            let has_own_name = is_renamed || !words.is_empty() || adjust.is_some();
            let name = if has_own_name { name } else { merged.name.clone() };
            merged.outlines.extend(outlines);
            // A word may have been given to another symbol meanwhile.
            let is_free = |word: &RowFace| !staying.iter().any(|row| row.faces.contains(word));
            merged.faces.extend(words.into_iter().filter(is_free));
            let adjust = adjust.unwrap_or(merged.adjust);
            merged = SymbolRow { name, is_renamed, adjust, ..merged };
        }
        rows.push(merged);
    }
    rows.retain(|row| !row.faces.is_empty());
    project.add(rows.into_iter().chain(own));
    project.rows.sort_by_key(|row| std::cmp::Reverse(row.swapped_in));
    project.source = Some(source);
    Ok(())
}

fn picture_key(project: &Project, row: &SymbolRow) -> Option<FileKey> {
    project.files.get(row.picture()?).cloned()
}

/// The name, words, crop and outline that a row's picture was given on the page, if any.
fn absent(
    page: &Project,
    row: &SymbolRow,
    in_base: &[FaceContent],
    adjust: Option<SymbolSettings>,
) -> Option<AbsentSymbol> {
    let words = contents(page, row).into_iter().filter_map(|content| match content {
        FaceContent::Text(word) if !in_base.contains(&content) => Some(word.clone()),
        _ => None,
    });
    let absent = AbsentSymbol {
        in_source: row.in_source.clone()?,
        picture: picture_key(page, row)?,
        name: row.name.clone(),
        is_renamed: row.is_renamed,
        words: words.collect(),
        adjust,
        outlines: row.outlines.clone(),
    };
    let is_framed = absent.adjust.is_some() || !absent.outlines.is_empty();
    (absent.is_renamed || !absent.words.is_empty() || is_framed).then_some(absent)
}

/// A face that came from the source takes the source's new value. A face that was added or changed
/// on the page is kept. Each face is returned with the project that holds its file.
fn merged_faces<'a>(
    (page, on_page): (&'a Project, &'a SymbolRow),
    in_base: &[FaceContent],
    (fresh, in_fresh): (&'a Project, &'a SymbolRow),
) -> Vec<(&'a Project, &'a RowFace)> {
    let follow = |(own, content): (&'a RowFace, FaceContent)| match in_base
        .iter()
        .position(|other| *other == content)
    {
        Some(face) => Some((fresh, in_fresh.faces.get(face)?)),
        None => Some((page, own)),
    };
    let kept = on_page.faces.iter().zip(contents(page, on_page)).filter_map(follow);
    kept.chain(in_fresh.faces.iter().skip(in_base.len()).map(|face| (fresh, face))).collect()
}
