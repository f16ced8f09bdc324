//! Prints the cards that a box lacks, and draws its deck as a map.

use std::path::{Path, PathBuf};

use super::{DeckSymbols, PreparedDeck, stage_deck};
use crate::check::Report;
use crate::design;
use crate::error::{Error, ProblemKind, Result, Setting, Warning, message};
use crate::export::{Format, Naming, Transaction, check_destination};
use crate::plan::Plan;
use crate::progress::Progress;
use crate::settings::Settings;
use crate::sheet::{Handout, Map, Orientation};

/// Writes the missing cards to `print` and the map to `map`. `list` is where the deck was read from.
pub fn replacements(
    report: &Report,
    list: &Path,
    settings: &Settings,
    (print, map): (Option<&Path>, Option<&Path>),
    progress: &dyn Progress,
) -> Result<(Vec<PathBuf>, Vec<Warning>)> {
    let plan = Plan::new(settings)?;
    for (option, path) in [(Setting::Print, print), (Setting::Map, map)] {
        if let Some(path) = path {
            Format::of(option, path)?;
            check_destination(option, path)?;
        }
    }
    let Some(whole) = &report.whole else {
        let why = match report.valid || report.rests_on_repairs {
            true => {
                message!(
                    "no whole deck was found for this list; `roundel make {deck}` prints it as it \
                     is",
                    deck = Setting::Deck
                )
            }
            false => "the list's mistakes must be mended first".into(),
        };
        return Ok((Vec::new(), vec![Warning::new(message!("nothing was drawn: {why}", why))]));
    };
    let grid = map
        .map(|path| {
            design::grid(&whole.deck).map(|grid| (path, grid)).ok_or_else(|| {
                Error::new(
                    ProblemKind::Conflict,
                    message!(
                        "{map} draws a projective plane, and {list} is not one, nor part of one",
                        map = Setting::Map,
                        list
                    ),
                    message!(
                        "leave out {map}; it serves the classic decks of 7, 13, 21, 31, 57 and \
                         more cards",
                        map = Setting::Map
                    ),
                )
            })
        })
        .transpose()?;
    let cast = DeckSymbols::named(&plan, whole.deck.clone(), &whole.names, plan.listing()?)?;
    let batch = Transaction::new(&[plan.inputs(&cast.entries), vec![list.to_owned()]].concat());
    let game = PreparedDeck::draw(plan, cast, progress)?;
    let all: Vec<usize> = (0..whole.deck.cards.len()).collect();

    let mut warnings = Vec::new();
    match (print, all.get(whole.listed..).unwrap_or_default()) {
        (Some(path), []) => warnings
            .push(Warning::new(message!("no card is missing, so {path} was not written", path))),
        (Some(path), missing) => {
            warnings =
                stage_deck(&game, missing, (Setting::Print, path), &batch, progress)?.warnings
        }
        (None, _) => {}
    }
    if print.is_some() && whole.listed < all.len() {
        let doubts = [
            (
                report.unique != Some(true),
                "these cards will play, but may not be the very ones that were lost",
            ),
            (
                report.rests_on_repairs,
                "these cards rest on the repairs; compare those with your cards before you print",
            ),
        ];
        warnings.extend(doubts.iter().filter(|doubt| doubt.0).map(|doubt| Warning::new(doubt.1)));
    }
    if let Some((path, grid)) = grid {
        let cards: Vec<_> =
            game.pack(&all, progress)?.into_iter().map(|card| card.drawing).collect();
        let pictures: Vec<_> = game
            .symbols
            .iter()
            .filter_map(|symbol| Some(symbol.faces.first()?.picture.clone()))
            .collect();
        let map = Map {
            deck: &whole.deck,
            grid: &grid,
            outline: game.plan.front().outline,
            cards: &cards,
            pictures: &pictures,
            listed: whole.listed,
        };
        let title =
            settings.title.clone().unwrap_or_else(|| format!("A map of the {} cards", all.len()));
        let way = settings.orientation.unwrap_or(Orientation::Portrait);
        let page = map.page(&Handout::new(
            &crate::plan::FONTS,
            &game.plan.setup(),
            way,
            &title,
            Map::EXPLANATION,
            game.credit(),
        )?)?;
        game.plan.document(vec![page], game.credit()).stage(
            Setting::Map,
            path,
            Naming::Plain,
            &batch,
            progress,
        )?;
    }
    let (files, about_files) = batch.commit()?;
    Ok((files, [warnings, about_files].concat()))
}
