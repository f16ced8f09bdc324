//! Nothing that a picture hides can be taken out of a PDF, an SVG or a PNG.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::*;

/// Whatever must not get out has this colour, or this text.
const MARK: [u8; 3] = [255, 0, 255];
const SECRET: &str = "Hiddenname";

fn between(random: &mut ChaCha8Rng, low: u32, high: u32) -> u32 {
    low + random.next_u32() % (high - low)
}

fn has_mark(rgb: &[u8]) -> bool {
    rgb.as_chunks().0.iter().any(|&[red, green, blue]| red > 180 && green < 70 && blue > 180)
}

fn contains(bytes: &[u8], text: &str) -> bool {
    bytes.windows(text.len()).any(|part| part == text.as_bytes())
}

/// Whether a bitmap has the mark in its colours, whatever their opacity.
fn bitmap_leaks(file: &[u8]) -> bool {
    contains(file, SECRET) || has_mark(&image::load_from_memory(file).unwrap().into_rgb8())
}

fn pdf_leaks(file: &[u8]) -> bool {
    let pdf = lopdf::Document::load_mem(file).unwrap();
    let mut streams = pdf.objects.values().filter_map(|object| object.as_stream().ok());
    contains(file, SECRET)
        || streams.any(|stream| {
            let is = |key: &str, name: &str| {
                let value = stream.dict.get(key.as_bytes()).and_then(lopdf::Object::as_name);
                value.is_ok_and(|value| value == name.as_bytes())
            };
            if is("Filter", "DCTDecode") {
                return bitmap_leaks(&stream.content);
            }
            let plain = stream.get_plain_content().unwrap();
            match is("Subtype", "Image") {
                true => !is("ColorSpace", "DeviceGray") && has_mark(&plain),
                false => [SECRET, "1 0 1 rg", "1 0 1 RG"].iter().any(|it| contains(&plain, it)),
            }
        })
}

fn svg_leaks(text: &str) -> bool {
    let mut bitmaps = text.split("base64,").skip(1).map(|rest| rest.split('"').next().unwrap());
    text.contains(SECRET)
        || text.contains("#ff00ff")
        || bitmaps.any(|data| bitmap_leaks(&BASE64_STANDARD.decode(data.trim()).unwrap()))
}

/// The files in `out` from which the mark or the secret can be had.
fn leaking(sandbox: &Sandbox) -> Vec<String> {
    let leaks = |name: &String| {
        let file = sandbox.read(&format!("out/{name}"));
        match name.rsplit('.').next() {
            Some("pdf") => pdf_leaks(&file),
            Some("svg") => svg_leaks(str::from_utf8(&file).unwrap()),
            _ => bitmap_leaks(&file),
        }
    };
    sandbox.files("out").into_iter().filter(leaks).collect()
}

/// Greens with some grain, and the mark wherever `is_hidden`, which gets shares of the height from
/// the middle.
fn marked(
    random: &mut ChaCha8Rng,
    aspect: f64,
    opacity_of_mark: u8,
    is_hidden: impl Fn(f64, f64) -> bool,
) -> RgbaImage {
    let height = between(random, 200, 520);
    let width = (f64::from(height) * aspect) as u32;
    let (blue, grain) = (between(random, 0, 140) as u8, [1, 40][between(random, 0, 2) as usize]);
    RgbaImage::from_fn(width, height, |x, y| {
        let share = |at, length| (f64::from(at) - f64::from(length) / 2.0) / f64::from(height);
        Rgba(match is_hidden(share(x, width).abs(), share(y, height).abs()) {
            true => [MARK[0], MARK[1], MARK[2], opacity_of_mark],
            false => [(x * 90 / width) as u8, between(random, 110, 110 + grain) as u8, blue, 255],
        })
    })
}

fn jpeg_with_secret(image: RgbaImage) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 95);
    encoder
        .set_exif_metadata([b"MM\0*\0\0\0\x08\0\0\0\0\0\0", SECRET.as_bytes()].concat())
        .unwrap();
    DynamicImage::from(image).write_with_encoder(encoder).unwrap();
    bytes
}

/// A drawing that hides the secret in each way, of which the top quarter is to be cropped away.
fn drawing_with_secrets(random: &mut ChaCha8Rng) -> Vec<u8> {
    let mut text = |x: u32, y: u32, more: &str| {
        let (x, y) = (x + between(random, 0, 8), y + between(random, 0, 4));
        format!("<text x='{x}' y='{y}' font-size='6' fill='#f0f' {more}>{SECRET}</text>")
    };
    let hidden = [
        text(20, 12, ""),
        text(110, 50, ""),
        text(20, 40, "visibility='hidden'"),
        text(20, 40, "opacity='0'"),
        text(20, 40, "fill-opacity='0'"),
        text(20, 40, "clip-path='url(#foot)'"),
        text(20, 40, "mask='url(#dark)'"),
        text(20, 55, "") + "<rect x='15' y='47' width='60' height='16' fill='navy'/>",
        text(20, 75, "") + "<path d='M15 75h60' stroke='teal' stroke-width='16'/>",
    ];
    svg(&format!(
        "<!-- {SECRET} --><title>{SECRET}</title><desc>{SECRET}</desc>
        <clipPath id='foot'><rect y='90' width='100' height='10'/></clipPath>
        <mask id='dark'><rect width='99' height='99' fill='white'/><rect width='90' height='50'/>
        </mask><circle id='{SECRET}' cx='45' cy='62' r='36' fill='green'/>{}",
        hidden.concat()
    ))
}

