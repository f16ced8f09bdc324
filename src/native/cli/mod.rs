//! The command line: it asks, calls the library, and reports.

mod board;
mod check;
mod designs;
mod dominoes;
mod licences;
mod make;
mod options;
mod project;
mod search;
mod serve;
mod symbols;
mod terminal;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::error::Result;
use terminal::Terminal;

const EXAMPLES: &str = "\
Examples:
  roundel make                        57 cards with the built-in symbols, as deck.pdf
  roundel make my-pictures/           a deck of your own art
  roundel make words.txt --sets 6     six classroom sets of this week's words
  roundel check my-box.csv            which cards does this box lack?

`roundel help make` lists the options of a command.";

/// Turns a folder of symbols into print-ready matching games
#[derive(Parser)]
#[command(name = "roundel", version, after_help = EXAMPLES, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Show no progress, summary or warnings
    #[arg(short, long, global = true, display_order = 900)]
    quiet: bool,
}

#[derive(Subcommand)]
enum Command {
    Make(make::MakeArgs),
    Designs(designs::DesignsArgs),
    Symbols(symbols::SymbolsArgs),
    Check(check::CheckArgs),
    Search(search::SearchArgs),
    Templates(project::TemplatesArgs),
    Init(project::InitArgs),
    Dominoes(dominoes::DominoesArgs),
    Board(board::BoardArgs),
    Serve(serve::ServeArgs),
    /// Print the licences of Roundel, its font and its emoji
    #[command(alias = "licenses")]
    Licences,
    /// Print a script that completes commands in a shell
    #[command(after_help = "Example:\n  roundel completions bash > \
                            ~/.local/share/bash-completion/completions/roundel")]
    Completions {
        /// The shell that you use
        shell: clap_complete::Shell,
    },
}

/// How a command ended, if its input was good.
#[derive(Clone, Copy)]
enum Outcome {
    Done = 0,
    /// A list breaks its rule, or a board cannot be covered.
    No = 1,
}

const BAD_INPUT: u8 = 2;

/// Runs the `roundel` program on the process's arguments.
pub fn run_command_line() -> ExitCode {
    let arguments = Arguments::parse();
    crate::art::hide_caught_panics();
    super::signals::handle();
    let terminal = Terminal::new(arguments.quiet);
    match run(arguments.command, &terminal) {
        Ok(outcome) => ExitCode::from(outcome as u8),
        Err(error) => {
            terminal.error(&error);
            ExitCode::from(BAD_INPUT)
        }
    }
}

fn run(command: Command, terminal: &Terminal) -> Result<Outcome> {
    match command {
        Command::Make(make) => make.run(terminal),
        Command::Designs(designs) => designs.run(terminal),
        Command::Symbols(symbols) => symbols.run(terminal),
        Command::Check(check) => check.run(terminal),
        Command::Search(search) => search.run(terminal),
        Command::Templates(templates) => templates.run(terminal),
        Command::Init(init) => init.run(terminal),
        Command::Dominoes(dominoes) => dominoes.run(terminal),
        Command::Board(board) => board.run(terminal),
        Command::Serve(serve) => serve.run(terminal),
        Command::Licences => terminal.answer(licences::NOTICES.trim_end()).map(|()| Outcome::Done),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "roundel", &mut script);
            terminal.answer(String::from_utf8_lossy(&script).trim_end())?;
            Ok(Outcome::Done)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_options_are_consistent() {
        Arguments::command().debug_assert();
    }
}
