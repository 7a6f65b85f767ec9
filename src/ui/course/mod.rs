//! The programming course: a ladder of steps, and the page on which one is written, run and checked.

mod action;
mod ladder_page;
mod model_page;
mod panes;
mod run_player;
mod step_files;
mod step_menu;
mod step_page;
mod step_view;
mod workbench;

pub use ladder_page::{LadderPage, StepChooser};
pub use workbench::Workbench;
