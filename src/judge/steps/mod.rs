//! The steps of the course: their statements and checks, and a run that is shown on the board.

mod checks;
mod comparison;
mod goal;
mod moves;
mod statement;
mod trial;

pub use checks::checks_of;
pub use goal::{Goal, Shown, is_played};
pub use statement::{example_scene, statement_of};
pub use trial::{CheckCode, CodeRun, Outcome, RecordLines, StartPython, Trial, TryCode, require_python};
