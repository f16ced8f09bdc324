//! Which of a source's symbols go on the tiles.

use super::{DominoKind, MAX_DOUBLE};
use crate::error::{Message, Result, message, refusal};
use crate::pipeline::{added_note, fill_up, kept_first, left_out_note};
use crate::settings::Job;
use crate::symbols::SymbolSet;

/// Fewer tiles than four cannot be laid around a space.
const LOOP_ROWS: std::ops::RangeInclusive<usize> = 4..=200;

/// Leaves in `found` just the symbols and faces that are printed, and notes the rest.
pub fn symbols(job: &Job, kind: DominoKind, found: SymbolSet) -> Result<SymbolSet> {
    match kind {
        DominoKind::Double(double) => for_set(job, double, found),
        DominoKind::Loop => for_loop(&job.source.name(), found),
    }
}

fn for_set(job: &Job, double: usize, mut found: SymbolSet) -> Result<SymbolSet> {
    let own = found.symbols.len();
    let needed = double + 1;
    // Merging two symbols must not leave too few of what was enough.
    let was_enough = job.layered.fill.is_none() && own + found.merged >= needed;
    if own < needed && (job.fill || was_enough) {
        fill_up(job, &mut found, needed);
        found.notes.push(added_note(&found.symbols[own..]));
    }
    let SymbolSet { symbols, notes, .. } = &mut found;
    if symbols.len() < needed {
        return Err(refusal!(
            TooFewSymbols,
            "too-few-for-dominoes",
            double,
            needed,
            source = job.source.name(),
            own,
            smaller = (own > 1).then(|| own - 1)
        )
        .with_reasons(notes));
    }

    *symbols =
        kept_first(job, symbols, needed)?.into_iter().map(|index| symbols[index].clone()).collect();
    let unused = symbols.split_off(needed);
    if !unused.is_empty() && job.source.is_own() {
        notes.push(left_out_note(&unused));
        if own <= MAX_DOUBLE + 1 {
            notes.push(message!("larger-double-uses-all", number = own - 1));
        }
    }
    Ok(found)
}

fn for_loop(source: &Message, mut found: SymbolSet) -> Result<SymbolSet> {
    let symbols = &mut found.symbols;
    let single_faced = symbols.iter().filter(|symbol| symbol.faces.len() < 2);
    let single_faced: Vec<&String> = single_faced.map(|symbol| &symbol.name).collect();
    if !single_faced.is_empty() {
        return Err(refusal!(TooFewSymbols, "loop-needs-two-faces", source, names = single_faced));
    }
    if !LOOP_ROWS.contains(&symbols.len()) {
        return Err(refusal!(
            OutOfRange,
            "loop-rows-out-of-range",
            rows = symbols.len(),
            source,
            low = LOOP_ROWS.start(),
            high = LOOP_ROWS.end()
        ));
    }
    let skipped = symbols.iter_mut().flat_map(|symbol| symbol.faces.split_off(2));
    let skipped = Vec::from_iter(
        skipped.map(|face| face.text().map_or_else(|| message!("a-picture"), Message::name)),
    );
    if !skipped.is_empty() {
        found.notes.push(message!("loop-skipped-faces", skipped));
    }
    Ok(found)
}
