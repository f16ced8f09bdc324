//! Drawn faces, school letters and black ink, read back from their pixels.

use std::f64::consts::TAU;

use super::*;

fn typed_in(style: ArtStyle, text: &str) -> Symbol {
    let face = FaceSource::typed(text);
    render(&MemoryWorld::default(), style, &SymbolSource::new(text, face)).unwrap()
}

fn in_black() -> ArtStyle {
    ArtStyle { ink: Ink::Black, ..style() }
}

fn early() -> ArtStyle {
    ArtStyle { words: WordStyle { early_readers: true, ..WordStyle::default() }, ..style() }
}

/// The colour at each of 720 steps clockwise from the top, at this share of the radius.
fn ring(symbol: &Symbol, radius: f64) -> Vec<[u8; 3]> {
    let pixmap = painted(symbol);
    let at = |step: u32| {
        let (sin, cos) = (TAU * f64::from(step) / 720.0).sin_cos();
        let [x, y] = [sin, -cos].map(|part| (100.0 + 100.0 * radius * part) as u32);
        let pixel = pixmap.pixel(x, y).unwrap();
        [pixel.red(), pixel.green(), pixel.blue()]
    };
    (0..720).map(at).collect()
}

/// The mean direction of the steps that hold ink, in steps.
fn direction(steps: impl Iterator<Item = usize>) -> f64 {
    let angles = steps.map(|step| (TAU * step as f64 / 720.0).sin_cos());
    let (sin, cos) = angles.fold((0.0, 0.0), |sum, next| (sum.0 + next.0, sum.1 + next.1));
    assert!(sin != 0.0 || cos != 0.0, "there is no hand");
    (f64::atan2(sin, cos) / TAU * 720.0).rem_euclid(720.0)
}

fn apart(a: f64, b: f64) -> f64 {
    360.0 - ((a - b).abs() - 360.0).abs()
}

#[test]
fn the_hands_of_a_clock_tell_its_time() {
    for (time, hour_step, minute_step) in [
        ("3:00", 180.0, 0.0),
        ("4:30", 270.0, 360.0),
        ("21:05", 545.0, 60.0),
        ("12:45", 45.0, 540.0),
    ] {
        for style in [style(), in_black()] {
            let clock = typed_in(style, &format!("{{clock {time}}}"));
            let inked = |radius| {
                let ring = ring(&clock, radius).into_iter().enumerate();
                ring.filter(|&(_, colour)| grey_of(colour) < 160).map(|(step, _)| step)
            };
            // Only the minute hand reaches this far.
            let minute = direction(inked(0.5));
            let hour = direction(inked(0.33).filter(|&step| apart(step as f64, minute) > 25.0));
            assert!(apart(minute, minute_step) < 3.0, "{time}: {minute}");
            assert!(apart(hour, hour_step) < 3.0, "{time}: {hour}");
        }
    }
}

#[test]
fn a_pie_has_its_slices_and_its_share() {
    for (shaded, slices) in [(1, 2), (2, 3), (3, 4), (0, 5), (5, 8), (6, 6), (7, 12)] {
        let cell = format!("{{pie {shaded}/{slices}}}");
        let colours = ring(&typed_in(style(), &cell), 0.8);
        let count =
            |test: fn(&[u8; 3]) -> bool| colours.iter().filter(|it| test(it)).count() as f64;
        let orange = count(|&[red, _, blue]| red > 200 && blue < 100);
        let share = orange / (orange + count(|&[red, _, blue]| red > 200 && blue > 200));
        assert!((share - f64::from(shaded) / f64::from(slices)).abs() < 0.015, "{cell}: {share}");
        let is_cut = |step: usize| colours[step % 720][0] < 120;
        assert_eq!((0..720).filter(|&at| !is_cut(at) && is_cut(at + 1)).count() as u32, slices);

        let colours = ring(&typed_in(in_black(), &cell), 0.8);
        let middle = |slice: u32| colours[((2 * slice + 1) * 360 / slices) as usize];
        assert!(
            (0..slices).all(|at| middle(at) == [if at < shaded { 0 } else { 255 }; 3]),
            "{cell}"
        );
    }
}

#[test]
fn ten_frames_hold_their_dots_in_order() {
    for count in [0, 1, 7, 10] {
        let frame = typed_in(style(), &format!("{{dots {count}}}"));
        let has_dot = |cell: u8| {
            let (across, down) = (f32::from(cell % 5) + 0.5, f32::from(cell / 5) + 0.5);
            colour_at(&frame, across / 5.0, down / 2.0)[2] < 100
        };
        assert!((0..10).all(|cell| has_dot(cell) == (cell < count)), "{count}");
    }
    assert_shape(&typed_in(style(), "{dots 11}"), 5.11 / 4.41);
}

