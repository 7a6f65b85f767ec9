//! The first SIGTERM or SIGINT closes the window as its button does. The next ends the program,
//! which may be asking a question that nobody sees, or waiting for a disk that never answers.

use super::queue;
use std::ffi::c_int;
use std::io::Read;
use std::os::fd::IntoRawFd;
use std::sync::atomic::{AtomicI32, Ordering};

/// SIGINT and SIGTERM. POSIX fixes their numbers.
const SIGNALS: [c_int; 2] = [2, 15];
const DEFAULT_ACTION: usize = 0;
const IGNORE: usize = 1;

/// A handler may not call SDL, so it writes to this pipe, and a thread reads it.
static PIPE: AtomicI32 = AtomicI32::new(-1);

unsafe extern "C" {
    fn signal(number: c_int, action: usize) -> usize;
    fn write(file: c_int, bytes: *const u8, count: usize) -> isize;
}

extern "C" fn on_signal(number: c_int) {
    // SAFETY: both calls are allowed in a handler, and the pipe is never closed.
    unsafe {
        signal(number, DEFAULT_ACTION);
        write(PIPE.load(Ordering::SeqCst), &0, 1);
    }
}

/// If it fails, the first signal ends the program.
pub fn watch() -> std::io::Result<()> {
    let (mut reader, writer) = std::io::pipe()?;
    std::thread::Builder::new().name("signals".to_owned()).stack_size(128 << 10).spawn(move || {
        while reader.read_exact(&mut [0]).is_ok() {
            queue::ask_to_quit();
        }
    })?;
    PIPE.store(writer.into_raw_fd(), Ordering::SeqCst);
    for number in SIGNALS {
        // SAFETY: the handler has C's signature. A signal that the parent has us ignore stays ignored.
        unsafe {
            if signal(number, on_signal as extern "C" fn(c_int) as usize) == IGNORE {
                signal(number, IGNORE);
            }
        }
    }
    Ok(())
}
