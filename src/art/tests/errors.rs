use std::io::Write;

use super::*;

/// Draws on a stack as small as those of rayon's threads.
#[allow(clippy::disallowed_types)]
fn attempt(bytes: impl AsRef<[u8]> + Send + 'static) -> Result<Symbol> {
    let thread = std::thread::Builder::new().stack_size(2 << 20);
    thread.spawn(|| try_draw(bytes, style(), Adjustments::default())).unwrap().join().unwrap()
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]> + Send + 'static, cause: &str) {
    let said = attempt(bytes).map(|symbol| symbol.warnings).unwrap_err().to_string();
    assert!(said.starts_with("sample.pic ") && said.contains(cause), "{said}");
}

/// `count` definitions that each refer to the one before, and an element that refers to the last.
fn chain(count: usize, link: &str, user: &str) -> String {
    let links = (1..=count)
        .map(|n| link.replace("THIS", &format!("n{n}")).replace("LAST", &format!("n{}", n - 1)));
    let user = user.replace("LAST", &format!("n{count}"));
    svg(&format!(r#"<defs><path id="n0" d="{ELL}"/>{}</defs>{user}"#, links.collect::<String>()))
}

fn nested(depth: usize) -> String {
    svg(&("<g opacity='.999'>".repeat(depth) + &ell_svg() + &"</g>".repeat(depth)))
}

fn huge_bmp() -> Vec<u8> {
    let mut bytes = encoded(photo(4, 4), ImageFormat::Bmp);
    bytes[18..26].copy_from_slice(&[20_000_u32.to_le_bytes(); 2].concat());
    bytes
}

#[test]
fn a_file_that_is_no_picture_gets_its_cause_and_cure() {
    assert_refused(
        b"\0\0\0\x18ftypheic\0\0\0\0",
        "is a HEIC photo that is damaged or cut short; copy it from the phone again",
    );
    assert_refused(b"\0\0\0\x18ftypavif\0\0\0\0", "AVIF");
    assert_refused("%PDF-1.7", "PDF");
    assert_refused("", "is empty");
    assert_refused("shopping list", "is not a picture");
    assert_refused("<!DOCTYPE html><p>Download<br>", "web page");
    assert_refused("<!-- saved -->\n<html><p>Download<br>", "web page");
    assert_refused("<note/>", "no <svg>");
    assert_refused("<svg><g></svg>", "is not a valid SVG");
    assert_refused(b"\x1f\x8bnot gzip", "is not a valid SVG");
}

#[test]
fn half_a_download_is_refused_in_every_format() {
    use ImageFormat::*;
    for format in [Png, Jpeg, WebP, Gif, Bmp, Tiff] {
        let mut bytes = encoded(DynamicImage::from(photo(64, 64)).into_rgb8(), format);
        bytes.truncate(bytes.len() * 3 / 4);
        assert_refused(bytes, "damaged or cut short");
    }
}

#[test]
fn a_picture_of_nothing_is_refused() {
    assert_refused(svg(""), "draws nothing");
    assert_refused(svg(r#"<rect x="200" width="9" height="9"/>"#), "draws nothing");
    assert_refused(encoded(RgbaImage::new(9, 9), ImageFormat::Png), "draws nothing");
    assert_refused(svg("<flowRoot><flowPara>cat</flowPara></flowRoot>"), "Convert to Text");
    let adjust = Adjustments { crop: Some([0.6, 0.0, 0.6, 0.0]), ..Adjustments::default() };
    let said = try_draw(svg(&ell_svg()), style(), adjust).unwrap_err().to_string();
    assert!(said.contains("crop that leaves nothing"));
}

#[test]
fn size_has_limits_in_files_in_archives_and_in_embedded_pictures() {
    assert_refused(huge_bmp(), "20000 × 20000 pixels, and the limit is 120 megapixels");
    let embedded = format!(r#"{}<image href="{}"/>"#, ell_svg(), data_url(&huge_bmp()));
    assert_refused(svg(&embedded), "holds a picture that cannot be drawn: it is 20000 × 20000");

    let mut zipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    zipped.write_all(&vec![b' '; 50_000_001]).unwrap();
    assert_refused(zipped.finish().unwrap(), "limit of 50 MB");

    let mut world = MemoryWorld::default();
    world.insert("sample.pic", crate::world::StoredFile::new(Vec::new(), 100_000_001));
    let said = render(&world, style(), &file_at("sample.pic")).unwrap_err().to_string();
    assert!(said.contains("the limit for a picture is 100 MB"));
}

#[test]
fn nesting_and_chains_are_drawn_up_to_the_limit_and_refused_past_it() {
    assert_shape(&attempt(nested(97)).unwrap(), 0.5);
    assert_refused(nested(20_000), "limit of 100 deep");

    let clipped = r#"<rect width="99" height="99" clip-path="url(#LAST)"/>"#;
    let square = r#"<rect width="50" height="50"/>"#;
    for (link, user) in [
        (r##"<use id="THIS" href="#LAST"/>"##.to_owned(), r##"<use href="#LAST"/>"##),
        (format!(r#"<clipPath id="THIS" clip-path="url(#LAST)">{square}</clipPath>"#), clipped),
        (
            format!(r#"<style>#THIS{{mask:url(#LAST)}}</style><mask id="THIS">{square}</mask>"#),
            square,
        ),
        (r##"<linearGradient id="THIS" href="#LAST"/>"##.to_owned(), square),
    ] {
        assert_refused(chain(500, &link, user), "limit of 100 deep");
    }
    assert!(
        attempt(chain(90, r##"<use id="THIS" href="#LAST"/>"##, r##"<use href="#LAST"/>"##))
            .is_ok()
    );
}

#[test]
fn loops_are_refused_even_through_inherited_paint() {
    let clip = |this, next| format!(r#"<clipPath id="{this}" clip-path="url(#{next})"/>"#);
    assert_refused(svg(&[clip("a", "b"), clip("b", "c"), clip("c", "a")].concat()), "in a loop");
    let inherited = r#"<g fill="url(#p)"><pattern id="p" width="1" height="1">
        <rect width="9" height="9"/></pattern></g>"#;
    assert_refused(svg(inherited), "in a loop");
}

#[test]
fn a_marker_that_a_rule_gives_to_its_own_path_is_no_loop() {
    let arrow = |selector: &str, more: &str| {
        svg(&format!(
            r#"<style>{selector} {{ marker-end: url(#head) }}</style>
            <marker id="head" overflow="visible"><path id="tip" d="M0 -3 5 0 0 3z"/></marker>
            <path id="shaft" d="M10 50H60" stroke="red" stroke-width="6"/>{more}"#
        ))
    };
    assert!(painted(&draw(arrow("path", ""))) == painted(&draw(arrow("#shaft", ""))));
    // Drawn elsewhere, the path has its marker, whose cost would go uncounted.
    assert_refused(arrow("path", r##"<use href="#tip"/>"##), "in a loop");
}

#[test]
fn copies_count_towards_the_limit_on_elements() {
    let doubling = r##"<g id="THIS"><use href="#LAST"/><use href="#LAST"/></g>"##;
    assert_refused(chain(25, doubling, ""), "limit of 100000 elements");
    let zigzag = format!(r#"<path marker-mid="url(#LAST)" d="M0 0{}"/>"#, "l1 1".repeat(200));
    assert_refused(chain(4, &format!(r#"<marker id="THIS">{zigzag}</marker>"#), ""), "elements");
    assert_refused(svg(&format!("<text>{}</text>", "a".repeat(20_000))), "elements");
}

#[test]
fn lines_dashes_and_masks_have_limits() {
    let lines = format!(r#"<path stroke="red" d="M0 0{}"/>"#, "h1".repeat(1_000_000));
    assert_refused(svg(&lines), "limit of 1000000 lines");
    assert_refused(
        svg(r#"<path stroke="red" stroke-dasharray=".0001" d="M0 0L99 99"/>"#),
        "dashes",
    );
    let mask =
        r#"<mask id="THIS"><rect width="99" height="99" fill="white" mask="url(#LAST)"/></mask>"#;
    assert_refused(chain(30, mask, ""), "limit of 100 deep");
}

#[test]
fn style_sheets_that_would_never_finish_are_refused() {
    let with = |sheet: String, body: String| svg(&format!("<style>{sheet}</style>{body}"));
    for text in [
        with("x g g g g g g g g path{fill:red}".into(), nested(90)),
        with(format!("{}g{{{}}}", "g,".repeat(9000), "fill:red;".repeat(9000)), ell_svg()),
        with(format!("*{{{}}}", "fill:red;".repeat(400)), "<g/>".repeat(9000)),
        with(format!("{}g{{fill:red}}", "g+".repeat(9000)), "<g/>".repeat(9000)),
        svg(&format!(r#"<g style="{}"/>"#, "fill:red;".repeat(50_000))),
        with(".a{fill:red}".repeat(20_000), ell_svg()),
    ] {
        assert_refused(text, "style rules");
    }
    let classes: String = (0..2000).map(|n| format!(".st{n}{{fill:#c81e1e;}}")).collect();
    assert_ell(&attempt(with(classes, format!(r#"<path class="st7" d="{ELL}"/>"#))).unwrap());
}

#[test]
fn entities_cannot_blow_a_file_up() {
    let with = |entities: &str, text: &str| format!("<!DOCTYPE svg [{entities}]>{}", svg(text));
    let large = format!("<!ENTITY a '{}'>", "x".repeat(50_000));
    assert_refused(with(&large, &"&a;".repeat(10_000)), "entities");
    assert_refused(with("<!ENTITY a 'x'><!ENTITY b '&a;&a;'>", "&b;"), "entities");
}

#[test]
fn effects_that_would_never_finish_are_refused() {
    for effect in [
        r#"<filter id="e"><feTurbulence baseFrequency="1" numOctaves="999999"/></filter>
        <g filter="url(#e)">"#,
        r#"<pattern id="e" width="9999" height="9999"><rect width="9" height="9"/></pattern>
        <g fill="url(#e)">"#,
    ] {
        assert_refused(svg(&format!(r#"{effect}<path d="{ELL}"/></g>"#)), "in good time");
    }
}

#[test]
fn damage_anywhere_in_a_file_never_panics() {
    let mut random = crate::random::Random::new(4, "damage", 0);
    let small = DynamicImage::from(photo(12, 9)).into_rgb8();
    let formats = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif];
    let files = formats.map(|format| encoded(small.clone(), format));
    for whole in files.into_iter().chain([svg(&ell_svg()).into_bytes()]) {
        for _ in 0..12 {
            let mut bytes = whole.clone();
            let at = random.below(bytes.len());
            bytes[at] ^= 1 << random.below(3);
            // The renderer turns a panic into this message.
            let said = attempt(bytes).err().map(|error| error.to_string()).unwrap_or_default();
            assert!(!said.contains("cannot be drawn;"), "{said}");
        }
    }
}

#[test]
fn variables_cannot_blow_a_file_up() {
    let tenfold = |n: usize| format!("--v{}:{};", n + 1, format!("var(--v{n})").repeat(10));
    let variables =
        format!("--v0:{};", "x".repeat(999)) + &(0..12).map(tenfold).collect::<String>();
    assert_refused(svg(&format!(r#"<g style="{variables}fill:var(--v12)"/>"#)), "variables");

    let doubling = r##"<g id="THIS" style="--a:1"><use href="#LAST"/><use href="#LAST"/></g>"##;
    assert_refused(chain(25, doubling, ""), "limit of 100000 elements");
    assert_refused(svg(r##"<g id="a" style="--a:1"><use href="#a"/></g>"##), "in a loop");

    for function in ["var(--a,", "light-dark(", "color-mix(in srgb,red,"] {
        let nested = format!(r#"<path stroke="{}" d="{ELL}"/>"#, function.repeat(5000));
        assert_warns(&attempt(svg(&nested)).unwrap(), "cannot be read");
    }
}

#[test]
fn many_large_blurs_are_refused() {
    let blurred = r#"<circle cx="50" cy="50" r="40" filter="url(#f)"/>"#.repeat(100);
    let filter = r#"<filter id="f"><feGaussianBlur stdDeviation="1"/></filter>"#;
    assert_refused(svg(&format!("{filter}{blurred}")), "in good time");
}
