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

fn has_option(kind: PuzzleKind, option: &str) -> bool {
    with_puzzle!(kind, headless P => P::OWN_OPTIONS.contains(&option))
}

/// Names the puzzles that have an option.
pub fn only_for_others(option: &str) -> Message {
    let owners = PuzzleKind::ALL.into_iter().filter(|&kind| has_option(kind, option));
    msg!(cli::ONLY_FOR, option, owners.map(PuzzleKind::id).collect::<Vec<_>>().join(", "))
}

pub fn require_option(kind: PuzzleKind, option: &str) -> Result<(), Message> {
    if has_option(kind, option) { Ok(()) } else { Err(only_for_others(option)) }
}
