//! The menus and dialogs that all puzzles share.

mod confirm;
mod file_chooser;
mod flood;
mod help;
mod levels;
mod menu;
mod new_game;
mod players;
mod settings;
mod watch;

pub use confirm::Confirm;
pub use file_chooser::FileChooser;
pub use flood::{FloodView, flood_demo};
pub use help::Help;
pub use levels::{Levels, open_next_level};
pub use menu::Menu;
pub use new_game::{Dial, NewGame};
pub use players::Players;
pub use settings::SettingsPage;
pub use watch::{Demo, Watch};
