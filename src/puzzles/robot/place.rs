//! Places in a maze.

use crate::puzzles::Direction;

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

    /// The tiles that the square lies on. One that it covers by more than a quarter is repeated.
    pub(super) fn tiles(self) -> [HalfTilePos; 4] {
        self.quarters().map(|(x, y)| HalfTilePos { x: x & !1, y: y & !1 })
    }

    pub(super) fn quarters(self) -> [(i32, i32); 4] {
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| (self.x + dx, self.y + dy))
    }
}
