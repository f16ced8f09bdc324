//! `roundel symbols`

use std::path::PathBuf;

use clap::Args;

use super::Outcome;
use super::options::{SettingsArgs, TakesSettings};
use super::terminal::Terminal;
use crate::error::Result;
use crate::jobs;
use crate::native::run_job;
use crate::options::Tag;
use crate::settings::{JobKind, Settings};

const EXAMPLES: &str = "\
Examples:
  roundel symbols photos/                       what was read, and what will print badly
  roundel symbols --theme animals -o sheet.png  a contact sheet with names";

/// List the symbols of a source, and say which will print badly
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct SymbolsArgs {
    /// A folder or a ZIP of pictures, a word list or table, or a project (default: the built-in
    /// symbols)
    source: Option<PathBuf>,
    /// Also draw a contact sheet: .pdf, .png or .svg
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Give the list as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: SettingsArgs<Self>,
}

impl TakesSettings for SymbolsArgs {
    const TAG: Option<Tag> = Some(Tag::Symbols);
}

impl SymbolsArgs {
    pub fn run(self, terminal: &Terminal) -> Result<Outcome> {
        let settings = Settings { source: self.source, output: self.output, ..*self.options.0 };
        let (mut found, remarks) =
            run_job(&settings, JobKind::Symbols, terminal, jobs::symbols::list)?;
        found.warnings.extend(remarks.warnings);
        if self.json {
            terminal.json(&found)?
        } else {
            terminal.answer(&found)?
        }
        terminal.warn(&found.warnings);
        Ok(Outcome::Done)
    }
}
