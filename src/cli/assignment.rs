//! `assignment`: the statement of a programming task.

use super::context::{CommandResult, Status, Terminal};
use super::draw::format_of;
use crate::gfx::export::Format;
use crate::puzzles::PuzzleKind;
use crate::render::assignment::{statement_of, statement_pdf};
use std::io::Write;
use std::path::Path;

pub fn write(puzzle: PuzzleKind, output: Option<&Path>, out: &mut Terminal) -> CommandResult {
    match output {
        Some(path) => {
            format_of(path, &[Format::Pdf])?;
            out.save(path, &statement_pdf(puzzle, out.lang))?;
        }
        None => writeln!(out.stream, "{}", statement_of(puzzle, true).to_text(out.lang))?,
    }
    Ok(Status::Yes)
}
