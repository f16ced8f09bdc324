//! A saved project's pictures have no metadata, and earlier PDFs can still be reprinted from them.

use std::io::Read;

use super::*;
use crate::input::metadata::samples::{EXTENSIONS, encoded, holds, marked, pixels};
use crate::random::Random;

type NamedFiles = Vec<(String, Vec<u8>)>;

fn unzipped(zip: &[u8]) -> NamedFiles {
    let mut zip = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
    let count = zip.len();
    let entry = |index| {
        let (mut entry, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        (entry.name().unwrap().to_string(), bytes)
    };
    (0..count).map(entry).collect()
}

/// The PDF that `roundel make source` gives among `files`.
fn made(source: &str, files: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    let mut all = Files::new();
    files.iter().for_each(|(name, bytes)| all.insert(name, bytes.clone()));
    let settings = Settings { source: Some(source.into()), ..Settings::default() };
    make_in_memory(&settings, &all).map(|mut made| made.contents.swap_remove(0))
}

fn reprinted(pdf: &[u8], files: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    made("old.pdf", &[files, &[("old.pdf".into(), pdf.into())]].concat())
}

/// A deck with a picture in each format, and another for its back.
fn marked_deck(secret: &str, random: &mut Random) -> Editor {
    let mut editor = Editor::empty();
    editor.set(json!({"effort": "draft", "dpi": 72, "design": "classic-13", "anyway": true}));
    for extension in EXTENSIONS {
        editor.upload(
            "symbols",
            &format!("{extension}.{extension}"),
            marked(extension, secret, random),
        );
    }
    editor.type_in("ant\nbee\ncow\ndeer");
    editor.upload("back", "back", marked(EXTENSIONS[random.below(7)], secret, random));
    editor
}

#[test]
fn no_marked_position_is_in_a_saved_project() {
    for seed in 0..8 {
        let random = &mut Random::new(seed, "positions", 0);
        let secret = format!("{:.5}N{:.5}E", random.between(0.0, 90.0), random.between(0.0, 180.0));
        let mut editor = marked_deck(&secret, random);
        let photo = marked("jpg", &secret, random);
        editor.upload("symbols", "half.jpg", &photo[..photo.len() / 2]);
        editor.upload("symbols", "layers.png", format!("8BPS{secret}"));
        let markups = ["", "<srcRect l='50000'/>"];
        let workbook =
            samples::xlsx_showing(&[",whole", ",part"], &marked("jpg", &secret, random), &markups);
        editor.upload("symbols", "list.xlsx", workbook);

        let files = unzipped(&editor.file("project.zip"));
        assert_eq!(files.len(), EXTENSIONS.len() + 7);
        for (name, bytes) in files {
            assert!(!holds(&bytes, &secret), "{name} of seed {seed}");
        }
    }
}

#[test]
fn a_pdf_finds_its_pictures_in_the_saved_project_unless_they_are_edited() {
    let mut editor = marked_deck("51.5N0.1W", &mut Random::new(1, "reprints", 0));
    let (pdf, zip) = (editor.file("deck.pdf"), editor.file("project.zip"));
    let mut files = unzipped(&zip);
    assert!(made("roundel.toml", &files).unwrap() == pdf);
    let again = reprinted(&pdf, &files).unwrap();

    let mut reopened = Editor::empty();
    reopened.upload("project", "project.zip", &zip);
    assert!(reopened.file("deck.pdf") == pdf && reopened.file("project.zip") == zip);
    let given = [("old.pdf", reopened.put(&pdf))];
    let asked = json!({"reprint": {"files": given, "cards": "1", "acceptChanges": false}});
    let task = json!(reopened.ask(json!({ "run": asked })).unwrap());
    assert_eq!((&task["problems"], &task["cards"][0]["number"]), (&json!([]), &json!(1)));

    let photo = files.iter().position(|(name, _)| name == "art/jpg.jpg").unwrap();
    files[photo].0 = "moved/renamed.jpg".into();
    assert!(reprinted(&pdf, &files).is_ok_and(|found| found.len().abs_diff(again.len()) < 100));

    // This damages a pixel, and leaves the stamp with the original's digest intact.
    let (_, bitmap) = files.iter_mut().find(|(name, _)| name == "art/bmp.bmp").unwrap();
    bitmap[5000] ^= 0xff;
    let refusal = reprinted(&pdf, &files).map(drop).unwrap_err().to_string();
    assert!(refusal.contains("changed since"), "{refusal}");
}

#[test]
fn a_saved_icon_keeps_its_tint() {
    let mut editor = Editor::empty();
    let mut project = "source = 'art'\ntint = true\neffort = 'draft'\nanyway = true\n".to_owned();
    let mut zip = samples::zip(&[]);
    for number in 0..7 {
        let icon = square(&format!("<!-- by me --><path d='M0 0h{number}v1H0z'/>"));
        zip = samples::with_part(zip, &format!("art/s{number}.svg"), icon.as_bytes());
    }
    project.extend((0..4).map(|at| format!("[symbol.s{at}]\ncrop = [0, 0, 1{at}, 20]\n")));
    editor.upload(
        "project",
        "icons.zip",
        samples::with_part(zip, "roundel.toml", project.as_bytes()),
    );
    let files = unzipped(&editor.file("project.zip"));
    assert!(!files.iter().any(|(_, bytes)| holds(bytes, "by me")));
    assert!(made("roundel.toml", &files).unwrap() == editor.file("deck.pdf"));
}

#[test]
fn a_pdf_of_a_workbook_is_reprinted_with_the_pictures_that_it_had() {
    let file = encoded(&pixels(&mut Random::new(1, "sheet", 0)), image::ImageFormat::Png);
    let rows = [",ant", ",bee", ",cow", ",deer", ",eel", ",fox", ",goat"];
    let [whole, cropped] = ["", "<srcRect l='50000'/>"].map(|first| {
        let others = (1..7).map(|at| format!("<srcRect t='{at}0000' r='{at}0000'/>"));
        let markups = Vec::from_iter([first.to_owned()].into_iter().chain(others));
        let book =
            samples::xlsx_showing(&rows, &file, &Vec::from_iter(markups.iter().map(|it| &**it)));
        let project = b"source = 'list.xlsx'\neffort = 'draft'\ndpi = 72\nanyway = true";
        [("list.xlsx".to_owned(), book), ("roundel.toml".into(), project.to_vec())]
    });
    // The first release printed and recorded the whole file, whatever the sheet showed of it.
    let (old, new) =
        (made("roundel.toml", &whole).unwrap(), made("roundel.toml", &cropped).unwrap());
    assert!(old != new);
    assert!(reprinted(&old, &cropped).unwrap() == reprinted(&old, &whole).unwrap());
    assert!(reprinted(&new, &cropped).is_ok() && reprinted(&new, &whole).is_err());
}
