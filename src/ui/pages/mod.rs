//! The menus and dialogs that all puzzles share.

mod assignment;
mod browser_chooser;
mod ending;
mod file_chooser;
mod file_request;
mod hand_in;
mod home_map;
mod level_card;
mod levels;
mod menu;
mod name_search;
mod new_game;
mod packs;
mod players;
mod prompt;
mod question;
mod rules;
mod settings;
mod task_list;
mod who_are_you;

pub use assignment::AssignmentPage;
pub use ending::Ending;
pub use file_request::FileRequest;
pub use hand_in::HandInPage;
pub use home_map::HomeMap;
pub use level_card::SolvedPictures;
pub use levels::{Levels, LevelsStart};
pub use menu::Menu;
pub use new_game::{NewGame, NewGameForm, NumberOption};
pub use players::{Players, PlayersChoice};
pub use prompt::Prompt;
pub use question::Question;
pub use rules::RulesPage;
pub use settings::SettingsPage;
pub use task_list::TaskList;
pub use who_are_you::WhoAreYou;
