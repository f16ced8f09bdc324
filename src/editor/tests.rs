use std::io::Cursor;
use std::path::Path;

use serde_json::{Value, json};

use super::project::SymbolId;
use super::view::SymbolStatus;
use super::*;
use crate::error::Setting;
use crate::input::table::samples;
use crate::library::{Files, make_in_memory};
use crate::settings::Settings;

const WORDS: &str = "ant\nbee\ncow\ndeer\neel\nfox\ngoat";

struct InMemory;

impl Storage for InMemory {
    fn store(&self, content: &mut dyn Read) -> io::Result<StoredFile> {
        let mut bytes = Vec::new();
        content.read_to_end(&mut bytes).map(|_| bytes.into())
    }
}

fn square(inside: &str) -> String {
    let shape = "<path d='M1 1h7v7H1z'/>";
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>{shape}{inside}</svg>")
}

fn photo() -> Vec<u8> {
    let picture = image::RgbImage::from_fn(300, 200, |x, y| [x as u8, y as u8, 90].into());
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, image::ImageFormat::Jpeg).unwrap();
    bytes.into_inner()
}

impl Editor {
    fn with_words() -> Self {
        let mut editor = Self::new(Arc::new(InMemory), InstalledFonts::default());
        editor.edit(json!({"settings": {"effort": "draft"}})).unwrap();
        editor.edit(json!({ "words": WORDS })).unwrap();
        editor
    }

    fn edit(&mut self, edit: Value) -> Result<Response> {
        self.handle(Request::Edit(serde_json::from_value(edit).unwrap()), &[])
    }

    fn upload(&mut self, role: UploadRole, name: &str, bytes: impl AsRef<[u8]>) {
        self.handle(Request::Upload { name: name.into(), role }, bytes.as_ref()).map(drop).unwrap();
    }

    fn run_until_idle(&mut self) -> View {
        while self.step() == Status::Working {}
        self.view()
    }

    fn names(&mut self) -> String {
        Vec::from_iter(self.run_until_idle().symbols.into_iter().map(|symbol| symbol.name))
            .join(" ")
    }

    fn symbol(&mut self, name: &str) -> view::SymbolView {
        self.run_until_idle().symbols.into_iter().find(|symbol| symbol.name == name).unwrap()
    }

    fn id(&mut self, name: &str) -> SymbolId {
        self.symbol(name).id.unwrap()
    }

    fn file(&mut self, file: Download) -> Vec<u8> {
        let shown = self.run_until_idle().revision;
        self.download(file, shown).unwrap().encode().unwrap()
    }
}

#[test]
fn cards_come_a_few_at_a_time_and_a_new_edit_interrupts() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    pool.install(|| {
        let mut editor = Editor::with_words();
        let cards = |editor: &Editor| editor.view().deck.map_or(0, |deck| deck.cards.len());
        while cards(&editor) == 0 {
            assert_eq!(editor.step(), Status::Working);
        }
        assert_eq!(cards(&editor), 4);
        editor.step();
        assert_eq!(cards(&editor), 5);
        assert!(editor.download(Download::Pdf, editor.revision).is_err());

        editor.edit(json!({"settings": {"seed": 1}})).unwrap();
        let view = editor.run_until_idle();
        assert_eq!((view.deck.unwrap().revision, cards(&editor)), (view.revision, 7));
        assert_eq!((editor.step(), editor.version()), (Status::Idle, view.version));
    });
}

