//! The job of the chequerboard puzzle: set a board, solve it, and print it as a worksheet.

mod diagram;
mod worksheet;

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::design::board::{Board, Obstacle, Square, Tiling};
use crate::error::{Error, ProblemKind, Result, Setting, message};
use crate::language::{Language, text};
use crate::phrase::counted;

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
            return Err(Error::new(
                ProblemKind::OutOfRange,
                message!("{remove} leaves no square on the board", remove = Setting::Remove),
                "remove fewer",
            ));
        }
        if let Some(per_colour) = options.random {
            check_random(&board, per_colour)?;
            board.remove_at_random(per_colour, options.seed);
        }
        let is_even = board.columns.is_multiple_of(2) && board.rows.is_multiple_of(2);
        if options.another && !(is_even && board.removed.is_empty()) {
            return Err(Error::new(
                ProblemKind::Conflict,
                message!(
                    "{another} needs a whole board with even sides, for only there is a second \
                     cover certain",
                    another = Setting::Another
                ),
                message!("give a {size} such as 8x8, and remove no squares", size = Setting::Size),
            ));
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
    side(columns).zip(side(rows)).map(|(columns, rows)| Board::whole(columns, rows)).ok_or_else(
        || {
            Error::new(
                ProblemKind::BadValue,
                message!(
                    "{size_option} {size} is not a board with sides from 1 to {limit} squares",
                    size_option = Setting::Size,
                    size,
                    limit = MAX_SIDE
                ),
                "give its columns and rows, such as 8x8",
            )
        },
    )
}

fn remove(board: &mut Board, name: &str) -> Result<()> {
    let last = Square { column: board.columns - 1, row: board.rows - 1 };
    let range =
        message!("name squares by letter and number, from a1 to {last}", last = last.to_string());
    let (cause, hint) = match Square::named(name) {
        Some(square) if board.has(square) => {
            board.removed.insert(square);
            return Ok(());
        }
        Some(square) if board.removed.contains(&square) => {
            ("is named twice", "name each square once".into())
        }
        Some(_) => (
            "is off the board",
            message!("{range}, or give a larger {size}", range, size = Setting::Size),
        ),
        None => ("is not a square", range),
    };
    Err(Error::new(
        ProblemKind::BadValue,
        message!("{remove}: {name} {cause}", remove = Setting::Remove, name, cause),
        hint,
    ))
}

fn check_random(board: &Board, per_colour: usize) -> Result<()> {
    let [dark, light] = board.colours();
    if dark != light {
        return Err(Error::new(
            ProblemKind::Conflict,
            message!(
                "{random} cannot set a puzzle with a cover on {squares}",
                random = Setting::Random,
                squares = counted(dark + light, "square")
            ),
            message!("give a {size} with an even side, such as 8x8", size = Setting::Size),
        ));
    }
    if per_colour >= dark {
        return Err(Error::new(
            ProblemKind::OutOfRange,
            message!(
                "{random} {per_colour} leaves nothing of a board with {squares} of each colour",
                random = Setting::Random,
                per_colour,
                squares = counted(dark, "square")
            ),
            message!(
                "give at most {limit}, or a larger {size}",
                limit = dark - 1,
                size = Setting::Size
            ),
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
