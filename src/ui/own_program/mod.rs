//! A pupil's own program in the window: asking before it runs, running it, and showing what came of it.

mod permission;
mod run_page;
mod run_result;

pub use permission::PermissionPage;
pub use run_page::RunPage;
