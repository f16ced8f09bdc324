use std::io::Write;

use super::*;

fn is_vector(symbol: &Symbol) -> bool {
    !written(symbol).contains("<image")
}

#[test]
fn an_svg_is_cropped_to_its_ink_however_it_is_saved() {
    let plain = svg(&ell_svg());
    let mut zipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    zipped.write_all(plain.as_bytes()).unwrap();
    let wide = format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let entities = format!(
        "\u{feff}<?xml version='1.0'?><!DOCTYPE svg [<!ENTITY red 'fill:#c81e1e'>]>{}",
        svg(&format!(r#"<path style="&red;" d="{ELL}"/>"#))
    );
    let texts = [
        entities,
        plain.replace("0 0 100 100", "-900 0 9000 7000"),
        plain.replace(r#"viewBox="0 0 100 100""#, ""),
        plain.replace(r#"xmlns="http://www.w3.org/2000/svg""#, ""),
        svg(&format!(r#"<rect width="100" height="100" fill-opacity="0"/>{}"#, ell_svg())),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([zipped.finish().unwrap(), wide]) {
        let symbol = draw(bytes);
        assert_ell(&symbol);
        assert!(is_vector(&symbol));
        assert_eq!(symbol.warnings, []);
    }
}

#[test]
fn ink_off_the_page_is_clipped_only_where_there_is_some() {
    assert!(picture(&draw(svg(&ell_svg()))).tree.clip_paths().is_empty());
    let symbol = draw(svg(r#"<rect x="50" width="500" height="100"/>"#));
    assert_shape(&symbol, 0.5);
    assert_eq!(picture(&symbol).tree.clip_paths().len(), 1);
}

#[test]
fn a_light_backdrop_goes_and_a_subject_stays() {
    let on = |backdrop: &str| svg(&format!("{backdrop}{}", ell_svg()));
    for backdrop in [
        r#"<rect width="100%" height="100%" fill="white"/>"#,
        r##"<path d="M-5-5h200v200H-5z" fill="#f4efe6"/>
        <rect width="100" height="100" fill="#fff"/>"##,
        r#"<rect width="100" height="100" fill="white" stroke="transparent"/>"#,
        r#"<path d="M0 0h9" fill="none"/><rect x="20" y="5" width="60" height="90" fill="white"/>"#,
    ] {
        let symbol = draw(on(backdrop));
        assert_ell(&symbol);
        assert!(is_vector(&symbol));
        let kept = draw_in(ArtStyle { keep_backdrops: true, ..style() }, on(backdrop));
        assert_eq!(colour_at(&kept, 0.9, 0.3), WHITE);
    }
    for subject in [
        r#"<circle cx="50" cy="50" r="50" fill="white"/>"#,
        r#"<rect width="100" height="100" fill="white" stroke="black"/>"#,
        r#"<rect width="100" height="100" fill="navy"/>"#,
    ] {
        assert_shape(&draw(on(subject)), 1.0);
    }
}

#[test]
fn a_white_mat_on_top_of_the_drawing_goes_too() {
    let mat = format!(r#"<path fill="white" fill-rule="evenodd" d="M0 0h100v100H0z{ELL}"/>"#);
    assert_ell(&draw(svg(&format!(
        r##"<rect x="9" y="5" width="80" height="90" fill="#c81e1e"/>{mat}"##
    ))));
}

#[test]
fn what_writers_would_draw_differently_becomes_a_bitmap() {
    let ell = ell_svg();
    for body in [
        format!(r#"<filter id="f"><feOffset/></filter><g filter="url(#f)">{ell}</g>"#),
        format!(r#"<g style="mix-blend-mode:multiply">{ell}</g>"#),
        format!(
            r##"<pattern id="p" width="1" height="1">
            <rect width="99" height="99" fill="#c81e1e"/></pattern>
            <path fill="url(#p)" d="{ELL}"/>"##
        ),
    ] {
        let symbol = draw(svg(&format!(r#"<rect width="100" height="100" fill="white"/>{body}"#)));
        assert_ell(&symbol);
        assert!(!is_vector(&symbol));
        assert_eq!(picture(&symbol).resolution, None);
    }
}

#[test]
fn a_tree_is_the_same_once_written_whatever_its_ids_and_clips() {
    let hostile = "a&amp;&lt;b&quot;";
    for body in [
        format!(r#"<g id="{hostile}">{}</g>"#, ell_svg()),
        format!(
            r##"<defs><path id="{hostile}" d="{ELL}" transform="translate(5)"/></defs>
            <clipPath id="c"><use href="#{hostile}" transform="scale(.5)"/></clipPath>
            <rect clip-path="url(#c)" width="30" height="100" fill="#c81e1e"/>
            <rect clip-path="url(#c)" x="29" width="60" height="100" fill="#c81e1e"/>"##
        ),
    ] {
        let symbol = draw(svg(&body));
        assert_ell(&symbol);
        assert_ell(&draw(written(&symbol)));
    }
}

#[test]
fn grey_keeps_vectors() {
    let body = r#"<linearGradient id="g"><stop stop-color="red"/>
        <stop offset="1" stop-color="blue"/></linearGradient>
        <rect x="10" y="10" width="80" height="80" fill="url(#g)"
            stroke="lime" stroke-width="10"/>"#;
    let symbol = draw_in(ArtStyle { ink: Ink::Grey, ..style() }, svg(body));
    assert!(is_vector(&symbol));
    assert!(painted(&symbol).pixels().iter().all(|p| p.red() == p.green() && p.red() == p.blue()));
    assert_eq!(colour_at(&symbol, 0.5, 0.03)[0], grey_of([0, 255, 0]));
}

#[test]
fn a_crop_cuts_the_page() {
    let adjust = Adjustments {
        crop: Some([0.0, 0.5, 0.5, 0.0]),
        scale: 1.5,
        upright: true,
        ..Default::default()
    };
    let symbol = try_draw(svg(&ell_svg()), style(), adjust).unwrap();
    assert_shape(&symbol, 0.5);
    assert_near(colour_at(&symbol, 0.6, 0.1), RED);
    assert!(symbol.upright && symbol.faces[0].emphasis == 1.5);
}

#[test]
fn text_becomes_outlines_in_the_built_in_font_if_its_own_is_missing() {
    let text = |font: &str| draw(svg(&format!(r#"<text y="50" font-family="{font}">Añ</text>"#)));
    let missing = text("No Such Font, serif");
    let plain = text("sans-serif");
    assert_warns(&missing, r#"sample.pic asks for the font "No Such Font""#);
    assert_eq!(plain.warnings, []);
    assert!(!picture(&missing).tree.has_text_nodes());
    assert_eq!(picture(&missing).silhouette, picture(&plain).silhouette);
}

#[test]
fn whatever_is_not_drawn_is_named_and_is_a_fault_if_it_would_show() {
    let faults = [
        ("<flowRoot><flowPara>cat</flowPara></flowRoot>", "flowed text"),
        ("<foreignObject><p xmlns='urn:html'>cat</p></foreignObject>", "<foreignObject>"),
        ("<foreignObject><img xmlns='urn:html'/></foreignObject>", "<foreignObject>"),
        ("<switch><foreignObject>Long label</foreignObject><g/></switch>", "<foreignObject>"),
        (
            "<switch><foreignObject><p xmlns='urn:html'>Long</p></foreignObject><text>Lo...</text>
            </switch>",
            "is cut short",
        ),
        ("<text><textPath path='M0 0h99'>cat</textPath></text>", "text along"),
        ("<meshgradient/>", "<meshgradient>"),
        (r##"<use href="other.svg#cat"/>"##, "other.svg#cat"),
        (r#"<image href="data:image/png;base64,AAAA"/>"#, "cannot be drawn: it is not a picture"),
        (r#"<image href="https://example.invalid/a.png"/>"#, "is not fetched"),
        ("<text x='-99'>\u{10fffd}</text>", "U+10FFFD"),
        ("<a1/><a2/><a3/><a4/><a5/><textArea>cat</textArea>", "<textArea>"),
    ];
    let others = [
        ("<foreignObject/>", "<foreignObject>"),
        ("<linearGradient color-interpolation='linearRGB'/>", "linearRGB"),
        ("<script/>", "script"),
        (r##"<use href="#gone"/>"##, r#""gone""#),
        (r#"<style>.a{fill:var(--ink)}</style><g class="a"/>"#, "var(--ink)"),
        (r#"<path d="M0 0 oops"/>"#, "mistake"),
    ];
    for (cases, is_fault) in [(&faults[..], true), (&others[..], false)] {
        for (extra, named) in cases {
            let symbol = draw(svg(&(ell_svg() + extra)));
            assert_warns(&symbol, named);
            assert_eq!(symbol.warnings.iter().any(|it| it.refusal.is_some()), is_fault, "{extra}");
        }
    }
    let harmless = r#"<title>L</title><metadata><a/></metadata><x:y xmlns:x="urn:x"/><flowRoot/>
        <switch><foreignObject requiredExtensions="urn:x"/><g/></switch>
        <switch><foreignObject><p xmlns="urn:html">L</p></foreignObject><text>L</text></switch>"#;
    assert_eq!(draw(svg(&(ell_svg() + harmless))).warnings, []);
}

#[test]
fn an_embedded_bitmap_is_treated_as_a_bitmap() {
    let url = data_url(&encoded(ell_bitmap(WHITE), ImageFormat::Bmp));
    let symbol = draw(svg(&format!(r#"<image width="90" height="100" href="{url}"/>"#)));
    assert_ell(&symbol);
    assert!((picture(&symbol).resolution.unwrap() - 320.0).abs() < 10.0);
}

#[test]
fn a_link_is_followed_only_inside_the_source_folder() {
    let png = encoded(ell_bitmap(CLEAR), ImageFormat::Png);
    let world = MemoryWorld::of(&[("/source/my ell.png", &png), ("/secret.png", &png)]);
    let linking = |link: &str| {
        let text = svg(&format!(r#"<image width="90" height="100" href="{link}"/>"#));
        let mut world = world.clone();
        world.insert("/source/sample.pic", text.into_bytes());
        render(&world, style(), &file_at("/source/sample.pic"))
    };
    assert_ell(&linking("my%20ell.png").unwrap());
    assert_ell(&linking("/source/my ell.png").unwrap());
    for link in ["../secret.png", "/secret.png", "absent.png"] {
        assert!(linking(link).unwrap_err().to_string().contains("is not in the source folder"));
    }
    assert!(linking("sample.pic").unwrap_err().to_string().contains("an SVG within"));
}

#[test]
fn emoji_in_text_are_drawn_in_colour_and_credited() {
    let text = |words: &str| draw(svg(&format!(r#"<text y="50" font-size="20">{words}</text>"#)));
    for (words, across) in [("🟥", 0.5), ("fish 🟥", 0.9), ("🟥 fish", 0.1), ("🟥👩‍🚀", 0.2)]
    {
        let symbol = text(words);
        assert_eq!(symbol.warnings, [], "{words}");
        assert_near(colour_at(&symbol, across, 0.5), [221, 46, 68, 255]);
        assert!(symbol.faces[0].emoji && is_vector(&symbol));
    }
    assert!(!text("© é").faces[0].emoji);
}

#[test]
fn square_dots_become_a_bitmap_since_pdf_viewers_may_drop_them() {
    let line = |cap: &str, rest: &str| {
        draw(svg(&format!(
            r#"<path stroke="red" stroke-width="9" stroke-linecap="{cap}" {rest}/>"#
        )))
    };
    for dots in [r#"d="M9 9h80" stroke-dasharray="0 20""#, r#"d="M9 9h0M9 30h50""#] {
        assert!(!is_vector(&line("square", dots)));
        assert!(is_vector(&line("round", dots)));
    }
    assert!(is_vector(&line("square", r#"d="M9 9h0h80" stroke-dasharray="5 20""#)));
}

#[test]
fn text_is_read_in_the_encoding_that_the_file_declares() {
    let text = svg("<text y='50'>é</text>");
    let latin = |start: &str| draw(encoding_rs::WINDOWS_1252.encode(&format!("{start}{text}")).0);
    let declared = latin("<?xml version='1.0' encoding='ISO-8859-1'?>");
    assert_eq!(declared.warnings, []);
    assert_eq!(picture(&declared).silhouette, picture(&draw(&text)).silhouette);
    assert!(latin("").warnings[0].refusal.is_some());
}

#[test]
fn of_one_path_only_the_outlines_that_show_are_kept() {
    let outlines = |body: &str| written(&draw(svg(body))).matches('M').count();
    // Each l is one outline. Four lie on the page, and its edge is a fifth.
    assert_eq!(outlines("<text x='5 30 55 80 105 130' y='50' font-size='30'>llllll</text>"), 5);
    let ring = "<path fill='red' fill-rule='evenodd' d='M0 0h90v90H0zM40 40h9v9h-9z'/>";
    let under = |shape: &str, over: &str| outlines(&format!("{shape}{over}")) - outlines(over);
    let (in_hole, beside_hole) = ("<path d='M44 44h.2v.2z'/>", "<path d='M20 20h9v9z'/>");
    assert_eq!((under(in_hole, ring), under(beside_hole, ring)), (1, 0));
    assert_eq!(under(beside_hole, &ring.replace("fill=", "fill-opacity='.9' fill=")), 1);
    assert_eq!(under(beside_hole, &format!("<g opacity='.9'>{ring}</g>")), 1);
    assert_eq!(under("<path stroke='red' stroke-width='.01' d='M20 45h60'/>", ring), 1);
}

#[test]
fn a_drawing_whose_hidden_shapes_take_too_long_to_find_becomes_a_bitmap() {
    let veils = "<path d='M0 0L99 99' stroke='red' stroke-opacity='.5'/>".repeat(2500);
    let symbol = draw(svg(&format!("<path d='M200 0h9v9z' fill='#f0f'/>{veils}")));
    assert!(written(&symbol).contains("<image") && !written(&symbol).contains("#ff00ff"));
    assert_near(colour_at(&symbol, 0.5, 0.5), [255, 0, 0, 255]);
}
