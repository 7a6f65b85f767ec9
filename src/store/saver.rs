//! Keeping files up to date in the background, and knowing at every moment which of them are not.
//!
//! Contents stay here until a write of them has succeeded. What fails is tried again, and so is a
//! file that could not be read.

use super::document::LoadError;
use super::files;
use super::stored::{FileReply, ReadFile, SharedFolder, Stored, WriteFile};
use crate::host::{Host, JobFailure, Millis, RunningJob};
use crate::msg;
use crate::text::{Message, files as files_text, lab, saving};
use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

/// After a write begins, further changes gather for this long. It leaves most of a second for the disk.
const WRITE_DEBOUNCE: Millis = 150;
const RETRY_DELAY: Millis = 2000;
/// A larger file is read in the background, so that the window need not wait for it.
const QUICK_BYTES: u64 = 2 << 20;

enum Transfer<S: Stored> {
    Reading(RunningJob<FileReply<Option<S::Loaded>>>),
    Writing(S, RunningJob<FileReply<PathBuf>>),
}

struct FileState<S: Stored> {
    path: PathBuf,
    /// The one that `path` is in, if any.
    shared: Option<SharedFolder>,
    /// See [`WriteFile::users_lock`]. The owner of such a file tells of its failures.
    users_lock: Option<PathBuf>,
    base: S,
    /// Newer than anything that is being written.
    unwritten: Option<S>,
    transfer: Option<Transfer<S>>,
    /// The window has yet to see what the file holds.
    is_unread: bool,
    /// What was read, until it is taken or goes out of date.
    loaded: Option<S::Loaded>,
    /// Why the last write failed, until one succeeds.
    failure: Option<Message>,
    /// Why the last read failed, until one succeeds.
    read_failure: Option<Message>,
    started_at: Option<Millis>,
    /// When the next transfer may start. `None` waits for a change: trying again would be no use.
    due: Option<Millis>,
    notices: Vec<Message>,
}

impl<S: Stored> FileState<S> {
    fn finish_reading(&mut self, outcome: Result<FileReply<Option<S::Loaded>>, JobFailure>, now: Millis) {
        let name = files::name_of(&self.path);
        self.read_failure = None;
        match self.unpack(outcome) {
            // It was read without the window's latest change. It is read again after that is written.
            Ok(_) if self.unwritten.is_some() => {}
            Ok(loaded) => {
                self.loaded = loaded;
                self.is_unread = false;
            }
            Err(LoadError::Newer(_)) => {
                self.is_unread = false;
                self.notices.push(msg!(files_text::LEFT_NEWER, name));
            }
            Err(error) => {
                self.due = Some(now + RETRY_DELAY);
                self.read_failure = Some(msg!(saving::UNREAD, name, Message::from(error)));
            }
        }
    }

    fn finish_writing(&mut self, written: S, outcome: Result<FileReply<PathBuf>, JobFailure>, now: Millis) {
        let (failure, due) = match self.unpack(outcome) {
            Ok(path) => {
                // It stays at its fallback, so that two copies do not take turns at being the newer.
                if let Some(left) = self.shared.take_if(|shared| !path.starts_with(&shared.path)) {
                    self.notices.push(msg!(lab::KEPT_HERE, left.path.display().to_string()));
                }
                self.path = path;
                self.base = written;
                self.failure = None;
                return;
            }
            Err(error) if self.users_lock.is_some() => (error.into(), Some(now + RETRY_DELAY)),
            Err(LoadError::Newer(_)) => (msg!(files_text::LEFT_NEWER, files::name_of(&self.path)), None),
            Err(error) => (msg!(files_text::CANNOT_SAVE, Message::from(error)), Some(now + RETRY_DELAY)),
        };
        self.failure = Some(failure);
        self.due = due;
        self.unwritten.get_or_insert(written);
    }

    fn unpack<T>(&mut self, outcome: Result<FileReply<T>, JobFailure>) -> Result<T, LoadError> {
        let FileReply { result, set_aside } = outcome.map_err(|failure| LoadError::Io(failure.into()))?;
        self.notices.extend(set_aside);
        result
    }

    fn write_job(&self, mine: &S) -> WriteFile<S> {
        WriteFile {
            path: self.path.clone(),
            base: self.base.clone(),
            mine: mine.clone(),
            shared: self.shared.clone(),
            users_lock: self.users_lock.clone(),
        }
    }
}

