//! Makes the deck of one revision in steps, showing the first cards before it packs the rest.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use super::filling::FillChoice;
use super::project::{Project, SymbolId};
use super::steps::{FIRST_CARDS, Packing, Rendering};
use super::view::{ProgressView, SymbolStatus};
use super::workspace::Workspace;
use super::{Status, faults};
use crate::art::{ArtStyle, HanForms, RenderedSymbol};
use crate::design::Faces;
use crate::document::Document;
use crate::error::{Error, ProblemKind, Result, Warning};
use crate::input::has_extension;
use crate::layout::{Constraints, Packer};
use crate::pipeline::{
    DeckSymbols, PackedCard, Pipeline, PreparedDeck, all_symbols, credit, printing_notes,
};
use crate::settings::{Job, Settings};
use crate::sheet::Side;
use crate::symbols::SymbolSource;
use crate::world::MemoryWorld;

/// Symbols that make no deck are drawn as they would be for the classic one.
const FALLBACK_PER_CARD: usize = 8;

/// What the builds have made. Each part stays until a later revision has one to put in its place.
#[derive(Default)]
pub struct BuildOutput {
    pub progress: Option<ProgressView>,
    /// The revision that `tiles`, `in_effect` and `fill_choice` belong to.
    pub tiles_revision: u64,
    pub tiles: Vec<Tile>,
    pub in_effect: Option<Settings>,
    pub fill_choice: Option<FillChoice>,
    /// The forms of Chinese characters that the words and the title call for.
    pub han: Vec<HanForms>,
    pub preview: Option<Arc<Preview>>,
    /// That of `preview`, whose slow preparation of each symbol serves the next deal too.
    packer: Option<Packer>,
    /// Why there is nothing to print.
    pub error: Option<Error>,
    /// All the faults of this revision's deck, accepted or not, once its cards are packed.
    pub faults: Option<Vec<Warning>>,
}

/// One symbol in the page's list.
#[derive(Clone)]
pub struct Tile {
    /// `None` for a built-in symbol that fills the deck, which cannot be edited.
    pub id: Option<SymbolId>,
    pub name: String,
    pub status: SymbolStatus,
    pub source: SymbolSource,
    pub rendered: Arc<RenderedSymbol>,
}

impl Tile {
    pub fn is_broken(&self) -> bool {
        self.status == SymbolStatus::Broken
    }
}

pub struct Preview {
    pub revision: u64,
    pub deck: Arc<PreparedDeck>,
    /// A sketch, which will be packed again, has none.
    pub layout_key: Option<Arc<LayoutKey>>,
    /// How many cards there will be.
    pub count: usize,
    pub packed: Vec<PackedCard>,
    pub print: Option<Print>,
}

/// All that the packing depends on. New paper or new backs leave it the same, and move no symbol.
#[derive(PartialEq)]
pub struct LayoutKey {
    symbols: Vec<u64>,
    cards: Vec<Vec<usize>>,
    wanted: Vec<usize>,
    faces: Faces,
    constraints: Constraints,
}

/// What there is once all the cards are packed.
pub struct Print {
    pub document: Document,
    pub sheets: usize,
    pub back: Option<Side>,
    pub notes: Vec<String>,
    pub warnings: Vec<Warning>,
}

impl BuildOutput {
    pub fn finish(&mut self, error: Option<Error>) {
        // The cards of a wrong deck stay on show, so that it can be judged.
        if error.is_some() && self.faults.is_none() {
            self.preview = None;
        }
        self.error = error;
        self.progress = None;
    }

    fn show(&mut self, preview: Preview) {
        self.preview = Some(Arc::new(preview));
        self.error = None;
    }
}

pub struct Build {
    revision: u64,
    project: Arc<Project>,
    /// Made by the first step, since a drop of many files starts a build for each.
    world: Option<MemoryWorld>,
    /// The user's symbols that cannot be rendered. The deck is dealt again without them.
    broken: Vec<Tile>,
    stage: BuildStage,
}

#[derive(Default)]
enum BuildStage {
    #[default]
    Deal,
    Render(Box<DealtProject>),
    Pack(Box<Packing>, Arc<LayoutKey>),
    Done,
}

struct DealtProject {
    job: Job,
    /// Symbols that make no deck are shown all the same.
    dealt: Result<DeckSymbols>,
    fill_choice: Option<FillChoice>,
    rendering: Rendering,
}

impl Build {
    pub fn new(revision: u64, project: Arc<Project>) -> Self {
        Self { revision, project, world: None, broken: Vec::new(), stage: BuildStage::Deal }
    }

    pub fn step(&mut self, workspace: &Workspace, output: &mut BuildOutput) -> Result<Status> {
        let world = self.world.take().unwrap_or_else(|| workspace.world(&self.project));
        let pipeline = workspace.pipeline(&world);
        self.stage = match std::mem::take(&mut self.stage) {
            BuildStage::Deal => self.deal(&pipeline, output)?,
            BuildStage::Render(project) => self.render(&pipeline, project, output)?,
            BuildStage::Pack(packing, key) => self.pack(&pipeline, packing, key, output)?,
            BuildStage::Done => BuildStage::Done,
        };
        self.world = Some(world);
        Ok(if matches!(self.stage, BuildStage::Done) { Status::Idle } else { Status::Working })
    }

