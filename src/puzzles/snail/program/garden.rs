//! The garden of a program level: rows of `.` grass, `o` lettuce, `x` salt and one `+` Pepe.

use super::cells::{Cell, Cells, MOST_COLUMNS, MOST_ROWS};
use crate::msg;
use crate::puzzles::grid::Grid;
use crate::puzzles::{Direction, Level};
use crate::text::{Message, snail::program};
use std::collections::VecDeque;

pub const TILES: &str = ".ox+";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Garden {
    pub columns: usize,
    pub rows: usize,
    pub home: Cell,
    pub lettuces: Cells,
    pub salt: Cells,
    /// Every square but the salt.
    pub safe: Cells,
}

impl Garden {
    pub fn read(level: &Level) -> Result<Garden, Message> {
        Garden::from_grid(&Grid::read(level, TILES)?)
    }

    pub(super) fn from_grid(grid: &Grid) -> Result<Garden, Message> {
        let garden = Garden::unfinished(grid)?;
        if garden.lettuces.count() > 0 { Ok(garden) } else { Err(msg!(program::GARDEN_INCOMPLETE)) }
    }

    /// It may have no lettuce.
    pub(super) fn unfinished(grid: &Grid) -> Result<Garden, Message> {
        let columns = grid.width;
        let rows = grid.height;
        if columns > MOST_COLUMNS || rows > MOST_ROWS {
            return Err(msg!(program::GARDEN_TOO_LARGE, MOST_COLUMNS, MOST_ROWS));
        }
        let with = |tiles: &'static [u8]| {
            let found = grid.tiles.iter().enumerate().filter(|(_, tile)| tiles.contains(tile));
            found.map(|(index, _)| Cell::at(index % columns, index / columns))
        };
        match with(b"+").collect::<Vec<_>>()[..] {
            [home] => Ok(Garden {
                columns,
                rows,
                home,
                lettuces: with(b"o").collect(),
                salt: with(b"x").collect(),
                safe: with(b".o+").collect(),
            }),
            _ => Err(msg!(program::GARDEN_INCOMPLETE)),
        }
    }

    /// Row by row from the top.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| Cell::at(column, row)))
    }

    /// A walk to every lettuce that is not among `visited`, always to the nearest next. There is
    /// none if salt cuts one off.
    pub(super) fn tour(&self, mut at: Cell, mut visited: Cells) -> Option<Vec<Direction>> {
        let mut steps = Vec::new();
        while !visited.includes(self.lettuces) {
            let mut queue = VecDeque::new();
            let mut seen = Cells::default().with(at);
            let mut way = Vec::new();
            while !self.lettuces.contains(at) || visited.contains(at) {
                // Going straight on comes first, since a count makes that cheap.
                for &step in way.last().or(steps.last()).into_iter().chain(&Direction::ALL) {
                    let next = at.step(step);
                    if self.safe.contains(next) && !seen.contains(next) {
                        seen = seen.with(next);
                        queue.push_back((next, [&way[..], &[step]].concat()));
                    }
                }
                (at, way) = queue.pop_front()?;
            }
            visited = visited.with(at);
            steps.extend(way);
        }
        Some(steps)
    }
}
