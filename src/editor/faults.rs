//! Which faults of a deck the user has chosen to print as given.
//!
//! The setting `anyway` accepts every fault. But on the page the user goes on editing after
//! choosing it, so the project also lists the faults that were displayed then. Any other fault is
//! still refused.

use serde_json::{Value, json};

use super::project::Project;
use super::tiles::Tile;
use crate::error::{Error, Result, Warning, message};

/// A fault is known by the id and the arguments of its message, as the page is sent them.
fn identity(refusal: &Error) -> Value {
    json!(refusal.diagnostics().first().map(|problem| problem.message.data()))
}

/// The fault of a deck that is dealt without the symbols that cannot be drawn.
pub fn undrawn(tiles: &[Tile]) -> Option<Warning> {
    let broken = tiles.iter().filter(|tile| tile.is_broken());
    let names: Vec<&str> = broken.map(|tile| tile.name.as_str()).collect();
    (!names.is_empty()).then(|| Warning::fault(&names, message!("symbols-cannot-be-drawn", names)))
}

impl Project {
    /// The refusal that `finding` becomes, if it is a fault that has not been accepted.
    pub fn refusal_of<'a>(&self, finding: &'a Warning) -> Option<&'a Error> {
        let is_accepted = |refusal: &Error| {
            self.settings.anyway == Some(true)
                && self.accepted_faults.as_ref().is_none_or(|all| all.contains(&identity(refusal)))
        };
        finding.refusal.as_ref().filter(|refusal| !is_accepted(refusal))
    }

    pub fn refuse_new_faults(&self, findings: &[Warning]) -> Result<()> {
        let refusals = findings.iter().filter_map(|finding| self.refusal_of(finding).cloned());
        refusals.reduce(Error::and).map_or(Ok(()), Err)
    }

    pub fn accept_faults(&mut self, faults: Vec<Value>) {
        self.settings.anyway = Some(true);
        self.accepted_faults.get_or_insert_default().extend(faults);
    }

    pub fn accept_no_faults(&mut self) {
        self.settings.anyway = None;
        self.accepted_faults = None;
    }

    /// A project that was opened with `anyway` accepts any fault. This limits it to those `found`.
    pub fn limit_anyway_to(&mut self, found: &[Warning]) {
        if self.settings.anyway == Some(true) && self.accepted_faults.is_none() {
            let refusals = found.iter().filter_map(|fault| fault.refusal.as_ref());
            self.accept_faults(refusals.map(identity).collect());
        }
    }
}
