//! Chooses the design that the user's options ask for, and deals it. A refusal names options that
//! would work. The same options must give the same deck in every release.

use crate::design::{
    Deck, Design, MAX_PER_CARD, MIN_SYMBOLS, Rule, best_plane, catalogue, find, planes,
};
use crate::error::{Error, Message, ProblemKind, Result, Setting, Warning, message};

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

pub fn deal(options: &DealOptions) -> Result<Deal> {
    let design = match requested_design(options.design, options.per_card)? {
        Some(design) => design,
        None => best_plane(options.symbols).ok_or_else(|| too_few_for_any(options))?.0,
    };
    if let Some(cards) = options.cards {
        check_count(&design, cards, options)?;
    }
    let deck = design.deal_within(options.cards, options.symbols, options.seed);
    let deck = deck.ok_or_else(|| too_few(&design, options))?;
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

fn requested_design(name: Option<&str>, per_card: Option<usize>) -> Result<Option<Design>> {
    let Some(name) = name else { return per_card.map(classic).transpose() };
    let design = find(name)
        .map_err(|error| Error::from(error).at(&message!("{design}", design = Setting::Design)))?;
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
    let possible = options.cards.zip(design.deal_within(None, options.symbols, options.seed));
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
