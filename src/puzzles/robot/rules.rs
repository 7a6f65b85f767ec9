//! The robot, the boxes, and how they move.

use super::{Feature, Floor, HalfTilePos, Maze, Obstacle, Rules};
use crate::puzzles::Direction;
use crate::text::{Message, robot};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Until something stops it, or under free rules for at most `steps` half tiles.
    Slide {
        direction: Direction,
        steps: Option<u16>,
    },
    /// Where two boxes touch one side, the `second` is the lower or right one.
    Grab {
        side: Direction,
        second: bool,
    },
    Drop,
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Blocked,
    LoadBlocked,
    AgainstArrow,
    LoadAgainstArrow,
    DoorShut,
    MustGlide,
    HandsFull,
    HandsEmpty,
    NoBoxThere,
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Message {
        Message::from(match refusal {
            Refusal::Blocked => robot::BLOCKED,
            Refusal::LoadBlocked => robot::LOAD_BLOCKED,
            Refusal::AgainstArrow => robot::AGAINST_ARROW,
            Refusal::LoadAgainstArrow => robot::LOAD_AGAINST_ARROW,
            Refusal::DoorShut => robot::DOOR_SHUT,
            Refusal::MustGlide => robot::MUST_GLIDE,
            Refusal::HandsFull => robot::HANDS_FULL,
            Refusal::HandsEmpty => robot::HANDS_EMPTY,
            Refusal::NoBoxThere => robot::NO_BOX_THERE,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Robot {
    pub at: HalfTilePos,
    pub facing: Direction,
    /// The number of the box that is glued to it.
    pub held: Option<u32>,
}

impl Robot {
    pub fn new(at: HalfTilePos) -> Robot {
        Robot { at, facing: Direction::Down, held: None }
    }

    pub fn can_move(&self, floor: &Floor) -> bool {
        floor.obstacle(self.at, self.facing).is_none()
    }
}

/// A box. (`Box` is taken in Rust.)
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crate {
    pub at: HalfTilePos,
    /// Its place in [`Warehouse::boxes`], which also picks its colour.
    pub number: u32,
    /// Where the robot is taking it; nowhere while it is loose.
    pub heading: Option<Direction>,
}

impl Crate {
    pub fn new(at: HalfTilePos, number: u32) -> Crate {
        Crate { at, number, heading: None }
    }

    pub fn can_move(&self, floor: &Floor) -> bool {
        self.heading.is_some_and(|heading| floor.obstacle(self.at, heading).is_none())
    }
}

/// A maze with the robot and its boxes in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warehouse {
    maze: Arc<Maze>,
    robot: Robot,
    boxes: Vec<Crate>,
    // The rest follows from the above, and keeps a move's cost independent of the number of boxes.
    floor: Floor,
    loose: FxHashMap<HalfTilePos, u32>,
    bare_pads: usize,
}

impl Warehouse {
    /// The robot and the boxes must stand on free places of the maze, apart from each other.
    pub fn new(maze: Arc<Maze>, robot: HalfTilePos, boxes: &[HalfTilePos]) -> Warehouse {
        let mut warehouse = Warehouse {
            robot: Robot::new(robot),
            boxes: boxes.iter().zip(0..).map(|(&at, number)| Crate::new(at, number)).collect(),
            floor: Floor::new(&maze),
            loose: FxHashMap::default(),
            bare_pads: maze.pads().len(),
            maze,
        };
        (0..boxes.len() as u32).for_each(|number| warehouse.put_down(number));
        warehouse
    }

    pub fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    pub fn robot(&self) -> Robot {
        self.robot
    }

    /// All boxes, the held one included.
    pub fn boxes(&self) -> &[Crate] {
        &self.boxes
    }

    pub fn held(&self) -> Option<Crate> {
        self.robot.held.map(|number| self.boxes[number as usize])
    }

    /// The box that stands exactly at `place` and is not held.
    pub fn loose_box_at(&self, place: HalfTilePos) -> Option<Crate> {
        self.loose.get(&place).map(|&number| self.boxes[number as usize])
    }

    /// The walls, the doors and the loose boxes.
    pub fn floor(&self) -> &Floor {
        &self.floor
    }

    /// How many pads have no loose box exactly on them.
    pub fn bare_pads(&self) -> usize {
        self.bare_pads
    }

    /// Whether the maze has flags, and the robot is exactly on none.
    pub fn misses_flag(&self) -> bool {
        let features = self.maze.features();
        !features.flags().is_empty() && features.at(self.robot.at) != Some(Feature::Flag)
    }

    /// The loose boxes that touch one side of the robot: upper or left one first.
    pub fn touching(&self, side: Direction) -> impl Iterator<Item = Crate> {
        self.robot.at.beside(side).into_iter().filter_map(|place| self.loose_box_at(place))
    }

    /// How many half tiles the robot and its box can go in one slide, up to `limit`.
    pub fn room(&self, direction: Direction, limit: u16) -> u16 {
        let mut robot = Robot { facing: direction, ..self.robot };
        let mut load = self.held().map(|held| Crate { heading: Some(direction), ..held });
        let is_sand = |place| self.maze.features().at(place) == Some(Feature::Sand);
        let mut steps = 0;
        while steps < limit
            && robot.can_move(&self.floor)
            && load.is_none_or(|load| load.can_move(&self.floor))
        {
            robot.at = robot.at.moved(direction, 1);
            load = load.map(|load| Crate { at: load.at.moved(direction, 1), ..load });
            steps += 1;
            if is_sand(robot.at) || load.is_some_and(|load| is_sand(load.at)) {
                break;
            }
        }
        steps
    }

    /// Why a slide has no room.
    fn refusal_to_slide(&self, direction: Direction) -> Refusal {
        let of_load = self.held().and_then(|load| self.floor.obstacle(load.at, direction));
        match (self.floor.obstacle(self.robot.at, direction), of_load) {
            (Some(Obstacle::Solid), _) => Refusal::Blocked,
            (Some(Obstacle::Arrow), _) => Refusal::AgainstArrow,
            (Some(Obstacle::ShutDoor), _) | (None, Some(Obstacle::ShutDoor)) => Refusal::DoorShut,
            (None, Some(Obstacle::Arrow)) => Refusal::LoadAgainstArrow,
            (None, _) => Refusal::LoadBlocked,
        }
    }

    /// Every slide to its end, grab and drop that can be made now.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let slides = Direction::ALL.map(|direction| Move::Slide { direction, steps: None });
        let grabs = [false, true].map(|second| Direction::ALL.map(|side| Move::Grab { side, second }));
        let all = slides.into_iter().chain(grabs.into_iter().flatten()).chain([Move::Drop]);
        all.filter(|&mv| self.robot_after(mv).is_ok())
    }

    /// The robot as `mv` would leave it.
    pub fn robot_after(&self, mv: Move) -> Result<Robot, Refusal> {
        let robot = self.robot;
        match mv {
            Move::Slide { steps: Some(_), .. } if self.maze.rules() == Rules::Glide => {
                Err(Refusal::MustGlide)
            }
            Move::Slide { direction, steps } => {
                let turned = Robot { facing: direction, ..robot };
                match self.room(direction, steps.unwrap_or(u16::MAX)) {
                    0 => Err(self.refusal_to_slide(direction)),
                    room => Ok(Robot { at: robot.at.moved(direction, room.into()), ..turned }),
                }
            }
            Move::Grab { .. } if robot.held.is_some() => Err(Refusal::HandsFull),
            Move::Grab { side, second } => {
                let grabbed = self.touching(side).nth(second.into()).ok_or(Refusal::NoBoxThere)?;
                Ok(Robot { facing: side, held: Some(grabbed.number), ..robot })
            }
            Move::Drop if robot.held.is_none() => Err(Refusal::HandsEmpty),
            Move::Drop => Ok(Robot { held: None, ..robot }),
        }
    }

    /// Changes the robot by one move, forwards or backwards, and its box with it.
    pub(super) fn set_robot(&mut self, robot: Robot) {
        let before = std::mem::replace(&mut self.robot, robot);
        match (before.held, robot.held) {
            (Some(number), None) => self.put_down(number),
            (None, Some(number)) => self.pick_up(number),
            _ => {}
        }
        if let Some(number) = robot.held {
            let load = &mut self.boxes[number as usize];
            load.at.x += robot.at.x - before.at.x;
            load.at.y += robot.at.y - before.at.y;
            load.heading = Some(robot.facing);
        }
    }

    fn put_down(&mut self, number: u32) {
        let load = &mut self.boxes[number as usize];
        load.heading = None;
        self.floor.put_box(load.at);
        self.loose.insert(load.at, number);
        self.bare_pads -= usize::from(self.maze.is_pad(load.at));
    }

    fn pick_up(&mut self, number: u32) {
        let at = self.boxes[number as usize].at;
        self.floor.lift_box(at);
        self.loose.remove(&at);
        self.bare_pads += usize::from(self.maze.is_pad(at));
    }
}
