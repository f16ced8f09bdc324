//! CSS in an SVG gives what a browser shows, or a warning.

use super::*;

/// The L with these attributes, under this style sheet.
fn styled(sheet: &str, attributes: &str) -> Symbol {
    draw(svg(&format!(r#"<style>{sheet}</style><path class="a" {attributes} d="{ELL}"/>"#)))
}

#[track_caller]
fn assert_quiet_ell(symbol: &Symbol) {
    assert_eq!(symbol.warnings, []);
    assert_ell(symbol);
}

#[test]
fn modern_colours_are_read_wherever_a_colour_can_stand() {
    for colour in [
        "rgb(200 30 30 / 100%)",
        "hsl(0deg 74% 45%)",
        "hwb(0 12% 22%)",
        "oklab(0.535 0.18 0.094)",
        "OKLCH(53.5% 0.203 27.5)",
        "color(display-p3 0.72 0.2 0.16)",
        "light-dark(rgb(200, 30, 30), blue)",
        "color-mix(in srgb, #ff1e1e, rgb(145 30 30) 50%)",
        "var(--unset, var(--ink))",
    ] {
        let ink = ":root{--ink:#c81e1e}";
        assert_quiet_ell(&styled(ink, &format!(r#"fill="{colour}""#)));
        assert_quiet_ell(&styled(ink, &format!(r#"fill="blue" style="fill:{colour}""#)));
        assert_quiet_ell(&styled(&format!("{ink} .a{{fill:{colour}}}"), ""));
        let stroked = styled(ink, &format!(r#"stroke-width="16" stroke="{colour}""#));
        assert_near(colour_at(&stroked, 0.1, 0.5), RED);
        assert_quiet_ell(&draw(svg(&format!(
            r#"<style>{ink}</style><linearGradient id="g"><stop stop-color="{colour}"/>
            <stop offset="1" style="stop-color:{colour}"/></linearGradient>
            <path fill="url(#g)" d="{ELL}"/>"#
        ))));
    }
}

#[test]
fn the_cascade_is_a_browsers() {
    for (sheet, attributes) in [
        ("", r#"style="--x:1;oops;FILL:/* red */#c81e1e""#),
        (".a{fill:blue!important} .a{fill:#c81e1e!important}", r#"style="fill:blue""#),
        (".a{fill:#c81e1e} path{fill:blue} .a:hover{fill:blue}", ""),
        ("path:nth-child(2n):last-of-type{fill:#c81e1e} path:first-child{fill:blue}", ""),
        ("@media screen{.a{fill:#c81e1e}} @media (prefers-color-scheme: dark){.a{fill:blue}}", ""),
        ("svg{fill:#c81e1e}", r#"fill="blue" style="fill:unset""#),
        ("svg{fill:#c81e1e}", r#"fill="null""#),
        ("svg{color:#c81e1e}", r#"fill="currentcolor""#),
        ("svg{--r:200;--ink:rgb(var(--r) 30 30)} .a{--r:0;fill:var(--ink)}", ""),
        (".a{--a:var(--b);--b:var(--a);fill:var(--a,#c81e1e)}", ""),
    ] {
        assert_quiet_ell(&styled(sheet, attributes));
    }
}

#[test]
fn what_cannot_be_read_falls_back_with_a_warning() {
    for (sheet, attributes) in [
        ("", r##"fill="#c81e1e" style="fill:nonsense(1)""##),
        (".a{fill:#c81e1e;fill:nonsense(1)}", ""),
        ("svg{fill:#c81e1e}", r#"fill="nonsense(1)""#),
        ("svg{fill:#c81e1e}", r#"fill="blue" style="fill:var(--nonsense)""#),
    ] {
        let symbol = styled(sheet, attributes);
        assert_ell(&symbol);
        assert_warns(&symbol, "nonsense");
    }
}

#[test]
fn each_use_brings_its_own_variables() {
    let symbol = draw(svg(r##"<defs><rect id="r" width="50" height="50" fill="var(--ink)"/>
        <g id="g"><use href="#r"/></g></defs>
        <use href="#g" style="--ink:#c81e1e"/><use href="#g" x="50" style="--ink:blue"/>"##));
    assert_eq!(symbol.warnings, []);
    assert_near(colour_at(&symbol, 0.25, 0.5), RED);
    assert_near(colour_at(&symbol, 0.75, 0.5), [0, 0, 255, 255]);
}

#[test]
fn css_transforms_and_shapes_are_drawn() {
    for style in [
        "transform:rotate(90deg);transform-origin:50px 50px",
        "transform:translateX(100px) rotate(.25turn)",
        "rotate:90deg;translate:100px 0",
    ] {
        let turned_back = format!(r#"<g transform="rotate(-90 50 50)">{}</g>"#, ell_svg());
        assert_quiet_ell(&draw(svg(&format!(r#"<g style="{style}">{turned_back}</g>"#))));
    }
    assert_shape(&draw(svg(r#"<rect width="9" style="width:80px;height:40px"/>"#)), 2.0);
}

#[test]
fn css_that_is_not_drawn_is_named() {
    for (sheet, attributes, named) in [
        ("", r#"stroke="red" vector-effect="non-scaling-stroke""#, "non-scaling stroke"),
        ("", r#"style="clip-path:circle(40%)""#, "clip-path: circle(40%)"),
        ("", r#"style="transform:translate(5%)""#, "translate(5%)"),
        ("", r#"style="rotate:5deg;transform-box:fill-box""#, "fill-box"),
        ("", r#"stroke-width="calc(1px + 2px)""#, "calc("),
        ("", r#"x="var(--x)""#, "var(--x)"),
        ("", r#"pathLength="1" stroke-dasharray=".5""#, "pathLength"),
        (".a{mask-image:linear-gradient(red,blue)}", "", "mask-image"),
        (".a{animation:spin 1s}", "", "animated"),
        (":root{color-scheme:dark}", "", "color-scheme"),
        (".a{font-variant:small-caps}", "", "small-caps"),
        (".a{filter:drop-shadow(1px 1px #803010)}", "", "drawn lighter"),
        ("path:not(.b){fill:red}", "", ":not(.b)"),
        ("svg{.a{fill:red}}", "", ".a{fill:red}"),
        ("@media (min-width:9px){.a{fill:red}}", "", "min-width"),
        ("@import 'a.css';", "", "imports a style sheet"),
    ] {
        assert_warns(&styled(sheet, attributes), named);
    }
    let harmless = r#"vector-effect="non-scaling-stroke" style="fill:#c81e1e;cursor:pointer;
        text-transform:none;color-scheme:light dark;
        -inkscape-font-specification:'A, B';enable-background:new""#;
    assert_quiet_ell(&styled("a:not(.b){cursor:pointer}", harmless));
}

#[test]
fn href_wins_over_xlink_href_in_either_order() {
    let (old, new) = (r##"xlink:href="#blue""##, r##"href="#red""##);
    for links in [format!("{old} {new}"), format!("{new} {old}")] {
        assert_quiet_ell(&draw(svg(&format!(
            r##"<linearGradient id="red"><stop stop-color="#c81e1e"/></linearGradient>
            <linearGradient id="blue"><stop stop-color="blue"/></linearGradient>
            <linearGradient id="g" xmlns:xlink="http://www.w3.org/1999/xlink" {links}/>
            <path fill="url(#g)" d="{ELL}"/>"##
        ))));
    }
}
