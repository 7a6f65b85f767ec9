//! The gymnasts on the command line: as any puzzle.

use super::hooks::PuzzleCommands;
use super::options::PuzzleOptions;
use crate::puzzles::gymnasts::Corridor;

impl PuzzleOptions for Corridor {}

impl PuzzleCommands for Corridor {}
