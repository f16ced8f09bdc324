//! Backs, labels, print shops, cutters and boxes, measured on the drawn pages.

use crate::common::{POINTS_PER_MM, Patch, Sandbox, assert_same_places, patches};
use image::RgbImage;
use kurbo::Shape;

const SMALL: &str = "make --per-card 3 --effort draft";
const DPI: f64 = 200.0;

/// Cards whose every point is inked, so that their patches are the cards themselves.
fn cards(page: &RgbImage) -> Vec<Patch> {
    patches(page, DPI, 1000.0, |[red, green, blue]| red.min(green).min(blue) < 128)
}

fn centres(patches: &[Patch]) -> Vec<(f64, f64)> {
    patches.iter().map(|patch| patch.centre).collect()
}

/// Dark shapes on a dark ground, and a blue back with a green dot in the middle and a red one
/// above.
fn dark_deck() -> (Sandbox, &'static str) {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 7);
    let dots = "<rect width='90' height='90' fill='#00c'/><circle cx='45' cy='45' r='9' \
                fill='#0c0'/><circle cx='45' cy='20' r='5' fill='#c00'/>";
    sandbox.write(
        "back.svg",
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 90 90'>{dots}</svg>"),
    );
    (sandbox, "make art --effort draft --background black --keyline none --outline none")
}

fn page_box(pdf: &lopdf::Document, page: u32, name: &[u8]) -> Vec<f64> {
    let corners =
        pdf.get_dictionary(pdf.get_pages()[&page]).unwrap().get(name).unwrap().as_array().unwrap();
    corners.iter().map(|number| f64::from(number.as_float().unwrap()) / POINTS_PER_MM).collect()
}

/// The shapes of a cut file, in millimetres.
fn cut_shapes(svg: &str) -> Vec<kurbo::Rect> {
    let data = svg.split(" d=\"").nth(1).unwrap().split('"').next().unwrap();
    let bounds = |part: &str| kurbo::BezPath::from_svg(&format!("M{part}")).unwrap().bounding_box();
    data.split('M')
        .skip(1)
        .map(|part| bounds(part).scale_from_origin(1.0 / POINTS_PER_MM))
        .collect()
}

#[test]
fn each_back_lands_behind_its_front_in_all_four_duplex_cases() {
    let (sandbox, make) = dark_deck();
    for (orientation, duplex, turns_like_a_book) in [
        ("portrait", "long", true),
        ("portrait", "short", false),
        ("landscape", "long", false),
        ("landscape", "short", true),
    ] {
        sandbox.ok(&format!(
            "{make} --diameter 78mm --back-picture back.svg --orientation {orientation} --duplex \
             {duplex} --paper 200x240mm"
        ));
        let pages = sandbox.pdf("deck.pdf", DPI as f32);
        let (width, height) =
            if orientation == "portrait" { (200.0, 240.0) } else { (240.0, 200.0) };
        assert_eq!(pages.len(), 4, "a full sheet and a part-filled one");
        for sheet in pages.chunks(2) {
            let turned = |&(x, y): &(f64, f64)| {
                if turns_like_a_book { (width - x, y) } else { (x, height - y) }
            };
            let dots = |channel: usize| {
                centres(&patches(&sheet[1], DPI, 20.0, |pixel| {
                    pixel[channel] > 100 && pixel[2] < 100
                }))
            };
            let (fronts, middles) = (centres(&cards(&sheet[0])), dots(1));
            assert!(!fronts.is_empty());
            assert_same_places(&middles.iter().map(turned).collect::<Vec<_>>(), &fronts, 0.1);
            // Seen through the paper, a back's top is at its front's top.
            let tops: Vec<_> = fronts.iter().map(|&(x, y)| (x, y - 24.0)).collect();
            assert_same_places(&dots(0).iter().map(turned).collect::<Vec<_>>(), &tops, 1.0);
        }
    }
}

#[test]
fn backs_bleed_and_shift_without_moving_the_fronts() {
    let (sandbox, make) = dark_deck();
    let pages = |options: &str| {
        sandbox.ok(&format!("{make} --only 1 {options}"));
        sandbox.pdf("spare.pdf", DPI as f32)
    };
    let (plain, backed, shifted) = (
        pages(""),
        pages("--back-picture back.svg"),
        pages("--back-picture back.svg --back-offset -1.5,2"),
    );
    assert!(plain[0] == backed[0] && plain[0] == shifted[0]);
    let (back, moved) = (cards(&backed[1])[0], cards(&shifted[1])[0]);
    assert_same_places(&[moved.centre], &[(back.centre.0 - 1.5, back.centre.1 + 2.0)], 0.05);
    assert!(back.size.0 > 90.0, "{back:?}");
}

