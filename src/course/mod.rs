//! The programming course: its steps, which are data, and what is recorded of a pupil's run.

pub mod built_in;
mod description;
pub mod folder;
mod ladder;
mod places;
mod recording;
mod step;
mod values;

pub use ladder::{FREE_HINTS, Ladder, StepKey, progress_of, record_ids, stars_for};
pub use places::places_in;
pub use recording::{Binding, Halt, Recording};
pub use step::{AnswerKind, Case, Check, Mistake, Paragraph, Step, StepFiles, Symptom};
pub use values::{Printed, Reading, ValueKind};
