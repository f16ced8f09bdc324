//! Sets of dominoes. Numbers are the nodes of a graph and tiles are its edges, so a train is an
//! Euler path.

mod count;
#[cfg(test)]
mod tests;

use serde::Serialize;

use crate::random::Random;

/// The numbers on a tile's two halves.
pub type DominoTile = [usize; 2];

/// The tiles from double-blank to this double, each with its smaller number first.
pub fn set(double: usize) -> Vec<DominoTile> {
    (0..=double).flat_map(|low| (low..=double).map(move |high| [low, high])).collect()
}

/// The figures of a set of dominoes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct DominoFacts {
    /// The highest number.
    pub double: usize,
    /// How many tiles there are.
    pub tiles: usize,
    /// The pips on all of them.
    pub pips: usize,
    /// On how many halves each number stands.
    pub appearances: usize,
    /// Whether the whole set can be laid as one closed ring.
    pub ring: bool,
    /// The fewest trains that use every tile.
    pub fewest_trains: usize,
    /// In decimal, the ways to lay the whole set as one train, counting both directions. `None`
    /// where that is too much work to count.
    pub trains: Option<String>,
}

impl DominoFacts {
    /// The largest even set whose trains are counted.
    pub const MAX_COUNTED_DOUBLE: usize = 10;

    pub(crate) fn of(double: usize) -> Self {
        let tiles = set(double);
        let trains = trains(double, 0);
        Self {
            double,
            tiles: tiles.len(),
            pips: tiles.iter().flatten().sum(),
            appearances: tiles.iter().flatten().filter(|&&half| half == double).count(),
            ring: matches!(&trains[..], [train] if is_closed(train)),
            fewest_trains: trains.len(),
            trains: count::single_trains(double),
        }
    }
}

/// Whether the last half of a train matches its first.
pub fn is_closed(train: &[DominoTile]) -> bool {
    train.first().zip(train.last()).is_some_and(|(first, last)| first[0] == last[1])
}

/// The whole set in the fewest trains, each tile turned to match the one before it.
pub fn trains(double: usize, seed: u64) -> Vec<Vec<DominoTile>> {
    let mut random = Random::new(seed, "domino trains", double as u64);
    let mut numbers: Vec<usize> = (0..=double).collect();
    random.shuffle(&mut numbers);
    let mut edges = set(double);
    let tiles = edges.len();
    // In an odd set every number must end a train. Extra edges between pairs of numbers make an
    // Euler circuit possible, and removing them from it leaves the trains.
    if !double.is_multiple_of(2) {
        edges.extend(numbers.as_chunks::<2>().0);
    }
    let mut ring = euler_circuit(&edges, numbers[0], &mut random);
    let is_link = |&(edge, _): &(usize, DominoTile)| edge >= tiles;
    let first_link = ring.iter().position(is_link).unwrap_or(0);
    ring.rotate_left(first_link);
    let trains = ring.split(is_link).filter(|train| !train.is_empty());
    trains.map(|train| train.iter().map(|&(_, tile)| tile).collect()).collect()
}

/// Hierholzer's algorithm: walk until stuck, then backtrack to where an unused edge branches off.
fn euler_circuit(
    edges: &[DominoTile],
    start: usize,
    random: &mut Random,
) -> Vec<(usize, DominoTile)> {
    let mut unused: Vec<usize> = (0..edges.len()).collect();
    random.shuffle(&mut unused);
    let mut walk = Vec::new();
    let mut circuit = Vec::new();
    let mut here = start;
    loop {
        if let Some(at) = unused.iter().position(|&edge| edges[edge].contains(&here)) {
            let edge = unused.remove(at);
            let there = edges[edge][0] + edges[edge][1] - here;
            walk.push((edge, [here, there]));
            here = there;
        } else if let Some((edge, [from, to])) = walk.pop() {
            circuit.push((edge, [to, from]));
            here = from;
        } else {
            return circuit;
        }
    }
}

/// One half of a tile: a number or symbol, and which of its faces shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Half {
    pub symbol: usize,
    pub face: usize,
}

/// Gives each half a face. A symbol's faces take turns along the trains, so they are spread evenly
/// and two halves that meet never show the same one.
pub fn with_faces(trains: &[Vec<DominoTile>], face_counts: &[usize]) -> Vec<Vec<[Half; 2]>> {
    let mut turns = vec![0; face_counts.len()];
    let mut next = |symbol: usize, skip: usize| {
        turns[symbol] += 1;
        Half { symbol, face: (turns[symbol] - 1 + skip) % face_counts[symbol].max(1) }
    };
    let blank = |tile: &DominoTile| tile.map(|symbol| Half { symbol, face: 0 });
    let mut faced: Vec<Vec<[Half; 2]>> =
        trains.iter().map(|train| train.iter().map(blank).collect()).collect();
    for train in &mut faced {
        for joint in
            train.as_flattened_mut().get_mut(1..).unwrap_or_default().as_chunks_mut::<2>().0
        {
            *joint = joint.map(|half| next(half.symbol, 0));
        }
    }
    for train in &mut faced {
        if let [first, .., last] = train.as_flattened_mut() {
            *last = next(last.symbol, 0);
            // With two faces, an open train starts on the second, as all its other tiles do.
            let skip = first.symbol != last.symbol && face_counts[first.symbol] == 2;
            *first = next(first.symbol, usize::from(skip));
        }
    }
    faced
}

/// Loop cards in the order of their ring: each row's answer beside the next row's question.
pub fn loop_ring(rows: usize) -> Vec<[Half; 2]> {
    let half = |row: usize, face| Half { symbol: row % rows, face };
    (0..rows).map(|row| [half(row, 1), half(row + 1, 0)]).collect()
}

/// The tiles of a ring in an order that hides the solution: no tile follows the one that it
/// answers.
pub fn scrambled<T: Copy>(ring: &[T], seed: u64) -> Vec<T> {
    let mut random = Random::new(seed, "loop order", 0);
    let mut order: Vec<usize> = (0..ring.len()).collect();
    // About one shuffle in three qualifies.
    for _ in 0..200 {
        random.shuffle(&mut order);
        if order.windows(2).all(|pair| pair[1] != (pair[0] + 1) % ring.len()) {
            break;
        }
    }
    order.into_iter().map(|index| ring[index]).collect()
}
