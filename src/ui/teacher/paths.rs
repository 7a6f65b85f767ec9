//! What a chosen path stands for, and naming new ones.

use crate::host::Storage;
use crate::profile::load::Loaded;
use crate::puzzles::PuzzleKind;
use crate::store::files;
use crate::store::pack::QUICK_BYTES;
use std::path::{Path, PathBuf};

/// Whether some puzzle can read the file.
pub fn is_level(path: &Path, storage: &dyn Storage) -> bool {
    let text = files::read_plain_file(storage, path, QUICK_BYTES as usize).unwrap_or_default();
    PuzzleKind::ALL.into_iter().any(|kind| Loaded::level(kind, &text, None).is_ok())
}

/// A file stands for the folder that it is in.
pub fn folder_of(path: &Path, storage: &dyn Storage) -> PathBuf {
    storage.absolute(if storage.is_file(path) { path.parent().unwrap_or(path) } else { path })
}

/// The first of `Name`, `Name-2` and so on that is not taken.
pub fn free_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    const TRIES: usize = 1000;
    let mut tried = Default::default();
    let mut next = || files::unique_name(name, "", &mut tried).trim_end_matches('.').to_owned();
    let first = next();
    // Where no name seems free, the folder cannot be read, and writing will say why.
    [first.clone()]
        .into_iter()
        .chain(std::iter::repeat_with(next))
        .take(TRIES)
        .find(|name| !is_taken(name))
        .unwrap_or(first)
}
