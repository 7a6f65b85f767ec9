//! A maze being edited. Unlike a level, it may be unfinished: without a robot, say.

use super::{Feature, Rules, notation};
use crate::puzzles::Level;
use crate::puzzles::grid::{GRID_LIMIT, Grid};
use crate::text::Message;

/// What the editor paints with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Wall,
    Floor,
    Crate,
    Pad,
    Robot,
    Feature(Feature),
}

impl Brush {
    /// Its character in a maze file.
    pub fn sign(self) -> u8 {
        match self {
            Brush::Wall => b'x',
            Brush::Floor => b'.',
            Brush::Crate => b'k',
            Brush::Pad => b'o',
            Brush::Robot => b'+',
            Brush::Feature(feature) => feature.sign(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MazeDraft {
    width: usize,
    /// In the maze's notation, row by row.
    tiles: Vec<u8>,
    pub rules: Rules,
}

impl Default for MazeDraft {
    /// An empty room with the robot in it.
    fn default() -> MazeDraft {
        let mut draft = MazeDraft { width: 1, tiles: vec![b'x'], rules: Rules::Free };
        let width = 12;
        let height = 9;
        draft.resize(width, height);
        (1..height - 1).for_each(|row| draft.tiles[row * width..][1..width - 1].fill(b'.'));
        draft.paint(1, 1, Brush::Robot);
        draft
    }
}

impl MazeDraft {
    pub fn from_level(level: &Level) -> Result<MazeDraft, Message> {
        let Grid { width, tiles, .. } = notation::read_grid(level)?;
        Ok(MazeDraft { width, tiles, rules: notation::read_rules(level)? })
    }

    pub fn to_level(&self) -> Level {
        Level::of_tiles(if self.rules == Rules::Glide { "glide" } else { "" }, &self.tiles, self.width)
    }

    pub fn has_robot(&self) -> bool {
        self.tiles.iter().any(|tile| b"+@".contains(tile))
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.tiles.len() / self.width
    }

    pub fn has(&self, column: usize, row: usize, brush: Brush) -> bool {
        let signs: &[u8] = match brush {
            Brush::Crate => b"k*",
            Brush::Pad => b"o*@",
            Brush::Robot => b"+@",
            Brush::Wall | Brush::Floor | Brush::Feature(_) => &[brush.sign()],
        };
        signs.contains(&self.tiles[row * self.width + column])
    }

    pub fn feature(&self, column: usize, row: usize) -> Option<Feature> {
        Feature::from_sign(self.tiles[row * self.width + column])
    }

    /// A pad can lie under a box or the robot. There is one robot, so painting it moves it.
    pub fn paint(&mut self, column: usize, row: usize, brush: Brush) {
        if brush == Brush::Robot {
            for tile in self.tiles.iter_mut().filter(|tile| b"+@".contains(tile)) {
                *tile = if *tile == b'+' { b'.' } else { b'o' };
            }
        }
        let tile = &mut self.tiles[row * self.width + column];
        *tile = match (brush, *tile) {
            (Brush::Crate, b'o' | b'*' | b'@') | (Brush::Pad, b'k' | b'*') => b'*',
            (Brush::Robot, b'o' | b'*') | (Brush::Pad, b'+' | b'@') => b'@',
            _ => brush.sign(),
        };
    }

    /// The last row and column stay last, so that an outer wall moves with the edge.
    pub fn resize(&mut self, width: usize, height: usize) {
        let width = width.clamp(1, GRID_LIMIT);
        let height = height.clamp(1, GRID_LIMIT);
        // The old place of a new one, and whether it is new in truth.
        let source = |at: usize, old: usize, new: usize| {
            if at + 1 == new { (old - 1, false) } else { (at.min(old - 1), at + 1 >= old) }
        };
        let tile = |index: usize| {
            let (column, is_new_column) = source(index % width, self.width, width);
            let (row, is_new_row) = source(index / width, self.height(), height);
            let is_edge =
                [0, width - 1].contains(&(index % width)) || [0, height - 1].contains(&(index / width));
            match self.tiles[row * self.width + column] {
                old if !is_new_column && !is_new_row => old,
                b'x' if is_edge => b'x',
                _ => b'.',
            }
        };
        self.tiles = (0..width * height).map(tile).collect();
        self.width = width;
    }
}
