//! The snail's own buttons.

use crate::puzzles::snail::program::Symbol;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Go,
    Sketch,
    Shortest,
    TryIt,
    OwnWalk,
    Write(Symbol),
    Erase,
    Run,
}
