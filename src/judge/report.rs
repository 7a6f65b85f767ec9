//! What judging a program has found.

use super::drawing::Drawing;
use crate::gfx::Picture;
use crate::host::RunInput;
use crate::puzzles::reading::{self, Answer};
use crate::puzzles::{PuzzleKind, PuzzleState};
use crate::render::{Illustrate, illustrate, illustrate_answer};
use crate::text::Message;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckResult {
    pub name: Message,
    /// Whether a program has to pass it.
    pub is_required: bool,
    pub is_passed: bool,
    /// For a failure, the rule that was broken.
    pub detail: Message,
    /// The run that shows a failure. A check that was not run has none.
    pub evidence: Option<Evidence>,
}

impl CheckResult {
    pub(super) fn passed(name: Message) -> CheckResult {
        CheckResult { name, is_required: true, is_passed: true, detail: Message::text(""), evidence: None }
    }

    pub(super) fn failed(name: Message, detail: Message, evidence: Option<Evidence>) -> CheckResult {
        CheckResult { name, is_required: true, is_passed: false, detail, evidence }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evidence {
    pub input: RunInput,
    pub expected: Message,
    /// What the program printed, without the middle of a long text.
    pub output: String,
    /// The same for its standard error.
    pub errors: String,
    pub replay: Replay,
}

/// A program's answer in the puzzle's own notation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    pub puzzle: PuzzleKind,
    /// The text of the level.
    pub level: String,
    /// The moves up to and including the first wrong one.
    pub moves: String,
}

impl Replay {
    pub(super) fn new<P: PuzzleState>(level: String, moves: &[P::Move]) -> Replay {
        Replay { puzzle: P::KIND, level, moves: P::write_moves(moves) }
    }

    /// The answer, played from the level's `start`. There is none if the program made no move.
    pub fn answer<P: PuzzleState>(&self, start: &P) -> Option<Answer<P::Move>> {
        reading::read_own_notation(start, &self.moves).ok()
    }

    pub fn picture(&self) -> Option<Picture> {
        with_puzzle!(self.puzzle, P => self.picture_of::<P>())
    }

    fn picture_of<P: Illustrate>(&self) -> Option<Picture> {
        let start = P::parse(&self.level).ok()?;
        Some(match self.answer(&start) {
            Some(answer) => illustrate_answer(&start, &answer, None),
            None => illustrate(&start, None, None),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProgramReport {
    pub program: String,
    /// The same checks, in the same order, for every program. None for one that is marked by hand.
    pub checks: Vec<CheckResult>,
    /// What the compiler printed, if it refused the program.
    pub compiler_output: String,
    pub drawing: Option<Drawing>,
}

impl ProgramReport {
    fn required(&self) -> impl Iterator<Item = &CheckResult> {
        self.checks.iter().filter(|check| check.is_required)
    }

    /// Whether it needs a window, and so has no score.
    pub fn is_by_hand(&self) -> bool {
        self.checks.is_empty()
    }

    /// Whether it has passed all the required checks.
    pub fn is_sound(&self) -> bool {
        !self.is_by_hand() && self.first_failure().is_none()
    }

    /// How many of the required checks it has passed.
    pub fn passed(&self) -> usize {
        self.required().filter(|check| check.is_passed).count()
    }

    /// How many checks are required.
    pub fn total(&self) -> usize {
        self.required().count()
    }

    /// How many required checks it has passed, and of how many. None if it is marked by hand.
    pub fn score(&self) -> Option<(usize, usize)> {
        (!self.is_by_hand()).then(|| (self.passed(), self.total()))
    }

    /// The failure to mend first: one that a run has shown, if there is any.
    pub fn first_failure(&self) -> Option<&CheckResult> {
        self.required().filter(|check| !check.is_passed).min_by_key(|check| check.evidence.is_none())
    }
}
