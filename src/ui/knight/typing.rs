//! Typing the name of a square, such as `g1` or `AB12`.

use crate::puzzles::knight::{Cell, TurtleTour, column_name};
use crate::ui::digits::typed_digit;
use crate::ui::{Input, Key};
use std::fmt;

const LETTERS: u32 = 26;

/// What an input did to the name.
pub enum Typed {
    /// It has nothing to do with typing.
    Ignored,
    Handled,
    Square(Cell),
    /// A digit came before any letter.
    NoColumn,
}

#[derive(Default)]
pub struct SquareName {
    /// Counted from 1, so that every further letter is one more digit in base 26.
    column: u32,
    /// As it is written, from 1.
    row: Option<u32>,
    /// The last key ended a name. A space or Enter after that only separates it from the next.
    has_just_ended: bool,
}

impl SquareName {
    pub fn is_begun(&self) -> bool {
        self.column > 0
    }

    /// The column typed so far, counted from 0. The board may not have it.
    pub fn column(&self) -> Option<u32> {
        self.column.checked_sub(1)
    }

    pub fn input(&mut self, input: &Input, tour: &TurtleTour) -> Typed {
        if !input.is_deliberate() {
            return Typed::Ignored;
        }
        let has_just_ended = std::mem::take(&mut self.has_just_ended);
        let separates = input.confirms() || matches!(input, Input::Text(',' | '-'));
        match (input, input.key()) {
            (&Input::Text(c), _) if c.is_ascii_alphabetic() => return self.add_letter(c, tour),
            (&Input::Text(c), _) if !separates => {
                return typed_digit(c).map_or(Typed::Ignored, |digit| self.add_digit(digit, tour));
            }
            _ if separates && has_just_ended => self.has_just_ended = input.key().is_none(),
            _ if !self.is_begun() => return Typed::Ignored,
            _ if separates => return self.end().map_or(Typed::Handled, Typed::Square),
            (_, Some(Key::Escape)) => *self = SquareName::default(),
            (_, Some(Key::Backspace)) => match self.row {
                Some(row) => self.row = Some(row / 10).filter(|&row| row > 0),
                None => self.column = (self.column - 1) / LETTERS,
            },
            _ => {
                *self = SquareName::default();
                return Typed::Ignored;
            }
        }
        Typed::Handled
    }

    /// A letter after a row begins the next name. One too many for this board starts afresh.
    fn add_letter(&mut self, letter: char, tour: &TurtleTour) -> Typed {
        let ended = self.end();
        let is_full = self.column * LETTERS >= tour.board().columns();
        let before = if is_full { 0 } else { self.column * LETTERS };
        let column = before + (letter.to_ascii_lowercase() as u32 - 'a' as u32 + 1);
        *self = SquareName { column, ..SquareName::default() };
        ended.map_or(Typed::Handled, Typed::Square)
    }

    /// `a1` waits for another digit if the board has a row 10, unless only `a1` itself is legal.
    fn add_digit(&mut self, digit: u32, tour: &TurtleTour) -> Typed {
        let Some(column) = self.column() else { return Typed::NoColumn };
        let row = self.row.unwrap_or(0) * 10 + digit;
        let rows = tour.board().rows();
        self.row = Some(row);
        let is_legal = |row: u32| tour.check(Cell { column, row: row.wrapping_sub(1) }).is_ok();
        let longer = || [10, 100].into_iter().flat_map(|scale| row * scale..(row + 1) * scale);
        if row > 0 && row * 10 <= rows && (!is_legal(row) || longer().any(is_legal)) {
            return Typed::Handled;
        }
        self.end().map_or(Typed::Handled, Typed::Square)
    }

    /// Takes the square, if it has its row. Row 0 is off the board, like row 99.
    fn end(&mut self) -> Option<Cell> {
        let cell = Cell { column: self.column()?, row: self.row?.wrapping_sub(1) };
        *self = SquareName { has_just_ended: true, ..SquareName::default() };
        Some(cell)
    }
}

impl fmt::Display for SquareName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = self.row.map(|row| row.to_string()).unwrap_or_default();
        write!(f, "{}{row}_", self.column().map(column_name).unwrap_or_default())
    }
}
