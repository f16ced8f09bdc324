//! Warns of settings that do not suit the template's label stock, print service or cutter.

use super::{Extras, Job, Template};
use crate::error::{Setting, Warning, message, mm};
use crate::sheet::Stock;

pub fn warnings(job: &Job, template: Option<&Template>) -> Vec<Warning> {
    let mut warnings = template.map_or_else(Vec::new, |template| overridden(job, template));
    if let (Stock::Labels(name, _), Some(grid)) = (&job.setup.stock, job.layered.grid) {
        if job.has_backs {
            warnings.push(Warning::fault(&[], message!("backs-on-labels", name)));
        }
        if let Some(label) = grid.label.filter(|label| job.constraints.diameter > label.mm()) {
            let (asked, label) = (mm(job.constraints.diameter), mm(label.mm()));
            warnings.push(Warning::fault(
                &[],
                message!("cards-larger-than-labels", asked, name, label),
            ));
        }
        // A reprint has no template to compare with, only its values in the record's settings.
        let recorded = job.record().filter(|_| template.is_none());
        let paper = job.layered.paper();
        if recorded.is_some_and(|record| record.settings.paper() != paper) {
            warnings.push(Warning::fault(&[], message!("paper-is-not-that-of-labels")));
        }
    }
    let extra = if job.key { Setting::Key } else { Setting::Rules };
    let harm = match job.setup.stock {
        Stock::OnePerPage => Some(message!("extra-sheet-for-print-shop", extra)),
        Stock::Labels(..) => Some(message!("extra-sheet-of-labels", extra)),
        Stock::Plain => None,
    };
    if let Some(harm) = harm.filter(|_| job.has_extras(Extras::Pages)) {
        warnings.push(Warning::new(harm));
    }
    warnings
}

/// Finds overrides of the template's physical measurements: its sheet of labels, its cutter's area,
/// or its print service's die. Its other settings may be overridden freely.
fn overridden(job: &Job, template: &Template) -> Vec<Warning> {
    let (own, now) = (&template.settings, &job.layered);
    let has_labels = own.grid.is_some();
    let has_area = has_labels || own.transparent == Some(true) && own.paper.is_some();
    let has_die = own.one_per_page == Some(true) && (own.diameter.is_some() || own.size.is_some());
    let paper = own.paper();
    let is_turned = now.orientation.is_some_and(|way| way.turn(paper.0) != paper.0);
    let changes = [
        (Setting::Paper, has_area && now.paper() != paper),
        (Setting::Orientation, has_area && now.orientation != own.orientation && is_turned),
        (Setting::Shape, (has_labels || has_die) && job.constraints.shape != own.shape()),
        (Setting::Diameter, has_die && now.diameter != own.diameter),
        (Setting::Size, has_die && own.size.is_some() && now.size != own.size),
        (Setting::Bleed, has_die && now.bleed != own.bleed),
        (Setting::Dpi, has_die && own.dpi.is_some() && now.dpi != own.dpi),
        (Setting::NoTransparent, has_area && now.transparent != own.transparent && !has_labels),
    ];
    let fault = |(option, _): (Setting, bool)| {
        let cause = message!(
            "option-overrides-template",
            option,
            name = template.name,
            description = template.description
        );
        // Another resolution moves no cut line, so it is only a warning, and not a fault.
        if option == Setting::Dpi { Warning::new(cause) } else { Warning::fault(&[], cause) }
    };
    changes.into_iter().filter(|change| change.1).map(fault).collect()
}
