//! The default speed of the algorithm view: slow enough to follow at first, and over within a minute.
//!
//! A search takes 6 seconds for its first 12 steps. Then its speed doubles every 1.7 seconds, up to
//! what fits into a frame, and it is stopped after 12.5 seconds at that speed. That makes 44 seconds
//! at the most. Its last sentence stays for 3 seconds, and the replay takes up to 12.

use crate::host::Millis;
use crate::ui::frame_info::FRAME_TIME;

/// Steps a second.
pub type Rate = u64;

const FIRST_RATE: Rate = 2;
const SLOW_STEPS: u64 = 12;
/// No search takes more steps in a frame, so that none needs longer to reach its top speed.
const MOST_STEPS_PER_FRAME: u64 = 2_000;
const REPLAY_SECONDS: u64 = 11;
pub const PAUSE_BEFORE_REPLAY: Millis = 3_000;

pub fn top_rate(steps_per_frame: u64) -> Rate {
    steps_per_frame.clamp(1, MOST_STEPS_PER_FRAME) * 1000 / FRAME_TIME
}

/// It follows from the steps alone, so pausing and stepping back do not upset it.
pub fn search_rate(steps: u64, top: Rate) -> Rate {
    if steps < SLOW_STEPS { FIRST_RATE } else { (steps * 2 / 5).min(top) }
}

pub fn step_limit(top: Rate) -> u64 {
    15 * top
}

pub fn replay_rate(moves: usize) -> Rate {
    (moves as u64).div_ceil(REPLAY_SECONDS).max(FIRST_RATE)
}
