//! `roundel licences`

/// The font's licence must go with every copy of the font, and the program is one.
pub const NOTICES: &str = concat!(
    "Roundel\n",
    include_str!("../../../LICENSE-MIT"),
    "\nYou may use Roundel under the Apache License 2.0 instead. Its 57 built-in symbols are \
     under\n",
    "CC0 1.0: decks made of them are yours to use in any way.\n\n\n",
    include_str!("../../../licences/twemoji.txt"),
    "\n\n",
    include_str!("../../../licences/noto-sans.txt"),
    "\n\n",
    include_str!("../../../licences/crates.txt"),
);
