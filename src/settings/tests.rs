use std::path::Path;

use clap::Args;
use serde_json::json;

use super::*;
use crate::error::{Diagnostic, ProblemKind, Result};
use crate::sheet::{Set, Stock};
use crate::world::MemoryWorld;

fn flags(json: serde_json::Value) -> Settings {
    serde_json::from_value(json).unwrap()
}

fn resolve(files: &[(&str, &str)], asked: serde_json::Value, kind: JobKind) -> Result<Job> {
    Job::resolve(&MemoryWorld::of(files), &flags(asked), kind)
}

fn problem(result: Result<Job>) -> Diagnostic {
    result.map(drop).unwrap_err().diagnostics().remove(0)
}

#[test]
fn every_default_is_filled_in() {
    let job = resolve(&[], json!({}), JobKind::Deck).unwrap();
    assert_eq!((job.source.clone(), job.seed, job.dpi), (Source::BuiltIn, 0, 300));
    assert_eq!((job.constraints.diameter, job.setup.paper), (85.0, (210.0, 297.0).into()));
    assert_eq!((&job.sets[..], job.has_backs), (&[None][..], false));
    assert_eq!(job.destinations.output(), Path::new("deck.pdf"));
}

#[test]
fn flags_come_before_the_project_and_the_project_before_its_template() {
    let files = [
        (
            "game/roundel.toml",
            "format = 2\nsource = 'art'\ntemplate = 'stock.toml'\ngap = 1\nbleed = 1",
        ),
        ("game/stock.toml", "gap = 4\nbleed = 4\ndiameter = 40"),
    ];
    let job =
        resolve(&files, json!({"source": "game/roundel.toml", "bleed": 2}), JobKind::Deck).unwrap();
    assert_eq!([job.setup.bleed, job.constraints.gap, job.constraints.diameter], [2.0, 1.0, 40.0]);
    assert_eq!(job.source, Source::Path { path: "game/art".into(), options: Default::default() });
    assert_eq!(job.inputs, ["game/roundel.toml", "game/art", "game/stock.toml"].map(Path::new));
}

#[test]
fn a_flag_drops_the_project_settings_that_it_would_contradict() {
    let files = [("a.toml", "design = 'triple-10'\nkey = true\nbox = 'box.pdf'")];
    let job = resolve(&files, json!({"source": "a.toml", "per-card": 4, "only": 1}), JobKind::Deck)
        .unwrap();
    assert_eq!((job.design, job.per_card, job.key), (None, Some(4), false));
    assert_eq!(job.destinations.get(Setting::Box), None);
}

#[test]
fn only_a_deck_takes_the_outputs_and_the_labels_of_a_project() {
    let files = [("a.toml", "output = 'game.pdf'\nbox = 'box.pdf'\ntemplate = 'avery-5294'")];
    let job = |kind| resolve(&files, json!({"source": "a.toml"}), kind).unwrap();
    let names = |kind| {
        Vec::from_iter(job(kind).destinations.all().map(|(_, path)| path.display().to_string()))
    };
    assert_eq!(names(JobKind::Deck), ["game.pdf", "box.pdf"]);
    assert_eq!(names(JobKind::Dominoes), ["dominoes.pdf"]);
    assert_eq!(names(JobKind::Symbols), [""; 0]);
    assert!(matches!(job(JobKind::Deck).setup.stock, Stock::Labels(..)));
    assert_eq!(job(JobKind::Dominoes).setup.stock, Stock::Plain);
}

#[test]
fn one_set_can_be_picked_by_its_letter() {
    let job = resolve(&[], json!({"sets": 4, "only-set": " c"}), JobKind::Deck).unwrap();
    assert_eq!(job.sets, [Some(Set(2))]);
}

