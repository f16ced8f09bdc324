//! Results go to standard output. Progress, warnings and errors go to standard error.

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use clap::builder::styling::AnsiColor;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::error::{Error, Message, Result, Warning, refusal};
use crate::lock::lock;
use crate::progress::{Progress, Stage};

/// Work that is over sooner than this shows no bar.
const PROGRESS_BAR_DELAY: Duration = Duration::from_millis(250);

pub struct Terminal {
    quiet: bool,
    started: Instant,
    bar: Mutex<Option<ProgressBar>>,
}

impl Terminal {
    pub fn new(quiet: bool) -> Self {
        Self { quiet, started: Instant::now(), bar: Mutex::new(None) }
    }

    /// What the user asked to know. `--quiet` does not hide it.
    pub fn answer(&self, text: impl Display) -> Result<()> {
        self.clear_bar();
        match writeln!(std::io::stdout().lock(), "{}", printable(&text.to_string())) {
            // A reader that has seen enough, such as `head`, is no fault.
            Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
                Err(refusal!(Unwritable, "stdout-unwritable", cause))
            }
            _ => Ok(()),
        }
    }

    /// What was done.
    pub fn summary(&self, text: impl Display) -> Result<()> {
        if self.quiet { Ok(()) } else { self.answer(text) }
    }

    pub fn json(&self, value: &impl Serialize) -> Result<()> {
        let text = serde_json::to_string_pretty(value);
        self.answer(
            text.map_err(|cause| refusal!(Unwritable, "json-failed", cause = cause.to_string()))?,
        )
    }

    pub fn warn(&self, warnings: &[Warning]) {
        for warning in warnings.iter().filter(|_| !self.quiet) {
            self.labelled(AnsiColor::Yellow, "warning", &warning.message);
        }
    }

    pub fn error(&self, error: &Error) {
        for problem in error.problems() {
            self.labelled(AnsiColor::Red, "error", &problem.message);
            self.labelled(AnsiColor::Cyan, " hint", &problem.hint);
        }
    }

    fn labelled(&self, colour: AnsiColor, label: &str, text: &str) {
        self.clear_bar();
        let style = colour.on_default().bold();
        // There is nowhere left to report a failure to write here.
        let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", printable(text));
    }

    fn clear_bar(&self) {
        if let Some(bar) = lock(&self.bar).take() {
            bar.finish_and_clear();
        }
    }
}

/// A file's name must not be able to send commands to the terminal.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "\u{fffd}")
}

impl Progress for Terminal {
    fn progress(&self, stage: Stage, done: usize, total: usize) {
        if self.quiet || self.started.elapsed() < PROGRESS_BAR_DELAY {
            return;
        }
        let mut bar = lock(&self.bar);
        // indicatif draws nothing unless standard error is a terminal.
        let bar = bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{msg} {bar:30} {pos}/{len}");
            ProgressBar::new(total as u64)
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        });
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        let stage = Message::from(stage).to_string();
        if bar.message() != stage {
            bar.set_message(stage);
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.clear_bar();
    }
}
