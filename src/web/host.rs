//! The machine, as far as a browser shows it.

use super::jobs::Jobs;
use super::protocol::Setup;
use super::runner::BrowserRunner;
use super::storage::{BrowserStorage, DOWNLOADS, FileMap, KEPT};
use crate::host::{AnyJob, Folders, Host, JobHandle, Platform, Runner, Storage};
use crate::puzzles::SeededRng;
use std::cell::RefCell;
use std::rc::Rc;

pub struct BrowserHost {
    pub storage: BrowserStorage,
    pub jobs: RefCell<Jobs>,
    folders: Folders,
    locales: Vec<String>,
    rng: RefCell<SeededRng>,
}

impl BrowserHost {
    pub fn new(setup: &Setup, files: Rc<dyn FileMap>) -> BrowserHost {
        BrowserHost {
            storage: BrowserStorage::new(files),
            jobs: RefCell::default(),
            folders: Folders {
                data: KEPT.into(),
                config: KEPT.into(),
                working: DOWNLOADS.into(),
                home: None,
                program: None,
                system: Vec::new(),
            },
            locales: setup.locales.clone(),
            rng: RefCell::new(SeededRng::new(setup.seed)),
        }
    }
}

impl Host for BrowserHost {
    fn platform(&self) -> Platform {
        Platform::Browser
    }

    fn storage(&self) -> &dyn Storage {
        &self.storage
    }

    fn folders(&self) -> &Folders {
        &self.folders
    }

    fn runner(&self) -> &dyn Runner {
        &BrowserRunner::IDLE
    }

    fn locales(&self) -> Vec<String> {
        self.locales.clone()
    }

    fn seed(&self) -> u64 {
        self.rng.borrow_mut().next_u64()
    }

    fn start_any(&self, job: Box<dyn AnyJob>) -> Box<dyn JobHandle> {
        self.jobs.borrow_mut().start(job, &self.storage)
    }
}
