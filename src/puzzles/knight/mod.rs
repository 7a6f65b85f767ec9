//! A knight visits every square of a board once.

mod board;
pub mod generate;
mod notation;
mod number_grid;
mod rules;
pub mod solve;
pub mod turtle;
pub mod watch;

pub use board::{BOARD_LIMIT, Board, COLUMNS, Cell, ROWS, SQUARE_SIZE};
pub use notation::{column_name, write_board};
pub use rules::{BareKnight, Knight, Refusal, Square, Squares, TURTLE_LIMIT, Tour};

use super::{Effort, Grade, Kind, Level, Moves, Puzzle, Verdict, answer};
use crate::msg;
use crate::text::{Message, knight as text};

impl<S: Squares> Puzzle for Tour<S> {
    const KIND: Kind = Kind::Knight;
    const SEPARATOR: &'static str = " ";

    type Move = Cell;
    type Undo = ();
    type Refusal = Refusal;

    fn is_setup_char(c: char) -> bool {
        c.is_ascii_digit() || ".…xX×".contains(c)
    }

    fn from_level(level: &Level) -> Result<Self, Message> {
        notation::read_tour(level)
    }

    fn read_moves<'a>(&self, text: &'a str) -> Moves<'a, Cell> {
        notation::read_moves(self.board(), self.path(), text)
    }

    #[inline]
    fn write_move(cell: Cell, out: &mut String) {
        notation::write_cell(cell, out);
    }

    fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.leap(cell)
    }

    fn take_back(&mut self, (): ()) {
        self.retreat();
    }

    fn is_solved(&self) -> bool {
        self.squares_left() == 0 && (!self.must_close() || self.can_close())
    }

    fn shortfall(&self) -> Message {
        match self.squares_left() {
            0 => msg!(text::NOT_CLOSED),
            left => msg!(text::SQUARES_LEFT, left),
        }
    }

    fn solve(&self, effort: &Effort) -> Verdict<Cell> {
        solve::solve(self.board(), &self.path(), self.must_close(), effort)
    }

    /// Every tour is as long as any other, so none need be found.
    fn fewest_moves(&self, _: &Effort) -> Option<usize> {
        Some(self.squares_left())
    }

    fn require_closed(&mut self) -> bool {
        self.must_close = true;
        true
    }

    fn generate(seed: u64, grade: Grade) -> String {
        generate::generate(seed, grade)
    }

    fn answer_limit(&self) -> usize {
        answer::ANSWER_LIMIT.max(11 * self.board().area())
    }
}
