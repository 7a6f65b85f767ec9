//! Python on the screen: an editor, and a listing with one line lit.

mod buffer;
mod colours;
mod editor;
mod listing;

pub use editor::{CodeEditor, TouchKey};
pub use listing::{LineMarks, Listing};
