//! Finding levels: built in, in a teacher's folder, or among those played before.

use super::files;
use crate::game::CheckedLevel;
use crate::host::{FileKind, Storage};
use crate::puzzles::PuzzleKind;
use crate::puzzles::built_in::{self, BuiltInLevel};
use crate::puzzles::level::LEVEL_LIMIT;
use crate::puzzles::tokens::excerpt;
use crate::text::{Message, files as text};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A file or a text up to this size is read at once. A larger one would hold up the window.
pub const QUICK_BYTES: u64 = 256 << 10;

pub use crate::puzzles::built_in::default_level;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    BuiltIn {
        path: &'static str,
        text: &'static str,
    },
    File(LevelFile),
    /// A level as it is kept with its games.
    Played(Arc<CheckedLevel>),
}

impl Source {
    pub fn name(&self) -> String {
        match self {
            Source::BuiltIn { path, .. } => (*path).to_owned(),
            Source::File(file) => files::name_of(&file.path),
            Source::Played(level) => match (&level.source, level.lines()) {
                (Some(path), _) => files::name_of(path),
                (None, [line]) => excerpt(&line.text),
                _ => String::new(),
            },
        }
    }

    /// Whether it is quick to read, as a preview must be.
    pub fn is_quick(&self) -> bool {
        let bytes = match self {
            Source::BuiltIn { text, .. } => text.len() as u64,
            Source::File(file) => file.bytes,
            Source::Played(level) => level.lines().iter().map(|line| line.text.len() as u64).sum(),
        };
        bytes <= QUICK_BYTES
    }

    pub fn text(&self, storage: &dyn Storage) -> Result<Cow<'static, str>, Message> {
        match self {
            Source::BuiltIn { text, .. } => Ok(Cow::Borrowed(text)),
            Source::File(file) => Ok(files::read_plain_file(storage, &file.path, LEVEL_LIMIT)?.into()),
            Source::Played(level) => Ok(level.to_text().into()),
        }
    }

    pub fn path(&self) -> Option<PathBuf> {
        match self {
            Source::BuiltIn { .. } => None,
            Source::File(file) => Some(file.path.clone()),
            Source::Played(level) => level.source.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub name: Message,
    pub levels: Vec<Source>,
}

/// The folders under `levels/PUZZLE/`, in order.
pub fn campaign(kind: PuzzleKind) -> Vec<Chapter> {
    let source = |level: &BuiltInLevel| Source::BuiltIn { path: level.path, text: level.text };
    built_in::chapters(kind)
        .map(|chapter| Chapter {
            name: chapter.title.into(),
            levels: chapter.levels.iter().map(source).collect(),
        })
        .collect()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelFile {
    pub(super) path: PathBuf,
    bytes: u64,
}

/// The `.txt` files of a folder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pack {
    name: String,
    files: Vec<LevelFile>,
}

impl Pack {
    pub fn read(storage: &dyn Storage, folder: &Path) -> Result<Pack, Message> {
        // A file that cannot be looked at just now stays, and its card says what is wrong.
        let level = |path: PathBuf| match storage.stat(&path) {
            Ok(stat) => (stat.kind == FileKind::File).then_some(LevelFile { path, bytes: stat.bytes }),
            Err(_) => Some(LevelFile { path, bytes: 0 }),
        };
        let paths =
            files::list(storage, folder)?.into_iter().filter(|path| files::has_extension(path, "txt"));
        let pack = Pack { name: files::name_of(folder), files: paths.filter_map(level).collect() };
        if pack.files.is_empty() { Err(files::in_file(folder, text::EMPTY_PACK)) } else { Ok(pack) }
    }

    pub fn into_chapter(self) -> Chapter {
        Chapter { name: Message::text(self.name), levels: self.files.into_iter().map(Source::File).collect() }
    }
}
