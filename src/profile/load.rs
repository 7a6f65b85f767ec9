//! Opening files, folders and pasted text. Each is read and checked once, by a job if it is large.

use crate::course::{Ladder, folder};
use crate::game::{CheckedLevel, Reopening};
use crate::homework::key::{self, HomeworkKey};
use crate::homework::work::{self, Work};
use crate::host::{FileKind, Job, Storage, Worker};
use crate::msg;
use crate::puzzles::level::LEVEL_LIMIT;
use crate::puzzles::recognise::{named_puzzle, recognise};
use crate::puzzles::{PuzzleKind, PuzzleState};
use crate::store::document::LoadError;
use crate::store::download::is_zip;
use crate::store::files;
use crate::store::pack::{Pack, PackFolder, QUICK_BYTES, QUICK_ENTRIES};
use crate::store::save::{self, Saved};
use crate::store::stored::STORED_LIMIT;
use crate::store::stored::Stored;
use crate::text::{Message, files as files_text};
use crate::text::{download, homework};
use std::any::Any;
use std::path::Path;
use std::path::PathBuf;
use std::sync::Arc;

/// What to open. Where a level could be for several puzzles, it is for the `shown` one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Load {
    /// A level, a saved game, homework, its key or a folder of levels.
    Path {
        path: PathBuf,
        shown: Option<PuzzleKind>,
    },
    /// A homework's key, with folders, ZIPs and files to mark.
    Key {
        key: PathBuf,
        hand_ins: Vec<PathBuf>,
    },
    /// A level, a saved game or homework.
    Text {
        text: String,
        shown: Option<PuzzleKind>,
    },
    Level {
        kind: PuzzleKind,
        text: String,
        source: Option<PathBuf>,
    },
    /// A level from the chooser, which the player may be coming back to.
    Chosen {
        kind: PuzzleKind,
        text: String,
        source: Option<PathBuf>,
    },
}

impl Load {
    pub fn chosen(kind: PuzzleKind, text: impl Into<String>) -> Load {
        Load::Chosen { kind, text: text.into(), source: None }
    }

    pub fn level(kind: PuzzleKind, text: impl Into<String>) -> Load {
        Load::Level { kind, text: text.into(), source: None }
    }

    /// Whether it is sure to be done before the player could notice.
    pub fn is_quick(&self, storage: &dyn Storage) -> bool {
        match self {
            Load::Path { path, .. } | Load::Key { key: path, .. } => {
                storage.stat(path).map_or(true, |stat| match stat.kind {
                    FileKind::Folder => {
                        storage.list(path, QUICK_ENTRIES + 1).map_or(0, |entries| entries.len())
                            <= QUICK_ENTRIES
                    }
                    _ => stat.bytes <= QUICK_BYTES,
                })
            }
            Load::Text { text, .. } | Load::Level { text, .. } | Load::Chosen { text, .. } => {
                text.len() as u64 <= QUICK_BYTES
            }
        }
    }
}

impl Job for Load {
    type Reply = Result<Loaded, Message>;

    const USES_STORAGE: bool = true;

    fn run(self, worker: &Worker) -> Self::Reply {
        let storage = worker.storage;
        match self {
            Load::Path { path, .. } if !folder::folders_at(storage, &path).is_empty() => {
                folder::ladder_at(storage, &path).map(Loaded::Steps)
            }
            Load::Path { path, shown } if storage.is_folder(&path) => {
                let folder = PackFolder { path: storage.absolute(&path), usual: shown.unwrap_or_default() };
                Pack::read(storage, folder).map(Loaded::Pack)
            }
            Load::Path { path, .. } if is_zip(&path) => Err(files::in_file(&path, download::UNPACK_OR_MARK)),
            Load::Key { key, hand_ins } => match (Load::Path { path: key, shown: None }).run(worker)? {
                Loaded::Key(key, _) => Ok(Loaded::Key(key, hand_ins)),
                other => Ok(other),
            },
            Load::Path { path, shown } => files::read_plain_file(storage, &path, STORED_LIMIT)
                .map_err(Message::from)
                .and_then(|text| Loaded::file(&text, &storage.absolute(&path), shown))
                .map(Loaded::resuming)
                .map_err(|cause| files::in_file(&path, cause)),
            Load::Text { text, shown } => Loaded::text(&text, None, shown),
            Load::Level { kind, text, source } => Loaded::level(kind, &text, source),
            Load::Chosen { kind, text, source } => Loaded::level(kind, &text, source).map(Loaded::resuming),
        }
    }
}

