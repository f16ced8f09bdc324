//! The rules and the key on cards of the deck's own shape, so that they fit its box.

use kurbo::{Affine, Size};

use super::back::dark_shade;
use super::front::{Front, RIM_WIDTH};
use super::games::Game;
use super::impose::Side;
use super::key::{self, Labels};
use super::outline::Outline;
use super::rules::Example;
use super::text::{MeasuredWord, TextStyle, fitting, joined, text_colour};
use crate::art::{Fonts, Symbol};
use crate::document::{DARK, Item, Rgb, WHITE, blend};
use crate::error::Result;

/// The sizes of text that are tried, in millimetres to the em. The least is 7 pt.
const TEXT_SIZES: [f64; 9] = [4.6, 4.2, 3.9, 3.6, 3.3, 3.1, 2.9, 2.7, 2.5];
const LEADING: f64 = 1.3;
/// The size of a heading, and the height that it takes, over the size of the text.
const HEADING: f64 = 1.45;
const HEADING_HEIGHT: f64 = 2.3;
/// The width of a face in the key, with the room around it, and the least scale at which that is
/// printed. A face is then 10 mm across, and its name 6 pt high.
const FACE_WIDTH: f64 = 18.0;
const MIN_KEY_SCALE: f64 = 0.72;

pub struct ExtraCards<'a> {
    pub fonts: &'a Fonts,
    pub front: &'a Front,
    /// That of the backs, for the headings.
    pub colour: Rgb,
}

/// Words in lines that each fit the card where they stand.
struct TextBlock {
    /// Each with the width that it may take.
    lines: Vec<(String, f64)>,
    /// From the card's centre to the top of the heading.
    top: f64,
    /// How many words it holds.
    taken: usize,
}

