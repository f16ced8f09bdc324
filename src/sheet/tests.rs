//! No language's text overflows its space, or has to shrink far to keep within it.

use kurbo::Size;

use super::text::TextStyle;
use super::*;
use crate::art::Fonts;
use crate::design::Rule;
use crate::document::{DARK, Item};
use crate::geometry::Shape;
use crate::language::{Language, text};
use crate::symbols::built_in;

const RULES: [Rule; 3] =
    [Rule::CLASSIC, Rule { cards: 3, shared: 2 }, Rule { cards: 5, shared: 1 }];

pub fn setup(paper: Size) -> PrintSetup {
    PrintSetup {
        paper,
        orientation: None,
        margin: 6.35,
        stock: Stock::Plain,
        bleed: 0.0,
        cut_lines: true,
        footer: true,
        transparent: false,
        duplex: Default::default(),
        back_offset: Default::default(),
    }
}

#[test]
fn the_rules_fit_one_page_and_each_game_one_card() {
    let fonts = Fonts::default();
    for (language, rule) in Language::all().flat_map(|it| RULES.map(|rule| (it, rule))) {
        let games = card_games(language, rule, true);
        let about = ["rules-rule", "rules-turned"].map(|id| for_rule(language, id, rule)).join(" ");
        for (paper, shape) in [((210.0, 297.0), Shape::Circle), ((215.9, 279.4), Shape::Rectangle)]
        {
            let size = if shape == Shape::Circle { (85.0, 85.0) } else { (63.0, 88.0) };
            let (setup, outline) = (setup(paper.into()), Outline::of(shape, size.into()));
            let front =
                Front { outline, background: None, rim: None, has_mark: false, has_number: false };
            let handout = Handout::new(&fonts, &setup, Orientation::Portrait, "T", &about, None);
            let handout = handout.unwrap();
            let pages =
                |games: &[Game]| rules(games, (Item::group([]), 68.0), &handout).unwrap().len();
            assert_eq!(pages(&games), 1, "{language} {paper:?}");
            assert!(pages(&[games.clone(), games.clone()].concat()) > 1);
            assert_eq!(pages(&domino_games(language, 28, false)), 1);
            assert_eq!(pages(&domino_games(language, 28, true)), 1);

            let cards = ExtraCards { fonts: &fonts, front: &front, colour: DARK };
            let mut sides = cards.games(&games).unwrap();
            assert_eq!(sides.len(), games.len(), "{language} {shape:?}");
            sides.push(cards.first_card(&text!(language, "rules-heading"), &about, &[]).unwrap());
            let card = front.outline.grown(-2.0).bounds();
            assert!(sides.iter().all(|side| card.contains_rect(side.foreground.bounds())));
        }
    }
}

#[test]
fn short_texts_keep_four_fifths_of_their_size() {
    let fonts = Fonts::default();
    for language in Language::all() {
        let fits = |text: String, size: f64, room: f64| {
            let width = TextStyle::bold(&fonts, size, DARK).width(&text).unwrap();
            assert!(0.8 * width <= room, "{language}: {text} takes {width:.0} mm of {room}");
        };
        let plain = |id: &str| text!(language, id);
        let inside = text!(language, "box-inside", width = 87, height = 87, depth = 22);
        let cards = text!(language, "card-count", count = 57);
        let footer = [
            text!(language, "footer-sheet", number = 10, count = 10),
            "Roundel · classic-57".into(),
            text!(language, "footer-seed", seed = "1234"),
            text!(language, "footer-deal", deal = "abcdef"),
            text!(language, "footer-ruler", across = 50, up = 50),
        ];
        fits(footer.join(" · "), 2.3, 140.0);
        fits(plain("box-cut"), 2.9, 197.0);
        fits(format!("{} {inside}", plain("box-glue-halves")), 2.9, 197.0);
        fits(format!("{} · {cards}", text!(language, "box-set", letter = "A")), 6.0, 77.0);
        fits(plain("map-missing"), 0.11, 0.51);
        for symbol in built_in() {
            fits(plain(&format!("symbol-name-{}", symbol.name)), 2.4, 20.1);
        }
    }
}
