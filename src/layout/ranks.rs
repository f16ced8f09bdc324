//! Assigns size ranks over a whole deck, so that no piece is always the small one.
//!
//! Cards and pieces are the two sides of a graph, with an edge for each place on a card. Colouring
//! its edges gives every card each rank once, and every piece each rank equally often.

use super::tuning;
use crate::random::Random;

/// For each place on each card, its rank: from -1 for the card's smallest to 1 for its largest.
/// `solidities` has, for each piece, the share of its hull that is ink.
pub fn deal(solidities: &[f64], cards: &[Vec<usize>], seed: u64) -> Vec<Vec<f64>> {
    let mut random = Random::new(seed, "size ranks", 0);
    let mut colouring = Colouring::new(solidities.len(), cards, &mut random);
    colouring.even_out_ink(solidities, &mut random);
    let mut ranks: Vec<Vec<f64>> = (0..cards.len()).map(|card| colouring.ranks(card)).collect();
    balance(solidities.len(), cards, &mut ranks);
    ranks
}

/// One end of an edge.
#[derive(Clone, Copy)]
struct Edge {
    /// The vertex at its other end.
    to: usize,
    /// Its place on the card.
    place: usize,
}

/// No two edges at a vertex have one colour. A piece that is on more cards than there are colours
/// counts as several vertices.
struct Colouring<'a> {
    cards: &'a [Vec<usize>],
    colours: usize,
    /// For each vertex, its edges by colour. The cards come first.
    edges: Vec<Vec<Option<Edge>>>,
}

impl<'a> Colouring<'a> {
    /// König's method: where no colour is free at both ends of a new edge, a swap frees one.
    fn new(pieces: usize, cards: &'a [Vec<usize>], random: &mut Random) -> Self {
        let colours = cards.iter().map(Vec::len).max().unwrap_or(0);
        let mut this = Self { cards, colours, edges: vec![vec![None; colours]; cards.len()] };
        let mut vertices = vec![0; pieces];
        let mut seen = vec![0_usize; pieces];
        for (card, members) in cards.iter().enumerate() {
            for (place, &piece) in members.iter().enumerate() {
                if seen[piece].is_multiple_of(colours) {
                    vertices[piece] = this.edges.len();
                    this.edges.push(vec![None; colours]);
                }
                seen[piece] += 1;
                let vertex = vertices[piece];
                let start = random.below(colours);
                let free = |ends: &[usize]| {
                    let mut all = (start..colours).chain(0..start);
                    all.find(|&colour| ends.iter().all(|&end| this.edges[end][colour].is_none()))
                };
                let chosen = free(&[card, vertex]).or(free(&[card])).unwrap_or(start);
                let spare = free(&[vertex]).unwrap_or(start);
                if this.edges[vertex][chosen].is_some() {
                    this.swap(&this.chain(vertex, chosen, spare), chosen, spare);
                }
                this.edges[card][chosen] = Some(Edge { to: vertex, place });
                this.edges[vertex][chosen] = Some(Edge { to: card, place });
            }
        }
        this
    }

    /// The Kempe chain of `start`: the path or cycle that edges of two colours join to it.
    fn chain(&self, start: usize, a: usize, b: usize) -> Vec<usize> {
        let mut chain = vec![start];
        for mut colour in [a, b] {
            let mut at = start;
            while let Some(edge) = self.edges[at][colour] {
                if edge.to == start {
                    return chain;
                }
                chain.push(edge.to);
                at = edge.to;
                colour = a + b - colour;
            }
        }
        chain
    }

    fn swap(&mut self, chain: &[usize], a: usize, b: usize) {
        chain.iter().for_each(|&vertex| self.edges[vertex].swap(a, b));
    }

