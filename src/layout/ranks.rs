//! Assigns size ranks over a whole deck, so that no piece is always the small one.
//!
//! Cards and pieces are the two sides of a graph, with an edge for each place on a card. Colouring
//! its edges gives every card each rank once, and every piece each rank equally often.

use super::tuning;
use crate::design::colouring::EdgeColouring;
use crate::random::Random;

/// For each place on each card, its rank: from -1 for the card's smallest to 1 for its largest.
/// `solidities` has, for each piece, the share of its hull that is ink.
pub fn deal(solidities: &[f64], cards: &[Vec<usize>], seed: u64) -> Vec<Vec<f64>> {
    let mut random = Random::new(seed, "size ranks", 0);
    let mut colouring = RankColouring::new(cards, &mut random);
    colouring.even_out_ink(solidities, &mut random);
    let mut ranks: Vec<Vec<f64>> = (0..cards.len()).map(|card| colouring.ranks(card)).collect();
    balance(solidities.len(), cards, &mut ranks);
    ranks
}

/// A colouring with a colour for each rank. A card has no more edges than that, so it is one node.
struct RankColouring<'a> {
    cards: &'a [Vec<usize>],
    colours: usize,
    graph: EdgeColouring,
    /// The card of each edge, and its place on that card.
    places: Vec<(usize, usize)>,
    /// The node of each card that is not empty.
    nodes: Vec<Option<usize>>,
}

impl<'a> RankColouring<'a> {
    fn new(cards: &'a [Vec<usize>], random: &mut Random) -> Self {
        let colours = cards.iter().map(Vec::len).max().unwrap_or(0);
        let places_of = |card: usize| (0..cards[card].len()).map(move |place| (card, place));
        let places: Vec<(usize, usize)> = (0..cards.len()).flat_map(places_of).collect();
        let edges = places.iter().map(|&(card, place)| [card, cards[card][place]]);
        let graph = EdgeColouring::new(edges, colours, random);
        let mut nodes = vec![None; cards.len()];
        for (edge, &(card, _)) in places.iter().enumerate() {
            nodes[card] = Some(graph.first_node(edge));
        }
        Self { cards, colours, graph, places, nodes }
    }

    /// The place on a card that has this colour.
    fn place(&self, card: usize, colour: usize) -> Option<usize> {
        Some(self.places[self.graph.edges_at(self.nodes[card]?)[colour]?].1)
    }

    /// `None` for a node of a piece.
    fn card_at(&self, node: usize) -> Option<usize> {
        let &edge = self.graph.edges_at(node).iter().flatten().next()?;
        (self.graph.first_node(edge) == node).then_some(self.places[edge].0)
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
            this.place(card, colour)
                .map_or(0.0, |place| mean_solidity - solidities[cards[card][place]])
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
            let Some(start) = self.nodes[random.below(cards.len())] else { continue };
            let chain = self.graph.chain(start, a, b);
            let after: Vec<(usize, f64)> = (chain.iter().filter_map(|&node| self.card_at(node)))
                .map(|card| {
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
                self.graph.swap(&chain, a, b);
            }
        }
    }

    /// A card's ranks by place, evenly spaced in the order of their colours.
    fn ranks(&self, card: usize) -> Vec<f64> {
        let mut ranks = vec![0.0; self.cards[card].len()];
        let last = ranks.len() as f64 - 1.0;
        let places = (0..self.colours).filter_map(|colour| self.place(card, colour));
        for (order, place) in places.enumerate() {
            ranks[place] = (2.0 * order as f64 - last) / last.max(1.0);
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
