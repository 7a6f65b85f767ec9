//! A garden being edited. Unlike a level's, it may have no lettuce. Pepe is always in it.

use super::cells::{MOST_COLUMNS, MOST_ROWS};
use super::garden::{Garden, TILES};
use crate::puzzles::Level;
use crate::puzzles::grid::Grid;
use crate::text::{Message, snail::editor};

const PEPE: u8 = b'+';
const GRASS: u8 = b'.';

#[derive(Debug)]
pub struct GardenDraft(Grid);

impl Default for GardenDraft {
    fn default() -> GardenDraft {
        let mut draft = GardenDraft(Grid { width: 1, height: 1, tiles: vec![PEPE] });
        draft.resize(7, 5);
        draft
    }
}

impl GardenDraft {
    pub fn from_level(level: &Level) -> Result<GardenDraft, Message> {
        let grid = Grid::read(level, TILES)?;
        Garden::unfinished(&grid).map(|_| GardenDraft(grid))
    }

    pub fn to_level(&self) -> Level {
        Level::of_tiles("program", &self.0.tiles, self.0.width)
    }

    pub fn garden(&self) -> Garden {
        Garden::unfinished(&self.0).expect("no edit takes Pepe away or passes the limits")
    }

    /// `tile` is one of [`TILES`]. Painting Pepe moves him.
    pub fn paint(&mut self, column: usize, row: usize, tile: u8) -> Result<(), Message> {
        let tiles = &mut self.0.tiles;
        let index = row * self.0.width + column;
        if tile == PEPE {
            tiles.iter_mut().filter(|old| **old == PEPE).for_each(|old| *old = GRASS);
        } else if tiles[index] == PEPE {
            return Err(editor::PEPE_IN_THE_WAY.into());
        }
        tiles[index] = tile;
        Ok(())
    }

    /// Pepe moves in if his square goes.
    pub fn resize(&mut self, columns: usize, rows: usize) {
        let width = columns.clamp(1, MOST_COLUMNS);
        let height = rows.clamp(1, MOST_ROWS);
        let home = self.garden().home;
        let old = |index: usize| {
            let column = index % width;
            let row = index / width;
            let grid = &self.0;
            if column < grid.width && row < grid.height {
                grid.tiles[row * grid.width + column]
            } else {
                GRASS
            }
        };
        let mut tiles: Vec<u8> = (0..width * height).map(old).collect();
        tiles[(home.row() as usize).min(height - 1) * width + (home.column() as usize).min(width - 1)] = PEPE;
        self.0 = Grid { width, height, tiles };
    }
}
