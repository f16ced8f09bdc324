//! White that is part of the art, keylines and tints.

use super::*;

const NAVY: [u8; 3] = [0, 0, 128];

fn flag(body: &str) -> String {
    let field = r##"<rect width="90" height="60" fill="#fff"/>"##;
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 60">{field}{body}</svg>"#)
}

fn ell_in(colour: &str) -> String {
    svg(&ell_svg().replace("#c81e1e", colour))
}

#[test]
fn a_flag_keeps_its_field_and_gets_an_edge_in_any_format() {
    for body in [
        r##"<circle cx="45" cy="30" r="18" fill="#bc002d"/>"##,
        r##"<path d="M0 22h90v16H0zM24 0v60h16V0z" fill-rule="nonzero" fill="#002f6c"/>"##,
        r##"<path d="M0 0h30v60H0zM60 0h30v60H60z" fill="#008753"/>"##,
        r##"<path d="M0 30h90v30H0z" fill="#dc143c"/>"##,
        r##"<path d="M0 6h90v9H0zM0 45h90v9H0zM40 25h10v10H40z" fill="#0038b8"/>"##,
    ] {
        let bitmap = rasterised(&flag(body), 600.0);
        for bytes in
            [flag(body).into_bytes(), encoded(bitmap.clone(), ImageFormat::Png), jpeg(bitmap)]
        {
            let symbol = draw(bytes);
            assert_eq!(treated(&symbol), "whole, with a keyline", "{body}");
            assert_shape(&symbol, 1.5);
            let edge = colour_at(&symbol, 0.5, 0.005);
            assert!(edge[3] > 200 && edge[1] < 100, "{edge:?}");
        }
    }
}

