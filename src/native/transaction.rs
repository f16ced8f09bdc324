//! Writes a job's files all or not at all, and never over one of its inputs.
//!
//! Each file is written under a temporary name in its own folder. Only when all of them are whole
//! do they take their real names, and if one cannot, the others give theirs back.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use super::Disk;
use super::replacing::{KeptFiles, files_to_keep, kept_note};
use crate::error::{Error, Message, Result, Setting, Warning, message, refusal};
use crate::export::{Output, check_outputs, destination};
use crate::input::folder_of;
use crate::lock::lock;
use crate::progress::Progress;

/// Every temporary file of the process, for an interrupt to clear away.
static TEMPORARY: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Removes all unfinished files and ends the process. A commit that has begun finishes first.
pub fn abandon_and_exit(status: i32) -> ! {
    let temporary = lock(&TEMPORARY);
    for path in temporary.iter() {
        let _ = fs::remove_file(path);
    }
    std::process::exit(status)
}

pub fn unwritable(path: &Path, cause: &io::Error) -> Error {
    use io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    let is_full = matches!(cause.kind(), StorageFull | QuotaExceeded | FileTooLarge);
    refusal!(Unwritable, "file-unwritable", path, cause, is_full)
}

/// Refuses at once what could only fail after all the work.
pub fn check_destination(option: Setting, path: &Path) -> Result<()> {
    let folder = folder_of(path);
    if !folder.is_dir() {
        return Err(refusal!(Unwritable, "output-folder-missing", option, path, folder));
    }
    match path.metadata() {
        Ok(found) if !found.is_file() => {
            Err(refusal!(Unwritable, "output-is-not-a-file", option, path))
        }
        Ok(found) if found.permissions().readonly() => {
            Err(refusal!(Unwritable, "output-is-read-only", option, path))
        }
        // Permissions do not tell of a read-only disk, so the only test is to try.
        _ => match tempfile::tempfile_in(folder_of(&destination(&Disk, path))) {
            Ok(_) => Ok(()),
            Err(cause) => {
                let cause = cause.kind().to_string();
                Err(refusal!(Unwritable, "output-folder-unwritable", option, path, cause))
            }
        },
    }
}

/// A folder for a job's files. If it had to be made, dropping it removes it while it is empty.
pub struct NewFolder(Option<PathBuf>);

impl NewFolder {
    pub fn new(option: Setting, path: &Path) -> Result<Self> {
        if path.is_dir() {
            return Ok(Self(None));
        }
        fs::create_dir(path).map_err(|cause| {
            refusal!(Unwritable, "output-folder-cannot-be-made", option, path, cause)
        })?;
        Ok(Self(Some(path.to_owned())))
    }
}

impl Drop for NewFolder {
    fn drop(&mut self) {
        let _ = self.0.as_ref().map(fs::remove_dir);
    }
}

/// What the user is told about the files that were there before.
pub struct FileRemarks {
    pub notes: Vec<Message>,
    pub warnings: Vec<Warning>,
}

/// Writes every file of `outputs`, or none. `untyped` are the names that the user did not give.
pub fn write_all(
    outputs: &[Output],
    inputs: &[PathBuf],
    untyped: &[PathBuf],
    progress: &dyn Progress,
) -> Result<FileRemarks> {
    check_outputs(&Disk, outputs, inputs)?;
    files_to_keep(outputs, untyped)?;
    let transaction = Transaction::default();
    for output in outputs {
        let staged =
            output.encode(progress, |file| transaction.stage(file.path, |out| file.write(out)));
        staged.collect::<Result<()>>()?;
    }
    let _locks = lock_folders(outputs);
    // Another run may have written there in the meantime.
    let kept = files_to_keep(outputs, untyped)?;
    transaction.commit(&kept)?;
    let paged = outputs.iter().filter(|output| output.is_paged());
    Ok(FileRemarks {
        notes: kept.iter().map(kept_note).collect(),
        warnings: paged.filter_map(stale_pages_warning).collect(),
    })
}

/// Makes two runs give their files their names in turn. Not every system can lock a folder, and
/// another program may hold the lock for good, so after ten seconds a run goes on without it.
fn lock_folders(outputs: &[Output]) -> Vec<File> {
    let real = |output: &Output| folder_of(&destination(&Disk, &output.path)).to_owned();
    let folders: BTreeSet<PathBuf> = outputs.iter().map(real).collect();
    let folders: Vec<File> = folders.iter().filter_map(|it| File::open(it).ok()).collect();
    for folder in &folders {
        let is_held = |_: &u32| matches!(folder.try_lock(), Err(TryLockError::WouldBlock));
        (0..1000).take_while(is_held).for_each(|_| std::thread::sleep(Duration::from_millis(10)));
    }
    folders
}

fn temporary_name() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".roundel-").suffix(".tmp").disable_cleanup(true);
    builder
}

/// Files under their temporary names. Dropping it removes them.
#[derive(Default)]
struct Transaction {
    /// From each name as it was given to its temporary file.
    staged: Mutex<BTreeMap<PathBuf, PathBuf>>,
}

impl Transaction {
    fn stage(
        &self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let written = self.create(path).and_then(|file| {
            let mut out = BufWriter::new(file);
            write(&mut out)?;
            // A full disk may only show when the file is forced onto it.
            out.into_inner()?.sync_data()
        });
        written.map_err(|cause| unwritable(path, &cause))
    }

