//! Reading a setup that is a rectangle of characters.

use super::level::{Level, at_line};
use super::tokens::excerpt;
use crate::msg;
use crate::text::{Message, input};

/// The most rows, and the most columns, of a grid.
pub const GRID_LIMIT: usize = 1000;

/// The tiles that `c` stands for, after a word processor or Caps Lock has been at it.
pub fn plain_tiles(c: char) -> impl Iterator<Item = char> {
    match c {
        '…' => std::iter::repeat_n('.', 3),
        '×' => std::iter::repeat_n('x', 1),
        _ => std::iter::repeat_n(c.to_ascii_lowercase(), 1),
    }
}

/// A checked rectangle of tiles, row by row from the top.
#[derive(Debug)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
    pub tiles: Vec<u8>,
}

impl Grid {
    /// Reads the level's setup, whose tiles must be among the ASCII characters of `alphabet`.
    pub fn read(level: &Level, alphabet: &str) -> Result<Grid, Message> {
        level.setup()?;
        let mut tiles = Vec::new();
        let mut widths = Vec::new();
        for (row, line) in level.lines().iter().enumerate() {
            let start = tiles.len();
            for (column, c) in line.text.chars().enumerate() {
                for tile in plain_tiles(c) {
                    if !alphabet.contains(tile) {
                        let known: Vec<String> = alphabet.chars().map(String::from).collect();
                        let shown = excerpt(&c.to_string());
                        let column = line.indent + column + 1;
                        return Err(at_line(
                            line.number,
                            msg!(input::UNKNOWN_TILE, shown, column, known.join(" ")),
                        ));
                    }
                    tiles.push(tile as u8);
                }
                if row == GRID_LIMIT || tiles.len() - start > GRID_LIMIT {
                    return Err(at_line(line.number, msg!(input::GRID_TOO_LARGE, GRID_LIMIT)));
                }
            }
            widths.push(tiles.len() - start);
        }
        // The row to blame is the one that differs from most, and that may be the first.
        let share = |width: &usize| widths.iter().filter(|other| *other == width).count();
        let width = widths.iter().copied().max_by_key(|width| (share(width), *width)).unwrap_or(0);
        match widths.iter().zip(level.lines()).find(|(found, _)| **found != width) {
            Some((&found, line)) => {
                let phrase = if found < width { input::SHORT_ROW } else { input::LONG_ROW };
                Err(at_line(line.number, msg!(phrase, found, width)))
            }
            None => Ok(Grid { width, height: widths.len(), tiles }),
        }
    }
}
