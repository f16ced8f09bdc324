//! Finds and draws the art that a plan names.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::Plan;
use crate::art::{ArtStyle, EMOJI_CREDIT, PhotoEdge, Symbol, SymbolRenderer};
use crate::error::{Error, Message, ProblemKind, Result, Setting, did_you_mean, message};
use crate::input::folder_of;
use crate::names::name_key;
use crate::page::Item;
use crate::progress::Progress;
use crate::settings::{SymbolSettings, on};
use crate::sheet::{Back, Card, Outline, Set, Side};
use crate::symbols::{self, SymbolSet};
use crate::symbols::{FaceSource, SymbolSource};

/// The credit that these symbols' art asks for, if any.
pub fn credit<'a>(symbols: impl IntoIterator<Item = &'a Symbol>) -> Option<&'static str> {
    symbols
        .into_iter()
        .flat_map(|symbol| &symbol.faces)
        .any(|face| face.emoji)
        .then_some(EMOJI_CREDIT)
}

impl Plan {
    /// The symbols of the source, the theme or the built-in set, as the project adjusts them.
    pub fn listing(&self) -> Result<SymbolSet> {
        let settings = &self.settings;
        let built_in =
            |entries| SymbolSet { symbols: entries, notes: Vec::new(), warnings: Vec::new() };
        let mut listing = match (&settings.source, settings.theme) {
            (Some(source), _) if self.record.is_some() && !source.exists() => {
                return Err(Error::new(
                    ProblemKind::NotFound,
                    message!("the art of this deck is no longer at {source}", source),
                    message!("say where it is now with {symbols}", symbols = Setting::Symbols),
                ));
            }
            (Some(source), _) => symbols::read(&crate::native::Disk, source, settings.header)?,
            (None, Some(theme)) => built_in(symbols::theme(theme)),
            (None, None) => built_in(symbols::built_in()),
        };
        // All are found before any is renamed, so that two symbols can swap names.
        let adjustments = settings.symbol.iter().flatten();
        let found = adjustments.map(|(name, wanted)| {
            Ok((self.position(&"[symbol]".into(), name, &listing.symbols)?, name, wanted))
        });
        let found = Error::gather(found)?;
        for &(index, name, wanted) in &found {
            adjust(&mut listing.symbols[index], name, wanted)?;
        }
        for (_, old, new) in found
            .iter()
            .filter_map(|(index, old, wanted)| Some((index, old, wanted.name.as_ref()?)))
        {
            if new.trim().is_empty()
                || listing
                    .symbols
                    .iter()
                    .filter(|entry| name_key(&entry.name) == name_key(new))
                    .count()
                    > 1
            {
                return Err(Error::new(
                    ProblemKind::DuplicateName,
                    message!(
                        "[symbol] `{old}` is named `{new}`, which is empty or taken",
                        old,
                        new
                    ),
                    "give each symbol its own name",
                ));
            }
        }
        Ok(listing)
    }

    /// How messages speak of where the symbols come from.
    pub fn source_name(&self) -> String {
        match (&self.settings.source, self.settings.theme) {
            (Some(path), _) => path.display().to_string(),
            (None, Some(theme)) => format!("the {} theme", format!("{theme:?}").to_lowercase()),
            (None, None) => "the built-in set".into(),
        }
    }

    /// Where among `entries` the symbol that `option` names is.
    fn position(&self, option: &Message, name: &str, entries: &[SymbolSource]) -> Result<usize> {
        let key = name_key(name);
        let exact = entries.iter().position(|entry| entry.name == name);
        exact.or_else(|| entries.iter().position(|entry| name_key(&entry.name) == key)).ok_or_else(
            || {
                Error::new(
                    ProblemKind::UnknownName,
                    message!(
                        "{option}: {source} has no symbol `{name}`",
                        option,
                        source = self.source_name(),
                        name
                    ),
                    did_you_mean(name, entries.iter().map(|entry| entry.name.as_str())),
                )
            },
        )
    }

