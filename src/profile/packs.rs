//! The folders that were opened as packs, whoever was playing, and the latest of them as it was last read.
//!
//! It is read in the background, since its drive may be slow or gone. While it cannot be read there is
//! no pack, and nothing is said or forgotten.

use crate::host::{Host, RunningJob};
use crate::store::AutoSaved;
use crate::store::pack::{Pack, PackFolder};
use crate::store::recent_packs::RecentPacks;
use crate::text::Message;
use std::path::Path;
use std::rc::Rc;

pub struct Packs {
    recent: AutoSaved<RecentPacks>,
    /// What `latest` or `reading` is of.
    folder: Option<PackFolder>,
    latest: Option<Rc<Pack>>,
    reading: Option<RunningJob<Result<Pack, Message>>>,
}

impl Packs {
    pub(super) fn new(recent: AutoSaved<RecentPacks>) -> Packs {
        Packs { recent, folder: None, latest: None, reading: None }
    }

    /// The latest first.
    pub fn recent(&self) -> &[PackFolder] {
        self.recent.folders()
    }

    pub fn latest(&self) -> Option<&Rc<Pack>> {
        self.latest.as_ref()
    }

    pub fn open(&mut self, pack: Pack) {
        self.recent.change(|recent| recent.add(pack.folder.clone()));
        self.folder = Some(pack.folder.clone());
        self.latest = Some(Rc::new(pack));
        self.reading = None;
    }

    pub fn forget(&mut self, path: &Path) {
        self.recent.change(|recent| recent.forget(path));
    }

    /// Learns soon of what has changed in the latest pack's folder.
    pub fn read_again(&mut self, host: &dyn Host) {
        self.reading = self.folder.clone().map(|folder| host.start(folder));
    }

    pub(super) fn update(&mut self, host: &dyn Host) {
        self.recent.take_late_read();
        if self.folder.as_ref() != self.recent().first() {
            self.folder = self.recent().first().cloned();
            self.latest = None;
            self.read_again(host);
        }
        if let Some(outcome) = RunningJob::take(&mut self.reading) {
            let read = outcome.ok().and_then(Result::ok);
            if read.as_ref() != self.latest.as_deref() {
                self.latest = read.map(Rc::new);
            }
        }
    }
}
