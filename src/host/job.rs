//! Work that input must not wait for.
//!
//! A job is a request and a reply. A browser's worker takes neither a closure nor shared memory, so
//! those that go to one are serialised. A host with threads hands them over as they are.

use super::{Runner, Storage};
use crate::msg;
use crate::puzzles::SolveControl;
use crate::text::{Message, saving};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::any::Any;
use std::marker::PhantomData;

/// What can be sent to a worker, or back.
pub trait Data: Serialize + DeserializeOwned + Send + 'static {}

impl<T: Serialize + DeserializeOwned + Send + 'static> Data for T {}

/// All that a running job can reach.
pub struct Worker<'a> {
    pub control: &'a SolveControl,
    pub storage: &'a dyn Storage,
    pub runner: &'a dyn Runner,
}

/// A request. Unless it uses the storage, name a new one in `ui::visit_jobs` or its screen's `visit_jobs`.
pub trait Job: Send + 'static {
    type Reply: Send + 'static;

    /// Such a job soon ends by itself. A page runs it in place, since a worker cannot reach its storage.
    const USES_STORAGE: bool = false;

    fn run(self, worker: &Worker) -> Self::Reply;
}

/// Is shown every type of job for a worker, so that a host which sends them as text can read each of them back.
pub trait JobVisitor {
    fn visit<J: Job<Reply: Data> + Data>(&mut self);
}

pub type AnyReply = Box<dyn Any + Send>;
pub type JobEnd = Result<AnyReply, JobFailure>;

/// A job of any type.
pub trait AnyJob: Any + Send {
    fn uses_storage(&self) -> bool;
    fn run_any(self: Box<Self>, worker: &Worker) -> AnyReply;
}

impl<J: Job> AnyJob for J {
    fn uses_storage(&self) -> bool {
        J::USES_STORAGE
    }

    fn run_any(self: Box<Self>, worker: &Worker) -> AnyReply {
        Box::new(self.run(worker))
    }
}

/// Why a job has no reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobFailure {
    NotStarted,
    Panicked,
}

impl From<JobFailure> for Message {
    fn from(failure: JobFailure) -> Message {
        match failure {
            JobFailure::NotStarted => msg!(saving::JOB_NOT_STARTED),
            JobFailure::Panicked => msg!(saving::JOB_PANICKED),
        }
    }
}

/// The host's end of a started job. Dropping it cancels the job.
pub trait JobHandle {
    /// The outcome, if the job has ended. It is taken only once.
    fn poll(&mut self) -> Option<JobEnd>;

    fn wait(self: Box<Self>) -> JobEnd;

    /// Progress from 0 to 1000.
    fn permille(&self) -> u32;
}

/// A started job whose reply is an `R`. Dropping it cancels the job.
pub struct RunningJob<R> {
    handle: Box<dyn JobHandle>,
    reply: PhantomData<R>,
}

impl<R: 'static> RunningJob<R> {
    pub(super) fn new(handle: Box<dyn JobHandle>) -> Self {
        RunningJob { handle, reply: PhantomData }
    }

    fn typed(outcome: JobEnd) -> Result<R, JobFailure> {
        outcome?.downcast().map(|reply| *reply).map_err(|_| JobFailure::Panicked)
    }

    /// The outcome, if the job has ended. After that the job is to be dropped.
    pub fn poll(&mut self) -> Option<Result<R, JobFailure>> {
        self.handle.poll().map(Self::typed)
    }

    /// Takes the outcome of a job that has ended, and empties its slot.
    pub fn take(slot: &mut Option<Self>) -> Option<Result<R, JobFailure>> {
        let outcome = slot.as_mut()?.poll()?;
        *slot = None;
        Some(outcome)
    }

    pub fn wait(self) -> Result<R, JobFailure> {
        Self::typed(self.handle.wait())
    }

    pub fn permille(&self) -> u32 {
        self.handle.permille()
    }
}

impl<T: 'static> RunningJob<Result<T, Message>> {
    /// Like [`RunningJob::take`], for a job that can fail by itself too.
    pub fn take_flat(slot: &mut Option<Self>) -> Option<Result<T, Message>> {
        Some(Self::take(slot)?.unwrap_or_else(|failure| Err(failure.into())))
    }
}
