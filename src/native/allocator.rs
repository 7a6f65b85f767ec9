//! Giving the memory of a finished job back to the system.
//!
//! glibc keeps what is freed, and keeps more once it has seen large blocks come and go. The other
//! systems' allocators return large blocks by themselves.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code, reason = "the standard library cannot speak to the allocator")]
mod glibc {
    /// Blocks from this size on are mapped one by one, and an arena keeps no more than this at its end.
    const KEPT_BYTES: i32 = 1 << 20;

    pub fn limit_hoarding() {
        static ONCE: std::sync::Once = std::sync::Once::new();
        // Setting the thresholds stops them from growing. Trimming alone leaves the end of a thread's arena.
        // SAFETY: `mallopt` takes plain numbers, and the allocator's own lock.
        ONCE.call_once(|| unsafe {
            libc::mallopt(libc::M_MMAP_THRESHOLD, KEPT_BYTES);
            libc::mallopt(libc::M_TRIM_THRESHOLD, KEPT_BYTES);
        });
    }

    pub fn release_freed() {
        // SAFETY: it touches only free blocks, under the allocator's own locks.
        unsafe { libc::malloc_trim(0) };
    }
}

/// Runs a job, and returns what that has freed to the system.
pub fn releasing<T>(job: impl FnOnce() -> T) -> T {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    glibc::limit_hoarding();
    let outcome = job();
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    glibc::release_freed();
    outcome
}
