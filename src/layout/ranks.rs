//! Deals sizes over a whole deck, so that no piece is always the small one.
//!
//! Cards and pieces are the two sides of a graph, with an edge for each place on a card. Colouring
//! its edges gives every card each rank once, and every piece each rank equally often.

use crate::random::Random;

/// For each place on each card, its rank: from -1 for the card's smallest to 1 for its largest.
pub fn deal(pieces: usize, cards: &[Vec<usize>], seed: u64) -> Vec<Vec<f64>> {
    let mut random = Random::new(seed, "size ranks", 0);
    let mut ranks: Vec<Vec<f64>> = colour(pieces, cards, &mut random)
        .iter()
        .map(|colours| {
            let last = colours.len() as f64 - 1.0;
            let below = |colour| colours.iter().filter(|&other| other < colour).count() as f64;
            colours.iter().map(|colour| (2.0 * below(colour) - last) / last.max(1.0)).collect()
        })
        .collect();
    balance(pieces, cards, &mut ranks);
    ranks
}

/// König's edge colouring. A piece that is on more cards than there are colours counts as several.
fn colour(pieces: usize, cards: &[Vec<usize>], random: &mut Random) -> Vec<Vec<usize>> {
    let colours = cards.iter().map(Vec::len).max().unwrap_or(0);
    // For each vertex and colour, the vertex at that edge's other end, and its place on the card.
    let mut edges: Vec<Vec<Option<(usize, usize)>>> = vec![vec![None; colours]; cards.len()];
    let (mut vertices, mut seen) = (vec![0; pieces], vec![0; pieces]);
    for (card, members) in cards.iter().enumerate() {
        for (place, &piece) in members.iter().enumerate() {
            if seen[piece] % colours == 0 {
                vertices[piece] = edges.len();
                edges.push(vec![None; colours]);
            }
            seen[piece] += 1;
            let (vertex, start) = (vertices[piece], random.below(colours));
            let free = |at: usize| {
                (start..colours).chain(0..start).find(|&c| edges[at][c].is_none()).unwrap_or(start)
            };
            let (chosen, spare) = (free(card), free(vertex));
            // Swap the two colours along the path from the piece, which never reaches this card.
            let (mut at, mut follow) = (Some(vertex), chosen);
            while let Some(here) = at {
                at = edges[here][follow].map(|(next, _)| next);
                edges[here].swap(chosen, spare);
                follow = chosen + spare - follow;
            }
            edges[card][chosen] = Some((vertex, place));
            edges[vertex][chosen] = Some((card, place));
        }
    }
    let by_place = |(members, edges): (&Vec<usize>, &Vec<Option<(usize, usize)>>)| {
        let mut colours = vec![0; members.len()];
        for (colour, edge) in edges.iter().enumerate() {
            edge.iter().for_each(|&(_, place)| colours[place] = colour);
        }
        colours
    };
    cards.iter().zip(&edges).map(by_place).collect()
}

/// A piece on few cards gets only some of the ranks. Trading ranks within cards brings the mean and
/// the variance of each piece's ranks near those of all.
fn balance(pieces: usize, cards: &[Vec<usize>], ranks: &mut [Vec<f64>]) {
    const ROUNDS: usize = 8;
    const VARIANCE_WEIGHT: f64 = 0.5;
    let mut excess = vec![(0.0, 0.0); pieces];
    for (members, ranks) in cards.iter().zip(&*ranks) {
        let variance = ranks.iter().map(|rank| rank * rank).sum::<f64>() / ranks.len() as f64;
        for (&piece, rank) in members.iter().zip(ranks) {
            excess[piece].0 += rank;
            excess[piece].1 += rank * rank - variance;
        }
    }
    let cost = |(mean, variance): (f64, f64)| mean * mean + VARIANCE_WEIGHT * variance * variance;
    for _ in 0..ROUNDS {
        for (members, ranks) in cards.iter().zip(&mut *ranks) {
            for (i, j) in (0..members.len()).flat_map(|i| (0..i).map(move |j| (i, j))) {
                let (a, b) = (excess[members[i]], excess[members[j]]);
                let change = (ranks[j] - ranks[i], ranks[j] * ranks[j] - ranks[i] * ranks[i]);
                let traded = ((a.0 + change.0, a.1 + change.1), (b.0 - change.0, b.1 - change.1));
                if cost(traded.0) + cost(traded.1) < cost(a) + cost(b) - 1e-9 {
                    (excess[members[i]], excess[members[j]]) = traded;
                    ranks.swap(i, j);
                }
            }
        }
    }
}
