//! A host with no threads and no clock. Its jobs run when the test says so, and those that a
//! browser would give to a worker travel as text.

use super::fake_runner::FakeRunner;
use super::memory_disk::{HOME, MemoryDisk};
use quadrille::game::Depth;
use quadrille::host::{
    AnyJob, Folders, Host, JobCodec, JobCodecs, JobEnd, JobFailure, JobHandle, Platform, Runner, Storage,
    Worker,
};
use quadrille::puzzles::{SeededRng, SolveControl};
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

/// Small, so that a random maze is soon given up.
const SOLVER_MEMORY: usize = 8 << 20;

enum Request {
    InPlace(Box<dyn AnyJob>),
    AsText(JobCodec, String),
}

struct SentJob {
    disk: MemoryDisk,
    runner: FakeRunner,
    /// Until it has run.
    request: RefCell<Option<Request>>,
    failure: Option<JobFailure>,
    memory: usize,
    outcome: RefCell<Option<JobEnd>>,
}

impl SentJob {
    fn run(&self) {
        let Some(request) = self.request.take() else { return };
        let runner = &self.runner.reading(&self.disk, &MemoryDisk::path("work"));
        let worker = Worker { control: &SolveControl::with_memory(self.memory), storage: &self.disk, runner };
        let reply = || match request {
            Request::InPlace(job) => Ok(job.run_any(&worker)),
            Request::AsText(codec, text) => {
                Ok((codec.read_reply)(&(codec.answer)(&text, &worker).unwrap()).unwrap())
            }
        };
        self.outcome.replace(Some(self.failure.map_or_else(reply, Err)));
    }
}

struct Handle(Rc<SentJob>);

impl JobHandle for Handle {
    fn poll(&mut self) -> Option<JobEnd> {
        self.0.outcome.take()
    }

    fn wait(self: Box<Self>) -> JobEnd {
        self.0.run();
        self.0.outcome.take().unwrap()
    }

    fn permille(&self) -> u32 {
        0
    }
}

pub struct MemoryHost {
    pub disk: MemoryDisk,
    pub platform: Platform,
    pub locales: Vec<String>,
    pub runner: FakeRunner,
    /// What becomes of the jobs that are started from now on.
    pub job_failure: Cell<Option<JobFailure>>,
    /// Whether brief searches get so little memory that every level is too hard for them.
    pub starves_brief_searches: Cell<bool>,
    folders: Folders,
    rng: RefCell<SeededRng>,
    codecs: JobCodecs,
    /// A job whose handle has been dropped is cancelled.
    waiting: RefCell<Vec<Weak<SentJob>>>,
    /// Of the searches that have been started, in order.
    searches: RefCell<Vec<Depth>>,
}

impl MemoryHost {
    pub fn new(disk: &MemoryDisk) -> MemoryHost {
        let [data, config, working, program] = ["data", "config", "work", "program"].map(MemoryDisk::path);
        let mut codecs = JobCodecs::default();
        quadrille::ui::visit_jobs(&mut codecs);
        MemoryHost {
            disk: disk.clone(),
            platform: Platform::Desktop,
            locales: Vec::new(),
            runner: FakeRunner::sandboxed(),
            job_failure: Cell::new(None),
            starves_brief_searches: Cell::new(false),
            folders: Folders {
                data,
                config,
                working,
                home: Some(HOME.into()),
                program: Some(program),
                system: vec!["/etc/quadrille".into()],
            },
            rng: RefCell::new(SeededRng::new(1)),
            codecs,
            waiting: RefCell::default(),
            searches: RefCell::default(),
        }
    }

    /// One of a lab's computers, with its own data and settings.
    pub fn at_desk(disk: &MemoryDisk, number: usize) -> MemoryHost {
        let mut host = MemoryHost::new(disk);
        let desk = MemoryDisk::path(&format!("desk-{number}"));
        (host.folders.data, host.folders.config) = (desk.join("data"), desk.join("config"));
        host.rng.replace(SeededRng::new(number as u64));
        host
    }

    /// Runs the waiting jobs that are `chosen`, oldest first, and says whether there were any.
    pub fn run_jobs_where(&self, mut chosen: impl FnMut() -> bool) -> bool {
        let mut waiting = self.waiting.borrow_mut();
        waiting.retain(|job| job.upgrade().is_some_and(|job| job.request.borrow().is_some()));
        waiting.iter().filter_map(Weak::upgrade).filter(|_| chosen()).map(|job| job.run()).count() > 0
    }

    /// The depths that the jobs have named which were started since the last call.
    pub fn take_searches(&self) -> Vec<Depth> {
        self.searches.take()
    }

    pub fn run_jobs(&self) -> bool {
        self.run_jobs_where(|| true)
    }
}

impl Host for MemoryHost {
    fn platform(&self) -> Platform {
        self.platform
    }

    fn storage(&self) -> &dyn Storage {
        &self.disk
    }

    fn folders(&self) -> &Folders {
        &self.folders
    }

    fn runner(&self) -> &dyn Runner {
        &self.runner
    }

    fn locales(&self) -> Vec<String> {
        self.locales.clone()
    }

    fn seed(&self) -> u64 {
        self.rng.borrow_mut().next_u64()
    }

    fn start_any(&self, job: Box<dyn AnyJob>) -> Box<dyn JobHandle> {
        let request = if job.uses_storage() {
            Request::InPlace(job)
        } else {
            let number = self.codecs.number_of(&*job).expect("every job is named in a visit_jobs");
            let codec = self.codecs.get(number).unwrap();
            Request::AsText(codec, (codec.write_request)(&*job).unwrap())
        };
        let is_named = |depth: &Depth| matches!(&request, Request::AsText(_, text) if text.contains(&serde_json::to_string(depth).unwrap()));
        self.searches
            .borrow_mut()
            .extend([Depth::Brief, Depth::AnyFinish, Depth::Proof].into_iter().filter(is_named));
        let is_starved = self.starves_brief_searches.get() && is_named(&Depth::Brief);
        let sent = Rc::new(SentJob {
            disk: self.disk.clone(),
            runner: self.runner.clone(),
            request: RefCell::new(Some(request)),
            failure: self.job_failure.get(),
            memory: if is_starved { 0 } else { SOLVER_MEMORY },
            outcome: RefCell::default(),
        });
        self.waiting.borrow_mut().push(Rc::downgrade(&sent));
        Box::new(Handle(sent))
    }
}
