//! Telling a tap from a hold, a drag and a scroll.
//!
//! A mouse clicks when its button goes down. A finger cannot, since it may be about to scroll. While it
//! rests it points, so that tips can be read, and it clicks if it is lifted soon.

use crate::gfx::{Pt, pt};
use crate::host::Millis;
use crate::puzzles::Direction;

/// How far a finger may slip in a tap, in pixels of the layout.
const SLIP: i32 = 14;
/// A finger that rests for longer is reading a tip, and must not spend a hint by it.
pub const LONGEST_TAP: Millis = 800;
/// How far it moves for one notch of the wheel.
const NOTCH: i32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finger {
    /// Where and when it came down.
    Resting(Pt, Millis),
    /// It holds a control that repeats, or drags what has taken its swipe.
    Pressing,
    /// Where it was at the last notch.
    Scrolling(Pt),
}

/// The main direction of a movement, if it is more than a slip.
pub fn swipe_direction(by: Pt) -> Option<Direction> {
    (by.x.abs().max(by.y.abs()) > SLIP).then_some(match (by.x.abs() > by.y.abs(), by.x > 0, by.y > 0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    })
}

/// The notches by which what is under a finger follows it, and the place from which the next ones count.
pub fn notches(from: Pt, to: Pt) -> (Pt, Pt) {
    let notches = pt((from.x - to.x) / NOTCH, (from.y - to.y) / NOTCH);
    (notches, from - pt(notches.x * NOTCH, notches.y * NOTCH))
}
