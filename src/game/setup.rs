//! A level that has been checked and can be played.

use crate::puzzles::{Level, PuzzleState};
use crate::text::Message;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

/// Identifies a challenge by its rules and setup, so that records outlive a change of title or file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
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

    pub fn parse(text: &str) -> Option<LevelId> {
        u64::from_str_radix(text, 16).ok().map(LevelId)
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// 64-bit FNV-1a. Its values are stored in users' files, so it can never change.
pub fn fingerprint(bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes
        .into_iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

#[derive(Debug, PartialEq, Eq)]
pub struct Setup {
    pub level: Level,
    pub id: LevelId,
    /// The file that it was read from, beside which the robot's bitmaps may lie.
    pub source: Option<PathBuf>,
}

impl Setup {
    /// Reads a level's text, and returns it with its starting position.
    pub fn read<P: PuzzleState>(text: &str, source: Option<PathBuf>) -> Result<(Arc<Setup>, P), Message> {
        let (level, start) = P::read_level(text)?;
        Ok((Arc::new(Setup { id: LevelId::of::<P>(&level), level, source }), start))
    }
}
