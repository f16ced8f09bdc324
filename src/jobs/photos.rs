//! Checks a box from photos of it, and prints its missing cards with the box's own art.

use std::f64::consts::FRAC_PI_4;
use std::path::{Path, PathBuf};

use super::Made;
use super::missing::{self, DrawingRemarks, MissingOptions};
use crate::art::KeylineRule;
use crate::box_photos::{Album, BoxStyle, PhotoReport, Reading, cutouts, symbol_name};
use crate::check::{CompletedDeck, Report};
use crate::error::{Message, Result, Setting, Warning, message, refusal};
use crate::export::{Output, destination};
use crate::input::cards::to_csv;
use crate::layout::Constraints;
use crate::pipeline::{DeckRun, Pipeline, PreparedDeck};
use crate::progress::{NoProgress, Progress, Stage};
use crate::settings::{Job, Source};
use crate::symbols::{FaceSource, SymbolSet, SymbolSource};
use crate::world::World;

/// A box as its photos show it.
pub struct CheckedPhotos {
    pub album: Album,
    reading: Reading,
    pub found: PhotoReport,
}

/// What to keep of the photos.
pub struct KeepOptions {
    pub save_list: Option<PathBuf>,
    pub save_symbols: Option<PathBuf>,
}

pub fn check(album: Album, progress: &dyn Progress) -> Result<CheckedPhotos> {
    let reading = Reading::of(&album.sightings, progress)?;
    let found = PhotoReport::new(&album, &reading)?;
    Ok(CheckedPhotos { album, reading, found })
}

/// The missing cards, the map, the list and the symbols, as far as they are asked for.
pub fn draw(
    pipeline: &Pipeline,
    job: &Job,
    checked: &CheckedPhotos,
    drawn: &MissingOptions,
    keep: &KeepOptions,
) -> Result<Made<DrawingRemarks>> {
    let CheckedPhotos { album, reading, found } = checked;
    let is_drawn = drawn.print.is_some() || drawn.map.is_some();
    let pictures = match (is_drawn && found.is_fixed) || keep.save_symbols.is_some() {
        true => cutouts(pipeline.world, album, reading, pipeline.progress)?,
        false => Vec::new(),
    };
    let mut made =
        Made { summary: Default::default(), outputs: Vec::new(), inputs: job.inputs.clone() };
    if let Some(whole) = found.report.whole.as_ref().filter(|_| is_drawn) {
        let job = like_the_box(pipeline, job, whole, &pictures, &BoxStyle::of(reading))?;
        // The deck is certain. What may be in doubt is which of its cards the box has.
        let report = Report { unique: Some(true), ..found.report.clone() };
        made = missing::print(pipeline, &job, &report, drawn)?;
        made.summary.warnings.extend(
            (!found.unclear.is_empty()).then(|| Warning::new(message!("unread-cards-drawn-too"))),
        );
        made.summary.warnings.extend(unpictured(whole, &pictures));
    } else if is_drawn {
        made.summary.warnings.push(Warning::new(message!("nothing-drawn-from-photos")));
    }
    if let Some(path) = &keep.save_list {
        let cards: Vec<_> = reading.cards.iter().map(|card| card.symbols.clone()).collect();
        let names: Vec<String> = (0..reading.examples.len()).map(symbol_name).collect();
        made.outputs.push(Output::bytes(Setting::SaveList, path, to_csv(&cards, &names)));
        made.summary.warnings.extend(
            (!found.unclear.is_empty())
                .then(|| Warning::new(message!("list-lacks-unread-cards", path))),
        );
    }
    if let Some(folder) = &keep.save_symbols {
        made.outputs.extend(pictures.into_iter().map(|(name, png)| {
            Output::bytes(Setting::SaveSymbols, &folder.join(format!("{name}.png")), png)
        }));
    }
    made.inputs.extend(album.photos.iter().map(|photo| photo.path.clone()));
    Ok(made)
}

