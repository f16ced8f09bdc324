//! A report in words: first the answer, as the owner of a box would ask for it, and then the
//! mathematics.

use std::fmt;

use super::report::{CompletionStatus, Mistake, Report};
use super::retail::RETAIL_DESIGN;
use crate::design::Rule;
use crate::error::{Message, message};
use crate::input::cards::ListUnit;

impl Rule {
    /// "any two cards share exactly one symbol"
    pub(crate) fn wording(self) -> Message {
        let word = |number: usize| message!("small-number", number);
        message!("rule", cards = word(self.cards), shared = word(self.shared), count = self.shared)
    }
}

impl Mistake {
    /// The mistake after the line or column that it is on.
    pub(crate) fn placed(&self, unit: ListUnit) -> Message {
        message!("cause-at-place", place = unit.numbered([self.line]), cause = self.wording)
    }
}

impl Report {
    /// The answer in a few words, with no full stop.
    pub(crate) fn heading(&self) -> Message {
        let answer = match self.completion {
            CompletionStatus::NotTried => return message!("cards-need-another-look"),
            CompletionStatus::Whole | CompletionStatus::Found => {
                message!("cards-missing", count = self.missing_count())
            }
            CompletionStatus::Impossible => message!("no-missing-cards-to-name"),
            CompletionStatus::Unsettled => message!("missing-cards-unknown"),
        };
        message!("answer-once-fixed", answer, mistakes = self.problems.len())
    }

    /// The sentences that say how far to trust the answer, and what it means for a box.
    pub(crate) fn explanation(&self) -> Vec<Message> {
        let doubts = self.doubt_messages.iter().map(|doubt| message!("answer-in-doubt", doubt));
        let repairs = self.rests_on_repairs.then(|| message!("answer-rests-on-fixes"));
        doubts.chain(repairs).chain(self.certainty()).chain(self.retail()).collect()
    }

    fn missing_count(&self) -> usize {
        self.missing.as_ref().map_or(0, Vec::len)
    }

    fn certainty(&self) -> Option<Message> {
        Some(match (self.completion, self.unique) {
            (CompletionStatus::Whole, _) => return None,
            (CompletionStatus::NotTried, _) => message!("compare-and-check-again"),
            (CompletionStatus::Impossible, _) => message!("cards-fit-no-deck"),
            (CompletionStatus::Unsettled, _) => message!("completion-stopped"),
            (_, Some(true)) if self.rests_on_repairs => message!("only-answer-if-fixes-hold"),
            (_, Some(true)) => message!("only-answer"),
            (_, Some(false)) => message!("one-of-several-answers"),
            (_, None) if !self.doubts.is_empty() => return None,
            (_, None) => message!("perhaps-other-answers"),
        })
    }

    fn retail(&self) -> Option<Message> {
        Some(match (self.never_in_box.len(), self.missing_count()) {
            (0, 2..) if self.design.as_deref() == Some(RETAIL_DESIGN) => {
                message!("may-be-retail-box")
            }
            (0, _) => return None,
            (unsold, missing) if unsold >= missing => message!("retail-box-is-whole"),
            (unsold, missing) => message!("retail-box-lacks-cards", lost = missing - unsold),
        })
    }

    /// The whole report, a line at a time.
    pub(crate) fn lines(&self) -> Vec<Message> {
        [self.answer(), self.explanation(), vec![Message::default()], self.mathematics()].concat()
    }

    fn answer(&self) -> Vec<Message> {
        let quoted =
            |name: &String| if name.contains(',') { format!("\"{name}\"") } else { name.clone() };
        let cards =
            Vec::from_iter(self.missing.iter().flatten().enumerate().map(|(index, card)| {
                let names = Vec::from_iter(card.iter().map(quoted)).join(", ");
                message!("report-missing-card", names, unsold = self.never_in_box.contains(&index))
            }));
        let mistakes = Vec::from_iter(self.problems.iter().map(|it| it.placed(self.unit)));
        let has_list = !(mistakes.is_empty() && cards.is_empty());
        let mut lines = vec![message!("report-heading", heading = self.heading(), has_list)];
        let block = |items: &[Message]| {
            let blank = || (!items.is_empty()).then(Message::default);
            Vec::from_iter(blank().into_iter().chain(items.iter().map(indented)).chain(blank()))
        };
        lines.extend(block(&mistakes));
        lines.extend(
            (!mistakes.is_empty() && !cards.is_empty()).then(|| message!("report-missing")),
        );
        lines.extend(block(&cards));
        lines
    }

    fn mathematics(&self) -> Vec<Message> {
        let Self { name, cards, symbols, per_card, reduced, maximal, .. } = self;
        let mut lines = vec![message!("report-sizes", name, cards, symbols, per_card)];
        lines.extend(self.note_lines());
        let rule = self.rule.wording();
        if self.valid {
            lines.push(message!("report-valid", rule));
        } else if self.rests_on_repairs {
            lines.push(message!("report-invalid-until-fixed", rule));
        } else {
            lines.push(message!("report-invalid", rule));
            return lines;
        }
        lines.extend(match (self.completion, &self.design) {
            (CompletionStatus::Whole, Some(design)) => Some(message!("report-whole-deck", design)),
            (_, Some(design)) => Some(message!("report-part-of-deck", design)),
            (CompletionStatus::Impossible, _) if self.rule == Rule::CLASSIC => {
                Some(message!("report-part-of-no-plane"))
            }
            (CompletionStatus::Impossible, _) => Some(message!("report-part-of-no-design")),
            _ => None,
        });
        lines.push(message!("report-reduced", reduced));
        lines.push(message!("report-maximal", maximal));
        lines
    }

    pub(crate) fn note_lines(&self) -> impl Iterator<Item = Message> {
        self.note_messages.iter().map(|note| indented(&message!("report-note", note)))
    }
}

fn indented(line: &Message) -> Message {
    message!("report-indented", line)
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.lines().iter().map(Message::to_string)).join("\n"))
    }
}