#[test]
fn the_saved_project_makes_the_pdf_on_show() {
    let mut editor = Editor::with_words();
    editor.upload(UploadRole::Symbols, "gran.jpg", photo());
    editor.upload(UploadRole::Back, "back.jpg", photo());
    let workbook = samples::xlsx_with_pictures(&[",disc", ""], &[("p", 0, 40), ("q", 50, 90)]);
    editor.upload(UploadRole::Symbols, "shapes.xlsx", &workbook);
    editor.upload(UploadRole::Symbols, "shapes.xlsx", &workbook);
    editor.edit(json!({"settings": {"encoding": "windows-1252"}})).unwrap();
    editor.upload(UploadRole::Symbols, "old.txt", b"caf\xE9");
    assert!(editor.names().ends_with("goat gran disc picture A2 café"));
    editor.edit(json!({"words": "gran.jpg, mamie\n👍🏽, yes"})).unwrap();
    let ant = editor.id("ant");
    editor.edit(json!({"rename": {"id": ant, "to": "=1+1"}})).unwrap();
    editor.edit(json!({"settings": {"keep": ["mamie", "yes", "disc"], "key": true}})).unwrap();

    let mut zip = zip::ZipArchive::new(Cursor::new(editor.file(Download::Project))).unwrap();
    let mut files = Files::new();
    for index in 0..zip.len() {
        let mut entry = zip.by_index(index).unwrap();
        let mut bytes = Vec::new();
        entry.read_to_end(&mut bytes).unwrap();
        files.insert(&*entry.name().unwrap(), bytes);
    }
    let settings = Settings { source: Some("roundel.toml".into()), ..Settings::default() };
    let made = make_in_memory(&settings, &files).unwrap();
    assert!(made.contents[0] == editor.file(Download::Pdf));
    assert_eq!(io::read_to_string(zip.by_name("art/disc.svg").unwrap()).unwrap(), samples::P);
    assert!(io::read_to_string(zip.by_name("symbols.csv").unwrap()).unwrap().contains("👍🏽,yes"));
}

#[test]
fn a_zip_that_the_release_saved_opens_with_the_same_deal() {
    let mut editor = Editor::with_words();
    let zip = include_bytes!("../../tests/release/files/page.zip");
    editor.upload(UploadRole::Project, "page.zip", zip);
    let view = editor.run_until_idle();
    assert!(view.deck.unwrap().print.unwrap().has_back);
    let list = editor.output.preview.as_ref().unwrap().deck.dealt.list();
    let saved = include_bytes!("../../tests/release/files/deals/page.csv");
    assert_eq!(crate::input::table::to_csv(&list), saved);
}

#[test]
fn a_symbol_keeps_its_id_whatever_it_is_called() {
    let mut editor = Editor::with_words();
    let ant = editor.id("ant");
    let bee = editor.id("bee");
    editor.edit(json!({"rename": {"id": ant, "to": "emmet"}})).unwrap();
    editor.edit(json!({"rename": {"id": bee, "to": "ant"}})).unwrap();
    assert_eq!((editor.id("emmet"), editor.id("ant")), (ant.clone(), bee));

    editor.edit(json!({ "remove": ant })).unwrap();
    editor.edit(json!({"words": "emmet"})).unwrap();
    assert!(editor.edit(json!({ "remove": ant })).is_err(), "the new one is another symbol");
}

#[test]
fn a_ready_made_symbol_keeps_its_id_when_its_set_is_edited() {
    let mut editor = Editor::with_words();
    editor.edit(json!({"theme": null})).unwrap();
    editor.edit(json!({"settings": {"per-card": 3}})).unwrap();
    let cat = editor.id("cat");
    let sun = editor.id("sun");
    editor.edit(json!({"rename": {"id": cat, "to": "Tom"}})).unwrap();
    assert_eq!((editor.id("Tom"), editor.id("sun")), (cat, sun));
}

#[test]
fn edits_are_undone_and_redone_in_order() {
    let mut editor = Editor::with_words();
    for word in ["hen", "ibis"] {
        editor.edit(json!({ "words": word })).unwrap();
    }
    for (request, last) in [(Request::Undo, "hen"), (Request::Undo, "goat"), (Request::Redo, "hen")]
    {
        editor.handle(request, &[]).unwrap();
        assert!(editor.names().ends_with(last));
    }
    editor.edit(json!({"words": "jay"})).unwrap();
    assert!(editor.handle(Request::Redo, &[]).is_err());
    assert!(editor.names().ends_with("goat hen jay"));
}

#[test]
fn a_refused_edit_changes_nothing_and_names_its_setting() {
    let mut editor = Editor::with_words();
    let before = json!(editor.run_until_idle());
    let error = editor.edit(json!({"settings": {"seed": 3, "bleed": 99}})).map(drop).unwrap_err();
    assert_eq!(error.diagnostics()[0].setting, Some(Setting::Bleed));
    assert_eq!(json!(editor.run_until_idle()), before);
    editor.handle(Request::Undo, &[]).unwrap();
    assert_eq!(editor.view().own, 0, "the last step in the history is the words");
}

