//! Asks a person about a card that could not be read, one symbol at a time.
//!
//! Two symbols are together on only one card of the deck, so two answers settle a card, and one
//! often does.

use super::album::Album;
use super::identify::{MAX_MATCH, whole_deck};
use super::reading::{ReadCard, Reading};
use super::unread::UnreadCause;

const CHOICES: usize = 4;

/// A doubtful blob, and an example of the symbol that a person took it for, if any.
pub type BlobAnswer = (usize, Option<usize>);

pub struct Question {
    pub doubtful: usize,
    /// An example of each likely symbol, the likeliest first.
    pub choices: Vec<usize>,
}

impl Reading {
    /// Counts each card that the `answers` settle, and returns what to ask next.
    pub fn settle(&mut self, album: &Album, answers: &[BlobAnswer]) -> Option<Question> {
        let is_open =
            |why: UnreadCause| !matches!(why, UnreadCause::OtherDeck | UnreadCause::Misfit);
        let open: Vec<usize> =
            self.unread.iter().filter(|it| is_open(it.1)).map(|it| it.0).collect();
        let cards: Vec<_> = self.cards.iter().map(|card| card.symbols.clone()).collect();
        let deck = open.first().and_then(|_| whole_deck(&cards, self.examples.len()))?;
        let mut question = None;
        for sighting in open {
            // Where two cards overlap, a symbol may be the other's.
            let is_own = |&blob: &usize| {
                !album.sightings[sighting].is_shared(self.table.descriptors[blob].centre)
            };
            let blobs: Vec<usize> = self.table.on(sighting).filter(is_own).collect();
            match self.card_of(&blobs, answers, &deck) {
                Some(symbols) => self.count(sighting, symbols),
                None => question = question.or_else(|| self.question(&blobs, answers)),
            }
        }
        question
    }

    /// Each symbol by how far its nearest example is from `blob`.
    fn likeliest(&self, blob: usize) -> Vec<(f32, usize)> {
        let distance = |examples: &Vec<usize>| {
            examples.iter().map(|&it| self.table.distance(blob, it)).reduce(f32::min)
        };
        let symbols = self.examples.iter().enumerate();
        let mut ranked: Vec<_> = symbols.filter_map(|(at, it)| Some((distance(it)?, at))).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        ranked
    }

    fn card_of(
        &self,
        blobs: &[usize],
        answers: &[BlobAnswer],
        deck: &[Vec<usize>],
    ) -> Option<Vec<usize>> {
        let (mut sure, mut likely) = (Vec::new(), Vec::new());
        for &blob in blobs {
            match answers.iter().find(|answer| answer.0 == blob) {
                Some(&(_, same)) => sure.extend(
                    same.and_then(|same| self.examples.iter().position(|it| it.contains(&same))),
                ),
                None => likely.extend(
                    self.likeliest(blob).first().filter(|it| it.0 < MAX_MATCH).map(|it| it.1),
                ),
            }
        }
        sure.first()?;
        likely.retain(|symbol| !sure.contains(symbol));
        let votes = |card: &Vec<usize>| card.iter().filter(|it| likely.contains(it)).count();
        let mut cards: Vec<_> =
            deck.iter().filter(|card| sure.iter().all(|it| card.contains(it))).collect();
        cards.sort_by_key(|card| std::cmp::Reverse(votes(card)));
        let card = match cards[..] {
            [only] => only,
            [best, next, ..] if votes(best) >= votes(next) + 2 => best,
            _ => return None,
        };
        // A symbol that no photo has shown has no number among those that were read.
        card.iter().all(|&symbol| symbol < self.examples.len()).then(|| card.clone())
    }

    fn count(&mut self, sighting: usize, symbols: Vec<usize>) {
        self.unread.retain(|&(unread, _)| unread != sighting);
        match self.cards.iter_mut().find(|card| card.symbols == symbols) {
            Some(card) => card.sightings.push(sighting),
            None => self.cards.push(ReadCard { sightings: vec![sighting], symbols }),
        }
    }

    /// The blob that is nearest to some symbol is the one that a person can most surely name.
    fn question(&self, blobs: &[usize], answers: &[BlobAnswer]) -> Option<Question> {
        let open = blobs.iter().filter(|&&blob| answers.iter().all(|answer| answer.0 != blob));
        let nearest = |ranked: &[(f32, usize)]| ranked.first().map_or(f32::MAX, |it| it.0);
        let ranked = open.map(|&blob| (blob, self.likeliest(blob)));
        let (doubtful, ranked) = ranked.min_by(|a, b| nearest(&a.1).total_cmp(&nearest(&b.1)))?;
        let size = |blob: &usize| self.table.descriptors[*blob].size;
        let example = |&(_, symbol): &(f32, usize)| {
            self.examples[symbol].iter().copied().max_by(|a, b| size(a).total_cmp(&size(b)))
        };
        Some(Question {
            doubtful,
            choices: ranked.iter().take(CHOICES).filter_map(example).collect(),
        })
    }
}