/// Something that has been read and found sound, and that the window can now turn to.
pub enum Loaded {
    Game(AnyLoadedGame, Reopening),
    Pack(Pack),
    Steps(Ladder),
    /// With the file that it is to be saved into.
    Homework(PathBuf, Work),
    /// The text of a homework file, which only a browser can go on with.
    PastedHomework(Work),
    /// The one file of a whole class.
    ClassHomework(PathBuf, HomeworkKey),
    /// A homework's key, for its gradebook, with what is to be marked if that is known.
    Key(PathBuf, Vec<PathBuf>),
}

impl Loaded {
    pub fn level(kind: PuzzleKind, text: &str, source: Option<PathBuf>) -> Result<Loaded, Message> {
        if text.len() > LEVEL_LIMIT {
            return Err(msg!(files_text::TOO_LARGE, LEVEL_LIMIT >> 20));
        }
        with_puzzle!(kind, P => {
            let (level, start) = CheckedLevel::read::<P>(text, source)?;
            Ok(Loaded::Game(LoadedGame::Level(level, start).into(), Reopening::Restart))
        })
    }

    /// A level that is typed, pasted or set up begins anew. One that is chosen, or is a file, resumes.
    pub fn resuming(self) -> Loaded {
        match self {
            Loaded::Game(game, _) => Loaded::Game(game, Reopening::Resume),
            other => other,
        }
    }

    /// Homework is known by what is in it. Its name only says what a ruined file was meant to be.
    fn file(text: &str, path: &Path, shown: Option<PuzzleKind>) -> Result<Loaded, Message> {
        let homework =
            || Work::read(text).map(|work| Loaded::Homework(path.to_owned(), work)).map_err(damaged_homework);
        match work::is_work(text) {
            true => homework(),
            false if key::is_class_file(text) => HomeworkKey::read_class_file(text)
                .map(|class| Loaded::ClassHomework(path.to_owned(), class))
                .map_err(damaged_homework),
            false if key::is_key(text) || files::has_extension(path, key::EXTENSION) => {
                HomeworkKey::read(text)
                    .map(|_| Loaded::Key(path.to_owned(), Vec::new()))
                    .map_err(Message::from)
            }
            false => Loaded::text(text, Some(path.to_owned()), shown).or_else(|cause| {
                if files::has_extension(path, work::EXTENSION) { homework() } else { Err(cause) }
            }),
        }
    }

    fn text(text: &str, source: Option<PathBuf>, shown: Option<PuzzleKind>) -> Result<Loaded, Message> {
        if work::is_work(text) {
            return Work::read(text).map(Loaded::PastedHomework).map_err(damaged_homework);
        } else if save::is_save(text) {
            return with_puzzle!(save::kind_of(text)?, P => Ok(Loaded::Game(LoadedGame::Save(save::read::<P>(text)?).into(), Reopening::Restart)));
        }
        // Recognising reads the level too, so the likeliest puzzle simply tries first.
        match named_puzzle(text).or(shown).map(|kind| Loaded::level(kind, text, source.clone())) {
            Some(Ok(loaded)) => Ok(loaded),
            _ => Loaded::level(recognise(text, shown)?, text, source),
        }
    }
}

fn damaged_homework(error: LoadError) -> Message {
    match error {
        LoadError::Damaged(cause) => Message::from(homework::DAMAGED).then(cause),
        error => error.into(),
    }
}

pub enum LoadedGame<P: PuzzleState> {
    /// With its first position.
    Level(Arc<CheckedLevel>, P),
    Save(Saved<P>),
}

/// A [`LoadedGame`] of any puzzle.
pub struct AnyLoadedGame {
    kind: PuzzleKind,
    game: Box<dyn Any + Send>,
}

impl AnyLoadedGame {
    pub fn kind(&self) -> PuzzleKind {
        self.kind
    }

    /// `None` if it is another puzzle's.
    pub fn into_game<P: PuzzleState>(self) -> Option<LoadedGame<P>> {
        self.game.downcast().ok().map(|game| *game)
    }
}

impl<P: PuzzleState> From<LoadedGame<P>> for AnyLoadedGame {
    fn from(game: LoadedGame<P>) -> AnyLoadedGame {
        AnyLoadedGame { kind: P::KIND, game: Box::new(game) }
    }
}
