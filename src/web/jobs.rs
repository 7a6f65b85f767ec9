//! Both ends of a job that runs in a worker.

use super::protocol::{Effect, JobId};
use super::runner::BrowserRunner;
use super::storage::{BrowserStorage, FileMap};
use crate::host::{AnyJob, JobCodec, JobCodecs, JobEnd, JobFailure, JobHandle, Runner, Storage, Worker};
use crate::puzzles::SolveControl;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

fn worker_codecs() -> JobCodecs {
    let mut codecs = JobCodecs::default();
    crate::ui::visit_jobs(&mut codecs);
    codecs
}

/// Runs what an [`Effect::StartJob`] asks for, and gives the reply.
pub fn answer_job(
    codec: usize,
    request: &str,
    files: Rc<dyn FileMap>,
    runner: &dyn Runner,
    on_progress: fn(u32),
) -> Option<String> {
    let control = &SolveControl::telling(on_progress);
    let storage = &BrowserStorage::new(files);
    (worker_codecs().get(codec)?.answer)(request, &Worker { control, storage, runner })
}

#[derive(Default)]
struct JobState {
    outcome: RefCell<Option<JobEnd>>,
    permille: Cell<u32>,
}

struct Handle(Rc<JobState>);

impl JobHandle for Handle {
    fn poll(&mut self) -> Option<JobEnd> {
        self.0.outcome.take()
    }

    /// A page cannot wait for a worker. Only writes are waited for, and those have ended when they start.
    fn wait(self: Box<Self>) -> JobEnd {
        self.0.outcome.take().unwrap_or(Err(JobFailure::NotStarted))
    }

    fn permille(&self) -> u32 {
        self.0.permille.get()
    }
}

struct SentJob {
    id: JobId,
    codec: JobCodec,
    /// It is gone once nobody waits for the job.
    state: Weak<JobState>,
    /// Until the page's script has been told of it.
    start: Option<Effect>,
}

pub struct Jobs {
    codecs: JobCodecs,
    sent: Vec<SentJob>,
    started: u32,
    has_ended_in_page: bool,
}

impl Default for Jobs {
    fn default() -> Jobs {
        Jobs { codecs: worker_codecs(), sent: Vec::new(), started: 0, has_ended_in_page: false }
    }
}

impl Jobs {
    pub fn start(&mut self, job: Box<dyn AnyJob>, storage: &dyn Storage) -> Box<dyn JobHandle> {
        let state = Rc::<JobState>::default();
        if self.send(&*job, &state).is_none() {
            let worker = Worker { control: &SolveControl::default(), storage, runner: &BrowserRunner::IDLE };
            let outcome = job.uses_storage().then(|| job.run_any(&worker));
            state.outcome.replace(Some(outcome.ok_or(JobFailure::NotStarted)));
            self.has_ended_in_page = true;
        }
        Box::new(Handle(state))
    }

    fn send(&mut self, job: &dyn AnyJob, state: &Rc<JobState>) -> Option<()> {
        let number = self.codecs.number_of(job)?;
        let id = JobId(self.started);
        let codec = self.codecs.get(number)?;
        let start = Some(Effect::StartJob { id, codec: number, request: (codec.write_request)(job)? });
        self.sent.push(SentJob { id, codec, state: Rc::downgrade(state), start });
        self.started = self.started.wrapping_add(1);
        Some(())
    }

    pub fn note_progress(&self, id: JobId, permille: u32) {
        if let Some(state) = self.sent.iter().find(|job| job.id == id).and_then(|job| job.state.upgrade()) {
            state.permille.set(permille);
        }
    }

    /// Says whether anybody still waited for it.
    pub fn end(&mut self, id: JobId, reply: Result<String, JobFailure>) -> bool {
        let Some(job) = self.sent.extract_if(.., |job| job.id == id).next() else { return false };
        let read = |reply: String| (job.codec.read_reply)(&reply).ok_or(JobFailure::Panicked);
        job.state.upgrade().map(|state| state.outcome.replace(Some(reply.and_then(read)))).is_some()
    }

    /// Whether a job has ended without a worker, so that a tick is due.
    pub fn take_ended_in_page(&mut self) -> bool {
        std::mem::take(&mut self.has_ended_in_page)
    }

    /// What is to be cancelled, and then what is to be started.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let dropped = self.sent.extract_if(.., |job| job.state.strong_count() == 0);
        let mut effects: Vec<_> =
            dropped.filter(|job| job.start.is_none()).map(|job| Effect::CancelJob(job.id)).collect();
        effects.extend(self.sent.iter_mut().filter_map(|job| job.start.take()));
        effects
    }
}