impl ExtraCards<'_> {
    /// A card for each game. One that is too long for a card goes on to the next.
    pub fn games(&self, games: &[Game]) -> Result<Vec<Side>> {
        let games: Vec<_> = (games.iter())
            .map(|game| Ok((&game.name, self.words(&game.text)?)))
            .collect::<Result<_>>()?;
        let size = self.text_size(|size| {
            games.iter().all(|(_, words)| self.block(words, size, 0.0).taken == words.len())
        });
        let mut cards = Vec::new();
        for (name, words) in &games {
            let mut rest = &words[..];
            loop {
                let block = self.block(rest, size, 0.0);
                let heading =
                    if rest.len() < words.len() { format!("{name}…") } else { name.to_string() };
                cards.push(self.side(self.text(&heading, &block, size, 0.0)?));
                rest = rest.get(block.taken.max(1)..).unwrap_or_default();
                if rest.is_empty() {
                    break;
                }
            }
        }
        Ok(cards)
    }

    /// A card that shows what a match is.
    pub fn first_card(&self, heading: &str, rule: &str, examples: &[Example]) -> Result<Side> {
        let (area, card) = (self.area(), self.front.outline.size());
        let words = self.words(rule)?;
        let height = |share: f64| share * area.size().height;
        let fit = |share: f64| {
            let fits = |size: f64| self.block(&words, size, height(share)).taken == words.len();
            let size = self.text_size(|size| size <= 0.034 * card.max_side() && fits(size));
            fits(size).then_some((height(share), size))
        };
        // On a small card the words push the examples out.
        let (room, size) = [0.44, 0.38, 0.3, 0.2].into_iter().find_map(fit).unwrap_or((0.0, 2.0));
        let block = self.block(&words, size, room);
        let mut items = self.text(heading, &block, size, room)?;
        let top = block.top + HEADING_HEIGHT * size;
        let pitch =
            area.width_between(top + 0.25 * room, top + 0.75 * room) / examples.len().max(1) as f64;
        let scale = (0.94 * room / card.height).min(0.96 * pitch / card.width);
        for (index, example) in examples.iter().enumerate().filter(|_| scale > 0.0) {
            let place = index as f64 - (examples.len() as f64 - 1.0) / 2.0;
            let centre = (place * card.width * scale / 0.96, top + room / 2.0);
            items.push(example.draw(self.front, scale).at(centre));
        }
        Ok(self.side(items))
    }

    /// Every symbol with its name, shared out evenly among as few cards as will hold them.
    pub fn key(&self, symbols: &[Symbol], labels: Labels) -> Result<Vec<Side>> {
        let faces = key::most_faces(symbols);
        // A cell as the key draws it, which is then scaled.
        let frame = Size::new(FACE_WIDTH * faces as f64, FACE_WIDTH + key::NAME_HEIGHT - 2.0);
        let least = MIN_KEY_SCALE.min(0.8 * self.area().size().width / frame.width);
        let holds =
            |scale: f64| self.rows(frame * scale).map(|rows| rows.iter().sum()).max().unwrap_or(0);
        let count = symbols.len().div_ceil(holds(least).max(1));
        let larger = (0..20).map(|step| least * (1.0 + 0.04 * f64::from(step)));
        let scale =
            larger.rev().find(|&scale| holds(scale) * count >= symbols.len()).unwrap_or(least);
        let cell = frame * scale;
        let ink = text_colour(self.front.background);
        let card = |number: usize| {
            let mut rest =
                &symbols[symbols.len() * number / count..symbols.len() * (number + 1) / count];
            let roomy = self.rows(cell).find(|rows| rows.iter().sum::<usize>() >= rest.len());
            let mut rows = roomy.unwrap_or(vec![rest.len()]);
            while rows.iter().sum::<usize>() > rest.len() {
                if let Some(longest) = rows.iter_mut().max() {
                    *longest -= 1;
                }
            }
            let mut items = Vec::new();
            for (row, &count) in rows.iter().enumerate() {
                for (column, symbol) in rest.split_off(..count).into_iter().flatten().enumerate() {
                    let corner = (
                        (column as f64 - count as f64 / 2.0) * cell.width,
                        (row as f64 - rows.len() as f64 / 2.0) * cell.height,
                    );
                    let entry = key::entry(self.fonts, symbol, labels, frame.to_rect(), ink)?;
                    // It shows which faces go together.
                    let border = (faces > 1).then(|| key::border(frame.to_rect()));
                    let cell = Item::group(border.into_iter().chain([entry]));
                    items.push(cell.moved(Affine::scale(scale)).at(corner));
                }
            }
            Ok(self.side(items))
        };
        (0..count).map(card).collect()
    }

    /// How many cells of this size each row holds, for each number of rows that fits.
    fn rows(&self, cell: Size) -> impl Iterator<Item = Vec<usize>> {
        let area = self.area();
        let capacity = move |row: usize, rows: usize| {
            let top = (row as f64 - rows as f64 / 2.0) * cell.height;
            // The corners of a cell are empty, so they may reach a little past a curved edge.
            (area.width_between(top + 0.12 * cell.height, top + 0.92 * cell.height) / cell.width)
                as usize
        };
        let counts = 1..=(area.size().height / cell.height) as usize;
        counts.map(move |rows| (0..rows).map(|row| capacity(row, rows)).collect())
    }

    /// What is clear of the edge and the rim.
    fn area(&self) -> Outline {
        let rim = if self.front.rim.is_some() { RIM_WIDTH / 2.0 } else { 0.0 };
        self.front.outline.grown(-(0.055 * self.front.outline.size().min_side()).max(3.0) - rim)
    }

    fn side(&self, items: Vec<Item>) -> Side {
        Side { background: self.front.background_layer(), foreground: Item::group(items) }
    }

    fn text_size(&self, fits: impl Fn(f64) -> bool) -> f64 {
        let [.., least] = TEXT_SIZES;
        TEXT_SIZES.into_iter().find(|&size| fits(size)).unwrap_or(least)
    }

    /// With their widths in ems.
    fn words(&self, text: &str) -> Result<Vec<MeasuredWord>> {
        TextStyle::regular(self.fonts, 1.0, DARK).words(text)
    }

    /// The fewest lines that hold the `words`, or else as many words as fit. `room` is kept free
    /// between the heading and the lines.
    fn block(&self, words: &[MeasuredWord], size: f64, room: f64) -> TextBlock {
        let area = self.area();
        let half_height = 0.5 * HEADING_HEIGHT * size + 0.5 * LEADING * size;
        let min_width = area.width_between(-half_height, half_height) / size;
        let in_lines = |count: usize| {
            let above = HEADING_HEIGHT * size + room;
            let top = -(above + count as f64 * LEADING * size) / 2.0;
            let mut block = TextBlock { lines: Vec::new(), top, taken: 0 };
            for line in 0..count {
                let line_top = top + above + line as f64 * LEADING * size;
                let width = area.width_between(line_top, line_top + LEADING * size) / size;
                let rest = &words[block.taken..];
                // A word that is too long for any line shrinks to fit one of its own.
                let is_too_long = rest.first().is_some_and(|word| word.width > min_width);
                let count = fitting(rest, width).max(usize::from(is_too_long && width > 1.0));
                block.taken += count;
                block.lines.push((joined(&rest[..count]), width * size));
            }
            block
        };
        // A heading needs about six of its ems.
        let has_heading = |block: &TextBlock| {
            area.width_between(block.top + 0.5 * size, 0.0)
                >= (5.8 * HEADING * size).min(0.7 * area.size().width)
        };
        let blocks = (1..=words.len()).map(in_lines).take_while(has_heading);
        blocks
            .reduce(|best, next| if next.taken > best.taken { next } else { best })
            .unwrap_or_else(|| in_lines(0))
    }

    fn text(&self, heading: &str, block: &TextBlock, size: f64, room: f64) -> Result<Vec<Item>> {
        let ink = text_colour(self.front.background);
        let accent = match ink {
            WHITE => blend(self.colour, WHITE, 0.7),
            _ => blend(self.colour, dark_shade(self.colour), 0.5),
        };
        let width = self.area().width_between(block.top + 0.5 * size, 0.0);
        let heading = TextStyle::bold(self.fonts, HEADING * size, accent).centred(
            heading,
            (0.0, block.top + size),
            width,
        );
        let top = block.top + HEADING_HEIGHT * size + room;
        let line = |(row, (line, width)): (usize, &(String, f64))| {
            let centre = (0.0, top + (row as f64 + 0.5) * LEADING * size);
            TextStyle::regular(self.fonts, size, ink).centred(line, centre, *width)
        };
        std::iter::once(heading).chain(block.lines.iter().enumerate().map(line)).collect()
    }
}
