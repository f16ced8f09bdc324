//! What a finished job tells of itself.

use std::fmt;
use std::path::PathBuf;

use serde::{Serialize, Serializer};

use super::game::{PackedCard, PreparedDeck};
use crate::design::Rule;
use crate::error::{Result, Warning};
use crate::phrase::{counted, mm, sentence, written};
use crate::sheet::{PrintSetup, SheetLayout, Stock};

/// What `make` made. It displays as the command line's summary, and serialises as its JSON.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The cards printed for one set.
    pub cards: usize,
    /// The symbols in the deck.
    pub symbols: usize,
    /// The symbols on a card.
    pub per_card: usize,
    /// The sets printed.
    pub sets: usize,
    /// The sheets of paper that the cards take. Backs take no more.
    pub sheets: usize,
    /// The cards on a full sheet.
    pub per_sheet: usize,
    /// The name of the design, or `list` for a deck that came from one.
    pub design: String,
    /// The seed of the deal and the layout.
    pub seed: u64,
    /// The same for two prints just when they have the same symbols on the same cards.
    pub fingerprint: String,
    /// The names of the symbols that the deck had no room for.
    pub left_out: Vec<String>,
    /// Every file that was written.
    #[serde(serialize_with = "as_text")]
    pub files: Vec<PathBuf>,
    /// What was passed over, added or left out, as sentences.
    pub notes: Vec<String>,
    /// What may spoil the game.
    pub warnings: Vec<Warning>,
    rule: Rule,
}

/// JSON cannot hold a name that is not Unicode.
fn as_text<S: Serializer>(
    files: &[PathBuf],
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_seq(files.iter().map(|path| path.to_string_lossy()))
}

impl PreparedDeck {
    /// The summary of printing `packed`, with no files yet.
    pub fn summary(&self, packed: &[PackedCard]) -> Result<Summary> {
        let (cast, sets) = (&self.cast, self.plan.sets()?.len());
        let sheet = self.arrangement()?;
        let per_sheet = sheet.centres.len();
        Ok(Summary {
            cards: packed.len(),
            symbols: cast.deck.symbols,
            per_card: cast.deck.per_card(),
            sets,
            sheets: (packed.len() * sets).div_ceil(per_sheet),
            per_sheet,
            design: cast.design.clone(),
            seed: self.plan.seed(),
            fingerprint: cast.fingerprint(),
            left_out: cast
                .entries
                .iter()
                .skip(cast.deck.symbols)
                .map(|entry| entry.name.clone())
                .collect(),
            files: Vec::new(),
            notes: cast
                .notes
                .iter()
                .map(|note| sentence(&note.to_string()))
                .chain(printing_notes(&sheet, &self.plan.setup(), self.plan.has_backs()))
                .collect(),
            warnings: self.warnings(packed),
            rule: cast.deck.rule,
        })
    }
}

/// What to know before sending these sheets to a printer.
pub fn printing_notes(sheet: &SheetLayout, setup: &PrintSetup, has_backs: bool) -> Vec<String> {
    let mut notes = Vec::new();
    let without_bleed =
        SheetLayout::new(sheet.outline, &PrintSetup { bleed: 0.0, ..setup.clone() });
    if let Some(roomier) =
        without_bleed.ok().filter(|other| other.centres.len() > sheet.centres.len())
    {
        let (fewer, more) = (counted(sheet.centres.len(), "card"), roomier.centres.len());
        notes.push(format!(
            "The bleed of {} costs room: a sheet holds {fewer} instead of {more}.",
            mm(setup.bleed)
        ));
    }
    if has_backs && setup.stock != Stock::OnePerPage {
        notes.push(format!("Print on both sides, turning on the {} edge.", setup.duplex.edge()));
    }
    notes
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.cards > 0 {
            let sets =
                if self.sets > 1 { format!("{} sets of ", self.sets) } else { String::new() };
            let cards = counted(self.cards, "card");
            writeln!(
                f,
                "{sets}{cards} with {} symbols each, out of {}: {}.",
                self.per_card, self.symbols, self.rule
            )?;
        }
        for note in &self.notes {
            writeln!(f, "{note}")?;
        }
        let sheets = match (self.cards, self.per_sheet) {
            (0, _) => String::new(),
            (_, 1) => ", one card a page".into(),
            (_, most) => format!(": {} of up to {most} cards", counted(self.sheets, "sheet")),
        };
        write!(f, "Wrote {}{sheets}. Print at true size (100%).", written(&self.files))
    }
}
