//! An edge colouring of a bipartite graph, such as that of cards and their symbols.

use std::collections::BTreeMap;

use crate::random::Random;

/// At every vertex, the counts of the colours differ by at most one. For that, each vertex is split
/// into nodes of at most `colours` edges, and the edges at a node all have different colours.
pub struct EdgeColouring {
    /// For each node, its edge of each colour.
    edge_at: Vec<Vec<Option<usize>>>,
    /// For each edge, its two nodes.
    ends: Vec<[usize; 2]>,
}

impl EdgeColouring {
    /// König's method: where no colour is free at both ends of a new edge, a swap frees one.
    ///
    /// This decides which face a seed puts on each card, so its result must never change.
    pub fn new(
        edges: impl Iterator<Item = [usize; 2]>,
        colours: usize,
        random: &mut Random,
    ) -> Self {
        let mut this = Self { edge_at: Vec::new(), ends: Vec::new() };
        let mut latest_node: BTreeMap<(usize, usize), usize> = BTreeMap::new();
        for (edge, vertices) in edges.enumerate() {
            let [from, to] = [0, 1].map(|side| {
                let node = latest_node.entry((side, vertices[side])).or_insert(usize::MAX);
                if this.edge_at.get(*node).is_none_or(|edges| edges.iter().all(Option::is_some)) {
                    *node = this.edge_at.len();
                    this.edge_at.push(vec![None; colours]);
                }
                *node
            });
            let start = random.below(colours);
            let [wanted, spare] = [from, to].map(|node| {
                let mut round = (start..colours).chain(0..start);
                round.find(|&colour| this.edge_at[node][colour].is_none()).unwrap_or(start)
            });
            this.swap(&this.chain(to, wanted, spare), wanted, spare);
            this.edge_at[from][wanted] = Some(edge);
            this.edge_at[to][wanted] = Some(edge);
            this.ends.push([from, to]);
        }
        this
    }

    /// The colour of each edge.
    pub fn colours(&self) -> Vec<usize> {
        let mut colours = vec![0; self.ends.len()];
        for (colour, edge) in self.edge_at.iter().flat_map(|edges| edges.iter().enumerate()) {
            edge.iter().for_each(|&edge| colours[edge] = colour);
        }
        colours
    }

    /// The node of an edge on the graph's first side.
    pub fn first_node(&self, edge: usize) -> usize {
        self.ends[edge][0]
    }

    /// A node's edges, by colour.
    pub fn edges_at(&self, node: usize) -> &[Option<usize>] {
        &self.edge_at[node]
    }

    /// The Kempe chain of `start`: the nodes that edges of colours `a` and `b` join to it.
    pub fn chain(&self, start: usize, a: usize, b: usize) -> Vec<usize> {
        let mut chain = vec![start];
        for mut colour in [a, b] {
            let mut node = start;
            while let Some(edge) = self.edge_at[node][colour] {
                node = self.ends[edge][0] + self.ends[edge][1] - node;
                if node == start {
                    return chain;
                }
                chain.push(node);
                colour = a + b - colour;
            }
        }
        chain
    }

    /// Exchanges two colours along their Kempe chain, which keeps the colouring valid.
    pub fn swap(&mut self, chain: &[usize], a: usize, b: usize) {
        chain.iter().for_each(|&node| self.edge_at[node].swap(a, b));
    }
}
