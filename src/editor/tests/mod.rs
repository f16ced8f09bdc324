mod choices;
mod classroom;
mod defaults;
mod framing;
mod games;
mod illustrating;
mod keeping;
mod lists;
mod pairing;
mod passing_on;
mod photos;
mod pool;
mod release;
mod stickers;
mod symbols;
mod tasks;
mod words;

use std::io::{self, Cursor};
use std::path::Path;

use serde_json::{Value, json};

use super::project::SymbolId;
use super::tiles::SymbolStatus;
use super::*;
use crate::error::Message;
use crate::input::table::samples;
use crate::library::{Files, make_in_memory};
use crate::settings::Settings;
use crate::world::MemoryWorld;

const WORDS: &str = "ant\nbee\ncow\ndeer\neel\nfox\ngoat";

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let files = files.iter().map(|(name, bytes)| (name.to_string(), bytes.to_vec().into()));
    let mut zip = Vec::new();
    archive::save(&files.collect(), &mut zip).unwrap();
    zip
}

/// The notes of a change, as the command line would word them.
fn notes(response: Result<Response>) -> String {
    let Ok(Response::Changed(changed)) = response else { panic!("{:?}", response.err()) };
    Vec::from_iter(changed.remarks.notes.iter().map(Message::to_string)).join("; ")
}

fn refusal(response: Result<Response>) -> String {
    response.map(drop).unwrap_err().to_string()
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

/// A task's answer, with its heading as a string.
fn with_heading_in_english(mut answer: Value) -> Value {
    let pieces = answer["heading"]["text"]["en"].as_array().unwrap().iter();
    let texts = pieces.flat_map(|piece| piece.as_object().unwrap().values());
    answer["heading"] = String::from_iter(texts.filter_map(Value::as_str)).into();
    answer
}

impl Editor {
    fn empty() -> Self {
        Self::on(Arc::default())
    }

    fn on(storage: Arc<MemoryStorage>) -> Self {
        Self::new(FileStore::new(storage), InstalledFonts::default()).unwrap()
    }

    fn with_words() -> Self {
        let mut editor = Self::empty();
        editor.set(json!({"effort": "draft"}));
        editor.edit(json!({ "words": WORDS })).unwrap();
        editor
    }

    /// Steps until the request is answered, as a driver does.
    fn ask(&mut self, request: Value) -> Result<Response> {
        let mut response = self.handle(Request::parse(request.to_string().as_bytes())?)?;
        while let Response::Later(request) = response {
            self.step();
            response = self.handle(*request)?;
        }
        Ok(response)
    }

    fn edit(&mut self, edit: Value) -> Result<Response> {
        self.ask(json!({"edit": {"edit": edit}}))
    }

    fn set(&mut self, settings: Value) {
        notes(self.edit(json!({ "settings": settings })));
    }

    fn type_in(&mut self, words: &str) -> String {
        notes(self.edit(json!({ "words": words })))
    }

    fn put(&self, bytes: impl AsRef<[u8]>) -> FileKey {
        self.workspace.store.put(bytes.as_ref()).unwrap()
    }

    fn upload(&mut self, role: impl Into<Value>, name: &str, bytes: impl AsRef<[u8]>) -> String {
        let file = self.put(bytes);
        notes(self.ask(json!({"upload": {"name": name, "role": role.into(), "file": file}})))
    }

    /// The symbols' faces: `cat.svg+cat dog`.
    fn faces(&mut self) -> String {
        let face = |face: &view::FaceView| match face {
            view::FaceView::Text(text) | view::FaceView::Picture(Some(text)) => text.clone(),
            view::FaceView::Picture(None) => "built-in".into(),
        };
        let symbols = self.own_symbols();
        let all = symbols.iter().map(|one| Vec::from_iter(one.faces.iter().map(face)).join("+"));
        Vec::from_iter(all).join(" ")
    }

    fn reader(&self) -> SourceReader {
        SourceReader::new(self.workspace.store.clone())
    }

    fn bytes(&mut self, request: Value) -> Vec<u8> {
        let Response::File(file) = self.ask(request).unwrap() else { panic!("no file") };
        let mut bytes = Vec::new();
        file.write(&mut bytes).unwrap();
        bytes
    }

    fn run_until_idle(&mut self) -> View {
        while self.step() == Status::Working {}
        self.view()
    }

    fn names(&mut self) -> String {
        Vec::from_iter(self.own_symbols().into_iter().map(|symbol| symbol.name)).join(" ")
    }

    /// Without the fillers.
    fn own_symbols(&mut self) -> Vec<view::SymbolView> {
        let symbols = self.run_until_idle().symbols.into_iter();
        symbols.filter(|symbol| symbol.status != SymbolStatus::Added).collect()
    }

    fn symbol(&mut self, name: &str) -> view::SymbolView {
        self.run_until_idle().symbols.into_iter().find(|symbol| symbol.name == name).unwrap()
    }

    fn id(&mut self, name: &str) -> SymbolId {
        self.symbol(name).id.unwrap()
    }

    fn file(&mut self, file: &str) -> Vec<u8> {
        self.bytes(json!({"download": {"shown": self.view().state, "file": file}}))
    }

    /// The PDF that `roundel make` gives from the saved project.
    fn made_by_the_program(&mut self) -> Vec<u8> {
        let zip = self.file("project.zip");
        let mut files = Files::new();
        for (name, key) in archive::unpack(&self.workspace, "a.zip", &self.put(zip)).unwrap() {
            files.insert(&name, self.workspace.store.read(&key, u64::MAX).unwrap());
        }
        let settings = Settings { source: Some("roundel.toml".into()), ..Settings::default() };
        make_in_memory(&settings, &files).unwrap().contents.swap_remove(0)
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
        let early = editor.download(downloads::Download::Pdf, &editor.view().state);
        assert!(matches!(early, Ok(None)));

        editor.edit(json!({"settings": {"seed": 1}})).unwrap();
        let view = editor.run_until_idle();
        assert_eq!((view.deck.unwrap().revision, cards(&editor)), (view.revision, 7));
        assert_eq!((editor.step(), editor.version()), (Status::Idle, view.version));
    });
}

