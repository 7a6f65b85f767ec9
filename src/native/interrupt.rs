//! Ctrl+C during work that has something to clear away.

use crate::puzzles::SolveControl;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const LOOK_EVERY: Duration = Duration::from_millis(20);

/// A signal cancels `control`, and ends the program only once `work` has returned.
pub fn deferring<T>(control: &SolveControl, work: impl FnOnce() -> T) -> T {
    let caught = Arc::new(AtomicUsize::new(0));
    let is_over = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        // Without a handler the signal acts at once, as it does at other times.
        let _ = flag::register_conditional_default(signal, is_over.clone());
        let _ = flag::register_usize(signal, caught.clone(), signal as usize);
    }
    let result = std::thread::scope(|scope| {
        let (running, ended) = mpsc::channel::<()>();
        let caught = &caught;
        let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
            while ended.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
                if caught.load(SeqCst) != 0 {
                    control.cancel();
                }
            }
        });
        let result = work();
        drop(running);
        result
    });
    is_over.store(true, SeqCst);
    if let signal @ 1.. = caught.load(SeqCst) {
        let _ = low_level::emulate_default_handler(signal as i32);
    }
    result
}
