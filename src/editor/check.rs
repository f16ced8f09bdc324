//! Checks a list of cards in steps, and draws those that it lacks.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use super::project::Project;
use super::steps::{Packing, Rendering};
use super::{CheckRequest, Workspace, catch_panic, out_of_date};
use crate::check::{CompletedDeck, Report};
use crate::error::{Diagnostic, Error, Message, ProblemKind, Result, Setting, message};
use crate::input::table;
use crate::jobs::check::{CheckOptions, check};
use crate::jobs::missing;
use crate::page::Document;
use crate::pipeline::{DeckSymbols, PackedCard, Pipeline, PreparedDeck, all_symbols};
use crate::settings::{Job, Settings};

/// A box lacks a few cards. A list that lacks more than this is printed by `roundel check`.
const MAX_DRAWN: usize = 200;

pub struct ListCheck {
    pub number: u64,
    request: CheckRequest,
    /// Where the symbols are looked for first.
    project: Project,
    /// `None` until the list has been read.
    report: Option<Report>,
    stage: CheckStage,
}

enum CheckStage {
    Read(Vec<u8>, CheckOptions),
    Render(Box<MissingWork>),
    Pack(Box<Packing>),
    /// With no cards if none is missing.
    Done(Result<Option<Arc<MissingCards>>>),
}

struct MissingWork {
    job: Job,
    dealt: DeckSymbols,
    rendering: Rendering,
    wanted: Vec<usize>,
}

pub struct MissingCards {
    pub deck: Arc<PreparedDeck>,
    pub packed: Vec<PackedCard>,
    pub document: Document,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CheckView {
    pub number: u64,
    pub valid: bool,
    pub cards: usize,
    pub symbols: usize,
    pub rule_text: String,
    /// The answer, in the command line's words.
    pub heading: String,
    pub explanation: Vec<String>,
    pub missing: Vec<Vec<String>>,
    /// Which of `missing` the retail box is sold without.
    pub never_in_box: Vec<usize>,
    /// What a mistake's `line` counts: "line" or "column".
    pub unit: &'static str,
    pub mistakes: Vec<MistakeView>,
    pub notes: Vec<Message>,
    /// The whole report, as the command line gives it.
    pub text: String,
    /// Whether there are pictures of the missing cards.
    pub drawn: bool,
    /// Why there are none.
    pub problems: Vec<Diagnostic>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MistakeView {
    pub line: usize,
    pub message: Message,
}

impl ListCheck {
    pub fn new(number: u64, request: CheckRequest, list: &[u8], project: &Project) -> Self {
        let encoding = project.settings.encoding.clone();
        let options = CheckOptions { encoding, ..CheckOptions::default() };
        let project = if request.own { project.clone() } else { Project::default() };
        Self {
            number,
            request,
            project,
            report: None,
            stage: CheckStage::Read(list.to_vec(), options),
        }
    }

    pub fn is_done(&self) -> bool {
        matches!(self.stage, CheckStage::Done(_))
    }

    pub fn missing_cards(&self) -> Option<&Arc<MissingCards>> {
        if let CheckStage::Done(Ok(cards)) = &self.stage { cards.as_ref() } else { None }
    }

    pub fn step(&mut self, workspace: &Workspace) {
        let world = workspace.world(&self.project);
        let stage = std::mem::replace(&mut self.stage, CheckStage::Done(Ok(None)));
        let next = catch_panic(|| self.next_stage(stage, &workspace.pipeline(&world)));
        self.stage = next.unwrap_or_else(|error| CheckStage::Done(Err(error)));
    }

    fn next_stage(&mut self, stage: CheckStage, pipeline: &Pipeline) -> Result<CheckStage> {
        Ok(match stage {
            CheckStage::Read(list, options) => {
                let table =
                    table::parse_encoded(&self.request.name, &list, options.text_encoding()?)?;
                let report = check(&table, &options)?;
                let whole = report.whole.clone();
                self.report = Some(report);
                whole.map_or(Ok(CheckStage::Done(Ok(None))), |whole| self.deal(pipeline, &whole))?
            }
            CheckStage::Render(mut work) => {
                work.rendering.step(pipeline)?;
                if !work.rendering.is_done() {
                    return Ok(CheckStage::Render(work));
                }
                let MissingWork { job, dealt, rendering, wanted } = *work;
                let deck = PreparedDeck::new(job, dealt, all_symbols(&rendering.rendered)?)?;
                CheckStage::Pack(Box::new(Packing::new(deck, wanted)?))
            }
            CheckStage::Pack(mut packing) if !packing.is_done() => {
                packing.step()?;
                CheckStage::Pack(packing)
            }
            CheckStage::Pack(packing) => {
                let Packing { deck, packed, .. } = *packing;
                let document = pipeline.document(&deck, &packed, Path::new("missing.pdf"))?;
                CheckStage::Done(Ok(Some(Arc::new(MissingCards { deck, packed, document }))))
            }
            done @ CheckStage::Done(_) => done,
        })
    }

    fn deal(&mut self, pipeline: &Pipeline, whole: &CompletedDeck) -> Result<CheckStage> {
        let wanted = missing::missing_cards(whole);
        if wanted.is_empty() {
            return Ok(CheckStage::Done(Ok(None)));
        }
        if wanted.len() > MAX_DRAWN {
            return Err(Error::new(
                ProblemKind::OverLimit,
                message!(
                    "{count} cards are missing, and the page draws at most {limit}",
                    count = wanted.len(),
                    limit = MAX_DRAWN
                ),
                message!(
                    "print them with `roundel check LIST {print} missing.pdf`",
                    print = Setting::Print
                ),
            ));
        }
        self.project.settings = Settings {
            diameter: self.request.diameter.as_deref().map(str::parse).transpose()?,
            paper: self.request.paper,
            theme: self.project.settings.theme,
            ..Settings::default()
        };
        let job = self.project.job(pipeline.world, &HashSet::new())?;
        let dealt = missing::deal(pipeline, &job, whole)?;
        let style = job.card_style(dealt.deck.per_card());
        let rendering = Rendering::new(pipeline, style, dealt.to_render(&job).to_vec())?;
        Ok(CheckStage::Render(Box::new(MissingWork { job, dealt, rendering, wanted })))
    }

    /// A list that cannot be read is an error. Cards that cannot be drawn are not, since the
    /// report still names them.
    pub fn view(&self) -> Result<CheckView> {
        let CheckStage::Done(drawn) = &self.stage else { return Err(out_of_date()) };
        let error = drawn.as_ref().err();
        let Some(report) = &self.report else {
            return Err(error.cloned().unwrap_or_else(out_of_date));
        };
        let mistakes = report.problems.iter();
        Ok(CheckView {
            number: self.number,
            valid: report.valid,
            cards: report.cards,
            symbols: report.symbols,
            rule_text: report.rule.to_string(),
            heading: report.heading(),
            explanation: report.explanation(),
            missing: report.missing.clone().unwrap_or_default(),
            never_in_box: report.never_in_box.clone(),
            unit: report.unit,
            mistakes: mistakes
                .map(|one| MistakeView { line: one.line, message: one.wording.clone() })
                .collect(),
            notes: report.notes.iter().map(Message::text).collect(),
            text: report.to_string(),
            drawn: self.missing_cards().is_some(),
            problems: error.map(Error::diagnostics).unwrap_or_default(),
        })
    }
}
