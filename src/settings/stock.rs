//! Warns of settings that can be printed, but would spoil the stock that a template is for.

use super::{Extras, Job, Template};
use crate::error::{Message, Setting, Warning, message};
use crate::phrase::mm;
use crate::sheet::Stock;

pub fn warnings(job: &Job, template: Option<&Template>) -> Vec<Warning> {
    let mut warnings = Vec::new();
    warnings.extend(template.and_then(|template| template.warning).map(Message::from));
    warnings.extend(template.into_iter().flat_map(|template| overridden(job, template)));
    if let (Stock::Labels(name, _), Some(grid)) = (&job.setup.stock, job.layered.grid) {
        if job.has_backs {
            warnings.push(message!(
                "{backs} prints on the backing paper of {name}, which is peeled off; print the \
                 backs on plain card, or leave them out",
                backs = Setting::Backs,
                name
            ));
        }
        if let Some(label) = grid.label.filter(|label| job.constraints.diameter > label.mm()) {
            warnings.push(message!(
                "{diameter} {asked} is larger than the labels of {name}, so symbols will be cut \
                 off; use {label} or less",
                diameter = Setting::Diameter,
                asked = mm(job.constraints.diameter),
                name,
                label = mm(label.mm())
            ));
        }
    }
    let harm = match job.setup.stock {
        Stock::OnePerPage => Some("a file of one card a page, which a print shop may refuse"),
        Stock::Labels(..) => Some("the end of the file, which would use up a sheet of labels"),
        Stock::Plain => None,
    };
    if let Some(harm) = harm.filter(|_| job.has_extras(Extras::Pages)) {
        warnings.push(message!(
            "{extra} adds a full sheet to {harm}; make it in a run of its own, with {only} 1",
            extra = if job.key { Setting::Key } else { Setting::Rules },
            harm,
            only = Setting::Only
        ));
    }
    warnings.into_iter().map(Warning::new).collect()
}

/// Most of a template's settings are there to be overridden. These measure something that is real:
/// a sheet of labels, a cutter's area, or a service's die.
fn overridden(job: &Job, template: &Template) -> Vec<Message> {
    let (own, now) = (&template.settings, &job.layered);
    let has_labels = own.grid.is_some();
    let has_area = has_labels || own.transparent == Some(true) && own.paper.is_some();
    let has_die = own.one_per_page == Some(true) && (own.diameter.is_some() || own.size.is_some());
    let paper = own.paper.unwrap_or_default();
    let is_turned = now.orientation.is_some_and(|way| way.turn(paper.0) != paper.0);
    let changes = [
        (Setting::Paper, has_area && now.paper.unwrap_or_default() != paper),
        (Setting::Orientation, has_area && now.orientation != own.orientation && is_turned),
        (
            Setting::Shape,
            (has_labels || has_die) && job.constraints.shape != own.shape.unwrap_or_default(),
        ),
        (Setting::Diameter, has_die && now.diameter != own.diameter),
        (Setting::Size, has_die && own.size.is_some() && now.size != own.size),
        (Setting::Bleed, has_die && now.bleed != own.bleed),
        (Setting::Dpi, has_die && own.dpi.is_some() && now.dpi != own.dpi),
        (Setting::NoTransparent, has_area && now.transparent != own.transparent && !has_labels),
    ];
    let warn = |(option, _): (Setting, bool)| {
        message!(
            "{option} overrides the template {name} ({description}), so the cards will not fit \
             what it is for; leave that as the template has it",
            option,
            name = template.name,
            description = template.description
        )
    };
    changes.into_iter().filter(|change| change.1).map(warn).collect()
}