#[test]
fn a_font_is_a_file_by_its_name_or_by_being_one() {
    let font =
        |name| resolve(&[("mine", "")], json!({ "font": name }), JobKind::Deck).unwrap().style.font;
    assert_eq!(font("gone.TTF"), Some(FontChoice::File("gone.TTF".into())));
    assert_eq!(font("mine"), Some(FontChoice::File("mine".into())));
    assert_eq!(font("Comic Neue"), Some(FontChoice::Family("Comic Neue".into())));
}

#[test]
fn a_problem_has_its_kind_its_setting_and_its_values() {
    let refused = |asked| problem(resolve(&[], asked, JobKind::Deck));
    let small = json!(refused(json!({"diameter": "2mm"})));
    assert_eq!(small["kind"], "out-of-range");
    assert_eq!(small["hint"]["data"]["args"]["low"], json!({"number": 20.0}));
    for (asked, kind, setting) in [
        (json!({"deck": "a.csv", "cards": 9}), ProblemKind::Conflict, Setting::Deck),
        (json!({"sets": usize::MAX}), ProblemKind::OutOfRange, Setting::Sets),
        (json!({"box": "box.docx"}), ProblemKind::BadValue, Setting::Box),
    ] {
        let found = refused(asked);
        assert!(found.kind == kind && found.message.to_string().contains(setting.key()));
    }
}

#[test]
fn a_mistake_in_a_file_is_explained_from_its_key_and_value() {
    for (text, line, hint) in [
        ("\nsizeratio = 2", 2, "did you mean `size-ratio`?"),
        ("ink = 'gery'", 1, "did you mean `grey`?"),
        ("paper = 'leter'", 1, "did you mean `letter`?"),
        ("gap = 9999", 1, "write it like 85mm, 8.5cm, 3.25in or 240pt"),
        ("[grid]\npich-x = 3", 2, "did you mean `pitch-x`?"),
        ("[grid]\ntop = 'high'", 2, "write it like 85mm, 8.5cm, 3.25in or 240pt"),
        ("[symbol.cat]\ncorp = 1", 2, "did you mean `crop`?"),
    ] {
        let found =
            problem(resolve(&[("a.toml", text)], json!({"source": "a.toml"}), JobKind::Deck));
        assert!(found.message.to_string().starts_with(&format!("a.toml, line {line}: ")), "{text}");
        assert_eq!(found.hint.to_string(), hint);
    }
}

/// A row names its field and its variant of `Setting` separately, so the two could differ.
#[test]
fn a_setting_has_the_same_name_as_a_flag_in_a_file_and_in_messages() {
    let command = Settings::augment_args(clap::Command::new("make"));
    let mut flags = command.get_arguments().filter_map(|option| option.get_long()).peekable();
    for setting in Settings::FIELDS {
        let key = setting.key();
        assert_eq!(json!(setting), key);
        assert!(serde_json::from_value::<Settings>(json!({ key: null })).is_ok(), "{key}");
        flags.next_if_eq(&key);
    }
    assert_eq!(flags.next(), None);
}

#[test]
fn every_default_is_in_range() {
    assert_eq!(Settings::default().with_defaults().check_ranges(), Ok(()));
}

#[test]
fn a_retired_template_name_is_migrated_in_a_project_and_in_a_record() {
    let sample = include_str!("../../tests/samples/record/built-in.json");
    for (old, new) in [
        ("avery-5194", "avery-5294"),
        ("Avery 5195", "avery-5295"),
        ("cricut-small", "cricut-letter"),
    ] {
        for format in [1, 2] {
            let text = format!("format = {format}\ntemplate = '{old}'");
            let job = resolve(&[("a.toml", &text)], json!({"source": "a.toml"}), JobKind::Deck);
            assert_eq!(job.unwrap().layered.template.unwrap(), new);
        }
        let mut record: serde_json::Value = serde_json::from_str(sample).unwrap();
        record["settings"]["template"] = old.into();
        let record = StoredRecord::parse("deck.pdf", &record.to_string()).unwrap().record;
        assert_eq!(record.settings.template.unwrap(), new);
    }
}
