//! How far a search goes, and which one is worth offering next.

use crate::puzzles::SolveControl;
use crate::puzzles::control::{Aim, Effort};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Depth {
    /// The only search that starts unasked.
    Brief,
    /// A long search for any finish, or the proof that there is none.
    AnyFinish,
    /// A long search for the shortest finish.
    Proof,
}

impl Depth {
    pub fn control(self, control: &SolveControl) -> SolveControl {
        match self {
            Depth::Brief => control.asking(Aim::Shortest, Effort::Brief),
            Depth::AnyFinish => control.asking(Aim::FirstFound, Effort::Full),
            Depth::Proof => control.asking(Aim::Shortest, Effort::Full),
        }
    }

    /// What is left to try when this search has no verdict.
    pub fn after_unknown(self) -> Option<Depth> {
        (self < Depth::AnyFinish).then_some(Depth::AnyFinish)
    }

    /// What is left to try when this search has a finish that is not proven shortest. See
    /// [`crate::puzzles::PuzzleState::may_prove_more`].
    pub fn after_unproven(self, may_prove_more: bool) -> Option<Depth> {
        (self < Depth::Proof && may_prove_more).then_some(Depth::Proof)
    }
}
