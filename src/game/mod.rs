//! The rules of play that all puzzles share, with no drawing and no files: undo, the coach, par,
//! wins and records. [`Session`] puts them together.

pub mod campaign;
mod coach;
mod depth;
mod event;
mod help_ban;
mod history;
pub mod jobs;
mod level;
mod level_games;
mod memory;
mod played;
mod ratings;
pub mod records;
mod session;
mod turning_point;

pub use coach::Advice;
pub use depth::Depth;
pub use event::Event;
pub use help_ban::HelpBan;
pub use history::{History, Reopening};
pub use level::{CheckedLevel, LevelId};
pub use level_games::{LevelGames, LevelKey};
pub use played::{Game, GamePosition};
pub use session::{Pace, Session};
