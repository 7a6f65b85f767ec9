//! The teacher's page: setting and marking homework, judging programs, and printing worksheets.
//!
//! It is a front end to the jobs of [`crate::homework`] and [`crate::judge`], as the commands are.
//! Pupils can open it too. So whatever solves a level or shows a solution is a page that gives help,
//! and where pupils share the account, a key's place is remembered only when the teacher asks.

mod class;
mod class_check;
mod export;
mod form;
mod gradebook;
mod hand_out;
mod home;
mod homework;
mod judging;
mod late_pupils;
mod paths;
mod results;
mod table;
mod waiting;
mod worksheets;

pub use gradebook::GradebookPage;
pub use home::TeacherPage;
pub use homework::shown_task;
