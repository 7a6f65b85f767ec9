//! The obvious glide solver: breadth-first search with a hash map from each position to its parent.

use quadrille::puzzles::Direction;
use quadrille::puzzles::robot::{HalfTilePos, Maze, Warehouse};
use std::collections::hash_map::{Entry, HashMap};

type Tile = (i16, i16);

#[derive(Clone, PartialEq, Eq, Hash)]
struct Position {
    robot: Tile,
    /// The side on which a box is held.
    grip: Option<Direction>,
    /// Sorted.
    loose: Vec<Tile>,
}

fn tile(place: HalfTilePos) -> Tile {
    (place.x as i16 / 2, place.y as i16 / 2)
}

fn beside((column, row): Tile, side: Direction) -> Tile {
    let (dx, dy) = side.offset();
    (column + dx as i16, row + dy as i16)
}

impl Position {
    fn has_room(&self, maze: &Maze, robot: Tile) -> bool {
        let is_free = |at: Tile| !maze.is_wall(at.0 as usize, at.1 as usize) && !self.loose.contains(&at);
        is_free(robot) && self.grip.is_none_or(|side| is_free(beside(robot, side)))
    }

    fn successors(&self, maze: &Maze) -> Vec<Position> {
        let mut successors = Vec::new();
        for side in Direction::ALL {
            let stops = std::iter::successors(Some(self.robot), |&at| Some(beside(at, side))).skip(1);
            let stop = stops.take_while(|&at| self.has_room(maze, at)).last();
            successors.extend(stop.map(|robot| Position { robot, ..self.clone() }));
            let neighbour = beside(self.robot, side);
            match (self.grip, self.loose.binary_search(&neighbour)) {
                (None, Ok(index)) => {
                    let mut grabbed = Position { grip: Some(side), ..self.clone() };
                    grabbed.loose.remove(index);
                    successors.push(grabbed);
                }
                (Some(grip), Err(index)) if grip == side => {
                    let mut dropped = Position { grip: None, ..self.clone() };
                    dropped.loose.insert(index, neighbour);
                    successors.push(dropped);
                }
                _ => {}
            }
        }
        successors
    }
}

/// The fewest moves from the start of a level.
pub fn fewest_moves(level: &Warehouse) -> Option<usize> {
    let pads: Vec<Tile> = level.maze().pads().iter().copied().map(tile).collect();
    let mut loose: Vec<Tile> = level.boxes().iter().map(|load| tile(load.at)).collect();
    loose.sort_unstable();
    let mut layer = vec![Position { robot: tile(level.robot().at), grip: None, loose }];
    let mut parents = HashMap::from([(layer[0].clone(), None)]);
    while !layer.is_empty() {
        for position in std::mem::take(&mut layer) {
            if position.grip.is_none() && pads.iter().all(|pad| position.loose.contains(pad)) {
                return Some(std::iter::successors(Some(&position), |at| parents[at].as_ref()).count() - 1);
            }
            for successor in position.successors(level.maze()) {
                if let Entry::Vacant(entry) = parents.entry(successor) {
                    layer.push(entry.key().clone());
                    entry.insert(Some(position.clone()));
                }
            }
        }
    }
    None
}
