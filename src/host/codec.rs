//! Jobs and their replies as text, for a worker that shares no memory with the window.

use super::job::{AnyJob, AnyReply, Data, Job, JobVisitor, Worker};
use std::any::{Any, TypeId};

/// What the two ends know of one type of job. Each function gives `None` for what is not of that type.
#[derive(Clone, Copy)]
pub struct JobCodec {
    job: TypeId,
    pub write_request: fn(&dyn Any) -> Option<String>,
    /// Runs the request, and writes the reply.
    pub answer: fn(&str, &Worker) -> Option<String>,
    pub read_reply: fn(&str) -> Option<AnyReply>,
}

/// The codecs of the jobs that it has been shown. Both ends number them alike, being one program.
#[derive(Default)]
pub struct JobCodecs(Vec<JobCodec>);

impl JobCodecs {
    pub fn number_of(&self, job: &dyn AnyJob) -> Option<usize> {
        self.0.iter().position(|codec| codec.job == (job as &dyn Any).type_id())
    }

    pub fn get(&self, number: usize) -> Option<JobCodec> {
        self.0.get(number).copied()
    }
}

impl JobVisitor for JobCodecs {
    fn visit<J: Job<Reply: Data> + Data>(&mut self) {
        self.0.push(JobCodec {
            job: TypeId::of::<J>(),
            write_request: |job| serde_json::to_string(job.downcast_ref::<J>()?).ok(),
            answer: |request, worker| {
                serde_json::to_string(&serde_json::from_str::<J>(request).ok()?.run(worker)).ok()
            },
            read_reply: |reply| Some(Box::new(serde_json::from_str::<J::Reply>(reply).ok()?)),
        });
    }
}
