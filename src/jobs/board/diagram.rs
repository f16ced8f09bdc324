//! A board and its answer in a terminal's box-drawing characters.

use crate::design::board::{Board, Obstacle, Square};

/// By which of a corner's arms are drawn: up 1, down 2, left 4, right 8.
const CORNERS: [char; 16] =
    [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];

pub fn draw(board: &Board, answer: Result<&[[Square; 2]], &Obstacle>) -> String {
    // Counted from 1, so that the squares just off the board have a place too.
    let at = |x: usize, y: usize| Square { column: x.wrapping_sub(1), row: y.wrapping_sub(1) };
    let has_wall = |a: Square, b: Square| {
        (board.has(a) || board.has(b)) && !answer.is_ok_and(|cover| cover.contains(&[a, b]))
    };
    let wall_right_of = |x, y| has_wall(at(x, y), at(x + 1, y));
    let wall_above = |x, y| has_wall(at(x, y), at(x, y + 1));
    let inside = |square: Square| match answer {
        _ if !board.has(square) => " × ",
        Err(Obstacle::Colours) if square.is_dark() => "░░░",
        Err(Obstacle::Crowded { squares, .. }) if squares.contains(&square) => " ● ",
        Err(Obstacle::Crowded { neighbours, .. }) if neighbours.contains(&square) => " ○ ",
        _ => "   ",
    };

    let mut lines = Vec::new();
    for y in (0..=board.rows).rev() {
        let mut edge = "   ".to_owned();
        let mut middle = format!("{y:2} ");
        for x in 0..=board.columns {
            if x > 0 {
                edge += if wall_above(x, y) { "───" } else { "   " };
                middle += inside(at(x, y));
            }
            let arms = [
                wall_above(x + 1, y),
                wall_above(x, y),
                wall_right_of(x, y),
                wall_right_of(x, y + 1),
            ];
            edge.push(CORNERS[arms.iter().fold(0, |bits, &arm| 2 * bits + usize::from(arm))]);
            middle.push(if wall_right_of(x, y) { '│' } else { ' ' });
        }
        lines.push(edge);
        lines.extend((y > 0).then_some(middle));
    }
    let letters = (1..=board.columns).map(|x| format!("   {}", at(x, 1).letter()));
    lines.push(format!("  {}", letters.collect::<String>()));
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}
