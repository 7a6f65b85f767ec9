//! The knight's limits, and what it says at one.

use crate::msg;
use crate::puzzles::SolveControl;
use crate::puzzles::budget::{Polling, Stop, WorkBudget};
use crate::puzzles::control::Effort;
use crate::puzzles::knight::Board;
use crate::text::{Message, input, knight::solver};

/// A few seconds, in units of about one look at a move.
pub const WORK_LIMIT: u64 = 300_000_000;
/// The same for a brief search.
const BRIEF_WORK_LIMIT: u64 = 20_000_000;
/// The most unvisited squares that are searched, where no construction applies.
pub const SEARCH_LIMIT: usize = 250_000;
/// What the search allocates for a square, at most.
pub const BYTES_PER_SQUARE: usize = 512;
/// Polls are well under a millisecond apart. Progress is shown against the usual limit even where
/// there is none.
const POLLING: Polling = Polling { interval: 1 << 14, stops_at_limit: false, full_progress: WORK_LIMIT };

/// Small boards always get an answer from a full search.
pub fn budget_for<'a>(board: &Board, control: &'a SolveControl) -> WorkBudget<'a> {
    if control.effort() == Effort::Brief {
        return WorkBudget::new(
            control,
            BRIEF_WORK_LIMIT,
            Polling { full_progress: BRIEF_WORK_LIMIT, ..POLLING },
        );
    }
    let is_small = board.squares() <= 64 || (!board.has_holes() && board.rows().max(board.columns()) <= 12);
    WorkBudget::new(control, if is_small { u64::MAX } else { WORK_LIMIT }, POLLING)
}

pub fn unlimited_budget(control: &SolveControl) -> WorkBudget<'_> {
    WorkBudget::new(control, u64::MAX, POLLING)
}

pub fn stop_message(stop: Stop, control: &SolveControl) -> Message {
    match stop {
        Stop::Cancelled => msg!(input::CANCELLED),
        Stop::OutOfWork => msg!(solver::WORK_LIMIT),
        Stop::OutOfMemory => msg!(solver::MEMORY_LIMIT, control.memory() >> 20),
    }
}
