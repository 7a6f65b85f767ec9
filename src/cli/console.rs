//! The gymnasts' console game.

use super::context::{CommandResult, Failure, Status, Terminal};
use super::source;
use crate::msg;
use crate::puzzles::gymnasts::{ConsoleGame, Corridor, Move, Team};
use crate::puzzles::tokens::{is_invisible, number};
use crate::puzzles::{PuzzleState, SolveControl, Verdict};
use crate::store::lab::Lab;
use crate::text::{Phrase, console, files};
use std::ffi::OsStr;
use std::io::{self, BufRead, Read, Write};

/// The most bytes of a typed line.
const LINE_LIMIT: u64 = 4 << 20;

enum Reply {
    Field(usize),
    Auto,
    Nonsense,
    Quit,
}

pub fn play(setup: Option<&OsStr>, lab: &Lab, out: &mut Terminal) -> CommandResult {
    let (level, corridor) = source::level::<Corridor>(setup.unwrap_or("4".as_ref()), out.host)?;
    let mut game = ConsoleGame::new(corridor);
    // The rest of the solution that auto is following, last move first.
    let mut plan: Vec<Move> = Vec::new();
    out.say(console::INSTRUCTIONS)?;
    show(&game, out)?;
    while !game.is_over() {
        let last = game.corridor().fields().len() - 1;
        let chosen = match ask(console::FROM, last, out)? {
            Reply::Quit => return Ok(Status::Yes),
            Reply::Auto if level.allows_coach() && !lab.is_test_mode => {
                auto(game.corridor(), &mut plan, out)?
            }
            first => match (first, ask(console::TO, last, out)?) {
                (_, Reply::Quit) => return Ok(Status::Yes),
                (Reply::Field(from), Reply::Field(to)) => Some(Move { from, to }),
                _ => None,
            },
        };
        match chosen.filter(|&mv| game.make(mv).is_ok()) {
            Some(mv) => {
                if plan.pop() != Some(mv) {
                    plan.clear();
                }
                show(&game, out)?;
            }
            None => out.say(console::ILLEGAL)?,
        }
    }
    out.say(console::CONGRATULATIONS)?;
    Ok(Status::Yes)
}

fn show(game: &ConsoleGame, out: &mut Terminal) -> io::Result<()> {
    let fields = game.corridor().fields();
    let board: String = fields.iter().flat_map(|field| ['|', field.map_or(' ', Team::letter)]).collect();
    let rule = "-".repeat(board.len());
    out.say(msg!(console::MOVE_COUNT, game.moves_made()))?;
    writeln!(out.stream, "{rule}\n{board}|\n{rule}")
}

fn ask(question: &'static Phrase, last_field: usize, out: &mut Terminal) -> Result<Reply, Failure> {
    out.say(msg!(question, last_field))?;
    out.stream.flush()?;
    let mut line = Vec::new();
    if io::stdin().lock().take(LINE_LIMIT).read_until(b'\n', &mut line)? as u64 == LINE_LIMIT {
        return Err(msg!(files::TOO_LARGE, LINE_LIMIT >> 20).into());
    }
    Ok(match String::from_utf8_lossy(&line).trim_matches(|c: char| c.is_whitespace() || is_invisible(c)) {
        _ if line.is_empty() => Reply::Quit,
        "-1" => Reply::Quit,
        "a" | "A" => Reply::Auto,
        word => number(word).map_or(Reply::Nonsense, |field| Reply::Field(field as usize)),
    })
}

/// Answers both questions for the player.
fn auto(corridor: &Corridor, plan: &mut Vec<Move>, out: &mut Terminal) -> io::Result<Option<Move>> {
    if plan.is_empty()
        && let Verdict::Solved { moves, .. } = corridor.solve(&SolveControl::default())
    {
        plan.extend(moves.into_iter().rev());
    }
    let Some(&mv) = plan.last() else { return Ok(None) };
    writeln!(out.stream, "a{}", mv.from)?;
    out.say(msg!(console::TO, corridor.fields().len() - 1))?;
    writeln!(out.stream, "a{}", mv.to)?;
    Ok(Some(mv))
}
