//! Writes a job's files all or not at all, and never over one of its inputs.
//!
//! Each file is written under a temporary name in its own folder. Only when all of them are whole
//! do they take their real names.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::error::{Error, Message, ProblemKind, Result, Setting, Warning, message};
use crate::input::folder_of;
use crate::lock::lock;

/// Every temporary file of the process, for an interrupt to clear away.
static TEMPORARY: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Removes all unfinished files and ends the process. A batch that is taking its names finishes first.
pub fn abandon_and_exit(status: i32) -> ! {
    let temporary = lock(&TEMPORARY);
    for path in temporary.iter() {
        let _ =
            if path.is_dir() { std::fs::remove_dir_all(path) } else { std::fs::remove_file(path) };
    }
    std::process::exit(status)
}

/// Has `abandon_and_exit` remove a temporary folder too, with all that is in it.
pub fn abandon_with_the_rest(folder: &Path) {
    lock(&TEMPORARY).insert(folder.to_owned());
}

/// The file that writing to `path` would change, with links followed.
fn real(path: &Path) -> PathBuf {
    let in_real_folder = || Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(in_real_folder).unwrap_or_else(|| path.to_owned())
}

fn unwritable(path: &Path, cause: &io::Error) -> Error {
    let hint = match cause.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
            "make room on the disk, or write to another one"
        }
        _ => "close any program that has it open, or choose a folder that you may write to",
    };
    Error::new(ProblemKind::Unwritable, message!("cannot write {path}: {cause}", path, cause), hint)
}

/// Refuses at once what could only fail after all the work.
pub fn check_destination(option: Setting, path: &Path) -> Result<()> {
    let refuse = |cause: Message, hint: &'static str| {
        Err(Error::new(
            ProblemKind::Unwritable,
            message!("cannot write {option} {path}: {cause}", option, path, cause),
            hint,
        ))
    };
    let folder = folder_of(path);
    if !folder.is_dir() {
        return refuse(
            message!("there is no folder {folder}", folder),
            "make the folder first, or choose another",
        );
    }
    match path.metadata() {
        Ok(found) if !found.is_file() => {
            refuse("that is a folder or a device".into(), "give the name of a file")
        }
        Ok(found) if found.permissions().readonly() => {
            refuse("the file is read-only".into(), "choose another name")
        }
        _ => Ok(()),
    }
}

/// Writes one file by itself.
pub fn save(option: Setting, path: &Path, bytes: &[u8], inputs: &[PathBuf]) -> Result<()> {
    let batch = Transaction::new(inputs);
    batch.add(option, path, bytes)?;
    batch.commit().map(drop)
}

/// Files on their way. Dropping it removes them.
pub struct Transaction {
    inputs: BTreeSet<PathBuf>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// The names as they were given, in order.
    names: Vec<PathBuf>,
    /// The option that writes each real file.
    claimed: BTreeMap<PathBuf, Setting>,
    /// From the name as it was given to the temporary file.
    staged: BTreeMap<PathBuf, PathBuf>,
    warnings: Vec<Warning>,
}

impl Transaction {
    pub fn new(inputs: &[PathBuf]) -> Self {
        Self { inputs: inputs.iter().map(|path| real(path)).collect(), state: Mutex::default() }
    }

    pub fn add(&self, option: Setting, path: &Path, bytes: &[u8]) -> Result<()> {
        self.claim(option, &[path])?;
        self.stage(path, |out| out.write_all(bytes))
    }

    pub(super) fn claim(&self, option: Setting, paths: &[&Path]) -> Result<()> {
        let mut state = lock(&self.state);
        for &path in paths {
            check_destination(option, path)?;
            let real = real(path);
            if self.inputs.contains(&real) {
                let message = message!(
                    "{option} would overwrite {path}, which is one of the inputs",
                    option,
                    path
                );
                return Err(Error::new(
                    ProblemKind::Conflict,
                    message,
                    message!("give {option} another name", option),
                ));
            }
            if let Some(other) = state.claimed.insert(real, option) {
                return Err(Error::new(
                    ProblemKind::Conflict,
                    message!("{other} and {option} would both write {path}", other, option, path),
                    "give each its own name",
                ));
            }
            state.names.push(path.to_owned());
        }
        Ok(())
    }

    pub(super) fn stage(
        &self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let create = || {
            let mut all = lock(&TEMPORARY);
            // Opened as any file is, since a temporary file's usual permissions are private.
            let mut made = tempfile::Builder::new();
            made.prefix(".roundel-").suffix(".tmp").disable_cleanup(true);
            let (file, temporary) = made
                .make_in(folder_of(&real(path)), |name| std::fs::File::create_new(name))?
                .into_parts();
            all.insert(temporary.to_path_buf());
            lock(&self.state).staged.insert(path.to_owned(), temporary.to_path_buf());
            Ok(file)
        };
        let written = create().and_then(|file: std::fs::File| {
            let mut out = BufWriter::new(file);
            write(&mut out)?;
            // A full disk may only show when the file is forced onto it.
            out.into_inner()?.sync_data()
        });
        written.map_err(|cause| unwritable(path, &cause))
    }

    pub(super) fn warn(&self, message: Message) {
        lock(&self.state).warnings.push(Warning::new(message));
    }

    /// Gives every file its name. Returns the names, and any warnings about them.
    pub fn commit(self) -> Result<(Vec<PathBuf>, Vec<Warning>)> {
        let mut all = lock(&TEMPORARY);
        let mut state = lock(&self.state);
        while let Some((path, temporary)) = state.staged.first_key_value() {
            std::fs::rename(temporary, real(path)).map_err(|cause| unwritable(path, &cause))?;
            all.remove(temporary);
            state.staged.pop_first();
        }
        Ok((std::mem::take(&mut state.names), std::mem::take(&mut state.warnings)))
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        let mut all = lock(&TEMPORARY);
        for temporary in lock(&self.state).staged.values() {
            let _ = std::fs::remove_file(temporary);
            all.remove(temporary);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_in_a_later_file_leaves_the_earlier_ones_as_they_were() {
        for (fault, hint) in [
            (io::ErrorKind::StorageFull, "make room"),
            (io::ErrorKind::ReadOnlyFilesystem, "may write to"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let [first, second] = ["1.png", "2.png"].map(|name| folder.path().join(name));
            std::fs::write(&first, "old").unwrap();
            let batch = Transaction::new(&[]);
            batch.add(Setting::Output, &first, b"new").unwrap();
            let error = batch
                .stage(&second, |out| out.write_all(b"half").and(Err(fault.into())))
                .unwrap_err();
            drop(batch);
            assert!(
                error.to_string().contains("2.png") && error.to_string().contains(hint),
                "{error}"
            );
            assert_eq!(std::fs::read_to_string(&first).unwrap(), "old");
            assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        }
    }
}
