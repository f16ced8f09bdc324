//! A word goes to the symbol that was meant, and nothing becomes two symbols.

use super::*;

impl Editor {
    fn with_pictures(names: &[&str]) -> Self {
        let mut editor = Self::empty();
        names.iter().for_each(|name| drop(editor.upload("symbols", name, square(name))));
        editor
    }

    pub(super) fn skipped_by(&mut self, words: &str) -> Vec<Vec<String>> {
        let Ok(Response::Changed(changed)) = self.edit(json!({ "words": words })) else { panic!() };
        changed.remarks.skipped
    }
}

#[test]
fn each_part_of_one_photo_takes_its_own_word() {
    let mut editor = Editor::empty();
    editor.upload("symbols", "flags.jpg", photo());
    for (part, left) in [(900_001, 30), (900_002, 60)] {
        let (id, framing) = (editor.id("flags"), json!({"crop": [left, 0, 0, 0], "turn": 0}));
        editor.edit(json!({"add-part": {"id": id, "part": part, "framing": framing}})).unwrap();
    }
    for (old, to) in [("flags", "Red"), ("flags (2)", "Blue"), ("flags (3)", "White")] {
        let id = editor.id(old);
        editor.edit(json!({"rename": {"id": id, "to": to}})).unwrap();
    }
    editor.type_in("Red, Rouge");
    assert_eq!(editor.faces(), "flags.jpg+Rouge flags.jpg flags.jpg");
    editor.set(json!({"merge": true}));
    editor.type_in("White, Blanc\nBlue, Bleu");
    assert_eq!(editor.faces(), "flags.jpg+Rouge flags.jpg+Bleu flags.jpg+Blanc");
    assert!(refusal(editor.edit(json!({"words": "flags.jpg, drapeau"}))).contains("such as `Red`"));
}

#[test]
fn a_pair_that_is_typed_again_corrects_the_word() {
    for name in ["cat", "cat.svg"] {
        let mut editor = Editor::with_pictures(&["cat.svg"]);
        editor.type_in(&format!("{name}\tle chta"));
        assert!(editor.type_in(&format!("{name}\tle chat")).contains("the place of le chta"));
        editor.type_in("le chat, die Katze");
        assert_eq!(editor.faces(), "cat.svg+le chat+die Katze");
    }
}

#[test]
fn a_pair_that_misses_its_picture_is_skipped_and_can_be_kept() {
    let mut editor = Editor::with_pictures(&["cat.svg", "dog.svg", "owl.svg"]);
    assert!(editor.type_in("cta, le chat").contains("did you mean `cat`?"));
    assert_eq!(editor.skipped_by("dog, le chien\nowl, le hibou\nkitten, le chat").len(), 1);
    assert_eq!(editor.skipped_by("car, la voiture"), [["car", "la voiture"]]);
    editor.edit(json!({"keep-row": ["car", "la voiture"]})).unwrap();
    assert!(editor.skipped_by("house, la maison").is_empty());
    assert_eq!(editor.names(), "cat le chien le hibou car house");
}

#[test]
fn a_first_row_that_may_be_a_header_is_asked_about() {
    let mut editor = Editor::empty();
    editor.type_in("word\tmot\nSwedish\tsuédois\nsalt\tsel\nCzech\ttchèque");
    assert_eq!(
        (editor.skipped_lines(), editor.view().list.unwrap().doubted_line),
        (vec![], Some(1))
    );
    editor.answer(json!({"choices": {"rows": {"1": false}}}));
    assert!(editor.faces().starts_with("Swedish+suédois"));

    let mut editor = Editor::with_pictures(&["English.svg"]);
    assert!(editor.skipped_by("English\tanglais\nword\tmot").is_empty());
    assert_eq!(editor.faces(), "English.svg+anglais word+mot");
}

