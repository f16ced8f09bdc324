//! The files that a job writes.

use std::path::{Path, PathBuf};

use super::{JobKind, Settings, on};
use crate::options::{Setting, Tag};

/// A deck's default output.
pub(super) const DECK_FILE: &str = "deck.pdf";

#[derive(Clone, Debug, PartialEq)]
pub struct Destinations {
    /// Each file with the option that names it.
    files: Vec<(Setting, PathBuf)>,
    /// The paths that come from a default or a project, and not from a flag. Another deck or a
    /// foreign file at such a path is never overwritten.
    pub untyped: Vec<PathBuf>,
}

impl Destinations {
    pub fn get(&self, option: Setting) -> Option<&Path> {
        self.all().find(|file| file.0 == option).map(|(_, path)| path)
    }

    /// The main file of a job that always has one.
    pub fn output(&self) -> &Path {
        self.get(Setting::Output).unwrap_or(Path::new(""))
    }

    pub fn all(&self) -> impl Iterator<Item = (Setting, &Path)> {
        self.files.iter().map(|(option, path)| (*option, path.as_path()))
    }

    /// The outputs that a project names are for its deck, so other jobs write only what is `asked`.
    pub(super) fn new(kind: JobKind, asked: &Settings, layered: &Settings) -> Self {
        let outputs = |settings: Settings| settings.tagged(Tag::Output).paths();
        let files = outputs(match kind {
            JobKind::Deck => {
                Settings { output: Some(deck_output(asked, layered)), ..layered.clone() }
            }
            JobKind::Dominoes if asked.output.is_none() => {
                Settings { output: Some("dominoes.pdf".into()), ..asked.clone() }
            }
            _ => asked.clone(),
        });
        let typed = outputs(asked.clone());
        let paths = files.iter().map(|(_, path)| path.clone());
        let untyped = paths.filter(|path| typed.iter().all(|(_, typed)| typed != path)).collect();
        Self { files, untyped }
    }
}

/// The deck's main output. With `--only` or `--only-set` and no `-o`, it is named `spare`, in the
/// same folder and format, so that it does not replace the whole deck.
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
