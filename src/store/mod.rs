//! What is kept in files: the formats, and the rules by which nothing in them is lost.
//!
//! To keep a new kind of file, implement [`stored::Stored`] for its contents, and open it through
//! the [`Profile`]. Retrying, merging with other windows and telling the player then come with it.

mod accents;
mod catalogue;
pub mod class;
pub mod document;
pub mod download;
mod draft;
pub mod files;
pub mod hand_in_folder;
pub mod key;
pub mod lab;
pub mod languages;
pub mod levels;
pub mod load;
mod open_homework;
pub mod pack;
mod player_state;
mod players;
mod profile;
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
mod unfinished_file;
pub mod work;

pub use accents::{plain_words, tidy};
pub use catalogue::Catalogue;
pub use draft::Drafts;
pub use open_homework::{HandInState, OpenHomework, spare_path};
pub use players::{NameChanges, PlayerChange, PlayerList};
pub use profile::{Profile, visit_jobs};
pub use saver::{FileNews, StoredFile};
pub use snapshot::Snapshot;
