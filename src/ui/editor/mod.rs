//! The level editor: one page for all puzzles, around each puzzle's own [`SetupEditor`].

mod jobs;
mod page;
mod painter;
mod panel;
mod setup_editor;
mod state;

pub use jobs::visit_jobs;
pub use page::Editor;
pub use setup_editor::{Brush, Counter, Marks, SetupEditor, Tool, Toolbox};
pub use state::{EditorState, SharedEditorState};
