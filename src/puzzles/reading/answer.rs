//! What was read, and what it is worth.

use super::run::Form;
use crate::puzzles::answer::Judgement;
use serde::{Deserialize, Serialize};

/// Where a program printed something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// Counted from 1.
    pub line: usize,
    pub printed: String,
}

/// An [`Answer`] without its moves, of which there can be millions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub judgement: Judgement,
    pub form: Form,
    pub wrong_place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer<M> {
    /// It names a wrong move in the program's own terms.
    pub judgement: Judgement,
    /// How the output was read.
    pub form: Form,
    /// Where the first wrong move stands, if that is known.
    pub wrong_place: Option<Place>,
    /// The moves before the first wrong one.
    pub moves: Vec<M>,
    /// That one, if it can be written as a move at all.
    pub wrong_move: Option<M>,
}

impl<M> Answer<M> {
    pub(super) fn new(summary: Summary, mut moves: impl Iterator<Item = M>) -> Self {
        let Summary { judgement, form, wrong_place } = summary;
        let legal = moves.by_ref().take(judgement.legal_moves()).collect();
        let wrong_move = if matches!(judgement, Judgement::Wrong(_)) { moves.next() } else { None };
        Answer { judgement, form, wrong_place, moves: legal, wrong_move }
    }
}
