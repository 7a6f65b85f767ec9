//! Judging pupils' programs: the checks of each puzzle, their results, and feedback on them.

mod assignment;
mod case;
mod checks;
mod class;
pub mod copies;
mod denial;
mod entrants;
mod error_causes;
mod error_message;
pub mod feedback;
mod jobs;
mod level_checks;
pub mod programs;
mod report;
mod results;
mod run;
mod scene;
pub mod steps;
mod subject;
pub mod table;

puzzle_list!(puzzle_modules, (mod));

pub use assignment::Assignment;
pub use case::{Grade, Setup};
pub use checks::Checks;
pub use class::{checks_for, judge_code, judge_programs};
pub use entrants::{Entrant, Entrants, Search};
pub use jobs::{JudgePath, LevelRun, RunOnLevel, Unrun, WriteFeedback, visit_jobs};
pub use programs::{looks_like_program, own_program_at};
pub use report::{CheckResult, Evidence, ProgramReport};
pub use results::{ClassResults, Listing, PupilResult, read_handed_out};
pub use run::abridge;
pub use scene::{Replay, Scene};
