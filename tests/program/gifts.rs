//! A deck of the user's own pictures with its wrapping, measured on the drawn pages.

use crate::common::{Sandbox, assert_same_places, difference, patches};
use image::{GrayImage, Luma, Rgb, RgbImage};
use imageproc::distance_transform::euclidean_squared_distance_transform;
use imageproc::region_labelling::{Connectivity, connected_components};
use kurbo::{Point, Rect, Shape};

fn is_near(found: [u8; 3], wanted: [u8; 3]) -> bool {
    found.iter().zip(wanted).all(|(a, b)| a.abs_diff(b) < 40)
}

/// The number of symbols on a page of one card, the least gap between them, and the least distance
/// from one to the card's edge, which `to_edge` gives for a point. All are in millimetres.
fn measure(page: &RgbImage, ground: [u8; 3], to_edge: impl Fn(Point) -> f64) -> (u32, f64, f64) {
    let at = |x: u32, y: u32| Point::new((f64::from(x) + 0.5) / 10.0, (f64::from(y) + 0.5) / 10.0);
    let ink = GrayImage::from_fn(page.width(), page.height(), |x, y| {
        let is_inside = to_edge(at(x, y)) > 0.2;
        [u8::from(is_inside && !is_near(page[(x, y)].0, ground))].into()
    });
    let labels = connected_components(&ink, Connectivity::Eight, Luma([0]));
    let count = *labels.iter().max().unwrap();
    let (mut gap, mut margin) = (f64::MAX, f64::MAX);
    for label in 1..=count {
        let own = GrayImage::from_fn(ink.width(), ink.height(), |x, y| {
            [u8::from(labels[(x, y)][0] == label)].into()
        });
        let squares = euclidean_squared_distance_transform(&own);
        for (x, y, other) in labels.enumerate_pixels().filter(|(.., other)| other[0] > 0) {
            margin = margin.min(to_edge(at(x, y)));
            if other[0] != label {
                gap = gap.min(squares[(x, y)][0].sqrt() / 10.0);
            }
        }
    }
    (count, gap, margin)
}

/// How far a point is inside a card of this size whose corners have this radius.
fn inside(width: f64, height: f64, radius: f64) -> impl Fn(Point) -> f64 {
    move |at| {
        let x = (at.x - width / 2.0).abs() - (width / 2.0 - radius);
        let y = (at.y - height / 2.0).abs() - (height / 2.0 - radius);
        radius - x.max(0.0).hypot(y.max(0.0)) - x.max(y).min(0.0)
    }
}

#[test]
fn the_gap_and_the_margin_hold_with_keylines_and_on_rectangles() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 13);
    for (options, ground, (width, height, radius), (gap, margin)) in [
        ("--keyline red", [255; 3], (85.0, 85.0, 42.5), (2.0, 3.0)),
        ("--shape rectangle", [255; 3], (63.0, 88.0, 3.15), (2.0, 3.0)),
        ("--size 100x50mm --keyline black --gap 4mm", [255; 3], (100.0, 50.0, 2.5), (4.0, 3.0)),
        (
            "--size 57x89 --keyline white --background red --card-margin 1",
            [255, 0, 0],
            (57.0, 89.0, 2.85),
            (2.0, 1.0),
        ),
    ] {
        sandbox.ok(&format!("make art --only 1-3 --one-per-page --effort draft {options}"));
        let mut least = (f64::MAX, f64::MAX);
        for page in sandbox.pdf("spare.pdf", 254.0) {
            assert!((f64::from(page.width()) - 10.0 * width).abs() <= 1.0, "{options}");
            assert!((f64::from(page.height()) - 10.0 * height).abs() <= 1.0, "{options}");
            let (count, gap, margin) = measure(&page, ground, inside(width, height, radius));
            assert_eq!(count, 4, "{options}");
            least = (least.0.min(gap), least.1.min(margin));
            let inked = page.pixels().filter(|pixel| !is_near(pixel.0, ground)).count();
            assert!(inked as f64 > 20.0 * width * height, "{options}");
        }
        // A pixel is a tenth of a millimetre. The symbols do reach both limits.
        assert!((gap - 0.12..gap + 0.4).contains(&least.0), "{options}: {least:?}");
        assert!((margin - 0.12..margin + 0.4).contains(&least.1), "{options}: {least:?}");
    }
}

