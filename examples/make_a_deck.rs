//! Makes a small deck from the library: `cargo run --release --example make_a_deck [FOLDER]`

fn main() -> roundel::Result<()> {
    let mut settings = roundel::Settings::default();
    settings.source = std::env::args_os().nth(1).map(Into::into);
    settings.per_card = Some(6);
    settings.diameter = Some("7cm".parse()?);
    settings.output = Some("deck.pdf".into());
    let summary = roundel::make(&settings)?;
    println!("{} cards on {} sheets", summary.cards, summary.sheets);
    Ok(())
}
