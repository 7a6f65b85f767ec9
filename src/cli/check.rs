//! `check`.

use super::args::Problem;
use super::progress::with_bar;
use super::{Outcome, Output, Status};
use crate::msg;
use crate::puzzles::PuzzleState;
use crate::puzzles::answer::{self, Judgement};
use crate::text::{Message, cli as text, input};
use serde_json::json;
use std::ffi::OsStr;
use std::io::Write;

pub fn check(problem: &Problem, moves: &OsStr, json: bool, out: &mut Output) -> Outcome {
    let (judgement, best) = with_puzzle!(problem.puzzle, headless P => judge::<P>(problem, moves)?);
    let status = if matches!(judgement, Judgement::Right { .. }) { Status::Yes } else { Status::No };
    if !json {
        out.say(describe(judgement, best))?;
        return Ok(status);
    }
    let (name, length, fault, reason) = match &judgement {
        Judgement::Right { length } => ("right", *length, None, None),
        Judgement::Unfinished { length, shortfall } => ("unfinished", *length, None, Some(shortfall)),
        Judgement::Wrong(fault) => ("wrong", fault.number - 1, Some(fault), Some(fault.reason())),
    };
    let object = json!({
        "status": name,
        "length": length,
        "best": best,
        "wrong_move": fault.map(|fault| json!({ "number": fault.number, "move": fault.written })),
        "reason": reason.map(|reason| reason.render(out.lang)),
    });
    writeln!(out.stream, "{object}")?;
    Ok(status)
}

/// The judgement, and for a right answer the fewest moves possible, if that can be proven.
fn judge<P: PuzzleState>(problem: &Problem, moves: &OsStr) -> Result<(Judgement, Option<usize>), Message> {
    let (_, position) = problem.read::<P>()?;
    position.require_goal()?;
    let judgement = answer::judge(position.clone(), &problem.moves(moves, position.answer_limit())?)?;
    let is_right = matches!(judgement, Judgement::Right { .. });
    Ok((judgement, is_right.then(|| with_bar(|control| position.fewest_moves(control))).flatten()))
}

fn describe(judgement: Judgement, best: Option<usize>) -> Message {
    match (judgement, best) {
        (Judgement::Right { length }, Some(best)) if best < length => {
            msg!(text::RIGHT_BUT_LONG, length, best)
        }
        (Judgement::Right { length }, Some(_)) => msg!(text::RIGHT_AND_BEST, length),
        (Judgement::Right { length }, None) => msg!(text::RIGHT, length),
        (Judgement::Unfinished { length, shortfall }, _) => msg!(text::UNFINISHED, length, shortfall),
        (Judgement::Wrong(fault), _) => msg!(input::LABELLED, text::WRONG, Message::from(fault)),
    }
}
