//! Keeps glibc from holding on to memory that the game has freed.

/// Once a large block has been freed, glibc serves later ones from a heap that it cannot shrink.
/// A software renderer's buffers then cost 40 MB more. Naming the thresholds turns that off.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "no safe crate wraps `mallopt`")]
pub fn return_large_blocks() {
    // SAFETY: it takes only numbers, and is called before any other thread starts.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 4 << 20);
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn return_large_blocks() {}
