//! One odd file must not bring down a server, whatever it does to a decoder.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;

use super::error::{ArtResult, art_error};

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
}

/// Told of each face before it is drawn, and after. The first says whether it may be drawn.
type DrawingWatch = (fn(&str) -> bool, fn());

static WATCH: OnceLock<DrawingWatch> = OnceLock::new();

/// In a browser a panic cannot be caught, and ends the worker. So the page must know beforehand
/// which face is in hand, to keep the next worker from drawing it.
#[cfg(worker)]
pub fn watch_drawing(begin: fn(&str) -> bool, end: fn()) {
    WATCH.get_or_init(|| (begin, end));
}

/// Runs `draw`, and turns a panic in it into an error. `face` tells this face from any other.
pub fn caught<T>(
    face: impl FnOnce() -> String,
    draw: impl FnOnce() -> ArtResult<T>,
) -> ArtResult<T> {
    if let Some((begin, end)) = WATCH.get() {
        if !begin(&face()) {
            return Err(art_error!("art-stopped-browser"));
        }
        let result = draw();
        end();
        return result;
    }
    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(draw));
    IS_CATCHING.set(was_catching);
    result.unwrap_or_else(|_| Err(art_error!("art-not-drawn")))
}

/// Keeps the text of those panics off the terminal. The hook is the whole process's, so this is for
/// the program to call, and not the library.
pub fn hide_caught_panics() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !IS_CATCHING.get() {
            usual(panic);
        }
    }));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error_and_is_hidden_only_meanwhile() {
        assert!(caught(String::new, || Ok(IS_CATCHING.get())).unwrap());
        let error = caught::<()>(String::new, || panic!("in a decoder")).unwrap_err();
        assert_eq!(error, art_error!("art-not-drawn"));
        assert!(!IS_CATCHING.get());
    }
}
