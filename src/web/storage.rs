//! Files and folders, on a browser's flat map from paths to contents.
//!
//! The path decides where a file lies. Under [`KEPT`] it is in the browser's local storage, and lasts. Any
//! other is in the page's memory: a download under [`DOWNLOADS`], or else a copy of what the user opened.

use super::zip;
use crate::homework::key;
use crate::host::{FileKind, Stat, Storage};
use crate::store::files;
use crate::text::{Message, browser};
use std::any::Any;
use std::cell::RefCell;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// `web/files.js` knows it too.
pub const KEPT: &str = "/quadrille";
pub const DOWNLOADS: &str = "/Downloads";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteFailure {
    Blocked,
    Full,
}

/// A storage that is blocked seems empty.
pub trait FileMap {
    fn paths(&self) -> Vec<String>;
    fn size(&self, path: &str) -> Option<usize>;
    fn read(&self, path: &str) -> Option<Vec<u8>>;
    fn write(&self, path: &str, bytes: &[u8]) -> Result<(), WriteFailure>;
    fn remove(&self, path: &str);
}

pub struct BrowserStorage {
    map: Rc<dyn FileMap>,
    /// A folder is there while it has a file. These were made, and may have none yet.
    folders: RefCell<Vec<PathBuf>>,
    /// What has been written under [`DOWNLOADS`], and has not gone to the user yet.
    downloads: RefCell<Vec<PathBuf>>,
}

fn key(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

impl BrowserStorage {
    pub fn new(map: Rc<dyn FileMap>) -> BrowserStorage {
        let folders = RefCell::new([KEPT, DOWNLOADS].map(PathBuf::from).to_vec());
        BrowserStorage { map, folders, downloads: RefCell::default() }
    }

    pub fn note_written(&self, path: &Path) {
        let mut downloads = self.downloads.borrow_mut();
        if path.starts_with(DOWNLOADS) && !downloads.iter().any(|earlier| earlier == path) {
            downloads.push(path.to_owned());
        }
    }

    /// The file to hand to the user. Browsers refuse many downloads at once, so several files become one archive.
    /// A key must not reach the pupils: it goes alone, and the archive of the rest waits until it is asked for.
    pub fn take_download(&self) -> Option<String> {
        let (keys, others): (Vec<PathBuf>, Vec<PathBuf>) =
            self.downloads.take().into_iter().partition(|path| files::has_extension(path, key::EXTENSION));
        if keys.len() + others.len() < 2 {
            return keys.first().or(others.first()).map(|path| key(path));
        }
        let entry =
            |path: &PathBuf| Some((key(path.strip_prefix(DOWNLOADS).ok()?), self.map.read(&key(path))?));
        let archive = files::archive_of(keys.first().or(others.first())?);
        self.map.write(&key(&archive), &zip::archive(others.iter().filter_map(entry)).ok()?).ok()?;
        Some(key(keys.first().unwrap_or(&archive)))
    }

    /// Every file and made folder at or under `folder`, by its path from there.
    fn under(&self, folder: &Path) -> Vec<PathBuf> {
        let all = self.map.paths().into_iter().map(PathBuf::from).chain(self.folders.borrow().clone());
        // The empty path is the folder of the files that were opened by themselves.
        all.filter_map(|path| {
            Some(path.strip_prefix(folder).ok().filter(|rest| !rest.has_root())?.to_owned())
        })
        .collect()
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let missing = || self.stat(path).err().unwrap_or_else(|| ErrorKind::IsADirectory.into());
        self.map.read(&key(path)).ok_or_else(missing)
    }
}

impl Storage for BrowserStorage {
    fn stat(&self, path: &Path) -> io::Result<Stat> {
        match self.map.size(&key(path)) {
            Some(bytes) => Ok(Stat { kind: FileKind::File, bytes: bytes as u64, is_link: false }),
            None if self.under(path).is_empty() => Err(ErrorKind::NotFound.into()),
            None => Ok(Stat { kind: FileKind::Folder, bytes: 0, is_link: false }),
        }
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.read(path)?)))
    }

    fn list(&self, folder: &Path, limit: usize) -> io::Result<Vec<PathBuf>> {
        if self.stat(folder)?.kind != FileKind::Folder {
            return Err(ErrorKind::NotADirectory.into());
        }
        let under = self.under(folder);
        let names: rustc_hash::FxHashSet<_> = under.iter().filter_map(|rest| rest.iter().next()).collect();
        Ok(names.into_iter().take(limit).map(|name| folder.join(name)).collect())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if path.starts_with(KEPT) && std::str::from_utf8(bytes).is_err() {
            return Err(io::Error::other(Message::from(files::ReadError::NotText)));
        }
        self.map.write(&key(path), bytes).map_err(|failure| {
            io::Error::other(Message::from(match failure {
                WriteFailure::Blocked => browser::STORAGE_BLOCKED,
                WriteFailure::Full => browser::STORAGE_FULL,
            }))
        })?;
        self.note_written(path);
        Ok(())
    }

    fn prepare_folder(&self, folder: &Path) -> io::Result<()> {
        let mut folders = self.folders.borrow_mut();
        if !folders.iter().any(|made| made == folder) {
            folders.push(folder.to_owned());
        }
        Ok(())
    }

    /// A full storage has no room for a second copy, so the first goes before the second comes.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let bytes = self.read(from)?;
        self.remove(from)?;
        self.write(to, &bytes).inspect_err(|_| _ = self.write(from, &bytes))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.stat(path)?;
        self.map.remove(&key(path));
        self.downloads.borrow_mut().retain(|download| download != path);
        Ok(())
    }

    /// A tab reads, merges and writes without a pause, and only the tab in front is played in.
    fn lock(&self, _: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    fn drives(&self) -> Vec<PathBuf> {
        Vec::new()
    }
}
