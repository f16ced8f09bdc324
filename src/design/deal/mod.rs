//! Turns the user's options into a shuffled deck. The same options must give the same deck in every
//! release.

use serde::Serialize;

use super::catalogue::{Design, MAX_PER_CARD, catalogue, find};
use super::construct::parabola;
use super::deck::{Deck, Rule};
use super::field::Field;
use crate::error::{Error, Message, ProblemKind, Result, Setting, Warning, message};
use crate::random::Random;

/// The symbols of the smallest whole deck.
pub const MIN_SYMBOLS: usize = 7;
/// Up to so many symbols of the user's own are all dealt by default. The next deck takes 73.
const MAX_ALL_DEALT: usize = 57;

/// What the user asks for, and the symbols that are available.
#[derive(Clone, Copy, Debug, Default)]
pub struct DealOptions<'a> {
    pub design: Option<&'a str>,
    pub per_card: Option<usize>,
    pub cards: Option<usize>,
    pub seed: u64,
    /// How many symbols there are.
    pub symbols: usize,
    /// Where they are from, for messages.
    pub source: &'a str,
}

/// A deck that has been shuffled and verified.
#[derive(Clone, Debug)]
pub struct Deal {
    /// The name of the design that it is, or is part of.
    pub design: String,
    pub deck: Deck,
    pub warnings: Vec<Warning>,
}

/// The deck that some more symbols would give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct NextDeck {
    pub more_symbols: usize,
    pub cards: usize,
    pub per_card: usize,
}

pub fn deal(options: &DealOptions) -> Result<Deal> {
    let design = match requested_design(options.design, options.per_card)? {
        Some(design) => design,
        None => best_plane(options.symbols).ok_or_else(|| too_few_for_any(options))?.0,
    };
    if let Some(cards) = options.cards {
        check_count(&design, cards, options)?;
    }
    let mut deck = partial_deck(&design, options).ok_or_else(|| too_few(&design, options))?;
    let mut warnings = Vec::new();
    let has_chosen_design = options.design.is_some() || options.per_card.is_some();
    if has_chosen_design && options.cards.is_none() && deck.cards.len() < design.cards {
        warnings.push(Warning::new(message!(
            "{shortfall}, so this is a partial deck of {count} cards; add {more} for all {cards}",
            shortfall = shortfall(&design, options),
            count = deck.cards.len(),
            more = design.symbols - options.symbols,
            cards = design.cards
        )));
    }
    shuffle(&mut deck, options.seed);
    deck.verify()?;
    Ok(Deal { design: design.name, deck, warnings })
}

/// How many symbols the requested deck takes when whole. If none is requested, that is the smallest
/// plane with room for `symbols`, or else the largest.
pub fn symbols_for_whole(
    design: Option<&str>,
    per_card: Option<usize>,
    symbols: usize,
) -> Result<usize> {
    if let Some(design) = requested_design(design, per_card)? {
        return Ok(design.symbols);
    }
    let sizes = || planes().map(|plane| plane.symbols);
    Ok(sizes().find(|&size| size >= symbols).or_else(|| sizes().max()).unwrap_or(symbols))
}

/// The smallest classic deck with room for all of so many symbols, unless the deck that they give
/// by themselves has that.
pub fn deck_for_all(symbols: usize) -> Option<Design> {
    let uses_all = best_plane(symbols).is_some_and(|(plane, _)| plane.symbols >= symbols);
    let has_room = |design: &Design| design.rule == Rule::CLASSIC && design.symbols >= symbols;
    catalogue().into_iter().find(has_room).filter(|_| !uses_all && symbols <= MAX_ALL_DEALT)
}

/// The fewest more symbols that give a deck of more cards.
pub fn next_deck(symbols: usize) -> Option<NextDeck> {
    let now = best_plane(symbols).map_or(0, |(_, cards)| cards);
    let reached = planes().filter_map(|plane| {
        let min_symbols = symbols.saturating_add(1).max(MIN_SYMBOLS);
        (min_symbols..=plane.symbols).find(|&n| cards_from(&plane, n) > now)
    });
    let enough = reached.min()?;
    let (plane, cards) = best_plane(enough)?;
    Some(NextDeck { more_symbols: enough - symbols, cards, per_card: plane.per_card })
}

fn planes() -> impl Iterator<Item = Design> {
    catalogue().into_iter().filter(|design| design.order().is_some())
}