    fn deal(&self, pipeline: &Pipeline, output: &mut BuildOutput) -> Result<BuildStage> {
        let project = self.project.without(&broken_ids(&self.broken));
        if project.rows.is_empty() && !self.broken.is_empty() {
            output.tiles = self.in_list_order(Vec::new());
            output.tiles_revision = self.revision;
            output.in_effect = Some(in_effect(&self.project.job(pipeline.world)?));
            output.fill_choice = None;
            return Err(nothing_drawn());
        }
        let job = project.job(pipeline.world)?;
        let found = pipeline.find_symbols(&job)?;
        let mut dealt = pipeline.deal(&job, found.clone());
        let fill_choice = FillChoice::of(pipeline, &project, &job, &found, dealt.as_ref().ok());
        let (mut style, sources) = match &dealt {
            Ok(dealt) => (dealt.style(&job), dealt.to_render(&job).to_vec()),
            Err(_) => {
                (job.card_style(FALLBACK_PER_CARD).for_symbols(&found.symbols), found.symbols)
            }
        };
        // The first deal still has the words that no font can draw yet.
        if self.broken.is_empty() {
            output.han = han_forms(&job, &style);
        }
        if let Err(bad_font) = pipeline.renderer(style.clone()) {
            // The list must show this project's symbols, even though they make no deck.
            dealt = Err(bad_font);
            style.font = None;
        }
        let earlier = at_another_size(pipeline, &sources, &style);
        let mut rendering = Rendering::new(pipeline, style, sources)?;
        match (earlier, &dealt) {
            // A picture that fails to decode fails at every size, so this deal will not be kept.
            (Some(earlier), _) if earlier.iter().any(|one| one.symbol.is_err()) => {
                rendering.rendered = earlier;
            }
            (Some(earlier), Ok(dealt)) => {
                // If the sketch fails, the real build will say why.
                if let Ok(sketch) = self.sketch(&job, dealt, &earlier) {
                    output.show(sketch);
                }
            }
            _ => {}
        }
        Ok(BuildStage::Render(Box::new(DealtProject { job, dealt, fill_choice, rendering })))
    }

    /// The first cards, with photos that were prepared for cards of another size.
    fn sketch(
        &self,
        job: &Job,
        dealt: &DeckSymbols,
        earlier: &[Arc<RenderedSymbol>],
    ) -> Result<Preview> {
        let deck = PreparedDeck::new(job.clone(), dealt.clone(), all_symbols(earlier)?)?;
        let wanted = deck.wanted()?;
        let mut packing = Packing::new(deck, wanted)?;
        packing.step()?;
        Ok(self.preview(&packing, None))
    }

    fn render(
        &mut self,
        pipeline: &Pipeline,
        mut project: Box<DealtProject>,
        output: &mut BuildOutput,
    ) -> Result<BuildStage> {
        output.progress = Some(project.rendering.step(pipeline)?);
        if !project.rendering.is_done() {
            return Ok(BuildStage::Render(project));
        }
        let tiles = self.tiles(&project);
        if tiles.iter().any(Tile::is_broken) {
            self.broken.extend(tiles.into_iter().filter(Tile::is_broken));
            return Ok(BuildStage::Deal);
        }
        let DealtProject { job, dealt, fill_choice, rendering } = *project;
        output.fill_choice = fill_choice;
        output.tiles = self.in_list_order(tiles);
        output.tiles_revision = self.revision;
        output.in_effect = Some(in_effect(&job));

        let deck = PreparedDeck::new(job, dealt?, all_symbols(&rendering.rendered)?)?;
        // The deal may have chosen another seed.
        output.in_effect = Some(in_effect(&deck.job));
        let wanted = deck.wanted()?;
        // Cards that fit no sheet are refused before they are packed.
        deck.sheet_layout()?;
        let key = Arc::new(LayoutKey {
            symbols: rendering.rendered.iter().map(|rendered| rendered.id).collect(),
            cards: deck.dealt.deck.cards.clone(),
            wanted: wanted.clone(),
            faces: deck.job.faces,
            constraints: deck.job.constraints.clone(),
        });
        let mut packing = Packing::new(deck, wanted)?;
        if let Some(earlier) = &output.packer {
            packing.packer.reuse_bodies(earlier);
        }
        let earlier = output.preview.as_ref();
        if let Some(same) = earlier.filter(|earlier| earlier.layout_key.as_ref() == Some(&key)) {
            packing.packed.clone_from(&same.packed);
        }
        Ok(BuildStage::Pack(Box::new(packing), key))
    }

