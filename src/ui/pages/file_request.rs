//! What file or folder the player is asked for. It opens as a page that returns the path.

use crate::homework::{key, work};
use crate::host::Platform;
use crate::msg;
use crate::profile::load::Load;
use crate::puzzles::PuzzleKind;
use crate::store::{files, save};
use crate::text::{self, Message, Phrase, ui};
use crate::ui::outbox::AppAction;
use crate::ui::page::{Context, Page};
use crate::ui::reading::Disk;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Open,
    OpenFolder,
    Save,
}

type MakeContents = Box<dyn Fn(&Path) -> Result<Vec<u8>, Message>>;

/// What the chooser does itself, so that it can stay open if that fails.
pub(super) enum PathUse {
    Nothing,
    /// With the shown puzzle. The chooser goes when the file has opened.
    Load(PuzzleKind),
    Write(MakeContents),
}

pub struct FileRequest {
    pub(super) purpose: Purpose,
    pub(super) title: &'static Phrase,
    /// The files to list, or none for all. The first is added to a name that has none of them.
    pub(super) extensions: Vec<&'static str>,
    pub(super) lists_programs: bool,
    pub(super) first_folder: Option<PathBuf>,
    /// The name to suggest for saving.
    pub(super) name: String,
    pub(super) path_use: PathUse,
}

const GAME_FILES: [&str; 4] = ["txt", save::EXTENSION, work::EXTENSION, key::EXTENSION];

impl FileRequest {
    pub fn file(title: &'static Phrase, extensions: &[&'static str]) -> Self {
        FileRequest {
            purpose: Purpose::Open,
            title,
            extensions: extensions.to_vec(),
            lists_programs: false,
            first_folder: None,
            name: String::new(),
            path_use: PathUse::Nothing,
        }
    }

    /// The answer can also be one of a folder's files.
    pub fn folder(title: &'static Phrase) -> Self {
        FileRequest { purpose: Purpose::OpenFolder, ..FileRequest::file(title, &[]) }
    }

    pub fn to_load(shown: PuzzleKind) -> Self {
        FileRequest {
            path_use: PathUse::Load(shown),
            ..FileRequest::file(ui::OPEN_FILE, &GAME_FILES).with_programs()
        }
    }

    pub fn to_load_homework(shown: PuzzleKind) -> Self {
        FileRequest { title: text::homework::HOMEWORK, ..FileRequest::to_load(shown) }
    }

    pub fn to_load_pack(shown: PuzzleKind) -> Self {
        let request = FileRequest::file(ui::OPEN_PACK, &GAME_FILES);
        FileRequest { purpose: Purpose::OpenFolder, path_use: PathUse::Load(shown), ..request }
    }

    pub fn to_load_steps(shown: PuzzleKind) -> Self {
        FileRequest { title: text::course::OPEN_STEPS, ..FileRequest::to_load_pack(shown) }
    }

    pub fn save(stem: &str, extensions: &[&'static str]) -> Self {
        let name = format!("{stem}.{}", extensions[0]);
        FileRequest { purpose: Purpose::Save, name, ..FileRequest::file(ui::SAVE, extensions) }
    }

    /// The path is returned only once these contents are written there.
    pub fn writing(self, contents: impl Fn(&Path) -> Result<Vec<u8>, Message> + 'static) -> Self {
        FileRequest { path_use: PathUse::Write(Box::new(contents)), ..self }
    }

    /// A folder that cannot be read is passed over.
    pub fn starting_in(self, folder: Option<&Path>) -> Self {
        FileRequest { first_folder: folder.map(Path::to_owned), ..self }
    }

    /// Lists programs too.
    pub fn with_programs(self) -> Self {
        FileRequest { lists_programs: true, ..self }
    }

    /// Says that such a file has been written.
    pub fn written(path: &Path, platform: Platform) -> Message {
        let phrase =
            if platform == Platform::Browser { text::browser::DOWNLOADED } else { text::files::WRITTEN };
        msg!(phrase, files::name_of(path))
    }

    /// Says whether the chooser has closed.
    pub(super) fn answer<P: Page<Choice = PathBuf, Reads = Disk<'static>>>(
        &self,
        path: PathBuf,
        cx: &mut Context<P>,
    ) -> bool {
        match &self.path_use {
            PathUse::Nothing => {}
            PathUse::Load(shown) => {
                cx.outbox.open(Load::Path { path, shown: Some(*shown) });
                return false;
            }
            PathUse::Write(contents) => {
                if let Err(cause) =
                    contents(&path).and_then(|bytes| files::write_named(cx.reads.storage, &path, &bytes))
                {
                    cx.outbox.refuse(cause);
                    return false;
                }
                cx.outbox.say(FileRequest::written(&path, cx.frame.platform));
                cx.outbox.ask(AppAction::NoteWritten(path.clone()));
            }
        }
        cx.finish(path);
        true
    }
}
