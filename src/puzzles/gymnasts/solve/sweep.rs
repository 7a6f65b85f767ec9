//! Good solutions for any corridor: the gap sweeps to and fro, and lets every meeting pass.
//!
//! A sweep's next move depends only on the position, its style and its heading, and all styles and
//! headings are tried. So each hint that is followed shortens the next answer, and hints never circle.

use super::bound::lower_bound;
use super::line::{Line, Shift, Side};
use super::progress::POLL_INTERVAL;
use crate::puzzles::SolveControl;
use crate::puzzles::control::Cancelled;
use crate::puzzles::gymnasts::{Corridor, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    /// Goes on to the last meeting before it turns.
    Thorough,
    /// Like `Thorough`, but steps back for a meeting that it has split, which costs no more steps.
    Carrying,
    /// Turns as soon as the nearest jump is behind it.
    Nearest,
}

const STYLES: [Style; 3] = [Style::Thorough, Style::Carrying, Style::Nearest];

struct Sweep {
    line: Line,
    style: Style,
    heading: Side,
}

impl Sweep {
    fn next_shift(&mut self) -> Option<Shift> {
        let line = &self.line;
        let ahead = self.heading;
        let behind = self.heading.other();
        if line.can_jump_forward(ahead) {
            Some(Shift::Jump(ahead))
        } else if line.splits_meeting() {
            let carries = self.style == Style::Carrying && line.has_meeting(ahead);
            Some(Shift::Step(if carries { behind } else { ahead }))
        } else if line.can_jump_forward(behind) && (self.style == Style::Nearest || !line.has_meeting(ahead))
        {
            self.heading = behind;
            Some(Shift::Jump(behind))
        } else if line.has_meeting(ahead) {
            Some(Shift::Step(ahead))
        } else if line.has_meeting(behind) {
            self.heading = behind;
            Some(Shift::Step(behind))
        } else {
            // The teams have passed each other; only the gap is out of place.
            Side::BOTH.into_iter().find(|&side| line.can_step_forward(side)).map(Shift::Step)
        }
    }
}

impl Iterator for Sweep {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.next_shift().map(|shift| self.line.shift(shift))
    }
}

/// The shortest of the sweeps. They are only counted at first, since each can take many megabytes.
pub fn finish(corridor: &Corridor, control: &SolveControl) -> Result<Vec<Move>, Cancelled> {
    let plans = STYLES.into_iter().flat_map(|style| Side::BOTH.map(|heading| (style, heading)));
    let expected_work = lower_bound(corridor) * (STYLES.len() * Side::BOTH.len() + 1);
    let sweep = |(style, heading)| Sweep { line: Line::of(corridor), style, heading };
    let mut work = 0;
    let mut poll = || {
        work += 1;
        control.poll_every(POLL_INTERVAL, work - 1, expected_work)
    };
    let mut best = (STYLES[0], Side::BOTH[0]);
    let mut fewest = usize::MAX;
    for plan in plans {
        let length = sweep(plan).take(fewest).try_fold(0, |length, _| poll().map(|()| length + 1))?;
        if length < fewest {
            best = plan;
            fewest = length;
        }
    }
    let mut moves = Vec::with_capacity(fewest);
    for mv in sweep(best) {
        poll()?;
        moves.push(mv);
    }
    Ok(moves)
}
