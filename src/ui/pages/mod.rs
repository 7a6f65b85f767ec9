//! The menus and dialogs that all puzzles share.

mod assignment;
mod browser_chooser;
mod confirm;
mod ending;
mod file_chooser;
mod file_request;
mod hand_in;
mod help;
mod home_map;
mod level_card;
mod levels;
mod menu;
mod new_game;
mod packs;
mod players;
mod settings;
mod task_list;
mod who_are_you;

pub use assignment::AssignmentPage;
pub use confirm::Confirm;
pub use ending::Ending;
pub use file_request::FileRequest;
pub use hand_in::HandInPage;
pub use help::Help;
pub use home_map::HomeMap;
pub use level_card::SolvedPictures;
pub use levels::Levels;
pub use menu::Menu;
pub use new_game::{Generator, NewGame, NumberOption};
pub use players::{KeepGuestGames, Players};
pub use settings::SettingsPage;
pub use task_list::TaskList;
pub use who_are_you::WhoAreYou;
