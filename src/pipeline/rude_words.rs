//! Finds cards whose letters spell a rude word, and a seed that deals none.

use super::DeckSymbols;
use crate::design::Deck;
use crate::error::{Warning, message};
use crate::settings::Job;
use crate::symbols::RudeWords;

/// The search for a seed ends when it has dealt this many cards.
const MAX_CARDS_TRIED: usize = 30_000;

/// The letters among a deck's symbols, and the words that they must not spell.
struct Spelling<'a> {
    job: &'a Job,
    /// By symbol and face.
    letters: Vec<Vec<Option<String>>>,
    words: RudeWords,
}

impl<'a> Spelling<'a> {
    /// `None` for a deck of fewer than two letters, as most are.
    fn of(dealt: &DeckSymbols, job: &'a Job) -> Option<Self> {
        let letters: Vec<Vec<Option<String>>> = (dealt.used().iter())
            .map(|symbol| symbol.faces.iter().map(RudeWords::letters).collect())
            .collect();
        letters.iter().flatten().flatten().nth(1)?;
        Some(Self { job, letters, words: RudeWords::of(job.language()) })
    }

    /// The index of each card that spells one, with the letters that do.
    fn rude_cards(&self, deck: &Deck, seed: u64) -> Vec<(usize, Vec<&str>)> {
        let counts: Vec<usize> = self.letters.iter().map(Vec::len).collect();
        let cards = deck.cards.iter().zip(self.job.deal_faces(deck, &counts, seed));
        let spelt = cards.enumerate().filter_map(|(index, (symbols, faces))| {
            let shown = symbols.iter().zip(faces);
            let shown = shown.filter_map(|(&at, face)| self.letters.get(at)?.get(face)?.as_deref());
            Some((index, self.words.spelt_by(&shown.collect::<Vec<_>>())?))
        });
        spelt.collect()
    }
}

impl DeckSymbols {
    /// The first seed from `start` on that deals no rude word, if one is soon found.
    pub fn clean_seed_from(&self, job: &Job, start: u64) -> Option<u64> {
        let Some(spelling) = Spelling::of(self, job) else { return Some(start) };
        let seeds = (start..=u64::MAX).take(MAX_CARDS_TRIED / self.deck.cards.len());
        let mut decks = seeds.map_while(|seed| Some((seed, self.deck_with_seed(job, seed)?)));
        decks.find(|(seed, deck)| spelling.rude_cards(deck, *seed).is_empty()).map(|it| it.0)
    }

    /// The first clean deal, unless the user has chosen a seed.
    pub(super) fn without_rude_words(mut self, job: &Job) -> Self {
        if job.layered.seed.is_none()
            && !job.anyway
            && let Some(seed) = self.clean_seed_from(job, job.seed).filter(|&it| it != job.seed)
            && let Some(deck) = self.deck_with_seed(job, seed)
        {
            self.notes.push(message!("dealt-without-rude-words", seed));
            (self.deck, self.seed) = (deck, seed);
        }
        self
    }

    /// A warning, if any of the `printed` cards spells one.
    pub(super) fn rude_word_warning(&self, job: &Job, printed: &[usize]) -> Option<Warning> {
        let spelling = Spelling::of(self, job)?;
        let mut found = spelling.rude_cards(&self.deck, self.seed);
        found.retain(|(index, _)| printed.contains(index));
        if found.is_empty() {
            return None;
        }
        let hint = match self.clean_seed_from(job, 0) {
            Some(seed) => message!("seed-has-no-rude-word", seed),
            None if job.fixed_deck.is_some() => message!("leave-out-rude-cards"),
            None => message!("no-deal-without-rude-words"),
        };
        let examples: Vec<String> = found.iter().take(3).map(|(_, used)| used.join(", ")).collect();
        Some(Warning::new(message!(
            "cards-spell-rude-word",
            cards = Vec::from_iter(found.iter().map(|(index, _)| index + 1)),
            letters = examples.join("; "),
            hint
        )))
    }
}
