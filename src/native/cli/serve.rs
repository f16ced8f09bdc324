//! `roundel serve`

use std::path::PathBuf;

use clap::Args;

use super::Outcome;
use super::terminal::Terminal;
use crate::error::{Result, message};
use crate::native::serve::Server;

const EXAMPLES: &str = "\
Examples:
  roundel serve                        start from the built-in symbols
  roundel serve my-pictures/           see the cards change as you edit the pictures
  roundel serve --port 8000 --no-open  only print the address

The page opens only on this computer, at the secret address that is printed.
Your own files are read, and never changed.";

/// Make a deck in the browser
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct ServeArgs {
    /// A folder of pictures, a word list or table, or a project's .toml
    /// (default: the built-in symbols)
    source: Option<PathBuf>,
    /// The port to listen on (default: any that is free)
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
}

impl ServeArgs {
    pub fn run(self, terminal: &Terminal) -> Result<Outcome> {
        let server = Server::new(self.source, self.port.unwrap_or(0))?;
        let address = server.address();
        terminal.answer(message!("serving-at", address = address.to_string()))?;
        terminal.summary(message!("serving-until-stopped"))?;
        // If no browser can be opened, the address is enough.
        if !self.no_open
            && let Ok(file) = server.redirect_file()
        {
            terminal.summary(message!("paste-the-address"))?;
            // Some browsers block until they are closed.
            std::thread::spawn(move || open::that(file));
        }
        server.run().map(|()| Outcome::Done)
    }
}
