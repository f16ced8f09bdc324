//! Checks a list of cards, and draws those that it lacks.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use serde::Deserialize;
use serde_json::{Value, json};

use super::easel::symbols;
use super::folder::Folder;
use super::project::Project;
use super::session::Session;
use crate::check::{Whole, check};
use crate::error::{Error, ProblemKind, Result, Setting, message};
use crate::export::Document;
use crate::input::cards::CardList;
use crate::input::table;
use crate::lock::lock;
use crate::make::{DeckSymbols, PackedCard, PreparedDeck};
use crate::progress::Progress;
use crate::settings::{Paper, Settings};

/// A box lacks a few cards. A list that lacks more than this is printed by `roundel check`.
const MAX_DRAWN: usize = 200;

/// How to read a list, and how to draw its missing cards.
#[derive(Deserialize)]
pub struct Wish {
    name: String,
    /// As typed, so that a slip in it spoils only the drawing.
    diameter: Option<String>,
    paper: Option<Paper>,
    /// With the project's symbols, as `--symbols` would.
    #[serde(default)]
    own: bool,
}

/// The missing cards of the list that was checked last.
pub struct Checked {
    pub number: u64,
    pub game: PreparedDeck,
    pub packed: Vec<PackedCard>,
    pub document: Document,
}

/// Gives way to a later list.
struct Turn<'a> {
    session: &'a Session,
    number: u64,
}

impl Progress for Turn<'_> {
    fn cancelled(&self) -> bool {
        self.session.checks.load(Ordering::Relaxed) != self.number
    }
}

pub fn check_list(session: &Session, wish: &Wish, list: &[u8]) -> Result<Value> {
    let turn = Turn { session, number: session.checks.fetch_add(1, Ordering::Relaxed) + 1 };
    let report = check(&CardList::from_table(&table::parse(&wish.name, list)?)?, None, None)?;
    let lacking = report.whole.as_ref().filter(|whole| whole.listed < whole.deck.cards.len());
    let drawn = lacking.map(|whole| draw(whole, wish, &turn)).transpose();
    let problems = drawn.as_ref().err().map(|error| error.problems().to_vec()).unwrap_or_default();
    let checked = drawn.ok().flatten().map(Arc::new);
    let answer = json!({
        "number": turn.number,
        "report": report,
        "unit": report.unit,
        "ruleText": report.rule.to_string(),
        "text": report.to_string(),
        "drawn": checked.is_some(),
        "problems": problems,
    });
    if !turn.cancelled() {
        *lock(&session.checked) = checked;
    }
    Ok(answer)
}

fn draw(whole: &Whole, wish: &Wish, turn: &Turn) -> Result<Checked> {
    let missing: Vec<usize> = (whole.listed..whole.deck.cards.len()).collect();
    if missing.len() > MAX_DRAWN {
        return Err(Error::new(
            ProblemKind::OverLimit,
            message!(
                "{count} cards are missing, and the page draws at most {limit}",
                count = missing.len(),
                limit = MAX_DRAWN
            ),
            message!(
                "print them with `roundel check LIST {print} missing.pdf`",
                print = Setting::Print
            ),
        ));
    }
    let session = turn.session;
    let mut project =
        if wish.own { Project::clone(&session.project()) } else { Project::default() };
    let (diameter, paper) = (wish.diameter.as_deref().map(str::parse).transpose()?, wish.paper);
    project.settings =
        Settings { diameter, paper, theme: project.settings.theme, ..Settings::default() };
    let folder = Folder::new(&session.store, &project, &HashSet::new())?;
    let draw = || {
        let plan = folder.plan.clone();
        let cast = DeckSymbols::named(&plan, whole.deck.clone(), &whole.names, plan.listing()?)?;
        let drawings = session.easel.draw(
            &cast.entries,
            &plan.card_style(cast.deck.per_card()),
            &folder,
            turn,
        )?;
        let game = PreparedDeck::new(plan, cast, symbols(&drawings)?)?;
        let packed = game.pack(&missing, turn)?;
        let document = game.document(&packed, &folder.path().join("missing.pdf"), turn)?;
        Ok(Checked { number: turn.number, game, packed, document })
    };
    draw().map_err(|error| folder.plainly(error))
}
