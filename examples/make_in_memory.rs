//! Makes a deck with no disk, as a web service would: `cargo run --example make_in_memory`

fn main() -> roundel::Result<()> {
    let mut files = roundel::Files::new();
    files.insert("art/cat.svg", include_str!("../symbols/cat.svg"));
    files.insert("art/list.csv", "cat.svg,chat\n🐙,pieuvre\n🌵,cactus\n🚲,vélo");

    let mut settings = roundel::Settings::default();
    settings.source = Some("art/list.csv".into());
    settings.fill = Some(true);

    let made = roundel::make_in_memory(&settings, &files)?;
    for (name, bytes) in made.summary.files.iter().zip(&made.contents) {
        println!("{}: {} bytes", name.display(), bytes.len());
    }
    Ok(())
}
