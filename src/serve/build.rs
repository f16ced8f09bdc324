//! Makes the deck of each revision, showing the first cards before it packs the rest.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::easel::{Drawing, symbols};
use super::folder::Folder;
use super::project::Project;
use super::session::Session;
use super::view::{Finished, Preview, ProgressView, Standing, Tile, View};
use crate::error::{Error, ProblemKind, Result};
use crate::lock::lock;
use crate::make::{DeckSymbols, PackedCard, PreparedDeck, printing_notes};
use crate::progress::Progress;
use crate::symbols::SymbolSource;

/// Enough to see the change by. Each later batch is twice what there is.
const FIRST_CARDS: usize = 4;
const BETWEEN_REPORTS: Duration = Duration::from_millis(120);

pub fn keep_building(session: &Session) {
    let mut built = 0;
    loop {
        let (revision, project) = session.next_after(built);
        let build = Build { session, revision, reported: Mutex::new(Instant::now()) };
        let outcome = catch_unwind(AssertUnwindSafe(|| build.run(&project))).unwrap_or_else(|_| {
            Err(Error::new(
                ProblemKind::Internal,
                "this deck cannot be made",
                "undo the last change, or shuffle",
            ))
        });
        build.publish(|view| {
            view.error = outcome.err();
            if view.error.is_some() {
                view.preview = None;
            }
            (view.built, view.progress) = (revision, None);
        });
        if !build.cancelled() {
            session.easel.end_round();
        }
        built = revision;
    }
}

struct Build<'a> {
    session: &'a Session,
    revision: u64,
    reported: Mutex<Instant>,
}

impl Progress for Build<'_> {
    fn progress(&self, stage: &'static str, done: usize, total: usize) {
        let mut reported = lock(&self.reported);
        if reported.elapsed() > BETWEEN_REPORTS {
            *reported = Instant::now();
            self.publish(|view| view.progress = Some(ProgressView { stage, done, total }));
        }
    }

    fn cancelled(&self) -> bool {
        self.session.revision() != self.revision
    }
}

/// Reports one batch of cards as a part of the whole deck.
struct PartialProgress<'a> {
    build: &'a Build<'a>,
    before: usize,
    total: usize,
}

impl Progress for PartialProgress<'_> {
    fn progress(&self, stage: &'static str, done: usize, _: usize) {
        self.build.progress(stage, self.before + done, self.total);
    }

    fn cancelled(&self) -> bool {
        self.build.cancelled()
    }
}

