//! What is known about any start of a program.

use super::garden::Garden;
use super::rules::{Program, SYMBOL_LIMIT};
use super::run::Run;
use super::search::{Completion, Groups, Limits, shortest_finish, sound_beginnings};
use super::symbol::Symbol;
use crate::msg;
use crate::puzzles::snail::abbreviate;
use crate::puzzles::{SolveControl, Verdict};
use crate::text::{input, snail::program};

/// A fraction of a second, so a brief search differs from a full one only in its memory, which
/// is nearly always enough.
pub const WORK_LIMIT: usize = 3_000_000;

/// The symbols to add at the end. Where the search gives up, they are a finish that is not proven shortest.
pub fn solve(program: &Program, control: &SolveControl) -> Verdict<Symbol> {
    let garden = program.garden();
    let written = program.text();
    let Some((digits, run)) = sound_beginnings(garden, written).next() else {
        return Verdict::Impossible(program.shortfall());
    };
    let Some(plain) = with_tour(garden, written, digits + &")".repeat(run.open.len())) else {
        return Verdict::Impossible(msg!(program::CUT_OFF));
    };
    let room = SYMBOL_LIMIT - written.len();
    let works = |added: &String| {
        added.len() <= room && Run::new(garden, &format!("{written}{added}")).succeeds(garden)
    };
    let limits = Limits { groups: Groups::Nested, symbols: room.min(plain.len()), work: WORK_LIMIT };
    let other = match shortest_finish(garden, written, limits, control) {
        Completion::Shortest(added) if works(&added) => {
            return Verdict::Solved { moves: Symbol::all_in(&added), optimal: true };
        }
        Completion::NoFinish => return Verdict::Impossible(msg!(program::TOO_MANY_SYMBOLS, SYMBOL_LIMIT)),
        _ if control.is_cancelled() => return Verdict::Unknown(input::CANCELLED.into()),
        Completion::Stopped { best: Some(added) } => with_tour(garden, written, added),
        _ => None,
    };
    match other.into_iter().chain([plain]).filter(works).min_by_key(String::len) {
        Some(added) => Verdict::Solved { moves: Symbol::all_in(&added), optimal: false },
        None => Verdict::Unknown(msg!(program::NO_FINISH_FOUND)),
    }
}

/// `added`, and then a walk with no groups to the lettuces that are left.
fn with_tour(garden: &Garden, written: &str, added: String) -> Option<String> {
    let run = Run::new(garden, &format!("{written}{added}"));
    Some(added + &abbreviate(&garden.tour(run.end(), run.visited(usize::MAX))?))
}