    /// The entries' indices with the `needed` ones first: those to keep, and the earliest of the rest.
    pub fn keeping(&self, entries: &[SymbolSource], needed: usize) -> Result<Vec<usize>> {
        let keep = message!("{keep}", keep = Setting::Keep);
        let mut kept = Vec::new();
        for names in self.settings.keep.iter().flatten() {
            // A name may itself hold a comma.
            match self.position(&keep, names, entries) {
                Ok(index) => kept.push(index),
                Err(_) => {
                    let names = names.split(',').map(str::trim).filter(|name| !name.is_empty());
                    kept.extend(Error::gather(
                        names.map(|name| self.position(&keep, name, entries)),
                    )?);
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
                    keep = Setting::Keep,
                    count = kept.len(),
                    needed
                ),
                "keep fewer, or make a larger game",
            ));
        }
        let mut order: Vec<usize> = (0..entries.len()).collect();
        order.sort_by_key(|index| kept.binary_search(index).is_err());
        order[..needed.min(entries.len())].sort_unstable();
        Ok(order)
    }

    /// How to draw pictures that print with a longer side of up to about `largest_mm`.
    pub fn style(&self, largest_mm: f64) -> ArtStyle {
        let settings = &self.settings;
        ArtStyle {
            largest_mm,
            dpi: self.dpi().max(300).into(),
            grey: self.is_grey(),
            captions: on(settings.captions),
            photo_edge: settings.photo_edge.unwrap_or_default(),
            keep_backdrops: on(settings.keep_backdrops),
            font: settings.font_choice(&crate::native::Disk),
        }
    }

    /// The style for cards of `per_card` symbols, of which a long one may lie across much of a card.
    pub fn card_style(&self, per_card: usize) -> ArtStyle {
        self.style(self.diameter() * (1.6 / (per_card.max(1) as f64).sqrt()).min(1.0))
    }

    /// Draws every entry, or says what is wrong with each one that cannot be drawn.
    pub fn draw(
        entries: &[SymbolSource],
        style: ArtStyle,
        progress: &dyn Progress,
    ) -> Result<Vec<Symbol>> {
        let (renderer, done) = (
            SymbolRenderer::new(&crate::native::Disk, &crate::plan::FONTS, style)?,
            AtomicUsize::new(0),
        );
        let draw = |entry: &SymbolSource| {
            let symbol = renderer.render(&crate::native::Disk, entry);
            progress
                .step(
                    crate::progress::RENDERING,
                    done.fetch_add(1, Ordering::Relaxed) + 1,
                    entries.len(),
                )
                .map(|()| symbol)
        };
        Error::gather(entries.par_iter().map(draw).collect::<Result<Vec<_>>>()?)
    }

    /// What the backs of cards with this outline show, if they have backs.
    pub fn back(&self, outline: Outline) -> Result<Option<Back>> {
        let picture = |path: &PathBuf| {
            let whole = ArtStyle {
                captions: false,
                keep_backdrops: true,
                photo_edge: PhotoEdge::Untouched,
                ..self.style(outline.size().max_side() * 1.6)
            };
            let origin = FaceSource::File {
                path: path.clone(),
                root: folder_of(path).to_owned(),
                label: message!("{back_picture} {path}", back_picture = Setting::BackPicture, path),
            };
            Ok(SymbolRenderer::new(&crate::native::Disk, &crate::plan::FONTS, whole)?
                .render(&crate::native::Disk, &SymbolSource::new("the back", origin))?
                .faces
                .into_iter()
                .next())
        };
        if !self.has_backs() {
            return Ok(None);
        }
        let face = self.settings.back_picture.as_ref().map(picture).transpose()?.flatten();
        Ok(Some(Back { title: self.title().to_owned(), picture: face.map(|face| face.picture) }))
    }

    /// The cards of every set in turn, each front with the set's `mark` and with its back.
    pub fn in_sets(
        &self,
        fronts: &[Side],
        outline: Outline,
        mark: impl Fn(Option<Set>) -> Result<Option<Item>>,
    ) -> Result<Vec<Card>> {
        let (back, bleed) = (self.back(outline)?, self.setup().bleed);
        let mut cards = Vec::new();
        for set in self.sets()? {
            let mark = mark(set)?;
            let back = back
                .as_ref()
                .map(|back| back.side(&crate::plan::FONTS, outline, bleed, set))
                .transpose()?;
            cards.extend(
                fronts
                    .iter()
                    .map(|front| Card { front: front.marked(mark.as_ref()), back: back.clone() }),
            );
        }
        Ok(cards)
    }

    /// Every file that the job reads, none of which it may overwrite.
    pub fn inputs(&self, entries: &[SymbolSource]) -> Vec<PathBuf> {
        let settings = &self.settings;
        let named = [
            &self.origin,
            &settings.source,
            &settings.deck,
            &settings.back_picture,
            &settings.font_file(),
            &settings.template_file(),
        ]
        .map(Clone::clone);
        let file = |origin: &FaceSource| {
            if let FaceSource::File { path, .. } = origin { Some(path.clone()) } else { None }
        };
        named
            .into_iter()
            .flatten()
            .chain(entries.iter().flat_map(|entry| &entry.faces).filter_map(file))
            .collect()
    }
}

fn adjust(entry: &mut SymbolSource, name: &str, wanted: &SymbolSettings) -> Result<()> {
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
    if !(0.25..=4.0).contains(&size) {
        return refuse(
            "the size is out of range",
            "give it from 0.25 to 4, where 1 is the usual size",
        );
    }
    entry.name = wanted.name.clone().unwrap_or_else(|| entry.name.clone());
    entry.adjust.crop = wanted.crop.map(|sides| sides.map(|per_cent| per_cent / 100.0));
    entry.adjust.upright = on(wanted.upright);
    entry.adjust.scale = size;
    Ok(())
}
