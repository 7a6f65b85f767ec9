//! What a front end supplies.

use super::{AnyJob, Job, JobHandle, Runner, RunningJob, Storage, Worker};
use crate::puzzles::SolveControl;
use std::path::PathBuf;

/// Milliseconds since the start. Time comes with each input, so nothing reads a clock.
pub type Millis = u64;

#[derive(Clone, Debug)]
pub struct Folders {
    /// Games and records.
    pub data: PathBuf,
    pub config: PathBuf,
    /// Where the program was started, and where the file chooser starts.
    pub working: PathBuf,
    pub home: Option<PathBuf>,
    /// Where the program's own file lies.
    pub program: Option<PathBuf>,
    /// Where settings for all users of the computer may lie, the most important first.
    pub system: Vec<PathBuf>,
}

/// What kind of front end the game runs in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Desktop,
    /// It cannot reach the user's folders. A file that is opened is a copy that lasts until the page is
    /// closed, and what is written into the working folder is downloaded.
    Browser,
}

pub trait Host {
    fn platform(&self) -> Platform {
        Platform::Desktop
    }

    fn storage(&self) -> &dyn Storage;

    fn folders(&self) -> &Folders;

    fn runner(&self) -> &dyn Runner;

    /// The user's languages as locale names, the most wanted first.
    fn locales(&self) -> Vec<String>;

    /// An environment variable.
    fn variable(&self, _name: &str) -> Option<String> {
        None
    }

    /// Whether [`Host::register_file_types`] would make a double click open homework, as it does not yet.
    fn can_register_file_types(&self) -> bool {
        false
    }

    fn register_file_types(&self) -> std::io::Result<()> {
        Err(std::io::ErrorKind::Unsupported.into())
    }

    /// A new random number.
    fn seed(&self) -> u64;

    /// Starts a job in the background. The front end sends a tick when it ends, however it ends.
    fn start_any(&self, job: Box<dyn AnyJob>) -> Box<dyn JobHandle>;
}

impl dyn Host + '_ {
    pub fn start<J: Job>(&self, job: J) -> RunningJob<J::Reply> {
        RunningJob::new(self.start_any(Box::new(job)))
    }

    /// A new seed that is short enough to print and to type.
    pub fn short_seed(&self) -> u64 {
        self.seed() % 1_000_000
    }

    /// Runs a job on this thread: one that is quick, or that has to be waited for anyway.
    pub fn run_now<J: Job>(&self, job: J) -> J::Reply {
        job.run(&Worker { control: &SolveControl::default(), storage: self.storage(), runner: self.runner() })
    }
}

/// The part of a host that works in the background, for those who need no more of it.
#[derive(Clone, Copy)]
pub struct Jobs<'a>(&'a dyn Host);

impl<'a> Jobs<'a> {
    pub fn of(host: &'a dyn Host) -> Jobs<'a> {
        Jobs(host)
    }

    pub fn start<J: Job>(self, job: J) -> RunningJob<J::Reply> {
        self.0.start(job)
    }

    pub fn seed(self) -> u64 {
        self.0.seed()
    }

    pub fn short_seed(self) -> u64 {
        self.0.short_seed()
    }
}