/// The polylines on a layer of a DXF, with y downwards on a sheet of this height.
fn polylines(dxf: &str, layer: &str, height: f64) -> Vec<kurbo::BezPath> {
    let value = |entity: &str, code: &str| -> String {
        let lines: Vec<&str> = entity.lines().skip(1).collect();
        lines.chunks(2).find(|pair| pair[0] == code).unwrap()[1].to_owned()
    };
    let polyline = |text: &str| {
        let point = |vertex: &str| {
            let [x, y] = ["10", "20"].map(|code| value(vertex, code).parse::<f64>().unwrap());
            Point::new(x, height - y)
        };
        let points: Vec<Point> = text.split("0\nVERTEX").skip(1).map(point).collect();
        let lines = points.windows(2).map(|ends| kurbo::Line::new(ends[0], ends[1]).into());
        kurbo::BezPath::from_path_segments(lines)
    };
    dxf.split("0\nPOLYLINE")
        .skip(1)
        .filter(|text| value(text, "8") == layer)
        .map(polyline)
        .collect()
}

#[test]
fn the_cuts_of_a_dxf_lie_on_the_printed_cards() {
    let sandbox = Sandbox::new();
    let make = "make --per-card 3 --effort draft --background black --outline none --no-footer \
                --keyline none --orientation portrait --cut-file cuts.dxf";
    for (options, size) in
        [("--only 1-5", (85.0, 85.0)), ("--only 1-5 --size 60x80 --bleed 1", (60.0, 80.0))]
    {
        sandbox.ok(&format!("{make} {options}"));
        let dxf = sandbox.text("cuts.dxf");
        let cuts: Vec<Rect> =
            polylines(&dxf, "CUTS", 297.0).iter().map(Shape::bounding_box).collect();
        assert!(
            cuts.iter().all(|cut| (cut.size() - size.into()).to_vec2().length() < 0.05),
            "{cuts:?}"
        );
        let printed =
            patches(&sandbox.pdf("spare.pdf", 100.0)[0], 100.0, 1000.0, |pixel| pixel != [255; 3]);
        let places: Vec<_> = cuts.iter().map(|cut| cut.center().into()).collect();
        assert_same_places(
            &printed.iter().map(|card| card.centre).collect::<Vec<_>>(),
            &places,
            1.0,
        );
        assert_eq!(
            polylines(&dxf, "SHEET", 297.0)[0].bounding_box(),
            Rect::new(0.0, 0.0, 210.0, 297.0)
        );
    }
    // Two rectangles that touch share one straight cut, and each has four corners of its own.
    sandbox.ok(&format!("{make} --only 1-2 --shape rectangle"));
    let length: f64 = polylines(&sandbox.text("cuts.dxf"), "CUTS", 297.0)
        .iter()
        .map(|cut| cut.perimeter(0.01))
        .sum();
    let expected = 4.0 * (63.0 - 6.3) + 3.0 * (88.0 - 6.3) + 2.0 * std::f64::consts::TAU * 3.15;
    assert!((length - expected).abs() < 0.2, "{length}, not {expected}");
}

/// Four plain quarters with grain: red and green above blue and yellow.
fn write_photo(sandbox: &Sandbox, name: &str) {
    let quarters = [[190, 30, 30], [30, 160, 60], [40, 60, 190], [200, 180, 30]];
    let photo = RgbImage::from_fn(800, 800, |x, y| {
        Rgb(quarters[(x / 400 + y / 400 * 2) as usize]
            .map(|value: u8| value + ((x * 7 + y * 13) % 17) as u8))
    });
    sandbox.write(name, "");
    photo.save(sandbox.path(name)).unwrap();
}

