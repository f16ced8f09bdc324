//! Lines that hold a pair, such as `la lune = the moon`. Sums, times and hyphenated words are none.

use std::cmp::Reverse;

use super::headings::is_section_title;

/// The spellings of each sign, from the least likely within a phrase to the most likely. A word
/// processor turns some of a list's hyphens into dashes, so those are one sign.
const SIGNS: [PairSign; 7] = [
    PairSign(&["<=>", "<->", "-->", "=>", "->", "→", "↔", "⇒", "⇔", "➔", "➜", "⟶"]),
    PairSign(&["=", "≠"]),
    PairSign(&[" | "]),
    DASH,
    PairSign(&[": "]),
    PairSign(&[" / "]),
    // Columns that were lined up with spaces.
    PairSign(&["   "]),
];
const DASH: PairSign = PairSign(&[" - ", " – ", " — ", " -- ", "—"]);
/// The first so many of `SIGNS` divide any line of a list of pairs, whichever the list mostly uses.
const SURE_SIGNS: usize = 4;
/// A dash with a space left out. It counts only among lines that have a whole one.
const CARELESS_DASH: PairSign = PairSign(&["- ", " -", "–"]);
/// More than a row has faces.
const MAX_PARTS: usize = 25;
/// From here on, in Chinese, Japanese and emoji, one character can be a word.
const FIRST_IDEOGRAPH: char = '\u{2E80}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PairSign(&'static [&'static str]);

/// How the lines of a list are divided.
#[derive(Clone, Copy, Debug)]
pub struct PairPattern {
    sign: PairSign,
    /// How many parts most lines have.
    pub parts: usize,
    /// How many lines have the sign.
    pub lines: usize,
}

impl PairPattern {
    /// The sign that most of the lines have, not counting titles.
    pub fn of<'a>(lines: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let lines = Vec::from_iter(lines.into_iter().map(str::trim).filter(|it| is_content(it)));
        let counts_of = |sign: PairSign| {
            Vec::from_iter(
                lines.iter().map(|line| sign.split(&spaced(line), MAX_PARTS, has_word).len()),
            )
        };
        let counts = SIGNS.map(counts_of);
        let divided = |sign: usize| counts[sign].iter().filter(|&&count| count > 1).count();
        let has_any = |&line: &usize| (0..SURE_SIGNS).any(|sign| counts[sign][line] > 1);
        let with_any = (0..lines.len()).filter(has_any).count();
        let commonest = (0..SURE_SIGNS).max_by_key(|&sign| divided(sign));
        let sign = (0..SIGNS.len()).find(|&sign| 2 * divided(sign) > lines.len());
        let sign = sign.or(commonest.filter(|_| 2 * with_any > lines.len()))?;
        let mut parts = Vec::from_iter(counts[sign].iter().copied().filter(|&count| count > 1));
        parts.sort_unstable();
        let parts = *parts.get(parts.len().saturating_sub(1) / 2)?;
        Some(Self { sign: SIGNS[sign], parts, lines: divided(sign).max(with_any) })
    }

    /// Whether its sign is `=` or an arrow, which no phrase has for another reason.
    pub fn is_equation(&self) -> bool {
        SIGNS[..2].contains(&self.sign)
    }

    /// Whether its sign is one of those, a bar or a dash, and so a surer divider than a comma.
    pub fn is_sure(&self) -> bool {
        SIGNS[..SURE_SIGNS].contains(&self.sign)
    }

    /// The parts of a line. One that lacks the usual sign may have been typed with another.
    pub fn split(self, line: &str) -> Vec<String> {
        let text = spaced(line);
        let others = SIGNS.into_iter().take(SURE_SIGNS);
        let careless = (self.sign == DASH).then_some(CARELESS_DASH);
        let signs = [self.sign].into_iter().chain(others).chain(careless);
        // Among pairs with another sign, `2 - Food` is a numbered heading.
        let is_heading =
            self.sign != DASH && is_amount(&text) && DASH.split_once(&text, has_word).is_some();
        let signs = signs.take(if is_heading { 1 } else { usize::MAX });
        // With the list's own sign, `I - я` is a pair too.
        let is_side = |sign: PairSign| if sign == self.sign { has_character } else { has_word };
        let signs = signs.filter(|_| is_content(line));
        let mut splits = signs.map(|sign| sign.split(&text, self.parts, is_side(sign)));
        let parts = splits.find(|parts| parts.len() > 1);
        parts.map_or_else(|| vec![line.to_owned()], |it| it.into_iter().map(Into::into).collect())
    }
}

