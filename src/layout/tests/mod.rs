mod reference;
mod shapes;

use std::sync::Mutex;

use fearless_simd::Level;
use kurbo::{Point, Rect, Shape as _, Vec2};

use super::body::Detail;
use super::energy::Energy;
use super::lbfgs::Lbfgs;
use super::proof::{PlacedBody, violations};
use super::*;
use crate::geometry::{Shape, Silhouette};
use reference::check;
use shapes::{awkward, block, draw, ring};

const SHAPES: [Shape; 4] = [Shape::Circle, Shape::Hexagon, Shape::Square, Shape::Rectangle];

fn shaped(shape: Shape) -> Constraints {
    let elongation = if shape == Shape::Rectangle { (0.0, 40.0).into() } else { Vec2::ZERO };
    Constraints { shape, elongation, ..constraints() }
}

fn constraints() -> Constraints {
    Constraints { effort: Effort::Draft, seed: 1, ..Constraints::circle(85.0) }
}

fn pack(
    pieces: &[Piece],
    cards: &[Vec<usize>],
    wanted: &[usize],
    constraints: &Constraints,
) -> Result<Vec<Vec<Placement>>, LayoutError> {
    Packer::new(pieces.to_vec(), cards.to_vec(), constraints.clone())?.pack(wanted, |_| Ok(()))
}

fn pieces_of(silhouettes: &[Silhouette]) -> Vec<Piece> {
    silhouettes
        .iter()
        .map(|silhouette| Piece { silhouette: silhouette.clone(), emphasis: 1.0, max_turn: 180.0 })
        .collect()
}

/// One card of all the pieces.
fn pack_card(pieces: &[Piece], constraints: &Constraints) -> Result<Vec<Placement>, LayoutError> {
    Ok(pack(pieces, &[(0..pieces.len()).collect()], &[0], constraints)?.remove(0))
}

fn problem<'a>(
    pieces: &'a [Piece],
    bodies: &'a [Body],
    constraints: &'a Constraints,
) -> PackingProblem<'a> {
    let terms = |index| PieceTerms::new(index, &pieces[index], 0.0);
    let member = |index| CardPiece { terms: terms(index), body: &bodies[index] };
    PackingProblem::new((0..pieces.len()).map(member).collect(), constraints)
}

/// The plane of a prime order.
fn plane(q: usize) -> Vec<Vec<usize>> {
    let sloped = (0..q * q)
        .map(|i| (0..q).map(|x| x * q + (i / q * x + i) % q).chain([q * q + i / q]).collect());
    let upright = (0..q).map(|x| (x * q..x * q + q).chain([q * q + q]).collect());
    sloped.chain(upright).chain([(q * q..=q * q + q).collect()]).collect()
}

fn solidities(count: usize) -> Vec<f64> {
    let mut random = Random::new(0, "solidities", 0);
    (0..count).map(|_| random.between(0.3, 1.0)).collect()
}

#[test]
fn awkward_shapes_keep_the_gap_the_margin_and_the_reserved_discs() {
    for (seed, count) in [1, 2, 3, 4, 5, 6, 8, 8, 8, 12, 20, 35].into_iter().enumerate() {
        let mut random = Random::new(seed as u64, "awkward", 0);
        let silhouettes: Vec<_> = (0..count).map(|_| awkward(&mut random)).collect();
        let mut pieces = pieces_of(&silhouettes);
        pieces[random.below(count)].emphasis = random.between(0.25, 4.0);
        let discs = [Circle::new((0.0, 36.0), 4.0), Circle::new((-37.0, 5.0), 2.0)];
        let constraints = Constraints {
            gap: [2.0, 0.0, 4.0, 0.5][seed / 3],
            margin: random.between(0.0, 6.0),
            size_ratio: random.between(1.0, 3.0),
            reserved: discs[..random.below(3)].to_vec(),
            seed: seed as u64,
            ..shaped(SHAPES[seed % 4])
        };
        let card = pack_card(&pieces, &constraints).unwrap();
        assert!(card.iter().map(|placement| placement.piece).eq(0..count));
        check(&pieces, &card, &constraints);
    }
}

#[test]
fn every_shape_of_card_is_filled_to_its_own_edge() {
    let silhouettes: Vec<_> = (0..8).map(|i| block(200, 80 + 15 * i)).collect();
    let pieces = pieces_of(&silhouettes);
    for shape in SHAPES {
        let constraints = shaped(shape);
        let card = pack_card(&pieces, &constraints).unwrap();
        let (gap, margin) = check(&pieces, &card, &constraints);
        assert!(gap < 2.15 && margin < 3.1, "{gap} and {margin}");
        let ink: f64 = card.iter().map(|placement| placement.size * placement.size).sum();
        assert!(ink / (card_shape::area(&constraints) * 42.5 * 42.5) > 0.5, "{ink} on {shape:?}");
    }
}

