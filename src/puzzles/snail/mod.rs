//! Pepe the snail follows a string of steps; the shorter walk leaves out his loops.
//! In a program level the player writes the string.

pub mod draft;
mod expand;
mod game;
pub mod generate;
mod notation;
mod point;
mod printed;
pub mod program;
mod rules;
pub mod solve;
mod tracing;
mod trail;
mod walk;
pub mod watch;

pub use expand::{WalkError, read_walk, unbreakable_pieces};
pub use game::{SnailGame, is_program};
pub use point::{Bounds, Point};
pub use printed::{Stated, StatedVerdict, stated};
pub use rules::{Refusal, Snail};
pub use trail::Trail;
pub use walk::{WALK_LIMIT, Walk, abbreviate, spell, turned_upright};

use super::reading::{Offer, Output};
use super::{Difficulty, Direction, Level, Moves, PuzzleKind, PuzzleState, SolveControl, Verdict};
use crate::msg;
use crate::text::{Message, snail};

pub type State = SnailGame;

impl PuzzleState for Snail {
    const KIND: PuzzleKind = PuzzleKind::Snail;
    const SEPARATOR: &'static str = "";

    const MOVE_LIMIT: usize = WALK_LIMIT;

    type Move = Direction;
    type Undo = ();
    type Refusal = Refusal;
    type Headless = Self;

    fn is_setup_char(c: char) -> bool {
        program::Symbol::from_char(c).is_some()
    }

    fn from_level(level: &Level) -> Result<Self, Message> {
        notation::read_snail(level)
    }

    fn read_moves<'a>(&self, text: &'a str) -> Moves<'a, Direction> {
        notation::read_moves(self.walk(), text)
    }

    fn find_answers(&self, output: &Output, offer: Offer<Direction>) {
        printed::find_answers(self.walk(), output, offer);
    }

    fn write_move(step: Direction, out: &mut String) {
        out.push(step.letter());
    }

    fn play(&mut self, step: Direction) -> Result<(), Refusal> {
        self.advance(step)
    }

    fn take_back(&mut self, (): ()) {
        self.retreat();
    }

    fn is_solved(&self) -> bool {
        self.at() == self.walk().end()
    }

    fn shortfall(&self) -> Message {
        msg!(snail::NOT_AT_END, self.at().to_string(), self.walk().end().to_string())
    }

    fn is_challenge(&self) -> bool {
        self.is_challenge
    }

    fn solve(&self, control: &SolveControl) -> Verdict<Direction> {
        solve::solve(self, control)
    }

    fn generate(seed: u64, difficulty: Difficulty) -> String {
        generate::generate(seed, difficulty)
    }

    fn generate_for_class(seed: u64, difficulty: Difficulty, leeway: usize) -> String {
        generate::for_class(seed, difficulty, leeway)
    }

    fn shape(&self, _: &Level) -> String {
        turned_upright(&spell(self.walk().steps()))
    }
}
