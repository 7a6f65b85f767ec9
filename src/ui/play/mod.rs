//! One puzzle in the window: its own screen, inside the panels that all puzzles share.

mod advice;
mod celebration;
mod coach_page;
mod commands;
mod export;
mod game;
mod opening;
mod panel;
mod screen;
mod view;

pub use celebration::Celebration;
pub use opening::{open_blank_view, open_play_view, open_task_view};
pub use screen::{PlayMut, PlayRef, PuzzleScreen};
pub use view::AnyPlayView;
