//! When a game gets fillers, and what its user is told of them.

use crate::design::{self, Design, MIN_SYMBOLS};
use crate::error::{Message, Warning, message};
use crate::settings::Job;
use crate::symbols::{self, FaceSource, SymbolSet, SymbolSource};

/// The deck that the job grows to by default, so that none of the user's symbols is left out.
pub(super) fn deck_for_all(job: &Job, found: &SymbolSet) -> Option<Design> {
    // Merging two symbols must not leave too few of what was enough.
    let was_enough = found.symbols.len() + found.merged >= MIN_SYMBOLS;
    design::deck_for_all(found.symbols.len()).filter(|_| job.deals_all() && was_enough)
}

/// Adds fillers until there are `count` symbols.
pub fn fill_up(job: &Job, found: &mut SymbolSet, count: usize) {
    let own = found.symbols.len();
    symbols::fill(&mut found.symbols, count, job.fillers());
    let (own, added) = found.symbols.split_at(own);
    if added.is_empty() || !job.source.is_own() {
        return;
    }
    // Only a deal of version 1, which must not change, can have these.
    let repeated = symbols::repeated_drawings(own);
    let names = added.iter().map(|symbol| symbol.name.as_str());
    let repeats: Vec<&str> = names.filter(|name| repeated.contains(name)).collect();
    if !repeats.is_empty() {
        found
            .warnings
            .push(Warning::fault(&repeats, message!("fillers-repeat-own-symbols", repeats)));
    }
    let has = |symbols: &[SymbolSource], test: fn(&FaceSource) -> bool| {
        symbols.iter().flat_map(|symbol| &symbol.faces).any(test)
    };
    if has(added, |face| matches!(face, FaceSource::Emoji(_)))
        && has(own, |face| matches!(face, FaceSource::Word { .. }))
    {
        found.notes.push(message!("filler-emoji-named-in-english"));
    }
}

/// Says why a deck has `added` fillers that nobody asked for.
pub(super) fn fillers_note(own: usize, added: usize) -> Message {
    match own < MIN_SYMBOLS {
        true => message!("add-more-to-drop-fillers", added),
        false => message!("fillers-keep-all-yours", own, added),
    }
}
