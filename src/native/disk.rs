//! The real file system.

use super::drives;
use crate::host::{FileKind, Seekable, Stat, Storage};
use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Files being written have this prefix until they are whole.
const UNFINISHED: &str = ".unfinished-";
/// An unfinished file this old belongs to no living window, even if a server's clock is hours off.
const ABANDONED: Duration = Duration::from_secs(2 * 24 * 60 * 60);
/// A window that holds a lock for longer has been stopped, and must not stop the others.
const LOCK_WAIT: Duration = Duration::from_secs(5);
const LOCK_POLL: Duration = Duration::from_millis(2);
const HELD_TRIES: usize = 20;
const HELD_PAUSE: Duration = Duration::from_millis(25);
/// Linux gives up after as many links.
const LINK_LIMIT: usize = 40;

pub struct Disk;

impl Storage for Disk {
    fn stat(&self, path: &Path) -> io::Result<Stat> {
        let own = fs::symlink_metadata(path)?;
        let is_link = own.is_symlink();
        let target = if is_link { fs::metadata(path)? } else { own };
        let kind = match (target.is_file(), target.is_dir()) {
            (true, _) => FileKind::File,
            (_, true) => FileKind::Folder,
            _ => FileKind::Other,
        };
        Ok(Stat { kind, bytes: target.len(), is_link })
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(patiently(|| File::open(path))?))
    }

    fn open_seekable(&self, path: &Path) -> io::Result<Box<dyn Seekable>> {
        Ok(Box::new(patiently(|| File::open(path))?))
    }

    fn list(&self, folder: &Path, limit: usize) -> io::Result<Vec<PathBuf>> {
        fs::read_dir(folder)?.take(limit).map(|entry| Ok(entry?.path())).collect()
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let existing = match fs::metadata(path) {
            // Renaming over a device would destroy it.
            Ok(existing) if !existing.is_file() => return fs::write(path, bytes),
            Ok(existing) => existing,
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return replace(&follow_links(path)?, bytes, None);
            }
            Err(error) => return Err(error),
        };
        // A rename asks only the folder's permission, so the file's own is asked here. The
        // administrator may open anything, and is held to the file's mark all the same.
        if existing.permissions().readonly() {
            return Err(ErrorKind::PermissionDenied.into());
        }
        drop(patiently(|| File::options().write(true).open(path))?);
        match replace(&follow_links(path)?, bytes, Some(existing.permissions())) {
            Err(error) if forbids_rename(&error) => overwrite(path, bytes),
            outcome => outcome,
        }
    }

    fn prepare_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            if entry.file_name().to_string_lossy().starts_with(UNFINISHED) && age() > Some(ABANDONED) {
                let _ = fs::remove_file(entry.path());
            }
        }
        Ok(())
    }

    /// On Windows a new file takes after its folder by itself.
    #[cfg(unix)]
    fn share(&self, path: &Path) {
        use std::os::unix::fs::{MetadataExt, PermissionsExt, lchown};
        let (Ok(own), Some(Ok(folder))) = (fs::symlink_metadata(path), path.parent().map(fs::metadata))
        else {
            return;
        };
        // Not the sticky bit, which would keep one account from replacing another's file.
        let inherited = folder.mode() & if own.is_dir() { 0o2077 } else { 0o066 };
        // Only the owner can change these, and has then done so already.
        if own.gid() != folder.gid() {
            let _ = lchown(path, None, Some(folder.gid()));
        }
        if own.mode() & inherited != inherited && !own.is_symlink() {
            let _ = fs::set_permissions(path, fs::Permissions::from_mode(own.mode() | inherited));
        }
    }

    #[cfg(unix)]
    fn let_others_read(&self, path: &Path) {
        use std::os::unix::fs::{MetadataExt, PermissionsExt};
        // Some file systems have no permissions to set.
        let _ = fs::metadata(path)
            .and_then(|own| fs::set_permissions(path, fs::Permissions::from_mode(own.mode() | 0o044)));
    }

    #[cfg(target_os = "linux")]
    fn is_unmounted(&self, path: &Path) -> bool {
        drives::is_unmounted(&self.absolute(path))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        patiently(|| fs::rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        patiently(|| fs::remove_file(path))
    }

    /// Some disks keep times to two seconds, so a file as new as that could change and keep its time.
    fn write_stamp(&self, path: &Path) -> Option<u64> {
        let modified = fs::metadata(path).ok()?.modified().ok()?;
        if modified.elapsed().is_ok_and(|age| age <= Duration::from_secs(2)) {
            return None;
        }
        Some(modified.duration_since(std::time::UNIX_EPOCH).ok()?.as_nanos() as u64)
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>> {
        // Another account's lock file can be locked by reading it.
        let opened = File::options().write(true).create(true).truncate(false).open(path);
        let file = opened.or_else(|refusal| File::open(path).map_err(|_| refusal))?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Box::new(file)),
                Err(TryLockError::Error(_)) => return Ok(Box::new(Marker::take(path, LOCK_WAIT)?)),
                Err(_) if start.elapsed() > LOCK_WAIT => return Err(ErrorKind::ResourceBusy.into()),
                Err(_) => std::thread::sleep(LOCK_POLL),
            }
        }
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
    }

    fn drives(&self) -> Vec<PathBuf> {
        drives::find()
    }
}

