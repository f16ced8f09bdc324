//! No symbol is left out by default, and a deck with a fault cannot be downloaded until accepted.

use super::*;

const SUMS: &str = "1 + 1, 2\n1 + 2, 3\n2 + 2, 4\n2 + 3, 5\n3 + 3, 6\n3 + 4, 7\n7 × 8, 54";

impl Editor {
    pub(super) fn accept_faults_on_show(&mut self) {
        let faults = Vec::from_iter(
            self.run_until_idle().problems.into_iter().map(|it| json!(it.message.data())),
        );
        self.edit(json!({ "accept-faults": faults })).unwrap();
    }

    fn download_refusal(&mut self, file: &str) -> String {
        refusal(self.ask(json!({"download": {"shown": self.view().state, "file": file}})))
    }

    fn fill_choice(&mut self) -> Value {
        json!(self.run_until_idle().fill_choice)
    }
}

#[test]
fn the_choice_of_fillers_leads_to_the_other_deck_and_back() {
    let mut editor = Editor::with_words();
    assert!(editor.fill_choice().is_null(), "seven make a whole deck");
    editor.type_in("hen\nibis\njay");
    let (all, some) = (json!({"used": 10, "fillers": 3}), json!({"used": 7, "fillers": 0}));
    assert_eq!(
        editor.fill_choice(),
        json!({"symbols": 10, "now": all, "other": some, "fill": false})
    );
    editor.set(json!({"fill": false}));
    assert_eq!(
        editor.fill_choice(),
        json!({"symbols": 10, "now": some, "other": all, "fill": null})
    );
    editor.set(json!({"fill": null, "design": "classic-7"}));
    assert!(editor.fill_choice().is_null(), "no filler makes room in a deck of a chosen size");
    editor.set(json!({"design": null}));
    editor.type_in("kiwi\nlamb");
    assert_eq!(editor.fill_choice()["other"], json!({"used": 12, "fillers": 1}));
    editor.set(json!({"fill": true}));
    assert!(editor.fill_choice()["fill"].is_null(), "twelve need no filler");
}

#[test]
fn a_wrong_deck_is_shown_and_printed_only_as_given() {
    let mut editor = Editor::empty();
    editor.set(json!({"effort": "draft"}));
    editor.type_in(SUMS);
    let view = editor.run_until_idle();
    assert_eq!((view.faulty, view.deck.unwrap().cards.len()), (vec![vec!["7 × 8".into()]], 7));
    for file in ["deck.pdf", "deck-png.zip"] {
        assert!(editor.download_refusal(file).contains("(which is 56)"));
    }
    let loop_cards = json!({"dominoes": {"faces": "loop", "double": 0, "tile": "", "train": false,
        "rules": false, "backs": false, "sets": 1, "paper": "a4", "seed": 0}});
    let lost_card = json!({"reprint": {"files": [], "cards": "1", "acceptChanges": false}});
    assert_eq!(editor.task(loop_cards.clone())["problems"][0]["kind"], "wrong-deck");
    assert!(refusal(editor.ask(json!({ "run": lost_card }))).contains("(which is 56)"));

    editor.accept_faults_on_show();
    let mut editor = editor.restarted();
    assert!(editor.run_until_idle().is_as_given && editor.task(loop_cards.clone())["pages"] == 1);
    assert!(editor.made_by_the_program() == editor.file("deck.pdf"));

    let id = editor.id("1 + 1");
    editor.edit(json!({"set-face": {"id": id, "face": 1, "text": "11"}})).unwrap();
    assert_eq!(editor.run_until_idle().faulty, [["1 + 1"]], "a later fault is not covered");
    assert_eq!(editor.task(loop_cards)["problems"].as_array().unwrap().len(), 1);
    editor.edit(json!("accept-no-faults")).unwrap();
    assert_eq!(editor.run_until_idle().faulty.len(), 2);
}

#[test]
fn a_deck_that_would_lack_a_symbol_is_printed_only_as_given() {
    let mut editor = Editor::with_words();
    editor.upload("symbols", "torn.svg", "<svg");
    assert!(editor.download_refusal("deck.pdf").contains("torn cannot be drawn"));
    editor.accept_faults_on_show();
    assert!(editor.file("deck.pdf").starts_with(b"%PDF"));
}

#[test]
fn shuffling_counts_on_from_the_deal_on_show() {
    let mut editor = Editor::with_words();
    for seed in [1, 2] {
        editor.edit(json!("shuffle")).unwrap();
        assert_eq!(editor.view().settings.seed, Some(seed));
    }
    editor.set(json!({"seed": 40}));
    editor.run_until_idle();
    editor.edit(json!("shuffle")).unwrap();
    assert_eq!(editor.view().settings.seed, Some(41));
}
