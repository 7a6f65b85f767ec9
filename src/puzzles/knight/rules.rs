//! A tour in progress. The rules are written once, over two ways to remember the visits.

use super::turtle::{Colour, Herd, Shape, Turtle, TurtlePoint};
use super::{Board, Cell, SQUARE_SIZE};
use crate::msg;
use crate::text::{Message, knight};
use fixedbitset::FixedBitSet;
use std::fmt::Debug;

/// The most rows, and the most columns, of a board of turtles.
pub const TURTLE_LIMIT: u32 = 500;

/// The game that is shown: its state is a herd of turtles.
pub type TurtleTour = Tour<Herd<Square>>;
/// The same rules in four bytes a square, for boards that are far too large to show.
pub type CompactTour = Tour<VisitList>;

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OffBoard,
    Hole,
    Visited,
    NotALeap,
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Message {
        Message::from(match refusal {
            Refusal::OffBoard => knight::OFF_BOARD,
            Refusal::Hole => knight::HOLE,
            Refusal::Visited => knight::VISITED,
            Refusal::NotALeap => knight::NOT_A_LEAP,
        })
    }
}

/// Remembers which squares were visited, and in what order. Squares go by [`Board::index`].
pub trait Squares: Clone + Debug + Send + Sync + 'static {
    fn new(board: &Board) -> Result<Self, Message>;
    fn is_visited(&self, square: usize) -> bool;
    fn visit(&mut self, square: usize, from: Option<usize>);
    /// Forgets the latest visit, and returns the square before it.
    fn leave(&mut self, square: usize) -> Option<usize>;
    /// The visited squares, from `latest` back to the first.
    fn backwards(&self, latest: usize) -> impl Iterator<Item = usize>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tour<S> {
    board: Board,
    squares: S,
    must_close: bool,
    /// The first square and the knight's square, once it is placed.
    ends: Option<(Cell, Cell)>,
    visits: usize,
}

impl<S: Squares> Tour<S> {
    pub fn new(board: Board, must_close: bool) -> Result<Self, Message> {
        Ok(Tour { squares: S::new(&board)?, board, must_close, ends: None, visits: 0 })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether the last square has to be a knight's move from the first.
    pub fn must_close(&self) -> bool {
        self.must_close
    }

    pub fn first(&self) -> Option<Cell> {
        self.ends.map(|(first, _)| first)
    }

    pub fn knight(&self) -> Option<Cell> {
        self.ends.map(|(_, knight)| knight)
    }

    pub fn squares_left(&self) -> usize {
        self.board.squares() - self.visits
    }

    pub fn can_close(&self) -> bool {
        self.ends.is_some_and(|(first, knight)| knight.is_leap_from(first))
    }

    /// The visited squares in order.
    pub fn path(&self) -> Vec<Cell> {
        let squares =
            self.knight().into_iter().flat_map(|knight| self.squares.backwards(self.board.index(knight)));
        let mut path = Vec::with_capacity(self.board.squares() - self.squares_left());
        path.extend(squares.map(|square| self.board.cell(square)));
        path.reverse();
        path
    }

    pub fn check(&self, cell: Cell) -> Result<(), Refusal> {
        if !self.board.spans(cell) {
            Err(Refusal::OffBoard)
        } else if !self.board.has_square(cell) {
            Err(Refusal::Hole)
        } else if self.squares.is_visited(self.board.index(cell)) {
            Err(Refusal::Visited)
        } else if self.knight().is_some_and(|knight| !cell.is_leap_from(knight)) {
            Err(Refusal::NotALeap)
        } else {
            Ok(())
        }
    }

    /// The unvisited squares a knight's move from `cell`.
    pub fn onward(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.board.leaps(cell).filter(|&next| !self.squares.is_visited(self.board.index(next)))
    }

    pub fn is_stuck(&self) -> bool {
        self.squares_left() > 0 && self.knight().is_some_and(|knight| self.onward(knight).next().is_none())
    }

    pub(super) fn leap(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.check(cell)?;
        self.squares.visit(self.board.index(cell), self.knight().map(|knight| self.board.index(knight)));
        self.ends = Some((self.first().unwrap_or(cell), cell));
        self.visits += 1;
        Ok(())
    }

    pub(super) fn retreat(&mut self) {
        if let Some((first, knight)) = self.ends {
            let before = self.squares.leave(self.board.index(knight));
            self.ends = before.map(|square| (first, self.board.cell(square)));
            self.visits -= 1;
        }
    }
}

impl TurtleTour {
    pub fn herd(&self) -> &Herd<Square> {
        &self.squares
    }
}

/// A turtle that is a square of the board. A hole is a hidden one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub turtle: Turtle,
    pub cell: Cell,
    /// The number of the move that visited it, counted from 1.
    pub visit: Option<u32>,
    came_from: Option<u32>,
}