#[test]
fn cards_are_packed_again_only_when_an_input_of_the_packer_changes() {
    let mut editor = Editor::with_words();
    editor.run_until_idle();
    let mut packs_after = |settings: Value| {
        editor.set(settings);
        let mut packs = false;
        while editor.step() == Status::Working {
            packs |= editor
                .view()
                .progress
                .is_some_and(|it| it.stage == crate::progress::Stage::Packing);
        }
        assert!(editor.made_by_the_program() == editor.file("deck.pdf"));
        packs
    };
    assert!(!packs_after(json!({"paper": "letter", "backs": true})));
    for changed in [json!({"seed": 1}), json!({"gap": "4mm"}), json!({"only": "2,5"})] {
        assert!(packs_after(changed));
    }
}

#[test]
fn the_sheets_to_print_include_those_of_the_key_and_the_rules() {
    let mut editor = Editor::with_words();
    let mut pages_and_sheets = |settings| {
        editor.set(settings);
        let print = editor.run_until_idle().deck.unwrap().print.unwrap();
        (print.pages, print.sheets)
    };
    assert_eq!(pages_and_sheets(json!({"extras": "pages", "rules": false})), (2, 2));
    assert_eq!(pages_and_sheets(json!({"rules": true})), (3, 3));
    assert_eq!(pages_and_sheets(json!({"backs": true})), (5, 3));
}

