//! Which of a source's symbols go into a game, and the notes that say so.

use super::find_symbols::NameIndex;
use crate::error::{Error, Message, Result, Setting, message, refusal};
use crate::settings::Job;
use crate::symbols::SymbolSource;

/// More than a deck of up to 57 symbols gets by default.
const MAX_FILLERS_NAMED: usize = 26;

/// The symbols' indices with the `needed` ones first: those to keep, and the earliest of the rest.
pub fn kept_first(job: &Job, symbols: &[SymbolSource], needed: usize) -> Result<Vec<usize>> {
    let by_name = NameIndex::new(symbols);
    let find = |name: &str| by_name.position(job, name).map_err(|error| error.at(Setting::Keep));
    let mut kept = Vec::new();
    for names in &job.keep {
        // A name may itself hold a comma.
        match find(names) {
            Ok(index) => kept.push(index),
            Err(_) => {
                let names = names.split(',').map(str::trim).filter(|name| !name.is_empty());
                kept.extend(Error::gather(names.map(find))?);
            }
        }
    }
    kept.sort_unstable();
    kept.dedup();
    if kept.len() > needed {
        return Err(refusal!(OutOfRange, "keep-names-too-many", count = kept.len(), needed));
    }
    let mut order: Vec<usize> = (0..symbols.len()).collect();
    order.sort_by_key(|index| kept.binary_search(index).is_err());
    order[..needed.min(symbols.len())].sort_unstable();
    Ok(order)
}

pub fn added_note<'a>(added: impl IntoIterator<Item = &'a SymbolSource>) -> Message {
    let names: Vec<&String> = added.into_iter().map(|symbol| &symbol.name).collect();
    let is_long = names.len() > MAX_FILLERS_NAMED + 1;
    let (shown, rest) = names.split_at(if is_long { MAX_FILLERS_NAMED } else { names.len() });
    let more = is_long.then(|| message!("list-shortened", shown, rest = rest.len()));
    message!("added-fillers", names, more)
}

pub fn left_out_note<'a>(unused: impl IntoIterator<Item = &'a SymbolSource>) -> Message {
    let names: Vec<&String> = unused.into_iter().map(|symbol| &symbol.name).collect();
    message!("left-out-symbols", count = names.len(), names)
}
