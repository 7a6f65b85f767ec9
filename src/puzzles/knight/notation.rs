//! Boards (`5x7`, or a grid with holes) and squares (`a1`) as text.

use super::board::from_top;
use super::{Board, Cell, Squares, Tour, number_grid};
use crate::msg;
use crate::puzzles::grid::Grid;
use crate::puzzles::level::at_line;
use crate::puzzles::tokens::{answer_lines, dimensions, excerpt, number, unreadable, words};
use crate::puzzles::{Level, MoveError, Moves, answer};
use crate::text::{Message, knight};
use std::fmt;

const EXAMPLE: &str = "a1 b3";

pub fn read_tour<S: Squares>(level: &Level) -> Result<Tour<S>, Message> {
    let must_close = level.choice("rules", &["open", "closed"])? == 1;
    let mut tour = Tour::new(read_board(level)?, must_close)?;
    if let Some(given) = level.header("given") {
        answer::play_all(&mut tour, &given.value).map_err(|fault| at_line(given.line, fault.into()))?;
    }
    Ok(tour)
}

fn read_board(level: &Level) -> Result<Board, Message> {
    match level.setup()? {
        (line, []) if line.text.contains(|c| !".…xX".contains(c)) => dimensions(&line.text)
            .ok_or_else(|| msg!(knight::BAD_SETUP, excerpt(&line.text)))
            .and_then(|(rows, columns)| Board::rectangle(rows, columns))
            .map_err(|cause| level.locate(line, cause)),
        _ => {
            let Grid { width, height, tiles } = Grid::read(level, ".x")?;
            let holes = (0..tiles.len()).filter(|&index| tiles[index] == b'x');
            Board::with_holes(height as u32, width as u32, holes.map(|index| from_top(index, height, width)))
        }
    }
}

/// The board as the setup of a level, with a line end.
pub fn write_board(board: &Board) -> String {
    if !board.has_holes() {
        return format!("{}x{}\n", board.rows(), board.columns());
    }
    let tile = |column, row| if board.has_square(Cell { column, row }) { '.' } else { 'x' };
    let line = |row| (0..board.columns()).map(move |column| tile(column, row)).chain(['\n']);
    (0..board.rows()).rev().flat_map(line).collect()
}

/// An answer may repeat the squares that are `played` already, as a grid of numbers has to.
pub fn read_moves<'a>(board: &Board, played: Vec<Cell>, text: &'a str) -> Moves<'a, Cell> {
    let has_digit = |line: &&str| line.contains(|c: char| c.is_ascii_digit());
    let lists_squares = answer_lines(text).any(|line| words(line).next().and_then(read_cell).is_some());
    // On a board with no two-letter columns, `Nb3` is chess notation.
    let is_narrow = board.columns() <= 26;
    let read_move = move |word: &str| {
        let named = if is_narrow { word.strip_prefix('N').and_then(read_cell) } else { None };
        named.or_else(|| read_cell(word)).ok_or_else(|| unreadable(word, EXAMPLE))
    };
    let read = || -> Moves<'a, Cell> {
        if !lists_squares && number_grid::is_in(text) {
            return number_grid::read(board, text).unwrap_or_else(|fault| Box::new([Err(fault)].into_iter()));
        }
        let lines = answer_lines(text).filter(move |line| !lists_squares || has_digit(line));
        Box::new(lines.flat_map(words).map(read_move))
    };
    let repeats = !played.is_empty() && read().take(played.len()).eq(played.iter().map(|&cell| Ok(cell)));
    let first = played.first().copied();
    let left = board.squares() - played.len();
    Box::new(without_return(read().skip(if repeats { played.len() } else { 0 }), first, left))
}

/// A closed tour may end by repeating its first square, after the `left` squares that it had to visit.
fn without_return(
    mut moves: impl Iterator<Item = Result<Cell, MoveError>>,
    mut first: Option<Cell>,
    mut left: usize,
) -> impl Iterator<Item = Result<Cell, MoveError>> {
    let mut last = None;
    std::iter::from_fn(move || {
        let mv = moves.next()?;
        if let Ok(cell) = mv {
            let returns =
                left == 0 && first == Some(cell) && last.is_some_and(|last| cell.is_leap_from(last));
            if returns && moves.next().is_none() {
                return None;
            }
            first = first.or(Some(cell));
            last = Some(cell);
            left = left.saturating_sub(1);
        }
        Some(mv)
    })
}

