//! Says what was read from a source and what will print badly, and draws it on a contact sheet.

use std::fmt;

use serde::Serialize;

use crate::art::{self, Symbol};
use crate::error::{Message, Result, Setting, Warning, message};
use crate::export::{Document, Naming, Transaction};
use crate::layout::Effort;
use crate::make::{DeckSymbols, PreparedDeck};
use crate::phrase::{counted, sentence, written};
use crate::plan::{self, Plan};
use crate::progress::Progress;
use crate::settings::Settings;
use crate::sheet::{self, Handout, Orientation};
use crate::symbols::{FaceSource, SymbolSource};

/// Enough cards to see how small the symbols print, without packing a huge deck.
const TRIAL_CARDS: usize = 100;

#[derive(Serialize)]
pub struct Inspection {
    symbols: Vec<Found>,
    notes: Vec<String>,
    files: Vec<String>,
    pub warnings: Vec<Warning>,
}

#[derive(Serialize)]
struct Found {
    name: String,
    faces: Vec<String>,
}

pub fn inspect(settings: &Settings, progress: &dyn Progress) -> Result<Inspection> {
    let mut plan = Plan::new(settings)?;
    plan.settings.effort = Some(Effort::Draft);
    // A project's own output is its deck, and not to be replaced by a contact sheet.
    plan.settings.output.clone_from(&settings.output);
    let output = settings.output.as_ref().map(|_| plan.output(Setting::Output, "")).transpose()?;
    let listing = plan.listing()?;
    let entries = listing.symbols.clone();
    let (mut notes, mut warnings) = (listing.notes.clone(), listing.warnings.clone());

    let cast = DeckSymbols::dealt(&plan, listing);
    let style = plan.card_style(cast.as_ref().map_or(3, |cast| cast.deck.per_card()));
    let symbols =
        Plan::draw(cast.as_ref().map_or(&entries, |cast| &cast.entries), style, progress)?;
    let entries = cast.as_ref().map_or(entries, |cast| cast.entries.clone());
    warnings.extend(symbols.iter().flat_map(|symbol| symbol.warnings.clone()));
    warnings.extend(art::look_alikes(&symbols, plan.is_grey()));
    match cast {
        Ok(cast) => {
            notes.clone_from(&cast.notes);
            let (cards, per_card) = (cast.deck.cards.len(), cast.deck.per_card());
            notes.insert(
                0,
                message!(
                    "{symbols} make {cards} cards of {per_card}",
                    symbols = counted(entries.len(), "symbol"),
                    cards,
                    per_card
                ),
            );
            let game = PreparedDeck::new(plan.clone(), cast, symbols.clone())?;
            warnings.extend(game.size_warnings(
                &game.pack(&(0..cards.min(TRIAL_CARDS)).collect::<Vec<_>>(), progress)?,
            ));
        }
        Err(no_deck) => notes.push(Message::text(no_deck)),
    }

    let mut files = Vec::new();
    if let Some(output) = output {
        let batch = Transaction::new(&plan.inputs(&entries));
        contact_sheet(&plan, &symbols)?.stage(
            Setting::Output,
            output,
            Naming::Plain,
            &batch,
            progress,
        )?;
        let (names, about_files) = batch.commit()?;
        notes.push(message!("wrote {files}", files = written(&names)));
        files = names.iter().map(|path| path.display().to_string()).collect();
        warnings.extend(about_files);
    }
    let notes = notes.iter().map(|note| sentence(&note.to_string())).collect();
    Ok(Inspection { symbols: entries.iter().map(Found::new).collect(), notes, files, warnings })
}

fn contact_sheet(plan: &Plan, symbols: &[Symbol]) -> Result<Document> {
    let credit = plan::credit(symbols.iter());
    let handout = Handout::new(
        &crate::plan::FONTS,
        &plan.setup(),
        Orientation::Portrait,
        plan.title(),
        &counted(symbols.len(), "symbol"),
        credit,
    )?;
    Ok(plan.document(sheet::key(symbols, &handout)?, credit))
}

impl Found {
    fn new(entry: &SymbolSource) -> Self {
        let face = |origin: &FaceSource| match origin {
            FaceSource::File { label, .. } => label.to_string(),
            FaceSource::BuiltIn(_) => "built in".into(),
            FaceSource::Emoji(_) => "emoji".into(),
            FaceSource::Word { text, underline: false } => format!("\"{text}\""),
            FaceSource::Word { text, underline: true } => format!("\"{text}\" underlined"),
        };
        Self { name: entry.name.clone(), faces: entry.faces.iter().map(face).collect() }
    }
}

impl fmt::Display for Inspection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width =
            self.symbols.iter().map(|found| found.name.chars().count()).max().unwrap_or(0).min(30);
        for Found { name, faces } in &self.symbols {
            writeln!(f, "{name:width$}  {}", faces.join(" | "))?;
        }
        write!(f, "\n{}", self.notes.join("\n"))
    }
}
