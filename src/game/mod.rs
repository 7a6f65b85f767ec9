//! What all four puzzles share in play: history, the coach and its worker, and records.

mod coach;
mod history;
pub mod records;
mod setup;
mod task;

pub use coach::{Advice, Coach};
pub use history::{Game, History};
pub use setup::{LevelId, Setup, fingerprint};
pub use task::{Task, Waker};