/// The cards left in the plane of order q when `removed` symbols are dropped, no three of them on
/// one card.
fn cards_left(q: usize, removed: usize) -> usize {
    q * q + q + 1 + removed * removed.saturating_sub(1) / 2 - removed * (q + 1)
}

/// The cards of a plane that so many symbols allow.
fn cards_from(plane: &Design, symbols: usize) -> usize {
    let missing_symbols = plane.symbols.saturating_sub(symbols);
    plane.order().filter(|&q| missing_symbols <= q).map_or(0, |q| cards_left(q, missing_symbols))
}

/// The plane that gives most cards, the smaller on a tie, and how many it gives.
fn best_plane(symbols: usize) -> Option<(Design, usize)> {
    let plane = planes().min_by_key(|plane| std::cmp::Reverse(cards_from(plane, symbols)))?;
    let cards = cards_from(&plane, symbols);
    (symbols >= MIN_SYMBOLS).then_some((plane, cards))
}

fn requested_design(name: Option<&str>, per_card: Option<usize>) -> Result<Option<Design>> {
    let Some(name) = name else { return per_card.map(classic).transpose() };
    let design =
        find(name).map_err(|error| error.at(&message!("{design}", design = Setting::Design)))?;
    let has = design.per_card;
    if !design.printable {
        return Err(Error::new(
            ProblemKind::OverLimit,
            message!(
                "{design} {name} has {has} symbols to a card, and at most {limit} can be printed",
                design = Setting::Design,
                name,
                has,
                limit = MAX_PER_CARD
            ),
            message!(
                "save it as a list with `roundel designs {name} {save_list} deck.csv`",
                name = design.name,
                save_list = Setting::SaveList
            ),
        ));
    }
    match per_card {
        Some(asked) if asked != has => Err(Error::new(
            ProblemKind::Conflict,
            message!(
                "{design} {name} has {has} symbols to a card, but {per_card} asks for {asked}",
                design = Setting::Design,
                name,
                has,
                per_card = Setting::PerCard,
                asked
            ),
            "leave out one of the two",
        )),
        _ => Ok(Some(design)),
    }
}

fn classic(per_card: usize) -> Result<Design> {
    let mut all = catalogue();
    all.retain(|design| design.rule == Rule::CLASSIC);
    if let Some(design) = all.iter().find(|design| design.per_card == per_card) {
        return Ok(design.clone());
    }
    let below = all.iter().rfind(|design| design.per_card < per_card);
    let above = all.iter().find(|design| design.per_card > per_card);
    let cause = match (below, above) {
        (None, _) => "is too few for a game".into(),
        _ if per_card > MAX_PER_CARD => {
            message!("is more than the {limit} that can be printed", limit = MAX_PER_CARD)
        }
        _ => message!(
            "has no full deck: the construction needs {order} to be a prime or a power of one",
            order = per_card - 1
        ),
    };
    let choices: Vec<Message> = (below.into_iter().chain(above))
        .map(|design| {
            message!(
                "{per_card} {count} ({symbols} symbols)",
                per_card = Setting::PerCard,
                count = design.per_card,
                symbols = design.symbols
            )
        })
        .collect();
    Err(Error::new(
        ProblemKind::OutOfRange,
        message!(
            "{per_card_option} {per_card} {cause}",
            per_card_option = Setting::PerCard,
            per_card,
            cause
        ),
        message!("try {choices}", choices = Message::join(choices, " or ")),
    ))
}

fn check_count(design: &Design, cards: usize, options: &DealOptions) -> Result<()> {
    let min_cards = design.rule.cards;
    if cards < min_cards {
        let message = message!(
            "{cards_option} {cards} is too few for a game in which {rule}",
            cards_option = Setting::Cards,
            cards,
            rule = design.rule.to_string()
        );
        return Err(Error::new(
            ProblemKind::OutOfRange,
            message,
            message!("ask for at least {least}", least = min_cards),
        ));
    }
    if cards <= design.cards {
        return Ok(());
    }
    let larger = (catalogue().into_iter())
        .find(|other| other.rule == design.rule && other.printable && other.cards >= cards)
        .map(|other| match options.design {
            Some(_) => {
                message!(
                    ", or for {design} {name}, which takes {symbols} symbols",
                    design = Setting::Design,
                    name = other.name,
                    symbols = other.symbols
                )
            }
            None => message!(
                ", or for {per_card} {count}, which takes {symbols} symbols",
                per_card = Setting::PerCard,
                count = other.per_card,
                symbols = other.symbols
            ),
        });
    Err(Error::new(
        ProblemKind::OutOfRange,
        message!(
            "{cards_option} {cards} is more than the {most} cards of {deck}",
            cards_option = Setting::Cards,
            cards,
            most = design.cards,
            deck = describe(design, options)
        ),
        message!("ask for at most {most}{larger}", most = design.cards, larger),
    ))
}