fn read_cell(word: &str) -> Option<Cell> {
    let (letters, digits) = word.split_at(word.find(|c: char| !c.is_ascii_alphabetic())?);
    // Row 0 is a square off the board, like row 99, not a misspelling.
    Some(Cell { column: column_of(letters)?, row: number(digits)?.wrapping_sub(1) })
}

/// The column that a word names.
pub fn read_column(word: &str) -> Option<u32> {
    word.bytes().all(|byte| byte.is_ascii_alphabetic()).then(|| column_of(word))?
}

fn column_of(letters: &str) -> Option<u32> {
    let column = letters.bytes().fold(0u32, |column, letter| {
        column.saturating_mul(26).saturating_add(u32::from(letter.to_ascii_lowercase() - b'a' + 1))
    });
    column.checked_sub(1)
}

/// `a` for column 0; after `z` comes `aa`.
pub fn column_name(column: u32) -> String {
    let mut name = String::new();
    write_column(column, &mut name);
    name
}

/// All words of `width` characters, out of the `base` from `first` on, in order and end to end.
const fn all_words<const LENGTH: usize>(first: u8, base: usize, width: usize) -> [u8; LENGTH] {
    let mut table = [0; LENGTH];
    let mut at = 0;
    while at < LENGTH {
        let place = base.pow((width - 1 - at % width) as u32);
        table[at] = first + (at / width / place % base) as u8;
        at += 1;
    }
    table
}

const fn ascii(bytes: &[u8]) -> &str {
    match str::from_utf8(bytes) {
        Ok(text) => text,
        Err(_) => panic!("the table is not ASCII"),
    }
}

// A tour can have millions of squares, and copying a name is several times as fast as spelling it.
const TRIPLES: u32 = 26 * 26 * 26;
const LETTERS: &str = ascii(&all_words::<{ 3 * TRIPLES as usize }>(b'a', 26, 3));
const DIGITS: &str = ascii(&all_words::<{ 4 * 10_000 }>(b'0', 10, 4));

/// Inlined, so that each caller copies a fixed length.
#[inline(always)]
fn write_ending(table: &str, width: usize, word: u32, length: usize, out: &mut String) {
    let start = word as usize * width + (width - length);
    out.push_str(&table[start..start + length]);
}

#[inline(always)]
fn write_column(column: u32, out: &mut String) {
    match column {
        0..26 => write_ending(LETTERS, 3, column, 1, out),
        26..702 => write_ending(LETTERS, 3, column - 26, 2, out),
        702..18_278 => write_ending(LETTERS, 3, column - 702, 3, out),
        _ => write_long_column(column, out),
    }
}

#[inline(never)]
fn write_long_column(column: u32, out: &mut String) {
    write_column((column - 702) / TRIPLES - 1, out);
    write_ending(LETTERS, 3, (column - 702) % TRIPLES, 3, out);
}

#[inline(always)]
fn write_number(number: u32, out: &mut String) {
    match number {
        0..10 => write_ending(DIGITS, 4, number, 1, out),
        10..100 => write_ending(DIGITS, 4, number, 2, out),
        100..1000 => write_ending(DIGITS, 4, number, 3, out),
        1000..10_000 => write_ending(DIGITS, 4, number, 4, out),
        _ => write_long_number(number, out),
    }
}

#[inline(never)]
fn write_long_number(number: u32, out: &mut String) {
    write_number(number / 10_000, out);
    write_ending(DIGITS, 4, number % 10_000, 4, out);
}

#[inline]
pub fn write_cell(cell: Cell, out: &mut String) {
    write_column(cell.column, out);
    write_number(cell.row.wrapping_add(1), out);
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut name = String::new();
        write_cell(*self, &mut name);
        f.write_str(&name)
    }
}
