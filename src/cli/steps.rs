//! `steps`: the steps of the course, in order.

use super::context::{CommandResult, Status, Terminal};
use crate::course::built_in::{self, BuiltInStep};
use crate::puzzles::PuzzleKind;
use crate::store::table::to_text;
use serde::Serialize;
use std::io::{self, Write};

#[derive(Serialize)]
struct Listed {
    puzzle: &'static str,
    id: String,
    title: String,
}

pub fn list(puzzle: Option<PuzzleKind>, is_json: bool, out: &mut Terminal) -> CommandResult {
    let puzzles = built_in::puzzles().filter(|&kind| puzzle.is_none_or(|wanted| wanted == kind));
    let steps = puzzles.flat_map(built_in::steps).map(BuiltInStep::read);
    let listed: Vec<Listed> = steps
        .map(|step| Listed {
            puzzle: step.puzzle.id(),
            title: step.title.render(out.lang),
            id: step.files.id,
        })
        .collect();
    if is_json {
        writeln!(out.stream, "{{\"steps\":{}}}", serde_json::to_string(&listed).map_err(io::Error::from)?)?;
    } else {
        let rows: Vec<_> =
            listed.into_iter().map(|step| vec![step.puzzle.into(), step.id, step.title]).collect();
        out.stream.write_all(to_text(&rows).as_bytes())?;
    }
    Ok(Status::Yes)
}
