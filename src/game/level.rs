//! A level that has been checked and can be played.

use crate::hash::fingerprint;
use crate::puzzles::{Level, PuzzleState};
use crate::text::Message;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::Deref;
use std::path::PathBuf;
use std::sync::Arc;

/// Identifies a challenge by its rules and setup, so that records outlive a change of title or file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LevelId(u64);

impl LevelId {
    pub fn of<P: PuzzleState>(level: &Level) -> LevelId {
        let keys =
            [P::KIND.id(), level.get("rules").unwrap_or_default(), level.get("given").unwrap_or_default()];
        let parts = keys.into_iter().chain(level.lines().iter().map(|line| line.text.as_str()));
        let plain =
            parts.flat_map(|part| part.chars().flat_map(crate::puzzles::grid::plain_tiles).chain(['\n']));
        LevelId(fingerprint(plain.map(|c| c as u8)))
    }

    /// For what has records but is no level.
    pub fn of_name(name: &str) -> LevelId {
        LevelId(fingerprint(name.bytes()))
    }

    pub fn parse(text: &str) -> Option<LevelId> {
        u64::from_str_radix(text, 16).ok().map(LevelId)
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct CheckedLevel {
    level: Level,
    pub id: LevelId,
    /// The file that it was read from, beside which its pictures may lie.
    pub source: Option<PathBuf>,
}

impl CheckedLevel {
    /// Reads a level's text, and returns it with its starting position.
    pub fn read<P: PuzzleState>(
        text: &str,
        source: Option<PathBuf>,
    ) -> Result<(Arc<CheckedLevel>, P), Message> {
        let (level, start) = P::read_level(text)?;
        Ok((Arc::new(CheckedLevel { id: LevelId::of::<P>(&level), level, source }), start))
    }

    /// Whether a save holds the same for both. Line numbers and indentation are not saved.
    pub fn is_saved_like(&self, other: &CheckedLevel) -> bool {
        let file =
            |level: &CheckedLevel| level.source.as_ref().map(|path| path.to_string_lossy().into_owned());
        std::ptr::eq(self, other)
            || self.id == other.id && file(self) == file(other) && self.to_text() == other.to_text()
    }
}

impl Deref for CheckedLevel {
    type Target = Level;

    fn deref(&self) -> &Level {
        &self.level
    }
}