#[test]
fn a_word_joins_the_picture_of_its_name_in_either_order() {
    let mut editor = Editor::with_pictures(&["ice-cream.svg", "dog.svg", "7.svg"]);
    assert!(editor.type_in("Ice cream\ncat\nowl\n7").contains("joined each word"));
    editor.upload("symbols", "words.csv", "le chien,dog\nla poule,hen");
    assert!(editor.upload("symbols", "Cat.svg", square("cat")).contains("joined each word"));
    editor.upload("symbols", "hen.svg", square("hen"));
    editor.type_in("🦉");
    assert_eq!(
        editor.faces(),
        "ice-cream.svg+Ice cream dog.svg+le chien+dog 7.svg Cat.svg+cat owl+🦉 7 \
         hen.svg+la poule+hen"
    );
}

#[test]
fn a_new_name_leaves_the_printed_word() {
    let mut editor = Editor::with_pictures(&["gran.svg"]);
    editor.type_in("gran, la mamie");
    let symbol = editor.symbol("la mamie");
    assert_eq!(symbol.word, Some(1));
    editor.edit(json!({"rename": {"id": symbol.id, "to": "Gran"}})).unwrap();
    assert_eq!((editor.faces(), editor.symbol("Gran").word), ("gran.svg+la mamie".into(), None));
}

#[test]
fn equal_rows_are_merged_whenever_they_come() {
    let mut editor = Editor::empty();
    editor.type_in("1/2\n3/4\n0.2");
    assert!(editor.type_in("0.5").contains("mean the same: 1/2 and 0.5"));
    let id = editor.id("0.2");
    editor.edit(json!({"set-face": {"id": id, "face": 0, "text": "0.75"}})).unwrap();
    assert_eq!(editor.faces(), "1/2+0.5 3/4+0.75");
}

#[test]
fn one_of_a_copy_or_of_an_edit_and_its_original_is_used_whenever_they_come() {
    let mut editor = Editor::with_pictures(&["IMG_0412.svg", "IMG_E0500.svg"]);
    assert!(editor.upload("symbols", "copy.svg", square("IMG_E0500.svg")).contains("copies"));
    assert!(editor.upload("symbols", "IMG_0500.svg", square("1")).contains("skipped other"));
    assert!(editor.upload("symbols", "IMG_E0412.svg", square("2")).contains("in place of"));
    assert_eq!(editor.faces(), "IMG_E0412.svg IMG_E0500.svg");
    assert_eq!((editor.names(), editor.project().files.len()), ("IMG_E0412 IMG_E0500".into(), 2));
}

#[test]
fn a_zip_adds_what_its_pictures_would_one_by_one() {
    let files = [
        ("IMG_0412.svg", "original"),
        ("IMG_E0412.svg", "edit"),
        ("IMG_E0500.svg", "edit of an earlier one"),
        ("a/Eel.svg", "eel"),
        ("a/cat.svg", "cat"),
        ("b/cat.svg", "another cat"),
        ("b/eel.svg", "another eel"),
        ("copy.svg", "eel"),
        ("later copy.svg", "edit"),
        ("no copy.svg", "original"),
    ];
    let files = files.map(|(name, inside)| (name, square(inside)));
    let [mut at_once, mut singly] = [(); 2].map(|()| {
        let mut editor = Editor::with_pictures(&["IMG_0500.svg"]);
        editor.type_in("the cat\ndog");
        editor
    });
    at_once.upload(
        "symbols",
        "all.zip",
        zipped(&files.each_ref().map(|it| (it.0, it.1.as_bytes()))),
    );
    for (name, svg) in &files {
        singly.upload("in-folder", name, svg);
    }
    assert_eq!(at_once.names(), "IMG_E0500 the cat dog IMG_E0412 Eel cat eel (2) no copy");
    assert_eq!((at_once.names(), at_once.faces()), (singly.names(), singly.faces()));
    assert!(at_once.project().files == singly.project().files);
}

#[test]
fn a_picture_gets_its_originals_name_though_a_copy_came_first() {
    let mut editor = Editor::with_pictures(&["rex (1).svg"]);
    assert!(editor.upload("symbols", "rex.svg", square("rex (1).svg")).contains("rex (1).svg"));
    editor.upload("symbols", "rex copy.svg", square("rex (1).svg"));
    assert_eq!(editor.names(), "rex");
}
