//! A knight visits every square of a board once.

mod board;
pub mod draft;
pub mod generate;
mod notation;
mod number_grid;
mod printed;
mod rules;
pub mod solve;
mod tracing;
pub mod turtle;
pub mod watch;

pub use board::{BOARD_LIMIT, Board, COLUMNS, Cell, ROWS, SQUARE_SIZE};
pub use notation::{column_name, write_board};
pub use rules::{CompactTour, Refusal, Square, Squares, TURTLE_LIMIT, Tour, TurtleTour};

use super::reading::{Offer, Output};
use super::{
    ANSWER_LIMIT, Difficulty, Level, Moves, PuzzleKind, PuzzleState, SolveControl, Verdict, variety,
};
use crate::msg;
use crate::puzzles::tracing::Tracings;
use crate::text::{Message, knight};

pub type State = TurtleTour;

impl<S: Squares> PuzzleState for Tour<S> {
    const KIND: PuzzleKind = PuzzleKind::Knight;
    const SEPARATOR: &'static str = " ";
    const IS_RATED_BY_CORRECTIONS: bool = true;

    type Move = Cell;
    type Undo = ();
    type Refusal = Refusal;
    type Headless = CompactTour;

    fn is_setup_char(c: char) -> bool {
        c.is_ascii_digit() || ".…xX×".contains(c)
    }

    fn from_level(level: &Level) -> Result<Self, Message> {
        notation::read_tour(level)
    }

    /// A maze that has lost its robot and boxes looks like a board with holes.
    fn is_distinctive(level: &Level) -> bool {
        level.lines().len() == 1 || level.get("given").is_some()
    }

    fn read_moves<'a>(&self, text: &'a str) -> Moves<'a, Cell> {
        notation::read_moves(self.board(), self.path(), text)
    }

    fn find_answers(&self, output: &Output, offer: Offer<Cell>) {
        printed::find_answers(self.board(), self.path(), output, offer);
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
            0 => msg!(knight::NOT_CLOSED),
            left => msg!(knight::SQUARES_LEFT, left),
        }
    }

    fn solve(&self, control: &SolveControl) -> Verdict<Cell> {
        solve::solve(self.board(), &self.path(), self.must_close(), control)
    }

    /// Every tour is as long as any other.
    fn fewest_moves_given(&self, length: usize, _: &SolveControl) -> Option<usize> {
        Some(length)
    }

    fn generate(seed: u64, difficulty: Difficulty) -> String {
        generate::generate(seed, difficulty)
    }

    const TRACINGS: Option<Tracings> =
        Some(Tracings { algorithm: tracing::algorithm, program: tracing::program });

    fn generate_for_class(seed: u64, difficulty: Difficulty, leeway: usize) -> String {
        generate::for_class(seed, difficulty, leeway)
    }

    /// Only the squares that are left count, however the knight came to them.
    fn shape(&self, _: &Level) -> String {
        let visited: rustc_hash::FxHashSet<usize> =
            self.path().into_iter().map(|cell| self.board().index(cell)).collect();
        let free = self.board().cells().filter(|&cell| !visited.contains(&self.board().index(cell)));
        let mark = if self.must_close() { 'o' } else { '.' };
        variety::shape_of_squares(
            &free.map(|cell| (cell.column.into(), cell.row.into(), mark)).collect::<Vec<_>>(),
        )
    }

    fn has_many_best_solutions(&self, control: &SolveControl) -> bool {
        /// Counting on more squares can take many seconds.
        const COUNTED_SQUARES: usize = 36;
        // A closed tour is counted once, and can be played either way from any of its squares.
        let ways =
            if self.must_close() && self.knight().is_none() { 2 * self.squares_left() as u64 } else { 1 };
        self.squares_left() > COUNTED_SQUARES
            || solve::count(self.board(), &self.path(), self.must_close(), control)
                .is_ok_and(|tours| tours.saturating_mul(ways) >= variety::MANY_SOLUTIONS)
    }

    fn answer_limit(&self) -> usize {
        ANSWER_LIMIT.max(11 * self.board().area())
    }
}
