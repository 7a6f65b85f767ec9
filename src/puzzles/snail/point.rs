//! Points of the integer grid.

use crate::puzzles::Direction;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A grid point, with y growing upwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const HOME: Point = Point { x: 0, y: 0 };

    pub fn step(self, direction: Direction) -> Point {
        let (dx, down) = direction.offset();
        Point { x: self.x + dx, y: self.y - down }
    }

    /// The straight steps to another point: across first.
    pub fn steps_to(self, to: Point) -> impl Iterator<Item = Direction> {
        let run = |length: i32, plus, minus| {
            std::iter::repeat_n(if length > 0 { plus } else { minus }, length.unsigned_abs() as usize)
        };
        let across = run(to.x - self.x, Direction::Right, Direction::Left);
        across.chain(run(to.y - self.y, Direction::Up, Direction::Down))
    }

    /// Home, and the point after each of the steps.
    pub fn along(steps: &[Direction]) -> impl Iterator<Item = Point> {
        let after = steps.iter().scan(Point::HOME, |at, &step| {
            *at = at.step(step);
            Some(*at)
        });
        [Point::HOME].into_iter().chain(after)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.x, self.y)
    }
}

/// The smallest rectangle around a walk's points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bounds {
    pub min: Point,
    pub max: Point,
}
