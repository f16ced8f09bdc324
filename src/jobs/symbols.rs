//! Says what was read from a source and what will print badly, and draws it on a contact sheet.

use std::fmt;
use std::path::PathBuf;

use serde::Serialize;

use super::{Made, paths_as_text};
use crate::art::Symbol;
use crate::error::{Message, Result, Setting, Warning, message, written};
use crate::export::{Naming, Output, file_names};
use crate::language::text;
use crate::pipeline::{DeckSymbols, Pipeline, PreparedDeck, credit, document_of, symbol_warnings};
use crate::settings::Job;
use crate::symbols::{FaceSource, SymbolSet, SymbolSource};

/// Enough cards to see how small the symbols print, without packing a huge deck.
const TRIAL_CARDS: usize = 100;

#[derive(Serialize)]
pub struct SymbolReport {
    symbols: Vec<ListedSymbol>,
    notes: Vec<String>,
    #[serde(serialize_with = "paths_as_text")]
    files: Vec<PathBuf>,
    pub warnings: Vec<Warning>,
}

#[derive(Serialize)]
struct ListedSymbol {
    name: String,
    faces: Vec<String>,
    /// For each face, what was done to it, if it is one of the user's pictures.
    treated: Vec<Option<String>>,
}

pub fn list(pipeline: &Pipeline, job: &Job) -> Result<Made<SymbolReport>> {
    let found = pipeline.find_symbols(job)?;
    let dealt = DeckSymbols::shuffled(job, found.clone());
    let SymbolSet { symbols: sources, mut notes, mut warnings, .. } = found;
    let sources = dealt.as_ref().map_or(sources, |dealt| dealt.symbols.clone());
    let per_card = dealt.as_ref().map_or(3, |dealt| dealt.deck.per_card());
    let symbols = pipeline.render_all(job.card_style(per_card).for_symbols(&sources), &sources)?;
    warnings.extend(symbol_warnings(job, &symbols, job.constraints.rotation));
    let mut unasked = Vec::new();
    match dealt {
        Ok(dealt) => {
            let cards = dealt.deck.cards.len();
            notes = vec![message!("symbols-make-cards", count = symbols.len(), cards, per_card)];
            notes.extend(dealt.notes.clone());
            unasked.extend(dealt.borrowed.iter().copied().filter(|_| job.deals_all()));
            let deck = PreparedDeck::new(job.clone(), dealt, symbols.clone())?;
            let trial: Vec<usize> = (0..cards.min(TRIAL_CARDS)).collect();
            warnings.extend(deck.size_warnings(&deck.pack(&trial, pipeline.progress)?));
        }
        Err(no_deck) => notes.extend(no_deck.as_notes()),
    }
    // The list is of what was read. A note names the fillers that nobody asked for.
    let listed = sources.into_iter().zip(symbols).zip(0..).filter(|it| !unasked.contains(&it.1));
    let (sources, symbols): (Vec<_>, Vec<_>) = listed.map(|(symbol, _)| symbol).unzip();

    let mut outputs = Vec::new();
    if let Some(path) = job.destinations.get(Setting::Output) {
        let subtitle = text!(job.language(), "symbol-count", count = symbols.len());
        let document =
            document_of(job, pipeline.key(job, &symbols, &subtitle)?, credit(job, &symbols));
        outputs.push(Output::pages(Setting::Output, path, document, Naming::Plain)?);
        notes.push(message!("wrote-files", files = written(&file_names(&outputs))));
    }
    let summary = SymbolReport {
        symbols: sources.iter().zip(&symbols).map(ListedSymbol::new).collect(),
        notes: notes.iter().map(Message::sentence).collect(),
        files: file_names(&outputs),
        warnings,
    };
    Ok(Made { summary, outputs, inputs: pipeline.inputs(job, &sources) })
}

impl ListedSymbol {
    fn new((symbol, rendered): (&SymbolSource, &Symbol)) -> Self {
        let face = |source: &FaceSource| match source {
            FaceSource::File { label, .. } | FaceSource::Embedded { label, .. } => label.clone(),
            FaceSource::BuiltIn(_) => message!("face-is-built-in"),
            FaceSource::Drawn(drawn) => Message::name(drawn.to_string()),
            FaceSource::Emoji(_) => message!("face-is-emoji"),
            FaceSource::Word { text, underline } => message!("face-is-word", text, underline),
        };
        let treatments = rendered.faces.iter().map(|face| face.treatment);
        Self {
            name: symbol.name.clone(),
            faces: symbol.faces.iter().map(|source| face(source).to_string()).collect(),
            treated: treatments.map(|how| how.map(|how| how.describe().to_string())).collect(),
        }
    }
}

impl fmt::Display for SymbolReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width =
            self.symbols.iter().map(|found| found.name.chars().count()).max().unwrap_or(0).min(30);
        for ListedSymbol { name, faces, treated } in &self.symbols {
            let described = |(face, how): (&String, &Option<String>)| match how {
                Some(how) => format!("{face} ({how})"),
                None => face.clone(),
            };
            let faces: Vec<String> = faces.iter().zip(treated).map(described).collect();
            writeln!(f, "{name:width$}  {}", faces.join(" | "))?;
        }
        write!(f, "\n{}", self.notes.join("\n"))
    }
}
