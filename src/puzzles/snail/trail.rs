//! What Pepe did at each point of his walk.

use super::Point;
use crate::puzzles::Direction;
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, Default)]
struct Marks {
    first_arrival: Option<Direction>,
    exits: u8,
}

#[derive(Debug)]
pub struct Trail(FxHashMap<Point, Marks>);

impl Trail {
    pub fn of(steps: &[Direction]) -> Trail {
        let mut marks = FxHashMap::<Point, Marks>::default();
        for (at, &step) in Point::along(steps).zip(steps) {
            marks.entry(at).or_default().exits |= 1 << step as u8;
            marks.entry(at.step(step)).or_insert(Marks { first_arrival: Some(step), exits: 0 });
        }
        Trail(marks)
    }

    /// Whether Pepe ever left `from` by `step`.
    pub fn took(&self, from: Point, step: Direction) -> bool {
        self.0.get(&from).is_some_and(|marks| marks.exits & (1 << step as u8) != 0)
    }

    /// The steps from home to `end` along which each point was first reached.
    pub fn first_arrivals_to(&self, end: Point) -> Vec<Direction> {
        let (mut at, mut steps) = (end, Vec::new());
        while let Some(step) = self.0.get(&at).and_then(|marks| marks.first_arrival) {
            steps.push(step);
            at = at.step(step.opposite());
        }
        steps.reverse();
        steps
    }
}
