//! JPEGs and HEIC photos of the kinds that the image crate does not write, and CMYK.

use image::ImageFormat::Jpeg;

use super::*;
use crate::art::bitmap::DecodedBitmap;
use crate::art::file::{PictureFormat, detect_format};

const SIDE: u16 = 96;

fn decoded(bytes: &[u8], side: f64) -> Option<RgbaImage> {
    let Ok(PictureFormat::Bitmap(format)) = detect_format(bytes) else { return None };
    let bitmap = DecodedBitmap::decode_for(bytes, format, side).ok()?;
    bitmap.reduced(bitmap.frame(), side).ok()
}

fn last_pixel(bytes: &[u8]) -> [u8; 4] {
    decoded(bytes, 999.0).unwrap().pixels().next_back().unwrap().0
}

fn segment(code: u8, body: &[u8]) -> Vec<u8> {
    [&[0xff, code], &(body.len() as u16 + 2).to_be_bytes()[..], body].concat()
}

/// A square baseline JPEG with one level in each component. The first has `across` blocks to each
/// of the others'. A quantiser of 8 makes a DC coefficient the level itself, less 128.
fn flat_jpeg(levels: &[u8], across: u8, segments: &[u8]) -> Vec<u8> {
    let ids = || 1..=levels.len() as u8;
    let sampling = |id: u8| if id == 1 { across } else { 1 };
    let mut frame =
        [&[8][..], &SIDE.to_be_bytes(), &SIDE.to_be_bytes(), &[ids().len() as u8]].concat();
    frame.extend(ids().flat_map(|id| [id, sampling(id) << 4 | 1, 0]));
    let mut scan = vec![ids().len() as u8];
    scan.extend(ids().flat_map(|id| [id, 0]).chain([0, 63, 0]));
    // Each table has codes of four bits: for the DC categories 0 to 8, and for the end of a block.
    let table = |class: u8, symbols: &[u8]| {
        [&[class << 4, 0, 0, 0, symbols.len() as u8][..], &[0; 12], symbols].concat()
    };
    let mut bits = String::new();
    for unit in 0..SIDE / 8 * SIDE / 8 / u16::from(across) {
        for (id, &level) in ids().zip(levels) {
            for block in 0..sampling(id) {
                let step = if unit == 0 && block == 0 { i32::from(level) - 128 } else { 0 };
                let size = (32 - step.unsigned_abs().leading_zeros()) as usize;
                let value = format!("{:032b}", if step < 0 { step - 1 } else { step });
                bits += &format!("{size:04b}{}0000", &value[32 - size..]);
            }
        }
    }
    let byte =
        |bits: &[u8]| u8::from_str_radix(&format!("{:1<8}", str::from_utf8(bits).unwrap()), 2);
    let data = bits.as_bytes().chunks(8).map(|bits| byte(bits).unwrap());
    let data = data.flat_map(|byte| if byte == 0xff { vec![byte, 0] } else { vec![byte] });
    [
        &[0xff, 0xd8][..],
        segments,
        &segment(0xdb, &[&[0][..], &[8; 64]].concat()),
        &segment(0xc0, &frame),
        &segment(0xc4, &[table(0, &[0, 1, 2, 3, 4, 5, 6, 7, 8]), table(1, &[0])].concat()),
        &segment(0xda, &scan),
        &data.collect::<Vec<_>>(),
        &[0xff, 0xd9],
    ]
    .concat()
}

#[test]
fn a_jpeg_is_read_if_all_its_data_is_there_however_it_ends() {
    for whole in [jpeg(photo(203, 150)), flat_jpeg(&[90, 100, 200], 3, &[])] {
        let data = &whole[..whole.len() - 2];
        for side in [20.0, 999.0] {
            let picture = decoded(&whole, side).unwrap();
            for end in [&[][..], &[0; 99], b"\xff\xff\xd9", b"\xff\xd9a video\xff\xd8\xff\xd9"] {
                assert_eq!(decoded(&[data, end].concat(), side).as_ref(), Some(&picture));
            }
            for missing in [data.len() / 20, data.len() / 3] {
                for end in [&[][..], &[0; 9999], b"\xff\xd9"] {
                    let cut = [&data[..data.len() - missing], end].concat();
                    assert!(decoded(&cut, side).is_none(), "{missing}, then {}", end.len());
                }
            }
        }
    }
}

