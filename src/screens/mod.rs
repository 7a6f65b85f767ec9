//! Everything in the window: input in, moves and pictures out. Nothing here names SDL, so tests
//! and benchmarks drive the very same screens.
//!
//! [`App`] holds one table for each puzzle. A table is the part that all puzzles share (history,
//! coach, side panel) around one puzzle's `Screen`. Menus and other pages stack up over it.

mod app;
mod command;
mod desk;
mod gymnasts;
mod input;
mod knight;
mod layout;
mod page;
mod pages;
pub mod portrait;
mod robot;
mod snail;
mod table;
mod widgets;

pub use app::{App, Opening};
pub use desk::{Effect, Millis, Request};
pub use input::{Input, Key, KeyPress};
pub use layout::{MIN_HEIGHT, MIN_WIDTH, Viewport};

use crate::puzzles::PuzzleKind;

/// The list of screens.
fn open_table(kind: PuzzleKind, desk: &mut desk::Desk) -> Box<dyn table::AnyTable> {
    match kind {
        PuzzleKind::Gymnasts => table::open::<gymnasts::Gymnasium>(desk),
        PuzzleKind::Robot => table::open::<robot::RobotScreen>(desk),
        PuzzleKind::Knight => table::open::<knight::KnightScreen>(desk),
        PuzzleKind::Snail => table::open::<snail::SnailScreen>(desk),
    }
}
