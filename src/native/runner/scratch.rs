//! Temporary folders for copies, compilers and runs.

use std::path::{Path, PathBuf};
use std::sync::Once;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::{Duration, Instant};
use std::{fs, io};

const PREFIX: &str = "quadrille-scratch-";
/// A folder this old was left by a Quadrille that was killed.
const ABANDONED: Duration = Duration::from_secs(24 * 60 * 60);
/// What even an empty file costs.
const LEAST_FILE_BYTES: u64 = 16 << 10;

/// The longest that the end of Quadrille waits for its programs.
const LAST_WAIT: Duration = Duration::from_secs(3);

static IN_USE: AtomicUsize = AtomicUsize::new(0);

/// Gives runs that have been cancelled the time to end their programs and remove their folders.
pub fn wait_for_programs() {
    let start = Instant::now();
    while IN_USE.load(SeqCst) > 0 && start.elapsed() < LAST_WAIT {
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Only its owner can enter it. Dropping it removes it.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> io::Result<Scratch> {
        static SWEPT: Once = Once::new();
        SWEPT.call_once(remove_abandoned);
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let path = builder.prefix(PREFIX).tempdir()?.keep();
        IN_USE.fetch_add(1, SeqCst);
        Ok(Scratch(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if fs::remove_dir_all(&self.0).is_err() {
            #[cfg(unix)]
            unlock(&self.0);
            let _ = fs::remove_dir_all(&self.0);
        }
        IN_USE.fetch_sub(1, SeqCst);
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// Gives back the rights that a program has taken from its folders.
#[cfg(unix)]
fn unlock(folder: &Path) {
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    entries(folder)
        .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()))
        .for_each(|entry| unlock(&entry.path()));
}

fn remove_abandoned() {
    for entry in entries(&std::env::temp_dir()) {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(PREFIX) && age() > Some(ABANDONED) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

pub fn holds_more_than(folder: &Path, limit: u64) -> bool {
    let mut bytes = 0;
    let mut folders = vec![folder.to_owned()];
    while let Some(folder) = folders.pop() {
        for entry in entries(&folder) {
            let Ok(metadata) = entry.metadata() else { continue };
            bytes += metadata.len().max(LEAST_FILE_BYTES);
            if bytes > limit {
                return true;
            } else if metadata.is_dir() {
                folders.push(entry.path());
            }
        }
    }
    false
}
