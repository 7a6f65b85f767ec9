//! Rules, notation, solvers and generators: plain data, with no pixels, clock, files or SDL.
//!
//! Each puzzle has a folder, whose type `State` implements [`PuzzleState`]. History, saving, the
//! coach and the command line are written once against that trait.

pub mod answer;
pub mod bfs;
mod bfs_tracing;
mod budget;
pub mod built_in;
pub mod control;
mod difficulty;
mod direction;
pub mod draft;
mod generated_title;
pub mod grid;
mod kind;
mod known_positions;
pub mod level;
mod level_kind;
pub mod reading;
pub mod recognise;
mod rng;
mod seen_keys;
mod state;
pub mod tokens;
pub mod tracing;
pub mod variety;
mod verdict;

puzzle_list!(puzzle_modules, (pub mod));

pub use control::{Aim, Effort, SolveControl};
pub use difficulty::Difficulty;
pub use direction::Direction;
pub use generated_title::GeneratedTitle;
pub use kind::PuzzleKind;
pub use known_positions::{KnownPositions, Rejoining};
pub use level::Level;
pub use level_kind::LevelKind;
pub use rng::SeededRng;
pub use state::{ANSWER_LIMIT, ProgramLevels, PuzzleState};
pub use tokens::{MoveError, Moves};
pub use verdict::Verdict;
