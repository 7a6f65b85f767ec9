//! What programs are written in, and measured by.

use crate::puzzles::Direction;
use serde::{Deserialize, Serialize};

/// One character of a program: a letter, a digit or a bracket. `(R2U)12` has seven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Symbol(u8);

impl Symbol {
    /// Letters may be of either case.
    pub fn from_char(c: char) -> Option<Symbol> {
        let is_known = Direction::from_letter(c).is_some() || c.is_ascii_digit() || c == '(' || c == ')';
        is_known.then(|| Symbol(c.to_ascii_uppercase() as u8))
    }

    /// The symbols among the characters of `text`.
    pub fn all_in(text: &str) -> Vec<Symbol> {
        text.chars().filter_map(Symbol::from_char).collect()
    }

    pub fn to_char(self) -> char {
        char::from(self.0)
    }

    pub fn direction(self) -> Option<Direction> {
        Direction::from_letter(self.to_char())
    }
}

impl From<Direction> for Symbol {
    fn from(direction: Direction) -> Symbol {
        Symbol(direction.letter() as u8)
    }
}