#[test]
fn the_backs_and_the_box_show_the_photo_and_the_title_in_one_colour() {
    let sandbox = Sandbox::new();
    write_photo(&sandbox, "us.png");
    let pages = |options: &str| {
        let make = "make --per-card 3 --only 1 --effort draft --back-picture us.png --box box.pdf";
        sandbox.ok(&format!("{make} {options}"));
        [sandbox.pdf("spare.pdf", 100.0).remove(1), sandbox.pdf("box.pdf", 100.0).remove(0)]
    };
    let area = |page: &RgbImage, colour| {
        patches(page, 100.0, 0.0, |pixel| is_near(pixel, colour))
            .iter()
            .map(|it| it.area)
            .sum::<f64>()
    };
    let purple = [128, 0, 128];
    let [named, other] =
        ["Gran", "Grandad"].map(|title| pages(&format!("--back-colour purple --title {title}")));
    for (named, other) in named.iter().zip(&other) {
        assert!(area(named, purple) > 2000.0 && area(named, [38, 168, 68]) > 300.0);
        assert!(difference(named, other) > 0.002);
    }
    // With no title or colour the picture is the whole back, and the box takes its colour from it.
    let [back, tuck_box] = pages("");
    assert!(area(&back, [38, 168, 68]) > 1400.0);
    assert!(area(&tuck_box, [29, 95, 191]) < 1500.0 && area(&tuck_box, [38, 168, 68]) > 300.0);
}

#[test]
fn the_rules_and_the_key_go_on_cards_that_stay_inside_their_edge() {
    let sandbox = Sandbox::new();
    let hexagon = |at: Point| {
        let (x, y) = ((at.x - 30.0).abs(), (at.y - 34.64).abs());
        30.0 - x.max((x + y * 3_f64.sqrt()) / 2.0)
    };
    let shapes: [(&str, &dyn Fn(Point) -> f64); 4] = [
        ("", &inside(85.0, 85.0, 42.5)),
        ("--diameter 45", &inside(45.0, 45.0, 22.5)),
        ("--shape hexagon --diameter 60", &hexagon),
        ("--shape rectangle --design triple-10", &inside(63.0, 88.0, 3.15)),
    ];
    for (options, to_edge) in shapes {
        let size = if options.contains("design") { "" } else { "--per-card 5" };
        let made = sandbox.json(&format!(
            "make {size} --only 1 --effort draft --one-per-page --extras cards {options}"
        ));
        let pages = sandbox.pdf("spare.pdf", 127.0);
        let extras = made["extra_cards"].as_u64().unwrap() as usize;
        assert!(
            extras >= 6 && pages.len() == 1 + extras && made["sheets"] == pages.len(),
            "{made}"
        );
        for page in &pages[1..] {
            let inked = page.enumerate_pixels().filter(|(.., pixel)| !is_near(pixel.0, [255; 3]));
            let margins: Vec<f64> = inked
                .map(|(x, y, _)| to_edge(Point::new(f64::from(x) / 5.0, f64::from(y) / 5.0)))
                .collect();
            assert!(margins.len() > 200 && margins.iter().all(|&margin| margin > 2.0), "{options}");
        }
    }
    sandbox.refuses("make --extras cards --diameter 40", &["--extras cards", "45 mm"]);
}

#[test]
fn extra_cards_are_in_every_set_and_deepen_the_box_but_not_in_a_reprint() {
    let sandbox = Sandbox::new();
    let make = "make --per-card 3 --effort draft --sets 2 --card-thickness 2mm --box box.svg";
    let plain = sandbox.json(make);
    let depth = |sandbox: &Sandbox| {
        let page = sandbox.svg("box-01.svg", 50.0);
        patches(&page, 50.0, 0.0, |pixel| is_near(pixel, [29, 95, 191]))
            .iter()
            .map(|it| it.area)
            .sum::<f64>()
    };
    let shallow = depth(&sandbox);
    let with = sandbox.json(&format!("{make} --extras cards --no-key --paper a3"));
    assert_eq!((&with["extra_cards"], &with["fingerprint"]), (&5.into(), &plain["fingerprint"]));
    assert_eq!(with["sheets"], 24_u64.div_ceil(with["per_sheet"].as_u64().unwrap()));
    assert!(depth(&sandbox) > shallow + 3000.0);
    assert_eq!(sandbox.json("make deck.pdf --only 2 -o spare.pdf")["extra_cards"], 0);
}

