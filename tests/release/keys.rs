//! Every key of a project file and of a template is still read.

use crate::folder::Folder;

/// Between them, every key and choice that both kinds of file may hold.
const PRINTING: [&str; 4] = [
    "format = 1
    description = 'Ours'
    shape = 'hexagon'
    diameter = '3.25in'
    gap = 1.5
    card-margin = '4mm'
    background = 'ivory'
    rim = '#1d5fbf'
    paper = 'letter'
    orientation = 'portrait'
    page-margin = '5mm'
    outline = 'solid'
    footer = false
    ink = 'colour'
    dpi = 150
    transparent = false
    cut-contour = true
    backs = true
    duplex = 'long'
    back-offset = '0.5,-1'
    card-thickness = '0.3mm'",
    "paper = '200x300mm'
    orientation = 'landscape'
    ink = 'color'
    backs = true
    duplex = 'short'",
    "shape = 'square'
    one-per-page = true
    bleed = '3mm'
    outline = 'none'
    ink = 'grey'",
    "shape = 'circle'
    diameter = 60
    ink = 'gray'
    grid = {columns = 1, rows = 2, left = 9, top = 9, pitch-x = 70, pitch-y = 70, label = 65}",
];

/// The keys of a project that are neither above nor in `files/project.toml`.
const PROJECT: [&str; 7] = [
    "source = 'pictures'
    design = 'classic-7'
    cards = 5
    only = '1,3-4'
    photo-edge = 'rounded'
    effort = 'normal'
    rotation = 22.5
    template = 'print-shop'",
    "symbols = 'pictures'
    deck = 'deals/pictures.csv'
    only = 2
    photo-edge = 'untouched'
    effort = 'best'
    template = 'labels.toml'",
    "source = 'words.csv'\nheader = true\nfaces = 'split'\nfont = 'letters.ttf'",
    "source = 'words.csv'\nfaces = 'mixed'",
    "source = 'pictures'\nsets = 3\nonly-set = 'C'",
    "source = 'pictures'\ncalibrate = true",
    "theme = 'transport'\nper-card = 3",
];

/// The flags are for speed. A file is read in full even where they override it.
const HASTE: &str = "--effort draft --only 1";

#[test]
fn the_keys_of_a_project() {
    let folder = Folder::new();
    std::fs::write(folder.path("letters.ttf"), notosans::REGULAR_TTF).unwrap();
    let tries = |status: i32, text: &str| {
        // The test's output is shown only if it fails, and then ends with the file at fault.
        println!("{text}");
        folder.write("a.toml", text);
        folder.exits(status, &format!("make a.toml {HASTE}"));
    };
    for text in PRINTING {
        tries(0, &format!("source = 'pictures'\n{text}"));
    }
    for text in PROJECT {
        tries(0, text);
    }
    tries(2, "source = 'pictures'\nno-such-key = 1");
}

#[test]
fn the_keys_of_a_template() {
    let folder = Folder::new();
    let tries = |status: i32, text: &str| {
        println!("{text}");
        folder.write("a.toml", text);
        folder.exits(status, &format!("make pictures --template a.toml {HASTE}"));
    };
    for text in PRINTING {
        tries(0, text);
    }
    tries(2, "no-such-key = 1");
    // A template can change no deal.
    tries(2, "seed = 1");
}
