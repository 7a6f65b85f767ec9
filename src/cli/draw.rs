//! `draw`.

use super::args::PositionArgs;
use super::context::{CommandResult, Failure, Status, Terminal};
use super::lab::refuse_in_test_mode;
use super::source::played;
use crate::gfx::Picture;
use crate::gfx::export::Format;
use crate::msg;
use crate::native::progress::with_bar;
use crate::puzzles::answer::{Judgement, after};
use crate::puzzles::reading::{self, Answer};
use crate::puzzles::{PuzzleState, Verdict};
use crate::render::{Illustrate, illustrate, illustrate_verdict};
use crate::store::files;
use crate::store::lab::Lab;
use crate::text::{self, Message};
use std::path::Path;

/// The format that a file's name asks for.
pub fn format_of(path: &Path, allowed: &[Format]) -> Result<Format, Message> {
    Format::of(path, allowed).ok_or_else(|| {
        let endings: Vec<String> = allowed.iter().map(|format| format!(".{}", format.extension())).collect();
        files::in_file(path, msg!(text::files::WRONG_EXTENSION, endings.join(" / ")))
    })
}

pub fn draw(
    position_args: &PositionArgs,
    solves: bool,
    path: &Path,
    lab: &Lab,
    out: &Terminal,
) -> CommandResult {
    with_puzzle!(position_args.puzzle_args.puzzle, P => draw_puzzle::<P>(position_args, solves, path, lab, out))
}

fn draw_puzzle<P: Illustrate>(
    position_args: &PositionArgs,
    solves: bool,
    path: &Path,
    lab: &Lab,
    out: &Terminal,
) -> CommandResult {
    let format = format_of(path, &[Format::Png, Format::Svg])?;
    let (level, start) = position_args.puzzle_args.read::<P>(out.host)?;
    if start.shows_answer() {
        refuse_in_test_mode(lab)?;
    }
    let title = level.localised("title", out.lang);
    let title = title.as_deref();
    let write = |picture: Picture| -> Result<(), Failure> {
        let encoded = format.encode(&picture, title.unwrap_or(P::KIND.name().get(out.lang)))?;
        Ok(files::write_named(out.storage(), path, &encoded)?)
    };
    let reached = match &position_args.after {
        Some(after) => {
            position_args.puzzle_args.with_moves(after, &start, out.host, |moves| reach(&start, moves))?
        }
        None => Reached::Position(start.clone()),
    };
    let position = match reached {
        Reached::Position(position) => position,
        // There is no position to solve from.
        Reached::Mistake(_, fault) if solves => return Err(Message::labelled("--after", fault).into()),
        Reached::Mistake(answer, fault) => {
            let verdict = Message::labelled(text::cli::WRONG, fault);
            write(illustrate_verdict(&start, &answer, title, Some(&verdict.render(out.lang))))?;
            let written = msg!(text::files::WRITTEN, path.display().to_string());
            return Err(Failure::Said(Status::No, verdict.then_line(written)));
        }
    };
    let solution = match solves
        .then(|| position.require_goal().map(|()| with_bar(|control| position.solve(control))))
        .transpose()?
    {
        Some(Verdict::Solved { moves, .. }) => Some(moves),
        Some(Verdict::Impossible(reason)) => return Err(Failure::Said(Status::No, reason)),
        Some(Verdict::Unknown(reason)) => return Err(Failure::Said(Status::GaveUp, reason)),
        None => None,
    };
    write(illustrate(&position, solution.as_deref(), title))?;
    Ok(Status::Yes)
}

/// Where the moves of `--after` lead.
enum Reached<P: PuzzleState> {
    Position(P),
    /// With what is wrong.
    Mistake(Box<Answer<P::Move>>, Message),
}

/// Moves that can be played as they stand need not be an answer, nor the level have a goal.
fn reach<P: PuzzleState>(start: &P, moves: &str) -> Result<Reached<P>, Message> {
    match played(start, moves) {
        Ok(position) if position.flawed_move().is_none() => return Ok(Reached::Position(position)),
        Ok(_) => {}
        Err(cause) => start.require_goal().map_err(|_| cause)?,
    }
    let answer = reading::read(start, moves).map_err(|cause| Message::labelled("--after", cause))?;
    Ok(match answer.judgement.clone() {
        Judgement::Wrong(fault) => Reached::Mistake(Box::new(answer), fault.into()),
        _ => Reached::Position(after(start, &answer.moves)),
    })
}
