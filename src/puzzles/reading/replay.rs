//! Playing a reading through the rules.

use super::output::{Output, Span};
use super::run::Reading;
use crate::puzzles::answer::{self, BadMove, Judgement};
use crate::puzzles::{MoveError, PuzzleState};

#[derive(Debug)]
pub struct Replay {
    pub judgement: Judgement,
    /// The index of the judged answer's first move. A reading may hold several answers.
    pub first: usize,
    pub wrong_span: Option<Span>,
}

/// Judges a reading, and leaves `position` as it was, since a copy for each run could cost too much.
pub fn replay<P: PuzzleState>(position: &mut P, reading: &Reading<P::Move>, output: &Output) -> Replay {
    let mut undos = Vec::new();
    let mut first = 0;
    let rewind = |position: &mut P, undos: &mut Vec<P::Undo>| {
        undos.drain(..).rev().for_each(|undo| position.take_back(undo));
    };
    let mut fault = reading.fault.clone();
    let mut line_end = 0;
    for (index, &(mv, span)) in reading.moves.iter().enumerate() {
        if span.end > line_end {
            line_end = output.line_of(Span { start: span.end, ..span }).span.end;
            // What follows a whole answer on a new line is another answer, unless it is too short for that.
            let rest = reading.moves.len() - index;
            if undos.len().min(rest) >= 3 && rest * 3 >= undos.len() && position.is_solved() {
                rewind(position, &mut undos);
                first = index;
            }
        }
        match position.play(mv) {
            Ok(undo) => undos.push(undo),
            Err(refusal) => {
                // Moves that only stand for a false statement were not printed, so it is the cause.
                let claim = fault.take().filter(|(cause, _)| matches!(cause, MoveError::FalseStatement(_)));
                fault = claim.or(Some((MoveError::Illegal(refusal.into()), span)));
                break;
            }
        }
    }
    let wrong_span = fault.as_ref().map(|&(_, span)| span);
    let judgement = match fault {
        Some((cause, span)) => {
            Judgement::Wrong(BadMove { number: undos.len() + 1, written: Some(output.quote(span)), cause })
        }
        None => answer::judge_end(position, undos.len()),
    };
    rewind(position, &mut undos);
    Replay { judgement, first, wrong_span }
}
