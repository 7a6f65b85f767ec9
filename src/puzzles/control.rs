//! The line between a running solver and whoever waits for it.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// What a solver may allocate unless it is told otherwise.
pub const DEFAULT_MEMORY: usize = 256 << 20;

/// Solvers limit themselves by work and memory, never by the clock, so that a position gets the
/// same verdict on every machine.
#[derive(Debug)]
pub struct SolveControl {
    memory: usize,
    cancelled: AtomicBool,
    permille: AtomicU32,
}

impl Default for SolveControl {
    fn default() -> Self {
        SolveControl::with_memory(DEFAULT_MEMORY)
    }
}

impl SolveControl {
    pub fn with_memory(bytes: usize) -> Self {
        SolveControl { memory: bytes, cancelled: AtomicBool::new(false), permille: AtomicU32::new(0) }
    }

    /// The solver's budget in bytes.
    pub fn memory(&self) -> usize {
        self.memory
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// Reports how much of the work, or of the budget for it, is spent.
    pub fn report(&self, done: u64, total: u64) {
        let permille = u128::from(done.min(total)) * 1000 / u128::from(total.max(1));
        self.permille.store(permille as u32, Relaxed);
    }

    /// The latest report, from 0 to 1000.
    pub fn permille(&self) -> u32 {
        self.permille.load(Relaxed)
    }
}
