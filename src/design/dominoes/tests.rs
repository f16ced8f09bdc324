use super::*;

#[test]
fn sets_have_their_known_sizes() {
    for double in 1..=18 {
        let tiles = set(double);
        assert_eq!(tiles.len(), (double + 1) * (double + 2) / 2);
        for number in 0..=double {
            assert_eq!(tiles.iter().flatten().filter(|&&half| half == number).count(), double + 2);
        }
    }
    let figures = [6, 9, 12, 15, 18].map(DominoFacts::of).map(|f| (f.tiles, f.pips, f.ring));
    let known = [
        (28, 168, true),
        (55, 495, false),
        (91, 1092, true),
        (136, 2040, false),
        (190, 3420, true),
    ];
    assert_eq!(figures, known);
}

#[test]
fn every_train_is_legal_and_together_they_use_the_set() {
    for (double, seed) in (1..=18_usize).flat_map(|n| (0..20).map(move |seed| (n, seed))) {
        let trains = trains(double, seed);
        let is_even = double.is_multiple_of(2);
        assert_eq!(trains.len(), if is_even { 1 } else { double.div_ceil(2) });
        for train in &trains {
            assert!(train.windows(2).all(|pair| pair[0][1] == pair[1][0]));
            assert_eq!(is_closed(train), is_even);
        }
        let mut used: Vec<DominoTile> =
            trains.concat().iter().map(|&[a, b]| [a.min(b), a.max(b)]).collect();
        used.sort_unstable();
        assert_eq!(used, set(double));
    }
    assert_ne!(trains(6, 0), trains(6, 1));
}

#[test]
fn the_train_for_a_seed_never_changes() {
    let joints: String = trains(6, 0)[0].iter().map(|tile| tile[0].to_string()).collect();
    assert_eq!(joints, "2110435644266330255145006132");
}

/// Counts trains by laying the tiles in every possible way.
fn count_trains_by_brute_force(end: Option<usize>, left: &[DominoTile]) -> u64 {
    let mut count = u64::from(left.is_empty());
    for (index, &[a, b]) in left.iter().enumerate() {
        for [near, far] in [[a, b], [b, a]].into_iter().take(if a == b { 1 } else { 2 }) {
            if end.is_none_or(|end| end == near) {
                count += count_trains_by_brute_force(
                    Some(far),
                    &[&left[..index], &left[index + 1..]].concat(),
                );
            }
        }
    }
    count
}

#[test]
fn trains_are_counted_exactly() {
    let count = count::single_trains;
    for double in 1..=4 {
        assert_eq!(
            count(double),
            Some(count_trains_by_brute_force(None, &set(double)).to_string())
        );
    }
    assert_eq!(count(6).unwrap(), "7959229931520");
    assert_eq!(count(8).unwrap(), "10752728122249860612096000");
    assert_eq!(count(10).unwrap(), "829276462388385539562198269952000000000000");
    assert_eq!((count(12), count(17)), (None, Some("0".into())));
}

/// Leads a double as a spinner with four arms, and plays at random until no tile fits. Gives the
/// pips on the table, if the game was blocked with tiles left over.
fn blocked_game(double: usize, seed: u64) -> Option<usize> {
    let mut random = Random::new(seed, "blocked game", 0);
    let spinner = random.below(double + 1);
    let mut hands = set(double);
    hands.retain(|&tile| tile != [spinner; 2]);
    let mut ends = [spinner; 4];
    let mut pips = 2 * spinner;
    loop {
        random.shuffle(&mut hands);
        random.shuffle(&mut ends);
        let fits = |(at, tile): (usize, &DominoTile)| {
            Some((at, ends.iter().position(|e| tile.contains(e))?))
        };
        let Some((at, arm)) = hands.iter().enumerate().find_map(fits) else {
            return (!hands.is_empty()).then_some(pips);
        };
        let [a, b] = hands.swap_remove(at);
        ends[arm] = a + b - ends[arm];
        pips += a + b;
    }
}

#[test]
fn clarks_law_holds_for_even_sets_and_not_for_double_nine() {
    let totals =
        |double| (0..1000).filter_map(|seed| blocked_game(double, seed)).collect::<Vec<_>>();
    for totals in [6, 8, 12].map(totals) {
        assert!(totals.len() > 100 && totals.iter().all(|pips| pips.is_multiple_of(2)));
    }
    assert!(totals(9).iter().any(|pips| !pips.is_multiple_of(2)));
}

#[test]
fn faces_are_spread_evenly_and_differ_where_halves_meet() {
    for (double, faces) in (1..=9).flat_map(|n| (2..=5).map(move |faces| (n, faces))) {
        let trains = with_faces(&trains(double, 5), &vec![faces; double + 1]);
        let mut tallies = vec![vec![0; faces]; double + 1];
        for train in &trains {
            for (tile, next) in train.iter().zip(train.iter().cycle().skip(1)) {
                assert_ne!(tile[1], next[0]);
                assert!(faces != 2 || tile[0].face != tile[1].face, "a picture and a word on each");
                tile.iter().for_each(|half| tallies[half.symbol][half.face] += 1);
            }
        }
        for tally in tallies {
            assert!(tally.iter().max().unwrap() - tally.iter().min().unwrap() <= 1);
        }
    }
}

#[test]
fn loop_cards_close_into_exactly_one_ring_that_the_sheet_hides() {
    for rows in 4..40 {
        let tiles = scrambled(&loop_ring(rows), rows as u64);
        let answer_to =
            |at: &usize| tiles.iter().position(|tile| tile[0] == Half { face: 1, ..tiles[*at][1] });
        let mut walk = std::iter::successors(answer_to(&0), answer_to);
        assert_eq!(walk.position(|at| at == 0), Some(rows - 1));
        assert!((0..rows).all(|at| answer_to(&at) != Some(at + 1)));
    }
}