#[test]
fn the_calibration_page_reads_the_offset_that_undoes_a_drift() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("{SMALL} --calibrate"));
    let pages = sandbox.pdf("calibration.pdf", DPI as f32);
    let cross = patches(&pages[0], DPI, 30.0, |pixel| pixel[0] < 128);
    assert_same_places(&centres(&cross), &[(105.0, 148.5)], 0.1);
    // From the top, the upright rungs are labelled -5 to 5, and each stands that far right of the
    // cross.
    let mut rungs = patches(&pages[1], DPI, 0.5, |[red, green, _]| red > 200 && green < 150);
    rungs.retain(|rung| rung.size.1 > rung.size.0);
    assert_eq!(rungs.len(), 21);
    for (step, rung) in rungs.iter().enumerate() {
        assert!((rung.centre.0 - 105.0 - (step as f64 / 2.0 - 5.0)).abs() < 0.1, "{rung:?}");
    }
}

#[test]
fn cards_and_the_cut_file_stand_on_the_labels() {
    let (sandbox, make) = dark_deck();
    let stocks = [
        ("avery-5295", 84.14, (2, 3), (16.27, 12.30), (99.22, 85.33)),
        ("avery-5294", 63.5, (3, 4), (6.35, 12.7), (69.85, 63.5)),
        ("online-labels-ol2279", 76.2, (2, 3), (19.05, 12.70), (101.6, 88.9)),
        ("endisch-6500085x", 85.0, (2, 3), (15.0, 11.0), (95.0, 95.0)),
        ("endisch-6500080x", 80.0, (2, 3), (20.0, 18.5), (90.0, 90.0)),
    ];
    for (name, diameter, (columns, rows), (left, top), (across, down)) in stocks {
        sandbox.ok(&format!("{make} --template {name} --sets 2 --cut-file cuts.svg"));
        let label = |n: i32| {
            (
                left + diameter / 2.0 + f64::from(n % columns) * across,
                top + diameter / 2.0 + f64::from(n / columns) * down,
            )
        };
        let labels: Vec<_> = (0..columns * rows).map(label).collect();
        let printed = cards(&sandbox.pdf("deck.pdf", DPI as f32)[0]);

        let cuts = cut_shapes(&sandbox.text("cuts.svg"));
        assert!(printed.iter().all(|card| (card.size.0 - diameter).abs() < 0.3), "{name}");
        assert!(cuts.iter().all(|cut| (cut.width() - diameter).abs() < 0.05), "{name}");
        assert_same_places(
            &cuts.iter().map(|cut| cut.center().into()).collect::<Vec<_>>(),
            &labels,
            0.05,
        );
        // Labels may touch, and cards that touch would be measured as one.
        sandbox.ok(&format!("{make} --template {name} --diameter {}", diameter - 1.0));
        let printed = centres(&cards(&sandbox.pdf("deck.pdf", DPI as f32)[0]));
        assert_same_places(&printed, &labels[..labels.len().min(7)], 0.05);
    }
}

#[test]
fn the_cut_file_is_plain_and_lines_up_with_the_sheet() {
    let (sandbox, make) = dark_deck();
    for shape in ["circle", "hexagon"] {
        sandbox.ok(&format!("{make} --shape {shape} --cut-file cuts.svg"));
        let svg = sandbox.text("cuts.svg");
        assert!(
            !svg.contains("transform")
                && svg.contains("mm\" viewBox")
                && svg.contains("fill=\"none\"")
        );
        let sheet = svg.split("viewBox=\"0 0 ").nth(1).unwrap().split('"').next().unwrap();
        let (width, height) = sheet.split_once(' ').unwrap();
        let frame = format!("width=\"{width}\" height=\"{height}\" fill=\"none\" stroke=\"#0000ff");
        assert!(svg.contains(&frame), "{svg}");
        let cuts: Vec<_> = cut_shapes(&svg).iter().map(|cut| cut.center().into()).collect();
        assert_same_places(&cuts, &centres(&cards(&sandbox.pdf("deck.pdf", DPI as f32)[0])), 0.05);
    }
    sandbox.ok(&format!("{make} --shape square --cut-file cuts.svg"));
    assert_eq!(
        cut_shapes(&sandbox.text("cuts.svg")).len(),
        3 + 4,
        "seven straight cuts free six squares"
    );
}

