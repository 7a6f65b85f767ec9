//! The menus and dialogs that all puzzles share.

mod confirm;
mod file_chooser;
mod help;
mod levels;
mod menu;
mod new_game;
mod players;
mod settings;

pub use confirm::Confirm;
pub use file_chooser::FileChooser;
pub use help::Help;
pub use levels::Levels;
pub use menu::Menu;
pub use new_game::{Generator, NewGame, NumberOption};
pub use players::Players;
pub use settings::SettingsPage;
