//! Which face of a symbol each card shows.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::colouring::EdgeColouring;
use super::deck::Deck;
use super::halves::Halves;
use crate::random::Random;

/// How to deal symbols that have several faces, such as a picture and a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Faces {
    /// Spread the faces evenly over the deck and within each card.
    #[default]
    Mixed,
    /// Show the first face on one half of the cards, and the second on the other half.
    Split,
}

/// The face for each place on each card, given how many faces each symbol has.
pub fn deal_faces(
    deck: &Deck,
    face_counts: &[usize],
    mode: Faces,
    halves: Halves,
    seed: u64,
) -> Vec<Vec<usize>> {
    let mut faces: Vec<Vec<usize>> = deck.cards.iter().map(|card| vec![0; card.len()]).collect();
    let mut places_by_count: BTreeMap<usize, Vec<(usize, usize)>> = BTreeMap::new();
    for (card, symbols) in deck.cards.iter().enumerate() {
        for (place, &symbol) in symbols.iter().enumerate() {
            if let Some(&count) = face_counts.get(symbol).filter(|&&count| count > 1) {
                places_by_count.entry(count).or_default().push((card, place));
            }
        }
    }
    for (count, mut places) in places_by_count {
        let dealt = match mode {
            Faces::Split => {
                let is_second = halves.of(deck, face_counts, seed);
                places.iter().map(|&(card, _)| usize::from(is_second[card])).collect()
            }
            Faces::Mixed => {
                let mut random = Random::new(seed, "deal faces", count as u64);
                random.shuffle(&mut places);
                let edges = places.iter().map(|&(card, place)| [card, deck.cards[card][place]]);
                EdgeColouring::new(edges, count, &mut random).colours()
            }
        };
        for ((card, place), face) in places.into_iter().zip(dealt) {
            faces[card][place] = face;
        }
    }
    faces
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::catalogue::find;

    #[test]
    fn mixed_faces_are_even_on_every_card_and_for_every_symbol() {
        for (name, count) in
            [("classic-57", 2), ("classic-31", 4), ("classic-21", 2), ("triple-17", 3)]
        {
            let deck = find(name).unwrap().build();
            let faces =
                deal_faces(&deck, &vec![count; deck.symbols], Faces::Mixed, Halves::Blocking, 3);
            let mut tallies = vec![vec![0; count]; deck.symbols + deck.cards.len()];
            for (card, symbols) in deck.cards.iter().enumerate() {
                for (&symbol, &face) in symbols.iter().zip(&faces[card]) {
                    tallies[symbol][face] += 1;
                    tallies[deck.symbols + card][face] += 1;
                }
            }
            for tally in tallies {
                assert!(tally.iter().max().unwrap() - tally.iter().min().unwrap() <= 1, "{name}");
            }
        }
    }

    #[test]
    fn a_split_deck_changes_face_half_way() {
        let deck = find("classic-7").unwrap().build();
        let faces = deal_faces(&deck, &[2, 2, 3, 2, 2, 2, 1], Faces::Split, Halves::InOrder, 0);
        assert_eq!(faces[..4], [[0, 0, 0]; 4]);
        assert_eq!(faces[4..], [[1, 1, 0]; 3]);
    }

    #[test]
    fn the_faces_for_a_seed_never_change() {
        let deck = find("classic-7").unwrap().build();
        let faces = deal_faces(&deck, &[2, 2, 3, 2, 2, 3, 1], Faces::Mixed, Halves::Blocking, 7);
        assert_eq!(faces.concat(), [0, 2, 1, 1, 1, 0, 1, 0, 0, 0, 1, 2, 0, 1, 0, 0, 0, 0, 1, 1, 0]);
    }
}
