//! `roundel designs`

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::Outcome;
use super::terminal::Terminal;
use crate::design::{Deck, Design, DesignParameters, Existence, catalogue, find};
use crate::error::{Result, Setting, message};
use crate::export::Output;
use crate::input::cards;
use crate::native::transaction::write_all;
use crate::pipeline::existence_message;
use crate::progress::NoProgress;

const EXAMPLES: &str = "\
Examples:
  roundel designs                                every deck that can be made
  roundel designs triple-10                      one of them
  roundel designs 2-43-7-1                       can there be 43 cards with 7 symbols each?
  roundel designs quint-24 --save-list witt.csv  a deck too large to print, as a list

In t-v-k-λ, any t of v cards share λ symbols, and each symbol is on k cards. The exit status is 1
if Roundel cannot build that design.";

/// List the decks that can be made, or tell of one
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct DesignsArgs {
    /// A design's name, or any numbers t-v-k-λ
    name: Option<String>,
    /// Write the design as CSV, one card a line, with numbers for symbols
    #[arg(long, value_name = "FILE", requires = "name")]
    save_list: Option<PathBuf>,
    /// Give the answer as JSON
    #[arg(long)]
    json: bool,
}

impl DesignsArgs {
    pub fn run(self, terminal: &Terminal) -> Result<Outcome> {
        let mut text = table();
        let mut data = json!(catalogue());
        let mut outcome = Outcome::Done;
        if let Some(name) = &self.name {
            match DesignParameters::parse(name).map(|numbers| (numbers, numbers.verdict())) {
                Some((numbers, verdict))
                    if self.save_list.is_none()
                        && !matches!(verdict, Existence::Built(_) | Existence::TooLarge) =>
                {
                    text = existence_message(numbers).sentence();
                    data = json!({
                        "numbers": numbers.to_string(),
                        "verdict": verdict.word(),
                        "message": text,
                    });
                    outcome = Outcome::No;
                }
                _ => {
                    let design = find(name)?;
                    (text, data) = (describe(&design), json!(design));
                    data["verdict"] = json!(Existence::Built(String::new()).word());
                    if let Some(path) = &self.save_list {
                        text += &save_numbered(&design.build(), path)?;
                    }
                }
            }
        }
        if self.json {
            terminal.json(&data)?
        } else {
            terminal.answer(text)?
        }
        Ok(outcome)
    }
}

/// Verifies a deck and saves it with numbers for names. Gives a line that says so.
pub(super) fn save_numbered(deck: &Deck, path: &Path) -> Result<String> {
    deck.verify()?;
    let names: Vec<String> = (1..=deck.symbols).map(|number| number.to_string()).collect();
    let list = Output::bytes(Setting::SaveList, path, cards::to_csv(&deck.cards, &names));
    write_all(&[list], &[], &[], &NoProgress)?;
    Ok(format!("\n{}", message!("wrote-file", path)))
}

fn describe(design: &Design) -> String {
    let Design { name, numbers, rule, cards, symbols, per_card, .. } = design;
    let numbers = Some(numbers).filter(|numbers| !numbers.is_empty());
    let built = message!("design-is-built", name, numbers, rule = rule.wording());
    let sizes = message!("design-sizes", cards, symbols, per_card);
    let next = match design.printable {
        true => message!("print-the-design", name),
        false => message!("design-is-list-only"),
    };
    format!("{built}\n{sizes}\n{next}")
}

fn table() -> String {
    let row = |name: &str, sizes: [String; 3], rest: &str| {
        let [cards, symbols, per_card] = sizes;
        format!("  {name:<16}{cards:>6}{symbols:>9}{per_card:>11}   {rest}").trim_end().to_owned()
            + "\n"
    };
    let mut text = row("name", ["cards", "symbols", "to a card"].map(String::from), "t-v-k-λ");
    for game in catalogue().chunk_by(|a, b| a.rule == b.rule) {
        text += &format!("\n{}:\n", game[0].rule.wording().sentence().trim_end_matches('.'));
        for design in game {
            let sizes =
                [design.cards, design.symbols, design.per_card].map(|size| size.to_string());
            let remark = if design.printable { "" } else { "list only" };
            text += &row(&design.name, sizes, &format!("{:<14}{remark}", design.numbers));
        }
    }
    format!("{text}\n{}", message!("print-or-save-a-design"))
}
