use super::*;

impl Editor {
    fn frame(&mut self, edit: &str, name: &str, crop: [f64; 4], turn: i32) -> Result<Response> {
        let framing = json!({"crop": crop, "turn": turn, "treat": "photo", "edge": "round"});
        let id = self.id(name);
        self.edit(
            json!({ edit: {"id": id, "part": 1_000_000 + self.revision, "framing": framing} }),
        )
    }

    fn crop(&mut self, name: &str) -> Option<[f64; 4]> {
        self.symbol(name).own.unwrap().framing.crop
    }
}

#[test]
fn parts_of_one_picture_are_saved_with_one_copy_and_make_the_same_cards() {
    let mut editor = Editor::empty();
    editor.set(json!({"effort": "draft"}));
    editor.upload("symbols", "class.jpg", photo());
    editor.type_in("ant\nbee\ncow\ndeer");
    editor.frame("frame", "class", [0.0, 0.0, 60.0, 40.0], 0).unwrap();
    editor.frame("add-part", "class", [60.0, 40.0, 0.0, 0.0], 0).unwrap();
    editor.frame("add-part", "class", [10.0, 0.0, 30.0, 60.0], 90).unwrap();
    assert_eq!(editor.names(), "class class (2) class (3) ant bee cow deer");
    let twin = editor.frame("frame", "class (2)", [0.0, 0.0, 60.0, 40.0], 0);
    assert!(refusal(twin).contains("the same part"));

    let (pdf, zip) = (editor.file("deck.pdf"), editor.file("project.zip"));
    let unpacked = archive::unpack(&editor.workspace, "a.zip", &editor.put(&zip)).unwrap();
    assert_eq!(Vec::from_iter(unpacked.keys()), ["art/class.jpg", "roundel.toml", "symbols.csv"]);
    assert!(editor.workspace.store.read(&unpacked["art/class.jpg"], u64::MAX).unwrap() == photo());
    assert!(editor.made_by_the_program() == pdf);

    let mut other = Editor::empty();
    other.upload("project", "a.zip", zip);
    assert!(other.file("deck.pdf") == pdf && other.project().files.len() == 1);
}

#[test]
fn another_picture_starts_with_no_crop_and_the_original_is_whole() {
    let mut editor = Editor::with_words();
    editor.upload("symbols", "gran.jpg", photo());
    editor.frame("frame", "gran", [0.0, 0.0, 60.0, 40.0], 90).unwrap();
    let id = editor.id("gran");
    let original = editor.bytes(json!({"picture": {"original": {"id": id, "face": 0}}}));
    let original = image::load_from_memory(&original).unwrap();
    assert_eq!((original.width(), original.height()), (300, 200));
    editor.upload(json!({"face": {"id": id, "face": 0}}), "new.svg", square(""));
    assert_eq!(editor.crop("gran"), None);
}

#[test]
fn a_followed_picture_keeps_its_crop_when_the_folder_changes() {
    let read = |editor: &Editor, names: &[&str]| {
        let files = Vec::from_iter(names.iter().map(|name| match name.ends_with("jpg") {
            true => (*name, photo()),
            false => (*name, square(name).into_bytes()),
        }));
        editor.reader().read(&MemoryWorld::of(&files), Path::new("."))
    };
    let crop = [0.0, 0.0, 60.0, 40.0];
    let mut editor = Editor::empty();
    editor.follow(".".into(), read(&editor, &["a.jpg"]).unwrap()).unwrap();
    editor.frame("frame", "a", crop, 0).unwrap();
    editor.frame("add-part", "a", [60.0, 40.0, 0.0, 0.0], 0).unwrap();
    editor.source_changed(read(&editor, &["a.jpg", "b.svg"]));
    assert_eq!((editor.crop("a"), editor.project().files.len()), (Some(crop), 2));
    editor.source_changed(read(&editor, &["renamed.jpg", "b.svg"]));
    assert_eq!(editor.crop("a"), Some(crop));
}

#[test]
fn a_page_is_split_in_its_place_and_a_phones_files_are_no_lists() {
    let mut editor = Editor::empty();
    let rings =
        [20, 50, 80].map(|x| format!("<circle cx='{x}' cy='30' r='9' fill='none' stroke='red'/>"));
    let page = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 60'>{}</svg>",
        rings.concat()
    );
    editor.upload("symbols", "page.svg", page);
    editor.upload("symbols", "one.svg", square(""));
    let (page, one) = (editor.id("page"), editor.id("one"));
    assert_eq!(notes(editor.edit(json!({ "split": page }))), "split page into 3 drawings");
    assert!(refusal(editor.edit(json!({ "split": one }))).contains("no separate drawings"));
    assert!(editor.upload("symbols", "IMG_1.AAE", "<plist>\nedits\n</plist>").contains("phone's"));
    assert_eq!(editor.names(), "page 1 page 2 page 3 one");
}
