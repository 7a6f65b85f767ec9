//! The homework that a window has open. Every move goes into the pupil's own file.
//!
//! While that file cannot be written, or lies in a temporary folder, a spare copy in the data folder
//! keeps the work. The spare is joined with the file when that is next opened, and is removed once the
//! file has all of it. A browser cannot write into the pupil's file, so there the spare is all there is.

use super::hand_in_folder;
use super::last_homework::HomeworkPaths;
use super::task::Task;
use super::work::Work;
use crate::host::{Host, Platform, Storage};
use crate::msg;
use crate::store::files;
use crate::store::{FileNews, Saver, StoredFile};
use crate::text::{Message, homework};
use std::path::{Path, PathBuf};

/// Where browsers and mail programs put an attachment that is opened without being saved.
const TEMPORARY_FOLDERS: [&str; 6] =
    ["tmp", "temp", ".cache", "inetcache", "temporary internet files", "content.outlook"];

/// How much of the work the lab's hand-in folder is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandInState {
    Nothing,
    Outdated,
    Current,
}

pub struct OpenHomework {
    work: Work,
    paths: HomeworkPaths,
    file: StoredFile<Work>,
    spare: StoredFile<Work>,
    is_temporary: bool,
    /// Whether the spare copy may exist.
    has_spare: bool,
    /// Whether the spare has been given the latest work.
    is_spare_current: bool,
    /// What the pupil has been told about where the work is, while it holds.
    told: Option<Message>,
    /// What was last put into the hand-in folder, or found there.
    handed_in: Option<Work>,
}

pub(super) fn spare_path(data: &Path, work: &Work) -> PathBuf {
    data.join("homework").join(work.own_file_name())
}

/// A data folder that is itself in the temporary folder would keep nothing for longer.
fn is_temporary(file: &Path, data: &Path) -> bool {
    let is_named = |folder: &Path| TEMPORARY_FOLDERS.contains(&&*files::name_of(folder).to_lowercase());
    file.ancestors().skip(1).any(|folder| is_named(folder) && !data.starts_with(folder))
}

impl OpenHomework {
    /// `stored` is what `file` holds, or last held.
    pub(super) fn open(file: PathBuf, stored: Work, saver: &mut Saver, host: &dyn Host) -> Self {
        let data = &host.folders().data;
        let paths = HomeworkPaths { file, spare: spare_path(data, &stored) };
        let is_spare_itself = paths.file == paths.spare;
        let kept = Work::open(host.storage(), &paths.spare)
            .ok()
            .filter(|kept| !is_spare_itself && kept.is_copy_of(&stored));
        let work = kept.as_ref().and_then(|kept| Some(Work { open: kept.open, ..stored.join(kept)? }));
        let is_in_browser = host.platform() == Platform::Browser;
        let mut homework = OpenHomework {
            has_spare: work.is_some(),
            work: work.unwrap_or_else(|| stored.clone()),
            is_temporary: !is_in_browser && is_temporary(&paths.file, data),
            spare: saver.create(paths.spare.clone(), kept.unwrap_or_else(|| stored.clone())),
            file: match is_spare_itself || is_in_browser {
                true => StoredFile::nowhere(),
                false => saver.adopt(paths.file.clone(), paths.spare.with_extension("lock"), stored),
            },
            is_spare_current: true,
            told: None,
            handed_in: None,
            paths,
        };
        if homework.has_spare || is_in_browser {
            homework.store();
        }
        homework
    }

    /// What was open when the program ended. The spare copy stands in for a file that is out of reach.
    pub(super) fn find(paths: &HomeworkPaths, storage: &dyn Storage) -> Result<Work, Message> {
        Work::open(storage, &paths.file).or_else(|cause| {
            Work::open(storage, &paths.spare).map_err(|_| files::in_file(&paths.file, cause))
        })
    }

    pub fn work(&self) -> &Work {
        &self.work
    }

    pub(super) fn paths(&self) -> &HomeworkPaths {
        &self.paths
    }

    pub(super) fn set_task(&mut self, index: usize, task: Task) {
        self.work.tasks[index] = task;
        self.store();
    }

    /// Adds what was done in `other`, if that is a copy of this homework.
    pub(super) fn take_over(&mut self, other: &Work) {
        if let Some(joined) = self.work.join(other).filter(|joined| *joined != self.work) {
            self.work = joined;
            self.store();
        }
    }

    /// Makes it the task that resumes.
    pub(super) fn turn_to(&mut self, index: usize) {
        if std::mem::replace(&mut self.work.open, index) != index {
            self.store();
        }
    }

    fn store(&mut self) {
        self.file.store(self.work.clone());
        self.is_spare_current = false;
    }

    fn needs_spare(&self) -> bool {
        self.is_temporary || self.file.is_nowhere() || self.file.failure().is_some()
    }

