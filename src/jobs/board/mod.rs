//! The job of the chequerboard puzzle: set a board, solve it, and print it as a worksheet.

mod diagram;
mod worksheet;

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::design::board::{Board, Obstacle, Square, Tiling};
use crate::error::{Error, Result, refusal};
use crate::language::{Language, text};

/// Columns are named by one letter.
const MAX_SIDE: usize = 26;

/// The board that the user asked for, as it was typed.
pub struct BoardOptions {
    pub size: String,
    pub remove: Vec<String>,
    /// Squares of each colour to remove at random.
    pub random: Option<usize>,
    pub another: bool,
    pub seed: u64,
}

/// A board and its answer. It displays as the command line's report, and serialises as its JSON.
pub struct BoardPuzzle {
    board: Board,
    answer: std::result::Result<Tiling, Obstacle>,
    /// A cover that shares no tile with the first.
    another: Option<Tiling>,
}

impl BoardPuzzle {
    pub fn new(options: &BoardOptions) -> Result<Self> {
        let mut board = whole_board(&options.size)?;
        let names = options.remove.iter().flat_map(|names| names.split([',', ';', ' ']));
        Error::gather(names.filter(|name| !name.is_empty()).map(|name| remove(&mut board, name)))?;
        if board.squares().next().is_none() {
            return Err(refusal!(OutOfRange, "board-has-no-square"));
        }
        if let Some(per_colour) = options.random {
            check_random(&board, per_colour)?;
            board.remove_at_random(per_colour, options.seed);
        }
        let is_even = board.columns.is_multiple_of(2) && board.rows.is_multiple_of(2);
        if options.another && !(is_even && board.removed.is_empty()) {
            return Err(refusal!(Conflict, "another-needs-whole-board"));
        }
        let answer = board.cover(options.seed);
        let first = answer.as_ref().ok().filter(|_| options.another);
        let another = first.and_then(|first| board.cover_without(first, options.seed).ok());
        Ok(Self { board, answer, another })
    }

    pub fn has_cover(&self) -> bool {
        self.answer.is_ok()
    }

    /// "the 8 × 8 board without a1 and h8"
    fn name(&self, language: Language) -> String {
        let Board { columns, rows, removed } = &self.board;
        let id = match removed.len() {
            0 => "board-whole",
            1..=8 => "board-without",
            _ => "board-without-many",
        };
        let squares = language.listed(&names(removed));
        text!(
            language,
            id,
            columns = columns,
            rows = rows,
            squares = squares,
            count = removed.len()
        )
    }

    /// The answer and its reason, in sentences that hold for the terminal and for paper.
    pub fn verdict(&self, language: Language) -> String {
        let board = self.name(language);
        match &self.answer {
            Ok(cover) => text!(language, "board-yes", count = cover.len(), board = board),
            Err(obstacle) => {
                text!(language, "board-no", board = board) + " " + &self.reason(language, obstacle)
            }
        }
    }

    fn reason(&self, language: Language, obstacle: &Obstacle) -> String {
        let [dark, light] = self.board.colours();
        match obstacle {
            Obstacle::Colours => text!(language, "board-colours", dark = dark, light = light),
            Obstacle::Crowded { squares, neighbours } => text!(
                language,
                if neighbours.is_empty() { "board-alone" } else { "board-crowded" },
                count = squares.len(),
                squares = language.listed(&names(squares)),
                few = neighbours.len(),
                neighbours = language.listed(&names(neighbours))
            ),
        }
    }
}

fn names<'a>(squares: impl IntoIterator<Item = &'a Square>) -> Vec<String> {
    squares.into_iter().map(Square::to_string).collect()
}

fn whole_board(size: &str) -> Result<Board> {
    let (columns, rows) = size.split_once(['x', 'X', '×', '*']).unwrap_or((size, size));
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    side(columns)
        .zip(side(rows))
        .map(|(columns, rows)| Board::whole(columns, rows))
        .ok_or_else(|| refusal!(BadValue, "not-a-board-size", size, limit = MAX_SIDE))
}

fn remove(board: &mut Board, name: &str) -> Result<()> {
    let last = Square { column: board.columns - 1, row: board.rows - 1 };
    let last = last.to_string();
    match Square::named(name) {
        Some(square) if board.has(square) => {
            board.removed.insert(square);
            Ok(())
        }
        Some(square) if board.removed.contains(&square) => {
            Err(refusal!(BadValue, "square-named-twice", name))
        }
        Some(_) => Err(refusal!(BadValue, "square-off-board", name, last)),
        None => Err(refusal!(BadValue, "not-a-square", name, last)),
    }
}

fn check_random(board: &Board, per_colour: usize) -> Result<()> {
    let [dark, light] = board.colours();
    if dark != light {
        return Err(refusal!(Conflict, "random-needs-even-board", squares = dark + light));
    }
    if per_colour >= dark {
        return Err(refusal!(
            OutOfRange,
            "random-removes-everything",
            per_colour,
            squares = dark,
            limit = dark - 1
        ));
    }
    Ok(())
}

impl fmt::Display for BoardPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let english = Language::default();
        write!(
            f,
            "{}\n\n{}",
            self.verdict(english),
            diagram::draw(&self.board, self.answer.as_deref())
        )?;
        if let Some(cover) = &self.another {
            write!(
                f,
                "\n\n{}\n\n{}",
                text!(english, "board-another"),
                diagram::draw(&self.board, Ok(cover))
            )?;
        }
        Ok(())
    }
}

impl Serialize for BoardPuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let tiles = |cover: &Tiling| cover.iter().map(names).collect::<Vec<_>>();
        let [dark, light] = self.board.colours();
        let crowded = match &self.answer {
            Err(Obstacle::Crowded { squares, neighbours }) => {
                Some(json!({ "squares": names(squares), "neighbours": names(neighbours) }))
            }
            _ => None,
        };
        let fields = json!({
            "columns": self.board.columns,
            "rows": self.board.rows,
            "removed": names(&self.board.removed),
            "dark": dark,
            "light": light,
            "coverable": self.has_cover(),
            "cover": self.answer.as_ref().ok().map(tiles),
            "another": self.another.as_ref().map(tiles),
            "crowded": crowded,
        });
        fields.serialize(serializer)
    }
}
