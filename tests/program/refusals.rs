//! Bad input gets exit 2 and a way out, and a fault leaves every file as it was.

use crate::common::Sandbox;

#[test]
fn a_source_that_cannot_make_a_deck() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("empty")).unwrap();
    sandbox.shapes("few", 5);
    sandbox.shapes("art", 21);
    sandbox.refuses("make nowhere", &["nowhere", "does not exist", "spelling"]);
    sandbox.refuses("make empty", &["empty", "no pictures"]);
    sandbox.refuses("make few", &["few", "5", "7"]);
    sandbox.refuses("make art --per-card 8", &["57 symbols", "art has 21", "--per-card 5"]);
    sandbox.refuses("make art --keep s2O", &["--keep", "s2O", "did you mean `s20`"]);
    sandbox.refuses("make art --faces split", &["--faces split", "two columns"]);
}

#[test]
fn all_broken_files_are_named_together_even_those_left_out() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 13);
    sandbox.write("art/cut.svg", "<svg xmlns='http://www.w3.org/2000/svg'><path");
    sandbox.write("art/zero.svg", "");
    sandbox.refuses("make art", &["cut.svg", "zero.svg", "hint:"]);
    sandbox.write("few/zero.svg", "");
    sandbox.refuses("make few", &["zero.svg", "takes 7 symbols"]);
}

#[test]
fn options_that_cannot_be_met() {
    let sandbox = Sandbox::new();
    let cases: [(&str, &[&str]); 16] = [
        ("--per-card 13", &["--per-card", "12", "14"]),
        ("--per-card 1", &["--per-card", "3"]),
        ("--cards 58", &["--cards", "57"]),
        ("--only 58", &["--only", "1 to 57"]),
        ("--diameter 25cm", &["250 mm", "--diameter 197mm", "--paper"]),
        ("--diameter big", &["--diameter", "85mm"]),
        ("--diameter -5", &["--diameter", "from 20mm"]),
        ("--gap 40mm", &["--gap", "no room"]),
        ("--card-margin 45mm", &["--card-margin", "no room"]),
        ("--size-ratio NaN --sets 0", &["--size-ratio", "--sets"]),
        ("--paper leter", &["--paper", "`letter`"]),
        ("--template avery5294", &["avery5294", "`avery-5294`"]),
        ("--sets 3 --only-set D", &["--only-set", "A to C"]),
        ("--per-card 3 --effort draft --dpi 2400 -o a.png", &["--dpi 2400", "or less"]),
        ("--box b.pdf --card-thickness 5mm", &["--box", "larger --paper"]),
        ("--per-card 3 --effort draft --backs --title \u{10fffd}", &["10FFFD"]),
    ];
    for (options, words) in cases {
        sandbox.refuses(&format!("make {options}"), words);
    }
}

#[test]
fn options_that_contradict_each_other_are_both_named() {
    let sandbox = Sandbox::new();
    sandbox.refuses("make art --theme food", &["--theme", "SOURCE"]);
    sandbox.refuses("make --deck a.csv --per-card 4", &["--deck", "--per-card"]);
    sandbox.refuses("make --design triple-10 --per-card 4", &["--design", "--per-card"]);
    sandbox.refuses("make --no-backs --back-picture a.png", &["--no-backs", "--back-picture"]);
    sandbox.refuses("make --outline none --cut-contour", &["--outline none", "--cut-contour"]);
    sandbox.refuses("make --cut-contour -o a.png", &["--cut-contour", "--output"]);
    sandbox.refuses("make --one-per-page --template avery-5294", &["--one-per-page", "--template"]);
    sandbox.refuses("make --rim red --card-margin 1mm", &["--rim", "--card-margin"]);
}

#[test]
fn an_output_that_cannot_or_must_not_be_written() {
    let sandbox = Sandbox::new();
    sandbox.shapes("art", 7);
    std::fs::create_dir(sandbox.path("folder.pdf")).unwrap();
    std::fs::rename(sandbox.path("art/s00.svg"), sandbox.path("art/deck-02.svg")).unwrap();
    sandbox.write("words.csv", "ant\nbee\ncat\ndog\neel\nfox\ngnu\n");
    let before = (sandbox.files("art"), sandbox.read("art/deck-02.svg"), sandbox.read("words.csv"));
    sandbox.refuses("make -o nowhere/deck.pdf", &["nowhere/deck.pdf", "no folder"]);
    sandbox.refuses("make -o folder.pdf", &["folder.pdf", "is a folder"]);
    sandbox.refuses("make -o deck.docx", &["deck.docx", ".pdf, .png or .svg"]);
    sandbox.refuses("make art -o art/../art/deck.svg", &["deck-02.svg", "one of the inputs"]);
    sandbox
        .refuses("make words.csv --save-list ./words.csv", &["--save-list", "one of the inputs"]);
    sandbox.refuses("make art --box deck.pdf", &["--output and --box"]);
    assert_eq!(
        (sandbox.files("art"), sandbox.read("art/deck-02.svg"), sandbox.read("words.csv")),
        before
    );
}