/// Tries again for a moment while a virus scanner or an indexer holds the file, as they do on Windows.
fn patiently<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    /// A sharing violation and a lock violation, which the standard library gives no kind.
    const HELD: &[i32] = if cfg!(windows) { &[32, 33] } else { &[] };
    retrying(HELD, attempt)
}

fn retrying<T>(codes: &[i32], mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for _ in 0..HELD_TRIES {
        match attempt() {
            Err(error) if error.raw_os_error().is_some_and(|code| codes.contains(&code)) => {
                std::thread::sleep(HELD_PAUSE)
            }
            outcome => return outcome,
        }
    }
    Err(ErrorKind::ResourceBusy.into())
}

/// The lock of a drive that has none: a file that only one window can create.
struct Marker(PathBuf);

impl Marker {
    /// A marker that stays the same for `patience` was left by a window that died, and is removed.
    fn take(lock: &Path, patience: Duration) -> io::Result<Marker> {
        let path = lock.with_extension("held");
        let mut seen = None;
        let mut since = Instant::now();
        while let Err(error) = File::create_new(&path) {
            let made = fs::metadata(&path).and_then(|marker| marker.modified()).ok();
            if error.kind() != ErrorKind::AlreadyExists {
                return Err(error);
            } else if made != seen {
                seen = made;
                since = Instant::now();
            } else if since.elapsed() > patience {
                fs::remove_file(&path)?;
            }
            std::thread::sleep(LOCK_POLL);
        }
        Ok(Marker(path))
    }
}

impl Drop for Marker {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

/// Where a chain of links ends, even if nothing is there yet. Renaming over a link would destroy it.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..LINK_LIMIT {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(ErrorKind::InvalidInput.into())
}

/// The folder is write-protected, or the file alone is mounted there.
fn forbids_rename(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem | ErrorKind::ResourceBusy
    )
}

/// A kill or a power cut leaves either the old file or the new one, whole.
fn replace(path: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let create = |path: &Path| File::create_new(path);
    let mut unfinished = tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, create)?;
    unfinished.as_file_mut().write_all(bytes)?;
    if let Some(permissions) = permissions {
        // Some file systems have no permissions to keep.
        let _ = unfinished.as_file().set_permissions(permissions);
    }
    unfinished.as_file().sync_all()?;
    let mut unfinished = unfinished.into_temp_path();
    patiently(|| fs::rename(&unfinished, path))?;
    unfinished.disable_cleanup(true);
    // This makes the rename last. Windows cannot open a folder, and does not need to.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Writes in place. What lies past the old end goes first, so a full disk leaves the old file whole.
fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = patiently(|| File::options().write(true).open(path))?;
    let old_length = file.seek(SeekFrom::End(0))?;
    let (head, tail) = bytes.split_at(old_length.min(bytes.len() as u64) as usize);
    file.write_all(tail).and_then(|()| file.sync_data()).inspect_err(|_| _ = file.set_len(old_length))?;
    file.rewind()?;
    file.write_all(head)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_all()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_held_for_a_moment_is_tried_again_and_then_called_busy() {
        let held_for = |mut tries: usize, code: i32| {
            retrying(&[32, 33], || {
                tries = tries.saturating_sub(1);
                if tries == 0 { Ok(()) } else { Err(io::Error::from_raw_os_error(code)) }
            })
        };
        assert!(held_for(3, 32).is_ok() && held_for(3, 33).is_ok() && held_for(3, 2).is_err());
        assert_eq!(held_for(usize::MAX, 32).unwrap_err().kind(), ErrorKind::ResourceBusy);
    }

    #[test]
    fn markers_keep_thirty_writers_apart_and_a_dead_one_is_taken_over() {
        let folder = tempfile::tempdir().unwrap();
        let lock = folder.path().join("count.lock");
        let count = folder.path().join("count");
        std::mem::forget(Marker::take(&lock, LOCK_WAIT));
        drop(Marker::take(&lock, Duration::from_millis(20)).unwrap());
        let add_one = || {
            let _held = Marker::take(&lock, LOCK_WAIT).unwrap();
            let before = fs::read(&count).unwrap_or_default();
            std::thread::sleep(LOCK_POLL);
            fs::write(&count, [&before[..], b"x"].concat()).unwrap();
        };
        std::thread::scope(|scope| (0..30).for_each(|_| _ = scope.spawn(add_one)));
        assert_eq!(fs::read(&count).unwrap().len(), 30);
    }
}
