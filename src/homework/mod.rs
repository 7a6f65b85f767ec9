//! Homework, from dealing out the tasks to the gradebook, and worksheets.
//!
//! A pupil's window keeps it in a [`HomeworkSlot`]. Each of the teacher's steps is
//! a [`Job`](crate::host::Job), which the command line and the window run alike:
//! [`ReadClass`], [`Assign`], [`AddPupils`], [`MarkHandIns`] and [`WriteWorksheets`].

mod assign;
mod dealer;
mod exercises;
mod gradebook;
mod hand_in;
pub mod hand_in_folder;
mod hand_out;
pub mod key;
pub mod last_homework;
mod late_pupils;
mod level_file;
mod level_task;
mod marking;
mod open_homework;
mod owners;
mod replay;
mod slot;
mod step_marking;
mod step_task;
mod task;
pub mod work;
mod worksheets;

pub use crate::store::class::{Class, ClassList, ReadClass};
pub use assign::{Assign, TaskSource};
pub use dealer::Dealer;
pub use gradebook::{Flag, Gradebook, PupilRow};
pub use hand_out::{Assigned, Places};
pub use late_pupils::{AddPupils, late_pupils};
pub use level_task::LevelTask;
pub use marking::{FOLDER_DEPTH, MarkHandIns, Marked, Remembered};
pub use open_homework::{HandInState, OpenHomework};
pub use replay::{Attempt, FULL_POINTS};
pub use slot::HomeworkSlot;
pub use step_marking::unconfined;
pub use step_task::StepTask;
pub use task::Task;
pub use worksheets::{Copies, SheetLevels, Side, WriteWorksheets};

use crate::host::JobVisitor;

pub fn visit_jobs(visitor: &mut impl JobVisitor) {
    visitor.visit::<ReadClass>();
    visitor.visit::<Assign>();
    visitor.visit::<AddPupils>();
    visitor.visit::<MarkHandIns>();
    visitor.visit::<WriteWorksheets>();
}
