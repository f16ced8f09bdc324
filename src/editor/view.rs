//! The view: all that the page displays. `web/page/types.d.ts` is generated from these types.

use serde::Serialize;

use super::Editor;
use super::box_photos::{BoxPhotos, CardMarks};
use super::build::{Preview, Print};
use super::card_view::CardView;
use super::drafts::OpenFiles;
use super::earlier::EarlierDeckView;
use super::faces::naming_word;
use super::file_names::project_path;
use super::filling::FillChoice;
use super::framing::Framing;
use super::illustrating::PictureOffer;
use super::labels::{SymbolLabels, labels};
use super::limits::{LIMITS, Limits};
use super::lists::ListView;
use super::players::Players;
use super::project::{Project, SymbolId};
use super::source::to_symbol_settings;
use super::tiles::{SymbolStatus, Tile};
use crate::art::{HanForms, PictureKind};
use crate::design::{self, Design, NextDeck, Rule, next_deck};
use crate::error::{Diagnostic, Error, Message, Result, Warning};
use crate::language::{Language, text};
use crate::pipeline::{PreparedDeck, StageProgress};
use crate::settings::{Settings, Template};
use crate::stickers::Models;
use crate::symbols::{FaceSource, PhotoOutline, Theme, wants_picture};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// Counts every change to the view.
    pub version: u64,
    /// Counts the changes to the project.
    pub revision: u64,
    /// The key of the project's current state. A download request must quote it.
    pub state: String,
    /// Identifies the deck. It changes when a new deck is started or opened.
    pub deck_id: u64,
    /// Whether the project differs from the one that the page starts with.
    pub holds_work: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub earlier: Vec<EarlierDeckView>,
    /// How often everything was erased, so that each tab can clear its own fields.
    pub erasures: u64,
    /// The names of the fonts that were added.
    pub fonts: Vec<String>,
    /// The photos of *Check a box*.
    pub photos: BoxPhotos,
    /// The missing cards that the owner of the box has ticked off.
    pub ticks: Vec<CardMarks>,
    pub open_files: OpenFiles,
    /// The regional forms of Chinese characters that the deck needs, so the page can fetch a font.
    pub han: Vec<HanForms>,
    /// Why the work cannot be saved.
    pub saving_problems: Vec<Diagnostic>,
    /// Whether the deck of this revision is still being made.
    pub busy: bool,
    pub progress: Option<StageProgress>,
    /// The settings that the user has set.
    #[cfg_attr(test, ts(type = "Settings"))]
    pub settings: Settings,
    /// `None` if the settings are those of no age.
    pub players: Option<Players>,
    /// Whether the deck has a size that `players` did not set.
    pub has_own_size: bool,
    /// The paper that the user chose, whatever a template has put in its place.
    pub plain_paper: String,
    /// The settings with the template's values and the defaults filled in.
    #[cfg_attr(test, ts(type = "Settings | null"))]
    pub in_effect: Option<Settings>,
    /// The name of the folder or file on disk that the project follows.
    pub source: Option<String>,
    pub source_problems: Vec<Diagnostic>,
    /// How many usable symbols are the user's.
    pub own: usize,
    pub next: Option<NextDeck>,
    pub fill_choice: Option<FillChoice>,
    /// The theme that supplies the fillers.
    pub filler_theme: Option<Theme>,
    pub picture_offer: PictureOffer,
    /// Whether each picture matches its name. `None` if every picture has a word of its own.
    pub matches_names: Option<bool>,
    /// The list that was just added, unless it was plain.
    pub list: Option<ListView>,
    /// How many pictures `Edit::FindHeads` has yet to look at.
    pub unseen: usize,
    /// Why no heads can be found.
    pub head_problems: Vec<Diagnostic>,
    pub symbols: Vec<SymbolView>,
    /// Whether `symbols` and `inEffect` are those of an earlier revision.
    pub symbols_are_old: bool,
    /// Why there is nothing to print.
    pub problems: Vec<Diagnostic>,
    /// For each fault among `problems`, the names of the symbols that it concerns.
    pub faulty: Vec<Vec<String>>,
    /// Whether the deck has faults, and is printed as given.
    pub is_as_given: bool,
    pub deck: Option<DeckView>,
    pub task_progress: Option<StageProgress>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum FaceView {
    /// A word or an emoji.
    Text(String),
    /// A picture, with its file's name. A built-in drawing has none.
    Picture(Option<String>),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SymbolView {
    /// The id by which edits name the symbol. A filler has none.
    pub id: Option<SymbolId>,
    pub name: String,
    #[cfg_attr(test, ts(type = "Record<string, string>"))]
    pub labels: SymbolLabels,
    /// Times the usual size.
    pub size: f64,
    pub is_upright: bool,
    /// Whether it has only words, which a picture could match.
    pub wants_picture: bool,
    pub status: SymbolStatus,
    /// The number that identifies its rendered picture in a `PictureRequest`.
    pub picture: u64,
    pub faces: Vec<FaceView>,
    /// The index of the word that the symbol is named after, if it is named after one.
    pub word: Option<usize>,
    pub problems: Vec<Diagnostic>,
    /// `None` unless the symbol has a picture of the user's.
    pub own: Option<OwnPictureView>,
}

/// The first of the user's pictures in a symbol, for the picture editor.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct OwnPictureView {
    /// The picture's index among the symbol's faces.
    pub face: usize,
    /// The picture's file key. Symbols that are cut from one picture have the same key.
    pub file: String,
    pub framing: Framing,
    /// How the picture was treated, such as cut out. `None` if it cannot be drawn.
    pub treated: Option<Message>,
    pub is_photo: bool,
    /// Whether it prints cut out along its `outline`.
    pub is_sticker: bool,
    /// An SVG path in per cent of the turned picture. It is empty if there is nothing to cut out,
    /// and `None` if the picture has not been looked at.
    pub outline: Option<String>,
    pub is_head: bool,
    /// For a round photo, its circle as a crop in per cent, even if it was placed automatically.
    pub circle: Option<[f64; 4]>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DeckView {
    pub revision: u64,
    /// Whether the cards are provisional, with photos that were rendered for another size of card.
    pub is_sketch: bool,
    pub rule: Rule,
    pub rule_text: Message,
    pub per_card: usize,
    /// The name of each symbol, by its number.
    pub names: Vec<String>,
    /// How many cards there will be.
    pub count: usize,
    /// The cards that are packed so far.
    pub cards: Vec<CardView>,
    /// `None` until every card is packed, and while the deck has a fault that is not accepted.
    pub print: Option<PrintView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PrintView {
    pub pages: usize,
    /// Those of the key and the rules too.
    pub sheets: usize,
    pub sets: usize,
    pub has_back: bool,
    pub notes: Vec<Message>,
    pub warnings: Vec<WarningView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WarningView {
    pub message: Message,
    /// The names of the symbols that it concerns.
    pub symbols: Vec<String>,
}

/// What the page's menus offer, and its limits.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Choices {
    pub designs: Vec<Design>,
    pub templates: Vec<Template>,
    /// Each language's code, and its name in that language.
    pub languages: Vec<(String, String)>,
    pub limits: Limits,
}

impl Choices {
    pub fn new() -> Result<Self> {
        let mut designs = design::catalogue();
        designs.retain(|design| design.printable);
        Ok(Self {
            designs,
            templates: Template::built_in()?,
            languages: Language::all()
                .map(|it| (it.to_string(), text!(it, "language-name")))
                .collect(),
            limits: LIMITS,
        })
    }
}

fn problems(error: Option<&Error>) -> Vec<Diagnostic> {
    error.map(Error::diagnostics).unwrap_or_default()
}

impl Editor {
    pub fn view(&self) -> View {
        let project = self.project();
        let history = &self.history;
        let output = &self.output;
        let broken = output.tiles.iter().filter(|tile| tile.is_broken());
        let own = project.rows.len().saturating_sub(broken.count());
        let source = project.source.as_ref();
        let faults = output.faults.as_deref().unwrap_or_default();
        let new_faults = faults.iter().filter(|fault| project.refusal_of(fault).is_some());
        let models = &self.workspace.model_files;
        let missing_models = models.reader.is_none().then(|| Models::missing(models));
        View {
            version: self.version,
            revision: self.revision,
            state: history.current.key.as_str().to_owned(),
            deck_id: project.deck_id,
            players: project.players_on_show(),
            has_own_size: project.has_own_size(),
            plain_paper: project.plain_paper().unwrap_or_default().to_string(),
            holds_work: project.holds_work(),
            can_undo: !history.past.is_empty(),
            can_redo: !history.undone.is_empty(),
            earlier: self.earlier_decks(),
            erasures: self.drafts.erasures,
            fonts: self.added_fonts.keys().cloned().collect(),
            photos: self.photos.current.clone(),
            ticks: self.photos.ticks.clone(),
            open_files: self.drafts.files.clone(),
            han: output.han.clone(),
            saving_problems: problems(self.saving_error.as_ref()),
            busy: self.build.is_some(),
            progress: output.progress,
            settings: project.settings.clone(),
            in_effect: output.in_effect.clone(),
            source: source.map(|source| source.name.clone()),
            source_problems: problems(
                source.and(self.source_error.as_ref().or(self.merge_error.as_ref())),
            ),
            own,
            next: (own > 0).then(|| next_deck(own)).flatten(),
            fill_choice: output.fill_choice,
            filler_theme: project.fillers.theme,
            picture_offer: PictureOffer {
                found: output.picture_plan.found.len(),
                words: output.picture_plan.words(),
            },
            matches_names: project.name_switch(),
            unseen: if missing_models.is_some() { 0 } else { project.unseen().count() },
            head_problems: problems(missing_models.as_ref()),
            list: self.list_on_show().cloned(),
            symbols: output.tiles.iter().map(|tile| SymbolView::new(tile, project)).collect(),
            symbols_are_old: output.tiles_revision != self.revision,
            problems: problems(output.error.as_ref()),
            faulty: new_faults.map(|fault| fault.symbols.clone()).collect(),
            is_as_given: !faults.is_empty() && output.error.is_none(),
            deck: output.preview.as_ref().map(DeckView::new),
            task_progress: self.tasks.progress,
        }
    }
}

impl SymbolView {
    fn new(tile: &Tile, project: &Project) -> Self {
        let adjust = to_symbol_settings(&tile.source.adjust);
        Self {
            id: tile.id.clone(),
            name: tile.name.clone(),
            labels: labels(tile),
            size: adjust.size.unwrap_or(1.0),
            is_upright: adjust.upright == Some(true),
            wants_picture: wants_picture(&tile.source),
            status: tile.status,
            picture: tile.rendered.id,
            faces: tile.source.faces.iter().map(FaceView::new).collect(),
            word: naming_word(&tile.name, tile.source.faces.iter().map(word_of)),
            own: OwnPictureView::new(tile, project),
            problems: problems(tile.rendered.symbol.as_ref().err()),
        }
    }
}

fn word_of(face: &FaceSource) -> Option<String> {
    face.text().filter(|_| !matches!(face, FaceSource::Emoji(_)))
}

impl OwnPictureView {
    fn new(Tile { id, source, rendered, .. }: &Tile, project: &Project) -> Option<Self> {
        let (face, path) =
            source.faces.iter().enumerate().find_map(|(face, source)| match source {
                FaceSource::File { path, .. } => Some((face, path)),
                _ => None,
            })?;
        let treatment = rendered.symbol.as_ref().ok().and_then(|it| it.faces.get(face)?.treatment);
        let kind = treatment.map(|it| it.kind);
        let row = project.rows.iter().find(|row| Some(&row.id) == id.as_ref());
        let outline = row.and_then(|row| project.outline_of(row, &project_path(path)));
        Some(Self {
            face,
            file: project.files.get(&project_path(path))?.as_str().to_owned(),
            framing: Framing::of(&to_symbol_settings(&source.adjust)),
            treated: treatment.map(|it| it.describe()),
            is_photo: kind.is_some_and(PictureKind::is_photo),
            is_sticker: matches!(kind, Some(PictureKind::Sticker { .. })),
            outline: outline.map(|it| PhotoOutline::joined([it]).to_string()),
            is_head: outline.is_some_and(|it| it.tilt.is_some()),
            circle: treatment.and_then(|it| it.circle).map(|sides| sides.map(|it| 100.0 * it)),
        })
    }
}

impl FaceView {
    pub fn new(face: &FaceSource) -> Self {
        match face {
            FaceSource::File { label, .. } => Self::Picture(Some(label.to_string())),
            _ => face.text().map_or(Self::Picture(None), Self::Text),
        }
    }
}

impl DeckView {
    fn new(preview: &Preview) -> Self {
        let PreparedDeck { job, dealt, symbols, .. } = &*preview.packed.deck;
        let deck = &dealt.deck;
        let warning = |warning: &Warning| WarningView {
            message: warning.wording.clone(),
            symbols: warning.symbols.clone(),
        };
        let print = |print: &Print| PrintView {
            pages: print.document.pages.len(),
            sheets: print.document.pages.len().div_ceil(1 + usize::from(print.back.is_some())),
            sets: job.sets.len(),
            has_back: print.back.is_some(),
            notes: print.report.notes.clone(),
            warnings: print.report.warnings.iter().map(warning).collect(),
        };
        Self {
            revision: preview.revision,
            is_sketch: preview.is_sketch,
            rule: deck.rule,
            rule_text: deck.rule.wording(),
            per_card: deck.per_card(),
            names: symbols.iter().map(|symbol| symbol.name.clone()).collect(),
            count: preview.packed.wanted.len(),
            cards: CardView::all(&preview.packed),
            print: preview.print.as_ref().map(print),
        }
    }
}
