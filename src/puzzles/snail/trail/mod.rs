//! What Pepe did at each point of his walk, in a byte a point.

mod point_index;

pub(super) use point_index::{PointIndex, TileCursor};

use super::Point;
use crate::puzzles::Direction::{self, Down, Left, Right, Up};

/// Bits 0 to 3 are the steps that left a point; the rest hold 1 plus the step that first reached it.
#[derive(Clone, Copy, Debug, Default)]
struct Marks(u8);

impl Marks {
    fn first_arrival(self) -> Option<Direction> {
        Direction::ALL.get(usize::from(self.0 >> 4).wrapping_sub(1)).copied()
    }

    fn arrive(&mut self, step: Direction) {
        // Pepe leaves a point before he returns, so only a new one has no marks; home gets no arrival.
        self.0 = if self.0 == 0 { (step as u8 + 1) << 4 } else { self.0 };
    }

    fn leave(&mut self, step: Direction) {
        self.0 |= 1 << step as u8;
    }

    fn exits(self) -> Exits {
        Exits(self.0 & 0x0F)
    }
}

/// The steps by which Pepe left a point.
#[derive(Clone, Copy, Debug)]
pub(super) struct Exits(u8);

impl Exits {
    pub fn include(self, step: Direction) -> bool {
        self.0 & (1 << step as u8) != 0
    }
}

#[derive(Debug)]
pub struct Trail {
    index: PointIndex,
    /// By [`PointIndex::number`].
    marks: Vec<Marks>,
}

impl Trail {
    pub fn of(steps: &[Direction]) -> Trail {
        let index = PointIndex::of(steps);
        let mut marks = vec![Marks::default(); index.points()];
        let mut cursor = TileCursor::HOME;
        let mut number = index.number(TileCursor::HOME);
        for &step in steps {
            marks[number].leave(step);
            cursor = index.step(cursor, step);
            number = index.number(cursor);
            marks[number].arrive(step);
        }
        Trail { index, marks }
    }

    /// Whether Pepe ever left `from` by `step`.
    pub fn took(&self, from: Point, step: Direction) -> bool {
        self.index.find(from).is_some_and(|cursor| self.exits(cursor).include(step))
    }

    /// The steps from home to `end` along which each point was first reached.
    pub fn first_arrivals_to(&self, end: Point) -> Vec<Direction> {
        let Some(end) = self.index.find(end) else { return Vec::new() };
        let mut steps: Vec<_> = self.steps_back(end, |number| self.marks[number].first_arrival()).collect();
        steps.reverse();
        steps.shrink_to_fit();
        steps
    }

    /// The steps that led to `cursor`, last first, given the step that reached each numbered point.
    pub(super) fn steps_back(
        &self,
        mut cursor: TileCursor,
        arrival: impl Fn(usize) -> Option<Direction>,
    ) -> impl Iterator<Item = Direction> {
        std::iter::from_fn(move || {
            let step = arrival(self.index.number(cursor))?;
            // A branch, unlike a table look-up, is predicted, so the next step need not wait for this one.
            cursor = match step {
                Up => self.index.step(cursor, Down),
                Right => self.index.step(cursor, Left),
                Down => self.index.step(cursor, Up),
                Left => self.index.step(cursor, Right),
            };
            Some(step)
        })
    }

    pub(super) fn index(&self) -> &PointIndex {
        &self.index
    }

    #[inline]
    pub(super) fn exits(&self, cursor: TileCursor) -> Exits {
        self.marks[self.index.number(cursor)].exits()
    }
}
