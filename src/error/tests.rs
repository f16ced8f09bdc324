use serde_json::json;

use super::catalogue::Catalogue;
use super::formatter::{Audience, Formatter, TextPiece};
use super::*;

const FRENCH: &str = "
list-and = { JOIN($others, \", \") } et { $last }
lines-numbered = { $numbers-count ->
    [one] ligne { $numbers }
   *[other] lignes { $numbers }
}
file-not-found = { $path } n’existe pas
    .hint = vérifiez son nom
did-you-mean = { $misspelt } ?
";

fn in_french(message: &Message) -> String {
    let catalogues = [&Catalogue::new("fr", vec![FRENCH]), Catalogue::english()];
    let pieces = Formatter::new(&catalogues, Audience::Page).format(message.data());
    pieces.iter().map(TextPiece::to_string).collect()
}

#[test]
fn the_page_gets_its_own_wording_in_pieces() {
    let problem = &Warning::fault(&[], message!("file-not-found", path = "a.png")).refusal.unwrap();
    assert_eq!(
        problem.to_string(),
        "a.png does not exist; check its spelling, and put quotes around a name with spaces; or \
         print it as given with --anyway"
    );
    let sent = json!(problem.diagnostics()[0]);
    assert_eq!(
        sent["message"]["data"],
        json!({"id": "file-not-found", "args": {"path": {"text": "a.png"}}})
    );
    let pieces = json!([{"value": "a.png"}, {"words": " is not there"}]);
    assert_eq!(sent["message"]["text"]["en"], pieces);
    assert_eq!(sent["hint"]["text"]["en"], json!([{"words": "add it again"}]));
}

#[test]
fn an_option_is_a_flag_and_a_link() {
    let message = message!("cause-at-place", place = Setting::PerCard, cause = Setting::Paper);
    assert_eq!(message.to_string(), "--per-card: --paper");
    let link = json!({"setting": {"name": "per-card", "value": null}});
    assert_eq!(json!(message)["text"]["en"][0], link);
}

#[test]
fn a_value_is_never_read_as_wording() {
    for name in ["{ $name } --paper", "\u{e000}OPTION\u{e001}=paper\u{e000}", "a\nb", "none", ""] {
        let message = message!("did-you-mean", name);
        assert_eq!(message.to_string(), format!("did you mean `{name}`?"));
        let pieces = json!([{"words": "did you mean “"}, {"value": name}, {"words": "”?"}]);
        assert_eq!(json!(message)["text"]["en"], pieces);
    }
    assert_eq!(Message::name(u64::MAX).to_string(), u64::MAX.to_string());
}

#[test]
fn a_long_list_is_cut_short_and_sooner_on_the_page() {
    assert_eq!(lines_numbered([3]).to_string(), "line 3");
    assert!(lines_numbered(1..=13).to_string().ends_with("11, 12 and 13"));
    assert!(lines_numbered(1..=14).to_string().ends_with("11, 12 and 2 more"));
    let on_page = Formatter::new(&[Catalogue::english()], Audience::Page)
        .format(lines_numbered(1..=14).data());
    let text = String::from_iter(on_page.iter().map(TextPiece::to_string));
    assert_eq!(text, "lines 1, 2, 3, 4, 5 and 9 more");
    assert_eq!(json!(mm(6.35))["text"]["de"][0], json!({"number": "6.35"}));
}

#[test]
fn a_translation_has_its_own_plurals_and_falls_back_to_english() {
    assert_eq!(in_french(&lines_numbered([1, 2, 3])), "lignes 1, 2 et 3");
    // In French, zero is singular.
    assert_eq!(in_french(&lines_numbered([])), "ligne ");
    let missing = message!("file-not-found", path = "a.png");
    assert_eq!(in_french(&missing), "a.png n’existe pas; vérifiez son nom");
    assert_eq!(in_french(&message!("leave-it-out")), "leave it out");
    assert_eq!(in_french(&message!("did-you-mean", name = "a")), "did you mean “a”?");
}
