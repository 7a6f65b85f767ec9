//! Reading and writing one of the game's own files, beside other windows that do the same.
//!
//! A window remembers the *base*: its own contents as they were when it last read or wrote the
//! file. To write, it locks the file and reads it. If that is still the base, it is replaced.
//! Otherwise another window has written meanwhile, or the file could not be read at the start, and
//! only this window's changes since the base are put into it.

use super::document::LoadError;
use super::files::{self, ReadError};
use crate::host::{Job, Storage, Worker};
use crate::msg;
use crate::text::{Message, files as files_text, homework, saving};
use std::io::{self, ErrorKind};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

/// The most bytes of a stored file.
pub const STORED_LIMIT: usize = 64 << 20;
/// How many numbered names are tried beside a file.
const NAME_LIMIT: u32 = 1000;

/// The contents of a kind of file. Copies should be cheap.
pub trait Stored: Clone + Send + 'static {
    /// What reading gives: the contents, with whatever checking them has worked out.
    type Loaded: Send + 'static;

    /// Whether it is worth a question before quitting while it is unsaved.
    const IS_WORK: bool = true;

    fn read(text: &str) -> Result<Self::Loaded, LoadError>;

    fn of(loaded: &Self::Loaded) -> Self;

    fn to_text(&self) -> String;

    /// `theirs` with the changes that lead from `base` to `self`. `None` if one file cannot hold
    /// both; `self` then goes into a numbered file beside it.
    fn merge(&self, base: &Self, theirs: Self) -> Option<Self>;

    /// What must be kept elsewhere, to be added later to a file that holds `base`.
    fn news_since(&self, _base: &Self) -> Self {
        self.clone()
    }
}

pub struct FileReply<T> {
    pub result: Result<T, LoadError>,
    /// Says that a damaged file was renamed to make way.
    pub set_aside: Option<Message>,
}

pub struct ReadFile<S>(PathBuf, PhantomData<S>);

impl<S> ReadFile<S> {
    pub fn new(path: PathBuf) -> Self {
        ReadFile(path, PhantomData)
    }
}

impl<S: Stored> Job for ReadFile<S> {
    /// `None` if there is no file.
    type Reply = FileReply<Option<S::Loaded>>;

    const USES_STORAGE: bool = true;

    fn run(self, worker: &Worker) -> Self::Reply {
        let mut access = Access { storage: worker.storage, path: self.0, set_aside: None };
        let result = match access.read(S::read) {
            // Under the lock it is judged again, since another window may have replaced it by now.
            Err(LoadError::Damaged(_) | LoadError::TooLarge(_)) => {
                access.lock().and_then(|_lock| access.read_or_set_aside(S::read))
            }
            result => result,
        };
        FileReply { result, set_aside: access.set_aside }
    }
}

/// A folder on a shared drive, in which other accounts write too.
#[derive(Clone, Debug)]
pub struct SharedFolder {
    pub path: PathBuf,
    /// Where its files go, under the same names, when they cannot be written.
    pub fallback: Option<PathBuf>,
}

pub struct WriteFile<S: Stored> {
    pub path: PathBuf,
    pub base: S,
    pub mine: S,
    /// The one that `path` is in, if any.
    pub shared: Option<SharedFolder>,
    /// For a file that is the user's, in a folder that is not the game's: the lock to take in place of
    /// one beside it. Such a file is only ever brought up to date, never made, renamed or replaced.
    pub users_lock: Option<PathBuf>,
}

impl<S: Stored> Job for WriteFile<S> {
    /// The file that holds the contents now.
    type Reply = FileReply<PathBuf>;

    const USES_STORAGE: bool = true;

    fn run(self, worker: &Worker) -> Self::Reply {
        let mut access = Access { storage: worker.storage, path: self.path.clone(), set_aside: None };
        let mut result = match &self.users_lock {
            Some(lock) => self.update(&access, lock),
            None => self.write(&self.path, self.shared.as_ref(), &self.mine, &mut access),
        };
        if let (Err(LoadError::Io(_)), Some(spare)) = (&result, self.fallback_path()) {
            result = self.write(&spare, None, &self.mine.news_since(&self.base), &mut access).or(result);
        }
        FileReply { result: result.map(|()| access.path), set_aside: access.set_aside }
    }
}

impl<S: Stored> WriteFile<S> {
    fn update(&self, access: &Access, lock: &Path) -> Result<(), LoadError> {
        let prepare = |file: &Path| file.parent().map(|folder| access.storage.prepare_folder(folder));
        // The user's file is still written where the game's own folder is out of reach.
        let is_lockable = prepare(lock).is_some_and(|made| made.is_ok());
        let _lock = is_lockable.then(|| access.storage.lock(lock)).transpose().map_err(io_error)?;
        let theirs = access.read(S::read)?.ok_or_else(|| LoadError::Io(files_text::NOT_FOUND.into()))?;
        let merged = self.mine.merge(&self.base, S::of(&theirs)).ok_or_else(|| msg!(homework::REPLACED))?;
        // The folder is there, so this only clears what a killed write has left.
        prepare(&self.path);
        access.storage.write(&self.path, merged.to_text().as_bytes()).map_err(io_error)
    }