/// Refuses to put pictures among the photos, where the next check would take them for photos.
pub fn check_outside(world: &dyn World, photos: &Path, option: Setting, path: &Path) -> Result<()> {
    let real = destination(world, path);
    if world.resolve(photos).is_ok_and(|photos| real.starts_with(photos)) {
        return Err(refusal!(Conflict, "output-among-photos", option, path, photos));
    }
    Ok(())
}

/// Names the symbols that could not be cut out of any photo.
pub fn unpictured(whole: &CompletedDeck, pictures: &[(String, Vec<u8>)]) -> Option<Warning> {
    let has_none = |name: &&String| pictures.iter().all(|(pictured, _)| pictured != *name);
    let names: Vec<&String> = whole.names.iter().filter(has_none).collect();
    (!names.is_empty()).then(|| Warning::new(message!("symbols-in-no-photo", names)))
}

/// The job with the box's art, paper, range of sizes and fullness, where the user chose no other.
pub fn like_the_box(
    pipeline: &Pipeline,
    job: &Job,
    whole: &CompletedDeck,
    pictures: &[(String, Vec<u8>)],
    style: &BoxStyle,
) -> Result<Job> {
    let mut job = job.clone();
    if job.source == Source::BuiltIn {
        let source = |(name, png): &(String, Vec<u8>)| {
            let label = Message::name(name);
            SymbolSource::new(name, FaceSource::Embedded { bytes: png[..].into(), label })
        };
        let symbols = pictures.iter().map(source).collect();
        job.source = Source::Edited(SymbolSet { symbols, ..SymbolSet::default() });
        // A record could not bring the pictures back, since they are in no file.
        job.has_record = false;
        if job.layered.keyline.is_none() {
            job.style.keyline = KeylineRule::Never;
        }
    }
    // Symbols that were made for coloured paper may not show on white.
    if let Some(colour) = style.background.filter(|_| job.layered.background.is_none()) {
        (job.front.background, job.style.background) = (Some(colour), colour);
    }
    if job.layered.size_ratio.is_none() {
        job.constraints.size_ratio = style.size_ratio.clamp(1.0, 3.0);
    }
    if job.layered.gap.is_none() {
        job.constraints = spaced(pipeline, &job, whole, style.fullness)?;
    }
    Ok(job)
}

/// The packer prints symbols as large as it can, so more space is what makes a card less full.
fn spaced(
    pipeline: &Pipeline,
    job: &Job,
    whole: &CompletedDeck,
    fullness: f64,
) -> Result<Constraints> {
    const TRIAL_CARDS: usize = 4;
    const ROUNDS: usize = 5;
    let trial: Vec<usize> = missing::missing_cards(whole).into_iter().take(TRIAL_CARDS).collect();
    let mut run = DeckRun::new(pipeline, job, missing::deal(pipeline, job, whole)?)?;
    run.wanted = Some(trial.clone());
    let mut deck = PreparedDeck::clone(&run.prepare(pipeline)?.deck);
    let Constraints { diameter, gap, margin, .. } = job.constraints;
    let with_more = |space: f64| Constraints {
        gap: gap + space,
        margin: if job.layered.card_margin.is_none() { margin + space } else { margin },
        ..job.constraints.clone()
    };
    let wanted = fullness * FRAC_PI_4 * diameter * diameter * trial.len() as f64;
    let (mut fuller, mut emptier) = (0.0, 0.1 * diameter);
    for round in 0..ROUNDS {
        pipeline.progress.step(Stage::Matching, round, ROUNDS)?;
        let space = (fuller + emptier) / 2.0;
        deck.job.constraints = with_more(space);
        // With so much space that nothing fits, nothing is covered.
        let packed = deck.pack(&trial, &NoProgress).unwrap_or_default();
        let sizes = packed.iter().flat_map(|card| &card.placements).map(|placed| placed.size);
        let covered: f64 = sizes.map(|size| size * size).sum();
        *(if covered > wanted { &mut fuller } else { &mut emptier }) = space;
    }
    Ok(with_more(fuller))
}
