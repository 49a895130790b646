//! The engine and the glTF reader panic on some bad input. This turns that into an error.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static EXPECTING_PANIC: Cell<bool> = const { Cell::new(false) };
}

/// Runs a library call that panics on bad input, and returns the panic's message instead.
pub(crate) fn without_panic<T>(call: impl FnOnce() -> T) -> Result<T, String> {
    static QUIETEN: Once = Once::new();
    QUIETEN.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !EXPECTING_PANIC.get() {
                report(panic);
            }
        }));
    });
    let outer = EXPECTING_PANIC.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(call));
    EXPECTING_PANIC.set(outer);
    result.map_err(|panic| {
        let text = panic.downcast_ref::<&str>().map(|text| (*text).to_owned());
        text.or_else(|| panic.downcast_ref::<String>().cloned()).unwrap_or_default()
    })
}

/// From here until the `without_panic` that this is inside returns, a panic is a fault of the game's
/// own, and is printed with its place.
pub(crate) fn report_panics() {
    EXPECTING_PANIC.set(false);
}
