use super::*;

fn named(name: &str, body: &str) -> Symbol {
    Symbol { name: name.into(), ..draw(svg(body)) }
}

#[test]
fn copies_are_found_however_they_are_turned_or_stored() {
    let ell = ell_svg();
    let symbols = [
        named("ell", &ell),
        named("disc", r##"<circle cx="50" cy="50" r="40" fill="#c81e1e"/>"##),
        named("turned", &format!(r#"<g transform="rotate(123 50 50)">{ell}</g>"#)),
        named("blue", &ell.replace("#c81e1e", "#1e50ff")),
        Symbol { name: "bitmap".into(), ..draw(encoded(ell_bitmap(WHITE), ImageFormat::Png)) },
        word("b"),
        word("q"),
    ];
    let concerned = |ink| -> Vec<Vec<String>> {
        look_alikes(&symbols, ink, 180.0).into_iter().map(|warning| warning.symbols).collect()
    };
    assert_eq!(concerned(Ink::Colour), [["ell", "bitmap"], ["ell", "turned"]]);
    assert!(
        ["turned", "blue", "bitmap"]
            .iter()
            .all(|it| concerned(Ink::Grey).concat().contains(&it.to_string()))
    );
    let twins = look_alikes(&[named("a", &ell), named("b", &ell)], Ink::Colour, 180.0);
    assert!(twins[0].message.starts_with(r#""a" and "b" are the same picture"#));
}

#[test]
fn photos_do_not_look_alike_for_their_outline_alone() {
    let dusk = |spot: u32| {
        let lit = |x: u32, y: u32| x.abs_diff(150) + y.abs_diff(100) < spot;
        let image = RgbaImage::from_fn(300, 200, |x, y| {
            Rgba([40, if lit(x, y) { 70 } else { 30 }, 60, 255])
        });
        draw(encoded(image, ImageFormat::Png))
    };
    assert_eq!(look_alikes(&[dusk(30), dusk(90)], Ink::Colour, 180.0), []);
    assert_eq!(look_alikes(&[dusk(90), dusk(91)], Ink::Colour, 180.0).len(), 1);
}

#[test]
fn many_look_alikes_make_few_warnings() {
    let colours = ["red", "lime", "blue", "black", "cyan", "magenta", "yellow", "grey"];
    let pairs = colours.iter().flat_map(|&colour| {
        let symbol = named(colour, &ell_svg().replace("#c81e1e", colour));
        [symbol.clone(), symbol]
    });
    let warnings = look_alikes(&pairs.collect::<Vec<_>>(), Ink::Colour, 180.0);
    assert_eq!(warnings.len(), 6);
    assert_eq!(warnings.iter().map(|warning| warning.symbols.len()).sum::<usize>(), 16);
}

#[test]
fn only_turns_that_are_allowed_make_look_alikes() {
    let turned = |by: u32| {
        named("turned", &format!(r#"<g transform="rotate({by} 50 50)">{}</g>"#, ell_svg()))
    };
    let ell = named("ell", &ell_svg());
    let are_alike = |first: &Symbol, by: u32, rotation: f64| {
        !look_alikes(&[first.clone(), turned(by)], Ink::Colour, rotation).is_empty()
    };
    assert!(are_alike(&ell, 0, 0.0) && !are_alike(&ell, 180, 0.0));
    // Each of the two may turn, so they meet at twice the limit.
    assert!(are_alike(&ell, 90, 45.0) && are_alike(&ell, 270, 45.0) && !are_alike(&ell, 90, 30.0));
    assert!(are_alike(&ell, 180, 90.0) && !are_alike(&Symbol { upright: true, ..ell }, 180, 90.0));
}

#[test]
fn paleness_is_judged_against_the_card() {
    let disc = |paint: &str| svg(&format!(r#"<circle cx="50" cy="50" r="40" {paint}/>"#));
    let white = ArtStyle { keyline: KeylineRule::Never, ..style() };
    let navy = ArtStyle { background: [0, 0, 128], ..white.clone() };
    let on = |style: &ArtStyle, paint: &str| draw_in(style.clone(), disc(paint));
    assert_warns(&on(&white, r#"fill="white""#), "sample.pic is too pale");
    assert_warns(&on(&white, r#"fill-opacity=".1""#), "too pale");
    assert_eq!(on(&white, r#"fill="white" stroke="black" stroke-width="2""#).warnings, []);
    assert_eq!(on(&white, r#"fill="yellow""#).warnings, []);
    assert_warns(&on(&ArtStyle { ink: Ink::Grey, ..white }, r#"fill="yellow""#), "in grey");
    assert_eq!(on(&navy, r#"fill="white""#).warnings, []);
    assert_warns(&on(&navy, r#"fill="black""#), "too dark");
}

#[test]
fn a_bitmap_is_named_under_150_dpi_and_a_word_under_7_points() {
    // The L is 320 pixels high, which is 150 dpi at 54 mm.
    let bitmap = draw(encoded(ell_bitmap(CLEAR), ImageFormat::Png));
    let vector = draw(svg(&ell_svg()));
    assert_eq!(print_warnings(&[(&bitmap, 0, 1.0, 53.0), (&vector, 0, 1.0, 900.0)]), []);
    assert!(print_warnings(&[(&bitmap, 0, 1.0, 56.0)])[0].message.contains("145 dpi"));

    let text = word("hippopotamus");
    let at = |points: f64| (&text, 0, points / 72.0 * 25.4 / picture(&text).em.unwrap(), 99.0);
    assert_eq!(print_warnings(&[at(7.1)]), []);
    assert!(print_warnings(&[at(6.85), at(6.95)])[0].message.contains("6.8 pt"));

    let many: Vec<Symbol> =
        (0..20).map(|n| Symbol { name: n.to_string(), ..text.clone() }).collect();
    let warnings = print_warnings(&many.iter().map(|word| (word, 0, 1.0, 1.0)).collect::<Vec<_>>());
    assert_eq!((warnings.len(), warnings[0].symbols.len()), (1, 20));
}

#[test]
fn one_shape_in_two_shades_of_a_colour_looks_alike() {
    let ell = |colour: &str| named(colour, &ell_svg().replace("#c81e1e", colour));
    let disc = named("disc", r##"<circle cx="50" cy="50" r="40" fill="#4caf50"/>"##);
    let symbols = [ell("#4caf50"), ell("#f4900c"), ell("#fdcb58"), disc, ell("#8bc34a")];
    let warnings = look_alikes(&symbols, Ink::Colour, 180.0);
    assert_eq!(warnings.len(), 1, "{warnings:?}");
    assert!(warnings[0].message.starts_with(r##""#4caf50" and "#8bc34a" look alike"##));
}

#[test]
fn a_photo_and_its_cropped_copy_look_alike() {
    let scene = |seed: u64| {
        let mut random = crate::random::Random::new(seed, "scene", 0);
        let patches = RgbaImage::from_fn(12, 9, |_, _| {
            Rgba([random.below(200) as u8, random.below(200) as u8, 90, 255])
        });
        image::imageops::resize(&patches, 240, 180, image::imageops::FilterType::Triangle)
    };
    let cropped = |seed| image::imageops::crop_imm(&scene(seed), 70, 20, 130, 140).to_image();
    let photo = |name: &str, image: RgbaImage| Symbol {
        name: name.into(),
        ..draw(encoded(image, ImageFormat::Bmp))
    };
    let symbols =
        [photo("dog", scene(1)), photo("dog-2", cropped(2)), photo("dog-edited", cropped(1))];
    let warnings = look_alikes(&symbols, Ink::Colour, 180.0);
    assert_eq!(warnings.len(), 1, "{warnings:?}");
    assert_eq!(warnings[0].symbols, ["dog", "dog-edited"]);
}
