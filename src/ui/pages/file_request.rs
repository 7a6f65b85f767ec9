//! What file or folder the player is asked for, and what becomes of it.

use crate::store::{key, save, work};
use crate::text::{Phrase, ui as text};
use crate::ui::page::{PageContext, StackChange};
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// Does something with the chosen path, and says whether the chooser is done. After a refusal it stays.
type UsePath = dyn Fn(&Path, &mut PageContext) -> bool;

#[derive(Clone)]
pub(super) struct OnChosen(Rc<UsePath>);

impl OnChosen {
    pub fn call(&self, path: &Path, cx: &mut PageContext) -> bool {
        self.0(path, cx)
    }

    /// For a chooser, which has to be gone before whatever the choice opens.
    pub fn call_and_close(&self, path: &Path, cx: &mut PageContext) {
        let place = cx.stack_changes.len();
        if self.call(path, cx) {
            cx.stack_changes.insert(place, StackChange::Close);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Open,
    OpenFolder,
    Save,
}

pub struct FileRequest {
    pub(super) purpose: Purpose,
    /// What is asked for, where that is not a level or a game.
    pub(super) subject: Option<&'static Phrase>,
    /// The files to list, or none for all. The first is added to a name that has none of them.
    pub(super) extensions: Vec<&'static str>,
    pub(super) lists_programs: bool,
    pub(super) first_folder: Option<PathBuf>,
    /// The name to suggest for saving.
    pub(super) name: String,
    pub(super) on_chosen: OnChosen,
}

impl FileRequest {
    fn new(purpose: Purpose, extensions: Vec<&'static str>, on_chosen: OnChosen) -> FileRequest {
        FileRequest {
            purpose,
            subject: None,
            extensions,
            lists_programs: false,
            first_folder: None,
            name: String::new(),
            on_chosen,
        }
    }

    pub fn open(folders_only: bool, on_chosen: impl Fn(&Path, &mut PageContext) -> bool + 'static) -> Self {
        let purpose = if folders_only { Purpose::OpenFolder } else { Purpose::Open };
        let extensions = vec!["txt", save::EXTENSION, work::EXTENSION, key::EXTENSION];
        FileRequest::new(purpose, extensions, OnChosen(Rc::new(on_chosen)))
    }

    /// For a file with one of the `extensions`, or without them for a folder.
    pub fn about(
        subject: &'static Phrase,
        extensions: Option<&[&'static str]>,
        on_chosen: impl Fn(&Path, &mut PageContext) -> bool + 'static,
    ) -> Self {
        let purpose = if extensions.is_some() { Purpose::Open } else { Purpose::OpenFolder };
        let request =
            FileRequest::new(purpose, extensions.unwrap_or_default().to_vec(), OnChosen(Rc::new(on_chosen)));
        FileRequest { subject: Some(subject), ..request }
    }

    pub fn save(
        stem: &str,
        extensions: Vec<&'static str>,
        on_chosen: impl Fn(&Path, &mut PageContext) -> bool + 'static,
    ) -> Self {
        let name = format!("{stem}.{}", extensions[0]);
        FileRequest { name, ..FileRequest::new(Purpose::Save, extensions, OnChosen(Rc::new(on_chosen))) }
    }

    /// A folder that cannot be read is passed over.
    pub fn starting_in(self, folder: Option<&Path>) -> Self {
        FileRequest { first_folder: folder.map(Path::to_owned), ..self }
    }

    /// Lists programs too, where they can be run.
    pub fn with_programs(self, cx: &PageContext) -> Self {
        FileRequest { lists_programs: cx.host.runner().is_some(), ..self }
    }

    pub(super) fn title(&self) -> &'static Phrase {
        self.subject.unwrap_or(match self.purpose {
            Purpose::Open => text::OPEN_FILE,
            Purpose::OpenFolder => text::OPEN_PACK,
            Purpose::Save => text::SAVE,
        })
    }
}
