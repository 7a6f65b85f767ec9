//! Giving the memory of a finished job back to the system.
//!
//! glibc keeps what is freed, and keeps more once it has seen large blocks come and go. The other
//! systems' allocators return large blocks by themselves.

#![allow(unsafe_code, reason = "the standard library cannot speak to the allocator")]

/// For a process that starts jobs and then lives on, as the window does.
pub fn keep_heap_small() {
    // SAFETY: `mallopt` takes plain numbers, and the allocator's own lock.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        const KEPT_BYTES: i32 = 128 << 10;
        // Each thread would reserve 64 MiB of address space.
        libc::mallopt(libc::M_ARENA_MAX, 1);
        // Setting the thresholds stops them from growing.
        libc::mallopt(libc::M_MMAP_THRESHOLD, KEPT_BYTES);
        libc::mallopt(libc::M_TRIM_THRESHOLD, KEPT_BYTES);
    }
}

/// Runs a job, and returns what that has freed to the system.
pub fn releasing<T>(job: impl FnOnce() -> T) -> T {
    let reply = job();
    // SAFETY: it touches only free blocks, under the allocator's own locks.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::malloc_trim(0);
    }
    reply
}
