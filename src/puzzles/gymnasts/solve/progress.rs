//! How often the gymnasts' solvers look at their control.

/// Moves, or positions of a table, between two polls.
pub const POLL_INTERVAL: usize = 4096;
