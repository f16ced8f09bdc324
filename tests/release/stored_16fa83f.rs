//! Projects and PDFs of release 16fa83f give the decks that they gave, although today's defaults
//! would fill, mend or refuse each of them.

use crate::folder::Folder;

#[track_caller]
fn project_and_pdf(name: &str, fingerprint: &str) {
    let folder = Folder::new();
    for extension in ["toml", "pdf"] {
        let list = format!("../16fa83f/deals/{name}");
        folder.deals(&format!("16fa83f/{name}.{extension}"), &list, fingerprint);
    }
    // A spare of today's holds the whole deck too.
    std::fs::rename(folder.path("spare.pdf"), folder.path("again.pdf")).unwrap();
    folder.deals("again.pdf", &format!("../16fa83f/deals/{name}"), fingerprint);
}

#[test]
fn photos_with_a_copy_and_an_edit_and_four_left_out() {
    project_and_pdf("photos", "53a767");
}

#[test]
fn equal_rows_and_a_wrong_sum() {
    project_and_pdf("equal", "52321d");
}

#[test]
fn fillers_that_repeat_french_words() {
    project_and_pdf("french", "98d3a9");
}

#[test]
fn letters_that_spell_a_rude_word_in_a_project_with_no_format() {
    project_and_pdf("letters", "6c2d27");
}

#[test]
fn split_halves_stay_in_order() {
    project_and_pdf("pairs", "671b56");
    // Two symbols are wholly in the first half, so a record leaves out their second words.
    let folder = Folder::new();
    for source in ["pairs.toml", "pairs.pdf"] {
        folder.exits(0, &format!("make 16fa83f/{source} --only 1 --effort draft -o spare.pdf"));
        let mut pdf = lopdf::Document::load(folder.path("spare.pdf")).unwrap();
        pdf.decompress();
        let record = pdf.catalog().unwrap().get_deref(b"Roundel", &pdf).unwrap();
        let record = String::from_utf8_lossy(&record.as_stream().unwrap().content);
        assert_eq!(record.matches("\"bee").count(), 11, "{source}");
    }
}

#[test]
fn a_spare_of_one_set() {
    let summary = Folder::new().json(0, "make 16fa83f/set-b.pdf --only 2 -o spare.pdf");
    assert_eq!([&summary["cards"], &summary["sets"]], [1, 1]);
}
