//! A report in words: first the answer, as the owner of a box would ask for it, and then the
//! mathematics.

use std::fmt;

use super::report::{CompletionStatus, Mistake, Report};
use super::retail::RETAIL_DESIGN;
use crate::design::Rule;
use crate::phrase::counted;

impl Report {
    /// The answer in a few words, with no full stop.
    pub(crate) fn heading(&self) -> String {
        let answer = match (self.completion, self.missing_count()) {
            (CompletionStatus::NotTried, _) => return "Some cards need another look".into(),
            (CompletionStatus::Whole, _) => "No card is missing".into(),
            (CompletionStatus::Found, 1) => "1 card is missing".into(),
            (CompletionStatus::Found, count) => format!("{count} cards are missing"),
            (CompletionStatus::Impossible, _) => "There are no missing cards to name".into(),
            (CompletionStatus::Unsettled, _) => "The missing cards could not be worked out".into(),
        };
        match self.problems.len() {
            0 => answer,
            1 => format!("{answer}, once 1 mistake is fixed"),
            count => format!("{answer}, once {count} mistakes are fixed"),
        }
    }

    /// The sentences that say how far to trust the answer, and what it means for a box.
    pub(crate) fn explanation(&self) -> Vec<String> {
        let repairs = "The answer rests on these fixes, so compare them with the cards.";
        let doubts = self.doubts.iter().map(|doubt| format!("The answer is in doubt: {doubt}."));
        let sentences = [self.rests_on_repairs.then_some(repairs), self.certainty()];
        doubts
            .chain(sentences.into_iter().flatten().map(str::to_owned))
            .chain(self.retail())
            .collect()
    }

    fn missing_count(&self) -> usize {
        self.missing.as_ref().map_or(0, Vec::len)
    }

    fn certainty(&self) -> Option<&'static str> {
        Some(match (self.completion, self.unique) {
            (CompletionStatus::Whole, _) => return None,
            (CompletionStatus::NotTried, _) => {
                "Compare these with the cards, fix the list, and check it again."
            }
            (CompletionStatus::Impossible, _) => "The cards play, but fit no whole deck.",
            (CompletionStatus::Unsettled, _) => "The search stopped at its limit.",
            (_, Some(true)) if self.rests_on_repairs => "If they are right, no other cards fit.",
            (_, Some(true)) => "This is the only answer.",
            (_, Some(false)) => "These cards would play, but the lost ones may have differed.",
            (_, None) if !self.doubts.is_empty() => return None,
            (_, None) => {
                "These cards would play. The search stopped at its limit before settling whether \
                 others would."
            }
        })
    }

    fn retail(&self) -> Option<String> {
        let matches = "Your list matches the retail box, which leaves out two cards";
        Some(match (self.never_in_box.len(), self.missing_count()) {
            (0, 2..) if self.design.as_deref() == Some(RETAIL_DESIGN) => {
                "A retail box has 55 of the 57 cards. If yours is one, two of its missing cards \
                 were never in it."
                    .into()
            }
            (0, _) => return None,
            (unsold, missing) if unsold >= missing => format!("{matches}. You have lost none."),
            (unsold, missing) => {
                format!(
                    "{matches}, as marked. You have lost {}.",
                    counted(missing - unsold, "card")
                )
            }
        })
    }

    fn write_answer(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted =
            |name: &String| if name.contains(',') { format!("\"{name}\"") } else { name.clone() };
        let cards = self.missing.iter().flatten().enumerate().map(|(index, card)| {
            let mark = if self.never_in_box.contains(&index) { " (never in the box)" } else { "" };
            format!("  {}{mark}\n", Vec::from_iter(card.iter().map(quoted)).join(", "))
        });
        let mistakes = self
            .problems
            .iter()
            .map(|Mistake { line, message, .. }| format!("  {} {line}: {message}\n", self.unit));
        let (mistakes, cards) = (String::from_iter(mistakes), String::from_iter(cards));
        let heading = self.heading();
        match (mistakes.is_empty(), cards.is_empty()) {
            (true, true) => writeln!(f, "{heading}.")?,
            (false, false) => writeln!(f, "{heading}:\n\n{mistakes}\nMissing:\n\n{cards}")?,
            _ => writeln!(f, "{heading}:\n\n{mistakes}{cards}")?,
        }
        self.explanation().iter().try_for_each(|sentence| writeln!(f, "{sentence}"))
    }

    fn write_mathematics(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cards = counted(self.cards, "card");
        let symbols = counted(self.symbols, "symbol");
        write!(f, "{} has {cards} and {symbols}, {} to a card.", self.name, self.per_card)?;
        for note in &self.notes {
            write!(f, "\n  note: {note}")?;
        }
        if self.valid {
            write!(f, "\nIt is valid: {}.", self.rule)?;
        } else {
            write!(f, "\nIt breaks the rule that {}.", self.rule)?;
            if !self.rests_on_repairs {
                return Ok(());
            }
            write!(f, " What follows is true once it is fixed.")?;
        }
        match (self.completion, &self.design) {
            (CompletionStatus::Whole, Some(design)) => write!(f, "\nIt is a whole {design} deck.")?,
            (_, Some(design)) => write!(f, "\nIt is part of a {design} deck.")?,
            (CompletionStatus::Impossible, _) if self.rule == Rule::CLASSIC => {
                f.write_str("\nIt is part of no projective plane.")?;
            }
            (CompletionStatus::Impossible, _) => {
                f.write_str("\nIt is part of no design that Roundel knows.")?;
            }
            _ => {}
        }
        f.write_str(match self.reduced {
            true => "\nIt is reduced: its cards differ, and every symbol is on at least two.",
            false => {
                "\nIt is not reduced: a symbol is on only one card, or two cards are the same."
            }
        })?;
        f.write_str(match self.maximal {
            Some(true) => "\nIt is maximal: no card can be added, even one with new symbols.",
            Some(false) => "\nIt is not maximal: a card can be added.",
            None => {
                "\nThe search stopped at its limit before settling whether a card can be added."
            }
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_answer(f)?;
        writeln!(f)?;
        self.write_mathematics(f)
    }
}