/// The requested part of the design, unless there are too few symbols for it.
fn partial_deck(design: &Design, options: &DealOptions) -> Option<Deck> {
    let mut deck = design.build();
    let missing_symbols = design.symbols.saturating_sub(options.symbols);
    let mut min_playable = design.cards / 2 + 1;
    if let Some(q) = design.order() {
        // Removing whole symbols keeps the others more even than dropping single cards does.
        let spare = options.cards.and_then(|cards| (0..=q).rfind(|&d| cards_left(q, d) >= cards));
        let removed = missing_symbols.max(spare.unwrap_or(0)).min(q);
        deck = deck.without(&parabola(&Field::new(q)?)[..removed]);
        min_playable = cards_left(q, q).max(3);
    }
    let deck = deck.limited_to(options.symbols);
    let enough = deck.cards.len() >= options.cards.unwrap_or(min_playable);
    enough.then(|| deck.reduced_to(options.cards.unwrap_or(design.cards)))
}

fn shuffle(deck: &mut Deck, seed: u64) {
    let mut renamed: Vec<usize> = (0..deck.symbols).collect();
    Random::new(seed, "deal symbols", 0).shuffle(&mut renamed);
    Random::new(seed, "deal cards", 0).shuffle(&mut deck.cards);
    for card in &mut deck.cards {
        card.iter_mut().for_each(|symbol| *symbol = renamed[*symbol]);
        card.sort_unstable();
    }
}

fn describe(design: &Design, options: &DealOptions) -> Message {
    match options.design {
        Some(_) => message!("the design {design_name}", design_name = design.name),
        None => message!("a full deck of {count} to a card", count = design.per_card),
    }
}

fn shortfall(design: &Design, options: &DealOptions) -> Message {
    message!(
        "{deck} takes {needed} symbols, and {source} has {symbols}",
        deck = describe(design, options),
        needed = design.symbols,
        source = options.source,
        symbols = options.symbols
    )
}

fn too_few_for_any(options: &DealOptions) -> Error {
    Error::new(
        ProblemKind::TooFewSymbols,
        message!(
            "the smallest deck takes {least} symbols, and {source} has {symbols}",
            least = MIN_SYMBOLS,
            source = options.source,
            symbols = options.symbols
        ),
        message!(
            "add {more} more, or add built-in ones with {fill}",
            more = MIN_SYMBOLS - options.symbols,
            fill = Setting::Fill
        ),
    )
}

fn too_few(design: &Design, options: &DealOptions) -> Error {
    let mut message = shortfall(design, options);
    let possible =
        options.cards.zip(partial_deck(design, &DealOptions { cards: None, ..*options }));
    let instead = if let Some((asked, deck)) = possible {
        message = message!(
            "{cards} {asked} is more than the symbols allow: {shortfall}",
            cards = Setting::Cards,
            asked,
            shortfall = message
        );
        Some((Setting::Cards, deck.cards.len().to_string()))
    } else if options.design.is_some() && design.rule != Rule::CLASSIC {
        let fits = |other: &Design| {
            other.rule == design.rule && other.printable && other.symbols <= options.symbols
        };
        catalogue().into_iter().rfind(fits).map(|other| (Setting::Design, other.name))
    } else {
        best_plane(options.symbols).map(|(plane, _)| match options.design {
            Some(_) => (Setting::Design, plane.name),
            None => (Setting::PerCard, plane.per_card.to_string()),
        })
    };
    let instead =
        instead.map(|(option, value)| message!("try {option} {value}, or ", option, value));
    let hint = message!(
        "{instead}add {more} more ({fill} adds built-in ones)",
        instead,
        more = design.symbols - options.symbols,
        fill = Setting::Fill
    );
    Error::new(ProblemKind::TooFewSymbols, message, hint)
}

#[cfg(test)]
mod tests;
