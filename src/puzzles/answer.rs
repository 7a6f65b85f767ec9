//! Playing written moves, and judging them as an answer.

use super::{Misread, Puzzle};
use crate::msg;
use crate::text::{Message, input};

/// Room for the longest walk, spelled out.
pub const ANSWER_LIMIT: usize = 32 << 20;

/// The first move of a text that could not be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Counted from 1.
    pub number: usize,
    /// The move in the puzzle's own notation, if it was one.
    pub written: Option<String>,
    pub cause: Misread,
}

impl Fault {
    pub fn reason(&self) -> &Message {
        let (Misread::Unreadable(reason) | Misread::Wrong(reason)) = &self.cause;
        reason
    }
}

impl From<Fault> for Message {
    fn from(fault: Fault) -> Message {
        let reason = fault.reason().clone();
        match fault.written {
            Some(written) => msg!(input::AT_MOVE, fault.number, msg!(input::LABELLED, written, reason)),
            None => msg!(input::AT_MOVE, fault.number, reason),
        }
    }
}

/// Plays the moves of `text` up to the first fault, and tells `played` of each.
pub fn play_each<P: Puzzle>(
    position: &mut P,
    text: &str,
    mut played: impl FnMut(P::Move, P::Undo),
) -> Result<usize, Fault> {
    let mut count = 0;
    for read in position.read_moves(text) {
        count += 1;
        let mv = read.map_err(|cause| Fault { number: count, written: None, cause })?;
        let undo = position.play(mv).map_err(|refusal| Fault {
            number: count,
            written: Some(P::write_moves(&[mv])),
            cause: Misread::Wrong(refusal.into()),
        })?;
        played(mv, undo);
    }
    Ok(count)
}

/// Plays the moves of `text` and returns their number.
pub fn play_all<P: Puzzle>(position: &mut P, text: &str) -> Result<usize, Fault> {
    play_each(position, text, |_, _| ())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    Right { length: usize },
    Unfinished { length: usize, shortfall: Message },
    Wrong(Fault),
}

/// Judges an answer. Text that is not an answer at all is an error.
pub fn judge<P: Puzzle>(mut position: P, text: &str) -> Result<Judgement, Message> {
    position.require_goal()?;
    match play_all(&mut position, text) {
        Ok(length) if position.is_solved() => Ok(Judgement::Right { length }),
        Ok(length) => Ok(Judgement::Unfinished { length, shortfall: position.shortfall() }),
        Err(fault @ Fault { cause: Misread::Wrong(_), .. }) => Ok(Judgement::Wrong(fault)),
        Err(fault) => Err(fault.into()),
    }
}
