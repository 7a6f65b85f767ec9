//! A teacher's own level, read and checked to be set as a task.

use crate::homework::key::LEVEL_BYTES;
use crate::host::Storage;
use crate::msg;
use crate::puzzles::level::LEVEL_LIMIT;
use crate::puzzles::recognise::recognise;
use crate::puzzles::{Level, PuzzleKind, PuzzleState, SolveControl, Verdict};
use crate::store::{document, files};
use crate::text::{Message, gradebook};
use std::path::Path;

/// The level with the coach off, and without a seed in its title. Errors do not name the file.
pub fn read(
    storage: &dyn Storage,
    path: &Path,
    shown: Option<PuzzleKind>,
) -> Result<(PuzzleKind, Level), Message> {
    parse(&files::read_plain_file(storage, path, LEVEL_LIMIT)?, shown)
}

/// The same, from a level's text.
pub fn parse(text: &str, shown: Option<PuzzleKind>) -> Result<(PuzzleKind, Level), Message> {
    if document::heading(text).is_some() {
        return Err(msg!(gradebook::NOT_A_LEVEL));
    }
    let puzzle = recognise(text, shown)?;
    let mut level = with_puzzle!(puzzle, headless P => P::read_level(text)?.0);
    level.hide_seed();
    level.set("coach", "off");
    if level.to_text().len() > LEVEL_BYTES {
        return Err(msg!(gradebook::LEVEL_TOO_LARGE, LEVEL_BYTES >> 10));
    }
    Ok((puzzle, level))
}

/// The solver's verdict, unless the level has nothing to win or is proven impossible.
pub fn solve<P: PuzzleState>(start: &P, control: &SolveControl) -> Result<Verdict<P::Move>, Message> {
    start.require_goal()?;
    if !start.is_challenge() || start.is_solved() {
        return Err(msg!(gradebook::NOTHING_TO_SOLVE));
    }
    match start.solve(control) {
        Verdict::Impossible(reason) => Err(msg!(gradebook::IMPOSSIBLE_LEVEL, reason)),
        verdict => Ok(verdict),
    }
}