    fn create(&self, path: &Path) -> io::Result<File> {
        let mut all = lock(&TEMPORARY);
        // Opened as any file is, since a temporary file's usual permissions are private.
        let made = temporary_name()
            .make_in(folder_of(&destination(&Disk, path)), |name| File::create_new(name))?;
        let (file, temporary) = made.into_parts();
        all.insert(temporary.to_path_buf());
        lock(&self.staged).insert(path.to_owned(), temporary.to_path_buf());
        if let Ok(old) = path.metadata() {
            file.set_permissions(old.permissions())?;
        }
        Ok(file)
    }

    /// Gives every file its name, or leaves all the names as they were.
    fn commit(self, kept: &KeptFiles) -> Result<()> {
        // Held to the end, so that an interrupt waits.
        let _all = lock(&TEMPORARY);
        let staged = lock(&self.staged);
        let mut replaced = Vec::new();
        let outcome = staged.iter().zip(1..).try_for_each(|((path, temporary), number)| {
            let real = destination(&Disk, path);
            if let Some(aside) = kept.get(path) {
                fs::rename(&real, aside).map_err(|cause| unwritable(aside, &cause))?;
                replaced.push((Some(aside.clone()), real.clone()));
            } else if number < staged.len() {
                // Nothing can fail after the last file, so that one is replaced in a single step.
                replaced.push((
                    set_aside(&real).map_err(|cause| unwritable(path, &cause))?,
                    real.clone(),
                ));
            }
            fs::rename(temporary, real).map_err(|cause| unwritable(path, &cause))
        });
        for (old, real) in replaced {
            // If this fails too, the old file is still there under its temporary name.
            let _ = match (&outcome, old) {
                (Ok(()), Some(old)) if !kept.values().any(|it| *it == old) => fs::remove_file(old),
                (Ok(()), _) => Ok(()),
                (Err(_), Some(old)) => fs::rename(old, real),
                (Err(_), None) => fs::remove_file(real),
            };
        }
        outcome
    }
}

/// Moves the file at `path`, if there is one, to a temporary name.
fn set_aside(path: &Path) -> io::Result<Option<PathBuf>> {
    if !path.exists() {
        return Ok(None);
    }
    let aside = temporary_name().tempfile_in(folder_of(path))?.into_temp_path().to_path_buf();
    fs::rename(path, &aside).inspect_err(|_| drop(fs::remove_file(&aside)))?;
    Ok(Some(aside))
}

impl Drop for Transaction {
    fn drop(&mut self) {
        let mut all = lock(&TEMPORARY);
        for temporary in lock(&self.staged).values() {
            let _ = fs::remove_file(temporary);
            all.remove(temporary);
        }
    }
}

/// Warns of numbered pages from an earlier run, which this one did not replace.
fn stale_pages_warning(Output { path, files, .. }: &Output) -> Option<Warning> {
    let start = format!("{}-", path.file_stem().unwrap_or_default().to_string_lossy());
    let end = format!(".{}", path.extension().unwrap_or_default().to_string_lossy());
    let is_page = |name: &String| {
        let number = name.strip_prefix(&start).and_then(|rest| rest.strip_suffix(&end));
        number.is_some_and(|number| {
            number.len() >= 2 && number.bytes().all(|digit| digit.is_ascii_digit())
        })
    };
    let written: BTreeSet<_> = files.iter().filter_map(|path| path.file_name()).collect();
    let names =
        folder_of(path).read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
    let unwritten = names.filter(|name| !written.contains(name.as_os_str()));
    let mut old: Vec<String> =
        unwritten.map(|name| name.to_string_lossy().into_owned()).filter(is_page).collect();
    old.sort();
    (!old.is_empty()).then(|| Warning::new(message!("stale-pages", names = old)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rename_that_fails_midway_puts_back_the_files_before_it() {
        for failing in 0..4 {
            let folder = tempfile::tempdir().unwrap();
            let paths = ["1", "2", "3", "4"].map(|name| folder.path().join(name));
            let old = [&paths[0], &paths[2], &paths[3]];
            old.iter().for_each(|path| fs::write(path, "old").unwrap());
            let transaction = Transaction::default();
            for path in &paths {
                transaction.stage(path, |out| out.write_all(b"new")).unwrap();
            }
            fs::remove_file(&lock(&transaction.staged)[&paths[failing]]).unwrap();
            let kept = KeptFiles::from([(paths[2].clone(), folder.path().join("3-old"))]);
            assert!(transaction.commit(&kept).is_err());
            assert_eq!(old.map(|path| fs::read_to_string(path).unwrap()), ["old"; 3]);
            assert_eq!(folder.path().read_dir().unwrap().count(), 3);
        }
    }

    #[test]
    fn a_fault_in_a_later_file_leaves_the_earlier_ones_as_they_were() {
        for (fault, hint) in [
            (io::ErrorKind::StorageFull, "make room"),
            (io::ErrorKind::ReadOnlyFilesystem, "may write to"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let [first, second] = ["1.png", "2.png"].map(|name| folder.path().join(name));
            std::fs::write(&first, "old").unwrap();
            let transaction = Transaction::default();
            transaction.stage(&first, |out| out.write_all(b"new")).unwrap();
            let error = transaction
                .stage(&second, |out| out.write_all(b"half").and(Err(fault.into())))
                .unwrap_err();
            drop(transaction);
            assert!(
                error.to_string().contains("2.png") && error.to_string().contains(hint),
                "{error}"
            );
            assert_eq!(std::fs::read_to_string(&first).unwrap(), "old");
            assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        }
    }
}
