//! Finds the symbols that a job names, as its project adjusts them.

use std::collections::HashMap;
use std::path::PathBuf;

use super::Pipeline;
use super::illustrating::illustrate;
use crate::error::{Error, ProblemKind, Result, did_you_mean, message, refusal};
use crate::language::{Language, text};
use crate::names::name_key;
use crate::settings::{Job, Source, SymbolSettings};
use crate::symbols::{
    self, Adjustments, Outlines, PhotoEdge, PhotoOutline, SymbolSet, SymbolSource,
};
use crate::symbols::{FaceSource, Theme};

impl Pipeline<'_> {
    /// With the outlines of their photos. A reprint has those of its record.
    pub fn find_symbols(&self, job: &Job) -> Result<SymbolSet> {
        let mut found = self.list_symbols(job)?;
        if job.record().is_none() {
            found.notes.extend(self.look_for_heads(job, &mut found.symbols)?);
        }
        Ok(found)
    }

    /// No photo is looked at, unless it is to be split.
    pub fn list_symbols(&self, job: &Job) -> Result<SymbolSet> {
        let mut found = self.read_source(job)?;
        let splits = job.split || job.overrides.values().any(|wanted| wanted.split == Some(true));
        let names = splits.then(|| NameIndex::new(&found.symbols));
        // A page is turned or cropped before it is split, and its drawings have names only after.
        let (of_source, of_drawings): (Vec<_>, Vec<_>) = (job.overrides.iter())
            .partition(|(name, _)| names.as_ref().is_none_or(|it| it.get(name).is_some()));
        let indices = apply_overrides(job, &of_source, &mut found.symbols)?;
        found.check_repeated_pictures()?;
        let mut is_split = vec![job.split; found.symbols.len()];
        for (index, (_, wanted)) in indices.into_iter().zip(&of_source) {
            is_split[index] = wanted.split.unwrap_or(job.split);
        }
        // A given deck names each of its symbols, and the page has mended its own.
        if matches!(job.source, Source::Path { .. }) && job.fixed_deck.is_none() && !job.anyway {
            for index in self.skip_copies(&mut found) {
                is_split.remove(index);
            }
        }
        if splits {
            self.split(job, &mut found, &is_split)?;
            apply_overrides(job, &of_drawings, &mut found.symbols)?;
        }
        if job.record().is_none() {
            illustrate(job, &mut found);
            if job.source == Source::Theme(Theme::Clocks) {
                spell_times(&mut found.symbols, job.language());
            }
        }
        check_printed_names(job, &found.symbols)?;
        Ok(found)
    }

    /// Takes out the second of any picture. Returns their indices, from the last.
    fn skip_copies(&self, found: &mut SymbolSet) -> Vec<usize> {
        let copies = symbols::copies(self.world, &found.symbols);
        for copy in &copies {
            found.notes.push(copy.note(&found.symbols));
            // A caption reads `Gran`, and not `Gran-edited`.
            let original = found.symbols[copy.skipped].name.clone();
            let kept = &mut found.symbols[copy.kept].name;
            if copy.is_original && kept.starts_with(&original) {
                *kept = original;
            }
        }
        let skipped: Vec<usize> = copies.iter().rev().map(|copy| copy.skipped).collect();
        for &index in &skipped {
            found.symbols.remove(index);
            // They hold indices of the symbols, and have been checked.
            found.repeated_pictures.clear();
        }
        found.merged += skipped.len();
        skipped
    }

    /// The symbols as their source has them.
    pub fn read_source(&self, job: &Job) -> Result<SymbolSet> {
        let of = |symbols| SymbolSet { symbols, ..SymbolSet::default() };
        if let Some(record) = job.record() {
            return self.find_recorded(job, record).map(of);
        }
        if let Source::Path { path, .. } = &job.source
            && job.split
            && let Some(page) = symbols::lone_picture(self.world, path)
        {
            return Ok(of(vec![page]));
        }
        job.source.read(self.world, job.encoding)
    }
}

/// French writes 4:30 as `4 h 30`. The names stay, since a project's settings may use them.
fn spell_times(symbols: &mut [SymbolSource], language: Language) {
    for face in symbols.iter_mut().flat_map(|symbol| &mut symbol.faces) {
        if let FaceSource::Word { text, .. } = face
            && let Some((hours, minutes)) = text.split_once(':')
        {
            *text = text!(language, "clock-time", hours = hours, minutes = minutes);
        }
    }
}

/// A file's name that is not UTF-8 would print with a replacement mark in it.
fn check_printed_names(job: &Job, symbols: &[SymbolSource]) -> Result<()> {
    let garbled = symbols.iter().filter(|it| it.name.contains(char::REPLACEMENT_CHARACTER));
    let files = Vec::from_iter(garbled.flat_map(SymbolSource::files));
    if (job.style.captions || job.key) && !files.is_empty() {
        return Err(refusal!(BadArt, "file-names-not-printable", files));
    }
    Ok(())
}

