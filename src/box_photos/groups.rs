//! Groups blobs into symbols under the deck's rule, and keeps the cards that then obey it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::distances::BlobTable;

/// Groups that are further apart than this stay apart, even where the rule would join them.
const MAX_LINKAGE: f32 = 0.16;
/// Two photos of one symbol on one card are nearer than this.
const SAME_PRINT: f32 = 0.06;

/// Cards of which any two share exactly one symbol. All else is recognised by comparison with them.
#[derive(Default)]
pub struct Consensus {
    /// The symbols of each card.
    pub cards: Vec<Vec<usize>>,
    /// The blobs of each symbol.
    pub examples: Vec<Vec<usize>>,
}

impl Consensus {
    pub fn among(table: &BlobTable, sightings: impl IntoIterator<Item = usize>) -> Self {
        // A second photo of a card would share all of its symbols, which the rule forbids.
        let mut distinct: Vec<usize> = Vec::new();
        for sighting in sightings.into_iter().filter(|&it| table.on(it).len() == table.per_card) {
            if !distinct.iter().any(|&other| look_the_same(table, sighting, other)) {
                distinct.push(sighting);
            }
        }
        let (groups, shares) = link(table, &distinct);
        let breaches = |card: usize, kept: &[usize]| {
            kept.iter().filter(|&&other| other != card && !shares[card][other]).count()
        };
        let mut kept = distinct.clone();
        while let Some(worst) = kept.iter().copied().max_by_key(|&card| breaches(card, &kept))
            && breaches(worst, &kept) > 0
        {
            kept.retain(|&card| card != worst);
        }
        for card in distinct {
            if !kept.contains(&card) && breaches(card, &kept) == 0 {
                kept.push(card);
            }
        }
        let of_kept = |mut group: Vec<usize>| {
            group.retain(|&blob| kept.contains(&table.owners[blob]));
            (!group.is_empty()).then_some(group)
        };
        let examples: Vec<Vec<usize>> = groups.into_iter().filter_map(of_kept).collect();
        let symbols = |&card: &usize| {
            let is_on =
                |symbol: &usize| examples[*symbol].iter().any(|&it| table.owners[it] == card);
            (0..examples.len()).filter(is_on).collect()
        };
        Self { cards: kept.iter().map(symbols).collect(), examples }
    }
}

/// Whether most symbols of two sightings are alike, as large, and as far from the centre.
fn look_the_same(table: &BlobTable, a: usize, b: usize) -> bool {
    let is_same = |a: usize, b: usize| {
        let (first, second) = (&table.descriptors[a], &table.descriptors[b]);
        table.distance(a, b) < SAME_PRINT
            && (first.size / second.size).ln().abs() < 0.15
            && (first.centre.length() - second.centre.length()).abs() < 0.15
    };
    let others = table.on(b);
    2 * table.on(a).filter(|&a| others.clone().any(|b| is_same(a, b))).count() > table.per_card
}

/// Average linkage, which never puts a symbol twice on a card or gives two cards a second common
/// symbol. Returns the groups, and which two sightings share one.
fn link(table: &BlobTable, sightings: &[usize]) -> (Vec<Vec<usize>>, Vec<Vec<bool>>) {
    let count = sightings.iter().max().map_or(0, |last| last + 1);
    let mut shares = vec![vec![false; count]; count];
    (0..count).for_each(|card| shares[card][card] = true);
    let mut groups: Vec<Vec<usize>> = Vec::new();
    let mut nearest = BinaryHeap::new();
    let add = |group: Vec<usize>, groups: &mut Vec<Vec<usize>>, nearest: &mut BinaryHeap<_>| {
        for (at, other) in groups.iter().enumerate().filter(|(_, other)| !other.is_empty()) {
            let distance = table.mean_distance(&group, other);
            // Floats that are not negative are in the order of their bits.
            nearest.extend((distance < MAX_LINKAGE).then_some(Reverse((
                distance.to_bits(),
                at,
                groups.len(),
            ))));
        }
        groups.push(group);
    };
    for blob in sightings.iter().flat_map(|&sighting| table.on(sighting)) {
        add(vec![blob], &mut groups, &mut nearest);
    }
    while let Some(Reverse((_, a, b))) = nearest.pop() {
        let cards = |group: usize| groups[group].iter().map(|&blob| table.owners[blob]);
        let pairs = || cards(a).flat_map(|first| cards(b).map(move |second| (first, second)));
        if pairs().next().is_none() || pairs().any(|(first, second)| shares[first][second]) {
            continue;
        }
        for (first, second) in pairs() {
            (shares[first][second], shares[second][first]) = (true, true);
        }
        let joined = [a, b].map(|group| std::mem::take(&mut groups[group])).concat();
        add(joined, &mut groups, &mut nearest);
    }
    (groups, shares)
}
