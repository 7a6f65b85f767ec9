//! Counts a solver's work, so that it gives up at the same point on every machine.

use crate::msg;
use crate::puzzles::SolveControl;
use crate::text::{Message, input, knight::solver as text};

/// A few seconds, in units of about one look at a move.
pub const WORK_LIMIT: u64 = 300_000_000;
/// Well under a millisecond.
const POLL_INTERVAL: u64 = 1 << 14;

/// Why work ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Cancelled,
    OutOfWork,
}

impl From<Stop> for Message {
    fn from(stop: Stop) -> Message {
        match stop {
            Stop::Cancelled => msg!(input::CANCELLED),
            Stop::OutOfWork => msg!(text::WORK_LIMIT),
        }
    }
}

pub struct Meter<'a> {
    pub control: &'a SolveControl,
    spent: u64,
    limit: u64,
    next_poll: u64,
}

impl<'a> Meter<'a> {
    pub fn new(control: &'a SolveControl, limit: u64) -> Self {
        Meter { control, spent: 0, limit, next_poll: 0 }
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Stop> {
        self.spent += work as u64;
        if self.spent < self.next_poll { Ok(()) } else { self.poll() }
    }

    fn poll(&mut self) -> Result<(), Stop> {
        self.control.report(self.spent, WORK_LIMIT);
        if self.control.is_cancelled() {
            return Err(Stop::Cancelled);
        } else if self.spent > self.limit {
            return Err(Stop::OutOfWork);
        }
        self.next_poll = self.spent + POLL_INTERVAL;
        Ok(())
    }

    /// Lets `attempt` do at most `allowance` of the work. It gives `None` if that was too little.
    pub fn ration<T>(
        &mut self,
        allowance: u64,
        attempt: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<Option<T>, Stop> {
        let limit = self.limit;
        self.limit = limit.min(self.spent.saturating_add(allowance));
        let outcome = attempt(self);
        self.limit = limit;
        match outcome {
            Err(Stop::OutOfWork) if self.spent <= limit => Ok(None),
            outcome => outcome.map(Some),
        }
    }
}
