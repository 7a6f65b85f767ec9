//! The solver.

use crate::puzzles::{Effort, Verdict};

pub fn solve(_warehouse: &super::Warehouse, _effort: &Effort) -> Verdict<super::Move> {
    Verdict::Unknown(crate::text::input::CANCELLED.into())
}
