//! A slide in flight: half a tile for every tick of the timer.

use crate::puzzles::Direction;
use crate::puzzles::robot::{HalfTilePos, Move, Robot};
use crate::screens::desk::{Desk, Millis};

#[derive(Clone, Copy, Debug)]
pub struct Motion {
    from: HalfTilePos,
    pub direction: Direction,
    /// The steps to the end of the slide.
    length: u16,
    steps: u16,
    /// A slide that can be steered enters the history only when it ends. Any other is there
    /// already, and is merely being shown.
    pub is_steerable: bool,
    pub next_step_at: Millis,
}

fn tick(desk: &Desk) -> Millis {
    desk.settings.speed.pick([125, 80, 50, 30, 15])
}

impl Motion {
    pub fn new(
        from: HalfTilePos,
        direction: Direction,
        length: u16,
        is_steerable: bool,
        desk: &Desk,
    ) -> Motion {
        Motion { from, direction, length, steps: 0, is_steerable, next_step_at: desk.now + tick(desk) }
    }

    /// Takes every step that is due. A late tick takes more than one, so a busy machine keeps the pace.
    pub fn advance(&mut self, desk: &Desk) {
        while !self.has_arrived() && self.next_step_at <= desk.now {
            self.steps += 1;
            self.next_step_at += tick(desk);
        }
    }

    pub fn has_arrived(&self) -> bool {
        self.steps == self.length
    }

    /// The robot as it is to be seen now.
    pub fn carry(&self, robot: Robot) -> Robot {
        Robot { at: self.from.moved(self.direction, self.steps.into()), facing: self.direction, ..robot }
    }

    /// The move that has been made so far and that the history lacks.
    pub fn unrecorded(&self) -> Option<Move> {
        let steps = (!self.has_arrived()).then_some(self.steps);
        (self.is_steerable && self.steps > 0).then_some(Move::Slide { direction: self.direction, steps })
    }
}
