//! The machine, as the game sees it: files, background jobs, the locale and randomness.
//!
//! Nothing outside `native` reaches these in any other way. So `web`, or a test, can supply its own.

mod codec;
mod job;
mod machine;
mod runner;
mod storage;

pub use codec::{JobCodec, JobCodecs};
pub use job::{AnyJob, AnyReply, Data, Job, JobEnd, JobFailure, JobHandle, JobVisitor, RunningJob, Worker};
pub use machine::{Folders, Host, Jobs, Millis, Platform};
pub use runner::{
    CODE_FILE, EMPTY_PROGRAM, Ending, Limits, NotRunnable, Program, RunInput, RunOutput, Runnable, Runner,
};
pub use storage::{FileKind, Seekable, Stat, Storage};