    /// The file that has the latest work.
    pub fn place(&self) -> &Path {
        if self.needs_spare() && self.has_spare { &self.paths.spare } else { &self.paths.file }
    }

    /// Whether [`OpenHomework::place`] has all of the work.
    pub fn is_saved(&self) -> bool {
        if self.needs_spare() {
            self.is_spare_current && self.spare.is_written()
        } else {
            self.file.is_written()
        }
    }

    /// Whether the last write of the spare copy has failed.
    pub fn has_failed_to_keep(&self) -> bool {
        self.spare.failure().is_some()
    }

    /// Why the work is kept in the spare copy, if it is.
    pub fn trouble(&self) -> Option<Message> {
        let unwritten = self.file.failure().map(|cause| Message::from(homework::UNWRITTEN).then(cause));
        unwritten.or_else(|| self.is_temporary.then(|| homework::TEMPORARY.into()))
    }

    /// Keeps or removes the spare copy, as the writes so far have gone.
    pub(super) fn update_spare(&mut self, storage: &dyn Storage) {
        if self.needs_spare() {
            if !std::mem::replace(&mut self.is_spare_current, true) {
                self.spare.store(self.work.clone());
                self.has_spare = true;
            }
        } else if self.has_spare && self.file.is_written() {
            if self.spare.failure().is_some() {
                self.spare.abandon();
            }
            if self.spare.is_written() {
                self.has_spare = false;
                // Another window may have put work there that only the next opening will join.
                let is_spent = |kept: Work| self.work.join(&kept).is_some_and(|joined| joined == self.work);
                if Work::open(storage, &self.paths.spare).is_ok_and(is_spent) {
                    let _ = storage.remove(&self.paths.spare);
                }
            }
        }
    }

    /// Tells where the work is, once it has been put into the spare copy and when it is back.
    pub(super) fn tell(&mut self, news: &mut FileNews) {
        let is_kept = self.told.is_some() || self.spare.is_written();
        let is_aside =
            self.trouble().is_some() && self.has_spare && is_kept && self.spare.failure().is_none();
        if is_aside == self.told.is_some() {
            return;
        }
        news.withdrawn.extend(self.told.take());
        if is_aside {
            let phrase = if self.file.failure().is_some() {
                homework::KEPT_UNWRITTEN
            } else {
                homework::KEPT_TEMPORARY
            };
            self.told = Some(msg!(phrase, self.paths.spare.to_string_lossy().into_owned()));
            news.alerts.extend(self.told.clone());
        } else if self.trouble().is_none() {
            news.good = Some(homework::MERGED_BACK.into());
        }
    }

    /// Everything must have been flushed. The file is tried no more: its next opening joins the spare.
    pub(super) fn close(self) -> FileNews {
        self.file.abandon();
        FileNews { withdrawn: Vec::from_iter(self.told), ..FileNews::default() }
    }

    /// With what other windows and desks have saved meanwhile.
    pub(super) fn latest(&self, storage: &dyn Storage) -> Work {
        let copies = [&self.paths.file, &self.paths.spare]
            .into_iter()
            .filter_map(|path| Work::open(storage, path).ok());
        copies.fold(self.work.clone(), |work, copy| work.join(&copy).unwrap_or(work))
    }

    /// A folder that cannot be read counts as empty.
    pub(super) fn look_for_hand_in(&mut self, folder: &Path, storage: &dyn Storage) {
        let copy = Work::open(storage, &folder.join(self.work.own_file_name())).ok();
        self.handed_in = copy.filter(|copy| copy.is_copy_of(&self.work));
    }

    pub(super) fn hand_in_state(&self, folder: &Path) -> HandInState {
        match &self.handed_in {
            _ if self.place().parent() == Some(folder) => HandInState::Current,
            Some(copy) if self.work.has_more_than(copy) => HandInState::Outdated,
            Some(_) => HandInState::Current,
            None => HandInState::Nothing,
        }
    }

    pub(super) fn hand_in(&mut self, folder: &Path, host: &dyn Host) -> Result<PathBuf, Message> {
        let work = self.latest(host.storage());
        let is_there = self.paths.file.parent() == Some(folder);
        let path = if is_there { self.paths.file.clone() } else { folder.join(work.own_file_name()) };
        let copy = hand_in_folder::copy(&work, path, host);
        let is_in_browser = host.platform() == Platform::Browser;
        // After a failure, nothing is known of the folder any more. A download does not need the copy.
        self.handed_in = (copy.is_ok() || is_in_browser).then(|| self.work.clone());
        match copy {
            Err(cause) if !is_in_browser && hand_in_folder::keep_waiting(&work, host) => {
                Err(cause.then(homework::HANDED_IN_LATER))
            }
            copy => copy,
        }
    }

    /// The name under which the teacher handed the file out, without its ending.
    pub fn name(&self) -> String {
        self.paths.file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }
}
