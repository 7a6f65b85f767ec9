//! Unfinished work that is no game, such as an editor's. It waits for the player's next visit.

use super::document::{self, DocumentBuilder, Entry, LoadError, QUOTED};
use super::files;
use super::saver::{Saver, StoredFile};
use super::stored::Stored;
use crate::host::Storage;
use std::path::Path;

const KIND: &str = "draft";

/// Lines of text. None at all says that nothing is unfinished.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DraftText(String);

impl DraftText {
    pub(super) fn is_one(text: &str) -> bool {
        document::heading(text).is_some_and(|(kind, _)| kind == KIND)
    }
}

impl Stored for DraftText {
    type Loaded = DraftText;

    fn read(text: &str) -> Result<DraftText, LoadError> {
        let line = |entry: Entry| match entry.key {
            QUOTED => Ok(format!("{}\n", entry.value)),
            _ => Err(entry.unexpected()),
        };
        document::read(text, KIND)?.map(line).collect::<Result<_, _>>().map(DraftText)
    }

    fn of(loaded: &DraftText) -> DraftText {
        loaded.clone()
    }

    fn to_text(&self) -> String {
        DocumentBuilder::new(KIND).quote(&self.0).finish()
    }

    /// Another window's draft is neither replaced nor cleared.
    fn merge(&self, base: &DraftText, theirs: DraftText) -> Option<DraftText> {
        if theirs.0.is_empty() || [base, self].iter().any(|own| own.to_text() == theirs.to_text()) {
            Some(self.clone())
        } else {
            self.0.is_empty().then_some(theirs)
        }
    }
}

/// One screen's drafts. Each window works on one, so several may be waiting at the next start.
pub struct Drafts {
    waiting: Vec<StoredFile<DraftText>>,
    current: StoredFile<DraftText>,
    /// What `current` holds, and whether this window wrote that.
    text: DraftText,
    is_own: bool,
}

impl Drafts {
    /// Those in `NAME.txt`, and in the numbered files that other windows put beside it.
    pub fn open(folder: &Path, name: &str, saver: &mut Saver, storage: &dyn Storage) -> Drafts {
        let first = folder.join(format!("{name}.txt"));
        let mut paths = files::list(storage, folder).unwrap_or_default();
        paths.retain(|path| {
            files::name_of(path).starts_with(&format!("{name}-")) && files::has_extension(path, "txt")
        });
        paths.insert(0, first.clone());
        let waiting = paths.into_iter().map(|path| saver.open(path, DraftText::default())).collect();
        Drafts { waiting, current: saver.create(first, DraftText::default()), ..Drafts::default() }
    }

    /// Turns to the next waiting draft that `read` accepts. Call it only while nothing is unfinished.
    pub fn resume<T>(&mut self, mut read: impl FnMut(&str) -> Option<T>) -> Option<T> {
        let (index, text, draft) = self.waiting.iter().enumerate().find_map(|(index, file)| {
            let text = file.take_loaded().filter(|text| !text.0.is_empty())?;
            read(&text.0).map(|draft| (index, text, draft))
        })?;
        self.current = self.waiting.remove(index);
        self.text = text;
        self.is_own = false;
        Some(draft)
    }

    /// An empty `text` says that the work is finished, or given up.
    pub fn store(&mut self, text: String) {
        if text != self.text.0 {
            self.text = DraftText(text);
            self.is_own = true;
            self.current.store(self.text.clone());
        }
    }

    /// For when the player leaves: a window that opened later may have taken the draft over.
    pub fn store_again(&self) {
        if self.is_own && !self.text.0.is_empty() {
            self.current.store(self.text.clone());
        }
    }
}

impl Default for Drafts {
    /// Nothing is stored.
    fn default() -> Drafts {
        Drafts {
            waiting: Vec::new(),
            current: StoredFile::nowhere(),
            text: DraftText::default(),
            is_own: false,
        }
    }
}
