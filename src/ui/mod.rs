//! Everything in the window: input in, moves and pictures out. Nothing here names SDL, so tests
//! and benchmarks drive the very same screens.
//!
//! [`App`] holds a play view for each puzzle: the part that all puzzles share (side panel, coach's
//! line) around that puzzle's own `Screen`. Menus and other pages stack up over it.

#[macro_use]
mod kit;

mod algorithm_view;
mod answers;
mod app;
mod code;
mod command;
mod course;
mod digits;
mod editor;
mod frame_info;
mod input;
pub mod key_names;
mod layout;
mod move_queue;
mod outbox;
mod own_program;
mod page;
mod page_stack;
mod pages;
mod play;
mod pointer;
mod reading;
mod teacher;

puzzle_list!(puzzle_modules, (mod));

pub use app::{App, Options, visit_jobs};
pub use input::{Input, Key, KeyPress, Touch};
pub use layout::{MIN_HEIGHT, MIN_WIDTH, TOUCH_TARGET, Viewport};
pub use outbox::{HostRequest, Selection, Sound};