#[test]
fn a_blurred_back_and_a_cameras_names_in_the_key_are_warned_of() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 6);
    write_photo(&sandbox, "art/IMG_0412.png");
    image::imageops::thumbnail(&sandbox.png("art/IMG_0412.png"), 90, 90)
        .save(sandbox.path("tiny.png"))
        .unwrap();
    let make = "make art --effort draft --only 1 --back-picture";
    let said = sandbox.ok(&format!("{make} tiny.png --key"));
    assert!(
        said.contains("--back-picture will look blurred") && said.contains("\"IMG_0412\"; rename"),
        "{said}"
    );
    assert!(!sandbox.ok(&format!("{make} art/IMG_0412.png -o b.pdf")).contains("warning"));
}

#[test]
fn a_size_is_for_rectangles_and_a_diameter_for_the_rest() {
    let sandbox = Sandbox::new();
    sandbox.refuses("make --shape circle --size 60x80", &["--size", "--shape rectangle"]);
    sandbox.refuses("make --size 60x80 --diameter 70", &["--diameter", "--size 63x88mm"]);
    sandbox.refuses("make --size 20x90", &["--size 20x90mm", "three times"]);
    sandbox.refuses("make --size 250x300", &["250 × 300 mm", "--size"]);
    sandbox.refuses("make --keyline thick", &["thick", "auto, none or a colour"]);
    sandbox.write("a.toml", "size = '60x80mm'\nper-card = 3\neffort = 'draft'");
    sandbox.refuses("make a.toml --diameter 70", &["--diameter"]);
    assert_eq!(sandbox.json("make a.toml --shape circle")["per_sheet"], 6);
    assert_eq!(sandbox.json("make a.toml")["per_sheet"], 9);
}

