//! What Pepe did at each point of his walk, in a byte a point.

mod atlas;

pub(super) use atlas::{Atlas, Spot};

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
    atlas: Atlas,
    /// By the points' numbers in the atlas.
    marks: Vec<Marks>,
}

impl Trail {
    pub fn of(steps: &[Direction]) -> Trail {
        let atlas = Atlas::of(steps);
        let mut marks = vec![Marks::default(); atlas.points()];
        let (mut spot, mut number) = (Spot::HOME, atlas.number(Spot::HOME));
        for &step in steps {
            marks[number].leave(step);
            spot = atlas.step(spot, step);
            number = atlas.number(spot);
            marks[number].arrive(step);
        }
        Trail { atlas, marks }
    }

    /// Whether Pepe ever left `from` by `step`.
    pub fn took(&self, from: Point, step: Direction) -> bool {
        self.atlas.find(from).is_some_and(|spot| self.exits(spot).include(step))
    }

    /// The steps from home to `end` along which each point was first reached.
    pub fn first_arrivals_to(&self, end: Point) -> Vec<Direction> {
        let Some(end) = self.atlas.find(end) else { return Vec::new() };
        let mut steps: Vec<_> = self.steps_back(end, |number| self.marks[number].first_arrival()).collect();
        steps.reverse();
        steps.shrink_to_fit();
        steps
    }

    /// The steps that led to `spot`, last first, given the step that reached each numbered point.
    pub(super) fn steps_back(
        &self,
        mut spot: Spot,
        arrival: impl Fn(usize) -> Option<Direction>,
    ) -> impl Iterator<Item = Direction> {
        std::iter::from_fn(move || {
            let step = arrival(self.atlas.number(spot))?;
            // A branch, unlike a table look-up, is predicted, so the next step need not wait for this one.
            spot = match step {
                Up => self.atlas.step(spot, Down),
                Right => self.atlas.step(spot, Left),
                Down => self.atlas.step(spot, Up),
                Left => self.atlas.step(spot, Right),
            };
            Some(step)
        })
    }

    pub(super) fn atlas(&self) -> &Atlas {
        &self.atlas
    }

    #[inline]
    pub(super) fn exits(&self, spot: Spot) -> Exits {
        self.marks[self.atlas.number(spot)].exits()
    }
}
