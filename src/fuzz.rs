//! What the targets in `fuzz/` run. Each reader must answer any bytes with a value or an error.

use std::fmt::{Debug, Display};
use std::path::Path;
use std::str::FromStr;

use crate::check::check;
use crate::input::cards::CardList;
use crate::input::table;
use crate::jobs::board::{BoardOptions, BoardPuzzle};
use crate::language::Language;
use crate::settings::{
    CardNumbers, Colour, Job, JobKind, Length, Offset, Paper, Record, Template, WordColour,
    parse_project,
};
use crate::sheet::SheetLayout;
use crate::symbols;
use crate::world::MemoryWorld;

/// What is read must be written in a form that reads back the same, since a PDF stores it so.
fn round_trip<T: FromStr + Display + PartialEq + Debug>(text: &str) -> Option<T> {
    let value = text.parse::<T>().ok()?;
    assert_eq!(value.to_string().parse::<T>().ok().as_ref(), Some(&value));
    Some(value)
}

/// Lengths, papers, offsets, colours and ranges of cards.
pub fn values(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    round_trip::<Length>(&text);
    round_trip::<Paper>(&text);
    round_trip::<Offset>(&text);
    round_trip::<Colour>(&text);
    round_trip::<WordColour>(&text);
    round_trip::<Language>(&text);
    if let Some(Ok(cards)) = round_trip::<CardNumbers>(&text).map(|numbers| numbers.among(57)) {
        assert!(!cards.is_empty() && cards.iter().all(|&card| card < 57));
    }
}

/// A list of cards, through to its report.
pub fn cards(bytes: &[u8]) {
    let Ok(list) = table::parse("list.csv", bytes).and_then(|table| CardList::from_table(&table))
    else {
        return;
    };
    if let Ok(report) = check(&list, None, None) {
        assert_eq!(report.valid, report.problems.is_empty(), "{report}");
        assert!(report.whole.is_none_or(|whole| whole.deck.verify().is_ok()));
    }
}

/// A list of words, and a table's way back to CSV.
pub fn words(bytes: &[u8]) {
    for name in ["list.csv", "list.txt"] {
        let Ok(table) = table::parse(name, bytes) else { continue };
        if let Ok(found) = symbols::list(
            &MemoryWorld::default(),
            &table,
            Path::new("no such folder"),
            Default::default(),
        ) {
            assert!(found.symbols.iter().all(|symbol| !symbol.faces.is_empty()));
        }
        let cells =
            |table: table::Table| table.rows.into_iter().map(|row| row.cells).collect::<Vec<_>>();
        let rows = cells(table);
        assert_eq!(table::parse("list.csv", &table::to_csv(&rows)).map(cells), Ok(rows));
    }
}

/// A project, a template or a PDF's record, through to the places of the cards.
pub fn settings(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let read = [
        parse_project("roundel.toml", &text),
        Template::parse("stock.toml", &text).map(|template| template.settings),
        Record::parse("deck.pdf", &text).map(|record| record.settings),
    ];
    for settings in read.into_iter().flatten() {
        let Ok(job) = Job::resolve(&MemoryWorld::default(), &settings, JobKind::Deck) else {
            continue;
        };
        if let Ok(sheet) = SheetLayout::new(job.front.outline, &job.setup) {
            assert!(
                sheet.page.to_rect().inflate(0.01, 0.01).contains_rect(sheet.block(usize::MAX))
            );
        }
    }
}

/// A board's size, then a line of squares to remove.
pub fn board(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (size, squares) = text.split_once('\n').unwrap_or(("8x8", &text));
    let options = BoardOptions {
        size: size.into(),
        remove: vec![squares.into()],
        random: None,
        another: false,
        seed: 0,
    };
    if let Ok(puzzle) = BoardPuzzle::new(&options) {
        assert_eq!(puzzle.to_string().contains("Yes:"), puzzle.has_cover());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    /// Keeps the targets working between runs of the fuzzer.
    #[test]
    fn damaged_samples_get_an_answer() {
        type Target = fn(&[u8]);
        let samples: [(Target, &str); 6] = [
            (values, "8.5x11in"),
            (values, "3,17-20"),
            (cards, "a,b,c\na,d,e\na,f,g\nb,d,f\nb,e,g\nc,d,g\n"),
            (words, "picture;word\n🐈;\"le chat\"\n6;=1+1\n"),
            (settings, include_str!("../templates/avery-5294.toml")),
            (board, "8x8\na1,h8"),
        ];
        let mut random = Random::new(0, "test", 0);
        for (target, sample) in samples {
            for _ in 0..200 {
                let mut bytes = sample.as_bytes().to_vec();
                for _ in 0..=random.below(3) {
                    let (from, to) = (random.below(bytes.len()), random.below(bytes.len()));
                    bytes[to] = bytes[from];
                }
                target(&bytes);
            }
        }
    }
}
