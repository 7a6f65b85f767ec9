//! How a search reached a position, without a parent link for every position.
//!
//! A waiting position carries its latest few steps in one word. Only when that word is full is it
//! moved to a shared archive, which under glide rules happens at every eighth step.

use super::board::Cell;
use super::meter::{Meter, Metered, Pile};
use super::sheets::Sheet;
use super::task::Step;
use crate::puzzles::Direction;

/// The cells of a slide that runs to its end.
pub const ALL_THE_WAY: u16 = u16::MAX;

// No code is 0, so that unused bits of a word are no step.
const DROP: u32 = 1;
const FULL_SLIDES: u32 = 2;
const GRABS: u32 = 6;
const COUNTED_SLIDES: u32 = 20;

#[derive(Clone, Copy, Default)]
pub struct Trail {
    /// One more than the archive's index of the steps before, or 0.
    earlier: u32,
    /// The latest step is in the lowest bits.
    recent: u32,
}

/// A position, and the way to it.
#[derive(Clone, Copy)]
pub struct Node {
    pub sheet: Sheet,
    pub robot: Cell,
    pub trail: Trail,
}

pub struct Archive {
    trails: Pile<Trail>,
    step_bits: u32,
}

impl Archive {
    /// Steps are `brief` if all slides run to their end and all grips are square.
    pub fn new(brief: bool) -> Archive {
        Archive { trails: Pile::new(), step_bits: if brief { 4 } else { 16 } }
    }

    /// The same trail, with room for another step.
    #[inline]
    pub fn make_room(&mut self, trail: Trail, meter: &mut Meter) -> Metered<Trail> {
        if trail.recent >> (32 - self.step_bits) == 0 {
            return Ok(trail);
        }
        self.trails.push(trail, meter)?;
        Ok(Trail { earlier: self.trails.len(), recent: 0 })
    }

    #[inline]
    pub fn extend(&self, trail: Trail, step: Step) -> Trail {
        Trail { recent: trail.recent << self.step_bits | encode(step), ..trail }
    }

    #[inline]
    pub fn ends_with(&self, trail: Trail, step: Step) -> bool {
        self.latest_code(trail) == encode(step)
    }

    #[inline]
    fn latest_code(&self, trail: Trail) -> u32 {
        trail.recent & ((1 << self.step_bits) - 1)
    }

    pub fn steps(&self, mut trail: Trail, meter: &mut Meter) -> Metered<Vec<Step>> {
        let mut steps = Vec::new();
        while trail.recent != 0 {
            meter.push(&mut steps, decode(self.latest_code(trail)))?;
            trail.recent >>= self.step_bits;
            if trail.recent == 0 && trail.earlier != 0 {
                trail = self.trails[trail.earlier - 1];
            }
        }
        steps.reverse();
        Ok(steps)
    }
}

#[inline]
fn encode(step: Step) -> u32 {
    match step {
        Step::Drop => DROP,
        Step::Slide(direction, ALL_THE_WAY) => FULL_SLIDES + direction as u32,
        Step::Grab(grip) => GRABS + u32::from(grip),
        Step::Slide(direction, cells) => COUNTED_SLIDES + 4 * u32::from(cells) + direction as u32,
    }
}

fn decode(code: u32) -> Step {
    let direction = |first: u32| Direction::ALL[(code - first) as usize % 4];
    match code {
        ..FULL_SLIDES => Step::Drop,
        FULL_SLIDES..GRABS => Step::Slide(direction(FULL_SLIDES), ALL_THE_WAY),
        GRABS..COUNTED_SLIDES => Step::Grab((code - GRABS) as u8),
        COUNTED_SLIDES.. => Step::Slide(direction(COUNTED_SLIDES), ((code - COUNTED_SLIDES) / 4) as u16),
    }
}