/// `Group 1 = alkali metals` only starts as a title does.
fn is_content(line: &str) -> bool {
    !(line.is_empty()
        || line.starts_with('#')
        || line.starts_with("{verbatim ")
        || is_section_title(line) && !spaced(line).contains(" = "))
}

/// French puts a no-break space before a colon.
fn spaced(line: &str) -> String {
    line.replace(['\u{A0}', '\u{202F}', '\t'], " ")
}

impl PairSign {
    /// At least one side of each sign must pass `is_side`.
    fn split(self, mut text: &str, most: usize, is_side: fn(&str) -> bool) -> Vec<&str> {
        let mut parts = Vec::new();
        while parts.len() + 1 < most
            && let Some((left, right)) = self.split_once(text, is_side)
        {
            parts.push(left);
            text = right;
        }
        parts.push(text);
        parts
    }

    /// At the first sign that divides, as that in `to go (went - gone) - aller` does not.
    fn split_once(self, text: &str, is_side: fn(&str) -> bool) -> Option<(&str, &str)> {
        // A dash at the very start is a bullet.
        let found = |&sign| text.match_indices(sign).filter(|&(at, _)| at > 0).take(MAX_PARTS);
        let mut places = Vec::from_iter(self.0.iter().flat_map(found));
        places.sort_by_key(|&(at, sign)| (at, Reverse(sign.len())));
        places.dedup_by(|(at, _), (before, sign)| *at < *before + sign.len());
        let sides = |(at, sign): (usize, &str)| (text[..at].trim(), text[at + sign.len()..].trim());
        places.into_iter().map(sides).find(|&(left, right)| self.divides(left, right, is_side))
    }

    fn divides(self, left: &str, right: &str, is_side: fn(&str) -> bool) -> bool {
        let is_gap = |side: &str| side.chars().all(|it| "_?….".contains(it));
        let is_open = left.matches(['(', '{']).count() > left.matches([')', '}']).count();
        // These signs also subtract, divide, and join the ends of a range.
        let is_operator = !SIGNS[..3].contains(&self) && is_amount(right) && ends_with_amount(left);
        let is_letter = |side: &str| side.parse().is_ok_and(char::is_alphabetic);
        // As in `5 = V`.
        let names_letter = SIGNS[..2].contains(&self) && (is_letter(left) || is_letter(right));
        let has_sides = is_side(left) || is_side(right) || names_letter;
        let is_pair = has_sides && !is_gap(left) && !is_gap(right);
        is_pair && !is_open && !is_operator
    }
}

fn has_character(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

fn has_word(text: &str) -> bool {
    let mut runs = text.split(|it: char| !it.is_alphabetic());
    runs.any(|run| run.chars().nth(1).is_some()) || text.contains(|it| it >= FIRST_IDEOGRAPH)
}

fn is_amount(text: &str) -> bool {
    text.starts_with(|it: char| it.is_ascii_digit())
}

/// As `10`, `half of 10` and `9 am` do. The `1.` of `1. twenty` only numbers its line.
fn ends_with_amount(text: &str) -> bool {
    let mut last = text.rsplit(' ').take(2);
    last.any(|word| is_amount(word) && !word.ends_with(['.', ')']))
}
