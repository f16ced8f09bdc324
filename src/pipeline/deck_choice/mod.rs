//! Chooses the design that the user's options ask for, and deals it. A refusal names options that
//! would work. The same options must give the same deck in every release.

use crate::design::{
    Deck, Design, MAX_PER_CARD, MIN_SYMBOLS, Rule, best_plane, catalogue, find, planes,
};
use crate::error::{Error, Message, ProblemKind, Result, Setting, Warning, message, refusal};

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
    pub source: Option<&'a Message>,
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
            "deck-is-partial",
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
    let design = find(name).map_err(|error| Error::from(error).at(Setting::Design))?;
    let has = design.per_card;
    if !design.printable {
        return Err(refusal!(
            OverLimit,
            "design-too-large-to-print",
            name,
            has,
            limit = MAX_PER_CARD,
            design = design.name
        ));
    }
    match per_card {
        Some(asked) if asked != has => {
            Err(refusal!(Conflict, "design-and-per-card-disagree", name, has, asked))
        }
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
    let choices = below.into_iter().chain(above).map(|design| {
        message!("per-card-choice", per_card = design.per_card, symbols = design.symbols)
    });
    let choices = Vec::from_iter(choices);
    Err(match below {
        None => refusal!(OutOfRange, "per-card-too-few", per_card, choices),
        _ if per_card > MAX_PER_CARD => {
            refusal!(OutOfRange, "per-card-too-many", per_card, limit = MAX_PER_CARD, choices)
        }
        _ => refusal!(OutOfRange, "per-card-has-no-deck", per_card, order = per_card - 1, choices),
    })
}

fn check_count(design: &Design, cards: usize, options: &DealOptions) -> Result<()> {
    let min_cards = design.rule.cards;
    if cards < min_cards {
        return Err(refusal!(
            OutOfRange,
            "cards-too-few",
            cards,
            rule = design.rule.wording(),
            least = min_cards
        ));
    }
    if cards <= design.cards {
        return Ok(());
    }
    let larger = (catalogue().into_iter())
        .find(|other| other.rule == design.rule && other.printable && other.cards >= cards);
    Err(refusal!(
        OutOfRange,
        "cards-too-many",
        cards,
        most = design.cards,
        deck = describe(design, options),
        larger = larger.as_ref().map(|other| option_for(other, options)),
        symbols = larger.as_ref().map(|other| other.symbols)
    ))
}

/// The option that asks for `design`, of the kind that the user gave.
fn option_for(design: &Design, options: &DealOptions) -> Message {
    match options.design {
        Some(_) => message!("option-with-value", option = Setting::Design, value = design.name),
        None => message!("option-with-value", option = Setting::PerCard, value = design.per_card),
    }
}

fn describe(design: &Design, options: &DealOptions) -> Message {
    match options.design {
        Some(_) => message!("the-design", name = design.name),
        None => message!("a-full-deck", count = design.per_card),
    }
}

fn shortfall(design: &Design, options: &DealOptions) -> Message {
    message!(
        "deck-lacks-symbols",
        deck = describe(design, options),
        needed = design.symbols,
        source = options.source,
        symbols = options.symbols
    )
}

fn too_few_for_any(options: &DealOptions) -> Error {
    refusal!(
        TooFewSymbols,
        "too-few-for-any-deck",
        least = MIN_SYMBOLS,
        source = options.source,
        symbols = options.symbols,
        more = MIN_SYMBOLS - options.symbols
    )
}

fn too_few(design: &Design, options: &DealOptions) -> Error {
    let mut message = shortfall(design, options);
    let possible = options.cards.zip(design.deal_within(None, options.symbols, options.seed));
    let instead = if let Some((asked, deck)) = possible {
        message = message!("cards-exceed-symbols", asked, shortfall = message);
        Some(message!("option-with-value", option = Setting::Cards, value = deck.cards.len()))
    } else if options.design.is_some() && design.rule != Rule::CLASSIC {
        let fits = |other: &Design| {
            other.rule == design.rule && other.printable && other.symbols <= options.symbols
        };
        catalogue().into_iter().rfind(fits).map(|other| option_for(&other, options))
    } else {
        best_plane(options.symbols).map(|(plane, _)| option_for(&plane, options))
    };
    let hint = message!("add-symbols-or-try", instead, more = design.symbols - options.symbols);
    Error::new(ProblemKind::TooFewSymbols, message, hint)
}

#[cfg(test)]
mod tests;
