//! The part of a robot level that never moves, and the room left in it.

use crate::puzzles::Direction;
use fixedbitset::FixedBitSet;
use serde::{Deserialize, Serialize};

/// The top left corner of a tile-sized square, in half tiles, with y growing downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct HalfTilePos {
    pub x: i32,
    pub y: i32,
}

impl HalfTilePos {
    pub fn of_tile(column: usize, row: usize) -> HalfTilePos {
        HalfTilePos { x: 2 * column as i32, y: 2 * row as i32 }
    }

    /// The place that many half tiles away.
    pub fn moved(self, direction: Direction, steps: i32) -> HalfTilePos {
        let (dx, dy) = direction.offset();
        HalfTilePos { x: self.x + dx * steps, y: self.y + dy * steps }
    }

    /// The three places from which a square touches this one's `side`: upper or left one first.
    pub fn beside(self, side: Direction) -> [HalfTilePos; 3] {
        let along = match side {
            Direction::Up | Direction::Down => Direction::Right,
            Direction::Left | Direction::Right => Direction::Down,
        };
        [-1, 0, 1].map(|shift| self.moved(side, 2).moved(along, shift))
    }

    fn quarters(self) -> [(i32, i32); 4] {
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| (self.x + dx, self.y + dy))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rules {
    /// The robot can be steered and stopped in motion.
    #[default]
    Free,
    /// Every slide runs to its end.
    Glide,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    width: usize,
    height: usize,
    walls: FixedBitSet,
    /// Sorted, for [`Maze::is_pad`].
    pads: Vec<HalfTilePos>,
    rules: Rules,
}

impl Maze {
    /// `walls` has a bit for each tile, row by row.
    pub fn new(
        width: usize,
        height: usize,
        walls: FixedBitSet,
        mut pads: Vec<HalfTilePos>,
        rules: Rules,
    ) -> Maze {
        pads.sort();
        Maze { width, height, walls, pads, rules }
    }

    /// In tiles.
    pub fn width(&self) -> usize {
        self.width
    }

    /// In tiles.
    pub fn height(&self) -> usize {
        self.height
    }

    pub fn is_wall(&self, column: usize, row: usize) -> bool {
        column >= self.width || row >= self.height || self.walls[row * self.width + column]
    }

    pub fn pads(&self) -> &[HalfTilePos] {
        &self.pads
    }

    pub fn is_pad(&self, place: HalfTilePos) -> bool {
        self.pads.binary_search(&place).is_ok()
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }
}

/// Which quarters of tiles are taken by walls and loose boxes, so that a step costs the same in
/// any maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Floor {
    width: i32,
    height: i32,
    taken: FixedBitSet,
}

impl Floor {
    /// The maze's floor with no box on it.
    pub fn new(maze: &Maze) -> Floor {
        let taken = FixedBitSet::with_capacity(4 * maze.width * maze.height);
        let mut floor = Floor { width: 2 * maze.width as i32, height: 2 * maze.height as i32, taken };
        for wall in maze.walls.ones() {
            floor.set_taken(HalfTilePos::of_tile(wall % maze.width, wall / maze.width), true);
        }
        floor
    }

    /// Whether a tile-sized square fits at `place`.
    pub fn is_free(&self, place: HalfTilePos) -> bool {
        (0..self.width - 1).contains(&place.x)
            && (0..self.height - 1).contains(&place.y)
            && place.quarters().iter().all(|(x, y)| !self.taken[(y * self.width + x) as usize])
    }

    pub fn set_taken(&mut self, place: HalfTilePos, taken: bool) {
        for (x, y) in place.quarters() {
            self.taken.set((y * self.width + x) as usize, taken);
        }
    }
}
