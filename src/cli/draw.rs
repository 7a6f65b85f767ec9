//! `draw`.

use super::args::Situation;
use super::progress::with_bar;
use super::{Failure, Outcome, Status};
use crate::gfx::export::Format;
use crate::msg;
use crate::puzzles::Verdict;
use crate::screens::portrait::{self, Portrait};
use crate::store::files;
use crate::text::{self, Lang, Message};
use std::path::Path;

/// The format that a file's name asks for.
pub fn format_of(path: &Path, allowed: &[Format]) -> Result<Format, Message> {
    Format::of(path, allowed).ok_or_else(|| {
        let endings: Vec<String> = allowed.iter().map(|format| format!(".{}", format.extension())).collect();
        files::in_file(path, msg!(text::files::WRONG_EXTENSION, endings.join(" / ")))
    })
}

pub fn draw(situation: &Situation, solves: bool, path: &Path, lang: Lang) -> Outcome {
    with_puzzle!(situation.problem.puzzle, P => draw_puzzle::<P>(situation, solves, path, lang))
}

fn draw_puzzle<P: Portrait>(situation: &Situation, solves: bool, path: &Path, lang: Lang) -> Outcome {
    let format = format_of(path, &[Format::Png, Format::Svg])?;
    let (level, position) = situation.read::<P>()?;
    let solution = match solves
        .then(|| position.require_goal().map(|()| with_bar(|control| position.solve(control))))
        .transpose()?
    {
        Some(Verdict::Solved { moves, .. }) => Some(moves),
        Some(Verdict::Impossible(reason)) => return Err(Failure::Said(Status::No, reason)),
        Some(Verdict::Unknown(reason)) => return Err(Failure::Said(Status::GaveUp, reason)),
        None => None,
    };
    let title = level.localised("title", lang);
    let title = title.as_deref();
    let picture = portrait::picture(&position, solution.as_deref(), title);
    files::write_named(path, &format.encode(&picture, title.unwrap_or(P::KIND.name().get(lang)))?)?;
    Ok(Status::Yes)
}
