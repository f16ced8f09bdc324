//! Pictures for tests, with a secret in each place where their format can hold one.

use std::io::{Cursor, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use image::{ImageFormat, RgbImage};

use super::ByteOrder::Little;
use super::{heif, jpeg, png, webp};
use crate::random::Random;

pub const EXTENSIONS: [&str; 9] =
    ["jpg", "png", "webp", "gif", "bmp", "tif", "heic", "svg", "svgz"];

/// Whether `bytes` hold `secret`, as it is, packed by gzip or in a `data:` address.
pub fn holds(bytes: &[u8], secret: &str) -> bool {
    let mut unpacked = Vec::new();
    let _ = std::io::copy(&mut flate2::read::GzDecoder::new(bytes), &mut unpacked);
    let text = String::from_utf8_lossy(bytes);
    let addresses = text.split("base64,").skip(1).filter_map(|rest| rest.split('\'').next());
    let mut pasted = addresses.map(|coded| BASE64_STANDARD.decode(coded.replace("&#10;", "")));
    text.contains(secret)
        || pasted.any(|file| holds(&file.unwrap(), secret))
        || (!unpacked.is_empty() && holds(&unpacked, secret))
}

/// Blocks of colour.
pub fn pixels(random: &mut Random) -> RgbImage {
    let colours = Vec::from_iter((0..9).map(|_| [0; 3].map(|_| random.below(200) as u8)));
    let (width, height) = (64 + random.below(32) as u32, 48);
    RgbImage::from_fn(width, height, |x, y| colours[(x / 32 + y / 16 * 3) as usize].into())
}

pub fn encoded(pixels: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    pixels.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// An orientation, and a GPS directory whose datum is `secret`.
pub fn exif(orientation: usize, secret: &str) -> Vec<u8> {
    let directories = [
        directory(&[[0x112, 3, 1, orientation], [0x8825, 4, 1, 38]]),
        directory(&[[0x12, 2, secret.len(), 56]]),
    ];
    [b"II*\0\x08\0\0\0", &directories.concat()[..], secret.as_bytes()].concat()
}

/// Of a TIFF, from each entry's tag, kind, count and value.
fn directory(entries: &[[usize; 4]]) -> Vec<u8> {
    let fields = entries.iter().flat_map(|entry| entry.iter().zip([2, 2, 4, 4]));
    let fields = Vec::from_iter(fields.flat_map(|(&field, size)| Little.bytes(field, size)));
    [Little.bytes(entries.len(), 2), fields, vec![0; 4]].concat()
}

/// A picture in the format of `extension`. Where that allows it, it is turned and in Display P3.
pub fn marked(extension: &str, secret: &str, random: &mut Random) -> Vec<u8> {
    let pixels = pixels(random);
    let (width, height) = pixels.dimensions();
    let orientation = 1 + random.below(8);
    let (exif, text) = (exif(orientation, secret), secret.as_bytes());
    let profile = moxcms::ColorProfile::new_display_p3().encode().unwrap();
    let mut shuffled = |mut parts: Vec<Vec<u8>>| {
        random.shuffle(&mut parts);
        parts.concat()
    };
    match extension {
        "jpg" => {
            let plain = encoded(&pixels, ImageFormat::Jpeg);
            let comment = jpeg::segment(0xfe, text);
            let thumbnail = [&[0xff, 0xd8], &comment[..], &[0xff, 0xd9]].concat();
            let mut parts = Vec::from_iter((0xe0..=0xef).map(|app| jpeg::segment(app, text)));
            parts.push(jpeg::segment(0xe1, &[b"Exif\0\0", &exif[..], &thumbnail].concat()));
            parts.push(jpeg::segment(0xe2, &[b"ICC_PROFILE\0\x01\x01", &profile[..]].concat()));
            let (scan, end) = plain[2..].split_at(plain.len() - 4);
            [&plain[..2], &shuffled(parts), scan, &comment, end, &thumbnail, text].concat()
        }
        "png" => {
            let plain = encoded(&pixels, ImageFormat::Png);
            let names = [b"tEXt", b"iTXt", b"caBX"];
            let content = [b"Place\0\0\0\0\0", text].concat();
            let notes = names.map(|name| png::chunk(name, &content)).to_vec();
            let mut packer = flate2::write::ZlibEncoder::new(b"P3\0\0".to_vec(), <_>::default());
            packer.write_all(&profile).unwrap();
            let kept = [png::chunk(b"eXIf", &exif), png::chunk(b"iCCP", &packer.finish().unwrap())];
            let before = shuffled([&notes[..], &kept].concat());
            let (data, end) = plain[33..].split_at(plain.len() - 45);
            [&plain[..33], &before, data, &shuffled(notes), end, text].concat()
        }
        "webp" => {
            let plain = encoded(&pixels, ImageFormat::WebP);
            if orientation == 1 {
                return [&plain, text].concat();
            }
            let sides = [width, height].map(|side| Little.bytes(side as usize - 1, 3)).concat();
            let parts = [
                b"WEBP".to_vec(),
                webp::chunk(b"VP8X", &[&[0x2c, 0, 0, 0], &sides[..]].concat()),
                webp::chunk(b"ICCP", &profile),
                plain[12..].to_vec(),
                shuffled(vec![webp::chunk(b"EXIF", &exif), webp::chunk(b"XMP ", text)]),
            ];
            [&webp::chunk(b"RIFF", &parts.concat()), text].concat()
        }
        "gif" => {
            let plain = encoded(&pixels, ImageFormat::Gif);
            let block = |start: &[u8]| [start, &[text.len() as u8], text, &[0]].concat();
            let blocks = shuffled(vec![block(b"\x21\xfe"), block(b"\x21\xff\x0bXMP DataXMP")]);
            [&plain[..plain.len() - 1], &blocks, b";", text].concat()
        }
        "bmp" => [&encoded(&pixels, ImageFormat::Bmp), text].concat(),
        "tif" => {
            let profile_start = exif.len() + pixels.len();
            let entries = directory(&[
                [256, 4, 1, width as usize],
                [257, 4, 1, height as usize],
                [258, 3, 1, 8],
                [262, 3, 1, 2],
                [273, 4, 1, exif.len()],
                [274, 3, 1, orientation],
                [277, 3, 1, 3],
                [279, 4, 1, pixels.len()],
                [315, 2, text.len(), 56],
                [34675, 7, profile.len(), profile_start],
                [0x8825, 4, 1, 38],
            ]);
            let start = Little.bytes(profile_start + profile.len(), 4);
            [&exif[..4], &start, &exif[8..], &pixels, &profile, &entries].concat()
        }
        "heic" => {
            let options = heifer::EncodeOptions { max_threads: 1, ..Default::default() };
            let plain = heifer::encode_rgb8(width, height, &pixels, &options).unwrap();
            let metadata = heifer::Metadata {
                exif: Some(exif),
                xmp: Some(text.to_vec()),
                icc_profile: Some(profile),
            };
            let image = heifer::decode(&plain).unwrap();
            let file = heifer::encode_with_metadata(&image, &metadata, &options).unwrap();
            [file, heif::boxed(b"mpvd", &[text])].concat()
        }
        "svg" => {
            let photo = BASE64_STANDARD.encode(marked("jpg", secret, random));
            let (first, second) = photo.split_at(76);
            let text = format!(
                "<?xml version='1.0'?><!-- {secret} --><svg xmlns='http://www.w3.org/2000/svg' \
                 xmlns:sodipodi='s' sodipodi:docname='{secret}' viewBox='0 0 9 9'>\
                 <style>:nth-child(4) {{ fill: red }}</style><desc>{secret}</desc>\
                 <metadata><place>{secret}</place></metadata><path d='M0 0h9v3z'/>\
                 <image y='3' width='9' height='6' \
                 href='data:image/jpeg;base64,{first}&#10;{second}'/></svg>"
            );
            text.into_bytes()
        }
        _ => {
            let mut packer = flate2::GzBuilder::new().filename(text).write(vec![], <_>::default());
            packer.write_all(&marked("svg", secret, random)).unwrap();
            packer.finish().unwrap()
        }
    }
}
