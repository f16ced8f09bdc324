//! The changes that the page can ask for.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::framing::{self, Framing};
use super::project::{Project, SymbolId};
use super::workspace::Workspace;
use super::{Editor, SourceReader, faces, import, not_found, options};
use crate::error::{Error, Message, ProblemKind, Result};
use crate::settings::Settings;
use crate::symbols::Theme;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Edit {
    /// Settings by their names in a project file. `null` puts one back to its default.
    Settings(#[cfg_attr(test, ts(type = "Settings"))] Map<String, Value>),
    Words(String),
    Rename {
        id: SymbolId,
        to: String,
    },
    /// A word or an emoji in the place of a face, or with no `face`, as one more.
    SetFace {
        id: SymbolId,
        face: Option<usize>,
        text: String,
    },
    RemoveFace {
        id: SymbolId,
        face: usize,
    },
    Frame {
        id: SymbolId,
        framing: Framing,
    },
    /// Another symbol from the same picture. The page chooses its id, `part`, so that it can go on
    /// editing it without waiting.
    AddPart {
        id: SymbolId,
        part: u64,
        framing: Framing,
    },
    /// A symbol for each separate drawing in its picture.
    Split(SymbolId),
    /// Brings a symbol that is left out into the deck, in the place of its last one.
    SwapIn(SymbolId),
    Remove(SymbolId),
    /// A theme, or else the built-in symbols, in place of all the symbols.
    Theme(Option<Theme>),
    NewDeck,
    /// Goes back to one of the earlier decks.
    Reopen(u64),
}

impl Edit {
    /// Returns notes for the user. After an error, `project` is to be thrown away.
    pub(super) fn apply(self, project: &mut Project, editor: &Editor) -> Result<Vec<Message>> {
        let workspace = &editor.workspace;
        let mut notes = Vec::new();
        match self {
            Self::Settings(changes) => options::set(project, changes)?,
            Self::Words(text) => notes = import::typed(project, workspace, &text)?,
            Self::Rename { id, to } => {
                let index = editable_row_index(project, workspace, &id)?;
                faces::rename(project, index, &to)?;
            }
            Self::SetFace { id, face, text } => {
                let index = editable_row_index(project, workspace, &id)?;
                faces::set_text(project, index, face, &text)?;
            }
            Self::RemoveFace { id, face } => {
                let index = editable_row_index(project, workspace, &id)?;
                faces::remove(project, index, face)?;
            }
            Self::Frame { id, framing } => {
                let index = editable_row_index(project, workspace, &id)?;
                framing.apply(&mut project.rows[index]);
            }
            Self::AddPart { id, part, framing } => {
                let index = editable_row_index(project, workspace, &id)?;
                framing::add_part(project, index, part, framing)?;
            }
            Self::Split(id) => {
                let index = editable_row_index(project, workspace, &id)?;
                notes = framing::split(project, workspace, index)?;
            }
            Self::SwapIn(id) => {
                project.put_kept_first();
                let index = editable_row_index(project, workspace, &id)?;
                project.swap_in(index);
            }
            Self::Remove(id) => {
                let index = editable_row_index(project, workspace, &id)?;
                project.remove(index);
            }
            Self::Theme(theme) => set_theme(project, theme),
            Self::NewDeck => *project = project.afresh(),
            Self::Reopen(id) => {
                let mut earlier = editor.history.earlier.iter().map(|state| &*state.project);
                project.clone_from(earlier.find(|old| old.deck_id == id).ok_or_else(not_found)?);
            }
        }
        project.validate(workspace).map(|()| notes)
    }
}

/// The user's own symbols stay within reach, as an earlier deck.
fn set_theme(project: &mut Project, theme: Option<Theme>) {
    if !project.rows.is_empty() {
        project.deck_id = Project::new().deck_id;
    }
    project.rows.clear();
    project.source = None;
    let settings = std::mem::take(&mut project.settings);
    project.settings = Settings { theme, symbol: None, faces: None, keep: None, ..settings };
}

/// The index of the symbol's row. A ready-made set is first copied into the project.
pub fn editable_row_index(
    project: &mut Project,
    workspace: &Workspace,
    id: &SymbolId,
) -> Result<usize> {
    if project.rows.is_empty() {
        let world = workspace.world(project);
        let job = project.job(&world)?;
        let pipeline = workspace.pipeline(&world);
        let found = pipeline.find_symbols(&job)?;
        // In the order of the deal, so that a new name moves no symbol to another card.
        let symbols =
            pipeline.deal(&job, found.clone()).map_or(found.symbols, |dealt| dealt.symbols);
        let mut rows =
            SourceReader::new(workspace.store.clone()).rows(&world, project, &symbols)?;
        for row in &mut rows {
            row.id = SymbolId::ReadyMade(row.name.clone());
        }
        // The cards stay as they are when the theme is gone.
        project.settings = project.settings.clone().with_implied_by_theme();
        project.add(rows);
    }
    project.rows.iter().position(|row| row.id == *id).ok_or_else(|| {
        Error::new(
            ProblemKind::OutOfDate,
            "that symbol is no longer there",
            "it may have been removed in another tab",
        )
    })
}
