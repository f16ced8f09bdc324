//! Project files, templates of one's own, and reprinting from a PDF.

use crate::common::{Sandbox, colour, patches};

#[test]
fn a_new_project_makes_the_built_in_deck_beside_its_file() {
    let sandbox = Sandbox::new();
    sandbox.write("game/.DS_Store", "");
    sandbox.ok("init game");
    assert_eq!(sandbox.files("game/symbols").len(), 57);
    let project = sandbox.json("make game/roundel.toml --only 1");
    assert_eq!(project["fingerprint"], sandbox.json("make --only 1")["fingerprint"]);
    assert!(sandbox.path("game/spare.pdf").exists());
    sandbox.refuses("init game", &["game", "not an empty folder"]);
}

#[test]
fn flags_override_a_project_and_a_project_overrides_its_template() {
    let sandbox = Sandbox::new();
    sandbox.shapes("game/art", 13);
    sandbox.write("game/stock.toml", "paper = 'a5'\ndiameter = 100\nbacks = true");
    sandbox.write(
        "game/roundel.toml",
        "\u{feff}format = 1\r\nsource = 'art'\r\neffort = 'draft'\r\ndesign = \
         'classic-13'\r\ntemplate = 'stock.toml'\r\ndiameter = '6cm'\r\n",
    );
    let pages = || sandbox.pdf("game/deck.pdf", 5.0).len();
    let summary = sandbox.json("make game/roundel.toml");
    assert_eq!((&summary["per_sheet"], pages()), (&6.into(), 6));
    let summary = sandbox.json("make game/roundel.toml --per-card 3 --no-backs --paper a4");
    assert_eq!((&summary["cards"], pages()), (&7.into(), 1));
}

#[test]
fn a_project_adjusts_single_symbols() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 6);
    let [red, green, blue] = colour(6);
    let bar = format!(
        "<rect width='40' height='10' fill='rgb({red},{green},{blue})'/><rect x='40' width='40' \
         height='10' fill='#f0f'/>"
    );
    sandbox.write(
        "art/s06.svg",
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 80 10'>{bar}</svg>"),
    );
    let bars = |size: f64| {
        let adjusted = format!(
            "[symbol.S06]\nname = 'bar'\ncrop = [0, 0, 55, 0]\nupright = true\nsize = {size}"
        );
        sandbox.write(
            "roundel.toml",
            format!("source = 'art'\neffort = 'draft'\nsave-list = 'deck.csv'\n{adjusted}"),
        );
        sandbox.ok("make roundel.toml");
        let pages = sandbox.pdf("deck.pdf", 100.0);
        assert!(
            pages.iter().all(|page| page.pixels().all(|pixel| pixel.0 != [255, 0, 255])),
            "the right half is cropped away"
        );
        pages
            .iter()
            .flat_map(|page| patches(page, 100.0, 10.0, |pixel| pixel == colour(6)))
            .collect::<Vec<_>>()
    };
    let (small, usual) = (bars(0.5), bars(1.0));
    assert_eq!(sandbox.text("deck.csv").matches("bar").count(), 3);
    assert!(usual.len() == 3 && usual.iter().all(|bar| bar.size.0 > 3.0 * bar.size.1), "{usual:?}");
    let area = |bars: &[crate::common::Patch]| bars.iter().map(|bar| bar.area).sum::<f64>();
    assert!(area(&usual) > 1.5 * area(&small));
}

#[test]
fn a_mistake_in_a_project_or_template_gets_its_line_and_the_nearest_name() {
    let sandbox = Sandbox::new();
    let grid = |columns: u32, pitch: u32| {
        format!(
            "diameter = 60\n[grid]\ncolumns = {columns}\nrows = 2\nleft = 10\ntop = 10\npitch-x = \
             {pitch}\npitch-y = 70"
        )
    };
    let projects: [(&str, &[&str]); 8] = [
        ("seed = 1\n\ndiamter = '80mm'", &["a.toml, line 3", "`diamter`", "`diameter`"]),
        ("shape = 'hexagonal'", &["line 1", "`hexagon`"]),
        ("\ntemplate = 'cricut-leter'", &["line 2", "`cricut-letter`"]),
        ("diameter = 85mm", &["line 1", "quotes"]),
        ("gap = 'wide'", &["line 1", "not a length"]),
        ("format = 3", &["line 1", "later Roundel"]),
        ("[symbol.cat]\nuprite = true", &["line 2", "`upright`"]),
        ("[symbol.catt]\nupright = true", &["`catt`", "`cat`"]),
    ];
    for (text, words) in projects {
        sandbox.write("a.toml", text);
        sandbox.refuses("make a.toml", words);
    }
    for (text, words) in [
        (grid(2, 50), ["a.toml", "overlap"]),
        (grid(4, 70), ["a.toml", "off the paper"]),
        ("seed = 3".into(), ["line 1", "cannot set `seed`"]),
    ] {
        sandbox.write("a.toml", text);
        sandbox.refuses("make --template a.toml", &words);
    }
}

#[test]
fn options_that_overrode_a_template_do_not_contradict_it_in_a_reprint() {
    let sandbox = Sandbox::new();
    sandbox.ok("make --per-card 3 --effort draft --template print-shop --cut-contour");
    assert_eq!(sandbox.json("make deck.pdf --only 2 -o spare.pdf")["cards"], 1);
}

#[test]
fn calibrating_a_project_leaves_its_deck_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("roundel.toml", "output = 'game.pdf'\nbox = 'box.pdf'");
    assert_eq!(
        sandbox.json("make roundel.toml --calibrate")["files"],
        serde_json::json!(["calibration.pdf"])
    );
    let warnings = |line| sandbox.json(line)["warnings"].to_string();
    assert_eq!(warnings("make roundel.toml --calibrate"), "[]");
    assert!(warnings("make --calibrate --box box.pdf").contains("--box did not write box.pdf"));
}

#[test]
fn a_pdf_is_never_overwritten_by_its_own_reprint_and_a_foreign_one_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.ok("make --per-card 3 --effort draft --box box.pdf");
    sandbox.write("cut.pdf", &sandbox.read("deck.pdf")[..40]);
    sandbox.refuses("make deck.pdf", &["deck.pdf", "one of the inputs"]);
    sandbox.refuses("make box.pdf", &["box.pdf", "no record"]);
    sandbox.refuses("make cut.pdf", &["cut.pdf", "damaged"]);
}
