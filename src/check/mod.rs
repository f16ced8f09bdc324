//! Checks a list of cards: finds its rule, its mistakes, and the cards that it lacks.

mod causes;
mod infer;
mod repair;
mod report;
mod retail;
#[cfg(test)]
mod slip_tests;
mod spelling;
mod split_cards;
#[cfg(test)]
mod tests;
mod wording;

use crate::design::{Completion, Deck, Rule, breaches, complete};
use crate::error::{Result, message, refusal};
use crate::input::cards::CardList;
use crate::names::name_key;

pub use report::{CompletedDeck, CompletionStatus, Mistake, Report};

/// Checks a list against the rule that any `match_cards` cards share `shared` symbols. What is left
/// out of the rule is inferred.
pub fn check(list: &CardList, match_cards: Option<usize>, shared: Option<usize>) -> Result<Report> {
    Ok(against(list, infer::rule(list, match_cards, shared)?))
}

/// Checks a list against a rule that is known.
pub fn against(list: &CardList, rule: Rule) -> Report {
    let per_card = infer::usual_size(&list.cards);
    let as_typed = Deck { rule, symbols: list.names.len(), cards: list.cards.clone() };
    let mut report = Report {
        valid: obeys(list, rule),
        rule,
        cards: list.cards.len(),
        symbols: list.names.len(),
        per_card,
        reduced: as_typed.is_reduced(),
        maximal: None,
        completion: CompletionStatus::NotTried,
        design: None,
        missing: None,
        unique: None,
        rests_on_repairs: false,
        problems: Vec::new(),
        notes: Vec::new(),
        doubts: Vec::new(),
        note_messages: Vec::new(),
        doubt_messages: Vec::new(),
        never_in_box: Vec::new(),
        name: list.name.clone(),
        unit: list.unit,
        whole: None,
    };
    list.notes.iter().for_each(|note| report.add_note(note.clone()));
    list.doubts.iter().for_each(|doubt| report.add_doubt(doubt.clone()));
    if report.valid {
        if let Some(note) = causes::odd_sizes(list, per_card) {
            report.add_doubt(note.clone());
            report.add_note(note);
        }
        add_missing(&mut report, as_typed, list.names.clone());
        return report;
    }
    let (problems, repaired) = trace(list, rule, per_card);
    report.problems = problems;
    if let Some(cards) = repaired {
        let mut used: Vec<usize> = cards.concat();
        used.sort_unstable();
        used.dedup();
        let names = used.iter().map(|&symbol| list.names[symbol].clone()).collect();
        report.rests_on_repairs = true;
        add_missing(&mut report, Deck::new(rule, &cards), names);
    }
    report
}

/// The mistakes of a list in order, and its repaired cards if those are beyond reasonable doubt.
fn trace(list: &CardList, rule: Rule, per_card: usize) -> (Vec<Mistake>, Option<Vec<Vec<usize>>>) {
    let (list, splits) = split_cards::join(list, per_card);
    let repair = repair::repair(&list, rule, per_card);
    let (mut mistakes, mut certain) = causes::explain(&list, &repair);
    // Two lines that do not make a right card may be two cards.
    certain &= splits.iter().all(|split| mistakes.iter().all(|other| other.line != split.line));
    mistakes.splice(..0, splits);
    mistakes.sort_by_key(|mistake| mistake.line);
    (mistakes, certain.then_some(repair.cards))
}

/// Exactly the cards of a list, if they obey some rule.
pub fn valid_deck(list: &CardList) -> Result<Deck> {
    const MAX_SHOWN: usize = 5;
    let rule = infer::rule(list, None, None)?;
    if !obeys(list, rule) {
        let (mistakes, _) = trace(list, rule, infer::usual_size(&list.cards));
        let mut causes =
            Vec::from_iter(mistakes.iter().take(MAX_SHOWN).map(|it| it.placed(list.unit)));
        if mistakes.len() > MAX_SHOWN {
            causes.push(message!("more-mistakes", count = mistakes.len() - MAX_SHOWN));
        }
        return Err(refusal!(
            BadList,
            "list-breaks-rule",
            name = list.name,
            rule = rule.wording(),
            causes
        ));
    }
    Ok(Deck { rule, symbols: list.names.len(), cards: list.cards.clone() })
}

fn obeys(list: &CardList, rule: Rule) -> bool {
    let places: usize = list.holders().iter().map(Vec::len).sum();
    let no_repeats = places == list.cards.iter().map(Vec::len).sum::<usize>();
    no_repeats && breaches(&list.cards, rule, 1).is_empty()
}

/// Adds to the report the cards that a valid deck lacks.
fn add_missing(report: &mut Report, mut deck: Deck, mut names: Vec<String>) {
    let completion = complete(&deck);
    let lacks_cards =
        matches!(&completion, Completion::Found { missing, .. } if !missing.is_empty());
    report.maximal = if lacks_cards { Some(false) } else { deck.is_maximal() };
    report.reduced = deck.is_reduced();
    match completion {
        Completion::Unsettled => report.completion = CompletionStatus::Unsettled,
        Completion::Impossible => {
            report.completion = CompletionStatus::Impossible;
            report.missing = Some(Vec::new());
            report.unique = Some(false);
        }
        Completion::Found { design, mut missing, unique } => {
            let symbols = missing.iter().flatten().fold(deck.symbols, |count, &s| count.max(s + 1));
            let mut keys: Vec<String> = names.iter().map(|name| name_key(name)).collect();
            let taken: Vec<&String> =
                keys.iter().filter(|key| key.starts_with("unknown")).collect();
            let unknown = (1..).map(|number| format!("unknown symbol {number}"));
            names
                .extend(unknown.filter(|name| !taken.contains(&name)).take(symbols - deck.symbols));
            keys.resize(symbols, String::new());
            // Numbers sort by value and words alphabetically, with the unknown symbols last.
            let order = |&symbol: &usize| {
                (symbol >= deck.symbols, keys[symbol].parse::<u64>().ok(), &keys[symbol], symbol)
            };
            missing.iter_mut().for_each(|card| card.sort_by_key(order));
            missing.sort_by_cached_key(|card| Vec::from_iter(card.iter().map(order)));
            let named =
                |card: &Vec<usize>| card.iter().map(|&symbol| names[symbol].clone()).collect();
            report.missing = Some(missing.iter().map(named).collect());
            report.completion =
                if lacks_cards { CompletionStatus::Found } else { CompletionStatus::Whole };
            report.unique = unique.filter(|&unique| !unique || report.doubts.is_empty());
            let listed = deck.cards.len();
            deck.cards.append(&mut missing);
            deck.symbols = symbols;
            let whole = CompletedDeck { deck, names, listed };
            if design == retail::RETAIL_DESIGN {
                report.never_in_box = retail::never_in_box(&whole);
            }
            report.design = Some(design);
            report.whole = Some(whole);
        }
    }
}
