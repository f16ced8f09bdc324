//! The last steps that dominoes and the board share: write sheets of tiles, and say what was written.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::error::{Result, Setting, Warning};
use crate::export::{Document, Naming, Transaction};
use crate::phrase::{sentence, written};
use crate::progress::Progress;

/// What a job of tiles made. It displays as the command line's summary, and serialises as its JSON.
#[derive(Default, Serialize)]
pub struct Printout {
    /// In one set.
    pub tiles: usize,
    pub sets: usize,
    /// The sheets of paper that the tiles take.
    pub sheets: usize,
    pub files: Vec<String>,
    pub notes: Vec<String>,
    pub warnings: Vec<Warning>,
    /// What the files hold, for the summary's last line.
    #[serde(skip)]
    pub contents: String,
}

impl Printout {
    pub fn write(
        mut self,
        document: &Document,
        output: &Path,
        inputs: &[PathBuf],
        progress: &dyn Progress,
    ) -> Result<Self> {
        let batch = Transaction::new(inputs);
        document.stage(Setting::Output, output, Naming::Numbered, &batch, progress)?;
        let (files, warnings) = batch.commit()?;
        self.files = files.iter().map(|path| path.display().to_string()).collect();
        self.warnings.extend(warnings);
        Ok(self)
    }
}

impl fmt::Display for Printout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for note in &self.notes {
            writeln!(f, "{}", sentence(note))?;
        }
        let files: Vec<PathBuf> = self.files.iter().map(PathBuf::from).collect();
        write!(f, "Wrote {}: {}. Print at true size (100%).", written(&files), self.contents)
    }
}
