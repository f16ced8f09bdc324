//! Clears away unfinished files when the program is told to stop.

use super::transaction::abandon_and_exit;

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// Where a handler cannot be set, a signal still ends the program, only less tidily.
#[cfg(unix)]
pub fn handle() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // `nohup` has hang-ups ignored, which a handler would undo.
    let hang_up = (!is_ignored(SIGHUP)).then_some(SIGHUP);
    let wanted = [SIGINT, SIGTERM].into_iter().chain(hang_up);
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) {
        std::thread::spawn(move || signals.forever().next().map(|_| abandon_and_exit(INTERRUPTED)));
    }
}

/// Linux tells in `/proc`. Elsewhere only `unsafe` code could ask, so a program with no terminal is
/// taken to be under `nohup`.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    use std::io::{IsTerminal, stderr, stdout};

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => (mask >> (signal - 1)) & 1 == 1,
        None => !stdout().is_terminal() && !stderr().is_terminal(),
    }
}

#[cfg(windows)]
pub fn handle() {
    let _ = ctrlc::set_handler(|| abandon_and_exit(INTERRUPTED));
}
