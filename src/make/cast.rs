//! Which deck is made, and which symbol plays each of its numbers.

use std::collections::{BTreeMap, HashSet};

use sha2::{Digest, Sha256};

use crate::check::valid_deck;
use crate::design::{self, DealOptions, Deck, MAX_PER_CARD};
use crate::error::{Error, Message, ProblemKind, Result, Setting, Warning, message};
use crate::input::cards::CardList;
use crate::input::table;
use crate::names::name_key;
use crate::phrase::{counted, listed};
use crate::plan::{Plan, Record};
use crate::settings::on;
use crate::symbols::{self, SymbolSet};
use crate::symbols::{FaceSource, SymbolSource};

#[derive(Clone)]
pub struct DeckSymbols {
    /// The design's name, or "list" for a deck that came from one.
    pub design: String,
    pub deck: Deck,
    /// By symbol number. Any beyond the deck's count are left out of it.
    pub entries: Vec<SymbolSource>,
    /// The symbols that are not from the source, but were found among the built-in ones.
    pub borrowed: Vec<usize>,
    pub notes: Vec<Message>,
    pub warnings: Vec<Warning>,
}

impl DeckSymbols {
    pub fn new(plan: &Plan) -> Result<Self> {
        let listing = plan.listing()?;
        match (&plan.record, &plan.settings.deck) {
            (Some(record), _) => Self::recorded(plan, record, listing),
            (None, Some(path)) => {
                let list = CardList::from_table(&table::read(&crate::native::Disk, path)?)?;
                let mut cast = Self::named(plan, valid_deck(&list)?, &list.names, listing)?;
                cast.notes.extend(list.notes.iter().map(Message::text));
                Ok(cast)
            }
            (None, None) => Self::dealt(plan, listing),
        }
    }

    /// A new deal of the listing's symbols.
    pub fn dealt(plan: &Plan, listing: SymbolSet) -> Result<Self> {
        let SymbolSet { symbols: mut entries, mut notes, mut warnings } = listing;
        let settings = &plan.settings;
        let (design, per_card) = (settings.design.as_deref(), settings.per_card);
        let own = entries.len();
        let is_built_in = settings.source.is_none() && settings.theme.is_none();
        if on(settings.fill) || is_built_in {
            symbols::fill(&mut entries, design::symbols_for_whole(design, per_card, own)?);
        }
        let (seed, source) = (plan.seed(), plan.source_name());
        let deal = design::deal(&DealOptions {
            design,
            per_card,
            cards: settings.cards,
            seed,
            symbols: entries.len(),
            source: &source,
        })?;
        warnings.extend(deal.warnings);

        let mut order = plan.keeping(&entries, deal.deck.symbols)?;
        if is_built_in && let Some(used) = order.get_mut(..deal.deck.symbols) {
            // As in a folder, so that the copy that `init` writes makes the same deck.
            used.sort_by_key(|&index| &entries[index].name);
        }
        let borrowed: Vec<usize> =
            (0..deal.deck.symbols).filter(|&symbol| order.get(symbol) >= Some(&own)).collect();
        let names = |some: &[usize]| {
            some.iter().map(|&index| entries[index].name.as_str()).collect::<Vec<_>>()
        };
        let (used, unused) = order.split_at(deal.deck.symbols.min(order.len()));
        let added: Vec<usize> = used.iter().copied().filter(|&index| index >= own).collect();
        if !added.is_empty() {
            notes.push(Message::text(format!(
                "added {}: {}",
                counted(added.len(), "built-in symbol"),
                listed(&names(&added))
            )));
        }
        let unused: Vec<usize> = unused.iter().copied().filter(|&index| index < own).collect();
        if !unused.is_empty() && settings.source.is_some() {
            notes.push(Message::text(format!(
                "left out {}: {}",
                counted(unused.len(), "symbol"),
                listed(&names(&unused))
            )));
        }
        let chose_the_size = design.is_none() && per_card.is_none() && settings.cards.is_none();
        if let Some(next) =
            design::next_deck(entries.len()).filter(|_| chose_the_size && settings.source.is_some())
        {
            let more = counted(next.more_symbols, "more symbol");
            notes.push(Message::text(format!(
                "{more} would make {} cards of {}",
                next.cards, next.per_card
            )));
        }
        let entries = used.iter().chain(&unused).map(|&index| entries[index].clone()).collect();
        Ok(Self { design: deal.design, deck: deal.deck, entries, borrowed, notes, warnings })
    }

