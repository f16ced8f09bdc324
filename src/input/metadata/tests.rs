use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use super::samples::{EXTENSIONS, encoded, holds, marked, pixels};
use super::*;
use crate::random::Random;
use crate::world::{Digest, salted_hash};

const SECRET: &str = "48.8584N-2.2945E";

fn sample(extension: &str, seed: u64) -> Vec<u8> {
    marked(extension, SECRET, &mut Random::new(seed, extension, 0))
}

/// The upright pixels, and the colour profile.
fn shown(bytes: &[u8]) -> (Vec<u8>, Option<Vec<u8>>) {
    if heif::is_heif(bytes) {
        let pixels = heifer::decode_rgba8(bytes, &heifer::Options::default()).unwrap().data;
        return (pixels, heifer::read_metadata(bytes).unwrap().icc_profile);
    }
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().unwrap();
    let mut decoder = reader.into_decoder().unwrap();
    let (orientation, profile) = (decoder.orientation().unwrap(), decoder.icc_profile().unwrap());
    let mut image = DynamicImage::from_decoder(decoder).unwrap();
    image.apply_orientation(orientation);
    (image.into_rgba8().into_raw(), profile)
}

#[test]
fn a_copy_shows_the_same_and_tells_nothing() {
    for (extension, seed) in EXTENSIONS.into_iter().flat_map(|it| (0..12).map(move |n| (it, n))) {
        let original = sample(extension, seed);
        let copy = stripped(&original, &[]).unwrap();
        assert!(holds(&original, SECRET) && !holds(&copy, SECRET), "{extension} {seed}");
        if !extension.starts_with("svg") {
            assert!(shown(&copy) == shown(&original), "{extension} {seed}");
        }
    }
}

#[test]
fn a_copy_has_the_digest_of_its_original_until_it_is_edited() {
    let salts = [[0; 4], [10, 20, 30, 40]];
    for extension in EXTENSIONS {
        let original = sample(extension, 1);
        let digest = Digest::of(&original);
        let copy = stripped(&original, &salts).unwrap();
        assert_eq!(Digest::of(&copy), digest, "{extension}");
        assert_eq!(Stamp::claim_of(&copy[..]).as_ref(), Some(&digest));
        assert_ne!(Digest::exact(&copy), digest);
        assert!(stripped(&copy, &salts).unwrap() == copy, "a second {extension} differs");
        for salt in salts {
            assert_eq!(salted_hash(&copy, salt), salted_hash(&original, salt));
        }
        for place in [3, copy.len() / 2, copy.len() - 1 - Stamp::PADDING] {
            let mut edited = copy.clone();
            edited[place] ^= 1;
            assert_eq!(Digest::of(&edited), Digest::exact(&edited), "{extension} at {place}");
        }
    }
}

#[test]
fn the_stamp_of_a_saved_project_stays_readable() {
    let (original, salt) = (b"<svg/><!-- by me --> ", [1, 2, 3, 4]);
    let copy = b"<!--Roundel copy of 21-0b7d43d8294e4d0c3e21414ac673fa80:01020304f2c6:\
                 6e3b6d23e15f29c31bf8420be2bfacc9;    --><svg/> ";
    assert_eq!(Digest::of(copy), Digest::of(original));
    assert_eq!(salted_hash(copy, salt), salted_hash(original, salt));
}

#[test]
fn a_picture_with_nothing_to_tell_is_left_as_it_is() {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
    let pixels = pixels(&mut Random::new(1, "plain", 0));
    let latin = b"<svg  a = 'b'><text>caf\xe9 &amp; <![CDATA[<]]></text></svg>\n".to_vec();
    for file in [Bmp, Gif, Jpeg, Png, WebP].map(|it| encoded(&pixels, it)).iter().chain([&latin]) {
        assert!(stripped(file, &[]).as_ref() == Some(file), "{:?}", &file[..4]);
    }
}

#[test]
fn a_file_that_is_cut_short_or_damaged_tells_nothing_and_brings_no_panic() {
    let mut random = Random::new(1, "damage", 0);
    for extension in EXTENSIONS {
        let original = sample(extension, 2);
        for _ in 0..200 {
            let cut = &original[..random.below(original.len())];
            let copy = stripped(cut, &[]).unwrap_or_default();
            assert!(!holds(&copy, SECRET), "{extension} of {}", cut.len());

            let mut damaged = original.clone();
            for reach in [100, 600, damaged.len()] {
                damaged[random.below(reach.min(original.len()))] = random.below(256) as u8;
            }
            let copy = stripped(&damaged, &[]).unwrap_or_default();
            assert!(copy.len() < 3 * original.len() + 10_000);
        }
    }
}

#[test]
fn a_diagram_loses_its_editors_copy_of_itself() {
    let diagram = br#"<svg content="&lt;mxfile host=&quot;grans-laptop&quot;/&gt;"><g/></svg>"#;
    let copy = String::from_utf8(stripped(diagram, &[]).unwrap()).unwrap();
    assert!(copy.contains("<svg><g/></svg>") && !copy.contains("laptop"), "{copy}");
}
