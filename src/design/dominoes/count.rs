//! The exact number of ways to lay a whole set as one train, by the BEST theorem.

use super::{DominoFacts, set};

const MAX_NODES: usize = DominoFacts::MAX_COUNTED_DOUBLE + 1;

/// In decimal, since double-ten's count has 42 digits.
pub fn single_trains(double: usize) -> Option<String> {
    if !double.is_multiple_of(2) {
        // In an odd set each number must end a train, and a train has two ends. Only double-one has
        // so few numbers.
        return Some(if double == 1 { "2" } else { "0" }.into());
    }
    if double > DominoFacts::MAX_COUNTED_DOUBLE {
        return None;
    }
    let nodes = double + 1;
    let visits = double / 2;
    let trees = Tournament { nodes, in_edges: [0; MAX_NODES] }.trees(0, 1, visits);
    // At each number, the exits other than the spanning tree's may come in any order, and its
    // double may go in at any visit: visits! ways in all. The ring can then be opened at any of its
    // joints.
    let at_each_number = (0..nodes).flat_map(|_| 1..=visits as u128);
    Some(product(at_each_number.chain([trees, set(double).len() as u128])))
}

/// A direction for each tile that is not a double, as far as they have been chosen.
#[derive(Clone, Copy)]
struct Tournament {
    nodes: usize,
    /// For each node, the set of earlier nodes with an edge towards it, as bits.
    in_edges: [u16; MAX_NODES],
}

impl Tournament {
    /// The spanning trees of every way to finish with as many edges into each node as out of it,
    /// given that `node` has `left` more edges to send, to nodes from `from` on.
    fn trees(self, node: usize, from: usize, left: usize) -> u128 {
        let half = self.nodes / 2;
        if from == self.nodes {
            let next = node + 1;
            if left > 0 {
                return 0;
            } else if next == self.nodes {
                return self.spanning_trees();
            }
            let sent = next - self.in_edges[next].count_ones() as usize;
            return half.checked_sub(sent).map_or(0, |left| self.trees(next, next + 1, left));
        }
        // Nodes with the same incoming edges so far are interchangeable, so only how many of them
        // are picked matters.
        let sources = self.in_edges[from];
        let alike = self.in_edges[from..self.nodes].iter().take_while(|&&h| h == sources).count();
        let received = sources.count_ones() as usize;
        let min_picked = if node - received == half { alike } else { 0 };
        let max_picked = if received == half { 0 } else { alike.min(left) };
        let with_picked = |picked: usize| {
            let mut onward = self;
            onward.in_edges[from..from + picked].iter_mut().for_each(|set| *set |= 1 << node);
            let ways = (0..picked).fold(1, |ways, i| ways * (alike - i) / (i + 1));
            ways as u128 * onward.trees(node, from + alike, left - picked)
        };
        (min_picked..=max_picked).map(with_picked).sum()
    }

    /// Kirchhoff's determinant, by Bareiss's elimination, which stays in whole numbers. The graph
    /// is strongly connected, so no pivot is zero.
    fn spanning_trees(&self) -> u128 {
        let size = self.nodes - 1;
        let mut matrix = [[0_i64; MAX_NODES]; MAX_NODES];
        for later in 0..size {
            matrix[later][later] = (self.nodes / 2) as i64;
            for earlier in 0..later {
                let is_forward = self.in_edges[later] >> earlier & 1 == 1;
                let (from, to) = if is_forward { (earlier, later) } else { (later, earlier) };
                matrix[from][to] = -1;
            }
        }
        let mut pivot = 1;
        for step in 0..size {
            let top = matrix[step];
            for row in &mut matrix[step + 1..size] {
                for column in step + 1..size {
                    row[column] = (row[column] * top[step] - row[step] * top[column]) / pivot;
                }
            }
            pivot = top[step];
        }
        pivot.unsigned_abs().into()
    }
}

fn product(factors: impl Iterator<Item = u128>) -> String {
    let mut digits = vec![1];
    for factor in factors {
        let mut carry = 0;
        for digit in &mut digits {
            carry += *digit * factor;
            *digit = carry % 10;
            carry /= 10;
        }
        while carry > 0 {
            digits.push(carry % 10);
            carry /= 10;
        }
    }
    digits.iter().rev().map(u128::to_string).collect()
}
