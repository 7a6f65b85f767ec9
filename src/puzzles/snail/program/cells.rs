//! A garden's squares, and sets of them as 256 bits.
//!
//! The bits are 16 rows of 16. The first and last row and the last column are never in a garden, so
//! a walk that leaves a garden is certain to touch a bit that is not in it, however it is shifted.

use crate::hash::mix;
use crate::puzzles::Direction;
use std::ops::{BitAnd, BitOr};

pub const MOST_COLUMNS: usize = 15;
pub const MOST_ROWS: usize = 14;

/// A square of a garden, or one next to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(u8);

impl Cell {
    pub(super) const COUNT: usize = 256;

    /// Counted from the top left.
    pub fn at(column: usize, row: usize) -> Cell {
        Cell((16 * (row + 1) + column) as u8)
    }

    pub fn column(self) -> i32 {
        i32::from(self.0 % 16)
    }

    pub fn row(self) -> i32 {
        i32::from(self.0 / 16) - 1
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn step(self, direction: Direction) -> Cell {
        let (across, down) = direction.offset();
        self.shifted(across + 16 * down)
    }

    pub(super) fn shifted(self, by: i32) -> Cell {
        Cell((i32::from(self.0) + by) as u8)
    }

    /// The shift that takes this square to `other`.
    pub(super) fn shift_to(self, other: Cell) -> i32 {
        i32::from(other.0) - i32::from(self.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells([u64; 4]);

impl Cells {
    pub(super) const ALL: Cells = Cells([u64::MAX; 4]);

    pub fn with(mut self, cell: Cell) -> Cells {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
        self
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    pub fn includes(self, other: Cells) -> bool {
        self & other == other
    }

    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(super) fn fingerprint(self) -> u64 {
        // Each word is offset by a number of its own, so that their order matters.
        self.0.into_iter().zip(1..).fold(0, |hash, (word, place)| hash ^ mix(word.wrapping_add(mix(place))))
    }

    pub(super) fn shifted(self, by: i32) -> Cells {
        let words = by.div_euclid(64);
        let bits = by.rem_euclid(64);
        let word = |index: i32| u128::from(self.0.get(index as usize).copied().unwrap_or(0));
        Cells([0, 1, 2, 3].map(|to| ((word(to - words) << 64 | word(to - words - 1)) << bits >> 64) as u64))
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        cells.into_iter().fold(Cells::default(), Cells::with)
    }
}

impl BitOr for Cells {
    type Output = Cells;

    fn bitor(self, Cells(other): Cells) -> Cells {
        Cells([self.0[0] | other[0], self.0[1] | other[1], self.0[2] | other[2], self.0[3] | other[3]])
    }
}

impl BitAnd for Cells {
    type Output = Cells;

    fn bitand(self, Cells(other): Cells) -> Cells {
        Cells([self.0[0] & other[0], self.0[1] & other[1], self.0[2] & other[2], self.0[3] & other[3]])
    }
}
