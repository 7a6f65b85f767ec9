//! `assignment`: the statement of a programming task, or a step's code.

use super::args::Assignment;
use super::context::{CommandResult, Status, Terminal};
use super::draw::format_of;
use crate::course::folder;
use crate::gfx::export::Format;
use crate::judge::steps;
use crate::msg;
use crate::render::assignment::{marking_sheet_of, statement_of};
use crate::store::files;
use crate::text::{self, Message, step_file};
use std::io::Write;
use std::path::Path;

pub fn write(args: &Assignment, out: &mut Terminal) -> CommandResult {
    let step = args.step.as_ref().map(|name| folder::named(out.storage(), args.puzzle, name)).transpose()?;
    let statement = match step {
        Some(step) if args.starter => return write_code(&step.files.starter, args.output.as_deref(), out),
        Some(step) if args.model && step.files.model.is_empty() => {
            return Err(Message::from(step_file::NO_MODEL).into());
        }
        Some(step) if args.model => return write_code(&step.files.model, args.output.as_deref(), out),
        Some(step) => steps::statement_of(&step),
        None if args.marking_sheet => marking_sheet_of(args.puzzle),
        None => statement_of(args.puzzle),
    };
    match &args.output {
        Some(path) => {
            format_of(path, &[Format::Pdf])?;
            out.save(path, &statement.to_pdf(out.lang))?;
        }
        None => writeln!(out.stream, "{}", statement.to_text(out.lang))?,
    }
    Ok(Status::Yes)
}

/// A file with other code in it may be the pupil's work, and is not replaced.
fn write_code(code: &str, output: Option<&Path>, out: &mut Terminal) -> CommandResult {
    let Some(path) = output else {
        out.stream.write_all(code.as_bytes())?;
        return Ok(Status::Yes);
    };
    if !files::has_extension(path, "py") {
        return Err(files::in_file(path, msg!(text::files::WRONG_EXTENSION, ".py")).into());
    }
    let held = || files::read_plain_file(out.storage(), path, code.len());
    if out.storage().may_exist(path) && !held().is_ok_and(|held| held.is_empty() || held == code) {
        return Err(files::in_file(path, text::course::NOT_REPLACED).into());
    }
    out.save(path, code.as_bytes())?;
    Ok(Status::Yes)
}
