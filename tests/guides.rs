//! Runs the commands that the manual shows, page by page and in order.

#![allow(clippy::unwrap_used)]

mod common;

use common::{Sandbox, project_file};

fn follow(page: &str) {
    let sandbox = Sandbox::new();
    sandbox.shapes("my-pictures", 13);
    sandbox.write("words.txt", "ant\nbee\ncat\ndog\neel\nfox\ngnu\n");
    for example in walkdir::WalkDir::new(project_file("examples")) {
        let path = example.unwrap().into_path();
        if let Ok(content) = std::fs::read(&path) {
            sandbox.write(path.strip_prefix(project_file("")).unwrap().to_str().unwrap(), content);
        }
    }
    let text = std::fs::read_to_string(project_file(page)).unwrap();
    let blocks = text.split("```sh").skip(1).map(|block| block.split("```").next().unwrap());
    let commands: Vec<&str> =
        blocks.flat_map(str::lines).filter_map(|line| line.strip_prefix("roundel ")).collect();
    assert!(!commands.is_empty());
    for command in commands {
        let command = command.split(" #").next().unwrap();
        let haste = if command.starts_with("make") { " --effort draft" } else { "" };
        let output = sandbox.run(&format!("{command}{haste}"));
        // These two may well answer no.
        let is_question = command.starts_with("designs") || command.starts_with("board");
        let is_fine = output.status.success() || is_question && output.status.code() == Some(1);
        assert!(is_fine, "{command}\n{}", String::from_utf8_lossy(&output.stderr));
    }
}

macro_rules! pages {
    ($($name:ident: $page:literal,)*) => {$(
        #[test]
        fn $name() {
            follow($page);
        }
    )*};
}

pages! {
    readme: "README.md",
    decks: "docs/decks.md",
    gift: "docs/gift.md",
    home_printing: "docs/home-printing.md",
    print_shop: "docs/print-shop.md",
    cutters: "docs/cutters.md",
    classroom: "docs/classroom.md",
    projects: "docs/projects.md",
    checking: "docs/checking.md",
    words: "docs/words.md",
    why_it_works: "docs/why-it-works.md",
    dominoes: "docs/dominoes.md",
}
