//! A robot slides through a maze and carries boxes to pads.

pub mod draft;
pub mod generate;
mod maze;
mod notation;
mod rules;
pub mod solve;
mod watch;

pub use maze::{Floor, HalfTilePos, Maze, Rules};
pub use notation::TILES;
pub use rules::{Crate, Move, Refusal, Robot, Warehouse};

use super::{Difficulty, Level, Moves, PuzzleKind, PuzzleState, SolveControl, Verdict, grid, tokens};
use crate::msg;
use crate::text::{Message, robot as text};

pub type State = Warehouse;

impl PuzzleState for Warehouse {
    const KIND: PuzzleKind = PuzzleKind::Robot;
    const SEPARATOR: &'static str = "";

    type Move = Move;
    /// The robot as it was before the move; its box follows from that.
    type Undo = Robot;
    type Refusal = Refusal;
    type Headless = Self;

    fn is_setup_char(c: char) -> bool {
        grid::plain_tiles(c).all(|tile| TILES.contains(tile))
    }

    fn from_level(level: &Level) -> Result<Self, Message> {
        notation::read_warehouse(level)
    }

    fn resembles(text: &str) -> bool {
        text.contains('+') || tokens::lines(text.trim()).nth(1).is_some()
    }

    fn read_moves<'a>(&self, text: &'a str) -> Moves<'a, Move> {
        Box::new(notation::read_moves(text))
    }

    fn write_move(mv: Move, out: &mut String) {
        notation::write_move(mv, out);
    }

    fn play(&mut self, mv: Move) -> Result<Robot, Refusal> {
        let (before, after) = (self.robot(), self.robot_after(mv)?);
        self.set_robot(after);
        Ok(before)
    }

    fn take_back(&mut self, robot: Robot) {
        self.set_robot(robot);
    }

    fn is_solved(&self) -> bool {
        !self.maze().pads().is_empty() && self.robot().held.is_none() && self.bare_pads() == 0
    }

    fn shortfall(&self) -> Message {
        match self.robot().held {
            Some(_) => msg!(text::STILL_HOLDING),
            None => msg!(text::BARE_PADS, self.bare_pads()),
        }
    }

    fn require_goal(&self) -> Result<(), Message> {
        if self.maze().pads().is_empty() { Err(msg!(text::NO_GOAL)) } else { Ok(()) }
    }

    fn solve(&self, control: &SolveControl) -> Verdict<Move> {
        solve::solve(self, control)
    }

    fn generate(seed: u64, difficulty: Difficulty) -> String {
        generate::generate(seed, difficulty)
    }
}
