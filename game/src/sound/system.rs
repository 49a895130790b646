//! Keeps the system's sound library quiet, and the engine away from it.

#[cfg(target_os = "linux")]
pub(crate) use alsa::{keep_engine_off_the_device, keep_quiet};

#[cfg(not(target_os = "linux"))]
pub(crate) fn keep_quiet() {}

#[cfg(not(target_os = "linux"))]
pub(crate) fn keep_engine_off_the_device() {}

#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "no safe crate wraps these calls of ALSA's")]
mod alsa {
    use alsa_sys::*;
    use std::ffi::{c_char, c_int};
    use std::ptr::null_mut;

    /// With no device, ALSA prints several lines of its own. This holds for the calling thread.
    pub fn keep_quiet() {
        type Text = *const c_char;
        extern "C" fn ignore(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: *mut __va_list_tag) {
        }
        // SAFETY: the handler reads none of its arguments.
        unsafe { snd_lib_error_set_local(Some(ignore)) };
    }

    /// The engine opens a stream with its window, has no switch for that, and would play silence
    /// into it. This takes the default device out of this process's copy of ALSA's settings.
    /// A stream that is already open goes on.
    pub fn keep_engine_off_the_device() {
        keep_quiet();
        let (mut settings, mut device) = (null_mut(), null_mut());
        // SAFETY: each pointer is used only after ALSA has filled it in, and while the settings are
        // held. Only the main thread opens devices, and an open stream does not read the settings.
        unsafe {
            if snd_config_update_ref(&mut settings) >= 0 {
                if snd_config_search(settings, c"pcm.default".as_ptr(), &mut device) >= 0 {
                    snd_config_delete(device);
                }
                snd_config_unref(settings);
            }
        }
    }
}
