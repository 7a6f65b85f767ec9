//! Telling a tap from a hold and a swipe, repeating a held button, and taming a double click.
//!
//! A mouse clicks when its button goes down. A finger cannot, since it may be about to scroll. While it
//! rests it points, so that tips can be read, and it clicks if it is lifted soon.

use super::frame_info::DOUBLE_CLICK;
use super::{Input, Touch};
use crate::gfx::Pt;
use crate::host::Millis;
use crate::puzzles::Direction;

/// How far a finger may slip in a tap, or a mouse in a double click, in pixels of the layout.
const SLIP: i32 = 14;
/// How far apart the two taps of a double tap may land.
const DOUBLE_TAP_SLIP: i32 = 36;
/// A finger that rests for longer is reading a tip, and must not spend a hint by it.
const LONGEST_TAP: Millis = 800;
const FIRST_REPEAT: Millis = 400;
const NEXT_REPEAT: Millis = 60;

#[derive(Clone, Copy)]
struct Moment {
    at: Pt,
    time: Millis,
}

#[derive(Clone, Copy)]
enum Finger {
    /// Since it came down.
    Resting(Moment),
    /// It holds a control that repeats, or has begun to move.
    Dragging,
}

#[derive(Default)]
pub struct Pointer {
    finger: Option<Finger>,
    /// Where the button is held on what may repeat, and when it next does.
    hold: Option<Moment>,
    /// The last click, if it opened or closed a page. The second half of a double click is not for what
    /// has come into view.
    page_click: Option<Moment>,
}

fn reach(by: Pt) -> i32 {
    by.x.abs().max(by.y.abs())
}

/// The main direction of a movement, if it is more than a slip.
fn swipe_direction(by: Pt) -> Option<Direction> {
    (reach(by) > SLIP).then_some(match (by.x.abs() > by.y.abs(), by.x > 0, by.y > 0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    })
}

impl Pointer {
    /// What the screens are to get for an input.
    pub fn translate(&mut self, input: Input, now: Millis) -> Vec<Input> {
        match input {
            Input::Touch(touch, at) => return self.touch(touch, at, now),
            Input::Click(at) => return Vec::from_iter(self.click(at, SLIP, now)),
            Input::Drag(at) => self.hold = self.hold.map(|hold| Moment { at, ..hold }),
            Input::Release => self.hold = None,
            Input::Tick => {
                if let Some(hold) = self.hold.take_if(|hold| hold.time <= now) {
                    return vec![Input::Held(hold.at)];
                }
            }
            _ => {}
        }
        vec![input]
    }

    fn click(&mut self, at: Pt, slip: i32, now: Millis) -> Option<Input> {
        match self.page_click.take() {
            Some(first) if now < first.time + DOUBLE_CLICK && reach(at - first.at) <= slip => None,
            _ => Some(Input::Click(at)),
        }
    }

    fn touch(&mut self, touch: Touch, at: Pt, now: Millis) -> Vec<Input> {
        match (touch, self.finger) {
            (Touch::Down, _) => {
                self.finger = Some(Finger::Resting(Moment { at, time: now }));
                self.hold = Some(Moment { at, time: now + FIRST_REPEAT });
                vec![Input::Hover(Some(at))]
            }
            (Touch::Move, Some(Finger::Resting(down))) => {
                let Some(towards) = swipe_direction(at - down.at) else { return Vec::new() };
                self.finger = Some(Finger::Dragging);
                self.hold = None;
                vec![Input::Swipe { from: down.at, towards }, Input::Drag(at)]
            }
            (Touch::Move, Some(Finger::Dragging)) => vec![Input::Drag(at)],
            (Touch::Up | Touch::Cancel, Some(finger)) => {
                self.finger = None;
                self.hold = None;
                let tap = match finger {
                    Finger::Resting(down) if touch == Touch::Up && now <= down.time + LONGEST_TAP => {
                        self.click(down.at, DOUBLE_TAP_SLIP, now)
                    }
                    _ => None,
                };
                tap.into_iter().chain([Input::Release, Input::Hover(None)]).collect()
            }
            (_, None) => Vec::new(),
        }
    }

    /// Learns what has come of an input.
    pub fn note_result(&mut self, input: &Input, wants_repeat: bool, has_changed_page: bool, now: Millis) {
        match *input {
            Input::Click(at) => {
                self.hold = wants_repeat.then_some(Moment { at, time: now + FIRST_REPEAT });
                self.page_click = has_changed_page.then_some(Moment { at, time: now });
            }
            Input::Held(at) if wants_repeat => {
                self.hold = Some(Moment { at, time: now + NEXT_REPEAT });
                self.finger = self.finger.and(Some(Finger::Dragging));
            }
            Input::Release => self.hold = None,
            _ => {}
        }
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.hold.map(|hold| hold.time)
    }
}