fn write_project(sandbox: &Sandbox, random: &mut ChaCha8Rng) {
    let write = |name: &str, bytes: Vec<u8>| sandbox.write(&format!("art/{name}"), bytes);
    let png = |image| encoded(image, ImageFormat::Png);
    write("round.jpg", jpeg_with_secret(marked(random, 1.0, 255, |x, y| x.hypot(y) > 0.42)));
    let in_corner = |x: f64, y: f64| x > 0.62 || y > 0.42 || x + y > 0.975;
    write("rounded.png", png(marked(random, 1.5, 255, in_corner)));
    let faint = between(random, 0, 5) as u8;
    write("cut-out.png", png(marked(random, 1.0, faint, |x, y| x + y > 0.4)));
    write("holed.png", png(marked(random, 1.6, 0, |x, y| x.hypot(y) < 0.2)));
    let inner = BASE64_STANDARD.encode(png(marked(random, 1.0, 255, |x, y| x.hypot(y) > 0.33)));
    let clipped = format!(
        "<clipPath id='c'><circle cx='50' cy='50' r='30'/></clipPath><image clip-path='url(#c)' \
         width='100' height='100' href='data:image/png;base64,{inner}'/>"
    );
    write("clipped.svg", svg(&clipped));
    write("drawing.svg", drawing_with_secrets(random));
    write("plain.svg", svg(&format!("<g id='{SECRET}'><path id='{SECRET}2' d='{ELL}'/></g>")));
    sandbox.write("back.png", png(marked(random, 1.5, 255, |x, y| x.hypot(y) > 0.52)));
    sandbox.write(
        "roundel.toml",
        "format = 1\nsource = 'art'\neffort = 'draft'\n[symbol]\n\
         round = { crop = [10, 10, 10, 10], photo-edge = 'round' }\n\
         rounded = { crop = [10, 10, 10, 10], photo-edge = 'rounded' }\n\
         holed = { photo-edge = 'round' }\ndrawing = { crop = [0, 25, 0, 0] }\n",
    );
}

#[test]
fn no_hidden_pixel_shape_or_text_is_in_any_output() {
    for seed in 0..3 {
        let sandbox = Sandbox::new();
        write_project(&sandbox, &mut ChaCha8Rng::seed_from_u64(seed));
        std::fs::create_dir(sandbox.path("out")).unwrap();
        for outputs in [
            "--key --back-picture back.png -o out/deck.pdf",
            "--key --back-picture back.png -o out/deck.svg",
            "--background navy --box out/box.pdf --dpi 60 -o out/deck.png",
        ] {
            sandbox.ok(&format!("make roundel.toml --seed {seed} {outputs}"));
        }
        assert_eq!(leaking(&sandbox), [""; 0], "seed {seed}");
    }
}

#[test]
fn the_mark_is_found_wherever_it_is_printed() {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let spotted = |opacity| {
        let mut image = marked(&mut random.clone(), 1.0, 255, |x, y| x.hypot(y) < 0.2);
        image.rows_mut().take(60).flatten().for_each(|pixel| pixel[3] = opacity);
        encoded(image, ImageFormat::Png)
    };
    for picture in [spotted(0), spotted(255), drawing_with_secrets(&mut random)] {
        let sandbox = Sandbox::new();
        sandbox.write("art/marked.png", picture);
        std::fs::create_dir(sandbox.path("out")).unwrap();
        for ending in ["pdf", "png", "svg"] {
            sandbox.ok(&format!("symbols art -o out/symbols.{ending}"));
        }
        assert_eq!(leaking(&sandbox).len(), 3);
    }
}

#[test]
fn a_drawn_back_holds_nothing_from_beyond_its_bleed() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 7);
    let corner = "<rect width='100' height='100' fill='teal'/><path d='M0 0h9v9z' fill='#f0f'/>";
    sandbox.write("back.svg", svg(corner));
    std::fs::create_dir(sandbox.path("out")).unwrap();
    for shape in ["circle", "square"] {
        let line = "make art --effort draft --back-picture back.svg";
        sandbox.ok(&format!("{line} --shape {shape} -o out/{shape}.pdf"));
    }
    assert_eq!(leaking(&sandbox), ["square.pdf"]);
}
