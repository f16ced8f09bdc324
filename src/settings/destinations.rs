//! The files that a job writes.

use std::path::{Path, PathBuf};

use super::{JobKind, Settings, on};
use crate::error::Setting;

/// A deck's default output.
pub(super) const DECK_FILE: &str = "deck.pdf";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Destinations {
    /// `None` for a job that may write nothing, when none was asked for.
    pub output: Option<PathBuf>,
    pub box_file: Option<PathBuf>,
    pub cut_file: Option<PathBuf>,
    pub save_list: Option<PathBuf>,
    /// Those of them that are a default or come from a project, and so may hold anything.
    pub untyped: Vec<PathBuf>,
}

impl Destinations {
    /// The main file of a job that always has one.
    pub fn output(&self) -> &Path {
        self.output.as_deref().unwrap_or(Path::new(""))
    }

    /// Each file with the option that names it.
    pub fn all(&self) -> impl Iterator<Item = (Setting, &Path)> {
        let all = [
            (Setting::Output, &self.output),
            (Setting::Box, &self.box_file),
            (Setting::CutFile, &self.cut_file),
            (Setting::SaveList, &self.save_list),
        ];
        all.into_iter().filter_map(|(option, path)| Some((option, path.as_deref()?)))
    }

    /// A project's own files are for its deck, so no other job writes them.
    pub(super) fn new(kind: JobKind, asked: &Settings, layered: &Settings) -> Self {
        let only = |output: Option<PathBuf>| Self { output, ..Self::default() };
        let or = |output: &Option<PathBuf>, name: &str| output.clone().or(Some(name.into()));
        let named = match kind {
            JobKind::Deck => Self {
                box_file: layered.box_file.clone(),
                cut_file: layered.cut_file.clone(),
                save_list: layered.save_list.clone(),
                ..only(Some(deck_output(asked, layered)))
            },
            JobKind::Symbols | JobKind::Board => only(asked.output.clone()),
            JobKind::Dominoes => only(or(&asked.output, "dominoes.pdf")),
            JobKind::MissingCards => Self { cut_file: asked.cut_file.clone(), ..only(None) },
        };
        let typed = [&asked.output, &asked.box_file, &asked.cut_file, &asked.save_list];
        let is_typed = |path: &Path| typed.iter().any(|it| it.as_deref() == Some(path));
        let untyped = named.all().filter(|(_, path)| !is_typed(path));
        Self { untyped: untyped.map(|(_, path)| path.to_owned()).collect(), ..named }
    }
}

/// A part of a deck goes beside the whole, in the same format, unless it is given a name.
fn deck_output(asked: &Settings, layered: &Settings) -> PathBuf {
    let default = if on(layered.calibrate) { "calibration.pdf" } else { DECK_FILE };
    let whole = layered.output.clone().unwrap_or(default.into());
    let is_part = |settings: &Settings| settings.only.is_some() || settings.only_set.is_some();
    let is_spare = asked.output.is_none()
        && !on(layered.calibrate)
        && (is_part(asked) || is_part(layered) && whole.ends_with(DECK_FILE));
    match whole.extension() {
        Some(extension) if is_spare => whole.with_file_name("spare").with_extension(extension),
        _ => whole,
    }
}