#[test]
fn a_print_shop_gets_exact_boxes_and_colour_to_the_edge() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("{SMALL} --template print-shop --rim navy --backs --only 1-2"));
    let pdf = lopdf::Document::load(sandbox.path("spare.pdf")).unwrap();
    assert_eq!(pdf.get_pages().len(), 4);
    for (name, expected) in [
        ("TrimBox", [3.175, 3.175, 88.175, 88.175]),
        ("BleedBox", [0.0, 0.0, 91.35, 91.35]),
        ("MediaBox", [0.0, 0.0, 91.35, 91.35]),
    ] {
        for page in 1..=4 {
            assert!(
                page_box(&pdf, page, name.as_bytes())
                    .iter()
                    .zip(expected)
                    .all(|(a, b)| (a - b).abs() < 0.001),
                "{name}"
            );
        }
    }
    assert!(!pdf.catalog().unwrap().has(b"OCProperties"), "there is no cut line");
    assert_eq!(sandbox.pdf("spare.pdf", 50.0)[0].get_pixel(0, 0).0, [0, 0, 128]);
    sandbox.ok(&format!("{SMALL} --template game-crafter-circle --only 1 -o card.png"));
    assert_eq!(sandbox.png("card-01.png").dimensions(), (1125, 1125));
}

#[test]
fn bleed_changes_no_card_and_its_cost_is_told() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("{SMALL} --one-per-page --only 1 --dpi 254 -o plain.png"));
    sandbox.ok(&format!("{SMALL} --one-per-page --only 1 --dpi 254 --bleed 3mm -o bled.png"));
    let trimmed =
        image::imageops::crop_imm(&sandbox.png("bled-01.png"), 30, 30, 850, 850).to_image();
    assert!(crate::common::difference(&trimmed, &sandbox.png("plain-01.png")) < 0.001);
    assert!(
        sandbox.ok(&format!("{SMALL} --paper letter --bleed 3mm")).contains("5 cards instead of 6")
    );
    assert!(!sandbox.ok(&format!("{SMALL} --bleed 3mm")).contains("instead"));
}

#[test]
fn cut_lines_have_a_layer_and_on_request_a_spot_colour() {
    let sandbox = Sandbox::new();
    for (option, has_spot) in [("", false), ("--cut-contour", true)] {
        sandbox.ok(&format!("{SMALL} {option}"));
        let pdf = lopdf::Document::load(sandbox.path("deck.pdf")).unwrap();
        let content = String::from_utf8(pdf.get_page_content(pdf.get_pages()[&1])).unwrap();
        let layer = content.split("/OC /Cuts BDC").nth(1).unwrap();
        assert_eq!(layer.contains("/Spot CS"), has_spot);
        assert_eq!(
            String::from_utf8_lossy(&sandbox.read("deck.pdf")).contains("/Separation/CutContour"),
            has_spot
        );
    }
}

#[test]
fn a_cutter_gets_white_cards_on_a_clear_page() {
    let sandbox = Sandbox::new();
    let said = sandbox.ok(&format!("{SMALL} --template cricut-letter --dpi 100 -o deck.png"));
    let page = image::open(sandbox.path("deck-01.png")).unwrap().to_rgba8();
    assert_eq!(page.dimensions(), (675, 925));
    let inked = || page.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0);
    let span = |places: Vec<u32>| places.iter().max().unwrap() - places.iter().min().unwrap();
    let measured = [inked().map(|at| at.0).collect(), inked().map(|at| at.1).collect()].map(span);
    let stated = said.split("border, to ").nth(1).unwrap().split(" in ").next().unwrap();
    for (inches, pixels) in stated.split(" × ").zip(measured) {
        assert!((inches.parse::<f64>().unwrap() * 100.0 - f64::from(pixels)).abs() < 2.0, "{said}");
    }
    assert!(!said.contains("true size"), "{said}");
    let opaque = page.pixels().filter(|pixel| pixel[3] > 127).count() as f64 * 0.254 * 0.254;
    assert!((opaque / (std::f64::consts::PI * 42.5 * 42.5) - 5.0).abs() < 0.01, "{opaque}");
}