#[test]
fn a_file_of_the_project_cannot_be_made_an_output() {
    let mut editor = Editor::with_words();
    for _ in 0..2 {
        editor.upload(UploadRole::Back, "back", photo());
    }
    let back = editor.view().settings.back_picture.unwrap();
    assert_eq!(back, Path::new("art/back 2"));
    assert!(editor.edit(json!({"settings": {"save-list": back}})).is_err());
}

#[test]
fn a_broken_picture_is_set_aside_and_the_deck_is_made_without_it() {
    let mut editor = Editor::with_words();
    editor.upload(UploadRole::InFolder, "pets/torn.svg", "<svg");
    let view = editor.run_until_idle();
    let torn = &view.symbols[0];
    assert_eq!(
        (torn.status, torn.problems[0].symbol.as_deref()),
        (SymbolStatus::Broken, Some("torn"))
    );
    assert!(torn.problems[0].message.to_string().starts_with("pets/torn.svg is not"));
    assert_eq!((view.own, view.deck.unwrap().count), (7, 7));
}

#[test]
fn a_symbol_is_rendered_again_only_when_something_that_it_reads_changes() {
    let mut editor = Editor::with_words();
    editor.upload(
        UploadRole::Symbols,
        "frame.svg",
        square("<image width='9' height='9' href='gran.jpg'/>"),
    );
    let pictures = |editor: &mut Editor| ["ant", "frame"].map(|name| editor.symbol(name).picture);
    let [ant, frame] = pictures(&mut editor);
    editor.edit(json!({"settings": {"paper": "letter", "seed": 5}})).unwrap();
    assert_eq!(pictures(&mut editor), [ant, frame]);

    editor.upload(UploadRole::Symbols, "gran.jpg", photo());
    editor.edit(json!({"settings": {"per-card": 3}})).unwrap();
    let after = pictures(&mut editor);
    assert!(after[0] == ant && after[1] != frame);
}

#[test]
fn a_followed_source_keeps_the_edits_and_the_ids_of_the_page() {
    let mut disk = MemoryWorld::of(&[("words.txt", WORDS)]);
    let mut reader = SourceReader::new(Arc::new(InMemory));
    let mut editor = Editor::with_words();
    editor.follow("words.txt".into(), reader.read(&disk, Path::new("words.txt")).unwrap()).unwrap();
    let ant = editor.id("ant");
    let bee = editor.id("bee");
    editor.edit(json!({"rename": {"id": ant, "to": "emmet"}})).unwrap();
    editor.edit(json!({ "remove": bee })).unwrap();

    disk.insert("words.txt", format!("asp\n{WORDS}").into_bytes());
    editor.source_changed(reader.read(&disk, Path::new("words.txt")));
    assert_eq!(editor.names(), "asp emmet cow deer eel fox goat");
    assert_eq!(editor.id("emmet"), ant);

    editor.source_changed(reader.read(&disk, Path::new("gone.txt")));
    let view = editor.run_until_idle();
    assert_eq!((view.source_problems.len(), view.symbols.len()), (1, 7));
}

#[test]
fn a_list_is_checked_in_steps_and_gives_way_to_the_next() {
    let mut editor = Editor::with_words();
    let list = b"a,b,c\na,d,e\na,f,g\nb,d,f\nb,e,g\nc,d,g";
    let request = CheckRequest { name: "list".into(), ..CheckRequest::default() };
    for _ in 0..2 {
        editor.handle(Request::Check(request.clone()), list).unwrap();
        editor.step();
    }
    assert_eq!(editor.view().checking, Some(2));
    assert_eq!(editor.run_until_idle().checking, None);
    assert!(editor.handle(Request::CheckResult(1), &[]).is_err());
    let answer = json!(editor.handle(Request::CheckResult(2), &[]).unwrap());
    assert_eq!((&answer["missing"], &answer["drawn"]), (&json!([["c", "e", "f"]]), &json!(true)));
}
