//! Finds the symbols that a job names, as its project adjusts them.

use std::path::PathBuf;

use super::Pipeline;
use crate::error::{Error, ProblemKind, Result, Setting, did_you_mean, message};
use crate::names::name_key;
use crate::settings::{Job, Record, Source, SymbolSettings};
use crate::symbols::{self, Adjustments, SymbolSet, SymbolSource};

impl Pipeline<'_> {
    pub fn find_symbols(&self, job: &Job) -> Result<SymbolSet> {
        if let Some(record @ Record { art: Some(art), .. }) = job.record() {
            let symbols = self.find_recorded(job, record, art)?;
            return Ok(SymbolSet { symbols, ..SymbolSet::default() });
        }
        let is_reprint = job.record().is_some();
        let built_in = |symbols| SymbolSet { symbols, ..SymbolSet::default() };
        let mut found = match &job.source {
            Source::Path { path, .. } if is_reprint && !self.world.exists(path) => {
                return Err(Error::new(
                    ProblemKind::NotFound,
                    message!("the art of this deck is no longer at {path}", path),
                    message!(
                        "say where it is now with {symbols}, or print the card's page of the old \
                         PDF again",
                        symbols = Setting::Symbols
                    ),
                ));
            }
            Source::Path { path, header } => {
                symbols::read(self.world, path, *header, job.encoding)?
            }
            Source::Edited(found) => found.clone(),
            Source::Theme(theme) => built_in(symbols::theme(*theme)),
            Source::BuiltIn => built_in(symbols::built_in()),
        };
        apply_overrides(job, &mut found.symbols)?;
        Ok(found)
    }
}

/// Every file that a job with these symbols reads.
pub fn files_read(job: &Job, symbols: &[SymbolSource]) -> Vec<PathBuf> {
    job.inputs.iter().chain(symbols.iter().flat_map(SymbolSource::files)).cloned().collect()
}

/// The symbols' indices with the `needed` ones first: those to keep, and the earliest of the rest.
pub fn kept_first(job: &Job, symbols: &[SymbolSource], needed: usize) -> Result<Vec<usize>> {
    let keep = message!("{keep}", keep = Setting::Keep);
    let find = |name: &str| position(job, name, symbols).map_err(|error| error.at(&keep));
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
        return Err(Error::new(
            ProblemKind::OutOfRange,
            message!(
                "{keep} names {count} symbols, and only {needed} are used",
                keep,
                count = kept.len(),
                needed
            ),
            "keep fewer, or make a larger game",
        ));
    }
    let mut order: Vec<usize> = (0..symbols.len()).collect();
    order.sort_by_key(|index| kept.binary_search(index).is_err());
    order[..needed.min(symbols.len())].sort_unstable();
    Ok(order)
}

fn position(job: &Job, name: &str, symbols: &[SymbolSource]) -> Result<usize> {
    let key = name_key(name);
    let exact = symbols.iter().position(|symbol| symbol.name == name);
    exact.or_else(|| symbols.iter().position(|symbol| name_key(&symbol.name) == key)).ok_or_else(
        || {
            Error::new(
                ProblemKind::UnknownName,
                message!("{source} has no symbol `{name}`", source = job.source.name(), name),
                did_you_mean(name, symbols.iter().map(|symbol| symbol.name.as_str())),
            )
        },
    )
}

fn apply_overrides(job: &Job, symbols: &mut [SymbolSource]) -> Result<()> {
    // All are found before any is renamed, so that two symbols can swap names.
    let indices = Error::gather(job.overrides.keys().map(|name| position(job, name, symbols)));
    let indices = indices.map_err(|error| error.at(&"[symbol]".into()))?;
    for (&index, (name, wanted)) in indices.iter().zip(&job.overrides) {
        adjust(&mut symbols[index], name, wanted)?;
    }
    let keys: Vec<String> = symbols.iter().map(|symbol| name_key(&symbol.name)).collect();
    for (&index, (old, wanted)) in indices.iter().zip(&job.overrides) {
        let Some(new) = &wanted.name else { continue };
        if new.trim().is_empty() || keys.iter().filter(|key| **key == keys[index]).count() > 1 {
            let message =
                message!("[symbol] `{old}` is named `{new}`, which is empty or taken", old, new);
            let error =
                Error::new(ProblemKind::DuplicateName, message, "give each symbol its own name");
            return Err(error.about_symbol(old));
        }
    }
    Ok(())
}

fn adjust(symbol: &mut SymbolSource, name: &str, wanted: &SymbolSettings) -> Result<()> {
    let refuse = |cause: &str, hint: &'static str| {
        Err(Error::new(
            ProblemKind::OutOfRange,
            message!("[symbol] `{name}`: {cause}", name, cause),
            hint,
        )
        .about_symbol(name))
    };
    if let Some([left, top, right, bottom]) = wanted.crop
        && !([left, top, right, bottom].iter().all(|&side| side >= 0.0)
            && left + right <= 95.0
            && top + bottom <= 95.0)
    {
        return refuse(
            "the crop leaves nothing",
            "give the per cent to cut from the left, top, right and bottom, as [10, 0, 10, 25]",
        );
    }
    let size = wanted.size.unwrap_or(1.0);
    if !Adjustments::SCALES.contains(&size) {
        return refuse(
            "the size is out of range",
            "give it from 0.25 to 4, where 1 is the usual size",
        );
    }
    symbol.name = wanted.name.clone().unwrap_or_else(|| symbol.name.clone());
    symbol.adjust.crop = wanted.crop.map(|sides| sides.map(|per_cent| per_cent / 100.0));
    symbol.adjust.upright = wanted.upright == Some(true);
    symbol.adjust.scale = size;
    Ok(())
}
