//! Jobs on threads of their own.

use super::{Disk, NativeRunner, allocator};
use crate::host::{AnyJob, JobEnd, JobFailure, JobHandle, Worker};
use crate::puzzles::SolveControl;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

/// Wakes the window's loop from another thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

struct JobThread {
    control: Arc<SolveControl>,
    outcome: Receiver<JobEnd>,
}

fn run(job: Box<dyn AnyJob>, control: &SolveControl) -> JobEnd {
    // A job owns all that it changes, so its panic leaves nothing half done behind.
    catch_unwind(AssertUnwindSafe(|| {
        job.run_any(&Worker { control, storage: &Disk, runner: NativeRunner::shared() })
    }))
    .map_err(|_| JobFailure::Panicked)
}

pub fn start(job: Box<dyn AnyJob>, waker: Waker) -> Box<dyn JobHandle> {
    let control = Arc::new(SolveControl::default());
    let (sender, outcome) = mpsc::channel();
    let finish = move |outcome| {
        if sender.send(outcome).is_ok() {
            waker();
        }
    };
    // The job follows its thread by a channel, so that it comes back if there is no thread.
    let (hand_over, inbox) = mpsc::channel();
    let shared = control.clone();
    let finish_there = finish.clone();
    let _ = std::thread::Builder::new().name("job".to_owned()).spawn(move || {
        if let Ok(job) = inbox.recv() {
            finish_there(allocator::releasing(|| run(job, &shared)));
        }
    });
    if let Err(mpsc::SendError(job)) = hand_over.send(job) {
        finish(if job.uses_storage() { run(job, &control) } else { Err(JobFailure::NotStarted) });
    }
    Box::new(JobThread { control, outcome })
}

impl JobHandle for JobThread {
    fn poll(&mut self) -> Option<JobEnd> {
        self.outcome.try_recv().ok()
    }

    fn wait(self: Box<Self>) -> JobEnd {
        self.outcome.recv().unwrap_or(Err(JobFailure::Panicked))
    }

    fn permille(&self) -> u32 {
        self.control.permille()
    }
}

impl Drop for JobThread {
    fn drop(&mut self) {
        self.control.cancel();
    }
}
