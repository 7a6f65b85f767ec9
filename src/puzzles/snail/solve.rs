//! The solver.

use crate::puzzles::{Effort, Verdict};

pub fn solve(_snail: &super::Snail, _effort: &Effort) -> Verdict<crate::puzzles::Direction> {
    Verdict::Unknown(crate::text::input::CANCELLED.into())
}
