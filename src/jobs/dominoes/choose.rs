//! Which of a source's symbols go on the tiles.

use super::{DominoKind, MAX_DOUBLE};
use crate::error::{Error, ProblemKind, Result, Setting, message};
use crate::phrase::{counted, listed};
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
        let smaller = (own > 1).then(|| {
            message!("{double} {number}, or ", double = Setting::Double, number = own - 1)
        });
        return Err(Error::new(
            ProblemKind::TooFewSymbols,
            message!(
                "a double-{double} set takes {needed} symbols, and {source} has {own}",
                double,
                needed,
                source = job.source.name(),
                own
            ),
            message!("try {smaller}{fill} to add built-in symbols", smaller, fill = Setting::Fill),
        )
        .with_reasons(notes));
    }

    *symbols =
        kept_first(job, symbols, needed)?.into_iter().map(|index| symbols[index].clone()).collect();
    let unused = symbols.split_off(needed);
    if !unused.is_empty() && job.source.is_own() {
        notes.push(left_out_note(&unused));
        if own <= MAX_DOUBLE + 1 {
            notes.push(message!(
                "{double} {number} would use them all",
                double = Setting::Double,
                number = own - 1
            ));
        }
    }
    Ok(found)
}

fn for_loop(source: &str, mut found: SymbolSet) -> Result<SymbolSet> {
    let symbols = &mut found.symbols;
    let single_faced = symbols.iter().filter(|symbol| symbol.faces.len() < 2);
    let single_faced: Vec<&String> = single_faced.map(|symbol| &symbol.name).collect();
    if !single_faced.is_empty() {
        return Err(Error::new(
            ProblemKind::TooFewSymbols,
            message!(
                "{loop_option} needs two faces a row, and {source} has only one for {names}",
                loop_option = Setting::Loop,
                source,
                names = listed(&single_faced)
            ),
            "give a table with a question and its answer on each row, such as 3 + 4,7",
        ));
    }
    if !LOOP_ROWS.contains(&symbols.len()) {
        return Err(Error::new(
            ProblemKind::OutOfRange,
            message!(
                "{loop_option} cannot make a ring of the {rows} in {source}",
                loop_option = Setting::Loop,
                rows = counted(symbols.len(), "row"),
                source
            ),
            message!(
                "give it from {low} to {high} rows",
                low = LOOP_ROWS.start(),
                high = LOOP_ROWS.end()
            ),
        ));
    }
    let skipped = symbols.iter_mut().flat_map(|symbol| symbol.faces.split_off(2));
    let skipped: Vec<String> =
        skipped.map(|face| face.text().unwrap_or("a picture".into())).collect();
    if !skipped.is_empty() {
        found.notes.push(message!(
            "a ring has each answer only once, so it took the first two faces of each symbol, and \
             skipped {skipped}",
            skipped
        ));
    }
    Ok(found)
}