#[test]
fn with_no_margin_symbols_keep_out_of_a_rectangles_rounded_corners() {
    let pieces = pieces_of(&vec![block(200, 200); 6]);
    let upright =
        Constraints { margin: 0.0, rotation: 0.0, size_ratio: 1.0, ..shaped(Shape::Rectangle) };
    let (_, margin) = check(&pieces, &pack_card(&pieces, &upright).unwrap(), &upright);
    assert!(margin < 0.5, "{margin}");
}

#[test]
fn the_fallback_meets_the_constraints() {
    let mut random = Random::new(0, "fall-back", 0);
    for (shape, count) in SHAPES.into_iter().zip([1, 35, 7, 20]) {
        let constraints =
            Constraints { reserved: vec![Circle::new((0.0, 36.0), 4.0)], ..shaped(shape) };
        let silhouettes: Vec<_> = (0..count).map(|_| awkward(&mut random)).collect();
        let pieces = pieces_of(&silhouettes);
        let bodies: Vec<_> = silhouettes.iter().map(|s| Body::new(s).unwrap()).collect();
        let problem = problem(&pieces, &bodies, &constraints);
        let card = fallback::place(&problem, &fallback::circles(&constraints, count).unwrap());
        assert_eq!(card.len(), count);
        check(&pieces, &card, &constraints);
    }
}

#[test]
fn a_card_is_the_same_on_any_threads_and_whichever_others_are_wanted() {
    let mut random = Random::new(0, "threads", 0);
    let silhouettes: Vec<_> = (0..13).map(|_| awkward(&mut random)).collect();
    let run = |threads, wanted: &[usize], seed| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let constraints = Constraints { seed, ..constraints() };
        pool.install(|| pack(&pieces_of(&silhouettes), &plane(3), wanted, &constraints).unwrap())
    };
    let all: Vec<usize> = (0..13).collect();
    let deck = run(1, &all, 1);
    assert_eq!(run(4, &all, 1), deck);
    assert_eq!(run(4, &[9, 2, 9], 1), [9, 2, 9].map(|card| deck[card].clone()));
    assert_ne!(run(1, &[0], 2)[0], deck[0]);
}

#[test]
fn every_simd_level_gives_the_same_bits() {
    let mut random = Random::new(0, "instructions", 0);
    let silhouettes: Vec<_> = (0..20).map(|_| awkward(&mut random)).collect();
    let pieces = pieces_of(&silhouettes);
    let constraints = Constraints { rotation: 40.0, ..constraints() };
    let bodies: Vec<_> = silhouettes.iter().map(|s| Body::new(s).unwrap()).collect();
    let problem = problem(&pieces, &bodies, &constraints);
    let start = annealing::search(&problem, 0.0, &mut random).unwrap();
    let minimised = |level| {
        let mut optimiser = Lbfgs::new(Energy::new(&problem, Detail::Fine, 0.1));
        optimiser.level = level;
        optimiser.poses = start.clone();
        optimiser.minimise(100.0, 30);
        optimiser.poses.0
    };
    assert_ne!(minimised(Level::new()), start.0);
    assert_eq!(minimised(Level::new()), minimised(Level::baseline()));
}

#[test]
fn crossed_hairlines_are_separated_without_the_fallback() {
    let cross = draw(200, 200, |at| (at.x - 100.0).abs() < 1.0 || (at.y - 100.0).abs() < 1.0);
    let silhouettes = [vec![cross; 4], vec![block(384, 2); 4]].concat();
    let pieces = pieces_of(&silhouettes);
    for seed in 0..6 {
        let constraints = Constraints { gap: 0.1, seed, ..constraints() };
        let card = pack_card(&pieces, &constraints).unwrap();
        check(&pieces, &card, &constraints);
        assert!(card.iter().any(|placement| placement.transform.as_coeffs()[1] != 0.0));
    }
}

#[test]
fn turns_keep_their_limit() {
    let silhouettes: Vec<_> = (0..8).map(|i| draw(100, 30 + 9 * i, |at| at.x > at.y)).collect();
    let mut pieces = pieces_of(&silhouettes);
    pieces[3].max_turn = 0.0;
    for rotation in [0.0, 20.0, 180.0] {
        let card = pack_card(&pieces, &Constraints { rotation, ..constraints() }).unwrap();
        let turn = |placement: &Placement| {
            let [cos, sin, ..] = placement.transform.as_coeffs();
            sin.atan2(cos).to_degrees().abs()
        };
        let max_turn = card.iter().map(turn).fold(0.0, f64::max);
        assert!((rotation / 2.0..=rotation + 1e-9).contains(&max_turn), "{max_turn} of {rotation}");
        assert_eq!(turn(&card[3]), 0.0);
    }
}

