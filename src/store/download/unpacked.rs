//! A storage in which every ZIP is a folder. Nothing is unpacked to a disk.

use super::archive::Archive;
use super::platforms::MoodleName;
use crate::host::{FileKind, Stat, Storage};
use crate::store::files::{self, name_of};
use std::any::Any;
use std::cell::RefCell;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

const FOLDER: Stat = Stat { kind: FileKind::Folder, bytes: 0, is_link: false };

pub fn is_zip(path: &Path) -> bool {
    files::has_extension(path, "zip")
}

/// It is for reading. A ZIP that cannot be used is a folder that cannot be listed.
///
/// In Moodle's flat download, what the names of one pupil's files begin with is a folder too, so that a
/// program finds its modules under their own names.
pub struct Unpacked<'a> {
    storage: &'a dyn Storage,
    /// The archive that was used last, and those around it.
    open: RefCell<Vec<(PathBuf, Rc<Archive>)>>,
}

impl<'a> Unpacked<'a> {
    pub fn new(storage: &'a dyn Storage) -> Unpacked<'a> {
        Unpacked { storage, open: RefCell::default() }
    }

    /// The innermost archive around a path, and the path in it.
    fn around<'p>(&self, path: &'p Path) -> io::Result<Option<(Rc<Archive>, &'p Path)>> {
        for outer in path.ancestors().skip(1).filter(|outer| is_zip(outer)) {
            if let Some(archive) = self.archive(outer)? {
                return Ok(Some((archive, path.strip_prefix(outer).unwrap_or(path))));
            }
        }
        Ok(None)
    }

    /// `None` for a folder whose name only ends as an archive's does.
    fn archive(&self, path: &Path) -> io::Result<Option<Rc<Archive>>> {
        if let Some((_, archive)) = self.open.borrow().iter().find(|(open, _)| open == path) {
            return Ok(Some(archive.clone()));
        } else if self.packed_stat(path)?.kind != FileKind::File {
            return Ok(None);
        }
        self.open.borrow_mut().retain(|(open, _)| path.starts_with(open));
        let archive = Rc::new(match self.around(path)? {
            Some((outer, inside)) => Archive::open(Box::new(Cursor::new(outer.read(inside)?)), Some(outer))?,
            None => Archive::open(Box::new(io::BufReader::new(self.storage.open_seekable(path)?)), None)?,
        });
        self.open.borrow_mut().push((path.to_owned(), archive.clone()));
        Ok(Some(archive))
    }

    /// An archive is a file here.
    fn packed_stat(&self, path: &Path) -> io::Result<Stat> {
        match self.around(path)? {
            Some((archive, inside)) => archive.stat(inside),
            None => self.storage.stat(path),
        }
    }

    fn is_flat_folder(&self, path: &Path) -> bool {
        MoodleName::of(path).is_some_and(|name| name.folder == name_of(path) && name.folder.ends_with('_'))
            && self.packed_stat(path).is_err()
    }

    /// The path with each of Moodle's flat folders joined to the name after it.
    fn stored(&self, path: &Path) -> PathBuf {
        let mut stored = PathBuf::new();
        for part in path {
            if self.is_flat_folder(&stored) {
                stored.as_mut_os_string().push(part)
            } else {
                stored.push(part)
            }
        }
        stored
    }

    fn names_in(&self, stored: &Path, limit: usize) -> io::Result<Vec<PathBuf>> {
        let name = |path: &PathBuf| PathBuf::from(path.file_name().unwrap_or_default());
        let whole = if is_zip(stored) { self.archive(stored)? } else { None };
        if let Some(archive) = whole {
            Ok(archive.list(Path::new("")).take(limit).map(name).collect())
        } else if self.is_flat_folder(stored) {
            let start = name_of(stored);
            let beside = self.names_in(stored.parent().unwrap_or(stored), usize::MAX)?;
            Ok(beside
                .iter()
                .filter_map(|other| other.to_str()?.strip_prefix(&start))
                .map(PathBuf::from)
                .collect())
        } else if let Some((archive, inside)) = self.around(stored)? {
            archive.stat(inside)?;
            Ok(archive.list(inside).take(limit).map(name).collect())
        } else {
            Ok(self.storage.list(stored, limit)?.iter().map(name).collect())
        }
    }
}

impl Storage for Unpacked<'_> {
    fn stat(&self, path: &Path) -> io::Result<Stat> {
        let stored = self.stored(path);
        if self.is_flat_folder(&stored) {
            return Ok(FOLDER);
        }
        let stat = self.packed_stat(&stored)?;
        let is_archive = stat.kind == FileKind::File && is_zip(path);
        Ok(if is_archive { Stat { is_link: stat.is_link, ..FOLDER } } else { stat })
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        let stored = self.stored(path);
        match self.around(&stored)? {
            Some((archive, inside)) => Ok(Box::new(Cursor::new(archive.read(inside)?))),
            None => self.storage.open(&stored),
        }
    }

    fn list(&self, folder: &Path, limit: usize) -> io::Result<Vec<PathBuf>> {
        Ok(self.names_in(&self.stored(folder), limit)?.iter().map(|name| folder.join(name)).collect())
    }

    /// A file in an archive has the stamp of the outermost.
    fn write_stamp(&self, path: &Path) -> Option<u64> {
        let stored = self.stored(path);
        let archive = stored.ancestors().filter(|outer| is_zip(outer) && self.storage.is_file(outer)).last();
        self.storage.write_stamp(archive.unwrap_or(&stored))
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        self.storage.absolute(path)
    }

    fn drives(&self) -> Vec<PathBuf> {
        self.storage.drives()
    }

    fn write(&self, _: &Path, _: &[u8]) -> io::Result<()> {
        Err(ErrorKind::ReadOnlyFilesystem.into())
    }

    fn prepare_folder(&self, _: &Path) -> io::Result<()> {
        Err(ErrorKind::ReadOnlyFilesystem.into())
    }

    fn rename(&self, _: &Path, _: &Path) -> io::Result<()> {
        Err(ErrorKind::ReadOnlyFilesystem.into())
    }

    fn remove(&self, _: &Path) -> io::Result<()> {
        Err(ErrorKind::ReadOnlyFilesystem.into())
    }

    fn lock(&self, _: &Path) -> io::Result<Box<dyn Any>> {
        Err(ErrorKind::ReadOnlyFilesystem.into())
    }
}
