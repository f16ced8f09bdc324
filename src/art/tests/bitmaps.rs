use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::metadata::Orientation;
use image::{ImageEncoder, ImageFormat::*};

use super::*;
use crate::random::Random;

#[test]
fn every_format_is_known_by_its_content_and_loses_its_white_backdrop() {
    for format in [Png, Jpeg, WebP, Gif, Bmp, Tiff] {
        let symbol = draw(encoded(DynamicImage::from(ell_bitmap(WHITE)).into_rgb8(), format));
        assert_ell(&symbol);
        assert_eq!(symbol.warnings, []);
    }
}

#[test]
fn transparency_gives_the_outline_with_no_dark_fringe() {
    let image = DynamicImage::from(ell_bitmap(CLEAR));
    for bytes in
        [encoded(image.clone(), WebP), encoded(image.to_rgba16(), Png), encoded(image, Gif)]
    {
        let symbol = draw(bytes);
        assert_ell(&symbol);
        let pixmap = painted(&symbol);
        let mut seen = pixmap.pixels().iter().filter(|pixel| pixel.alpha() > 64);
        assert!(seen.all(|pixel| pixel.demultiply().red() > 170));
    }
}

/// A JPEG that is stored so that the EXIF orientation `code` sets `upright` right.
fn turned_jpeg(upright: RgbaImage, code: u8) -> Vec<u8> {
    let mut stored = DynamicImage::from(upright);
    let undo = [(6, 8), (8, 6)].iter().find(|pair| pair.0 == code).map_or(code, |pair| pair.1);
    stored.apply_orientation(Orientation::from_exif(undo).unwrap());
    let exif = [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[code, 0, 0, 0, 0, 0, 0, 0][..]];
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 90);
    encoder.set_exif_metadata(exif.concat()).unwrap();
    stored.write_with_encoder(encoder).unwrap();
    bytes
}

#[test]
fn all_eight_exif_orientations_come_out_upright() {
    for code in 1..=8 {
        let mut off_centre = RgbaImage::from_pixel(420, 520, Rgba(WHITE));
        image::imageops::replace(&mut off_centre, &ell_bitmap(WHITE), -100, 0);
        assert_ell(&draw(turned_jpeg(off_centre, code)));
    }
}

#[test]
fn a_jpeg_that_is_decoded_small_gives_the_copies_of_one_that_is_decoded_whole() {
    // Rings that get finer outwards, in a size that no scale divides.
    let rings = RgbaImage::from_fn(1203, 901, |x, y| {
        let level = 128.0 + 120.0 * (f64::from(x * x + y * y) / 12_000.0).sin();
        Rgba([level as u8, level as u8, (x / 5) as u8, 255])
    });
    let (bytes, format) = (turned_jpeg(rings, 6), file::BitmapFormat::Other(Jpeg));
    let whole = bitmap::DecodedBitmap::decode(&bytes, format).unwrap();
    let small = bitmap::DecodedBitmap::decode_for(&bytes, format, 200.0).unwrap();
    assert_eq!(small.frame(), whole.frame());
    assert!(small.byte_count() * 15 < whole.byte_count());
    let part = kurbo::Rect::new(700.0, 400.0, 1203.0, 901.0);
    for (part, side) in [(whole.frame(), 200.0), (whole.frame(), 400.0), (part, 503.0)] {
        let [a, b] = [&whole, &small].map(|bitmap| bitmap.reduced(part, side).unwrap());
        assert_eq!(a.dimensions(), b.dimensions());
        let error: usize = a.iter().zip(b.iter()).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
        assert!(error < 2 * a.len(), "{side}: {}", error as f64 / a.len() as f64);
    }
}

#[test]
fn a_crop_is_taken_from_the_upright_picture() {
    let adjust = Adjustments { crop: Some([0.5, 0.0, 0.0, 0.5]), ..Adjustments::default() };
    let symbol = try_draw(turned_jpeg(photo(300, 200), 6), style(), adjust).unwrap();
    assert_shape(&symbol, 1.5);
    assert_near(colour_at(&symbol, 0.5, 0.5), [191, 50, 90, 255]);
}

#[test]
fn white_inside_the_subject_stays() {
    let ring = RgbaImage::from_fn(200, 200, |x, y| {
        let squared = (x.abs_diff(100)).pow(2) + (y.abs_diff(100)).pow(2);
        Rgba(if (3600..6400).contains(&squared) { RED } else { WHITE })
    });
    let symbol = draw(encoded(ring, Png));
    assert_eq!(colour_at(&symbol, 0.5, 0.5), WHITE);
    assert_eq!(colour_at(&symbol, 0.03, 0.03), CLEAR);
}

#[test]
fn clip_art_that_touches_its_edges_is_still_cut_out() {
    let close = image::imageops::crop_imm(&ell_bitmap(WHITE), 120, 40, 160, 320).to_image();
    assert_ell(&draw(encoded(close, Png)));
}