#[test]
fn sizes_follow_the_ratio_and_the_emphasis() {
    let silhouettes: Vec<_> = (0..8).map(|i| block(100, 50 + 5 * i)).collect();
    let spread = |pieces: &[Piece], size_ratio| {
        let card = pack_card(pieces, &Constraints { size_ratio, ..constraints() }).unwrap();
        let sizes = card.iter().map(|placement| placement.size);
        sizes.clone().fold(0.0, f64::max) / sizes.fold(f64::MAX, f64::min)
    };
    let mut pieces = pieces_of(&silhouettes);
    for (ratio, tolerance) in [(1.0, 0.02), (2.0, 0.1), (3.0, 0.1)] {
        assert!((spread(&pieces, ratio) / ratio - 1.0).abs() < tolerance, "{ratio}");
    }
    pieces[0].emphasis = 1.5;
    assert!((spread(&pieces, 1.0) - 1.5).abs() < 0.05);
}

#[test]
fn a_very_long_piece_does_not_shrink_its_neighbours() {
    let neighbours = |first| {
        let silhouettes: Vec<_> = [first].into_iter().chain(vec![ring(80, 40.0); 7]).collect();
        let card =
            pack_card(&pieces_of(&silhouettes), &Constraints { size_ratio: 1.0, ..constraints() })
                .unwrap();
        card[1].size
    };
    assert!(neighbours(block(384, 4)) > 0.93 * neighbours(ring(80, 40.0)));
}

#[test]
fn nothing_settles_in_a_ring_or_between_letters() {
    let word = draw(384, 100, |at| at.x % 64.0 < 40.0);
    let silhouettes = [ring(200, 3.0), word, block(9, 9), block(9, 9), block(9, 9), block(9, 9)];
    let mut pieces = pieces_of(&silhouettes);
    pieces[2..].iter_mut().for_each(|piece| piece.emphasis = 0.25);
    for seed in 0..4 {
        let card = pack_card(&pieces, &Constraints { seed, gap: 0.2, ..constraints() }).unwrap();
        for speck in &card[2..] {
            let within =
                |host: usize| card[host].transform.inverse() * speck.transform * Point::ZERO;
            assert!(!Circle::new(Point::ZERO, 100.0 / 384.0).contains(within(0)));
            assert!(!Rect::new(-0.5, -0.12, 0.43, 0.12).contains(within(1)));
        }
    }
}

#[test]
fn nothing_comes_between_the_parts_of_a_piece() {
    let parts = [Circle::new((110.0, 274.0), 110.0), Circle::new((334.0, 50.0), 50.0)];
    let badge = draw(384, 384, |at| parts.iter().any(|part| part.contains(at)));
    let pieces =
        pieces_of(&[vec![badge; 3], vec![block(384, 40); 2], vec![block(90, 90); 3]].concat());
    // The same pieces, with ink along every line from one part to the other.
    let between = |share: f64| {
        let radius = parts[0].radius + share * (parts[1].radius - parts[0].radius);
        Circle::new(parts[0].center.lerp(parts[1].center, share), radius - 1.0)
    };
    let joined = draw(384, 384, |at| (0..=20).any(|n| between(f64::from(n) / 20.0).contains(at)));
    let mut solid = pieces.clone();
    solid[..3].iter_mut().for_each(|piece| piece.silhouette = joined.clone());
    for seed in 0..4 {
        let constraints = Constraints { seed, ..constraints() };
        check(&solid, &pack_card(&pieces, &constraints).unwrap(), &constraints);
    }
}

