//! `roundel make`

use std::path::PathBuf;

use clap::Args;

use super::Outcome;
use super::options::{SettingsArgs, TakesSettings};
use super::terminal::Terminal;
use crate::error::Result;
use crate::native::make_with_progress;
use crate::options::Tag;
use crate::settings::Settings;

const EXAMPLES: &str = "\
Examples:
  roundel make                                   the classic 57 cards, as deck.pdf
  roundel make photos/ --captions -o family.pdf  your own pictures, with their names
  roundel make --per-card 4 --diameter 10cm      13 large cards for small children
  roundel make words.csv --sets 6 --backs --key  classroom sets
  roundel make deck.pdf --only 17                a lost card, just as it was, as spare.pdf

A length is 85mm, 8.5cm, 3.25in or 240pt. Every switch has a --no- form, to override a project.";

/// Make a deck, ready to print
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct MakeArgs {
    /// A folder of pictures, a word list or table, a project's .toml, or a PDF made by Roundel
    /// (default: the built-in symbols)
    source: Option<PathBuf>,
    /// Give the summary as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: SettingsArgs<Self>,
}

impl TakesSettings for MakeArgs {
    const TAG: Option<Tag> = None;
}

impl MakeArgs {
    pub fn run(self, terminal: &Terminal) -> Result<Outcome> {
        let summary =
            make_with_progress(&Settings { source: self.source, ..*self.options.0 }, terminal)?;
        terminal.warn(&summary.warnings);
        if self.json {
            terminal.json(&summary)?
        } else {
            terminal.summary(&summary)?
        }
        Ok(Outcome::Done)
    }
}
