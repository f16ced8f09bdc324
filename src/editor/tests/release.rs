//! What release 16fa83f saved gives the cards that it gave then.

use include_dir::{Dir, include_dir};

use super::*;

static STORED: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/release/page");
/// The latest first, as the page lists them.
const DECKS: [&str; 4] = ["photos", "filled", "equal-rows", "left-out"];

fn stored(path: &str) -> &'static [u8] {
    STORED.get_file(path).unwrap().contents()
}

impl Editor {
    fn assert_cards_of(&mut self, name: &str) {
        let view = self.run_until_idle();
        assert_eq!(json!(view.problems), json!([]), "{name}");
        let deck = view.deck.unwrap();
        let card = |card: &card_view::CardView| {
            Vec::from_iter(card.symbols.iter().map(|&at| deck.names[at].as_str())).join(", ") + "\n"
        };
        let cards: String = deck.cards.iter().map(card).collect();
        assert_eq!(cards, String::from_utf8_lossy(stored(&format!("{name}.txt"))), "{name}");
    }

    fn of_release(folder: &str, index: &str) -> Self {
        let mut editor = Self::empty();
        STORED.get_dir(folder).unwrap().files().for_each(|file| drop(editor.put(file.contents())));
        editor.restore(index).unwrap();
        editor
    }
}

#[test]
fn each_zip_gives_its_cards_and_again_once_it_is_saved_anew() {
    for name in DECKS {
        let mut editor = Editor::empty();
        editor.upload("project", "old.zip", stored(&format!("{name}.zip")));
        editor.assert_cards_of(name);
        let zip = editor.file("project.zip");
        editor.upload("project", "new.zip", zip);
        editor.assert_cards_of(name);
    }
}

#[test]
fn the_saved_work_of_both_back_ends_gives_its_cards_in_every_state() {
    let latest: Value = serde_json::from_slice(stored("indexed-db/latest.json")).unwrap();
    let of_server = str::from_utf8(stored("serve/index.json")).unwrap();
    for (folder, index) in [("serve", of_server), ("indexed-db", latest["index"].as_str().unwrap())]
    {
        let mut editor = Editor::of_release(folder, index);
        editor.assert_cards_of("photos");
        editor.ask(json!("redo")).unwrap();
        assert_eq!(editor.run_until_idle().deck.unwrap().count, 7);
        // Back past the removal, the words, the photos and the new deck.
        (0..4).for_each(|_| drop(editor.ask(json!("undo")).unwrap()));
        editor.assert_cards_of("filled");

        let mut editor = Editor::of_release(folder, index);
        for (deck, name) in editor.view().earlier.iter().zip(&DECKS[1..]) {
            editor.edit(json!({"reopen": deck.id})).unwrap();
            editor = editor.restarted();
            editor.assert_cards_of(name);
        }
    }
}

#[test]
fn an_old_deck_keeps_its_cards_through_an_edit_and_stops_for_a_new_fault() {
    let mut editor = Editor::empty();
    editor.upload("project", "old.zip", stored("equal-rows.zip"));
    assert!(editor.run_until_idle().is_as_given);
    editor.set(json!({"title": "Sums"}));
    editor.assert_cards_of("equal-rows");
    let six = editor.id("6");
    editor.edit(json!({"set-face": {"id": six, "face": null, "text": "2 + 5"}})).unwrap();
    assert_eq!(editor.run_until_idle().faulty, [["6"]]);
}

#[test]
fn a_followed_list_keeps_its_cards_until_it_changes() {
    let follow = |editor: &mut Editor, list: &str| {
        let disk = MemoryWorld::of(&[("sums.txt", list)]);
        let source = editor.read_to_follow(&mut editor.reader(), &disk, Path::new("sums.txt"));
        editor.follow("sums.txt".into(), source.unwrap()).unwrap();
    };
    let index = str::from_utf8(stored("following/index.json")).unwrap();
    let list = str::from_utf8(stored("sums.txt")).unwrap();
    let mut editor = Editor::of_release("following", index);
    for _ in 0..2 {
        follow(&mut editor, list);
        editor.assert_cards_of("following");
        editor = editor.restarted();
    }
    follow(&mut editor, &format!("{list}7\n"));
    assert_eq!(editor.faces(), "1/2+0.5 2 3 4 5 6 7");
}
