//! Printing a solver's verdict, as a sentence and moves or as JSON.

use super::context::{CommandResult, Status, Terminal};
use crate::msg;
use crate::puzzles::{PuzzleState, SolveControl, Verdict};
use crate::text::{Message, cli};
use serde::Serialize;
use serde_json::{Map, Value};
use std::io::{self, Write};

/// The members of the JSON object that follow `moves`, in the order of printing.
#[derive(Serialize)]
struct Members<'a> {
    length: usize,
    optimal: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(flatten)]
    own: &'a Map<String, Value>,
}

impl Members<'_> {
    /// The moves are streamed, so the object is written in two parts around them. No notation
    /// needs escaping.
    fn opening(status: &str) -> String {
        format!(r#"{{"status":"{status}","moves":""#)
    }

    fn closing(&self) -> io::Result<String> {
        Ok(serde_json::to_string(self)?.replacen('{', "\",", 1))
    }
}

/// It ends in a colon, so that `check` skips it.
pub fn solved_heading(length: usize, optimal: bool) -> Message {
    msg!(if optimal { cli::SOLVED_OPTIMALLY } else { cli::SOLVED }, length)
}

pub struct Report {
    is_json: bool,
    /// A puzzle's own JSON members.
    own: Map<String, Value>,
}

impl Report {
    pub fn new(is_json: bool) -> Report {
        Report { is_json, own: Map::new() }
    }

    pub fn with_member(mut self, name: &str, value: impl Into<Value>) -> Report {
        self.own.insert(name.to_owned(), value.into());
        self
    }

    pub fn verdict<P: PuzzleState>(&self, verdict: Verdict<P::Move>, out: &mut Terminal) -> CommandResult {
        let (status, name, heading, reason) = match verdict {
            Verdict::Solved { moves, optimal } => {
                return self.solution::<P>(
                    moves.len(),
                    optimal,
                    moves.into_iter(),
                    &SolveControl::default(),
                    out,
                );
            }
            Verdict::Impossible(reason) => (Status::No, "impossible", cli::IMPOSSIBLE, reason),
            Verdict::Unknown(reason) => (Status::GaveUp, "unknown", cli::UNKNOWN, reason),
        };
        if self.is_json {
            let members =
                Members { length: 0, optimal: false, reason: Some(reason.render(out.lang)), own: &self.own };
            writeln!(out.stream, "{}{}", Members::opening(name), members.closing()?)?;
        } else {
            out.say(Message::labelled(heading, reason))?;
        }
        Ok(status)
    }

    /// Writes the moves as they come, since a tour can have millions.
    pub fn solution<P: PuzzleState>(
        &self,
        length: usize,
        optimal: bool,
        moves: impl Iterator<Item = P::Move>,
        control: &SolveControl,
        out: &mut Terminal,
    ) -> CommandResult {
        const CHUNK: usize = 1 << 16;
        let mut chunk = if self.is_json {
            Members::opening("solved")
        } else {
            solved_heading(length, optimal).render(out.lang) + "\n"
        };
        for (index, mv) in moves.enumerate() {
            if index > 0 {
                chunk += P::SEPARATOR;
            }
            P::write_move(mv, &mut chunk);
            if chunk.len() >= CHUNK {
                out.stream.write_all(chunk.as_bytes())?;
                control.report(index as u64, length as u64);
                chunk.clear();
            }
        }
        if self.is_json {
            chunk += &Members { length, optimal, reason: None, own: &self.own }.closing()?;
        }
        writeln!(out.stream, "{chunk}")?;
        Ok(Status::Yes)
    }
}