/// Every file that a job with these symbols reads.
pub fn files_read(job: &Job, symbols: &[SymbolSource]) -> Vec<PathBuf> {
    job.inputs.iter().chain(symbols.iter().flat_map(SymbolSource::files)).cloned().collect()
}

/// Finds symbols by name: as it is spelt, or else in any letter case.
pub(super) struct NameIndex<'a> {
    symbols: &'a [SymbolSource],
    exact: HashMap<&'a str, usize>,
    by_key: HashMap<String, usize>,
}

impl<'a> NameIndex<'a> {
    pub fn new(symbols: &'a [SymbolSource]) -> Self {
        // Of two alike, the first is found.
        let names = || symbols.iter().enumerate().rev().map(|(at, it)| (it.name.as_str(), at));
        let by_key = names().map(|(name, at)| (name_key(name), at)).collect();
        Self { symbols, exact: names().collect(), by_key }
    }

    fn get(&self, name: &str) -> Option<usize> {
        self.exact.get(name).or_else(|| self.by_key.get(&name_key(name))).copied()
    }

    pub fn position(&self, job: &Job, name: &str) -> Result<usize> {
        self.get(name).ok_or_else(|| {
            Error::new(
                ProblemKind::UnknownName,
                message!("unknown-symbol", source = job.source.name(), name),
                did_you_mean(name, self.symbols.iter().map(|symbol| symbol.name.as_str())),
            )
        })
    }
}

/// Returns the index of each override's symbol.
fn apply_overrides(
    job: &Job,
    overrides: &[(&String, &SymbolSettings)],
    symbols: &mut [SymbolSource],
) -> Result<Vec<usize>> {
    if overrides.is_empty() {
        return Ok(Vec::new());
    }
    // All are found before any is renamed, so that two symbols can swap names.
    let names = NameIndex::new(symbols);
    let indices = Error::gather(overrides.iter().map(|(name, _)| names.position(job, name)));
    let indices = indices.map_err(|error| error.at("[symbol]"))?;
    for (&index, (name, wanted)) in indices.iter().zip(overrides) {
        adjust(job, &mut symbols[index], name, wanted)?;
    }
    let mut uses: HashMap<String, usize> = HashMap::new();
    symbols.iter().for_each(|symbol| *uses.entry(name_key(&symbol.name)).or_default() += 1);
    for (&index, (old, wanted)) in indices.iter().zip(overrides) {
        let Some(new) = &wanted.name else { continue };
        if new.trim().is_empty() || uses.get(&name_key(&symbols[index].name)) > Some(&1) {
            return Err(refusal!(DuplicateName, "symbol-name-empty-or-taken", old, new));
        }
    }
    Ok(indices)
}

fn adjust(job: &Job, symbol: &mut SymbolSource, name: &str, wanted: &SymbolSettings) -> Result<()> {
    let refuse = |message| Err(Error::of(ProblemKind::OutOfRange, message));
    let crop = wanted.crop.map(|sides| sides.map(|per_cent| per_cent / 100.0));
    if !crop.is_none_or(Adjustments::is_valid_crop) {
        return refuse(message!("symbol-crop-leaves-nothing", name));
    }
    let size = wanted.size.unwrap_or(1.0);
    if !Adjustments::SCALES.contains(&size) {
        return refuse(message!("symbol-size-out-of-range", name));
    }
    let turn = wanted.turn.unwrap_or(0);
    if turn % 90 != 0 {
        return refuse(message!("symbol-turn-not-a-quarter", name));
    }
    symbol.name = wanted.name.clone().unwrap_or_else(|| symbol.name.clone());
    // A drawing that was split from a page has a crop already, and is turned and cropped within it.
    let mut own = std::mem::take(&mut symbol.adjust);
    let quarters = (turn / 90).rem_euclid(4) as u8;
    let within = |mut outer: [f64; 4]| {
        outer.rotate_right(quarters.into());
        let left = [1.0 - outer[0] - outer[2], 1.0 - outer[1] - outer[3]];
        std::array::from_fn(|side| outer[side] + crop.unwrap_or_default()[side] * left[side % 2])
    };
    // A head that was split from a group is looked for again in what a crop leaves.
    own.outlines.0.retain(|_| crop.is_none());
    (0..quarters).for_each(|_| own.outlines.0.iter_mut().for_each(PhotoOutline::turn));
    // An outline is cut along, unless the symbol or the deck is given another edge.
    let cuts = wanted.outline.as_ref().is_some_and(Outlines::cuts);
    let implied_edge = (cuts && job.layered.photo_edge.is_none()).then_some(PhotoEdge::Head);
    symbol.adjust = Adjustments {
        crop: own.crop.map(within).or(crop),
        upright: wanted.upright.unwrap_or(own.upright),
        scale: wanted.size.unwrap_or(own.scale),
        quarter_turns: (own.quarter_turns + quarters) % 4,
        treat: wanted.treat.or(own.treat),
        edge: wanted.photo_edge.or(implied_edge).or(own.edge),
        outlines: wanted.outline.clone().unwrap_or(own.outlines),
    };
    Ok(())
}
