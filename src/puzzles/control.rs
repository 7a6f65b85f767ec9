//! What a running solver shares with whoever waits for it: its limits, cancellation and progress.

use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// What a solver may allocate unless it is told otherwise.
pub const DEFAULT_MEMORY: usize = 256 << 20;

/// What a brief search may allocate.
pub const BRIEF_MEMORY: usize = 24 << 20;

/// Which solution is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// One that is proven shortest, if the limits allow it.
    Shortest,
    /// Any, as soon as it is found.
    FirstFound,
}

/// How much a solver may spend before it gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Effort {
    /// About 0.3 seconds' worth of work and `BRIEF_MEMORY`, for a search that nobody has asked for.
    Brief,
    Full,
}

/// The error of a solver that has no limit to run into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

/// Solvers limit themselves by work and memory, never by the clock, so that a verdict does not depend
/// on the machine's speed.
#[derive(Debug)]
pub struct SolveControl {
    memory: usize,
    aim: Aim,
    effort: Effort,
    signals: Arc<Signals>,
}

#[derive(Debug, Default)]
struct Signals {
    cancelled: AtomicBool,
    permille: AtomicU32,
    on_progress: Option<fn(u32)>,
}

impl Default for SolveControl {
    fn default() -> Self {
        SolveControl::with_memory(DEFAULT_MEMORY)
    }
}

impl SolveControl {
    pub fn with_memory(bytes: usize) -> Self {
        SolveControl { memory: bytes, aim: Aim::Shortest, effort: Effort::Full, signals: Arc::default() }
    }

    /// For a waiter that shares no memory with the solver, and so has to be told each new permille.
    pub fn telling(on_progress: fn(u32)) -> Self {
        let signals = Arc::new(Signals { on_progress: Some(on_progress), ..Signals::default() });
        SolveControl { signals, ..SolveControl::default() }
    }

    /// A control for another kind of search, which shares this one's cancellation and progress.
    pub fn asking(&self, aim: Aim, effort: Effort) -> Self {
        let memory = if effort == Effort::Brief { self.memory.min(BRIEF_MEMORY) } else { self.memory };
        SolveControl { memory, aim, effort, signals: self.signals.clone() }
    }

    pub fn aim(&self) -> Aim {
        self.aim
    }

    pub fn effort(&self) -> Effort {
        self.effort
    }

    /// The solver's budget in bytes.
    pub fn memory(&self) -> usize {
        self.memory
    }

    pub fn cancel(&self) {
        self.signals.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.signals.cancelled.load(Relaxed)
    }

    /// Reports how much of the work, or of the budget for it, is spent.
    pub fn report(&self, done: u64, total: u64) {
        let permille = u128::from(done.min(total)) * 1000 / u128::from(total.max(1));
        let has_changed = self.signals.permille.swap(permille as u32, Relaxed) != permille as u32;
        if has_changed && let Some(tell) = self.signals.on_progress {
            tell(permille as u32);
        }
    }

    /// Reports progress, and gives way to a cancellation.
    pub fn poll(&self, done: u64, total: u64) -> Result<(), Cancelled> {
        self.report(done, total);
        if self.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }

    /// For a loop that counts `done` up by one: polls in one of so many rounds.
    #[inline]
    pub fn poll_every(&self, rounds: usize, done: usize, total: usize) -> Result<(), Cancelled> {
        if done.is_multiple_of(rounds) { self.poll(done as u64, total as u64) } else { Ok(()) }
    }

    /// The latest report, from 0 to 1000.
    pub fn permille(&self) -> u32 {
        self.signals.permille.load(Relaxed)
    }
}
