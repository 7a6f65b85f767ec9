//! Hands out a huge tour while holding only a small one.
//!
//! Away from its core and the board's edge, a spliced tour repeats every twelve lines. So it is
//! built on a *model*: the board with most of the repeats cut out. Each square of the real board has
//! the same two moves as the square of the model that stands for it.

use crate::puzzles::knight::Cell;
use std::ops::Range;

const PERIOD: u32 = 12;

/// One side of a board, as the lines before the core, in it and after it.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub before: u32,
    pub core: u32,
    pub after: u32,
}

impl Axis {
    pub fn length(&self) -> u32 {
        self.before + self.core + self.after
    }

    pub fn core_lines(&self) -> Range<u32> {
        self.before..self.before + self.core
    }

    /// Keeps, on either side of the core, a period for the board's edge and one to repeat.
    fn shorten(self) -> (Axis, [Cut; 2]) {
        let surplus = |lines: u32| lines.saturating_sub(2 * PERIOD) / PERIOD * PERIOD;
        let early = surplus(self.before);
        let late = surplus(self.after);
        let short = Axis { before: self.before - early, core: self.core, after: self.after - late };
        (short, [Cut { at: PERIOD, lines: early }, Cut { at: short.before + short.core, lines: late }])
    }
}

/// So many lines are left out of the model, which all repeat the period that begins `at`.
#[derive(Clone, Copy)]
struct Cut {
    at: u32,
    lines: u32,
}

impl Cut {
    fn apply(line: u32, cut: &Cut) -> u32 {
        match line.checked_sub(cut.at) {
            None => line,
            Some(past) if past < cut.lines => cut.at + past % PERIOD,
            Some(_) => line - cut.lines,
        }
    }
}

/// Columns to the right and rows up.
type Leap = [i8; 2];
const NO_LEAP: Leap = [0, 0];

fn leap(from: Cell, to: Cell) -> Leap {
    [to.column.wrapping_sub(from.column) as i8, to.row.wrapping_sub(from.row) as i8]
}

pub struct Model {
    pub rows: Axis,
    pub columns: Axis,
    /// Where the tour begins if nothing is played. The core is then at the bottom left, where model
    /// and board agree.
    pub first: Cell,
    row_cuts: [Cut; 2],
    column_cuts: [Cut; 2],
    real_area: usize,
    /// The tour's two moves from each square.
    leaps: Vec<[Leap; 2]>,
}

impl Model {
    /// An empty model of the board with these sides.
    pub fn new(rows: Axis, columns: Axis) -> Model {
        let real_area = rows.length() as usize * columns.length() as usize;
        let (rows, row_cuts) = rows.shorten();
        let (columns, column_cuts) = columns.shorten();
        let leaps = vec![[NO_LEAP; 2]; (rows.length() * columns.length()) as usize];
        Model { rows, columns, first: Cell { column: 0, row: 0 }, row_cuts, column_cuts, real_area, leaps }
    }

    /// The square of the model that stands for a square of the board.
    pub fn shrink(&self, cell: Cell) -> Cell {
        Cell {
            column: self.column_cuts.iter().fold(cell.column, Cut::apply),
            row: self.row_cuts.iter().fold(cell.row, Cut::apply),
        }
    }

    /// Both cuts leave out whole periods, so only the beginning of a period can break a run of
    /// neighbouring lines. Periods are counted from the board's edge, and anew after the core.
    fn tile(&self, cell: Cell) -> Tile {
        let run = |line: u32, [early, late]: [Cut; 2]| match line.checked_sub(late.at + early.lines) {
            Some(past) => (line - past % PERIOD, PERIOD),
            None => (line - line % PERIOD, PERIOD.min(late.at + early.lines - (line - line % PERIOD))),
        };
        let (column, columns) = run(cell.column, self.column_cuts);
        let (row, rows) = run(cell.row, self.row_cuts);
        let corner = Cell { column, row };
        Tile {
            corner,
            columns,
            rows,
            first_index: self.index(self.shrink(corner)),
            stride: self.columns.length(),
        }
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.row * self.columns.length() + cell.column) as usize
    }

    fn replace(&mut self, cell: Cell, old: Leap, new: Leap) {
        let index = self.index(cell);
        let leaps = &mut self.leaps[index];
        leaps[usize::from(leaps[0] != old)] = new;
    }

    /// Adds the moves of a path.
    pub fn join(&mut self, path: &[Cell]) {
        for pair in path.windows(2) {
            self.replace(pair[0], NO_LEAP, leap(pair[0], pair[1]));
            self.replace(pair[1], NO_LEAP, leap(pair[1], pair[0]));
        }
    }

    /// Puts a path in the place of the move between its two ends.
    pub fn reroute(&mut self, path: &[Cell]) {
        if let &[first, .., last] = path {
            self.replace(first, leap(first, last), NO_LEAP);
            self.replace(last, leap(last, first), NO_LEAP);
            self.join(path);
        }
    }

    /// The whole tour on the real board, beginning with `played`.
    pub fn into_tour(self, played: &[Cell]) -> TourIter {
        let cell = played.first().copied().unwrap_or(self.first);
        // Moves are joined in the order of play, so the first square's first one leads on.
        let back = self.leaps[self.index(self.shrink(cell))][1];
        TourIter { cell, back, squares_left: self.real_area, tile: self.tile(cell), model: self }
    }
}

/// A part of the board that lies in the model in one piece. Most moves stay within one, and then
/// need no [`Model::shrink`].
struct Tile {
    corner: Cell,
    columns: u32,
    rows: u32,
    /// Where the corner is in the model, and how far on the square above it is.
    first_index: usize,
    stride: u32,
}

impl Tile {
    fn index(&self, cell: Cell) -> Option<usize> {
        let right = cell.column.wrapping_sub(self.corner.column);
        let up = cell.row.wrapping_sub(self.corner.row);
        (right < self.columns && up < self.rows)
            .then(|| self.first_index + (up * self.stride + right) as usize)
    }
}

/// The squares of a tour, in order.
pub struct TourIter {
    model: Model,
    tile: Tile,
    cell: Cell,
    /// The move back to the square before.
    back: Leap,
    squares_left: usize,
}

impl TourIter {
    /// Hands out the present square, which is at `index` in the model, and moves on.
    #[inline]
    fn advance(&mut self, index: usize) -> Option<Cell> {
        let cell = self.cell;
        let &[one, other] = self.model.leaps.get(index)?;
        // One of the two moves leads back, so their sum less that one leads on.
        let [right, up] = [0, 1].map(|axis| one[axis] + other[axis] - self.back[axis]);
        self.back = [-right, -up];
        self.cell.column = cell.column.wrapping_add_signed(right.into());
        self.cell.row = cell.row.wrapping_add_signed(up.into());
        Some(cell)
    }

    #[cold]
    #[inline(never)]
    fn advance_in_new_tile(&mut self) -> Option<Cell> {
        self.tile = self.model.tile(self.cell);
        self.advance(self.tile.index(self.cell)?)
    }
}

impl Iterator for TourIter {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        self.squares_left = self.squares_left.checked_sub(1)?;
        match self.tile.index(self.cell) {
            Some(index) => self.advance(index),
            None => self.advance_in_new_tile(),
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.squares_left, Some(self.squares_left))
    }
}
