//! The files that a job writes.

use std::path::{Path, PathBuf};

use super::{JobKind, Settings, on};
use crate::error::Setting;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Destinations {
    /// `None` for a job that may write nothing, when none was asked for.
    pub output: Option<PathBuf>,
    pub box_file: Option<PathBuf>,
    pub cut_file: Option<PathBuf>,
    pub save_list: Option<PathBuf>,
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
        match kind {
            JobKind::Deck => Self {
                output: or(
                    &layered.output,
                    if on(layered.calibrate) { "calibration.pdf" } else { "deck.pdf" },
                ),
                box_file: layered.box_file.clone(),
                cut_file: layered.cut_file.clone(),
                save_list: layered.save_list.clone(),
            },
            JobKind::Symbols | JobKind::Board => only(asked.output.clone()),
            JobKind::Dominoes => only(or(&asked.output, "dominoes.pdf")),
            JobKind::MissingCards => Self { cut_file: asked.cut_file.clone(), ..only(None) },
        }
    }
}
