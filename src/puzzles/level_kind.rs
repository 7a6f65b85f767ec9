//! What a generator can make: each puzzle's usual levels, and those in which the player writes a program.

use super::{Difficulty, ProgramLevels, PuzzleKind, PuzzleState};
use crate::text::Phrase;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LevelKind {
    pub puzzle: PuzzleKind,
    pub is_program: bool,
}

impl From<PuzzleKind> for LevelKind {
    fn from(puzzle: PuzzleKind) -> LevelKind {
        LevelKind { puzzle, is_program: false }
    }
}

impl LevelKind {
    pub fn all() -> impl Iterator<Item = LevelKind> {
        let programs = PuzzleKind::ALL.map(|puzzle| LevelKind { puzzle, is_program: true });
        let usual = PuzzleKind::ALL.map(LevelKind::from);
        usual.into_iter().chain(programs.into_iter().filter(|kind| kind.programs().is_some()))
    }

    pub fn from_id(id: &str) -> Option<LevelKind> {
        LevelKind::all().find(|kind| kind.id().eq_ignore_ascii_case(id))
    }

    /// The text of the level that the seed gives.
    pub fn generate(self, seed: u64, difficulty: Difficulty) -> String {
        match self.programs() {
            Some(programs) => (programs.generate)(seed, difficulty),
            None => with_puzzle!(self.puzzle, headless P => P::generate(seed, difficulty)),
        }
    }

    pub fn programs(self) -> Option<ProgramLevels> {
        if self.is_program { with_puzzle!(self.puzzle, P => P::PROGRAM_LEVELS) } else { None }
    }

    /// The name in commands and in keys.
    pub fn id(self) -> &'static str {
        self.programs().map_or(self.puzzle.id(), |programs| programs.id)
    }

    pub fn name(self) -> &'static Phrase {
        self.programs().map_or(self.puzzle.name(), |programs| programs.name)
    }
}
