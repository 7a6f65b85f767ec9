//! Floor tiles with a rule of their own. The rules are the same for the robot and for its box.

use super::place::HalfTilePos;
use crate::puzzles::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// The robot must end exactly on one.
    Flag,
    /// A slide ends when the robot or its box comes exactly onto it.
    Sand,
    /// Nothing that lies on any part of it, before a step or after, may step the opposite way.
    Arrow(Direction),
    /// The doors are open while every plate has a loose box exactly on it.
    Plate,
    /// Nothing enters it while it is shut. What is in it already may leave.
    Door,
}

impl Feature {
    pub const ALL: [Feature; 8] = [
        Feature::Flag,
        Feature::Sand,
        Feature::Plate,
        Feature::Door,
        Feature::Arrow(Direction::Up),
        Feature::Arrow(Direction::Right),
        Feature::Arrow(Direction::Down),
        Feature::Arrow(Direction::Left),
    ];

    /// Its character in a maze file.
    pub const fn sign(self) -> u8 {
        match self {
            Feature::Flag => b'!',
            Feature::Sand => b'~',
            Feature::Arrow(direction) => b"^>v<"[direction as usize],
            Feature::Plate => b'_',
            Feature::Door => b'=',
        }
    }

    pub fn from_sign(sign: u8) -> Option<Feature> {
        Feature::ALL.into_iter().find(|feature| feature.sign() == sign)
    }
}

/// Where a maze has features.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Features {
    width: usize,
    /// Row by row; empty if the maze has none.
    tiles: Vec<Option<Feature>>,
    flags: Vec<HalfTilePos>,
    plates: Vec<HalfTilePos>,
}

impl Features {
    /// `tiles` go row by row.
    pub fn new(width: usize, tiles: Vec<Option<Feature>>) -> Features {
        if tiles.iter().all(Option::is_none) {
            return Features::default();
        }
        let [flags, plates] = [Feature::Flag, Feature::Plate].map(|feature| {
            let indices = (0..tiles.len()).filter(|&index| tiles[index] == Some(feature));
            indices.map(|index| HalfTilePos::of_tile(index % width, index / width)).collect()
        });
        Features { width, tiles, flags, plates }
    }

    pub fn is_empty(&self) -> bool {
        self.tiles.is_empty()
    }

    pub fn flags(&self) -> &[HalfTilePos] {
        &self.flags
    }

    pub fn plates(&self) -> &[HalfTilePos] {
        &self.plates
    }

    /// The feature that a square at `place` covers exactly.
    pub fn at(&self, place: HalfTilePos) -> Option<Feature> {
        let column = usize::try_from(place.x / 2).ok()?;
        let row = usize::try_from(place.y / 2).ok()?;
        let is_tile = column < self.width && place == HalfTilePos::of_tile(column, row);
        if is_tile { *self.tiles.get(row * self.width + column)? } else { None }
    }

    /// Whether an arrow forbids the half-tile step from `place`.
    pub fn is_against_arrow(&self, place: HalfTilePos, direction: Direction) -> bool {
        let mut tiles = place.tiles().into_iter().chain(place.moved(direction, 1).tiles());
        tiles.any(|tile| self.at(tile) == Some(Feature::Arrow(direction.opposite())))
    }

    /// Whether the half-tile step from `place` leads onto a door that the square is not yet in.
    pub fn enters_door(&self, place: HalfTilePos, direction: Direction) -> bool {
        let mut tiles = place.moved(direction, 1).tiles().into_iter();
        tiles.any(|tile| self.at(tile) == Some(Feature::Door) && !place.tiles().contains(&tile))
    }
}
