//! Which deck is made, and which symbol each of its numbers stands for.

use super::deck_choice::{self, DealOptions, symbols_for_whole};
use super::filling::{deck_for_all, fill_up, fillers_note};
use super::{Pipeline, added_note, kept_first, left_out_note};
use crate::art::ArtStyle;
use crate::check::valid_deck;
use crate::design::{self, Deck, MAX_PER_CARD};
use crate::error::{Message, Result, Warning, message, refusal};
use crate::input::cards::CardList;
use crate::input::table::{self, TableOptions};
use crate::settings::{FixedDeck, Job, Record, Source, code};
use crate::symbols::{self, ListOptions, SymbolSet, SymbolSource, TurnLimits};

/// A deck, with the symbol for each of its numbers.
#[derive(Clone)]
pub struct DeckSymbols {
    /// The design's name, or "list" for a deck that came from one.
    pub design: String,
    pub deck: Deck,
    /// By symbol number. Any beyond the deck's count are left out of it.
    pub symbols: Vec<SymbolSource>,
    /// The symbols that are not from the source, but were found among the built-in ones.
    pub borrowed: Vec<usize>,
    pub notes: Vec<Message>,
    pub warnings: Vec<Warning>,
    /// The job's, unless that was left open and deals a rude word.
    pub seed: u64,
    origin: DealOrigin,
}

#[derive(Clone)]
enum DealOrigin {
    /// A new deal of so many `symbols`, with any fillers that it then had no room for.
    Shuffled {
        symbols: usize,
        per_card: Option<usize>,
    },
    Listed,
    /// With the code of the deal, whose names may not all have been found again.
    Recorded(String),
}

impl Pipeline<'_> {
    pub fn deal(&self, job: &Job, found: SymbolSet) -> Result<DeckSymbols> {
        match &job.fixed_deck {
            Some(FixedDeck::Recorded(record)) => DeckSymbols::from_record(job, record, found),
            Some(FixedDeck::List(path)) => {
                let ListOptions { sheet, is_format_1, .. } = job.layered.list_options();
                // `--sheet` is for the list of symbols, if there is one.
                let sheet = sheet.filter(|_| !job.source.is_own());
                let (encoding, may_hold_pairs) = (job.encoding, false);
                let options = TableOptions { encoding, sheet, may_hold_pairs, is_format_1 };
                let list = CardList::from_table(&table::read(self.world, path, &options)?)?;
                let mut dealt =
                    DeckSymbols::from_names(job, valid_deck(&list)?, &list.names, found)?;
                dealt.notes.extend(list.notes);
                dealt.warnings.extend(list.doubts.into_iter().map(Warning::new));
                Ok(dealt)
            }
            None => DeckSymbols::shuffled(job, found),
        }
    }
}

/// What the job asks of a deal of so many `symbols`.
fn options(job: &Job, symbols: usize, per_card: Option<usize>, seed: u64) -> DealOptions<'_> {
    let design = job.design.as_deref();
    DealOptions { design, per_card, cards: job.cards, seed, symbols, source: None }
}

impl DeckSymbols {
    /// A new deal of the symbols.
    pub fn shuffled(job: &Job, mut found: SymbolSet) -> Result<Self> {
        let own = found.symbols.len();
        let is_built_in = job.source == Source::BuiltIn;
        let for_all = deck_for_all(job, &found);
        if let Some(design) = &for_all {
            fill_up(job, &mut found, design.symbols);
        } else if job.fill || is_built_in {
            let whole = symbols_for_whole(job.design.as_deref(), job.per_card, own)?;
            fill_up(job, &mut found, whole);
        }
        let per_card = for_all.as_ref().map(|design| design.per_card).or(job.per_card);
        let SymbolSet { symbols, mut notes, mut warnings, .. } = found;
        let source = &job.source.name();
        let deal = deck_choice::deal(&DealOptions {
            source: Some(source),
            ..options(job, symbols.len(), per_card, job.seed)
        })
        .map_err(|error| error.with_reasons(&notes))?;
        warnings.extend(deal.warnings);

        let mut order = kept_first(job, &symbols, deal.deck.symbols)?;
        if is_built_in && let Some(used) = order.get_mut(..deal.deck.symbols) {
            // As in a folder, so that the copy that `init` writes makes the same deck.
            used.sort_by_key(|&index| &symbols[index].name);
        }
        let (used, unused) = order.split_at(deal.deck.symbols.min(order.len()));
        let borrowed: Vec<usize> = (0..used.len()).filter(|&symbol| used[symbol] >= own).collect();
        if !borrowed.is_empty() {
            notes.push(added_note(borrowed.iter().map(|&symbol| &symbols[used[symbol]])));
        }
        let unused: Vec<usize> = unused.iter().copied().filter(|&index| index < own).collect();
        let has_open_size = job.has_open_size();
        if !unused.is_empty() && (job.source.is_own() || job.source.is_lesson()) {
            notes.push(left_out_note(unused.iter().map(|&index| &symbols[index])));
            notes.extend(how_to_use_all(job, own, has_open_size));
        }
        if for_all.is_some() && !borrowed.is_empty() {
            notes.push(fillers_note(own, borrowed.len()));
        } else if let Some(next) =
            design::next_deck(symbols.len()).filter(|_| has_open_size && job.source.is_own())
        {
            notes.push(message!(
                "next-deck",
                more = next.more_symbols,
                cards = next.cards,
                per_card = next.per_card
            ));
        }
        let origin = DealOrigin::Shuffled { symbols: symbols.len(), per_card };
        let symbols = used.iter().chain(&unused).map(|&index| symbols[index].clone()).collect();
        let dealt = Self {
            design: deal.design,
            deck: deal.deck,
            symbols,
            borrowed,
            notes,
            warnings,
            seed: job.seed,
            origin,
        };
        Ok(dealt.underlined(job).without_rude_words(job))
    }

