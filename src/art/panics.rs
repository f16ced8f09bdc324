//! One odd file must not bring down a server, whatever it does to a decoder.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

use super::error::{ArtError, ArtResult};

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
}

/// Runs `draw`, and turns a panic in it into an error.
pub fn caught<T>(draw: impl FnOnce() -> ArtResult<T>) -> ArtResult<T> {
    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(draw));
    IS_CATCHING.set(was_catching);
    result.unwrap_or_else(|_| Err(ArtError::new("cannot be drawn", "export it as a PNG")))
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
        assert!(caught(|| Ok(IS_CATCHING.get())).unwrap());
        let error = caught::<()>(|| panic!("in a decoder")).unwrap_err();
        assert_eq!(error.cause.to_string(), "cannot be drawn");
        assert!(!IS_CATCHING.get());
    }
}
