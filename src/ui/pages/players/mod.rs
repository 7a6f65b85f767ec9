//! Choosing who plays, and renaming and removing players.

mod keep;
mod list;
mod rename;
mod search;

pub use keep::KeepGuestGames;
pub use list::Players;
pub use search::begins_words_of;
