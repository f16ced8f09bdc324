//! Starts a project: a commented settings file, and a copy of the built-in symbols to edit.

use std::path::{Path, PathBuf};

use super::transaction::write_all;
use crate::error::{Error, ProblemKind, Result, Setting, message};
use crate::export::Output;
use crate::progress::NoProgress;
use crate::symbols;
use crate::symbols::FaceSource;

const PROJECT: &str = include_str!("roundel.toml");

/// Returns the project file's path.
pub fn init(folder: &Path) -> Result<PathBuf> {
    if folder.exists() && folder.read_dir().map_or(true, |mut files| files.next().is_some()) {
        return Err(Error::new(
            ProblemKind::Unwritable,
            message!("{folder} is there already, and is not an empty folder", folder),
            "give the name of a new folder",
        ));
    }
    let project = folder.join("roundel.toml");
    let symbols = folder.join("symbols");
    std::fs::create_dir_all(&symbols).map_err(|cause| {
        Error::new(
            ProblemKind::Unwritable,
            message!("cannot make {folder}: {cause}", folder, cause),
            "choose a place that you may write to",
        )
    })?;
    let file = |path: &Path, text: &str| Output::bytes(Setting::Output, path, text.into());
    let mut outputs = vec![file(&project, PROJECT)];
    for symbol in symbols::built_in() {
        if let [FaceSource::BuiltIn(svg)] = symbol.faces[..] {
            outputs.push(file(&symbols.join(format!("{}.svg", symbol.name)), svg));
        }
    }
    write_all(&outputs, &[], &NoProgress).map(|_| project).inspect_err(|_| {
        // Left there, the empty folder would make a second try refuse.
        let _ = std::fs::remove_dir(&symbols);
    })
}

#[cfg(test)]
mod tests {
    use clap::Args;

    use super::*;
    use crate::settings::{Settings, parse_project};

    #[test]
    fn the_project_file_shows_every_option_with_a_value_that_parses() {
        let uncommented: Vec<&str> = PROJECT
            .lines()
            .map(|line| {
                line.strip_prefix('#').filter(|rest| !rest.starts_with(' ')).unwrap_or(line)
            })
            .collect();
        let settings =
            serde_json::to_value(parse_project("roundel.toml", &uncommented.join("\n")).unwrap())
                .unwrap();
        for option in Settings::augment_args(clap::Command::new("make")).get_arguments() {
            let name = option.get_long().unwrap();
            assert!(settings.get(name).is_some(), "{name}");
        }
    }
}
