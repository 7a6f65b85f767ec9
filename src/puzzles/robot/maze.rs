//! The part of a robot level that never moves, and the room left in it.

use super::features::{Feature, Features};
use super::place::HalfTilePos;
use crate::puzzles::Direction;
use fixedbitset::FixedBitSet;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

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
    features: Arc<Features>,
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
        Maze { width, height, walls, pads, features: Arc::default(), rules }
    }

    /// The features must lie on tiles that are neither walls nor pads.
    pub fn with_features(self, features: Features) -> Maze {
        Maze { features: Arc::new(features), ..self }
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

    pub fn features(&self) -> &Features {
        &self.features
    }

    /// Whether it is a puzzle, and not a playground.
    pub fn has_goal(&self) -> bool {
        !self.pads.is_empty() || !self.features.flags().is_empty()
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }
}

/// What keeps a square from taking a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// A wall, a loose box or the maze's edge.
    Solid,
    Arrow,
    ShutDoor,
}

/// Which quarters of tiles are taken by walls and loose boxes, and whether the doors are open, so
/// that a step costs the same in any maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Floor {
    width: i32,
    height: i32,
    taken: FixedBitSet,
    features: Arc<Features>,
    bare_plates: usize,
}

impl Floor {
    /// The maze's floor with no box on it.
    pub fn new(maze: &Maze) -> Floor {
        let taken = FixedBitSet::with_capacity(4 * maze.width * maze.height);
        let mut floor = Floor {
            width: 2 * maze.width as i32,
            height: 2 * maze.height as i32,
            taken,
            features: maze.features.clone(),
            bare_plates: maze.features.plates().len(),
        };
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

    pub fn are_doors_open(&self) -> bool {
        self.bare_plates == 0
    }

    /// What forbids the half-tile step from `place`, if anything does.
    pub fn obstacle(&self, place: HalfTilePos, direction: Direction) -> Option<Obstacle> {
        if !self.is_free(place.moved(direction, 1)) {
            Some(Obstacle::Solid)
        } else if self.features.is_empty() {
            None
        } else if self.features.is_against_arrow(place, direction) {
            Some(Obstacle::Arrow)
        } else {
            (!self.are_doors_open() && self.features.enters_door(place, direction))
                .then_some(Obstacle::ShutDoor)
        }
    }

    pub fn put_box(&mut self, place: HalfTilePos) {
        self.set_taken(place, true);
        self.bare_plates -= usize::from(self.features.at(place) == Some(Feature::Plate));
    }

    pub fn lift_box(&mut self, place: HalfTilePos) {
        self.set_taken(place, false);
        self.bare_plates += usize::from(self.features.at(place) == Some(Feature::Plate));
    }

    fn set_taken(&mut self, place: HalfTilePos, taken: bool) {
        for (x, y) in place.quarters() {
            self.taken.set((y * self.width + x) as usize, taken);
        }
    }
}