    fn fallback_path(&self) -> Option<PathBuf> {
        let shared = self.shared.as_ref()?;
        Some(shared.fallback.as_ref()?.join(self.path.strip_prefix(&shared.path).ok()?))
    }

    /// `first` is written if there is no file yet.
    fn write(
        &self,
        path: &Path,
        shared: Option<&SharedFolder>,
        first: &S,
        access: &mut Access,
    ) -> Result<(), LoadError> {
        let storage = access.storage;
        let folder = path.parent().unwrap_or(path);
        let share = |path: &Path| {
            if shared.is_some_and(|shared| path != shared.path) {
                storage.share(path);
            }
        };
        if let Some(shared) = shared {
            // A drive that has gone must not be made up again on this computer.
            storage.stat(&shared.path).map_err(io_error)?;
        }
        storage.prepare_folder(folder).map_err(io_error)?;
        share(folder);
        access.path = path.to_owned();
        for number in 2..NAME_LIMIT {
            let _lock = access.lock()?;
            share(&lock_path(&access.path));
            // The base's own text needs no second check, which for a save would replay every move.
            let changed = |text: &str| (text != self.base.to_text()).then(|| S::read(text)).transpose();
            let merged = match access.read_or_set_aside(changed)? {
                Some(Some(theirs)) => self.mine.merge(&self.base, S::of(&theirs)),
                Some(None) => Some(self.mine.clone()),
                None => Some(first.clone()),
            };
            if let Some(merged) = merged {
                storage.write(&access.path, merged.to_text().as_bytes()).map_err(io_error)?;
                share(&access.path);
                return Ok(());
            }
            access.path = numbered(path, number);
        }
        Err(LoadError::Io(msg!(files_text::CROWDED_FOLDER, NAME_LIMIT)))
    }
}

/// `draft-2.txt` for `draft.txt`.
fn numbered(path: &Path, number: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    path.with_file_name(name).with_extension(path.extension().unwrap_or_default())
}

pub(super) fn lock_path(path: &Path) -> PathBuf {
    path.with_extension("lock")
}

/// Renames a locked file that was read and cannot be used, and says so. Any other error is passed on.
pub(super) fn set_aside(storage: &dyn Storage, path: &Path, error: LoadError) -> Result<Message, LoadError> {
    let (ending, phrase, cause) = match error {
        LoadError::TooLarge(cause) => ("too-large", saving::SET_ASIDE_WHOLE, cause),
        LoadError::Damaged(cause) => ("damaged", files_text::SET_ASIDE, cause),
        LoadError::Io(_) | LoadError::Newer(_) => return Err(error),
    };
    let name = files::name_of(path);
    let mut names = (1..NAME_LIMIT).map(|number| path.with_file_name(format!("{name}.{ending}-{number}")));
    let aside = names.find(|aside| !storage.may_exist(aside)).ok_or_else(|| LoadError::Io(cause.clone()))?;
    storage.rename(path, &aside).map_err(io_error)?;
    Ok(msg!(phrase, files::name_of(&aside), cause))
}

fn io_error(error: io::Error) -> LoadError {
    LoadError::Io(files::explain(&error))
}

struct Access<'a> {
    storage: &'a dyn Storage,
    path: PathBuf,
    set_aside: Option<Message>,
}

impl Access<'_> {
    fn lock(&self) -> Result<impl Sized + use<>, LoadError> {
        self.storage.lock(&lock_path(&self.path)).map_err(io_error)
    }

    fn read<T>(&self, read: impl FnOnce(&str) -> Result<T, LoadError>) -> Result<Option<T>, LoadError> {
        match files::read_plain_file(self.storage, &self.path, STORED_LIMIT) {
            Ok(text) => read(&text).map(Some),
            Err(ReadError::Io(error))
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            Err(ReadError::Io(error)) => Err(io_error(error)),
            Err(error @ ReadError::TooLarge { .. }) => Err(LoadError::TooLarge(error.into())),
            Err(error) => Err(LoadError::Damaged(error.into())),
        }
    }

    /// Only a file that was read and found damaged is renamed, so that play can go on and nothing of
    /// it is lost. The file must be locked.
    fn read_or_set_aside<T>(
        &mut self,
        read: impl FnOnce(&str) -> Result<T, LoadError>,
    ) -> Result<Option<T>, LoadError> {
        self.read(read).or_else(|error| {
            self.set_aside = Some(set_aside(self.storage, &self.path, error)?);
            Ok(None)
        })
    }
}
