//! All that touches the machine: the command line, the disk, the clock, threads and sockets.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod cli;
mod disk;
mod init;
mod replacing;
mod serve;
mod signals;
mod transaction;

pub use cli::run_command_line;

use crate::error::{Error, Message, Result};
use crate::jobs::deck::Summary;
use crate::jobs::{self, Made};
use crate::pipeline::Pipeline;
use crate::progress::{NoProgress, Progress};
use crate::settings::{Job, JobKind, Settings};
use crate::world::WithArchives;
use disk::Disk;
use transaction::FileRemarks;

/// Makes a deck and writes its files, as `roundel make` does.
///
/// The files are written all or not at all, and the same settings and art give the same bytes.
/// A file that `settings` names is replaced. Under a default name or a project's, the PDF of
/// another deck is kept beside the new one, and a file that Roundel did not write is an error.
///
/// ```no_run
/// let mut settings = roundel::Settings::default();
/// settings.source = Some("my-pictures".into());
/// settings.paper = Some("letter".parse()?);
/// let summary = roundel::make(&settings)?;
/// println!("{summary}\nCard 1 shows {}.", summary.card_symbols[0].join(", "));
/// # Ok::<(), roundel::Error>(())
/// ```
///
/// # Errors
///
/// If the settings or the art cannot make a deck, or a file cannot be written. The error names
/// each cause and what would work.
pub fn make(settings: &Settings) -> Result<Summary> {
    make_with_progress(settings, &NoProgress)
}

fn make_with_progress(settings: &Settings, progress: &dyn Progress) -> Result<Summary> {
    let (mut summary, remarks) = run_job(settings, JobKind::Deck, progress, jobs::deck::make)?;
    summary.notes.extend(remarks.notes.iter().map(Message::sentence));
    summary.warnings.extend(remarks.warnings);
    Ok(summary)
}

/// Runs a job on the disk, and writes what it makes. Returns its summary.
fn run_job<S>(
    settings: &Settings,
    kind: JobKind,
    progress: &dyn Progress,
    make: impl FnOnce(&Pipeline, &Job) -> Result<Made<S>>,
) -> Result<(S, FileRemarks)> {
    let world = WithArchives::new(&Disk);
    let job = Job::resolve(&world, settings, kind)?;
    Error::gather(
        job.destinations.all().map(|(option, path)| transaction::check_destination(option, path)),
    )?;
    let Made { summary, outputs, inputs } = make(&Pipeline::new(&world, progress), &job)?;
    Ok((summary, transaction::write_all(&outputs, &inputs, &job.destinations.untyped, progress)?))
}
