//! Two teams of gymnasts change sides in a narrow corridor.

pub mod generate;
mod notation;
mod rules;
pub mod solve;
mod watch;

pub use rules::{ConsoleGame, Corridor, Move, Refusal, TEAM_LIMIT, Team};

use super::{Difficulty, Level, Moves, PuzzleKind, PuzzleState, SolveControl, Verdict};
use crate::text::{self, Message};

pub type State = Corridor;

impl PuzzleState for Corridor {
    const KIND: PuzzleKind = PuzzleKind::Gymnasts;
    const SEPARATOR: &'static str = " ";

    type Move = Move;
    type Undo = Move;
    type Refusal = Refusal;
    type Headless = Self;

    fn is_setup_char(c: char) -> bool {
        c.is_ascii_digit() || "HhSs_xX×".contains(c)
    }

    fn from_level(level: &Level) -> Result<Self, Message> {
        notation::read_corridor(level)
    }

    fn read_moves<'a>(&self, text: &'a str) -> Moves<'a, Move> {
        Box::new(notation::read_moves(text))
    }

    fn write_move(mv: Move, out: &mut String) {
        *out += &mv.to_string();
    }

    fn play(&mut self, mv: Move) -> Result<Move, Refusal> {
        self.make(mv).map(|()| mv)
    }

    fn take_back(&mut self, mv: Move) {
        self.shift(mv.to);
    }

    fn is_solved(&self) -> bool {
        self.is_swapped()
    }

    fn shortfall(&self) -> Message {
        text::gymnasts::NOT_SWAPPED.into()
    }

    fn solve(&self, control: &SolveControl) -> Verdict<Move> {
        solve::solve(self, control)
    }

    fn generate(seed: u64, difficulty: Difficulty) -> String {
        generate::generate(seed, difficulty)
    }
}
