//! The shape of a board, and the knight's move.

use crate::msg;
use crate::text::{Message, knight};
use fixedbitset::FixedBitSet;
use serde::{Deserialize, Serialize};

/// The assignment's board.
pub const ROWS: u32 = 5;
pub const COLUMNS: u32 = 7;
/// The side of a square in the turtles' world; in pixels, on the assignment's board.
pub const SQUARE_SIZE: i32 = 50;

/// The most squares of a board.
pub const BOARD_LIMIT: usize = 25_000_000;

pub(super) const LEAPS: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// A square's place, counted from 0 at the bottom left: `a1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    pub column: u32,
    pub row: u32,
}

impl Cell {
    pub fn is_leap_from(self, other: Cell) -> bool {
        matches!((self.column.abs_diff(other.column), self.row.abs_diff(other.row)), (1, 2) | (2, 1))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rows: u32,
    columns: u32,
    /// By [`Board::index`]. Empty for a full rectangle, which can be huge.
    holes: FixedBitSet,
    squares: usize,
}

impl Board {
    pub fn rectangle(rows: u32, columns: u32) -> Result<Board, Message> {
        Board::with_holes(rows, columns, [])
    }

    /// Holes outside the rectangle are ignored.
    pub fn with_holes(
        rows: u32,
        columns: u32,
        holes: impl IntoIterator<Item = Cell>,
    ) -> Result<Board, Message> {
        let area = (rows as usize).saturating_mul(columns as usize);
        let mut board = Board { rows, columns, holes: FixedBitSet::new(), squares: area };
        for hole in holes {
            if area <= BOARD_LIMIT && board.has_square(hole) {
                board.holes.grow_and_insert(board.index(hole));
                board.squares -= 1;
            }
        }
        match area > BOARD_LIMIT || board.squares == 0 {
            true => Err(msg!(knight::BOARD_SIZE, BOARD_LIMIT)),
            false => Ok(board),
        }
    }

    pub fn rows(&self) -> u32 {
        self.rows
    }

    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// Rows times columns, holes included.
    pub fn area(&self) -> usize {
        self.rows as usize * self.columns as usize
    }

    /// How many squares a tour visits.
    pub fn squares(&self) -> usize {
        self.squares
    }

    pub fn has_holes(&self) -> bool {
        self.squares < self.area()
    }

    /// Whether the cell is inside the rectangle; it may be a hole.
    pub fn spans(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    pub fn has_square(&self, cell: Cell) -> bool {
        self.spans(cell) && !self.holes.contains(self.index(cell))
    }

    /// Row by row from the bottom, for a cell inside the rectangle.
    pub fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.columns as usize + cell.column as usize
    }

    pub fn cell(&self, index: usize) -> Cell {
        let columns = self.columns as usize;
        Cell { column: (index % columns) as u32, row: (index / columns) as u32 }
    }

    /// Every square, in the order of [`Board::index`].
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(|index| self.cell(index)).filter(|&cell| self.has_square(cell))
    }

    /// The squares a knight's move from `cell`, clockwise.
    pub fn leaps(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let landings = LEAPS.into_iter().map(move |(right, up)| Cell {
            column: cell.column.wrapping_add_signed(right),
            row: cell.row.wrapping_add_signed(up),
        });
        landings.filter(|&landing| self.has_square(landing))
    }
}

/// The cell at `index` in reading order.
pub(super) fn from_top(index: usize, rows: usize, columns: usize) -> Cell {
    Cell { column: (index % columns) as u32, row: (rows - 1 - index / columns) as u32 }
}
