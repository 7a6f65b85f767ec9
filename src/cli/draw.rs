//! `draw`.

use super::args::PositionArgs;
use super::context::{Failure, Outcome, Status, Terminal};
use crate::gfx::export::Format;
use crate::msg;
use crate::native::progress::with_bar;
use crate::puzzles::Verdict;
use crate::render::{Illustrate, illustrate};
use crate::store::files;
use crate::text::{self, Message};
use std::path::Path;

/// The format that a file's name asks for.
pub fn format_of(path: &Path, allowed: &[Format]) -> Result<Format, Message> {
    Format::of(path, allowed).ok_or_else(|| {
        let endings: Vec<String> = allowed.iter().map(|format| format!(".{}", format.extension())).collect();
        files::in_file(path, msg!(text::files::WRONG_EXTENSION, endings.join(" / ")))
    })
}

pub fn draw(position_args: &PositionArgs, solves: bool, path: &Path, out: &Terminal) -> Outcome {
    with_puzzle!(position_args.puzzle_args.puzzle, P => draw_puzzle::<P>(position_args, solves, path, out))
}

fn draw_puzzle<P: Illustrate>(
    position_args: &PositionArgs,
    solves: bool,
    path: &Path,
    out: &Terminal,
) -> Outcome {
    let format = format_of(path, &[Format::Png, Format::Svg])?;
    let (level, position) = position_args.read::<P>(out.host)?;
    let solution = match solves
        .then(|| position.require_goal().map(|()| with_bar(|control| position.solve(control))))
        .transpose()?
    {
        Some(Verdict::Solved { moves, .. }) => Some(moves),
        Some(Verdict::Impossible(reason)) => return Err(Failure::Said(Status::No, reason)),
        Some(Verdict::Unknown(reason)) => return Err(Failure::Said(Status::GaveUp, reason)),
        None => None,
    };
    let title = level.localised("title", out.lang);
    let title = title.as_deref();
    let picture = illustrate(&position, solution.as_deref(), title);
    files::write_named(
        out.storage(),
        path,
        &format.encode(&picture, title.unwrap_or(P::KIND.name().get(out.lang)))?,
    )?;
    Ok(Status::Yes)
}
