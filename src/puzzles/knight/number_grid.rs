//! A tour as a grid of move numbers, the way pupils' programs print one.

use super::board::from_top;
use super::{Board, Cell};
use crate::msg;
use crate::puzzles::tokens::{answer_lines, number};
use crate::puzzles::{MoveError, Moves};
use crate::text::knight;

/// In place of a square: no square has this number, or several have.
const ABSENT: u32 = u32::MAX;
const TWICE: u32 = u32::MAX - 1;

fn entries(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;|│║[]{}()\"\u{feff}".contains(c))
        .filter(|entry| !entry.is_empty())
}

/// A move's number, or `Some(None)` for the mark of a hole or an unvisited square.
fn read_entry(entry: &str) -> Option<Option<u32>> {
    let is_blank = ["-1", "x", "X", ".", "-", "_", "#", "..", "--", "xx"].contains(&entry);
    let whole = entry.strip_suffix(".0").or(entry.strip_suffix('.')).unwrap_or(entry);
    if is_blank { Some(None) } else { number(whole).map(Some) }
}

/// The lines of the grid, without the rulings, column letters and remarks around them.
fn rows(text: &str) -> impl Iterator<Item = &str> {
    let is_ruling = |line: &str| line.contains("--") && !line.contains(|c: char| c.is_ascii_digit());
    answer_lines(text).filter(move |line| {
        entries(line).next().is_some()
            && entries(line).all(|entry| read_entry(entry).is_some())
            && !is_ruling(line)
    })
}

pub fn is_in(text: &str) -> bool {
    rows(text).next().is_some()
}

/// Whether every row begins with its own number, counted up or down.
fn has_row_labels(text: &str, board: &Board) -> bool {
    let is_wider = rows(text).all(|row| entries(row).count() == board.columns() as usize + 1);
    let labels = || rows(text).map(|row| entries(row).next().and_then(number));
    is_wider && labels().zip(labels().skip(1)).all(|(a, b)| a.zip(b).is_some_and(|(a, b)| a.abs_diff(b) == 1))
}

pub fn read<'a>(board: &Board, text: &str) -> Result<Moves<'a, Cell>, MoveError> {
    let height = board.rows() as usize;
    let width = board.columns() as usize;
    let labels = usize::from(has_row_labels(text, board));
    let grid = || rows(text).map(|row| entries(row).skip(labels));
    let lines = grid().count();
    let count = grid().flatten().count();
    // A program may print nothing for a hole.
    let skips_holes = board.has_holes() && count == board.squares();
    if !(skips_holes || count == board.area() && (lines == 1 || grid().all(|row| row.count() == width))) {
        return Err(MoveError::Unreadable(msg!(knight::GRID_SHAPE, height, width, lines, count)));
    }
    let places = (0..board.area()).map(|index| from_top(index, height, width));
    let places = places.filter(|&cell| !skips_holes || board.has_square(cell));
    let visits = places.zip(grid().flatten()).filter_map(|(cell, entry)| {
        read_entry(entry)
            .flatten()
            .filter(|&visit| visit != 0 || board.has_square(cell))
            .map(|visit| (visit as usize, cell))
    });
    // By its number, the square that has it. Four bytes a square hold the largest board in little
    // memory. No number above `count` can be reached without one missing before it.
    let mut squares = vec![ABSENT; count + 2];
    let mut zeros = 0;
    let mut highest = 0;
    for (visit, cell) in visits {
        let square = &mut squares[visit.min(count + 1)];
        *square = if *square == ABSENT { board.index(cell) as u32 } else { TWICE };
        zeros += usize::from(visit == 0);
        highest = highest.max(visit.min(count + 1));
    }
    // A single 0 is the first move; several are squares that a program counting from 1 left empty.
    let board = board.clone();
    Ok(Box::new((usize::from(zeros != 1)..=highest).map(move |visit| match squares[visit] {
        ABSENT => Err(MoveError::Illegal(msg!(knight::NUMBER_MISSING, visit))),
        TWICE => Err(MoveError::Illegal(msg!(knight::NUMBER_TWICE, visit))),
        square => Ok(board.cell(square as usize)),
    })))
}
