//! The solver.

use crate::puzzles::{Effort, Verdict};

pub fn solve(_corridor: &super::Corridor, _effort: &Effort) -> Verdict<super::Move> {
    Verdict::Unknown(crate::text::input::CANCELLED.into())
}
