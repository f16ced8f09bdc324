//! The ways to play that are printed: Roundel's own in any language, or the user's.

use crate::design::Rule;
use crate::language::{Language, text};

/// A line of the user's rules is a heading only if it is this short.
const MAX_HEADING_LENGTH: usize = 50;

/// One way to play. Each line of its text starts a line in print.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// It may be empty in the user's own rules.
    pub name: String,
    pub text: String,
}

/// The text with this id, for a deck with this rule.
pub fn for_rule(language: Language, id: &str, Rule { cards, shared }: Rule) -> String {
    text!(language, id, cards = cards, others = cards.saturating_sub(1), shared = shared)
}

/// `is_split` is for a deck with a different face on each half.
pub fn card_games(language: Language, rule: Rule, is_split: bool) -> Vec<Game> {
    let two_piles = (is_split && rule.cards == 2).then_some("two-piles");
    let ids =
        two_piles.into_iter().chain(["quick-look", "empty-hands", "your-turn", "beat-the-clock"]);
    let game = |id: &str| Game {
        name: text!(language, &format!("game-{id}")),
        text: for_rule(language, &format!("game-{id}-text"), rule),
    };
    ids.map(game).collect()
}

/// The games for a set of so many `tiles`.
pub fn domino_games(language: Language, tiles: usize, is_loop: bool) -> Vec<Game> {
    let ids =
        if is_loop { ["loop-ring", "loop-class"] } else { ["dominoes-draw", "dominoes-together"] };
    // Four players then leave some to draw from.
    let hand = (tiles / 5).clamp(1, 10);
    let game = |id: &str| Game {
        name: text!(language, id),
        text: text!(language, &format!("{id}-text"), hand = hand),
    };
    ids.map(game).into()
}

/// The user's rules. A heading is a line that starts with `#`, or a short one that opens a
/// paragraph and is no sentence or item of a list.
pub fn own_games(rules: &str) -> Vec<Game> {
    let lines: Vec<&str> = rules.split("\r\n").flat_map(|it| it.split(['\r', '\n'])).collect();
    let lines: Vec<&str> = lines.into_iter().map(str::trim).collect();
    let is_short = |line: &str| {
        line.chars().count() <= MAX_HEADING_LENGTH
            && line.starts_with(char::is_alphabetic)
            && !line.ends_with(['.', ',', ';', '!', '?', '…', '。', '！', '？'])
    };
    let mut games: Vec<Game> = Vec::new();
    for paragraph in lines.split(|line| line.is_empty()) {
        for (index, &line) in paragraph.iter().enumerate() {
            let marked =
                line.strip_prefix('#').and_then(|it| it.trim_start_matches('#').strip_prefix(' '));
            // A sentence that an editor has wrapped goes on in small letters.
            let goes_on = paragraph.get(1).is_some_and(|next| next.starts_with(char::is_lowercase));
            let heading = marked.or((index == 0 && is_short(line) && !goes_on).then_some(line));
            match (heading, games.last_mut()) {
                (Some(name), _) => games.push(Game { name: name.into(), text: String::new() }),
                (None, None) => games.push(Game { name: String::new(), text: line.into() }),
                (None, Some(Game { text, .. })) => {
                    let is_wrapped = index > 0
                        && line.starts_with(char::is_lowercase)
                        && line.chars().nth(1).is_some_and(|second| !".)".contains(second));
                    *text += match index {
                        _ if text.is_empty() => "",
                        0 => "\n\n",
                        _ if is_wrapped => " ",
                        _ => "\n",
                    };
                    *text += line;
                }
            }
        }
    }
    games
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_games_follow_the_rule() {
        let triple = card_games(Language::default(), Rule { cards: 3, shared: 2 }, false);
        assert!(
            triple[0].text.contains("Turn three cards") && triple[0].text.contains("both symbols")
        );
        assert!(triple[1].text.contains("Lay two cards face up"));
        assert_eq!(card_games(Language::default(), Rule::CLASSIC, true)[0].name, "Two piles");
    }

    #[test]
    fn the_users_rules_keep_their_headings_lists_and_paragraphs() {
        let typed = "Work in pairs, and take\r\nturns.\r\n\r\nSnap\r\n1. Deal\r\n2. Look\
                     \r\n\r\n\r\nSwap sets.\n## What now?\n\na) Tidy\nb) Rest\n";
        let games: Vec<_> =
            own_games(typed).into_iter().map(|it| it.name + "|" + &it.text).collect();
        let wanted = [
            "|Work in pairs, and take turns.",
            "Snap|1. Deal\n2. Look\n\nSwap sets.",
            "What now?|a) Tidy\nb) Rest",
        ];
        assert_eq!(games, wanted);
    }
}