#[test]
fn the_proof_rejects_what_crosses_nests_or_comes_too_near() {
    let silhouettes = [block(384, 1), ring(200, 2.0), block(100, 100)];
    let [hair, hoop, square] = silhouettes.each_ref().map(|s| Body::new(s).unwrap());
    let place = |body, x, angle, size| PlacedBody {
        body,
        transform: Body::pixels_to(body, (x, 0.0).into(), angle, size),
    };
    let at_fault = |card: &[PlacedBody], constraints: &Constraints| -> Vec<_> {
        violations(card, constraints)
            .iter()
            .map(|violation| (violation.piece, violation.other))
            .collect()
    };
    let pair = [(1, Some(0))];
    let edge = [(0, None)];
    for gap in [0.0, 2.0] {
        let constraints = Constraints { gap, ..constraints() };
        assert_eq!(
            at_fault(&[place(&hair, 0.0, 0.3, 3.0), place(&hair, 1.0, 1.4, 3.0)], &constraints),
            pair
        );
        assert_eq!(
            at_fault(&[place(&square, 0.0, 0.0, 40.0), place(&hoop, 3.0, 0.0, 5.0)], &constraints),
            pair
        );
        assert_eq!(
            at_fault(&[place(&square, 3.0, 0.0, 5.0), place(&hoop, 0.0, 0.0, 50.0)], &constraints),
            pair
        );
    }
    // A corner towards a flat side, which is 10 + 14.14 mm from centre to centre when they touch.
    let corner =
        |x| [place(&square, -12.0, 0.0, 20.0), place(&square, x, 45_f64.to_radians(), 20.0)];
    assert_eq!(at_fault(&corner(14.04), &constraints()), pair);
    assert_eq!(at_fault(&corner(14.3), &constraints()), []);

    let boxed = Constraints { shape: Shape::Square, ..constraints() };
    assert_eq!(at_fault(&[place(&square, 29.6, 0.0, 20.0)], &boxed), edge);
    assert_eq!(at_fault(&[place(&square, 29.4, 0.0, 20.0)], &boxed), []);
    let marked = Constraints { reserved: vec![Circle::new((29.0, 0.0), 2.0)], ..boxed };
    assert_eq!(at_fault(&[place(&square, 29.4, 0.0, 20.0)], &marked), edge);
}

#[test]
fn in_a_plane_every_card_and_every_piece_has_each_rank_once() {
    let cards = plane(7);
    let ranks = ranks::deal(&solidities(57), &cards, 3);
    let mut of_pieces = vec![Vec::new(); 57];
    for (&piece, &rank) in cards.iter().flatten().zip(ranks.iter().flatten()) {
        of_pieces[piece].push(rank);
    }
    for mut ranks in ranks.into_iter().chain(of_pieces) {
        ranks.sort_by(f64::total_cmp);
        assert_eq!(ranks, [-7.0, -5.0, -3.0, -1.0, 1.0, 3.0, 5.0, 7.0].map(|rank| rank / 7.0));
    }
}

#[test]
fn the_card_with_least_ink_gets_its_solid_pieces_large() {
    let cards = plane(7);
    let solidities = solidities(57);
    let min_ink = |assumed: &[f64]| {
        let ink = |(card, ranks): (&Vec<usize>, Vec<f64>)| -> f64 {
            card.iter().zip(ranks).map(|(&piece, rank)| solidities[piece] * rank.exp2()).sum()
        };
        cards.iter().zip(ranks::deal(assumed, &cards, 0)).map(ink).fold(f64::MAX, f64::min)
    };
    assert!(min_ink(&solidities) > 1.03 * min_ink(&[0.5; 57]));
}

#[test]
fn ranks_are_fair_on_uneven_cards_with_pieces_on_few_or_many() {
    let mut random = Random::new(0, "uneven", 0);
    for (pieces, count, each) in [(130, 26, 6), (12, 100, 50)] {
        let mut cards = vec![Vec::new(); count];
        let mut order: Vec<usize> = (0..count).collect();
        for piece in 0..pieces {
            random.shuffle(&mut order);
            order[..each].iter().for_each(|&card| cards[card].push(piece));
        }
        let mut sums = vec![0.0; pieces];
        let ranks = ranks::deal(&solidities(pieces), &cards, 0);
        for (&piece, rank) in cards.iter().flatten().zip(ranks.iter().flatten()) {
            sums[piece] += rank / each as f64;
        }
        assert!(sums.iter().all(|mean| mean.abs() < 0.05), "{sums:?}");
    }
}

#[test]
fn constraints_that_leave_no_room_are_refused_and_ample_room_is_enough() {
    let pieces = pieces_of(&vec![block(10, 10); 8]);
    let crowded = Constraints { gap: 40.0, ..constraints() };
    assert!(matches!(pack_card(&pieces, &crowded), Err(LayoutError::NoRoom { pieces: 8, .. })));
    for constraints in
        [Constraints { gap: 10.0, ..constraints() }, Constraints { diameter: 150.0, ..crowded }]
    {
        assert!(has_ample_room(&constraints, 8));
        assert!(
            pack_card(&pieces, &constraints).unwrap().iter().all(|placement| placement.size > 4.0)
        );
    }
}

#[test]
fn progress_is_reported_and_an_error_from_its_listener_stops_the_packing() {
    let reports = Mutex::new(Vec::new());
    let stop_after_two = |done: usize| {
        reports.lock().unwrap().push(done);
        if done == 2 { Err(LayoutError::NoInk) } else { Ok(()) }
    };
    let pieces = pieces_of(&vec![block(10, 10); 7]);
    let mut packer = Packer::new(pieces, plane(2), constraints()).unwrap();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    assert!(pool.install(|| packer.pack(&[0, 1, 2, 3], stop_after_two)).is_err());
    assert_eq!(*reports.lock().unwrap(), [1, 2]);
}
