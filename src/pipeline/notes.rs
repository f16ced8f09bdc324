//! What to know before sending sheets to a printer or a cutter.

use kurbo::Size;

use crate::error::{Argument, Message, message, mm};
use crate::settings::Job;
use crate::sheet::{self, PrintSetup, SheetLayout};

/// The notes for `cards` cards in all, whose art asks for `credit`.
pub fn printing_notes(
    job: &Job,
    sheet: &SheetLayout,
    cards: usize,
    credit: Option<&str>,
) -> Vec<Message> {
    let setup = &job.setup;
    let mut notes = Vec::new();
    let without_bleed =
        SheetLayout::new(sheet.outline, &PrintSetup { bleed: 0.0, ..setup.clone() });
    if let Some(roomier) =
        without_bleed.ok().filter(|other| other.centres.len() > sheet.centres.len())
    {
        let (fewer, more) = (sheet.centres.len(), roomier.centres.len());
        notes.push(message!("bleed-costs-room", bleed = mm(setup.bleed), fewer, more));
    }
    if job.is_two_sided() {
        notes.push(message!("print-on-both-sides", edge = Argument::Variant(setup.duplex.edge())));
    }
    if job.is_for_cutter() {
        notes.push(cutter_size(sheet, setup.bleed, cards));
    }
    if let Some(credit) = credit.filter(|_| !sheet::has_room_for_credit(sheet, setup)) {
        notes.push(message!("credit-has-no-room", credit));
    }
    notes
}

/// A cutter's software takes no size from a picture, and crops away its clear border.
fn cutter_size(sheet: &SheetLayout, bleed: f64, cards: usize) -> Message {
    let size_of = |count: usize| {
        let Size { width, height } = sheet.block(count).inflate(bleed, bleed).size();
        let in_units = |unit: f64| {
            let [width, height] = [width, height].map(|mm| (100.0 * mm / unit).round() / 100.0);
            message!("width-by-height", width, height)
        };
        message!("inches-and-centimetres", inches = in_units(25.4), centimetres = in_units(10.0))
    };
    let per_sheet = sheet.centres.len();
    let (first, last) =
        (size_of(cards.min(per_sheet)), size_of(cards.saturating_sub(1) % per_sheet + 1));
    let last = Some(last).filter(|last| *last != first);
    message!("set-size-in-cutter", first, last)
}