#[test]
fn a_drawing_is_lifted_off_dim_uneven_grainy_paper() {
    let mut random = Random::new(1, "grain", 0);
    let mut shot = ell_bitmap(WHITE);
    for (x, y, pixel) in shot.enumerate_pixels_mut() {
        let light = 1.0 - f64::from(x + y) / 4000.0;
        let is_dirt = x < 3 || (x, y) == (330, 30);
        for (value, paper) in pixel.0.iter_mut().zip([222.0, 212.0, 190.0]) {
            let lit = f64::from(*value) / 255.0 * paper * light + random.between(-6.0, 6.0);
            *value = if is_dirt { 60 } else { lit as u8 };
        }
    }
    assert_ell(&draw(encoded(DynamicImage::from(shot).into_rgb8(), Jpeg)));
}

#[test]
fn a_landscape_under_a_white_sky_is_left_whole() {
    let mut random = Random::new(2, "grain", 0);
    let view = RgbaImage::from_fn(300, 200, |_, y| {
        Rgba(if y < 120 { WHITE } else { [60, 90 + random.below(60) as u8, 40, 255] })
    });
    let symbol = draw(encoded(view, Png));
    assert_shape(&symbol, 1.5);
    assert_near(colour_at(&symbol, 0.5, 0.1), WHITE);
}

#[test]
fn a_white_thing_before_a_grey_wall_is_a_photo() {
    let view = RgbaImage::from_fn(360, 400, |x, y| {
        Rgba(if in_ell(x, y) { WHITE } else { [170, 170, 170, 255] })
    });
    assert_shape(&draw(encoded(view, Png)), 0.9);
}

#[test]
fn a_photo_is_a_reduced_jpeg_with_the_chosen_edge() {
    let bytes = encoded(photo(1200, 800), Bmp);
    let with = |photo_edge| draw_in(ArtStyle { photo_edge, ..style() }, &bytes);
    let rounded = with(PhotoEdge::Rounded);
    let round = with(PhotoEdge::Round);
    assert_shape(&rounded, 1.5);
    assert_eq!((colour_at(&rounded, 0.0, 0.0)[3], colour_at(&rounded, 0.1, 0.1)[3]), (0, 255));
    assert_shape(&round, 1.0);
    assert_eq!(colour_at(&round, 0.1, 0.1), CLEAR);
    assert_eq!(colour_at(&with(PhotoEdge::Untouched), 0.01, 0.01)[3], 255);
    assert!(written(&rounded).contains("image/jpeg"));
    // 40 mm at 300 dpi.
    assert_eq!(picture(&rounded).tree.size().width(), 472.0);
}

#[test]
fn a_grainy_cut_out_is_stored_as_a_masked_jpeg() {
    let mut random = Random::new(3, "grain", 0);
    let mut image = ell_bitmap(CLEAR);
    image.pixels_mut().for_each(|pixel| pixel[1] = 26 + random.below(9) as u8);
    let symbol = draw(encoded(image, Png));
    assert_ell(&symbol);
    assert!(written(&symbol).contains("image/jpeg"));
}

#[test]
fn backdrops_can_be_kept() {
    let symbol =
        draw_in(ArtStyle { keep_backdrops: true, ..style() }, encoded(ell_bitmap(WHITE), Png));
    assert_shape(&symbol, 0.9);
    assert_near(colour_at(&symbol, 0.8, 0.3), WHITE);
}

#[test]
fn a_colour_profile_is_applied() {
    let mut bytes = Vec::new();
    let mut encoder = PngEncoder::new(&mut bytes);
    encoder.set_icc_profile(moxcms::ColorProfile::new_display_p3().encode().unwrap()).unwrap();
    let image = RgbaImage::from_pixel(40, 40, Rgba([117, 251, 76, 255]));
    image.write_with_encoder(encoder).unwrap();
    // That is how Display P3 writes the green of sRGB.
    let [red, green, blue, _] = colour_at(&draw(bytes), 0.5, 0.5);
    assert!(red < 25 && green > 245 && blue < 25, "{red} {green} {blue}");
}

#[test]
fn grey_applies_to_photos_and_cut_outs() {
    let grey = |image| draw_in(ArtStyle { ink: Ink::Grey, ..style() }, encoded(image, Png));
    let level = grey_of([200, 30, 30]);
    assert_near(colour_at(&grey(ell_bitmap(CLEAR)), 0.2, 0.5), [level, level, level, 255]);
    let level = grey_of([127, 100, 90]);
    assert_near(colour_at(&grey(photo(90, 60)), 0.5, 0.5), [level, level, level, 255]);
}

#[test]
fn bitmaps_of_any_shape_are_drawn() {
    for (width, height) in [(1, 1), (2, 1), (1, 900), (3000, 2), (17, 16)] {
        for colour in [RED, WHITE, [200, 30, 30, 100]] {
            let symbol = draw(encoded(RgbaImage::from_pixel(width, height, Rgba(colour)), Png));
            assert!(picture(&symbol).silhouette.alpha.iter().any(|&a| a >= Silhouette::INK));
        }
    }
}

#[test]
fn a_print_too_large_for_the_pixels_that_are_kept_counts_as_blurred() {
    let symbol = draw(jpeg(photo(4500, 600)));
    assert_eq!([400.0, 600.0].map(|mm| picture(&symbol).blurred_at(mm)), [None, Some(127.0)]);
}
