//! The solver.

use crate::puzzles::{Effort, Verdict};

pub fn solve(
    _board: &super::Board,
    _played: &[super::Cell],
    _closed: bool,
    _effort: &Effort,
) -> Verdict<super::Cell> {
    Verdict::Unknown(crate::text::input::CANCELLED.into())
}
