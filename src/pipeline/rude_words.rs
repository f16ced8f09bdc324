//! Warns of cards whose letters spell a rude word, and looks for a seed that deals none.

use super::DeckSymbols;
use crate::design::{Deck, deal_faces};
use crate::error::{Setting, Warning, message};
use crate::phrase::numbered;
use crate::settings::Job;
use crate::symbols::RudeWords;

/// The search for a seed ends when it has dealt this many cards.
const MAX_CARDS_TRIED: usize = 30_000;

impl DeckSymbols {
    /// A warning, if any of the `printed` cards spells one.
    pub(super) fn rude_word_warning(&self, job: &Job, printed: &[usize]) -> Option<Warning> {
        let letters: Vec<Vec<Option<String>>> = (self.used().iter())
            .map(|symbol| symbol.faces.iter().map(RudeWords::letters).collect())
            .collect();
        // One letter spells nothing, and most decks have none.
        letters.iter().flatten().flatten().nth(1)?;
        let words = RudeWords::of(job.language());
        let counts: Vec<usize> = letters.iter().map(Vec::len).collect();
        let rude_cards = |deck: &Deck, seed: u64| -> Vec<(usize, Vec<&str>)> {
            let cards = deck.cards.iter().zip(deal_faces(deck, &counts, job.faces, seed));
            let spelt = cards.enumerate().filter_map(|(index, (symbols, faces))| {
                let shown = symbols.iter().zip(faces);
                let shown = shown.filter_map(|(&at, face)| letters.get(at)?.get(face)?.as_deref());
                Some((index, words.spelt_by(&shown.collect::<Vec<_>>())?))
            });
            spelt.collect()
        };
        let mut found = rude_cards(&self.deck, job.seed);
        found.retain(|(index, _)| printed.contains(index));
        if found.is_empty() {
            return None;
        }
        let is_clean = |&seed: &u64| {
            self.deck_with_seed(job, seed).is_some_and(|deck| rude_cards(&deck, seed).is_empty())
        };
        let tries =
            if job.fixed_deck.is_some() { 0 } else { MAX_CARDS_TRIED / self.deck.cards.len() };
        let hint = match (0..tries as u64).find(is_clean) {
            Some(seed) => message!("{option} {seed} has none", option = Setting::Seed, seed),
            None if tries > 0 => "no other deal that was tried is free of them, so take out a \
                                  letter or put fewer on a card"
                .into(),
            None => "the game works without any of its cards".into(),
        };
        Some(Warning::new(message!(
            "the letters on {cards} can spell a rude word ({letters}); {hint}",
            cards = numbered("card", found.iter().map(|(index, _)| index + 1)),
            letters = found
                .iter()
                .take(3)
                .map(|(_, used)| used.join(", "))
                .collect::<Vec<_>>()
                .join("; "),
            hint
        )))
    }
}