    fn tiles(&self, DealtProject { job, dealt, rendering, .. }: &DealtProject) -> Vec<Tile> {
        let rows = &self.project.rows;
        let ids: HashMap<&String, &SymbolId> =
            rows.iter().map(|row| (&row.name, &row.id)).collect();
        let tile =
            |(number, (source, rendered)): (usize, (&SymbolSource, &Arc<RenderedSymbol>))| {
                let status = match dealt {
                    Ok(dealt) if dealt.borrowed.contains(&number) => SymbolStatus::Added,
                    _ if job.source.is_own() && rendered.symbol.is_err() => SymbolStatus::Broken,
                    Ok(dealt) if number >= dealt.deck.symbols => SymbolStatus::LeftOut,
                    _ => SymbolStatus::Used,
                };
                let name = source.name.clone();
                let id = match status {
                    SymbolStatus::Added => None,
                    _ if rows.is_empty() => Some(SymbolId::ReadyMade(name.clone())),
                    _ => ids.get(&name).map(|&id| id.clone()),
                };
                Tile { id, name, status, source: source.clone(), rendered: rendered.clone() }
            };
        rendering.sources.iter().zip(&rendering.rendered).enumerate().map(tile).collect()
    }

    /// The broken symbols, and then the others as the user added them.
    fn in_list_order(&self, tiles: Vec<Tile>) -> Vec<Tile> {
        let places: HashMap<&SymbolId, usize> =
            self.project.rows.iter().map(|row| &row.id).zip(0..).collect();
        let mut tiles = [self.broken.clone(), tiles].concat();
        tiles.sort_by_key(|tile| {
            let place = tile.id.as_ref().and_then(|id| places.get(id));
            (!tile.is_broken(), *place.unwrap_or(&usize::MAX))
        });
        tiles
    }

    fn pack(
        &self,
        pipeline: &Pipeline,
        mut packing: Box<Packing>,
        key: Arc<LayoutKey>,
        output: &mut BuildOutput,
    ) -> Result<BuildStage> {
        if !packing.is_done() {
            output.progress = Some(packing.step()?);
            // A copy at each step would make the work grow with the square of the deck.
            if packing.is_done() || packing.packed.len() <= FIRST_CARDS {
                output.packer = Some(packing.packer.clone());
            }
            output.show(self.preview(&packing, Some(key.clone())));
            return Ok(BuildStage::Pack(packing, key));
        }
        let Packing { deck, packed, .. } = &*packing;
        let job = &deck.job;
        let layout = deck.sheet_layout()?;
        let first =
            pipeline.cards(job, packed.get(..1).unwrap_or_default(), &[])?.into_iter().next();
        let printed = pipeline.printed_count(deck, packed)?;
        let mut warnings = Vec::from_iter(faults::undrawn(&self.broken));
        warnings.extend(pipeline.findings(deck, packed)?);
        let print = Print {
            document: pipeline.document(deck, packed, Path::new("deck.pdf"))?,
            sheets: printed.div_ceil(layout.centres.len()),
            back: first.and_then(|card| card.back),
            notes: printing_notes(job, &layout, printed, credit(job, &deck.symbols)),
            warnings,
        };
        let faults = print.warnings.iter().filter(|finding| finding.refusal.is_some());
        output.faults = Some(faults.cloned().collect());
        let verdict = self.project.refuse_new_faults(&print.warnings);
        let print = verdict.is_ok().then_some(print);
        output.show(Preview { print, ..self.preview(&packing, Some(key)) });
        verdict.map(|()| BuildStage::Done)
    }

    fn preview(&self, packing: &Packing, layout_key: Option<Arc<LayoutKey>>) -> Preview {
        Preview {
            revision: self.revision,
            deck: packing.deck.clone(),
            layout_key,
            count: packing.wanted.len(),
            packed: packing.packed.clone(),
            print: None,
        }
    }
}

/// The forms of Chinese characters that the words and the title call for.
pub fn han_forms(job: &Job, style: &ArtStyle) -> Vec<HanForms> {
    style.han.into_iter().chain(HanForms::of([job.title()])).collect()
}

/// The page shows a file by its name alone.
fn in_effect(job: &Job) -> Settings {
    job.in_effect().with_paths(|path| path.file_name().unwrap_or_default().into())
}

pub fn nothing_drawn() -> Error {
    let hint = "each of them says why, in the list of symbols";
    Error::new(ProblemKind::TooFewSymbols, "none of your symbols can be drawn", hint)
}

pub fn broken_ids(tiles: &[Tile]) -> HashSet<SymbolId> {
    tiles.iter().filter(|tile| tile.is_broken()).filter_map(|tile| tile.id.clone()).collect()
}

/// The symbols as they were rendered at any size, if rendering them at this one would mean
/// decoding a bitmap again.
fn at_another_size(
    Pipeline { world, cache, .. }: &Pipeline,
    sources: &[SymbolSource],
    style: &ArtStyle,
) -> Option<Vec<Arc<RenderedSymbol>>> {
    let mut found = Vec::new();
    let mut is_slow = false;
    for source in sources {
        let exact = cache.get(*world, source, style);
        is_slow |=
            exact.is_none() && source.files().any(|path| !has_extension(path, &["svg", "svgz"]));
        found.push(exact.or_else(|| cache.get_at_any_size(*world, source, style))?);
    }
    is_slow.then_some(found)
}