    /// A given deck. Each name takes the listing's art, or else built-in art, or else is a word.
    pub fn named(plan: &Plan, deck: Deck, names: &[String], listing: SymbolSet) -> Result<Self> {
        if deck.per_card() > MAX_PER_CARD {
            return Err(Error::new(
                ProblemKind::OverLimit,
                message!(
                    "the list has {count} symbols on a card, and at most {limit} can be printed",
                    count = deck.per_card(),
                    limit = MAX_PER_CARD
                ),
                "choose a smaller deck from `roundel designs`",
            ));
        }
        let SymbolSet { symbols: own, mut notes, warnings } = listing;
        let mut own: Vec<Option<SymbolSource>> = own.into_iter().map(Some).collect();
        let index = |key: fn(&str) -> String| -> BTreeMap<String, usize> {
            own.iter()
                .flatten()
                .enumerate()
                .map(|(index, entry)| (key(&entry.name), index))
                .collect()
        };
        let (exact, loose) = (index(str::to_owned), index(name_key));
        // Exact names choose first, and no picture serves two names.
        let mut found: Vec<Option<SymbolSource>> =
            names.iter().map(|name| own[*exact.get(name)?].take()).collect();
        for (slot, name) in found.iter_mut().zip(names).filter(|(slot, _)| slot.is_none()) {
            *slot = loose.get(&name_key(name)).and_then(|&index| own[index].take());
        }
        let borrowed: Vec<usize> =
            (0..names.len()).filter(|&symbol| found[symbol].is_none()).collect();
        if plan.settings.source.is_some() && !borrowed.is_empty() {
            let lacking: Vec<&String> = borrowed.iter().map(|&symbol| &names[symbol]).collect();
            notes.push(Message::text(format!(
                "not in {}, so drawn with built-in art or as words: {}",
                plan.source_name(),
                listed(&lacking)
            )));
        }
        let entries = stand_ins(found, names);
        Ok(Self { design: "list".into(), deck, entries, borrowed, notes, warnings })
    }

    /// The deck of an earlier PDF.
    fn recorded(plan: &Plan, record: &Record, listing: SymbolSet) -> Result<Self> {
        let mut pool = listing.symbols.clone();
        let own = pool.len();
        let from_list = record.design == "list";
        if !from_list && !record.borrowed.is_empty() {
            symbols::fill(&mut pool, usize::MAX);
        }
        let keys: Vec<String> = pool.iter().map(|entry| name_key(&entry.name)).collect();
        let is_lost = |&(symbol, name): &(usize, &String)| match record.borrowed.contains(&symbol) {
            true => !from_list && !keys.contains(&name_key(name)),
            false => !keys[..own].contains(&name_key(name)),
        };
        let lost: Vec<&String> =
            record.names.iter().enumerate().filter(is_lost).map(|(_, name)| name).collect();
        if !lost.is_empty() {
            return Err(Error::new(
                ProblemKind::NotFound,
                message!(
                    "the names no longer match: {source} lacks {names}",
                    source = plan.source_name(),
                    names = listed(&lost)
                ),
                message!(
                    "give the art that the deck was made from with {symbols}, or put those names \
                     back",
                    symbols = Setting::Symbols
                ),
            ));
        }
        let cast = Self::named(
            plan,
            record.deck(),
            &record.names,
            SymbolSet { symbols: pool, ..listing },
        )?;
        Ok(Self {
            design: record.design.clone(),
            borrowed: record.borrowed.clone(),
            notes: Vec::new(),
            ..cast
        })
    }

    /// The names of the symbols in the deck, by number.
    pub fn names(&self) -> Vec<String> {
        self.entries.iter().take(self.deck.symbols).map(|entry| entry.name.clone()).collect()
    }

    /// The names on each card.
    pub fn list(&self) -> Vec<Vec<String>> {
        let name = |&symbol: &usize| self.entries.get(symbol).map(|entry| entry.name.clone());
        self.deck.cards.iter().map(|card| card.iter().filter_map(name).collect()).collect()
    }

    /// Six letters and digits that are the same on two prints just when their cards mix.
    pub fn fingerprint(&self) -> String {
        let mut hash = Sha256::new();
        for mut card in self.list() {
            card.sort();
            hash.update(card.join("\t") + "\n");
        }
        hash.finalize().iter().take(3).map(|byte| format!("{byte:02x}")).collect()
    }
}

/// Fills the gaps with built-in art or words. Two names never get the same picture.
fn stand_ins(found: Vec<Option<SymbolSource>>, names: &[String]) -> Vec<SymbolSource> {
    let mut taken: HashSet<_> = found.iter().flatten().map(|entry| entry.faces.clone()).collect();
    let entry = |(found, name): (Option<SymbolSource>, &String)| {
        let entry = found.unwrap_or_else(|| {
            let entry = symbols::named(name);
            let word = || {
                SymbolSource::new(name, FaceSource::Word { text: name.clone(), underline: false })
            };
            if taken.insert(entry.faces.clone()) { entry } else { word() }
        });
        SymbolSource { name: name.clone(), ..entry }
    };
    let mut entries: Vec<SymbolSource> = found.into_iter().zip(names).map(entry).collect();
    symbols::underline_ambiguous(&mut entries);
    entries
}
