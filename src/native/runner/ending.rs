//! Saying how a program ended.

use super::usage::{Exit, Fault};
use crate::host::{Ending, Limits};
use crate::msg;
use crate::text::running;

/// What the languages' libraries print when they are refused memory.
const OUT_OF_MEMORY: [&str; 8] = [
    "MemoryError",
    "OutOfMemory",
    "Out of memory",
    "out of memory",
    "std::bad_alloc",
    "memory allocation of",
    "Runtime error 203",
    "Cannot allocate memory",
];

/// The same, when they are refused a thread. Java calls that a lack of memory too.
const OUT_OF_THREADS: [&str; 3] =
    ["unable to create native thread", "create new native thread", "start new thread"];

pub fn disk_limit(limits: &Limits) -> Ending {
    Ending::Crashed(msg!(running::DISK_LIMIT, limits.disk_mib))
}

pub fn of_exit(exit: Exit, stderr: &[u8], limits: &Limits) -> Ending {
    let complaint = String::from_utf8_lossy(&stderr[stderr.len().saturating_sub(4096)..]);
    match exit {
        Exit::Status(0) => Ending::Exited(0),
        Exit::OutOfMemory => Ending::MemoryLimit(limits.memory_mib),
        _ if OUT_OF_THREADS.iter().any(|mark| complaint.contains(mark)) => {
            Ending::Crashed(msg!(running::THREAD_LIMIT))
        }
        _ if OUT_OF_MEMORY.iter().any(|mark| complaint.contains(mark)) => {
            Ending::MemoryLimit(limits.memory_mib)
        }
        _ if complaint.contains("File too large") => disk_limit(limits),
        Exit::Status(status) => Ending::Exited(status),
        Exit::Fault(Fault::BadAddress) => Ending::Crashed(msg!(running::BAD_ADDRESS)),
        Exit::Fault(Fault::Arithmetic) => Ending::Crashed(msg!(running::ARITHMETIC)),
        Exit::Fault(Fault::Aborted) => Ending::Crashed(msg!(running::ABORTED)),
        #[cfg(unix)]
        Exit::Fault(Fault::FileTooLarge) => disk_limit(limits),
        Exit::Fault(Fault::Other(number)) => Ending::Crashed(msg!(running::ENDED_BY_SYSTEM, number)),
    }
}
