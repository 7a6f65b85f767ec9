//! The tiles that no wall separates from the robot. Nothing outside them can ever change.

use crate::msg;
use crate::puzzles::budget::{Budget, Budgeted};
use crate::puzzles::robot::{HalfTilePos, Warehouse};
use crate::text::{Message, robot::solver};
use std::ops::Range;

pub struct Region {
    maze_width: usize,
    inside: Vec<bool>,
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Region {
    pub fn around_robot(warehouse: &Warehouse, budget: &mut Budget) -> Budgeted<Region> {
        let maze = warehouse.maze();
        let (column, row) = tile_of(warehouse.robot().at);
        let mut region = Region {
            maze_width: maze.width(),
            inside: budget.filled(maze.width() * maze.height(), false)?,
            columns: column..column + 1,
            rows: row..row + 1,
        };
        let mut pending = Vec::new();
        budget.push(&mut pending, (column as u32, row as u32))?;
        while let Some((column, row)) = pending.pop() {
            budget.spend(8)?;
            for (dx, dy) in [(0, 0), (0, -1), (1, 0), (0, 1), (-1, 0)] {
                let next = (column.wrapping_add_signed(dx), row.wrapping_add_signed(dy));
                let column = next.0 as usize;
                let row = next.1 as usize;
                if !maze.is_wall(column, row) && !region.has_tile(column, row) {
                    region.add(column, row);
                    budget.push(&mut pending, next)?;
                }
            }
        }
        budget.free(pending);
        Ok(region)
    }

    fn add(&mut self, column: usize, row: usize) {
        self.inside[row * self.maze_width + column] = true;
        self.columns = self.columns.start.min(column)..self.columns.end.max(column + 1);
        self.rows = self.rows.start.min(row)..self.rows.end.max(row + 1);
    }

    pub fn has_tile(&self, column: usize, row: usize) -> bool {
        column < self.maze_width && self.inside.get(row * self.maze_width + column) == Some(&true)
    }

    pub fn contains(&self, place: HalfTilePos) -> bool {
        let (column, row) = tile_of(place);
        self.has_tile(column, row)
    }

    /// Why the walls alone rule out a solution, if they do.
    pub fn obstacle(&self, warehouse: &Warehouse) -> Option<Message> {
        let pads = warehouse.maze().pads();
        // A pad outside the region is no obstacle if it is covered already: its box cannot leave.
        let is_lost = |pad: &&HalfTilePos| !self.contains(**pad) && warehouse.loose_box_at(**pad).is_none();
        if let Some(&pad) = pads.iter().find(is_lost) {
            let (column, row) = tile_of(pad);
            return Some(msg!(solver::PAD_WALLED_OFF, row + 1, column + 1));
        }
        let flags = warehouse.maze().features().flags();
        if !flags.is_empty() && !flags.iter().any(|&flag| self.contains(flag)) {
            return Some(msg!(solver::FLAG_WALLED_OFF));
        }
        let pads = pads.iter().filter(|&&pad| self.contains(pad)).count();
        let boxes = warehouse.boxes().iter().filter(|load| self.contains(load.at)).count();
        (boxes < pads).then(|| msg!(solver::TOO_FEW_BOXES, boxes, pads))
    }
}

/// The column and row of a place's upper left quarter.
pub fn tile_of(place: HalfTilePos) -> (usize, usize) {
    (place.x as usize / 2, place.y as usize / 2)
}
