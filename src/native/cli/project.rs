//! `roundel templates` and `roundel init`

use std::path::PathBuf;

use clap::Args;

use super::Outcome;
use super::terminal::Terminal;
use crate::error::{Result, message};
use crate::native::init::init;
use crate::settings::Template;

/// List the templates for label stock, print services and cutters
#[derive(Args)]
#[command(after_help = "Example:\n  roundel make --template avery-5294")]
pub struct TemplatesArgs {
    /// Give the list as JSON, with each template's settings
    #[arg(long)]
    json: bool,
}

impl TemplatesArgs {
    pub fn run(self, terminal: &Terminal) -> Result<Outcome> {
        let templates = Template::built_in()?;
        let width = templates.iter().map(|template| template.name.len()).max().unwrap_or(0);
        let lines: Vec<String> = templates
            .iter()
            .map(|template| format!("{:width$}  {}", template.name, template.description))
            .collect();
        if self.json {
            terminal.json(&templates)?
        } else {
            terminal.answer(lines.join("\n"))?
        }
        Ok(Outcome::Done)
    }
}

/// Start a project: a file of settings, beside your pictures or a copy of the built-in symbols
#[derive(Args)]
#[command(after_help = "Example:\n  roundel init my-game\n  roundel make my-game/roundel.toml")]
pub struct InitArgs {
    /// A folder of pictures, or a new one
    dir: PathBuf,
}

impl InitArgs {
    pub fn run(self, terminal: &Terminal) -> Result<Outcome> {
        let project = init(&self.dir)?;
        terminal.summary(message!("wrote-project", project))?;
        terminal.summary(message!("make-the-project", project))?;
        Ok(Outcome::Done)
    }
}