    /// Recolours so that a card whose pieces mostly have little ink shows its few solid ones large,
    /// and does not look emptier than the rest.
    fn even_out_ink(&mut self, solidities: &[f64], random: &mut Random) {
        let cards = self.cards;
        let colours = self.colours;
        if colours < 2 {
            return;
        }
        // The share of a card's area that goes to each rank, at the usual ratio of sizes.
        let areas = (0..colours).map(|colour| libm::pow(4.0, colour as f64 / (colours - 1) as f64));
        let total: f64 = areas.clone().sum();
        let shares: Vec<f64> = areas.map(|area| area / total).collect();
        let mean_solidity = solidities.iter().sum::<f64>() / solidities.len() as f64;
        let deficit = |this: &Self, card: usize, colour: usize| {
            this.edges[card][colour]
                .map_or(0.0, |edge| mean_solidity - solidities[cards[card][edge.place]])
        };
        let mut deficits: Vec<f64> = (0..cards.len())
            .map(|card| {
                (0..colours).map(|colour| shares[colour] * deficit(self, card, colour)).sum()
            })
            .collect();
        // The fourth power. `powi` may round differently on another platform.
        let cost = |deficit: f64| (0..2).fold(deficit.max(0.0), |power, _| power * power);
        // A chain may run through the whole deck, so a large deck gets fewer tries.
        for _ in 0..(tuning::RECOLOURINGS / cards.len()).min(100 * cards.len()) {
            let (a, b) = (random.below(colours), random.below(colours));
            let chain = self.chain(random.below(cards.len()), a, b);
            let after: Vec<(usize, f64)> = (chain.iter().filter(|&&vertex| vertex < cards.len()))
                .map(|&card| {
                    let change =
                        (shares[b] - shares[a]) * (deficit(self, card, a) - deficit(self, card, b));
                    (card, deficits[card] + change)
                })
                .collect();
            if after
                .iter()
                .map(|&(card, deficit)| cost(deficit) - cost(deficits[card]))
                .sum::<f64>()
                < 0.0
            {
                after.into_iter().for_each(|(card, deficit)| deficits[card] = deficit);
                self.swap(&chain, a, b);
            }
        }
    }

    /// A card's ranks by place, evenly spaced in the order of their colours.
    fn ranks(&self, card: usize) -> Vec<f64> {
        let mut ranks = vec![0.0; self.cards[card].len()];
        let last = ranks.len() as f64 - 1.0;
        for (order, edge) in self.edges[card].iter().flatten().enumerate() {
            ranks[edge.place] = (2.0 * order as f64 - last) / last.max(1.0);
        }
        ranks
    }
}

/// A piece on few cards gets only some of the ranks. Trading ranks within cards brings the mean and
/// the variance of each piece's ranks near those of all.
fn balance(pieces: usize, cards: &[Vec<usize>], ranks: &mut [Vec<f64>]) {
    let mut excess = vec![(0.0, 0.0); pieces];
    for (members, ranks) in cards.iter().zip(&*ranks) {
        let variance = ranks.iter().map(|rank| rank * rank).sum::<f64>() / ranks.len() as f64;
        for (&piece, rank) in members.iter().zip(ranks) {
            excess[piece].0 += rank;
            excess[piece].1 += rank * rank - variance;
        }
    }
    let cost =
        |(mean, variance): (f64, f64)| mean * mean + tuning::VARIANCE_WEIGHT * variance * variance;
    for _ in 0..tuning::RANK_SWAP_ROUNDS {
        for (members, ranks) in cards.iter().zip(&mut *ranks) {
            for (i, j) in (0..members.len()).flat_map(|i| (0..i).map(move |j| (i, j))) {
                let (a, b) = (excess[members[i]], excess[members[j]]);
                let change = (ranks[j] - ranks[i], ranks[j] * ranks[j] - ranks[i] * ranks[i]);
                let swapped = ((a.0 + change.0, a.1 + change.1), (b.0 - change.0, b.1 - change.1));
                let fairer = cost(swapped.0) + cost(swapped.1) < cost(a) + cost(b) - 1e-9;
                if fairer && members[i] != members[j] {
                    (excess[members[i]], excess[members[j]]) = swapped;
                    ranks.swap(i, j);
                }
            }
        }
    }
}
