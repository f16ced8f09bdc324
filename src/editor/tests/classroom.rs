//! Languages, lessons, sums and the user's own rules on the page.

use super::*;

#[test]
fn a_new_page_prints_in_the_first_of_the_browsers_languages_that_it_has() {
    let language = |editor: &mut Editor, languages: &[&str]| {
        editor.ask(json!({"start": {"paper": null, "languages": languages}})).unwrap();
        editor.project().settings.lang.map(|language| language.to_string())
    };
    assert_eq!(language(&mut Editor::empty(), &["en-GB", "fr"]), None);
    assert_eq!(language(&mut Editor::with_words(), &["fr"]), None);
    let mut editor = Editor::empty();
    assert_eq!(language(&mut editor, &["sv", "de-CH", "en"]).unwrap(), "de");
    assert!(!editor.project().holds_work());
    editor.type_in(WORDS);
    editor.edit(json!("new-deck")).unwrap();
    assert_eq!(language(&mut editor, &["fr"]).unwrap(), "de");
}

#[test]
fn a_sum_that_is_added_later_joins_its_answer_and_is_checked() {
    let mut editor = Editor::with_words();
    editor.type_in("2 × 6, 12\n7 × 8, 54");
    assert!(editor.type_in("3 × 4, 12").contains("mean the same"));
    assert!(editor.faces().ends_with("2 × 6+12+3 × 4 7 × 8+54"));
    let fault = editor.run_until_idle().problems[0].message.to_string();
    assert!(fault.contains("(which is 56)"), "{fault}");

    editor.type_in("big, large");
    assert!(refusal(editor.edit(json!({"words": "large, huge"}))).contains("--merge"));
    editor.set(json!({"merge": true}));
    editor.type_in("large, huge");
    assert!(editor.faces().ends_with("big+large+huge"));
}

#[test]
fn a_line_joins_a_symbol_that_the_line_before_it_has_merged() {
    let mut editor = Editor::with_words();
    editor.set(json!({"merge": true}));
    for words in ["huge", "big, large", "huge, big\nlarge, vast"] {
        editor.type_in(words);
    }
    assert!(editor.faces().ends_with("goat huge+big+large+vast"), "{}", editor.faces());
}

#[test]
fn a_lesson_that_is_edited_keeps_its_faces_and_its_look() {
    let mut editor = Editor::empty();
    editor.set(json!({"effort": "draft"}));
    for (theme, removed, kept) in
        [("clocks", "3:00", "6:00+{clock 6:00}"), ("letters", "Z", "A+a R+r")]
    {
        editor.edit(json!({ "theme": theme })).unwrap();
        let id = editor.id(removed);
        editor.edit(json!({ "remove": id })).unwrap();
        assert!(editor.faces().starts_with(kept), "{theme}");
    }
    assert_eq!(editor.project().settings.early_readers, Some(true));
}
