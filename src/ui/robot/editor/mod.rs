//! The maze editor.

mod drawing;
mod jobs;
mod page;
mod state;

pub use drawing::rules_name;
pub use jobs::visit_jobs;
pub use page::Editor;
pub use state::EditorState;
