//! Program levels: the player writes a walk, with groups, that eats every lettuce and avoids the salt.

mod cells;
mod draft;
mod garden;
mod generate;
mod pieces;
mod rules;
mod run;
pub mod search;
mod solve;
mod symbol;

pub use cells::{Cell, Cells};
pub use draft::GardenDraft;
pub use garden::{Garden, TILES};
pub use generate::generate;
pub use rules::{Program, SYMBOL_LIMIT, read_symbols};
pub use run::{Fault, Run, RunStep, STEP_LIMIT};
pub use solve::{WORK_LIMIT, solve};
pub use symbol::Symbol;
