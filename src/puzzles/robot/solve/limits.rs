//! The robot's unit of work, and what it says at a limit.

use crate::msg;
use crate::puzzles::SolveControl;
use crate::puzzles::budget::{Budget, Polling, Stop, WorkBudget};
use crate::text::{Message, input, robot::solver};

/// A unit of work is about one look at a cell, or five nanoseconds.
pub const WORK_PER_NOMINAL_MS: u64 = 200_000;

/// The control's memory, and so many nominal milliseconds of work.
pub fn budget_for(control: &SolveControl, milliseconds: u64) -> Budget<'_> {
    let work = milliseconds.saturating_mul(WORK_PER_NOMINAL_MS);
    let polling = Polling { interval: WORK_PER_NOMINAL_MS / 2, stops_at_limit: true, full_progress: work };
    Budget::new(WorkBudget::new(control, work, polling))
}

pub fn stop_message(stop: Stop, control: &SolveControl) -> Message {
    match stop {
        Stop::OutOfMemory if control.memory() < 1 << 20 => {
            msg!(solver::OUT_OF_MEMORY, control.memory() >> 10, "KiB")
        }
        Stop::OutOfMemory => msg!(solver::OUT_OF_MEMORY, control.memory() >> 20, "MiB"),
        Stop::OutOfWork => msg!(solver::OUT_OF_WORK),
        Stop::Cancelled => msg!(input::CANCELLED),
    }
}
