//! Files that the release wrote or read keep opening, and give the same deal.

use std::fs::{self, File};

use serde_json::json;

use crate::folder::Folder;

#[test]
fn the_project_that_init_wrote() {
    let folder = Folder::new();
    folder.triangles("init/symbols", folder.text("init/symbols.txt").lines());
    folder.deals("init/roundel.toml", "default", "8daeba");
}

#[test]
fn a_project_with_many_keys() {
    let folder = Folder::new();
    let summary = folder.json(0, "make project.toml");
    assert_eq!(folder.cards("game.csv"), folder.cards("deals/project.csv"));
    assert_eq!(summary["fingerprint"], "0db2f8");
    assert_eq!([&summary["cards"], &summary["sets"], &summary["seed"]], [13, 2, 5]);
    folder.holds("game.pdf game-box.pdf game-cuts.svg");
}

#[test]
fn a_template_with_a_grid() {
    let folder = Folder::new();
    let summary = folder.deals("pictures --template labels.toml", "pictures", "9cebce");
    // Without the grid, more than six cards of this size would go on a sheet.
    assert_eq!(summary["per_sheet"], 6);
}

#[test]
fn a_pdf_of_built_in_symbols() {
    let summary = Folder::new().deals("built-in.pdf", "built-in", "c9dcb2");
    assert_eq!(summary["design"], "classic-7");
    // These come from the settings in the record, the last from the template's grid.
    assert_eq!([&summary["seed"], &summary["sets"], &summary["per_sheet"]], [3, 2, 6]);
}

#[test]
fn a_pdf_of_pictures_filled_up_with_built_in_symbols() {
    let folder = Folder::new();
    folder.deals("filled.pdf", "filled", "61c787");
    fs::rename(folder.path("pictures"), folder.path("moved")).unwrap();
    folder.deals("filled.pdf --symbols moved", "filled", "61c787");
}

#[test]
fn a_pdf_of_words_and_emoji() {
    let folder = Folder::new();
    folder.deals("words.pdf", "words", "f5f33b");
    folder.deals("words.csv --seed 2", "words", "f5f33b");
}

#[test]
fn a_pdf_of_a_project_with_adjusted_symbols() {
    let summary = Folder::new().deals("project.pdf", "project", "0db2f8");
    assert_eq!([&summary["seed"], &summary["sets"]], [5, 2]);
}

#[test]
fn a_pdf_of_a_list_of_cards() {
    let summary = Folder::new().deals("listed.pdf", "pictures", "9cebce");
    assert_eq!(summary["design"], "list");
}

#[test]
fn a_project_saved_from_the_page() {
    let folder = Folder::new();
    let mut zip = zip::ZipArchive::new(File::open(folder.path("page.zip")).unwrap()).unwrap();
    zip.extract(folder.path("saved")).unwrap();
    let summary = folder.deals("saved/roundel.toml", "page", "f01680");
    assert_eq!(summary["seed"], 4);
}

/// Its names need quotes, or would be formulas to a spreadsheet.
#[test]
fn a_saved_list() {
    let folder = Folder::new();
    folder.deals("--deck deals/words.csv", "words", "f5f33b");
    folder.deals("--deck deals/words.csv --symbols words.csv", "words", "f5f33b");
    let report = folder.json(0, "check deals/words.csv");
    assert_eq!((&report["design"], &report["missing"]), (&json!("classic-7"), &json!([])));
}