#[test]
fn sets_flow_across_the_sheets_and_their_marks_keep_clear_of_the_symbols() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.json(&format!("{SMALL} --sets 6"))["sheets"], 7);
    let sandbox = dark_deck().0;
    sandbox.ok("make art --effort draft --sets 2 --numbers --one-per-page --dpi 200 -o deck.png");
    for card in 1..=14 {
        let page = sandbox.png(&format!("deck-{card:02}.png"));
        let ring = if card <= 7 { [29, 95, 191] } else { [214, 48, 49] };
        let [ring] = patches(&page, DPI, 5.0, |pixel| pixel == ring)[..] else {
            unreachable!("card {card} has no ring")
        };
        let inked = patches(&page, DPI, 5.0, |pixel| pixel != [255; 3]);
        assert_eq!(inked.iter().filter(|patch| patch.area > 50.0).count(), 3);
        assert!(
            inked
                .iter()
                .any(|patch| patch.size.0 < 7.0 && (patch.centre.1 - ring.centre.1).abs() < 0.5),
            "the ring stands alone"
        );
    }
}

#[test]
fn grey_ink_leaves_no_colour_on_any_page() {
    let sandbox = Sandbox::new();
    sandbox
        .ok(&format!("{SMALL} --ink gray --sets 2 --backs --key --rules --rim red --box box.pdf"));
    let pages = [sandbox.pdf("deck.pdf", 40.0), sandbox.pdf("box.pdf", 40.0)].concat();
    assert_eq!(pages.len(), 3 * 2 + 2 + 2);
    assert!(
        pages
            .iter()
            .flat_map(|page| page.pixels())
            .all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2])
    );
}

#[test]
fn the_box_holds_its_cards() {
    let sandbox = Sandbox::new();
    sandbox.ok("make --only 1 --effort draft --diameter 70mm --card-thickness 0.4mm --box box.svg");
    let svg = sandbox.text("box.svg");
    let dashed = svg.split("<path d=\"").find(|path| path.contains("stroke-dasharray")).unwrap();
    let folds = kurbo::BezPath::from_svg(dashed.split('"').next().unwrap()).unwrap();
    // 2 mm of play around cards of 70 mm, and around a stack of 57 × 0.4 mm.
    let lengths: Vec<f64> = folds.segments().map(|fold| fold.perimeter(1e-6)).collect();
    let count =
        |length: f64| lengths.iter().filter(|&&found| (found - length).abs() < 0.05).count();
    assert_eq!((count(72.0), count(24.8), lengths.len()), (8, 4, 12));
    assert!(!svg.split("id=\"cut-lines\"").nth(1).unwrap().contains("dasharray"));
    let halves = sandbox.json(
        "make --only 1 --effort draft --card-thickness 0.8mm --paper letter --box halves.svg",
    );
    assert_eq!(halves["files"], serde_json::json!(["spare.pdf", "halves-01.svg", "halves-02.svg"]));
}

#[test]
fn settings_that_would_spoil_a_stock_are_named() {
    let sandbox = Sandbox::new();
    let warnings = |options: &str| {
        sandbox.json(&format!("{SMALL} --only 1 --anyway --template {options}"))["warnings"]
            .to_string()
    };
    for (options, expected) in [
        ("avery-5294 --shape square", "--shape overrides"),
        ("endisch-6500085x --paper legal", "--paper overrides"),
        ("avery-5294 --backs", "backing paper"),
        ("avery-5295 --diameter 85mm", "larger than the labels"),
        ("game-crafter-circle --diameter 3in", "--diameter overrides"),
        ("cricut-a4 --paper a4", "--paper overrides"),
        ("print-shop --key --rules", "print shop may refuse"),
        ("avery-5294 --rules", "sheet of labels"),
        ("game-crafter-circle --dpi 150", "--dpi overrides"),
        ("cricut-letter --no-transparent", "--no-transparent overrides"),
        ("cricut-letter", "ends in .png"),
    ] {
        assert!(warnings(options).contains(expected), "{options}: {}", warnings(options));
    }
    for options in [
        "avery-5294 --diameter 60mm --paper letter",
        "cricut-letter --dpi 20 -o a.png",
        "print-shop",
    ] {
        assert_eq!(warnings(options), "[]", "{options}");
    }
    assert!(sandbox.ok("templates").contains("avery-5295"));
    sandbox.refuses("make --template avery-5195", &["no template", "avery-5295"]);
}