/// A [`FileState`] of any contents.
trait AnyFileState {
    /// Returns what the player should be told.
    fn update(&mut self, now: Millis, host: &dyn Host) -> Vec<Message>;
    fn flush(&mut self, now: Millis, host: &dyn Host);
    fn deadline(&self) -> Option<Millis>;
    fn is_written(&self) -> bool;
    /// Why it is not saved, and whether it is the player's work.
    fn failure(&self) -> Option<(Message, bool)>;
    fn read_failure(&self) -> Option<Message>;
}

impl<S: Stored> AnyFileState for FileState<S> {
    fn update(&mut self, now: Millis, host: &dyn Host) -> Vec<Message> {
        match self.transfer.take() {
            Some(Transfer::Reading(mut job)) => match job.poll() {
                Some(outcome) => self.finish_reading(outcome, now),
                None => self.transfer = Some(Transfer::Reading(job)),
            },
            Some(Transfer::Writing(written, mut job)) => match job.poll() {
                Some(outcome) => self.finish_writing(written, outcome, now),
                None => self.transfer = Some(Transfer::Writing(written, job)),
            },
            None => {}
        }
        if self.deadline().is_some_and(|due| due <= now) {
            self.transfer = Some(match self.unwritten.take() {
                Some(mine) => {
                    let job = host.start(self.write_job(&mine));
                    Transfer::Writing(mine, job)
                }
                None => Transfer::Reading(host.start(ReadFile::<S>::new(self.path.clone()))),
            });
            self.started_at = Some(now);
            self.due = Some(now + WRITE_DEBOUNCE);
        }
        std::mem::take(&mut self.notices)
    }

    fn flush(&mut self, now: Millis, host: &dyn Host) {
        if let Some(Transfer::Writing(written, job)) =
            self.transfer.take_if(|transfer| matches!(transfer, Transfer::Writing(..)))
        {
            self.finish_writing(written, job.wait(), now);
        }
        if let Some(mine) = self.unwritten.take() {
            // A read that is under way would miss this write.
            self.transfer = None;
            let outcome = host.run_now(self.write_job(&mine));
            self.finish_writing(mine, Ok(outcome), now);
        }
    }

    /// The end of a transfer brings a tick by itself.
    fn deadline(&self) -> Option<Millis> {
        if self.transfer.is_none() && (self.unwritten.is_some() || self.is_unread) { self.due } else { None }
    }

    fn is_written(&self) -> bool {
        self.unwritten.is_none() && !matches!(self.transfer, Some(Transfer::Writing(..)))
    }

    fn failure(&self) -> Option<(Message, bool)> {
        if self.users_lock.is_some() {
            return None;
        }
        Some((self.failure.clone()?, S::IS_WORK))
    }

    fn read_failure(&self) -> Option<Message> {
        self.read_failure.clone()
    }
}

/// The owner's end of a file that the [`Saver`] keeps up to date, or of no file at all.
pub struct StoredFile<S: Stored>(Option<Rc<RefCell<FileState<S>>>>);

impl<S: Stored> StoredFile<S> {
    /// It gives nothing and keeps nothing.
    pub fn nowhere() -> Self {
        StoredFile(None)
    }

    /// What the file holds, once. That comes late if it could not be read at first, and then has
    /// all that was stored meanwhile in it. The owner must have stored its latest change.
    pub fn take_loaded(&self) -> Option<S::Loaded> {
        let mut state = self.0.as_ref()?.borrow_mut();
        let loaded = state.loaded.take()?;
        state.base = S::of(&loaded);
        Some(loaded)
    }

    pub fn is_nowhere(&self) -> bool {
        self.0.is_none()
    }

    /// Whether no contents are waiting to be written.
    pub fn is_written(&self) -> bool {
        self.0.as_ref().is_none_or(|state| state.borrow().is_written())
    }

    /// Why the last write failed, until one succeeds.
    pub fn failure(&self) -> Option<Message> {
        self.0.as_ref()?.borrow().failure.clone()
    }

    /// Stops trying to write what is safe elsewhere.
    pub fn abandon(&self) {
        if let Some(mut state) = self.0.as_ref().map(|state| state.borrow_mut()) {
            state.unwritten = None;
            state.transfer = None;
            state.failure = None;
        }
    }

    pub fn is_unread(&self) -> bool {
        self.0.as_ref().is_some_and(|state| state.borrow().is_unread)
    }

