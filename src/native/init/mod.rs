//! Starts a project: a commented settings file, beside the user's pictures or a copy of the
//! built-in symbols to edit.

use std::fs::DirEntry;
use std::io;
use std::path::{Path, PathBuf};

use super::disk::Disk;
use super::transaction::{unwritable, write_all};
use crate::error::{Result, Setting, message, refusal};
use crate::export::Output;
use crate::progress::NoProgress;
use crate::settings::PROJECT_FILE;
use crate::symbols;
use crate::symbols::FaceSource;

const PROJECT: &str = include_str!("roundel.toml");

/// Returns the project file's path.
pub fn init(folder: &Path) -> Result<PathBuf> {
    let project = folder.join(PROJECT_FILE);
    let file = |path: &Path, text: &str| Output::bytes(Setting::Output, path, text.into());
    let is_seen = |file: io::Result<DirEntry>| !file.is_ok_and(|it| symbols::is_hidden(&it.path()));
    if folder.exists() && folder.read_dir().map_or(true, |mut files| files.any(is_seen)) {
        check_holds_pictures(folder, &project)?;
        let text = PROJECT.replacen(r#"source = "symbols""#, r#"source = ".""#, 1);
        return write_all(&[file(&project, &text)], &[], &[], &NoProgress).map(|_| project);
    }
    let symbols = folder.join("symbols");
    let new_folders: Vec<&Path> = symbols.ancestors().take_while(|it| !it.exists()).collect();
    let mut outputs = vec![file(&project, PROJECT)];
    for symbol in symbols::built_in() {
        if let [FaceSource::BuiltIn(svg)] = symbol.faces[..] {
            outputs.push(file(&symbols.join(format!("{}.svg", symbol.name)), svg));
        }
    }
    let made = std::fs::create_dir_all(&symbols).map_err(|cause| unwritable(folder, &cause));
    let written = made.and_then(|()| write_all(&outputs, &[], &[], &NoProgress));
    written.map(|_| project).inspect_err(|_| {
        new_folders.iter().for_each(|folder| drop(std::fs::remove_dir(folder)));
    })
}

fn check_holds_pictures(folder: &Path, project: &Path) -> Result<()> {
    if project.symlink_metadata().is_ok() {
        return Err(refusal!(Unwritable, "init-finds-project", folder));
    }
    if !folder.is_dir() {
        return Err(refusal!(Unwritable, "init-finds-file", folder));
    }
    let found = symbols::read(&Disk, folder, &Default::default(), Default::default());
    found.map(drop).map_err(|error| error.at(message!("folder-is-not-empty", folder)))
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
