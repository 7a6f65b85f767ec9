//! From squares in a program's order to a reading of them.

use crate::msg;
use crate::puzzles::MoveError;
use crate::puzzles::knight::{Board, Cell};
use crate::puzzles::reading::{Fit, Form, Reading, Span};
use crate::text::knight::printed;
use rustc_hash::FxHashSet;

pub type Visit = (Cell, Span);

/// The board, and the squares that its level has visited already.
pub struct Setting<'a> {
    pub board: &'a Board,
    pub played: Vec<Cell>,
}

/// How a program's two coordinates, counted from 0, lie on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axes {
    pub is_row_first: bool,
    is_from_top: bool,
}

impl Axes {
    /// As an array is indexed.
    pub const MATRIX: Axes = Axes { is_row_first: true, is_from_top: true };
    pub const CHESS: Axes = Axes { is_row_first: false, is_from_top: false };

    pub fn transposed(self) -> Axes {
        Axes { is_row_first: !self.is_row_first, ..self }
    }

    /// A coordinate off the board gives a cell off the board.
    pub fn cell(self, board: &Board, first: i32, second: i32) -> Cell {
        let (row, column) = if self.is_row_first { (first, second) } else { (second, first) };
        let row = if self.is_from_top { (board.rows() as i32 - 1).wrapping_sub(row) } else { row };
        Cell { column: column as u32, row: row as u32 }
    }
}

impl Setting<'_> {
    /// The `usual` axes, and those others that the board's symmetry does not make the same.
    pub fn axes(&self, usual: Axes) -> Vec<Axes> {
        let flipped = Axes { is_from_top: !usual.is_from_top, ..usual };
        if self.board.has_holes() || !self.played.is_empty() {
            vec![usual, usual.transposed(), flipped, flipped.transposed()]
        } else if self.board.rows() != self.board.columns() {
            vec![usual, usual.transposed()]
        } else {
            vec![usual]
        }
    }

    /// Reads a list of squares, or of moves from one square to another.
    pub fn read_list(&self, mut form: Form, mut visits: Vec<Visit>) -> Reading<Cell> {
        let joints = visits.get(1..).unwrap_or_default().chunks_exact(2);
        let mut fault = None;
        let is_chain = joints.clone().filter(|pair| pair[0].0 == pair[1].0).count() * 2 > joints.len();
        if is_chain && visits.len().is_multiple_of(2) {
            let mut chain = Vec::<Visit>::new();
            let mut length = 0;
            for pair in visits.chunks(2) {
                let span = pair[0].1.to(pair[1].1);
                let is_continued = chain.last().is_some_and(|last| last.0 == pair[0].0);
                if length == 0 || length >= self.board.squares() && !is_continued {
                    chain.push(pair[0]);
                    length = 1;
                } else if !is_continued {
                    fault.get_or_insert((chain.len(), span));
                }
                chain.push((pair[1].0, span));
                length += 1;
            }
            visits = chain;
            if form == Form::embedded() {
                form = Form::new("from-to", printed::FROM_TO);
            }
        }
        let is_trace = self.is_trace(&visits);
        let mut reading = self.read_tour(form, visits);
        if let Some((index, span)) = fault {
            reading.moves.truncate(index);
            reading.fault = Some((MoveError::Illegal(msg!(printed::NOT_THERE)), span));
        }
        if is_trace {
            reading.fit = Fit::default();
        }
        reading
    }

    /// Reads the squares of one tour, or of several end to end.
    pub fn read_tour(&self, form: Form, mut visits: Vec<Visit>) -> Reading<Cell> {
        let squares = self.board.squares();
        let returns =
            |tour: &[Visit]| tour[0].0 == tour[squares].0 && tour[0].0.is_leap_from(tour[squares - 1].0);
        if visits.len().is_multiple_of(squares + 1) && visits.chunks(squares + 1).all(returns) {
            visits = visits.chunks(squares + 1).flat_map(|tour| &tour[..squares]).copied().collect();
        }
        let fit = Fit::of(visits.iter().enumerate().map(|(index, &(cell, _))| {
            self.board.has_square(cell) && (index == 0 || cell.is_leap_from(visits[index - 1].0))
        }));
        if visits.iter().map(|(cell, _)| cell).take(self.played.len()).eq(&self.played) {
            visits.drain(..self.played.len());
        }
        let fit = if self.is_other_tour(&visits) { Fit::default() } else { fit };
        Reading::new(form, visits, fit)
    }

    /// Whether these are the squares that a search has tried: more than a tour has, but not a whole
    /// number of tours.
    fn is_trace(&self, visits: &[Visit]) -> bool {
        let squares = self.board.squares();
        let count = visits.len();
        let is_whole = |length: usize| (count + 1) % length <= 2;
        let repeats =
            || squares - visits[..squares].iter().map(|(cell, _)| cell).collect::<FxHashSet<_>>().len();
        count > squares + 2 && repeats() > if is_whole(squares) || is_whole(squares + 1) { 2 } else { 0 }
    }

    /// Whether the squares fill a rectangle of another size.
    fn is_other_tour(&self, visits: &[Visit]) -> bool {
        let side = |coordinate: fn(&Visit) -> u32| {
            let all = || visits.iter().map(|visit| i64::from(coordinate(visit) as i32));
            (all().max().unwrap_or(0) - all().min().unwrap_or(0) + 1) as u64
        };
        let area = side(|visit| visit.0.row).saturating_mul(side(|visit| visit.0.column));
        visits.len() >= 12
            && visits.len() as u64 == area
            && visits.len().abs_diff(self.board.area()) > 2
            && visits.windows(2).all(|pair| pair[0].0.is_leap_from(pair[1].0))
            && !self.board.has_holes()
    }
}
