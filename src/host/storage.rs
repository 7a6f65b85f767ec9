//! Files and folders.

use std::any::Any;
use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    File,
    Folder,
    /// A pipe or a device, whose reader may wait for ever.
    Other,
}

/// What a path leads to, through any link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stat {
    pub kind: FileKind,
    pub bytes: u64,
    pub is_link: bool,
}

pub trait Seekable: Read + Seek {}

impl<T: Read + Seek> Seekable for T {}

/// Any call may fail, once or for good. Only `NotFound` means that nothing is there.
pub trait Storage {
    fn stat(&self, path: &Path) -> io::Result<Stat>;

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// For an archive. A disk reads only the parts that are asked for.
    fn open_seekable(&self, path: &Path) -> io::Result<Box<dyn Seekable>> {
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(self.stat(path)?.bytes as usize)?;
        self.open(path)?.read_to_end(&mut bytes)?;
        Ok(Box::new(Cursor::new(bytes)))
    }

    /// At most `limit` of a folder's entries, in any order.
    fn list(&self, folder: &Path, limit: usize) -> io::Result<Vec<PathBuf>>;

    /// Creates or replaces a file, unless it is write-protected. A failure leaves the old one whole.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Creates a folder of the game's own with its parents, and clears what killed writes left in it.
    fn prepare_folder(&self, folder: &Path) -> io::Result<()>;

    /// Lets every account that may write in the folder around `path` write there too, where it can.
    fn share(&self, _path: &Path) {}

    /// Lets other accounts read a file, whatever this one's defaults are.
    fn let_others_read(&self, _path: &Path) {}

    /// Whether `path` lies where the system is set to mount a drive, and has not.
    fn is_unmounted(&self, _path: &Path) -> bool {
        false
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// A number that changes when the file is written, where the disk keeps one.
    fn write_stamp(&self, _path: &Path) -> Option<u64> {
        None
    }

    /// Keeps other windows from locking `path` until the result is dropped, where the disk can.
    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>>;

    /// The same place, whatever the working folder is later.
    fn absolute(&self, path: &Path) -> PathBuf;

    /// Where each disk begins: drive letters, sticks and network drives.
    fn drives(&self) -> Vec<PathBuf>;
}

impl dyn Storage + '_ {
    pub fn is_folder(&self, path: &Path) -> bool {
        self.stat(path).is_ok_and(|stat| stat.kind == FileKind::Folder)
    }

    pub fn is_file(&self, path: &Path) -> bool {
        self.stat(path).is_ok_and(|stat| stat.kind == FileKind::File)
    }

    /// False only if it is certain that nothing is there.
    pub fn may_exist(&self, path: &Path) -> bool {
        !self.stat(path).is_err_and(|error| is_absence(&error))
    }
}

fn is_absence(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::NotFound
            | io::ErrorKind::NotADirectory
            | io::ErrorKind::InvalidFilename
            | io::ErrorKind::InvalidInput
    )
}
