//! Work on a thread of its own, so that input never waits for it.

use crate::puzzles::SolveControl;
use std::sync::{Arc, mpsc};

/// Wakes the window's loop from another thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Dropping a task cancels it.
#[derive(Debug)]
pub struct Task<T> {
    control: Arc<SolveControl>,
    result: mpsc::Receiver<T>,
}

impl<T: Send + 'static> Task<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&SolveControl) -> T + Send + 'static) -> Task<T> {
        let (sender, result) = mpsc::channel();
        let (control, waker) = (Arc::new(SolveControl::default()), waker.clone());
        let shared = control.clone();
        // If no thread can be had, the sender is dropped and `poll` reports the task as lost.
        let _ = std::thread::Builder::new().name("solver".to_owned()).spawn(move || {
            if !shared.is_cancelled() && sender.send(work(&shared)).is_ok() {
                waker();
            }
        });
        Task { control, result }
    }

    /// Takes the result out of a finished task, and empties its slot. A lost task has no result.
    pub fn poll(slot: &mut Option<Task<T>>) -> Option<T> {
        let received = slot.as_ref()?.result.try_recv();
        if !matches!(received, Err(mpsc::TryRecvError::Empty)) {
            *slot = None;
        }
        received.ok()
    }

    /// Progress from 0 to 1000.
    pub fn permille(&self) -> u32 {
        self.control.permille()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}