#[test]
fn a_drawing_on_a_white_page_is_no_flag_unless_its_file_says_so() {
    let drawn = flag(&format!(r#"<g transform="translate(15) scale(.6)">{}</g>"#, ell_svg()));
    assert_ell(&draw(&drawn));
    assert_ell(&draw(encoded(rasterised(&drawn, 600.0), ImageFormat::Png)));
    assert_shape(&draw(drawn.replace("<svg ", r#"<svg id="flag-of-ell" "#)), 1.5);
    assert_shape(&draw_in(ArtStyle { treat: Treat::Whole, ..style() }, &drawn), 1.5);
}

#[test]
fn flags_that_are_each_other_upside_down_look_alike() {
    let bands = |left: &str, right: &str| {
        draw(flag(&format!(
            r#"<path d="M0 0h30v60H0z" fill="{left}"/><path d="M60 0h30v60H60z" fill="{right}"/>"#
        )))
    };
    let both = [bands("#009a49", "#ff7900"), bands("#ff8200", "#009a44")];
    assert_eq!(
        (look_alikes(&both, Ink::Colour, 180.0).len(), look_alikes(&both, Ink::Colour, 20.0).len()),
        (1, 0)
    );
}

#[test]
fn only_what_would_melt_into_the_card_gets_a_keyline() {
    let has_keyline = |background: [u8; 3], colour: &str| {
        let symbol = draw_in(ArtStyle { background, ..style() }, ell_in(colour));
        assert_eq!(symbol.warnings, []);
        symbol.faces[0].treatment.unwrap().has_keyline
    };
    let colours = ["white", "#e8eef2", "yellow", "black", "#203060"];
    assert_eq!(
        colours.map(|colour| has_keyline([255; 3], colour)),
        [true, true, false, false, false]
    );
    assert_eq!(colours.map(|colour| has_keyline(NAVY, colour)), [false, false, false, true, true]);

    let on_navy = draw_in(ArtStyle { background: NAVY, ..style() }, ell_in("black"));
    assert_near(colour_at(&on_navy, 0.012, 0.5), WHITE);
    assert_near(colour_at(&on_navy, 0.2, 0.5), [0, 0, 0, 255]);
    assert_eq!(colour_at(&on_navy, 0.8, 0.3), CLEAR);
}

#[test]
fn a_chosen_keyline_goes_around_pictures_and_words() {
    let lime = ArtStyle { keyline: KeylineRule::Always([0, 255, 0]), ..style() };
    let shows_lime = |symbol: &Symbol| {
        painted(symbol).pixels().iter().any(|it| it.green() > 240 && it.red() < 20)
    };
    assert!(shows_lime(&draw_in(lime.clone(), encoded(ell_bitmap(WHITE), ImageFormat::Png))));
    assert!(shows_lime(&word_in(lime, "cat", false).unwrap()));
    assert!(!shows_lime(&word("cat")));
}

#[test]
fn words_are_light_on_a_dark_card() {
    for text in ["cat", "dog", "hen", "owl", "pig"] {
        let symbol = word_in(ArtStyle { background: NAVY, ..style() }, text, false).unwrap();
        let pixmap = painted(&symbol);
        let mut letters = pixmap.pixels().iter().filter(|it| it.is_opaque());
        assert!(letters.all(|it| grey_of([it.red(), it.green(), it.blue()]) > 160));
    }
}

#[test]
fn white_icons_are_told_apart_on_any_card() {
    let disc = svg(r#"<circle cx="50" cy="50" r="40" fill="white"/>"#);
    for background in [[255; 3], NAVY] {
        let icons = [ell_in("white"), disc.clone(), ell_in("#fff")];
        let symbols = icons.map(|icon| draw_in(ArtStyle { background, ..style() }, icon));
        let warnings = look_alikes(&symbols, Ink::Colour, 180.0);
        assert_eq!(warnings.iter().map(|it| it.symbols.len()).collect::<Vec<_>>(), [2]);
    }
}

#[test]
fn one_colour_icons_get_varied_tints_and_others_are_left_alone() {
    let tinted = |bytes: Vec<u8>| draw_in(ArtStyle { tint: true, ..style() }, bytes);
    let dotted = |number: u32, colour: &str| {
        let dot = format!(r#"<circle cx="37" cy="{}" r="5" fill="{colour}"/></svg>"#, 20 + number);
        ell_in("black").replace("</svg>", &dot)
    };
    let mut tints = std::collections::BTreeSet::new();
    for number in 0..12 {
        let icon = dotted(number, "white");
        let bitmap = encoded(rasterised(&icon, 300.0), ImageFormat::Png);
        let symbol = tinted(if number % 2 == 0 { icon.into_bytes() } else { bitmap });
        let tint = colour_at(&symbol, 0.2, 0.7);
        assert!(super::super::colour::chroma([tint[0], tint[1], tint[2]]) > 70, "{tint:?}");
        assert_near(colour_at(&symbol, 0.175, (10 + number) as f32 / 80.0), WHITE);
        assert_eq!(written(&symbol).contains("<image"), number % 2 == 1);
        tints.insert(tint.map(|value| value / 32));
    }
    assert!(tints.len() >= 6, "{tints:?}");
    assert_eq!(treated(&tinted(ell_in("white").into_bytes())), "as it is, tinted");
    assert_eq!(treated(&tinted(dotted(0, "red").into_bytes())), "as it is");
    assert_eq!(treated(&tinted(jpeg(photo(300, 200)))), "photo");
}

#[test]
fn hairlines_and_dots_show_on_a_dark_card() {
    let body = r#"<circle cx="30" cy="50" r="28" fill="gold"/>"#;
    for thin in [
        r#"<path stroke="black" stroke-width=".2" d="M60 50H98"/>"#,
        r#"<path stroke="black" stroke-width=".05" d="M62 32L98 68"/>"#,
        r#"<path stroke="black" stroke-width=".4" stroke-linecap="round" stroke-dasharray="0 2"
            d="M60 50H98"/>"#,
    ] {
        let symbol = draw_in(ArtStyle { background: NAVY, ..style() }, svg(&[body, thin].concat()));
        let pixmap = painted(&symbol);
        let is_light = |x, y| pixmap.pixel(x, y).is_some_and(|it| it.blue() > 200);
        let lit = (140..190).filter(|&x| (0..pixmap.height()).any(|y| is_light(x, y)));
        assert_eq!(lit.count(), 50, "{thin}");
    }
}

#[test]
fn pale_letters_get_a_border_in_words_and_in_captions() {
    let has_border = |colour: [u8; 3]| {
        let words = WordStyle { colour: Some(WordColourRule::One(colour)), ..WordStyle::default() };
        let style = ArtStyle { words, captions: true, ..style() };
        let symbols =
            [word_in(style.clone(), "cat", false).unwrap(), draw_in(style, ell_in("red"))];
        symbols.map(|symbol| written(&symbol).contains("#3c3c44"))
    };
    assert_eq!([[255, 255, 0], [0, 120, 0]].map(has_border), [[true; 2], [false; 2]]);
}

fn on_square_page(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>"#)
}

#[test]
fn a_pale_rectangle_that_is_cut_to_a_shape_is_no_backdrop() {
    let field = r##"<path fill="#eee" d="M0 0h100v100H0z"/>
        <circle cx="50" cy="50" r="22" fill="#d80027"/>"##;
    let cut = |element: &str, attribute: &str, shape: &str| {
        draw(on_square_page(&format!(
            r##"<{element} id="a"><{shape} fill="#fff"/></{element}>
            <g {attribute}="url(#a)">{field}</g>"##
        )))
    };
    for (element, attribute) in [("mask", "mask"), ("clipPath", "clip-path")] {
        let round = cut(element, attribute, r#"circle cx="50" cy="50" r="50""#);
        assert_near(colour_at(&round, 0.5, 0.12), [0xee, 0xee, 0xee, 255]);
        let square = cut(element, attribute, r#"rect width="100" height="100""#);
        assert_near(colour_at(&square, 0.5, 0.12), [0xd8, 0, 0x27, 255]);
    }
}

#[test]
fn a_tint_shows_nothing_that_a_mask_hides() {
    let half = on_square_page(
        r##"<linearGradient id="g"><stop offset=".5" stop-color="#fff"/><stop offset=".5"/>
        </linearGradient><mask id="m"><rect width="100" height="100" fill="url(#g)"/></mask>
        <circle cx="50" cy="50" r="50" mask="url(#m)"/>"##,
    );
    let symbol = draw_in(ArtStyle { tint: true, ..style() }, half);
    assert!(treated(&symbol).contains("tint"), "{}", treated(&symbol));
    assert_shape(&symbol, 0.5);
}

#[test]
fn a_turn_moves_no_part_that_usvg_would_write_wrongly() {
    let clipped = on_square_page(
        r##"<defs><path id="p" transform="scale(2)" d="M0 0h30v10H0z"/></defs>
        <clipPath id="c"><use href="#p" x="20" y="10"/></clipPath>
        <rect x="10" width="80" height="80" fill="#c81e1e" clip-path="url(#c)"/>"##,
    );
    for (quarter_turns, shape) in [(0, 3.0), (1, 1.0 / 3.0), (2, 3.0)] {
        let adjust = Adjustments { quarter_turns, ..Adjustments::default() };
        assert_shape(&try_draw(&clipped, style(), adjust).unwrap(), shape);
    }
}

#[test]
fn equals_signs_in_a_value_are_no_attributes() {
    let source = "&lt;cell id=&quot;1&quot;/&gt;".repeat(3000);
    assert_ell(&draw(svg(&format!(r#"<g content="{source}">{}</g>"#, ell_svg()))));
}