#[test]
fn early_readers_get_a_single_storey_a_with_its_accent_above_it() {
    let pixels = |symbol: &Symbol| painted(symbol).take();
    assert_eq!(pixels(&typed_in(early(), "a")), pixels(&typed_in(early(), "ɑ")));
    // A line down a double-storey a crosses three strokes, and this one two and its accent.
    let strokes = |symbol: &Symbol| {
        let is_ink = |step: u16| colour_at(symbol, 0.5, f32::from(step) / 200.0)[3] > 128;
        (0..199).filter(|&step| is_ink(step) && (step == 198 || !is_ink(step + 1))).count()
    };
    assert_eq!(strokes(&word("a")), 3);
    assert_eq!(strokes(&typed_in(early(), "a")), 2);
    for accented in ["à", "á", "â", "ã", "ā"] {
        let letter = typed_in(early(), accented);
        assert_eq!(strokes(&letter), 3, "{accented}");
        assert_shape(&letter, picture(&typed_in(early(), "a")).size.aspect_ratio_width());
    }
    assert_eq!(pixels(&word_in(early(), "b", true).unwrap()), pixels(&typed_in(early(), "b")));
}

#[test]
fn black_ink_leaves_only_black_and_white_and_keeps_what_is_pale() {
    let pictures = [
        typed_in(in_black(), "🐖"),
        typed_in(in_black(), "🐑 lamb"),
        draw_in(in_black(), svg(&format!(r##"<path fill="#fff3c0" d="{ELL}"/>"##))),
        draw_in(in_black(), jpeg(photo(300, 200))),
    ];
    for symbol in pictures {
        let markup = written(&symbol);
        let colours = markup.split("\"#").skip(1).map(|rest| &rest[..6]);
        assert!(colours.into_iter().all(|it| it == "000000" || it == "ffffff"), "{markup}");
        assert!(!markup.contains("<image") && !markup.contains("opacity"));
        let pixmap = painted(&symbol);
        let black = pixmap.pixels().iter().filter(|it| it.alpha() > 200 && it.red() < 50).count();
        let share = black as f64 / pixmap.pixels().len() as f64;
        assert!((0.05..0.6).contains(&share), "{}: {share}", symbol.name);
    }
}

#[test]
fn black_ink_keeps_dark_marks_on_a_deep_colour() {
    for body in ["#c00", "#5a3210"] {
        let shapes = format!(
            r#"<circle cx="50" cy="50" r="50" fill="{body}"/><circle cx="50" cy="50" r="10"/>"#
        );
        let symbol = draw_in(in_black(), svg(&shapes));
        assert!(ring(&symbol, 0.1).iter().all(|&colour| colour == [0; 3]), "{body}");
        assert!(ring(&symbol, 0.6).iter().all(|&colour| colour == [255; 3]), "{body}");
    }
}

#[test]
fn black_ink_keeps_a_hairline_and_outlines_a_bright_red() {
    for width in [0.05, 0.1, 0.3] {
        let balloon = svg(&format!(
            r#"<path d="M50 40V100" stroke="black" stroke-width="{width}"/>
            <circle cx="50" cy="20" r="20" fill="red"/>"#
        ));
        let bitmap = encoded(rasterised(&balloon, 2000.0), ImageFormat::Png);
        for symbol in [draw_in(in_black(), &balloon), draw_in(in_black(), bitmap)] {
            assert_shape(&symbol, 0.42);
            assert_eq!(colour_at(&symbol, 0.5, 0.2), WHITE, "{width}");
            assert_near(colour_at(&symbol, 0.5, 0.8), [0, 0, 0, 255]);
        }
    }
}

#[test]
fn the_name_of_a_colour_is_in_no_other_colour() {
    let words = WordStyle { colour: Some(WordColourRule::Varied), ..WordStyle::default() };
    for name in ["red", "Green", "jaune", "Grün"] {
        let symbol = typed_in(ArtStyle { words, ..style() }, name);
        assert!(written(&symbol).contains("#222226") && symbol.faces[0].colourings.is_empty());
    }
}

#[test]
fn what_only_colour_told_apart_is_alike_in_black() {
    let alike = |style: ArtStyle| {
        let symbols = ["🍎", "🍏", "🐖", "💛", "💙", "🍌"].map(|it| typed_in(style.clone(), it));
        let warnings = look_alikes(&symbols, style.ink, 180.0).into_iter();
        let mut groups: Vec<String> = warnings.map(|warning| warning.symbols.concat()).collect();
        groups.sort();
        groups
    };
    assert_eq!(alike(style()), [""; 0]);
    assert_eq!(alike(in_black()), ["🍎🍏", "💛💙"]);
}
