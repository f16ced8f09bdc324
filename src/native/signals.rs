//! Clears away unfinished files when the program is told to stop.

use super::transaction::abandon_and_exit;

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// Where a handler cannot be set, a signal still ends the program, only less tidily.
#[cfg(unix)]
pub fn handle() {
    use std::io::{IsTerminal, stderr, stdout};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // `nohup` has hang-ups ignored, which a handler would undo. It also takes the program off the
    // terminal, so a hang-up is handled only while there is one.
    let hang_up = (stdout().is_terminal() || stderr().is_terminal()).then_some(SIGHUP);
    let wanted = [SIGINT, SIGTERM].into_iter().chain(hang_up);
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) {
        std::thread::spawn(move || signals.forever().next().map(|_| abandon_and_exit(INTERRUPTED)));
    }
}

#[cfg(windows)]
pub fn handle() {
    let _ = ctrlc::set_handler(|| abandon_and_exit(INTERRUPTED));
}
