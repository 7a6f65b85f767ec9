//! Asking for files and folders, and naming new ones.

use crate::host::Host;
use crate::store::files;
use crate::text::Phrase;
use crate::ui::page::PageContext;
use crate::ui::pages::FileRequest;
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// Where a chooser leaves its path, until the page that asked is on top again.
#[derive(Clone, Default)]
pub struct Chosen(Rc<RefCell<Option<PathBuf>>>);

impl Chosen {
    pub fn take(&self) -> Option<PathBuf> {
        self.0.take()
    }

    fn request(&self, title: &'static Phrase, extensions: Option<&[&'static str]>) -> FileRequest {
        let slot = self.clone();
        FileRequest::about(title, extensions, move |path, _| {
            slot.0.replace(Some(path.to_owned()));
            true
        })
    }

    pub fn ask_for_file(&self, cx: &mut PageContext, title: &'static Phrase, extensions: &[&'static str]) {
        self.request(title, Some(extensions)).ask(cx);
    }

    /// The answer can also be one of a folder's files.
    pub fn ask_for_folder(&self, cx: &mut PageContext, title: &'static Phrase, start: Option<&Path>) {
        self.request(title, None).starting_in(start).ask(cx);
    }
}

/// A file stands for the folder that it is in.
pub fn folder_of(path: &Path, host: &dyn Host) -> PathBuf {
    let storage = host.storage();
    storage.absolute(path.parent().filter(|_| storage.is_file(path)).unwrap_or(path))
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
