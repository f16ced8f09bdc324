//! Finds the cards that a box lacks: `cargo run --example check_a_box`

fn main() -> roundel::Result<()> {
    let list = include_bytes!("retail-55.csv");
    let report = roundel::check("retail-55.csv", list, &roundel::CheckOptions::default())?;
    for mistake in &report.problems {
        println!("line {}: {}", mistake.line, mistake.message);
    }
    for card in report.missing.iter().flatten() {
        println!("missing: {}", card.join(", "));
    }
    Ok(())
}