#[test]
fn a_jpeg_that_breaks_the_standard_harmlessly_is_read_unless_it_is_cut() {
    let whole = encoded(DynamicImage::from(photo(203, 150)).into_rgb8(), Jpeg);
    let quirky = [&whole[..20], b"stray bytes", &whole[20..]].concat();
    assert_eq!(last_pixel(&quirky), last_pixel(&whole));
    assert!(decoded(&[&quirky[..quirky.len() * 3 / 4], b"\xff\xd9"].concat(), 99.0).is_none());
}

#[test]
fn a_jpeg_is_read_at_every_sampling() {
    for across in 1..=4 {
        assert_near(last_pixel(&flat_jpeg(&[81, 99, 213], across, &[])), RED);
    }
}

/// An ICC profile by which no ink is white, and each full ink makes the paper a quarter darker.
fn cmyk_profile() -> Vec<u8> {
    let ramp = || 0..=u8::MAX;
    let identity = (0..9).flat_map(|at| (u32::from(at % 4 == 0) << 16).to_be_bytes());
    let mut table = b"mft1\0\0\0\0\x04\x03\x02\0".to_vec();
    table.extend(identity.chain((0..4).flat_map(|_| ramp())));
    table.extend((0..16_u8).flat_map(|inks| [255 - 63 * inks.count_ones() as u8, 128, 128]));
    table.extend((0..3).flat_map(|_| ramp()));
    let mut profile = vec![0; 128];
    profile[..4].copy_from_slice(&(144 + table.len() as u32).to_be_bytes());
    profile[8..24].copy_from_slice(b"\x02\x10\0\0prtrCMYKLab ");
    profile[36..40].copy_from_slice(b"acsp");
    let tags = [1, u32::from_be_bytes(*b"A2B0"), 144, table.len() as u32];
    [profile, tags.map(u32::to_be_bytes).concat(), table].concat()
}

#[test]
fn inks_are_converted_by_their_profile() {
    use tiff::encoder::{TiffEncoder, colortype::CMYK8};
    let (inks, profile) = ([255_u8, 0, 255, 0], cmyk_profile());
    // A lightness of 50.6.
    let grey = [120, 120, 120, 255];

    let adobe = segment(0xee, b"Adobe\0\x64\0\0\0\0\0");
    let tagged = [adobe.clone(), segment(0xe2, &[b"ICC_PROFILE\0\x01\x01", &profile[..]].concat())];
    for across in [1, 3] {
        let stored = inks.map(|ink| !ink);
        assert_near(last_pixel(&flat_jpeg(&stored, across, &tagged.concat())), grey);
        assert_near(last_pixel(&flat_jpeg(&stored, across, &adobe)), [0, 255, 0, 255]);
    }

    let mut file = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new(&mut file).unwrap();
    let mut image = encoder.new_image::<CMYK8>(4, 4).unwrap();
    image.encoder().write_tag(tiff::tags::Tag::IccProfile, &profile[..]).unwrap();
    image.write_data(&inks.repeat(16)).unwrap();
    assert_near(last_pixel(file.get_ref()), grey);
}

#[test]
fn a_heic_with_the_transfer_function_of_video_is_shown_as_srgb() {
    let with = |colour: [u8; 4], primaries: u8, transfer: u8| {
        let options = heifer::EncodeOptions::default();
        let mut bytes = heifer::encode_rgba8(64, 64, &colour.repeat(64 * 64), &options).unwrap();
        let at = bytes.windows(4).position(|name| name == b"nclx").unwrap();
        bytes[at + 4..at + 8].copy_from_slice(&[0, primaries, 0, transfer]);
        last_pixel(&bytes)
    };
    let (bt709, display_p3, srgb) = (1, 12, 13);
    for transfer in [1, 6, 14, 15] {
        assert_eq!(with([59, 59, 59, 255], bt709, transfer), with([59, 59, 59, 255], bt709, srgb));
        assert_near(with(RED, display_p3, transfer), with(RED, display_p3, srgb));
    }
    assert_ne!(with(RED, display_p3, 1), with(RED, bt709, 1));
}
