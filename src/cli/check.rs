//! `check`.

use super::args::PuzzleArgs;
use super::context::{CommandResult, Status, Terminal};
use crate::host::Host;
use crate::msg;
use crate::native::progress::with_bar;
use crate::puzzles::PuzzleState;
use crate::puzzles::answer::Judgement;
use crate::puzzles::reading::{self, Summary};
use crate::store::lab::Lab;
use crate::text::{self as texts, Message, cli};
use serde_json::json;
use std::ffi::OsStr;
use std::io::Write;

pub fn check(
    puzzle_args: &PuzzleArgs,
    moves: &OsStr,
    json: bool,
    strict: bool,
    lab: &Lab,
    out: &mut Terminal,
) -> CommandResult {
    let (Summary { judgement, form, wrong_place }, best) = with_puzzle!(puzzle_args.puzzle, headless P => judge::<P>(puzzle_args, moves, strict, lab, out.host)?);
    let status = if judgement.is_right() { Status::Yes } else { Status::No };
    if lab.is_test_mode {
        say_verdict_only(judgement.is_right(), json, out)?;
        return Ok(status);
    }
    if !json {
        out.say(describe(judgement, best))?;
        if !form.is_own() {
            if let Some(place) = wrong_place {
                out.say(msg!(texts::reading::WRONG_PLACE, place.line, place.printed))?;
            }
            out.say(form.sentence())?;
        }
        return Ok(status);
    }
    let (name, fault, reason) = match &judgement {
        Judgement::Right { .. } => ("right", None, None),
        Judgement::Unfinished { shortfall, .. } => ("unfinished", None, Some(shortfall)),
        Judgement::Wrong(fault) => ("wrong", Some(fault), Some(fault.reason())),
    };
    let object = json!({
        "status": name,
        "length": judgement.legal_moves(),
        "best": best,
        "wrong_move": fault.map(|fault| json!({ "number": fault.number, "move": fault.written })),
        "reason": reason.map(|reason| reason.render(out.lang)),
        "reading": form.id,
        "line": wrong_place.as_ref().map(|place| place.line),
        "printed": wrong_place.map(|place| place.printed),
    });
    writeln!(out.stream, "{object}")?;
    Ok(status)
}

/// What is wrong, how far an answer is right and how short it could be would each give some of it away.
fn say_verdict_only(is_right: bool, json: bool, out: &mut Terminal) -> std::io::Result<()> {
    match json {
        true => writeln!(out.stream, "{}", json!({ "status": if is_right { "right" } else { "wrong" } })),
        false => out.say(if is_right { texts::lab::RIGHT_IN_TEST } else { texts::lab::WRONG_IN_TEST }),
    }
}

/// The verdict, and for a right answer the fewest moves possible, if that can be proven and may be told.
fn judge<P: PuzzleState>(
    puzzle_args: &PuzzleArgs,
    moves: &OsStr,
    strict: bool,
    lab: &Lab,
    host: &dyn Host,
) -> Result<(Summary, Option<usize>), Message> {
    let (_, position) = puzzle_args.read::<P>(host)?;
    position.require_goal()?;
    let read = if strict { reading::read_strictly } else { reading::summarise };
    let summary = puzzle_args.with_moves(moves, &position, host, |text| read(&position, text))?;
    let best = match summary.judgement {
        Judgement::Right { length } if !lab.is_test_mode => {
            with_bar(|control| position.fewest_moves_given(length, control))
        }
        _ => None,
    };
    Ok((summary, best))
}

fn describe(judgement: Judgement, best: Option<usize>) -> Message {
    match (judgement, best) {
        (Judgement::Right { length }, Some(best)) if best < length => {
            msg!(cli::RIGHT_BUT_LONG, length, best)
        }
        (Judgement::Right { length }, Some(_)) => msg!(cli::RIGHT_AND_BEST, length),
        (Judgement::Right { length }, None) => msg!(cli::RIGHT, length),
        (Judgement::Unfinished { length, shortfall }, _) => msg!(cli::UNFINISHED, length, shortfall),
        (Judgement::Wrong(fault), _) => Message::labelled(cli::WRONG, Message::from(fault)),
    }
}
