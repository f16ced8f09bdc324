//! What the page makes beside the deck.

use super::*;

const SIX_CARDS: &str = "ant,bee,cow\nant,deer,eel\nant,fox,goat\nbee,deer,fox\nbee,eel,goat\n\
                         cow,deer,goat";

impl Editor {
    pub(super) fn task(&mut self, task: Value) -> Value {
        with_heading_in_english(json!(self.ask(json!({ "run": task })).unwrap()))
    }

    fn check(&mut self, list: &str, own: bool) -> Value {
        let file = self.put(list);
        self.task(json!({"check": {
            "name": "list", "file": file, "encoding": null, "diameter": "60mm",
            "paper": "a4", "own": own
        }}))
    }

    fn reprint(&mut self, files: &[(&str, &[u8])], cards: &str) -> Value {
        let files = Vec::from_iter(files.iter().map(|(name, bytes)| (name, self.put(bytes))));
        self.task(json!({"reprint": {"files": files, "cards": cards, "acceptChanges": false}}))
    }

    fn card(&mut self, task: &Value, place: usize) -> Vec<u8> {
        self.bytes(json!({"picture": {"card": {"task": task["id"], "place": place}}}))
    }
}

#[test]
fn the_answers_of_two_lists_can_both_be_downloaded() {
    let mut editor = Editor::with_words();
    let first = editor.check(SIX_CARDS, false);
    let second = editor.check(&SIX_CARDS.replace("eel", "hen"), false);
    assert_eq!(first["check"]["missing"], json!([["cow", "eel", "fox"]]));
    let [first, second] = [first, second]
        .map(|task| editor.bytes(json!({"download": {"shown": task["id"], "file": "task.pdf"}})));
    assert!(first.starts_with(b"%PDF") && second.starts_with(b"%PDF") && first != second);
}

#[test]
fn missing_cards_with_the_deck_s_symbols_look_like_the_deck() {
    let mut editor = Editor::with_words();
    editor.set(json!({"shape": "hexagon", "background": "ivory", "backs": true, "key": true}));
    let checked = editor.check(SIX_CARDS, true);
    let job = &editor
        .tasks
        .get(checked["id"].as_str().unwrap())
        .unwrap()
        .cards
        .as_ref()
        .unwrap()
        .deck
        .job;
    assert_eq!(job.constraints.shape, crate::Shape::Hexagon);
    assert!(job.front.background.is_some());
    assert_eq!(checked["pages"], 2, "a front and a back, and no key");
}

#[test]
fn a_lost_card_is_the_same_from_the_project_or_from_its_pdf() {
    let mut editor = Editor::with_words();
    editor.upload("symbols", "gran.jpg", photo());
    editor.upload("back", "back.svg", square(""));
    let gran = editor.id("gran");
    editor.edit(json!({ "swap-in": gran })).unwrap();
    let (pdf, zip) = (editor.file("deck.pdf"), editor.file("project.zip"));
    let cards = editor.view().deck.unwrap().cards;
    let place = cards.iter().position(|card| card.symbols.contains(&0)).unwrap();
    let (old, number) = (editor.card(&Value::Null, place), (place + 1).to_string());

    let before = editor.view().state;
    let from_project = editor.reprint(&[], &number);
    assert!(editor.card(&from_project, 0) == old && editor.view().state == before);
    editor.edit(json!("new-deck")).unwrap();
    let from_earlier = editor.reprint(&[("deck (1).pdf", &pdf)], &number);
    assert!(editor.card(&from_earlier, 0) == old && from_earlier["pages"] == 2);

    let mut elsewhere = Editor::empty();
    let refused = elsewhere.reprint(&[("deck.pdf", &pdf)], &number);
    assert_eq!(refused["problems"][0]["kind"], "not-found");
    let (photo, back) = (photo(), square(""));
    for files in [&[("p.zip", &zip[..])][..], &[("IMG.jpg", &photo), ("b.svg", back.as_bytes())]] {
        let task = elsewhere.reprint(&[&[("deck.pdf", &pdf[..])], files].concat(), &number);
        assert!(elsewhere.card(&task, 0) == old);
    }
}

