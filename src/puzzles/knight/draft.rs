//! A board being edited, with its rules and the moves that are given.

use super::{Board, COLUMNS, Cell, ROWS, TURTLE_LIMIT, TurtleTour, write_board};
use crate::puzzles::{Level, PuzzleState};
use crate::text::Message;

#[derive(Clone, Debug)]
pub struct BoardDraft(TurtleTour);

impl Default for BoardDraft {
    fn default() -> BoardDraft {
        let tour = Board::rectangle(ROWS, COLUMNS).and_then(|board| TurtleTour::new(board, false));
        BoardDraft(tour.expect("the assignment's board is within the limits"))
    }
}

impl BoardDraft {
    pub fn from_level(level: &Level) -> Result<BoardDraft, Message> {
        TurtleTour::from_level(level).map(BoardDraft)
    }

    pub fn to_level(&self) -> Level {
        let rules = if self.0.must_close() { "closed" } else { "" };
        let keys =
            [("rules".into(), rules.into()), ("given".into(), TurtleTour::write_moves(&self.0.path()))];
        Level::new(keys, write_board(self.0.board()).lines().map(str::to_owned))
    }

    pub fn tour(&self) -> &TurtleTour {
        &self.0
    }

    fn holes(&self) -> Vec<Cell> {
        let board = self.0.board();
        (0..board.area()).map(|index| board.cell(index)).filter(|&cell| !board.has_square(cell)).collect()
    }

    /// The given moves stay as far as they can still be made.
    fn rebuild(&mut self, board: Board, must_close: bool) -> Result<(), Message> {
        let mut tour = TurtleTour::new(board, must_close)?;
        let _ = self.0.path().into_iter().try_for_each(|cell| tour.play(cell));
        self.0 = tour;
        Ok(())
    }

    /// `a1` stays where it is.
    pub fn resize(&mut self, rows: u32, columns: u32) -> Result<(), Message> {
        let [rows, columns] = [rows, columns].map(|side| side.clamp(1, TURTLE_LIMIT));
        self.rebuild(Board::with_holes(rows, columns, self.holes())?, self.0.must_close())
    }

    pub fn switch_rules(&mut self) -> Result<(), Message> {
        self.rebuild(self.0.board().clone(), !self.0.must_close())
    }

    /// Makes a hole or an unvisited square, so a given move there goes with all that follow it.
    pub fn set_hole(&mut self, cell: Cell, is_hole: bool) -> Result<(), Message> {
        let board = self.0.board();
        if board.has_square(cell) == is_hole {
            let holes = self.holes().into_iter().filter(|&hole| hole != cell).chain(is_hole.then_some(cell));
            self.rebuild(Board::with_holes(board.rows(), board.columns(), holes)?, self.0.must_close())?;
        }
        self.take_back_to(cell);
        Ok(())
    }

    /// Makes this the last of the given moves.
    pub fn give(&mut self, cell: Cell) -> Result<(), Message> {
        self.take_back_to(cell);
        Ok(self.0.play(cell)?)
    }

    /// Takes back the move to `cell`, if it is given, and those after it.
    fn take_back_to(&mut self, cell: Cell) {
        for _ in self.0.path().into_iter().skip_while(|&given| given != cell) {
            self.0.take_back(());
        }
    }
}
