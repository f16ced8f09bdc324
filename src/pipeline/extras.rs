//! The key and the rules, as pages or as cards.

use super::{PackedCard, Pipeline, PreparedDeck, credit};
use crate::art::{Fonts, HanForms, Symbol};
use crate::design::Faces;
use crate::document::Page;
use crate::error::Result;
use crate::language::text;
use crate::settings::{Extras, Job};
use crate::sheet::{self, Example, ExtraCards, Game, Handout, Labels, Orientation, Side};

impl Pipeline<'_> {
    pub(super) fn extra_pages(
        &self,
        deck: &PreparedDeck,
        examples: &[Example],
    ) -> Result<Vec<Page>> {
        let PreparedDeck { job, symbols, .. } = deck;
        let mut pages = Vec::new();
        if job.key {
            let subtitle = text!(job.language(), "key-subtitle", count = symbols.len());
            pages.extend(self.key(job, symbols, &subtitle)?);
        }
        if job.rules {
            let handout = self.handout(job, symbols, &what_a_match_is(deck))?;
            let row = Example::row(examples, &job.front, &handout);
            pages.extend(sheet::rules(&games(deck), row, &handout)?);
        }
        Ok(pages)
    }

    /// The fronts of the cards that follow each set's own.
    pub(super) fn extra_cards(
        &self,
        deck: &PreparedDeck,
        examples: &[Example],
    ) -> Result<Vec<Side>> {
        let PreparedDeck { job, symbols, .. } = deck;
        let mut sides = Vec::new();
        if !job.has_extras(Extras::Cards) {
            return Ok(sides);
        }
        let colour = self.box_back(job)?.colour(None);
        let cards = ExtraCards { fonts: &self.fonts_for(job, symbols), front: &job.front, colour };
        if job.rules {
            if job.rules_text.is_none() {
                let heading = text!(job.language(), "rules-heading");
                sides.push(cards.first_card(&heading, &what_a_match_is(deck), examples)?);
            }
            sides.extend(cards.games(&games(deck))?);
        }
        if job.key {
            sides.extend(cards.key(symbols, labels(job))?);
        }
        Ok(sides)
    }

    /// How many cards of rules and of the key follow each set's own. It takes laying them out,
    /// since a long text goes on to another card.
    pub fn extra_card_count(&self, deck: &PreparedDeck) -> Result<usize> {
        Ok(self.extra_cards(deck, &[])?.len())
    }

    /// Pages of all the symbols, with their names.
    pub fn key(&self, job: &Job, symbols: &[Symbol], subtitle: &str) -> Result<Vec<Page>> {
        sheet::key(
            symbols,
            labels(job),
            job.front.background,
            &self.handout(job, symbols, subtitle)?,
        )
    }

    fn fonts_for(&self, job: &Job, symbols: &[Symbol]) -> Fonts {
        let texts = symbols
            .iter()
            .map(|symbol| symbol.name.as_str())
            .chain([job.title()])
            .chain(job.rules_text.as_deref());
        self.fonts().with_han(HanForms::of(texts))
    }

    fn handout(&self, job: &Job, symbols: &[Symbol], subtitle: &str) -> Result<Handout> {
        Handout::new(
            &self.fonts_for(job, symbols),
            &job.setup,
            Orientation::Portrait,
            job.title(),
            subtitle,
            credit(job, symbols),
        )
    }

    /// As many cards as share a match, with the match ringed, if the rules show them.
    pub(super) fn examples(&self, deck: &PreparedDeck) -> Result<Vec<Example>> {
        let job = &deck.job;
        let has_own_rule_cards = job.extras == Extras::Cards && job.rules_text.is_some();
        if !job.rules || has_own_rule_cards {
            return Ok(Vec::new());
        }
        // The last card stands with the first, so that a split deck shows both of its halves.
        let last = deck.dealt.deck.cards.len().saturating_sub(1);
        let others = deck.dealt.deck.rule.cards.saturating_sub(1).min(last);
        let shown: Vec<usize> = (0..others).chain([last]).collect();
        let example = |card: &PackedCard| Example {
            symbols: card.drawing.clone(),
            rings: deck.shared(card, &shown),
        };
        Ok(deck.pack(&shown, self.progress)?.iter().map(example).collect())
    }
}

fn labels(job: &Job) -> Labels {
    Labels { language: job.language(), in_school_letters: job.style.words.early_readers }
}

fn games(PreparedDeck { job, dealt, .. }: &PreparedDeck) -> Vec<Game> {
    match &job.rules_text {
        Some(rules) => sheet::own_games(rules),
        None => sheet::card_games(job.language(), dealt.deck.rule, job.faces == Faces::Split),
    }
}

/// The user's own rules stand alone, since they may be in any language.
fn what_a_match_is(PreparedDeck { job, dealt, symbols, .. }: &PreparedDeck) -> String {
    let changes = match symbols.iter().any(|symbol| symbol.faces.len() > 1) {
        _ if job.rules_text.is_some() => return String::new(),
        true => "rules-other-faces",
        false if job.constraints.rotation > 0.0 => "rules-turned",
        false => "rules-unchanged",
    };
    ["rules-rule", changes].map(|id| sheet::for_rule(job.language(), id, dealt.deck.rule)).join(" ")
}