#[test]
fn one_photo_serves_several_symbols_if_each_has_its_own_crop() {
    let sandbox = Sandbox::new();
    write_photo(&sandbox, "class.png");
    sandbox.write("list.txt", "class.png\nclass.png\nclass.png\ncat\ndog\nhen\nowl");
    sandbox.refuses("make list.txt", &["class.png", "line 1", "line 2"]);
    let project = "source = 'list.txt'\neffort = 'draft'\nphoto-edge = 'round'\n\
        [symbol.class]\nname = 'Ann'\ncrop = [0, 0, 55, 55]\n\
        [symbol.'class (2)']\nname = 'Bo'\ncrop = [55, 0, 0, 55]\n\
        [symbol.'class (3)']\nname = 'Cy'\nturn = 90\ncrop = [0, 0, 55, 55]\n";
    sandbox.write("a.toml", project);
    sandbox.ok("make a.toml --one-per-page");
    let pages = sandbox.pdf("deck.pdf", 60.0);
    for colour in [[198, 38, 38], [38, 168, 68], [48, 68, 198]] {
        let shows =
            |page: &&RgbImage| !patches(page, 60.0, 150.0, |it| is_near(it, colour)).is_empty();
        assert!(pages.iter().filter(shows).count() >= 3, "{colour:?}");
    }
    sandbox.ok("make deck.pdf -o again.pdf");
    assert!(sandbox.pdf("again.pdf", 60.0) == pages);
    let key_warnings = || sandbox.json("make a.toml --key -o key.pdf")["warnings"].to_string();
    assert!(!key_warnings().contains("rename them"));
    sandbox.write("a.toml", project.replace("Bo", "class 2"));
    assert!(key_warnings().contains(r#"such as \"class 2\"; rename them"#));
    sandbox.write("a.toml", project.replace("turn = 90\n", ""));
    sandbox.refuses("make a.toml", &["line 3"]);
    sandbox.write("a.toml", project.replace("90", "45"));
    sandbox.refuses("make a.toml", &["class (3)", "90, 180 or 270"]);
}

#[test]
fn a_split_page_is_a_deck_that_can_be_named_and_reprinted() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 7);
    let mut page = RgbImage::from_pixel(1000, 700, Rgb([255; 3]));
    for number in 0..7 {
        let shape = sandbox.svg(&format!("art/s{number:02}.svg"), 150.0);
        image::imageops::replace(
            &mut page,
            &shape,
            70 + 230 * (number % 4),
            100 + 300 * (number / 4),
        );
    }
    page.save(sandbox.path("page.png")).unwrap();
    sandbox.refuses("make page.png", &["one picture", "--split"]);
    sandbox.write("a.toml", "source = 'page.png'\nsplit = true\n[symbol.'page 2']\nname = 'kite'");
    let listed = sandbox.json("symbols a.toml");
    let names: Vec<&str> = listed["symbols"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["name"].as_str().unwrap())
        .collect();
    assert_eq!(names, ["page 1", "kite", "page 3", "page 4", "page 5", "page 6", "page 7"]);
    assert!(listed["symbols"][0]["treated"][0].as_str().unwrap().starts_with("drawing"));
    assert!(sandbox.ok("make a.toml --effort draft").contains("Split page into 7 drawings"));
    sandbox.ok("make deck.pdf -o again.pdf");
    assert!(sandbox.pdf("again.pdf", 50.0) == sandbox.pdf("deck.pdf", 50.0));
    // A drawing's crop is of the drawing, and not of its page.
    let trimmed = "[symbol]\npage.split = true\n'page 1'.crop = [0, 0, 0, 3]";
    sandbox.write("b.toml", format!("source = 'one'\n{trimmed}"));
    sandbox.write("one/page.png", sandbox.read("page.png"));
    sandbox.ok("make b.toml --effort draft --one-per-page -o b.pdf");
    for card in sandbox.pdf("b.pdf", 60.0) {
        assert_eq!(patches(&card, 60.0, 3.0, |pixel| !is_near(pixel, [255; 3])).len(), 3);
    }
    sandbox.write("b.toml", "source = 'one'\nsplit = true\nsymbol.page.split = false");
    assert_eq!(sandbox.json("symbols b.toml")["symbols"][0]["name"], "page");
    assert!(sandbox.ok("symbols art --split").contains("no page of several drawings"));
}

#[test]
fn a_phones_folder_becomes_a_project_and_its_other_files_get_one_note() {
    let sandbox = Sandbox::new();
    sandbox.shapes("phone", 7);
    for (name, content) in
        [("s01.MOV", "\0\0\0\x14ftypqt  "), ("s01.AAE", "<?xml ?><plist/>"), ("s02.jpg.json", "{}")]
    {
        sandbox.write(&format!("phone/{name}"), content);
    }
    let before = sandbox.files("phone");
    sandbox.ok("init phone");
    assert_eq!(sandbox.files("phone")[1..], before);
    let made = sandbox.json("make phone/roundel.toml --effort draft");
    let skipped = made["notes"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it.as_str().unwrap().starts_with("Skipped"));
    assert_eq!(
        Vec::from_iter(skipped),
        ["Skipped a phone's videos and other files: s01.AAE, s01.MOV and s02.jpg.json."]
    );
    sandbox.refuses("init phone", &["phone", "roundel.toml"]);
    sandbox.shapes("albums/2025", 7);
    sandbox.ok("init albums");
    sandbox.ok("make albums/roundel.toml --effort draft");
    sandbox.write("letters/mum.txt", "Dear Mum");
    sandbox.refuses("init letters", &["letters", "holds no pictures"]);
}