#[test]
fn the_saved_project_makes_the_pdf_on_show() {
    let mut editor = Editor::with_words();
    editor.upload("symbols", "gran.jpg", photo());
    editor.upload("back", "back.jpg", photo());
    let workbook = samples::xlsx_with_pictures(&[",disc", ""], &[("p", 0, 40), ("q", 50, 90)]);
    editor.upload("symbols", "shapes.xlsx", &workbook);
    editor.upload("symbols", "shapes.xlsx", &workbook);
    let file = editor.put(b"caf\xE9");
    let upload = json!({"upload": {"name": "old.txt", "role": "symbols", "file": file}});
    assert!(refusal(editor.ask(upload)).contains("not UTF-8"));
    assert_eq!(editor.view().list.unwrap().foreign_line.unwrap(), b"caf\xE9");
    editor.answer(json!({"encoding": "windows-1252"}));
    assert!(editor.names().ends_with("goat gran disc picture A2 café"));
    editor.edit(json!({"words": "gran.jpg, mamie\n👍🏽, yes"})).unwrap();
    let ant = editor.id("ant");
    editor.edit(json!({"set-face": {"id": ant, "face": 0, "text": "=1+1"}})).unwrap();
    editor.edit(json!({"settings": {"keep": ["mamie", "yes", "disc"], "key": true}})).unwrap();

    let mut zip = zip::ZipArchive::new(Cursor::new(editor.file("project.zip"))).unwrap();
    assert!(editor.made_by_the_program() == editor.file("deck.pdf"));
    assert_eq!(io::read_to_string(zip.by_name("art/disc.svg").unwrap()).unwrap(), samples::P);
    assert!(io::read_to_string(zip.by_name("symbols.csv").unwrap()).unwrap().contains("👍🏽,yes"));
}

#[test]
fn a_zip_that_the_release_saved_opens_with_the_same_deal() {
    let mut editor = Editor::with_words();
    let zip = include_bytes!("../../../tests/release/files/page.zip");
    editor.upload("project", "page.zip", zip);
    let view = editor.run_until_idle();
    assert!(view.deck.unwrap().print.unwrap().has_back);
    let list = editor.output.preview.as_ref().unwrap().packed.deck.dealt.list();
    let saved = include_bytes!("../../../tests/release/files/deals/page.csv");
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
        editor.handle(request).unwrap();
        assert!(editor.names().ends_with(last));
    }
    editor.edit(json!({"words": "jay"})).unwrap();
    assert!(editor.handle(Request::Redo).is_err());
    assert!(editor.names().ends_with("goat hen jay"));
}

#[test]
fn a_refused_edit_changes_nothing_and_names_its_setting() {
    let mut editor = Editor::with_words();
    let before = json!(editor.run_until_idle());
    let error = editor.edit(json!({"settings": {"seed": 3, "bleed": 99}})).map(drop).unwrap_err();
    assert!(error.to_string().starts_with("--bleed"), "{error}");
    assert_eq!(json!(editor.run_until_idle()), before);
    editor.handle(Request::Undo).unwrap();
    assert_eq!(editor.view().own, 0, "the last step in the history is the words");
}

#[test]
fn a_file_of_the_project_cannot_be_made_an_output() {
    let mut editor = Editor::with_words();
    for _ in 0..2 {
        editor.upload("back", "back", photo());
    }
    let back = editor.view().settings.back_picture.unwrap();
    assert_eq!(back, Path::new("art/back 2"));
    assert!(editor.edit(json!({"settings": {"save-list": back}})).is_err());
}

#[test]
fn a_broken_picture_is_set_aside_and_the_deck_is_made_without_it() {
    let mut editor = Editor::with_words();
    editor.upload("in-folder", "pets/torn.svg", "<svg");
    let view = editor.run_until_idle();
    let torn = &view.symbols[0];
    assert_eq!(torn.status, SymbolStatus::Broken);
    assert!(torn.problems[0].message.to_string().starts_with("pets/torn.svg is not"));
    assert_eq!((view.own, view.deck.unwrap().count), (7, 7));
}

#[test]
fn a_symbol_is_rendered_again_only_when_something_that_it_reads_changes() {
    let mut editor = Editor::with_words();
    editor.set(json!({"per-card": 3}));
    editor.upload("symbols", "frame.svg", square("<image width='9' height='9' href='gran.jpg'/>"));
    let pictures = |editor: &mut Editor| ["ant", "frame"].map(|name| editor.symbol(name).picture);
    let [ant, frame] = pictures(&mut editor);
    editor.edit(json!({"settings": {"paper": "letter", "seed": 5}})).unwrap();
    assert_eq!(pictures(&mut editor), [ant, frame]);

    editor.upload("symbols", "gran.jpg", photo());
    let after = pictures(&mut editor);
    assert!(after[0] == ant && after[1] != frame);
}

#[test]
fn a_followed_source_keeps_the_edits_and_the_ids_of_the_page() {
    let mut disk = MemoryWorld::of(&[("words.txt", WORDS)]);
    let mut editor = Editor::with_words();
    let mut reader = editor.reader();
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
