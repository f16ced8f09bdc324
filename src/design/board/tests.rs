use super::*;

fn chessboard_without(squares: impl IntoIterator<Item = Square>) -> Board {
    Board { removed: squares.into_iter().collect(), ..Board::whole(8, 8) }
}

fn named(names: &str) -> Vec<Square> {
    names.split(' ').map(|name| Square::named(name).unwrap()).collect()
}

fn touch(a: Square, b: Square) -> bool {
    a.column.abs_diff(b.column) + a.row.abs_diff(b.row) == 1
}

/// Verifies the cover or the obstacle independently, and returns whether it was a cover.
fn verify_answer(board: &Board, answer: &Result<Tiling, Obstacle>) -> bool {
    match answer {
        Ok(cover) => {
            assert!(cover.iter().all(|&[a, b]| touch(a, b)));
            let mut covered = cover.concat();
            covered.sort_unstable();
            assert_eq!(covered, board.squares().collect::<Vec<_>>());
        }
        Err(Obstacle::Colours) => assert_ne!(board.colours()[0], board.colours()[1]),
        Err(Obstacle::Crowded { squares, neighbours }) => {
            assert!(squares.iter().all(|&s| board.has(s) && s.is_dark() == squares[0].is_dark()));
            let beside = board.squares().filter(|&other| squares.iter().any(|&s| touch(s, other)));
            assert_eq!(&beside.collect::<Vec<_>>(), neighbours);
            assert!(neighbours.len() < squares.iter().collect::<BTreeSet<_>>().len());
        }
    }
    answer.is_ok()
}

fn is_connected(board: &Board) -> bool {
    let mut reached: Vec<Square> = board.squares().take(1).collect();
    while let Some(next) =
        board.squares().find(|s| !reached.contains(s) && reached.iter().any(|&r| touch(r, *s)))
    {
        reached.push(next);
    }
    reached.len() == board.squares().count()
}

#[test]
fn a_board_lacking_two_squares_has_a_cover_exactly_when_their_colours_differ() {
    let squares: Vec<Square> = Board::whole(8, 8).squares().collect();
    let mut covered = 0;
    for (index, &first) in squares.iter().enumerate() {
        for &second in &squares[..index] {
            let board = chessboard_without([first, second]);
            let has_cover = verify_answer(&board, &board.cover(index as u64));
            assert_eq!(has_cover, first.is_dark() != second.is_dark());
            covered += usize::from(has_cover);
        }
    }
    assert_eq!(covered, 1024);
}

#[test]
fn two_of_each_colour_can_cut_off_a_corner() {
    let board = chessboard_without(named("a2 b1 d4 e5"));
    assert_eq!(board.colours(), [30, 30]);
    assert_eq!(board.cover(0), Err(Obstacle::Crowded { squares: named("a1"), neighbours: vec![] }));
}

#[test]
fn removing_three_of_each_colour_can_leave_a_connected_board_with_no_cover() {
    let board = chessboard_without(named("a2 c2 d1 e5 g7 f4"));
    assert!(board.colours() == [29, 29] && is_connected(&board));
    let obstacle = Obstacle::Crowded { squares: named("a1 c1"), neighbours: named("b1") };
    assert_eq!(board.cover(0), Err(obstacle));
}

#[test]
fn every_answer_on_random_boards_carries_its_proof() {
    let mut covered = 0;
    for seed in 0..1000 {
        let mut random = Random::new(seed, "boards", 0);
        let mut board = Board::whole(2 + random.below(9), 2 + 2 * random.below(5));
        let mut squares: Vec<Square> = board.squares().collect();
        random.shuffle(&mut squares);
        let each = random.below(8);
        for dark in [true, false] {
            board.removed.extend(squares.iter().filter(|s| s.is_dark() == dark).take(each));
        }
        covered += usize::from(verify_answer(&board, &board.cover(seed)));
    }
    assert!((200..900).contains(&covered), "both answers are tried: {covered}");
}

#[test]
fn a_random_puzzle_has_a_cover() {
    for each in 0..32 {
        let mut board = Board::whole(8, 8);
        board.remove_at_random(each, each as u64);
        assert_eq!(board.colours(), [32 - each; 2]);
        assert!(verify_answer(&board, &board.cover(1)));
    }
}

#[test]
fn an_even_board_has_a_second_cover_that_shares_no_tile() {
    for (columns, rows) in [(2, 2), (2, 8), (4, 6), (8, 8), (26, 26)] {
        for seed in 0..20 {
            let board = Board::whole(columns, rows);
            let first = board.cover(seed).unwrap();
            let second = board.cover_without(&first, seed);
            assert!(verify_answer(&board, &second));
            assert!(second.unwrap().iter().all(|tile| !first.contains(tile)));
        }
    }
}

#[test]
fn squares_are_named_as_in_chess() {
    assert_eq!(Square::named("H10").map(|square| square.to_string()).unwrap(), "h10");
    assert_eq!(["", "a", "a0", "11", "é1", "aa1"].map(Square::named), [None; 6]);
}
