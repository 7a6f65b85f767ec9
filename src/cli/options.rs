//! Which flags and commands belong to which puzzle.

use crate::msg;
use crate::puzzles::PuzzleKind;
use crate::text::{Message, cli};

/// What the command line must know of a puzzle before it reads a setup. It is implemented for the
/// puzzle's headless rules, in `cli/NAME.rs`.
pub trait PuzzleOptions {
    /// The flags and commands that it has and other puzzles lack.
    const OWN_OPTIONS: &'static [&'static str] = &[];
    /// Whether a SETUP of one line is the name of a file, unless it reads as a setup.
    const SETUP_IS_FILE: bool = false;
}

/// Refuses an option of another puzzle's, and names that puzzle.
pub fn require_option(kind: PuzzleKind, option: &str) -> Result<(), Message> {
    let has = |kind: &PuzzleKind| with_puzzle!(*kind, headless P => P::OWN_OPTIONS.contains(&option));
    match PuzzleKind::ALL.into_iter().find(has) {
        Some(owner) if !has(&kind) => Err(msg!(cli::ONLY_FOR, option, owner.id())),
        _ => Ok(()),
    }
}
