//! The same symbols, design and seed put the same symbols on card N.

use crate::folder::Folder;

#[test]
fn the_default_deck() {
    Folder::new().deals("", "default", "8daeba");
}

#[test]
fn a_theme() {
    Folder::new().deals("--theme animals --per-card 4", "theme", "78ca98");
}

#[test]
fn a_partial_deck() {
    Folder::new().deals("--per-card 5 --cards 15", "partial", "1074f1");
}

#[test]
fn a_harder_design() {
    Folder::new().deals("--design triple-10", "triple", "32c7e6");
}

#[test]
fn other_seeds() {
    let folder = Folder::new();
    folder.deals("--per-card 4 --seed 1", "seed-1", "fbfd46");
    // Every bit of a seed counts.
    folder.deals("--per-card 4 --seed 18446744073709551615", "seed-largest", "dd17ea");
}

/// Capitals, digits, folders and a decomposed accent are where two ways of sorting disagree.
#[test]
fn pictures_whose_names_are_hard_to_sort() {
    let folder = Folder::new();
    let names = "IMG_2.svg IMG_10.svg Zebra.svg ant.svg e\u{301}clair.svg fig.svg fig/leaf.svg";
    folder.triangles("art", names.split(' '));
    folder.deals("art", "sorted", "9553a9");
}
