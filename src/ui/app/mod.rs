//! The whole window: a tab for each puzzle, the pages over them, and the way from an input to each.

mod actions;
mod campaign;
mod chrome;
mod course;
mod dropping;
mod homework;
mod opening;
mod players;
mod programs;
mod state;
mod tabs;

pub use state::{App, Options};
pub use tabs::visit_jobs;
