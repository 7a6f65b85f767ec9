//! A walk on the integer grid.

use super::{Trail, spell};
use crate::msg;
use crate::puzzles::Direction;
use crate::text::{Message, snail as text};
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;

/// The most steps of a walk.
pub const WALK_LIMIT: usize = 20_000_000;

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

    /// Home, and the point after each of the steps.
    pub fn along(steps: &[Direction]) -> impl Iterator<Item = Point> {
        let after = steps.iter().scan(Point::HOME, |at, &step| {
            *at = at.step(step);
            Some(*at)
        });
        [Point::HOME].into_iter().chain(after)
    }
}

/// The smallest rectangle around a walk's points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bounds {
    pub min: Point,
    pub max: Point,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Walk {
    steps: Vec<Direction>,
    end: Point,
    bounds: Bounds,
    #[serde(skip)]
    trail: OnceLock<Trail>,
    #[serde(skip)]
    shorter: OnceLock<Vec<Direction>>,
}

impl Walk {
    pub fn new(steps: Vec<Direction>) -> Walk {
        let (mut end, mut bounds) = (Point::HOME, Bounds::default());
        for point in Point::along(&steps) {
            bounds.min = Point { x: bounds.min.x.min(point.x), y: bounds.min.y.min(point.y) };
            bounds.max = Point { x: bounds.max.x.max(point.x), y: bounds.max.y.max(point.y) };
            end = point;
        }
        Walk { steps, end, bounds, trail: OnceLock::new(), shorter: OnceLock::new() }
    }

    pub fn steps(&self) -> &[Direction] {
        &self.steps
    }

    pub fn end(&self) -> Point {
        self.end
    }

    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// What Pepe did at each point. It is built on first use.
    pub fn trail(&self) -> &Trail {
        self.trail.get_or_init(|| Trail::of(&self.steps))
    }

    /// The walk without its loops: from the end, go back along each point's first arrival.
    pub fn shorter(&self) -> &[Direction] {
        self.shorter.get_or_init(|| self.trail().first_arrivals_to(self.end))
    }

    /// One of the assignment's three verdicts, with at most `shown` letters of the shorter walk.
    pub fn verdict(&self, shown: usize) -> Message {
        let shorter = self.shorter();
        if shorter.is_empty() {
            msg!(text::STAY_HOME)
        } else if shorter.len() == self.steps.len() {
            msg!(text::NO_SHORTER)
        } else if shorter.len() > shown {
            msg!(text::SHORTER_IS, spell(&shorter[..shown]) + "..")
        } else {
            msg!(text::SHORTER_IS, spell(shorter))
        }
    }
}
