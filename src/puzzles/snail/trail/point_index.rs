//! Numbers the points of a walk 0, 1, 2, … so that anything about them fits a plain array.
//!
//! The plane is cut into tiles of 16×16 points with a bit for each, and a point's number is the count
//! of bits before its own. A walk can enter at most two new tiles in 17 steps, so no shape of walk
//! needs more than about 10 bytes a step. Tiles are linked to their neighbours, and so following a
//! walk needs no hashing.

use crate::puzzles::Direction;
use crate::puzzles::snail::Point;
use rustc_hash::FxHashMap;

const SIDE: i32 = 16;
const UNLINKED: u32 = u32::MAX;

/// What a step does to a cell: the half of the byte that changes, what is added, and where it wraps.
#[derive(Clone, Copy)]
struct Stride {
    axis: u8,
    change: u8,
    edge: u8,
}

/// In the order of [`Direction::ALL`].
const STRIDES: [Stride; 4] = [
    Stride { axis: 0xF0, change: 0x10, edge: 0xF0 },
    Stride { axis: 0x0F, change: 0x01, edge: 0x0F },
    Stride { axis: 0xF0, change: 0xF0, edge: 0x00 },
    Stride { axis: 0x0F, change: 0x0F, edge: 0x00 },
];

/// A point of the walk, in a form that is quick to step from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileCursor {
    tile: u32,
    /// Row times 16 plus column, with rows counted upwards.
    cell: u8,
}

impl TileCursor {
    /// In the middle of the first tile, so that a short walk needs no other.
    pub const HOME: TileCursor = TileCursor { tile: 0, cell: 0x88 };

    /// The cell one step away, and whether it lies in the next tile.
    #[inline]
    fn cell_towards(self, step: Direction) -> (u8, bool) {
        let Stride { axis, change, edge } = STRIDES[step as usize];
        ((self.cell.wrapping_add(change) & axis) | (self.cell & !axis), self.cell & axis == edge)
    }

    /// Which of its tile's words holds this point, and its bit there.
    fn word_and_bit(self) -> (usize, u64) {
        (usize::from(self.cell / 64), 1 << (self.cell % 64))
    }
}

#[derive(Clone, Debug)]
struct Tile {
    words: [u64; 4],
    /// The tile in each direction, once the walk has crossed that border.
    links: [u32; 4],
    first_number: u32,
    bits_before_word: [u8; 4],
}

impl Tile {
    const EMPTY: Tile =
        Tile { words: [0; 4], links: [UNLINKED; 4], first_number: 0, bits_before_word: [0; 4] };
}

#[derive(Debug)]
pub struct PointIndex {
    tiles: Vec<Tile>,
    tile_at: FxHashMap<Point, u32>,
    points: usize,
}

impl PointIndex {
    pub fn of(steps: &[Direction]) -> PointIndex {
        let mut index = PointIndex { tiles: Vec::new(), tile_at: FxHashMap::default(), points: 0 };
        let mut cursor = TileCursor::HOME;
        let mut square = Point::HOME;
        index.find_or_add_tile(square);
        index.insert(cursor);
        for &step in steps {
            let (cell, crosses) = cursor.cell_towards(step);
            cursor.cell = cell;
            if crosses {
                square = square.step(step);
                cursor.tile = index.cross(cursor.tile, step, square);
            }
            index.insert(cursor);
        }
        index.tiles.shrink_to_fit();
        index.number_points();
        index
    }

    fn insert(&mut self, cursor: TileCursor) {
        let (word, bit) = cursor.word_and_bit();
        self.tiles[cursor.tile as usize].words[word] |= bit;
    }

    /// The tile at `square`, which lies one `step` from the tile `from`.
    fn cross(&mut self, from: u32, step: Direction, square: Point) -> u32 {
        if self.tiles[from as usize].links[step as usize] == UNLINKED {
            let to = self.find_or_add_tile(square);
            self.tiles[from as usize].links[step as usize] = to;
            self.tiles[to as usize].links[step.opposite() as usize] = from;
        }
        self.tiles[from as usize].links[step as usize]
    }

    fn find_or_add_tile(&mut self, square: Point) -> u32 {
        *self.tile_at.entry(square).or_insert_with(|| {
            let count = self.tiles.len();
            // Doubling would reserve up to 100 MiB that the longest walks never use.
            if count == self.tiles.capacity() {
                self.tiles.reserve_exact(count / 4 + 1);
            }
            self.tiles.push(Tile::EMPTY);
            count as u32
        })
    }

    fn number_points(&mut self) {
        for tile in &mut self.tiles {
            tile.first_number = self.points as u32;
            let mut bits = 0;
            for (before, word) in tile.bits_before_word.iter_mut().zip(tile.words) {
                // At most three words come before, so this is at most 192.
                *before = bits as u8;
                bits += word.count_ones() as usize;
            }
            self.points += bits;
        }
    }

    /// How many different points the walk has.
    pub fn points(&self) -> usize {
        self.points
    }

    /// `None` if the walk never comes to `point`.
    pub fn find(&self, point: Point) -> Option<TileCursor> {
        let x = point.x.checked_add(SIDE / 2)?;
        let y = point.y.checked_add(SIDE / 2)?;
        let tile = *self.tile_at.get(&Point { x: x.div_euclid(SIDE), y: y.div_euclid(SIDE) })?;
        let cursor = TileCursor { tile, cell: (y.rem_euclid(SIDE) * SIDE + x.rem_euclid(SIDE)) as u8 };
        let (word, bit) = cursor.word_and_bit();
        (self.tiles[tile as usize].words[word] & bit != 0).then_some(cursor)
    }

    /// The walk must have made this step from `cursor`, or the opposite step to it.
    #[inline]
    pub fn step(&self, cursor: TileCursor, step: Direction) -> TileCursor {
        let (cell, crosses) = cursor.cell_towards(step);
        TileCursor {
            tile: if crosses { self.tiles[cursor.tile as usize].links[step as usize] } else { cursor.tile },
            cell,
        }
    }

    #[inline]
    pub fn number(&self, cursor: TileCursor) -> usize {
        let tile = &self.tiles[cursor.tile as usize];
        let (word, bit) = cursor.word_and_bit();
        let in_word = (tile.words[word] & (bit - 1)).count_ones();
        (tile.first_number + u32::from(tile.bits_before_word[word]) + in_word) as usize
    }
}
