//! `check`.

use super::args::PuzzleArgs;
use super::context::{Outcome, Status, Terminal};
use crate::host::Host;
use crate::msg;
use crate::native::progress::with_bar;
use crate::puzzles::PuzzleState;
use crate::puzzles::answer::{self, Judgement};
use crate::text::{Message, cli as text};
use serde_json::json;
use std::ffi::OsStr;
use std::io::Write;

pub fn check(puzzle_args: &PuzzleArgs, moves: &OsStr, json: bool, out: &mut Terminal) -> Outcome {
    let (judgement, best) =
        with_puzzle!(puzzle_args.puzzle, headless P => judge::<P>(puzzle_args, moves, out.host)?);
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
fn judge<P: PuzzleState>(
    puzzle_args: &PuzzleArgs,
    moves: &OsStr,
    host: &dyn Host,
) -> Result<(Judgement, Option<usize>), Message> {
    let (_, position) = puzzle_args.read::<P>(host)?;
    position.require_goal()?;
    let judgement = answer::judge(position.clone(), &puzzle_args.moves(moves, &position, host)?)?;
    let best = match judgement {
        Judgement::Right { length } => with_bar(|control| position.fewest_moves_given(length, control)),
        _ => None,
    };
    Ok((judgement, best))
}

fn describe(judgement: Judgement, best: Option<usize>) -> Message {
    match (judgement, best) {
        (Judgement::Right { length }, Some(best)) if best < length => {
            msg!(text::RIGHT_BUT_LONG, length, best)
        }
        (Judgement::Right { length }, Some(_)) => msg!(text::RIGHT_AND_BEST, length),
        (Judgement::Right { length }, None) => msg!(text::RIGHT, length),
        (Judgement::Unfinished { length, shortfall }, _) => msg!(text::UNFINISHED, length, shortfall),
        (Judgement::Wrong(fault), _) => Message::labelled(text::WRONG, Message::from(fault)),
    }
}