#[cfg(unix)]
mod faults {
    use std::process::Command;

    use super::*;

    /// A limit on a file's size fails a write just as a full disk does.
    #[test]
    fn a_write_that_fails_midway_changes_no_file() {
        let sandbox = Sandbox::new();
        // The last file is the only large one: a key on far more paper than a card.
        let options =
            "make -q --per-card 3 --effort draft --one-per-page --diameter 20mm --key -o deck.png";
        sandbox.ok(options);
        let sizes: Vec<usize> =
            sandbox.files(".").iter().map(|name| sandbox.read(name).len()).collect();
        assert!(
            sizes[..7].iter().all(|&size| size < 100 * 512) && sizes[7] > 100 * 1024,
            "{sizes:?}"
        );
        let before = (sandbox.files("."), sandbox.read("deck-01.png"));

        let script = format!("trap '' XFSZ; ulimit -f 100; exec \"$0\" {options} --seed 1");
        let mut shell = Command::new("sh");
        let output = shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_roundel")])
            .current_dir(sandbox.path("."))
            .output()
            .unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{message}");
        assert!(message.contains("deck-08.png") && message.contains("make room"), "{message}");
        assert!((sandbox.files("."), sandbox.read("deck-01.png")) == before);
    }

    #[test]
    fn a_replaced_file_keeps_its_mode() {
        use std::os::unix::fs::PermissionsExt;

        let sandbox = Sandbox::new();
        sandbox.write("deck.pdf", "Made with Roundel");
        let private = std::fs::Permissions::from_mode(0o600);
        std::fs::set_permissions(sandbox.path("deck.pdf"), private).unwrap();
        sandbox.ok("make --per-card 3 --effort draft -o deck.pdf");
        let mode = sandbox.path("deck.pdf").metadata().unwrap().permissions().mode();
        assert!(sandbox.read("deck.pdf").starts_with(b"%PDF") && mode & 0o777 == 0o600);
    }

    #[test]
    fn under_nohup_a_hang_up_does_not_end_the_server() {
        use std::io::{BufRead, BufReader};

        let sandbox = Sandbox::new();
        let mut child = Command::new("nohup")
            .args([env!("CARGO_BIN_EXE_roundel"), "serve", "--no-open"])
            .envs(["XDG_DATA_HOME", "HOME"].map(|name| (name, sandbox.path("."))))
            .current_dir(sandbox.path("."))
            .stdout(std::process::Stdio::piped())
            .stderr(std::process::Stdio::null())
            .spawn()
            .unwrap();
        let mut said = BufReader::new(child.stdout.take().unwrap());
        said.read_line(&mut String::new()).unwrap();
        let pid = child.id();
        let kill = |signal: &str| {
            Command::new("sh").args(["-c", &format!("kill {signal} {pid}")]).status().unwrap()
        };
        assert!(kill("-HUP").success());
        std::thread::sleep(std::time::Duration::from_millis(200));
        let is_running = child.try_wait().unwrap().is_none();
        kill("-TERM");
        child.wait().unwrap();
        assert!(is_running);
    }

    #[test]
    fn an_interrupt_leaves_the_earlier_files_and_no_temporary_ones() {
        for signal in ["-INT", "-TERM"] {
            let sandbox = Sandbox::new();
            sandbox.write("deck-001.png", "Made with Roundel");
            let mut child = sandbox
                .command("make -q --per-card 3 --effort draft --sets 300 -o deck.png")
                .spawn()
                .unwrap();
            while sandbox.files(".").len() < 3 {
                assert!(child.try_wait().unwrap().is_none());
                std::thread::sleep(std::time::Duration::from_millis(5));
            }
            let kill = format!("kill {signal} {}", child.id());
            assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
            assert_eq!(child.wait().unwrap().code(), Some(130));
            assert_eq!(
                (sandbox.files("."), sandbox.text("deck-001.png")),
                (vec!["deck-001.png".into()], "Made with Roundel".into())
            );
        }
    }
}