#[test]
fn a_pdf_of_the_release_is_reprinted() {
    let pdf = include_bytes!("../../../tests/release/files/built-in.pdf");
    let task = Editor::empty().reprint(&[("old.pdf", pdf)], "2");
    assert_eq!((&task["problems"], &task["cards"][0]["number"]), (&json!([]), &json!(2)));

    let pdf = include_bytes!("../../../tests/release/files/words.pdf");
    let list = include_bytes!("../../../tests/release/files/words.csv");
    assert_ne!(Editor::empty().reprint(&[("old.pdf", pdf)], "2")["problems"], json!([]));
    let task = Editor::empty().reprint(&[("old.pdf", pdf), ("words.csv", list)], "2");
    assert_eq!((&task["problems"], &task["cards"][0]["number"]), (&json!([]), &json!(2)));
}

#[test]
fn dominoes_loop_cards_and_the_board_are_made_or_say_why_not() {
    let mut editor = Editor::with_words();
    let dominoes = |faces: &str, double: usize| {
        json!({"dominoes": {"faces": faces, "double": double, "tile": "", "train": true,
            "rules": false, "backs": false, "sets": 1, "paper": "a4", "seed": 0}})
    };
    let pips = editor.task(dominoes("pips", 6));
    assert_eq!(pips["heading"], "Double-6 dominoes: 28 tiles of 54 mm × 27 mm");
    assert_eq!(pips["pages"], 2);
    assert_eq!(editor.task(dominoes("symbols", 9))["problems"][0]["kind"], "too-few-symbols");
    let mut refusal = |task| editor.task(task)["problems"][0]["message"]["data"]["id"].to_string();
    assert!(refusal(dominoes("pips", 0)).contains("double-out-of-range"));
    assert!(refusal(dominoes("loop", 6)).contains("loop"));
    editor.edit(json!("new-deck")).unwrap();
    editor.type_in("1+1,2\n2+1,3\n2+2,4\n2+3,5");
    assert!(editor.task(dominoes("loop", 6))["heading"].as_str().unwrap().contains("4 tiles"));

    let board = json!({"size": "8x8", "remove": "a1, h8", "another": false, "plain": false,
        "paper": "a4", "seed": 0});
    assert_eq!(editor.task(json!({ "board": board }))["heading"], "It cannot be covered");
}

#[test]
fn dominoes_and_the_board_take_the_deck_s_settings_but_none_that_is_switched_off() {
    let mut editor = Editor::with_words();
    let shared = json!({"back-colour": "#c62f32", "page-margin": "15mm", "footer": false,
        "keyline": "#000000", "title": "Ours", "lang": "fr"});
    editor.set(shared.clone());
    let dominoes = json!({"dominoes": {"faces": "symbols", "double": 3, "tile": "", "train": true,
        "rules": false, "backs": true, "sets": 1, "paper": "a4", "seed": 0}});
    let board = json!({"board": {"size": "4x4", "remove": "", "another": false, "plain": false,
        "paper": "a4", "seed": 0}});
    let pdf = |editor: &mut Editor, task: &Value| {
        let shown = &editor.task(task.clone())["id"];
        editor.bytes(json!({"download": {"shown": shown, "file": "task.pdf"}}))
    };
    let (tiles, sheet) = (pdf(&mut editor, &dominoes), pdf(&mut editor, &board));
    for key in shared.as_object().unwrap().keys() {
        editor.set(json!({ key: null }));
        assert!(pdf(&mut editor, &dominoes) != tiles, "{key}");
        assert!(key != "page-margin" || pdf(&mut editor, &board) != sheet);
        editor.ask(json!("undo")).unwrap();
    }
    editor.upload("back", "back.jpg", photo());
    assert!(pdf(&mut editor, &dominoes) != tiles);
    editor.set(json!({"backs": false, "shape": "hexagon", "rim": "gold", "key": true}));
    editor.set(json!({"template": "avery-5294"}));
    assert!(pdf(&mut editor, &dominoes) == tiles);
}
