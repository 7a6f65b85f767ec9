//! Playing a pupil's written moves on the key's level, and the points that they earn.

use crate::homework::key::SetLevel;
use crate::judge::ProgramReport;
use crate::puzzles::{PuzzleKind, PuzzleState};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// One point for solving a task, and one more for doing so in par.
pub const FULL_POINTS: u32 = 2;
/// What is replayed of one task in one file. No file that the window writes reaches these.
const GAME_LIMIT: usize = 1000;
const MOVE_LIMIT: usize = 1_000_000;
/// A short line can stand for millions of illegal moves, which take long to read.
const FAULT_LIMIT: usize = 3;

/// The legal moves of one game, or the code for a step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// In the puzzle's own notation, or in Python.
    pub moves: String,
    /// How many moves it has, or checks it passes.
    pub length: usize,
    pub points: u32,
    /// Only code has one.
    pub report: Option<Arc<ProgramReport>>,
    /// How many of a step's hints its file says were taken.
    pub hints: usize,
}

impl Attempt {
    /// The shortest win is the best; without a win, the game that got furthest.
    pub(super) fn is_better_than(&self, other: Option<&Attempt>) -> bool {
        other.is_none_or(|other| match (self.points, other.points) {
            _ if self.report.is_some() => self.length > other.length,
            (0, 0) => self.length > other.length,
            (0, _) | (_, 0) => self.points > 0,
            _ => self.length < other.length,
        })
    }
}

#[derive(Default)]
pub struct Replayed {
    /// `None` if no game has a legal move.
    pub best: Option<Attempt>,
    /// Whether a game has a move that cannot be played. Those before it count.
    pub has_fault: bool,
}

pub fn replay(puzzle: PuzzleKind, level: &SetLevel, games: &[&str]) -> Replayed {
    with_puzzle!(puzzle, headless P => replay_as::<P>(level, games))
}

fn replay_as<P: PuzzleState>(level: &SetLevel, games: &[&str]) -> Replayed {
    let Some(start) = games.first().and_then(|_| P::parse(&level.text).ok()) else {
        return Replayed::default();
    };
    let mut best = None;
    let mut faults = 0;
    let mut room = MOVE_LIMIT;
    // From the end, where a kept win stands.
    for written in games.iter().rev().take(GAME_LIMIT) {
        let mut position = start.clone();
        let mut moves = Vec::new();
        for read in start.read_moves(written).take(room) {
            let Some(mv) = read.ok().filter(|&mv| position.play(mv).is_ok()) else {
                faults += 1;
                break;
            };
            moves.push(mv);
        }
        room -= moves.len();
        let points = match level.par {
            _ if !position.is_solved() => 0,
            Some(par) if moves.len() > par => FULL_POINTS - 1,
            _ => FULL_POINTS,
        };
        let attempt =
            Attempt { moves: P::write_moves(&moves), length: moves.len(), points, report: None, hints: 0 };
        if attempt.length > 0 && attempt.is_better_than(best.as_ref()) {
            best = Some(attempt);
        }
        if faults == FAULT_LIMIT || room == 0 {
            break;
        }
    }
    Replayed { best, has_fault: faults > 0 }
}
