//! A pack: a folder of levels and saved games, of any puzzles.

use super::{files, save};
use crate::game::LevelId;
use crate::game::records::Player;
use crate::host::{FileKind, Job, Storage, Worker};
use crate::msg;
use crate::puzzles::level::LEVEL_LIMIT;
use crate::puzzles::recognise::{named_puzzle, recognise};
use crate::puzzles::{PuzzleKind, PuzzleState};
use crate::text::{Message, files as file_text, packs};
use std::path::{Path, PathBuf};

/// A file or a text up to this size is read at once. A larger one would hold up the window.
pub const QUICK_BYTES: u64 = 256 << 10;
/// A folder with more entries is read in the background.
pub const QUICK_ENTRIES: usize = 100;
/// Once so many bytes of a pack have been read, its other files are read only when they are chosen.
const READ_BYTES: u64 = 32 << 20;
/// What Windows leaves in folders.
const SYSTEM_FILES: [&str; 2] = ["thumbs.db", "desktop.ini"];
/// How many of the files that are left out are named.
const NAMED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    Level {
        kind: PuzzleKind,
        id: LevelId,
        is_challenge: bool,
    },
    SavedGame {
        kind: PuzzleKind,
        player: Player,
    },
    /// Too large to read in passing.
    Unread,
    Unusable(Message),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackFile {
    pub path: PathBuf,
    pub contents: Contents,
}

impl PackFile {
    pub fn kind(&self) -> Option<PuzzleKind> {
        match self.contents {
            Contents::Level { kind, .. } | Contents::SavedGame { kind, .. } => Some(kind),
            Contents::Unread | Contents::Unusable(_) => None,
        }
    }

    /// The id of a level that can be won.
    pub fn challenge(&self) -> Option<LevelId> {
        match self.contents {
            Contents::Level { id, is_challenge: true, .. } => Some(id),
            _ => None,
        }
    }

    /// Whether "next level" stops at it.
    pub fn is_level(&self) -> bool {
        match self.contents {
            Contents::Level { .. } => true,
            Contents::Unread => !files::has_extension(&self.path, save::EXTENSION),
            Contents::SavedGame { .. } | Contents::Unusable(_) => false,
        }
    }
}

/// Where a pack is. As a job, it reads that pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackFolder {
    pub path: PathBuf,
    /// The puzzle that was shown when the pack was opened. A setup that fits several is taken for its.
    pub usual: PuzzleKind,
}

impl Job for PackFolder {
    type Reply = Result<Pack, Message>;

    const USES_STORAGE: bool = true;

    fn run(self, worker: &Worker) -> Self::Reply {
        Pack::read(worker.storage, self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    pub folder: PackFolder,
    /// The folder's `.txt` files and saved games.
    pub files: Vec<PackFile>,
    /// The names of its other entries, but for the pictures that levels may use.
    left_out: Vec<String>,
}

impl Pack {
    pub fn read(storage: &dyn Storage, folder: PackFolder) -> Result<Pack, Message> {
        let mut pack = Pack { folder, files: Vec::new(), left_out: Vec::new() };
        let mut bytes = 0;
        for path in files::list(storage, &pack.folder.path)? {
            let name = files::name_of(&path);
            let stat = storage.stat(&path);
            let is_listed =
                ["txt", save::EXTENSION].iter().any(|extension| files::has_extension(&path, extension));
            let contents = match stat {
                _ if files::has_extension(&path, "bmp") || SYSTEM_FILES.contains(&&*name.to_lowercase()) => {
                    continue;
                }
                Ok(stat) if stat.kind == FileKind::Folder => {
                    pack.left_out.push(name + "/");
                    continue;
                }
                _ if !is_listed => {
                    pack.left_out.push(name);
                    continue;
                }
                Ok(stat) if stat.bytes > QUICK_BYTES || bytes > READ_BYTES => Contents::Unread,
                // A file that cannot be used stays, and its card says what is wrong.
                _ => {
                    bytes += stat.map_or(0, |stat| stat.bytes);
                    read_contents(storage, &path, pack.folder.usual).unwrap_or_else(Contents::Unusable)
                }
            };
            pack.files.push(PackFile { path, contents });
        }
        if pack.files.is_empty() {
            let cause = pack.left_out().into_iter().fold(file_text::EMPTY_PACK.into(), Message::then);
            return Err(files::in_file(&pack.folder.path, cause));
        }
        Ok(pack)
    }

    pub fn name(&self) -> String {
        files::name_of(&self.folder.path)
    }

    /// Says which of the folder's entries are no part of the pack, if there are any.
    pub fn left_out(&self) -> Option<Message> {
        let (named, rest) = self.left_out.split_at(NAMED.min(self.left_out.len()));
        let names =
            named.join(", ").replace(char::is_control, "?") + if rest.is_empty() { "" } else { ", ..." };
        (!named.is_empty()).then(|| msg!(packs::LEFT_OUT, self.left_out.len(), names))
    }
}

fn read_contents(storage: &dyn Storage, path: &Path, usual: PuzzleKind) -> Result<Contents, Message> {
    let text = files::read_plain_file(storage, path, LEVEL_LIMIT)?;
    if save::is_save(&text) || files::has_extension(path, save::EXTENSION) {
        let kind = save::kind_of(&text)?;
        return with_puzzle!(kind, P => Ok(Contents::SavedGame { kind, player: save::read::<P>(&text)?.player }));
    }
    let read = |kind| {
        with_puzzle!(kind, P => P::read_level(&text).map(|(level, start)| {
            Contents::Level { kind, id: LevelId::of::<P>(&level), is_challenge: start.is_challenge() }
        }))
    };
    if let Some(kind) = named_puzzle(&text) {
        return read(kind);
    }
    // A pack mixes puzzles, so a level that only one of them can read is that one's, whichever is shown.
    let name = files::name_of(path).to_lowercase();
    let mut readings: Vec<_> =
        PuzzleKind::ALL.into_iter().filter_map(|kind| Some((kind, read(kind).ok()?))).collect();
    match readings.iter().position(|(kind, _)| readings.len() == 1 || name.contains(kind.id())) {
        Some(index) => Ok(readings.swap_remove(index).1),
        None => read(recognise(&text, Some(usual))?),
    }
}
