//! Telling which puzzle a level's text is for.

use super::tokens::lines;
use super::{PuzzleKind, PuzzleState};
use crate::msg;
use crate::text::{Message, input};

/// The puzzle that a `puzzle:` line names.
pub fn named_puzzle(text: &str) -> Option<PuzzleKind> {
    lines(text).take(1000).filter_map(|line| line.split_once(':')).find_map(|(key, value)| {
        if key.trim_start_matches('\u{feff}').trim().eq_ignore_ascii_case("puzzle") {
            PuzzleKind::from_id(value.trim())
        } else {
            None
        }
    })
}

/// The puzzle that is named, or else the `shown` one if the text fits it, or else the only one that
/// it fits. A text that fits none goes to a puzzle that can say what is wrong with it.
pub fn recognise(text: &str, shown: Option<PuzzleKind>) -> Result<PuzzleKind, Message> {
    let fits = |kind: &PuzzleKind| {
        with_puzzle!(*kind, headless P => {
            P::read_level(text).is_ok_and(|(level, _)| Some(*kind) == shown || P::is_distinctive(&level))
        })
    };
    if let Some(kind) = named_puzzle(text).or_else(|| shown.filter(fits)) {
        return Ok(kind);
    }
    let resembles = |kind: &PuzzleKind| with_puzzle!(*kind, P => P::resembles(text));
    match PuzzleKind::ALL.into_iter().filter(fits).collect::<Vec<_>>()[..] {
        [] => PuzzleKind::ALL.into_iter().find(resembles).ok_or_else(|| msg!(input::NO_SETUP)),
        [only] => Ok(only),
        [first, second, ..] => Err(msg!(input::WHICH_PUZZLE, first.id(), second.id())),
    }
}