impl Square {
    fn unvisited(cell: Cell, shape: Shape) -> Square {
        let centre = |index: u32| index as i32 * SQUARE_SIZE + SQUARE_SIZE / 2;
        let position = TurtlePoint { x: centre(cell.column), y: centre(cell.row) };
        Square { turtle: Turtle::new(position, shape, Colour::Grey), cell, visit: None, came_from: None }
    }
}

impl AsRef<Turtle> for Square {
    fn as_ref(&self) -> &Turtle {
        &self.turtle
    }
}

impl Squares for Herd<Square> {
    fn new(board: &Board) -> Result<Self, Message> {
        if board.rows().max(board.columns()) > TURTLE_LIMIT {
            return Err(msg!(knight::TOO_LARGE_TO_SHOW, TURTLE_LIMIT));
        }
        let shape = |cell| if board.has_square(cell) { Shape::Polygon { corners: 6 } } else { Shape::Hidden };
        Ok((0..board.area())
            .map(|index| board.cell(index))
            .map(|cell| Square::unvisited(cell, shape(cell)))
            .collect())
    }

    fn is_visited(&self, square: usize) -> bool {
        self.members()[square].visit.is_some()
    }

    fn visit(&mut self, square: usize, from: Option<usize>) {
        let before = from.map(|from| {
            self.member_mut(from).turtle.colour = Colour::Green;
            self.members()[from]
        });
        let arrived = self.member_mut(square);
        arrived.turtle.colour = Colour::Red;
        arrived.visit = Some(before.and_then(|before| before.visit).unwrap_or(0) + 1);
        arrived.came_from = from.map(|from| from as u32);
        if let Some(before) = before {
            arrived.turtle.draw_line_to(before.turtle.position, Colour::Green);
        }
    }

    fn leave(&mut self, square: usize) -> Option<usize> {
        let left = self.members()[square];
        *self.member_mut(square) = Square::unvisited(left.cell, left.turtle.shape);
        let before = left.came_from? as usize;
        self.member_mut(before).turtle.colour = Colour::Red;
        Some(before)
    }

    fn backwards(&self, latest: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(latest), |&square| Some(self.members()[square].came_from? as usize))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VisitList {
    visited: FixedBitSet,
    order: Vec<u32>,
}

impl Squares for VisitList {
    fn new(board: &Board) -> Result<Self, Message> {
        Ok(VisitList { visited: FixedBitSet::with_capacity(board.area()), order: Vec::new() })
    }

    fn is_visited(&self, square: usize) -> bool {
        self.visited[square]
    }

    fn visit(&mut self, square: usize, _: Option<usize>) {
        self.visited.insert(square);
        self.order.push(square as u32);
    }

    fn leave(&mut self, square: usize) -> Option<usize> {
        self.visited.remove(square);
        self.order.pop();
        self.order.last().map(|&before| before as usize)
    }

    fn backwards(&self, _: usize) -> impl Iterator<Item = usize> {
        self.order.iter().rev().map(|&square| square as usize)
    }
}
