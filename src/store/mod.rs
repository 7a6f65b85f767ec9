//! What is kept in files: the formats, and the rules by which nothing in them is lost.
//!
//! To keep a new kind of file, implement [`stored::Stored`] for its contents, and open it through
//! the [`Saver`]. Retrying, merging with other windows and telling the player then come with it.

mod auto_saved;
pub mod class;
pub mod code;
pub mod course_file;
pub mod document;
pub mod download;
mod draft;
pub mod files;
pub mod lab;
pub mod languages;
pub mod levels;
pub mod pack;
mod player_state;
mod players;
pub mod recent_packs;
mod records_file;
pub mod save;
mod save_size;
mod saver;
pub mod settings;
mod snapshot;
pub mod stored;
pub mod table;
pub mod teacher_file;

pub use crate::text::accents::{plain_words, tidy};
pub use auto_saved::AutoSaved;
pub use draft::{DraftText, Drafts};
pub use player_state::{PlayerState, STATE_FILE};
pub use players::{NameChanges, PlayerChange, PlayerFolders, PlayerList};
pub use saver::{FileNews, Saver, StoredFile};
pub use snapshot::{Snapshot, trimmed};
