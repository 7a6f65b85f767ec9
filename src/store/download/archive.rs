//! One ZIP as a tree of files, with the limits that keep a hostile one harmless.

use crate::host::{FileKind, Seekable, Stat};
use crate::msg;
use crate::store::files;
use crate::text::{Message, download};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use zip::ZipArchive;

/// How many ZIPs may lie one within the other.
const NESTING_LIMIT: usize = 3;
const ENTRY_LIMIT: usize = 100_000;
/// Of one file, which is unpacked into memory. A ZIP within a ZIP is such a file.
const FILE_LIMIT: u64 = 64 << 20;
/// What may be unpacked from the outermost ZIP, and from each one in it. So one pupil cannot use it all.
const UNPACKED_LIMITS: [u64; 2] = [8 << 30, 256 << 20];
/// What listing an entry counts as.
const ENTRY_BYTES: u64 = 1 << 10;
const DEEPEST: usize = 40;

struct Entry {
    stat: Stat,
    /// In the ZIP. A folder needs none.
    index: usize,
}

pub struct Archive {
    zip: RefCell<ZipArchive<Box<dyn Seekable>>>,
    entries: BTreeMap<PathBuf, Entry>,
    outer: Option<Rc<Archive>>,
    unpacked: Cell<u64>,
}

fn refusal(cause: impl Into<Message>) -> io::Error {
    io::Error::other(cause.into())
}

/// A path that stays inside the archive on every system, whatever the entry calls itself.
fn enclosed(name: &str) -> PathBuf {
    let parts = name.split(['/', '\\']).filter(|part| !part.trim_matches(['.', ' ']).is_empty());
    parts.take(DEEPEST).map(|part| part.replace(|c: char| c == ':' || c.is_control(), "_")).collect()
}

impl Archive {
    /// `outer` is the archive that it lies in.
    pub fn open(mut source: Box<dyn Seekable>, outer: Option<Rc<Archive>>) -> io::Result<Archive> {
        if outer.as_ref().is_some_and(|outer| outer.depth() == NESTING_LIMIT) {
            return Err(refusal(msg!(download::TOO_DEEP, NESTING_LIMIT)));
        }
        // Counting them takes no memory, as listing them would.
        let counted = zip::unstable::read::ZipIterable::try_new(&mut source, Default::default());
        if counted.map_err(|_| refusal(download::DAMAGED))?.len() > ENTRY_LIMIT {
            return Err(refusal(msg!(download::TOO_MANY_FILES, ENTRY_LIMIT)));
        }
        let zip = ZipArchive::new(source).map_err(|_| refusal(download::DAMAGED))?;
        let mut entries = BTreeMap::new();
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(|_| refusal(download::DAMAGED))?;
            let name = entry.name().map_err(|_| refusal(download::DAMAGED))?;
            let path = enclosed(&name);
            for folder in path.ancestors().skip(usize::from(!name.ends_with(['/', '\\']))) {
                let stat = Stat { kind: FileKind::Folder, bytes: 0, is_link: false };
                if entries.insert(folder.to_owned(), Entry { stat, index }).is_some() {
                    break;
                }
            }
            let stat = Stat { kind: FileKind::File, bytes: entry.size(), is_link: entry.is_symlink() };
            entries.entry(path).or_insert(Entry { stat, index });
            if entries.len() > 2 * ENTRY_LIMIT {
                return Err(refusal(msg!(download::TOO_MANY_FILES, ENTRY_LIMIT)));
            }
        }
        let archive = Archive { zip: RefCell::new(zip), entries, outer, unpacked: Cell::new(0) };
        archive.count_unpacked(ENTRY_BYTES * archive.entries.len() as u64)?;
        Ok(archive)
    }

    fn depth(&self) -> usize {
        1 + self.outer.as_ref().map_or(0, |outer| outer.depth())
    }

    fn count_unpacked(&self, bytes: u64) -> io::Result<()> {
        let limit = UNPACKED_LIMITS[usize::from(self.outer.is_some())];
        if self.unpacked.get() + bytes > limit {
            return Err(refusal(msg!(download::UNPACKS_TO_TOO_MUCH, limit >> 20)));
        }
        self.unpacked.set(self.unpacked.get() + bytes);
        self.outer.as_ref().map_or(Ok(()), |outer| outer.count_unpacked(bytes))
    }

    pub fn stat(&self, path: &Path) -> io::Result<Stat> {
        self.entries.get(path).map(|entry| entry.stat).ok_or_else(|| ErrorKind::NotFound.into())
    }

    /// The paths in a folder, from the archive's top.
    pub fn list(&self, folder: &Path) -> impl Iterator<Item = &PathBuf> {
        let below = self.entries.range(folder.to_owned()..).map(|(path, _)| path);
        below
            .take_while(move |path| path.starts_with(folder))
            .filter(move |path| path.parent() == Some(folder))
    }

    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let Stat { kind, bytes: size, .. } = self.stat(path)?;
        if kind == FileKind::Folder {
            return Err(ErrorKind::IsADirectory.into());
        } else if size > FILE_LIMIT {
            return Err(refusal(files::ReadError::TooLarge { limit: FILE_LIMIT as usize }));
        }
        self.count_unpacked(size)?;
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(size as usize)?;
        let mut zip = self.zip.borrow_mut();
        let file = zip.by_index(self.entries[path].index).map_err(|_| refusal(download::LOCKED))?;
        // Its stated size may be a lie. Reading past the end checks its sum.
        match file.take(size + 1).read_to_end(&mut bytes) {
            Ok(read) if read as u64 == size => Ok(bytes),
            _ => Err(refusal(download::DAMAGED)),
        }
    }
}
