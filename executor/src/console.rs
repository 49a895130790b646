//! On Windows the game opens no console of its own, so its commands print to that of whoever ran them.

use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

#[expect(unsafe_code, reason = "the standard library has no call for it")]
pub fn join_the_callers() {
    // SAFETY: it takes no pointer. With no console to join it fails, and output that is redirected stays so.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
