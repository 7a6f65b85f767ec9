//! A value whose every change is stored.

use super::saver::{Saver, StoredFile};
use super::stored::Stored;
use std::ops::Deref;
use std::path::PathBuf;

pub struct AutoSaved<S: Stored> {
    value: S,
    file: StoredFile<S>,
}

impl<S: Stored + Default> Default for AutoSaved<S> {
    /// It is kept in memory only.
    fn default() -> Self {
        AutoSaved { value: S::default(), file: StoredFile::nowhere() }
    }
}

impl<S: Stored<Loaded = S> + Default> AutoSaved<S> {
    pub fn open(saver: &mut Saver, path: Option<PathBuf>) -> Self {
        let file = path.map_or_else(StoredFile::nowhere, |path| saver.open(path, S::default()));
        AutoSaved { value: file.take_loaded().unwrap_or_default(), file }
    }

    pub fn change(&mut self, change: impl FnOnce(&mut S)) {
        change(&mut self.value);
        self.file.store(self.value.clone());
    }

    pub fn set(&mut self, value: S) {
        self.change(|old| *old = value);
    }

    /// Takes up what could not be read at first, if it has come since.
    pub fn take_late_read(&mut self) {
        if let Some(loaded) = self.file.take_loaded() {
            self.value = loaded;
        }
    }
}

impl<S: Stored> Deref for AutoSaved<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.value
    }
}
