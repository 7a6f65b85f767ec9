//! The stairs on the command line: as any puzzle.

use super::hooks::PuzzleCommands;
use super::options::PuzzleOptions;
use crate::puzzles::stairs::State;

impl PuzzleOptions for State {}

impl PuzzleCommands for State {}