impl Build<'_> {
    fn publish(&self, change: impl FnOnce(&mut View)) {
        self.session.publish(|view| {
            if view.revision == self.revision {
                change(view);
            }
        });
    }

    /// A symbol that cannot be drawn is left off the list, and the deck is dealt again without it.
    fn run(&self, project: &Project) -> Result<()> {
        let mut broken: Vec<Tile> = Vec::new();
        loop {
            let names: HashSet<String> = broken.iter().map(|tile| tile.name.clone()).collect();
            let folder = Arc::new(Folder::new(&self.session.store, project, &names)?);
            let (cast, tiles) =
                self.draw(project, &folder).map_err(|error| folder.plainly(error))?;
            let is_own = |tile: &Tile| {
                folder.plan.settings.source.is_some() && tile.standing != Standing::Added
            };
            let (faulty, tiles): (Vec<Tile>, Vec<Tile>) =
                tiles.into_iter().partition(|tile| is_own(tile) && tile.drawing.symbol.is_err());
            if !faulty.is_empty() {
                broken.extend(
                    faulty.into_iter().map(|tile| Tile { standing: Standing::Broken, ..tile }),
                );
                continue;
            }
            let drawings: Vec<Arc<Drawing>> =
                tiles.iter().map(|tile| tile.drawing.clone()).collect();
            let mut tiles = [broken, tiles].concat();
            let place = |tile: &Tile| project.rows.iter().position(|row| row.name == tile.name);
            tiles.sort_by_cached_key(|tile| {
                (tile.standing != Standing::Broken, place(tile).unwrap_or(usize::MAX))
            });
            self.publish(|view| {
                (view.drawn, view.tiles, view.folder) =
                    (self.revision, tiles.into(), Some(folder.clone()))
            });
            return cast
                .and_then(|cast| self.pack(cast, &drawings, &folder))
                .map_err(|error| folder.plainly(error));
        }
    }

    /// The deal, and its symbols in order. Symbols that make no deck are drawn all the same.
    fn draw(&self, project: &Project, folder: &Folder) -> Result<(Result<DeckSymbols>, Vec<Tile>)> {
        let plan = &folder.plan;
        let is_own = plan.settings.source.is_some();
        let cast = DeckSymbols::new(plan);
        let (entries, per_card) = match &cast {
            Ok(cast) if is_own => (cast.entries.clone(), cast.deck.per_card()),
            Ok(cast) => (cast.entries[..cast.deck.symbols].to_vec(), cast.deck.per_card()),
            Err(_) => (plan.listing()?.symbols, 8),
        };
        let (easel, style) = (&self.session.easel, plan.card_style(per_card));
        let drawings = match easel.stand_ins(&entries, &style, folder) {
            // What is broken at one size is broken at all, and this deal will not be kept.
            Some(earlier) if earlier.iter().any(|drawing| drawing.symbol.is_err()) => earlier,
            earlier => {
                if let (Some(earlier), Ok(cast)) = (earlier, &cast) {
                    // The real build will say what is wrong, if anything is.
                    let _ = self.sketch(cast.clone(), &earlier, folder);
                }
                easel.draw(&entries, &style, folder, self)?
            }
        };
        let tile = |(number, (entry, drawing)): (usize, (SymbolSource, Arc<Drawing>))| {
            let standing = match &cast {
                _ if !is_own && !project.rows.is_empty() => Standing::Added,
                Ok(cast) if cast.borrowed.contains(&number) => Standing::Added,
                Ok(cast) if number >= cast.deck.symbols => Standing::LeftOut,
                _ => Standing::Used,
            };
            Tile { name: entry.name, standing, drawing }
        };
        let tiles = entries.into_iter().zip(drawings).enumerate().map(tile).collect();
        Ok((cast, tiles))
    }

    /// Shows the first cards at once, with photos that were prepared for cards of another size.
    fn sketch(&self, cast: DeckSymbols, drawings: &[Arc<Drawing>], folder: &Folder) -> Result<()> {
        let game = PreparedDeck::new(folder.plan.clone(), cast, symbols(drawings)?)?;
        let wanted = game.wanted()?;
        let packed = game.pack(wanted.get(..FIRST_CARDS).unwrap_or(&wanted), self)?;
        self.show(&Arc::new(game), None, &packed, None)
    }

    fn show(
        &self,
        game: &Arc<PreparedDeck>,
        layout: Option<&str>,
        packed: &[PackedCard],
        finished: Option<Finished>,
    ) -> Result<()> {
        let preview = Preview {
            revision: self.revision,
            game: game.clone(),
            layout: layout.map(str::to_owned),
            cards: game.wanted()?.len(),
            packed: packed.to_vec(),
            finished,
        };
        self.publish(|view| (view.preview, view.error) = (Some(Arc::new(preview)), None));
        Ok(())
    }

    fn pack(
        &self,
        mut cast: DeckSymbols,
        drawings: &[Arc<Drawing>],
        folder: &Folder,
    ) -> Result<()> {
        let plan = &folder.plan;
        if plan.settings.source.is_some() {
            // They give lines of a list that the user has never seen.
            let about_the_list = plan.listing()?.warnings;
            cast.warnings.retain(|warning| !about_the_list.contains(warning));
        }
        let ids: Vec<u64> = drawings.iter().map(|drawing| drawing.id).collect();
        let game = Arc::new(PreparedDeck::new(plan.clone(), cast, symbols(drawings)?)?);
        let (wanted, sheet) = (game.wanted()?, game.arrangement()?);

        // New paper or new backs move no symbol, so the cards that were packed still serve.
        let layout = format!(
            "{:?}",
            (ids, &game.cast.deck.cards, &wanted, plan.settings.faces, plan.packing())
        );
        let earlier = self
            .session
            .view
            .borrow()
            .preview
            .clone()
            .filter(|preview| preview.layout.as_ref() == Some(&layout));
        let mut packed: Vec<PackedCard> =
            earlier.map(|preview| preview.packed.clone()).unwrap_or_default();
        while packed.len() < wanted.len() {
            let (before, total) = (packed.len(), wanted.len());
            let next = &wanted[before..(before * 3).max(FIRST_CARDS).min(total)];
            packed.extend(game.pack(next, &PartialProgress { build: self, before, total })?);
            self.show(&game, Some(&layout), &packed, None)?;
        }

        let document = game.document(&packed, &folder.path().join("deck.pdf"), self)?;
        let mut summary = game.summary(&packed)?;
        // The page shows for itself which symbols were added or left out.
        summary.notes = printing_notes(&sheet, &plan.setup(), plan.has_backs());
        for warning in &mut summary.warnings {
            warning.message = folder.plain(&warning.message);
        }
        let back = game
            .cards(packed.get(..1).unwrap_or_default())?
            .into_iter()
            .next()
            .and_then(|card| card.back);
        self.show(&game, Some(&layout), &packed, Some(Finished { document, summary, back }))
    }
}