    pub fn store(&self, contents: S) {
        let Some(mut state) = self.0.as_ref().map(|state| state.borrow_mut()) else { return };
        state.is_unread |= state.loaded.take().is_some();
        state.unwritten = Some(contents);
        state.due = Some(state.started_at.map_or(0, |started| started + WRITE_DEBOUNCE));
    }
}

/// What the player should be told about the files.
#[derive(Debug, Default)]
pub struct FileNews {
    pub alerts: Vec<Message>,
    /// Earlier alerts that no longer hold.
    pub withdrawn: Vec<Message>,
    /// Says that a trouble is over.
    pub good: Option<Message>,
}

/// Dropping it writes what is left.
pub struct Saver {
    host: Rc<dyn Host>,
    files: Vec<Rc<RefCell<dyn AnyFileState>>>,
    now: Millis,
    /// The failures that the player has been told of, and that still hold.
    reported: Vec<Message>,
    /// It holds for the files that are opened from now on.
    pub shared: Option<SharedFolder>,
}

impl Saver {
    pub fn new(host: Rc<dyn Host>) -> Saver {
        Saver { host, files: Vec::new(), now: 0, reported: Vec::new(), shared: None }
    }

    /// A file that is not read. `initial` is what its owner starts from.
    pub fn create<S: Stored>(&mut self, path: PathBuf, initial: S) -> StoredFile<S> {
        let state = Rc::new(RefCell::new(FileState {
            shared: self.shared.clone().filter(|shared| path.starts_with(&shared.path)),
            path,
            users_lock: None,
            base: initial,
            unwritten: None,
            transfer: None,
            is_unread: false,
            loaded: None,
            failure: None,
            read_failure: None,
            started_at: None,
            due: Some(0),
            notices: Vec::new(),
        }));
        self.files.push(state.clone());
        StoredFile(Some(state))
    }

    /// A file of the user's that holds `contents`. See [`WriteFile::users_lock`].
    pub fn adopt<S: Stored>(&mut self, path: PathBuf, lock: PathBuf, contents: S) -> StoredFile<S> {
        let file = self.create(path, contents);
        if let Some(state) = &file.0 {
            let mut state = state.borrow_mut();
            state.users_lock = Some(lock);
            state.shared = None;
        }
        file
    }

    /// A file that is read now if it can be, and otherwise as soon as it can.
    pub fn open<S: Stored>(&mut self, path: PathBuf, initial: S) -> StoredFile<S> {
        let is_large = self.host.storage().stat(&path).is_ok_and(|stat| stat.bytes > QUICK_BYTES);
        let file = self.create(path.clone(), initial);
        if let Some(mut state) = file.0.as_ref().map(|state| state.borrow_mut()) {
            state.is_unread = true;
            if !is_large {
                state.finish_reading(Ok(self.host.run_now(ReadFile::<S>::new(path))), self.now);
            }
        }
        file
    }

    /// Starts what is due. A failure is told each time that it begins.
    pub fn update(&mut self, now: Millis) -> FileNews {
        self.now = now;
        // The file of a player who has left stays until it is written.
        self.files.retain(|file| Rc::strong_count(file) > 1 || !file.borrow().is_written());
        let mut alerts: Vec<Message> =
            self.files.iter().flat_map(|file| file.borrow_mut().update(now, &*self.host)).collect();
        // A drive that has gone takes every file with it, and naming one of them says enough.
        let unread = self.files.iter().find_map(|file| file.borrow().read_failure());
        let unwritten = self.files.iter().filter_map(|file| Some(file.borrow().failure()?.0));
        let failures: Vec<Message> = unread.into_iter().chain(unwritten).collect();
        alerts.extend(failures.iter().filter(|failure| !self.reported.contains(failure)).cloned());
        let mut withdrawn = std::mem::replace(&mut self.reported, failures);
        withdrawn.retain(|failure| !self.reported.contains(failure));
        FileNews { alerts, withdrawn, good: None }
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.files.iter().filter_map(|file| file.borrow().deadline()).min()
    }

    /// Tries once more to write everything, and waits for it.
    pub fn flush(&mut self) {
        self.files.iter().for_each(|file| file.borrow_mut().flush(self.now, &*self.host));
    }

    /// Why some of the player's work is not stored, if a write of it has failed.
    pub fn unsaved(&self) -> Option<Message> {
        self.files
            .iter()
            .find_map(|file| file.borrow().failure().filter(|(_, is_work)| *is_work))
            .map(|(why, _)| why)
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.flush();
    }
}