#[test]
fn with_one_back_a_file_has_the_number_of_its_card() {
    let sandbox = Sandbox::new();
    let make = format!("{SMALL} --template game-crafter-circle --dpi 40 --only 2,5");
    assert!(sandbox.ok(&format!("{make} --backs -o both.png")).contains("--one-back"));
    assert_eq!(
        sandbox.json(&format!("{make} --one-back -o card.png"))["files"],
        serde_json::json!(["card-02.png", "card-05.png", "card-back.png"])
    );
    for (new, old) in [("02", "01"), ("05", "03"), ("back", "02")] {
        assert!(sandbox.png(&format!("card-{new}.png")) == sandbox.png(&format!("both-{old}.png")));
    }
    sandbox.refuses(&format!("{make} --one-back --sets 2 -o card.png"), &["--only-set"]);
}

#[test]
fn the_summary_gives_the_credit_that_no_footer_carries() {
    let sandbox = Sandbox::new();
    let emoji = format!("{SMALL} --only 1 --theme animals");
    assert!(sandbox.ok(&format!("{emoji} --no-footer")).contains("Twemoji"));
    assert!(sandbox.ok(&format!("{emoji} --one-per-page")).contains("Twemoji"));
    assert!(!sandbox.ok(&emoji).contains("no room"));
    assert!(sandbox.ok(&format!("{emoji} --paper 100x150mm --diameter 60mm")).contains("no room"));
    assert!(!sandbox.ok(&format!("{SMALL} --only 1 --no-footer")).contains("Twemoji"));
    let notices = sandbox.ok("licences");
    for part in ["SIL OPEN FONT LICENSE", "Google", "Twemoji", "licenses/by/4.0"] {
        assert!(notices.contains(part), "{part}");
    }
}

#[test]
fn a_page_with_a_soft_mask_blends_in_its_own_colour_space() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 6);
    let soft = |x, y| image::Rgba([200, 0, 0, if x > 8 && y > 8 { 128 + x as u8 } else { 0 }]);
    image::RgbaImage::from_fn(90, 90, soft).save(sandbox.path("art/soft.png")).unwrap();
    for (ink, space) in [("colour", &b"DeviceRGB"[..]), ("grey", b"DeviceGray")] {
        sandbox.ok(&format!("make art --effort draft --ink {ink}"));
        let pdf = lopdf::Document::load(sandbox.path("deck.pdf")).unwrap();
        let page = pdf.get_dictionary(pdf.get_pages()[&1]).unwrap();
        let group = page.get_deref(b"Group", &pdf).unwrap().as_dict().unwrap();
        assert_eq!(group.get(b"CS").unwrap().as_name().unwrap(), space);
    }
}

#[test]
fn the_footer_has_a_true_ruler_along_each_axis() {
    let sandbox = Sandbox::new();
    // Small cards fill the sheet to its edge, and leave the upright ruler less room.
    for (diameter, upright) in [(85, 50.0), (50, 10.0)] {
        sandbox.ok(&format!("{SMALL} --diameter {diameter} --only 1"));
        let marks =
            patches(&sandbox.pdf("spare.pdf", 400.0)[0], 400.0, 5.0, |pixel| pixel[0] < 200);
        // The two rulers meet at a corner, so they are one patch.
        let sizes: Vec<_> =
            marks.iter().filter(|mark| mark.centre.1 > 240.0).map(|mark| mark.size).collect();
        assert_same_places(&sizes, &[(50.0, upright)], 0.4);
    }
}

#[test]
fn an_emoji_in_a_title_is_drawn() {
    let sandbox = Sandbox::new();
    let red_on_the_back = |options: &str| {
        sandbox.ok(&format!("{SMALL} --only 1 --one-per-page --backs {options}"));
        let back = &sandbox.pdf("spare.pdf", 100.0)[1];
        patches(back, 100.0, 10.0, |[red, green, _]| red > 200 && green < 80).len()
    };
    assert_eq!(red_on_the_back("--title \"Party 🍎\""), 1);
    assert_eq!(red_on_the_back("--title Party"), 0);
    assert_eq!(red_on_the_back("--title \"Party 🍎\" --ink grey"), 0);
}
