//! Imports run one way along the pipeline.

#![allow(clippy::unwrap_used)]

use std::path::Path;

/// Each module may use those before it.
const ORDER: &str = "phrase error geometry lock names random progress world design input symbols \
                     art native layout page sheet export settings plan printout check make \
                     inspect init dominoes board serve cli fuzz lib main";

#[test]
fn no_module_uses_a_later_one() {
    let rank = |module: &str| ORDER.split_whitespace().position(|name| name == module);
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = walkdir::WalkDir::new(&source).into_iter().map(|entry| entry.unwrap().into_path());
    let mut uses = 0;
    for path in files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")) {
        let top = path.strip_prefix(&source).unwrap().iter().next().unwrap().to_str().unwrap();
        let own = rank(top.trim_end_matches(".rs"));
        for rest in std::fs::read_to_string(&path).unwrap().split("crate::").skip(1) {
            if rest.starts_with(char::is_uppercase) {
                continue;
            }
            let used: String =
                rest.chars().take_while(|&sign| sign.is_alphanumeric() || sign == '_').collect();
            assert!(rank(&used).is_some() && rank(&used) <= own, "{} uses {used}", path.display());
            uses += 1;
        }
    }
    assert!(uses > 100);
}
