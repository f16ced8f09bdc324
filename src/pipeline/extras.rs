//! The key and the rules, as pages or as cards.

use super::{PackedCard, Pipeline, PreparedDeck, credit};
use crate::art::{Fonts, HanForms, Symbol};
use crate::design::Faces;
use crate::error::{Result, Setting, Warning, message};
use crate::page::Page;
use crate::phrase::{counted, sentence};
use crate::settings::{Extras, Job};
use crate::sheet::{self, Example, ExtraCards, Handout, Orientation, Side};

impl Pipeline<'_> {
    pub(super) fn extra_pages(
        &self,
        deck: &PreparedDeck,
        packed: &[PackedCard],
    ) -> Result<Vec<Page>> {
        let PreparedDeck { job, dealt, symbols, .. } = deck;
        let mut pages = Vec::new();
        if job.key {
            let subtitle = format!("The {} of this deck.", counted(symbols.len(), "symbol"));
            pages.extend(self.key(job, symbols, &subtitle)?);
        }
        if job.rules {
            let handout = self.handout(job, symbols, &what_a_match_is(deck))?;
            let (examples, is_split) = (self.examples(deck, packed)?, job.faces == Faces::Split);
            pages.push(sheet::rules(dealt.deck.rule, is_split, &job.front, &examples, &handout)?);
        }
        Ok(pages)
    }

    /// The fronts of the cards that follow each set's own.
    pub(super) fn extra_cards(
        &self,
        deck: &PreparedDeck,
        packed: &[PackedCard],
    ) -> Result<Vec<Side>> {
        let PreparedDeck { job, dealt, symbols, .. } = deck;
        let mut sides = Vec::new();
        if !job.has_extras(Extras::Cards) {
            return Ok(sides);
        }
        let colour = self.box_back(job)?.colour(None);
        let cards = ExtraCards { fonts: &self.fonts_for(job, symbols), front: &job.front, colour };
        if job.rules {
            let games = sheet::games(dealt.deck.rule, job.faces == Faces::Split);
            sides.extend(cards.rules(
                &what_a_match_is(deck),
                &self.examples(deck, packed)?,
                &games,
            )?);
        }
        if job.key {
            sides.extend(cards.key(symbols)?);
        }
        Ok(sides)
    }

    /// How many cards of rules and of the key follow each set's own.
    pub fn extra_card_count(&self, deck: &PreparedDeck) -> Result<usize> {
        Ok(self.extra_cards(deck, &[])?.len())
    }

    /// How many cards are on the sheets of a print of the `packed` ones.
    pub fn printed_count(&self, deck: &PreparedDeck, packed: &[PackedCard]) -> Result<usize> {
        Ok((packed.len() + self.extra_card_count(deck)?) * deck.job.sets.len())
    }

    /// Pages of all the symbols, with their names.
    pub fn key(&self, job: &Job, symbols: &[Symbol], subtitle: &str) -> Result<Vec<Page>> {
        sheet::key(symbols, job.front.background, &self.handout(job, symbols, subtitle)?)
    }

    fn fonts_for(&self, job: &Job, symbols: &[Symbol]) -> Fonts {
        let texts = symbols.iter().map(|symbol| symbol.name.as_str()).chain([job.title()]);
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

    /// As many cards as share a match, with the match ringed.
    fn examples(&self, deck: &PreparedDeck, packed: &[PackedCard]) -> Result<Vec<Example>> {
        // A trial with blank cards shows no examples, since it is there to come before any packing.
        if packed.iter().all(|card| card.placements.is_empty()) {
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

/// Warns of a key that would name photos as a camera does, such as IMG_0412.
pub(super) fn key_warning(deck: &PreparedDeck) -> Option<Warning> {
    let is_a_cameras = |name: &str| {
        let (letters, rest) = name.split_at(name.find(|c: char| !c.is_alphabetic()).unwrap_or(0));
        ["IMG", "DSC", "DSCN", "DSCF", "PXL", "P"].contains(&letters)
            && rest.chars().filter(char::is_ascii_digit).count() >= 4
    };
    let unnamed = deck.symbols.iter().find(|it| deck.job.key && is_a_cameras(&it.name))?;
    Some(Warning::new(message!(
        "{key} prints each picture's name, such as \"{name}\"; rename them, or leave it out",
        key = Setting::Key,
        name = unnamed.name
    )))
}

fn what_a_match_is(deck: &PreparedDeck) -> String {
    let has_faces = deck.symbols.iter().any(|symbol| symbol.faces.len() > 1);
    let changes =
        if has_faces { "It may be shown another way, turned" } else { "It may be turned" };
    let rule = sentence(&deck.dealt.deck.rule.to_string());
    format!("{rule} {changes}, larger or smaller, but the match is always there.")
}
