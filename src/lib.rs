//! Four classic programming puzzles: their rules, notation and exact solvers.

#[doc(hidden)]
pub mod puzzles;
#[doc(hidden)]
pub mod text;
