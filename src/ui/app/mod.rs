//! The whole window: a tab for each puzzle, the pages over them, and the way from an input to each.

mod actions;
mod campaign;
mod chrome;
mod dropping;
mod finger;
mod homework;
mod input;
mod opening;
mod own_program;
mod players;
mod state;
mod tabs;
mod withholding;

pub use state::{App, Options};
pub use tabs::visit_jobs;
