//! What to know before sending sheets to a printer or a cutter.

use kurbo::Size;

use crate::phrase::{counted, mm};
use crate::settings::Job;
use crate::sheet::{self, PrintSetup, SheetLayout};

/// The notes for `cards` cards in all, whose art asks for `credit`.
pub fn printing_notes(
    job: &Job,
    sheet: &SheetLayout,
    cards: usize,
    credit: Option<&str>,
) -> Vec<String> {
    let setup = &job.setup;
    let mut notes = Vec::new();
    let without_bleed =
        SheetLayout::new(sheet.outline, &PrintSetup { bleed: 0.0, ..setup.clone() });
    if let Some(roomier) =
        without_bleed.ok().filter(|other| other.centres.len() > sheet.centres.len())
    {
        let fewer = counted(sheet.centres.len(), "card");
        let more = roomier.centres.len();
        notes.push(format!(
            "The bleed of {} costs room: a sheet holds {fewer} instead of {more}.",
            mm(setup.bleed)
        ));
    }
    if job.is_two_sided() {
        notes.push(format!("Print on both sides, turning on the {} edge.", setup.duplex.edge()));
    }
    if job.is_for_cutter() {
        notes.push(cutter_size(sheet, setup.bleed, cards));
    }
    if let Some(credit) = credit.filter(|_| !sheet::has_footer(sheet, setup)) {
        notes.push(format!(
            "These pages have no footer to carry the credit that emoji ask for. If you share or \
             sell the cards, give it with them: {credit}."
        ));
    }
    notes
}

/// A cutter's software takes no size from a picture, and crops away its clear border.
fn cutter_size(sheet: &SheetLayout, bleed: f64, cards: usize) -> String {
    let size_of = |count: usize| {
        let Size { width, height } = sheet.block(count).inflate(bleed, bleed).size();
        format!(
            "{:.2} × {:.2} in ({:.2} × {:.2} cm)",
            width / 25.4,
            height / 25.4,
            width / 10.0,
            height / 10.0
        )
    };
    let per_sheet = sheet.centres.len();
    let (first, last) =
        (size_of(cards.min(per_sheet)), size_of(cards.saturating_sub(1) % per_sheet + 1));
    let but = if last == first { String::new() } else { format!(", and the last one to {last}") };
    format!(
        "In the cutter's software, set each picture's size, without its clear border, to \
         {first}{but}."
    )
}