    /// A given deck. Each name takes the source's art, or else built-in art, or else is a word.
    pub fn from_names(job: &Job, deck: Deck, names: &[String], found: SymbolSet) -> Result<Self> {
        let deck = printable(deck)?;
        let SymbolSet { symbols: own, mut notes, warnings, .. } = found;
        let (symbols, borrowed) = symbols::by_names(own, names);
        if job.source.is_own() && !borrowed.is_empty() {
            let lacking: Vec<&String> = borrowed.iter().map(|&symbol| &names[symbol]).collect();
            notes.push(message!(
                "drawn-with-fallbacks",
                source = job.source.name(),
                names = lacking
            ));
        }
        let design = "list".into();
        let (seed, origin) = (job.seed, DealOrigin::Listed);
        Ok(Self { design, deck, symbols, borrowed, notes, warnings, seed, origin }.underlined(job))
    }

    /// The deck of an earlier PDF.
    fn from_record(job: &Job, record: &Record, found: SymbolSet) -> Result<Self> {
        let deck = printable(record.deck())?;
        let SymbolSet { symbols, mut notes, warnings, .. } = found;
        notes.extend(record.notes.iter().cloned());
        let design = record.design.clone();
        let borrowed = Vec::new();
        let (seed, origin) = (job.seed, DealOrigin::Recorded(code::deal_of(&record.code).into()));
        Ok(Self { design, deck, symbols, borrowed, notes, warnings, seed, origin }.underlined(job))
    }

    /// The deck that the job would deal with this seed, unless its deck is a given one.
    pub(super) fn deck_with_seed(&self, job: &Job, seed: u64) -> Option<Deck> {
        let DealOrigin::Shuffled { symbols, per_card } = self.origin else { return None };
        deck_choice::deal(&options(job, symbols, per_card, seed)).ok().map(|deal| deal.deck)
    }

    fn underlined(mut self, job: &Job) -> Self {
        let (limits, used) = (self.turn_limits(job), self.used().len());
        symbols::underline_ambiguous(&mut self.symbols[..used], limits);
        self
    }

    /// The symbols in the deck. Only they have a say in its look, since a reprint knows no others.
    pub fn used(&self) -> &[SymbolSource] {
        self.symbols.get(..self.deck.symbols).unwrap_or(&self.symbols)
    }

    pub fn turn_limits(&self, job: &Job) -> TurnLimits {
        TurnLimits::new(self.used(), job.constraints.rotation, job.style.words.early_readers)
    }

    /// The page also shows the user's own, or a lesson's, that the deck leaves out.
    pub fn to_show(&self, job: &Job) -> &[SymbolSource] {
        if job.source.is_own() || job.source.is_lesson() { &self.symbols } else { self.used() }
    }

    pub fn style(&self, job: &Job) -> ArtStyle {
        job.card_style(self.deck.per_card()).for_symbols(self.used())
    }

    /// The names of the symbols in the deck, by number.
    pub fn names(&self) -> Vec<String> {
        self.used().iter().map(|source| source.name.clone()).collect()
    }

    /// The names on each card.
    pub fn list(&self) -> Vec<Vec<String>> {
        self.deck.named(&self.names())
    }

    /// Six letters and digits that are the same on two prints with the same names on each card.
    pub fn fingerprint(&self) -> String {
        match &self.origin {
            DealOrigin::Recorded(code) => code.clone(),
            _ => code::of_deal(self.list()),
        }
    }
}

/// What to do for a deck that has all `own` symbols, if one is large enough.
fn how_to_use_all(job: &Job, own: usize, has_open_size: bool) -> Option<Message> {
    let whole = symbols_for_whole(None, None, own).ok().filter(|&whole| whole >= own)?;
    Some(match whole - own {
        _ if !has_open_size || job.source.is_lesson() => message!("choose-with-keep"),
        more => message!("use-all-with-fill", more, cards = whole),
    })
}

fn printable(deck: Deck) -> Result<Deck> {
    if deck.per_card() > MAX_PER_CARD {
        return Err(refusal!(
            OverLimit,
            "list-too-large-to-print",
            count = deck.per_card(),
            limit = MAX_PER_CARD
        ));
    }
    Ok(deck)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Settings;
    use crate::symbols::Theme;
    use crate::world::MemoryWorld;

    #[test]
    fn another_seed_is_tried_on_the_deck_that_it_would_deal() {
        let deal = |seed: u64| {
            let settings = Settings {
                fill: Some(true),
                cards: Some(7),
                seed: Some(seed),
                ..Settings::default()
            };
            let settings = Settings { theme: Some(Theme::Letters), ..settings };
            let job = Job::of_project(&MemoryWorld::default(), settings).unwrap();
            let found =
                SymbolSet { symbols: symbols::theme(Theme::Letters), ..SymbolSet::default() };
            (DeckSymbols::shuffled(&job, found).unwrap(), job)
        };
        let (dealt, job) = deal(0);
        assert_eq!(dealt.design, "classic-31");
        assert_eq!(dealt.deck_with_seed(&job, 5), Some(deal(5).0.deck));
    }
}
