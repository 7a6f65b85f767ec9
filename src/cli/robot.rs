//! The robot on the command line.

use super::hooks::PuzzleCommands;
use super::options::PuzzleOptions;
use crate::puzzles::robot::Warehouse;

impl PuzzleOptions for Warehouse {
    const SETUP_IS_FILE: bool = true;
}

impl PuzzleCommands for Warehouse {}
