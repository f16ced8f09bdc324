//! Which of a source's symbols go on the tiles.

use super::{DominoKind, LARGEST_DOUBLE};
use crate::error::{Error, ProblemKind, Result, Setting, message};
use crate::phrase::{counted, listed};
use crate::plan::Plan;
use crate::settings::on;
use crate::symbols::SymbolSource;
use crate::symbols::{self, SymbolSet};

/// Fewer tiles than four cannot be laid around a space.
const LOOP_ROWS: std::ops::RangeInclusive<usize> = 4..=200;

/// Leaves in `listing` just the symbols and faces that are printed, and notes the rest.
pub fn cast(plan: &Plan, kind: DominoKind, listing: SymbolSet) -> Result<SymbolSet> {
    match kind {
        DominoKind::Double(double) => for_set(plan, double, listing),
        DominoKind::Loop => for_loop(&plan.source_name(), listing),
    }
}

fn names(entries: &[SymbolSource]) -> String {
    listed(&entries.iter().map(|entry| &entry.name).collect::<Vec<_>>())
}

fn for_set(plan: &Plan, double: usize, mut listing: SymbolSet) -> Result<SymbolSet> {
    let SymbolSet { symbols: entries, notes, .. } = &mut listing;
    let (own, needed) = (entries.len(), double + 1);
    if on(plan.settings.fill) && own < needed {
        symbols::fill(entries, needed);
        let added = &entries[own..];
        notes.push(message!(
            "added {count}: {names}",
            count = counted(added.len(), "built-in symbol"),
            names = names(added)
        ));
    }
    if entries.len() < needed {
        let smaller = (own > 1).then(|| {
            message!("{double} {number}, or ", double = Setting::Double, number = own - 1)
        });
        return Err(Error::new(
            ProblemKind::TooFewSymbols,
            message!(
                "a double-{double} set takes {needed} symbols, and {source} has {own}",
                double,
                needed,
                source = plan.source_name(),
                own
            ),
            message!("try {smaller}{fill} to add built-in symbols", smaller, fill = Setting::Fill),
        ));
    }

    *entries =
        plan.keeping(entries, needed)?.into_iter().map(|index| entries[index].clone()).collect();
    let unused = entries.split_off(needed);
    if !unused.is_empty() && plan.settings.source.is_some() {
        notes.push(message!(
            "left out {count}: {names}",
            count = counted(unused.len(), "symbol"),
            names = names(&unused)
        ));
        if own <= LARGEST_DOUBLE + 1 {
            notes.push(message!(
                "{double} {number} would use them all",
                double = Setting::Double,
                number = own - 1
            ));
        }
    }
    Ok(listing)
}

fn for_loop(source: &str, mut listing: SymbolSet) -> Result<SymbolSet> {
    let entries = &mut listing.symbols;
    let lone: Vec<SymbolSource> =
        entries.iter().filter(|entry| entry.faces.len() < 2).cloned().collect();
    if !lone.is_empty() {
        return Err(Error::new(
            ProblemKind::TooFewSymbols,
            message!(
                "{loop_option} needs two faces a row, and {source} has only one for {names}",
                loop_option = Setting::Loop,
                source,
                names = names(&lone)
            ),
            "give a table with a question and its answer on each row, such as 3 + 4,7",
        ));
    }
    if !LOOP_ROWS.contains(&entries.len()) {
        return Err(Error::new(
            ProblemKind::TooFewSymbols,
            message!(
                "{loop_option} cannot make a ring of the {rows} in {source}",
                loop_option = Setting::Loop,
                rows = counted(entries.len(), "row"),
                source
            ),
            message!(
                "give it from {low} to {high} rows",
                low = LOOP_ROWS.start(),
                high = LOOP_ROWS.end()
            ),
        ));
    }
    if entries.iter().any(|entry| entry.faces.len() > 2) {
        listing.notes.push("took the first two faces of each row, and passed over the rest".into());
        entries.iter_mut().for_each(|entry| entry.faces.truncate(2));
    }
    Ok(listing)
}
